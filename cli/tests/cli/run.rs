use crate::support::{
    BROKEN, EVERYTHING, Outcome, SHOTGUN, Scratch, UNTIDY, sinew, status_without_reader,
};
use serde_json::json;

/// `options` are split at spaces.
pub fn run(file: &str, options: &str) -> Outcome {
    sinew(
        &["run", file]
            .into_iter()
            .chain(options.split(' '))
            .collect::<Vec<_>>(),
    )
}

#[test]
fn the_manual_shows_what_is_printed() {
    let manual = include_str!("../../../docs/cli.md").replace("\r\n", "\n");
    let (about_run, _) = manual.split_once("## Saves and snapshots").unwrap();
    let examples: Vec<&str> = about_run.split("$ sinew run ").skip(1).collect();
    assert_eq!(examples.len(), 4);
    for example in examples {
        let (call, rest) = example.split_once('\n').unwrap();
        let (file, options) = call.split_once(' ').unwrap();
        assert_eq!(
            run(file, options).exits(0).stdout,
            rest.split_once("```").unwrap().0
        );
    }
}

#[test]
fn json_has_the_documented_lines() {
    let lines = run(
        SHOTGUN,
        "--hz 2 --ticks 3 --at 2:trigger=true --at 0:reload --json",
    )
    .exits(0)
    .json();
    let summary = json!({"states": ["shooting@fire"], "vars": {"loaded": 7, "shells": 8}, "events": {"Shot": 1}});
    let expected = [
        json!({"tick": 0, "time": 0.0, "request": "reload"}),
        json!({"tick": 0, "time": 0.0, "enter": "raising@draw"}),
        json!({"tick": 0, "time": 0.0, "play": "raise"}),
        json!({"tick": 0, "time": 0.25, "event": "Refused", "fields": {"request": "reload", "reason": "Busy"}}),
        json!({"tick": 2, "time": 1.0, "input": "trigger", "value": true}),
        json!({"tick": 2, "time": 1.0, "enter": "ready@idle"}),
        json!({"tick": 2, "time": 1.0, "play": "rest"}),
        json!({"tick": 2, "time": 1.0, "enter": "shooting@fire"}),
        json!({"tick": 2, "time": 1.0, "play": "shoot"}),
        json!({"tick": 2, "time": 1.0, "event": "Shot", "fields": {"pellets": 8}}),
        json!({"tick": 2, "time": 1.5, "var": "loaded", "from": 8, "to": 7}),
        json!({"tick": 3, "time": 1.5, "summary": summary}),
    ];
    assert_eq!(lines, expected);
}

#[test]
fn marks_windows_and_actions_are_named() {
    let options = "--hz 10 --ticks 40 --at 5:trigger=true --at 6:trigger=false --at 12:reload \
                   --at 30:under_water=true --at 30:trigger=true";
    let outcome = run(EVERYTHING, &format!("{options} --json")).exits(0);
    let first = |event: &str| {
        outcome
            .json()
            .into_iter()
            .find(|line| line["event"] == event)
            .unwrap()
    };
    assert_eq!(first("Mark")["fields"], json!({"mark": "grip"}));
    assert_eq!(first("WindowOpened")["fields"], json!({"window": "cancel"}));
    assert_eq!(first("WindowClosed")["fields"], json!({"window": "cancel"}));
    assert_eq!(outcome.with("action")[0]["action"], "splash");
    run(EVERYTHING, options)
        .prints("window   cancel opens")
        .prints("action   splash()");
}

#[test]
fn a_change_that_is_alone_in_its_tick_shows_the_tick() {
    let scratch = Scratch::new();
    let spec =
        "weapon Gun { var n: 0..=1; idle { state ready for 1s { hold; at 700ms { n = 1; } } } }";
    run(&scratch.file("gun.sinew", spec), "--hz 10 --ticks 9")
        .prints("   7          var      n: 0 -> 1");
}

#[test]
fn why_tells_each_failure_once() {
    let options = "--hz 10 --ticks 15 --at 12:reload --json";
    assert!(run(SHOTGUN, options).with("why").is_empty());
    let lines = run(SHOTGUN, &format!("{options} --why")).with("why");
    let count = |text: &str| {
        lines
            .iter()
            .filter(|line| line["why"].as_str().unwrap().contains(text))
            .count()
    };
    assert_eq!(count("took `end -> idle`"), 1);
    assert_eq!(count("`trigger` is false"), 1);
    assert_eq!(count("`loaded < 8 && shells > 0` is false"), 1);
}

