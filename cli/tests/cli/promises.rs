//! Broken promises, and playing what breaks them.

use crate::support::{Scratch, root, sinew};
use serde_json::{Value, json};
use std::fs;

/// The seconds between the first two shots.
fn gap(args: &[&str]) -> f64 {
    let shots = sinew(&[args, &["--json"]].concat()).exits(0).with("event");
    let times = shots
        .iter()
        .filter(|line| line["event"] == "Shot")
        .map(|line| line["time"].as_f64().unwrap());
    let times = Vec::from_iter(times);
    times[1] - times[0]
}

#[test]
fn dooms_super_shotgun_fires_every_51_tics() {
    let scratch = Scratch::new();
    let doom = fs::read_to_string(root().join("tests/specs/doom.sinew")).unwrap();
    let check = |tics| {
        let spec =
            format!("{doom} weapon Promising like SuperShotgun {{ promise Shot apart {tics}f; }}");
        sinew(&["check", &scratch.file("doom.sinew", spec)])
    };
    check(51).exits(0);
    check(52)
        .exits(1)
        .complains("`Shot` 51f (1457.143ms) apart, but promises 52f")
        .complains("--hz 35");
}

#[test]
fn each_example_is_broken_by_the_command_in_its_error_and_by_its_script() {
    for (name, item, expected) in [
        ("quick_swap", "Sniper", 17.0 / 60.0),
        ("early_cancel", "Launcher", 1.6),
    ] {
        let [spec, script] =
            ["sinew", "txt"].map(|ending| format!("examples/promises/{name}.{ending}"));
        let findings = sinew(&["check", &spec, "--json"]).exits(1).json();
        let [finding] = &findings[..] else {
            panic!("{findings:?}")
        };
        assert_eq!(
            (&finding["code"], &finding["script"]["item"]),
            (&json!("broken_promise"), &json!(item))
        );

        let command = Vec::from_iter(
            finding["help"][0]
                .as_str()
                .unwrap()
                .split('`')
                .nth(1)
                .unwrap()
                .split(' '),
        );
        assert!((gap(&command[1..]) - expected).abs() < 1e-6);
        assert!(
            (gap(&[
                "run", &spec, item, "--hz", "60", "--ticks", "200", "--script", &script
            ]) - expected)
                .abs()
                < 1e-6
        );
        let mended = "examples/specs/promises.sinew";
        assert!(
            gap(&[
                "run", mended, item, "--hz", "60", "--ticks", "200", "--script", &script
            ]) >= 1.5_f64.max(expected + 0.4)
        );
    }
    sinew(&["check", "examples/specs/promises.sinew", "--deny-warnings"]).exits(0);
}

#[test]
fn a_report_needs_no_promise() {
    let shotgun = "examples/specs/cafu/shotgun.sinew";
    let manual = fs::read_to_string(root().join("docs/promises.md")).unwrap();
    let table = sinew(&["check", "--report", shotgun]).exits(0).stdout;
    assert!(
        manual
            .replace('\r', "")
            .contains(&format!("{shotgun}\n{table}```")),
        "{table}"
    );

    let flamer = "weapon Flamer { input trigger: bool; event Lit; idle { state ready; }
        activity fire when trigger { state burning { enter { emit Lit; } when !trigger -> fading; } state fading for 250ms { end -> idle; } } }";
    let line: Value = sinew(&[
        "check",
        "--report",
        "--json",
        &Scratch::new().file("a.sinew", flamer),
    ])
    .exits(0)
    .json()
    .remove(0);
    assert_eq!(line["idle_within"], json!({"endless": true}));
    assert_eq!(
        line["idle_within_hands_off"],
        json!({"units": 252_000, "seconds": 0.25})
    );
    assert_eq!(line["apart"]["Lit"]["units"], 252_001);
}

#[test]
fn a_fire_rate_is_decided_for_a_whole_arsenal() {
    let arsenal = fs::read_to_string(root().join("examples/specs/deathmatch.sinew")).unwrap();
    let folder = root().join("examples/specs/cafu");
    let spec = arsenal
        .replace(
            "use \"cafu",
            &format!("use \"{}", folder.display().to_string().replace('\\', "/")),
        )
        .replace(
            "switch drop;",
            "switch drop; promise shotgun.Shot apart 1s; promise Shot apart 401ms;",
        );
    let outcome = sinew(&["check", &Scratch::new().file("arsenal.sinew", spec)]).exits(1);
    outcome
        .complains("400ms apart")
        .complains("pick_up=eagle")
        .complains("1 error");
}

#[test]
fn the_script_for_a_character_that_never_dies_shows_it_fall_again_and_again() {
    let scratch = Scratch::new();
    let spec = scratch.file(
        "undying.sinew",
        "character Undying {
            input health: 0..=100;
            clip walk: 1s, loop; clip fall: 500ms; clip lie: 1s;
            machine {
                group alive { state walking: walk; }
                group dead { state down: lie { hold; } }
                bridge alive > dead: fall;
            }
            behavior {
                select { if health == 0 { act down, timeout 10ms; act walking, timeout 10ms; } act walking; }
            }
            promise dead within 500ms and stays while health == 0;
        }",
    );
    let findings = sinew(&["check", &spec, "--json"]).exits(1).json();
    let [finding] = &findings[..] else {
        panic!("{findings:?}")
    };
    assert_eq!(
        finding["message"],
        "`Undying` can stay away from `dead` for ever, but promises to be there within 500ms"
    );
    let command = finding["help"][0].as_str().unwrap().split('`').nth(1);
    let mut command = Vec::from_iter(command.unwrap().split(' ').skip(1));
    command.push("--json");
    let entered = sinew(&command).exits(0).with("enter");
    assert!(entered.iter().all(|line| line["enter"] != "down@dead"));
    let falls = entered
        .iter()
        .filter(|line| line["enter"] == "alive > dead");
    assert!(falls.count() >= 10, "{entered:?}");
}