#[test]
fn an_inexact_rate_does_not_drift() {
    let scratch = Scratch::new();
    let spec =
        "weapon Clock { event Tock; idle { state ready for 1s { end { emit Tock; } -> ready; } } }";
    let ticks = run(
        &scratch.file("clock.sinew", spec),
        "--hz 997 --ticks 50000 --json",
    )
    .ticks_of("Tock");
    assert_eq!(
        ticks,
        (1..=50).map(|second| second * 997).collect::<Vec<_>>()
    );
}

#[test]
fn the_seed_decides_what_is_random() {
    let plays = |seed| {
        run(
            EVERYTHING,
            &format!("--hz 1 --ticks 60 --json --seed {seed}"),
        )
        .exits(0)
        .with("play")
    };
    assert_eq!(plays(1), plays(1));
    assert!((2..6).any(|seed| plays(seed) != plays(1)));
}

#[test]
fn the_item_may_be_left_out_unless_there_is_a_choice() {
    run(SHOTGUN, "--hz 1 --ticks 0")
        .exits(0)
        .prints("Shotgun at 1 Hz");
    run(SHOTGUN, "Sawn --hz 1 --ticks 0")
        .exits(0)
        .prints("Sawn at 1 Hz");
    run(SHOTGUN, "Shotgnu --hz 1 --ticks 0")
        .exits(2)
        .complains("did you mean `Shotgun`?");
    let scratch = Scratch::new();
    let two = scratch.file(
        "two.sinew",
        "weapon A { idle { state s; } } weapon B { idle { state s; } }",
    );
    run(&two, "--hz 1 --ticks 1")
        .exits(2)
        .complains("`A` or `B`");
    run(&scratch.file("empty.sinew", ""), "--hz 1 --ticks 1")
        .exits(2)
        .complains("has no item");
}

#[test]
fn bad_numbers_are_a_wrong_call() {
    for options in ["--hz 0", "--hz -1", "--hz 59.94", "--hz 1008001"] {
        run(SHOTGUN, &format!("{options} --ticks 1"))
            .exits(2)
            .complains("from 1 to 1008000");
    }
    run(SHOTGUN, "--hz 60 --ticks -1")
        .exits(2)
        .complains("--ticks");
    run(SHOTGUN, "--hz 60").exits(2).complains("--ticks");
}

#[test]
fn errors_follow_the_format_and_warnings_stay_out_of_the_timeline() {
    let scratch = Scratch::new();
    let broken = scratch.file("broken.sinew", BROKEN);
    assert_eq!(
        run(&broken, "--hz 1 --ticks 1")
            .exits(1)
            .complains("idle_gate")
            .stdout,
        ""
    );
    assert_eq!(
        run(&broken, "--hz 1 --ticks 1 --json").exits(1).json()[0]["code"],
        "idle_gate"
    );
    let untidy = run(
        &scratch.file("untidy.sinew", UNTIDY),
        "--hz 1 --ticks 1 --json",
    );
    assert!(untidy.exits(0).complains("unused").with("level").is_empty());
}

#[test]
fn an_endless_run_stops_when_its_reader_has_gone() {
    let args = [
        "run",
        SHOTGUN,
        "--hz",
        "60",
        "--ticks",
        &u64::MAX.to_string(),
    ];
    assert_eq!(status_without_reader(&args), Some(0));
}

#[test]
fn the_help_for_an_unknown_name_leaves_out_the_workings_of_arms() {
    let scratch = Scratch::new();
    let spec = scratch.file(
        "body.sinew",
        "weapon Gun { idle { state ready; } }
        character Body { input arms: Gun; machine { group main { state aiming { follow arms; } } } }",
    );
    let unknown = run(&spec, "Body --hz 1 --ticks 1 --at 0:zzzzzz=1");
    let offered = &unknown.exits(2).complains("aiming").stderr;
    assert!(!offered.contains("arms.position"), "{offered}");
    run(&spec, "Body --hz 1 --ticks 1 --at 0:arms.position=1").exits(0);
}
