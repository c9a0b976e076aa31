//! What the previewer's server makes of a recording, and of a script.

use crate::served::Server;
use crate::support::{EVERY_VERB, SHOTGUN, Scratch, UNTIDY, root};
use serde_json::{Value, json};
use std::fs;

/// One item, played at 10 Hz.
struct Played {
    server: Server,
    call: Value,
}

impl Played {
    fn new(files: &[&str], item: &str, script: &str) -> Self {
        let server = Server::preview_at(files, 0);
        let call = json!({"hz": 10, "seed": "7", "script": script});
        let mut played = Self { server, call };
        played.compile(item, json!({}));
        played
    }

    fn compile(&mut self, item: &str, unsaved: Value) {
        let built = self.server.post("/compile", json!({"unsaved": unsaved})).1;
        let items = built["items"]
            .as_array()
            .unwrap_or_else(|| panic!("{}", built["findings"]));
        self.call["item"] = items
            .iter()
            .position(|own| own["name"] == item)
            .unwrap()
            .into();
        self.call["build"] = built["build"].clone();
    }

    fn try_ask(&self, path: &str, mut more: Value) -> (u16, Value) {
        more.as_object_mut()
            .unwrap()
            .extend(self.call.as_object().cloned().unwrap());
        self.server.post(path, more)
    }

    #[track_caller]
    fn ask(&self, path: &str, more: Value) -> Value {
        let (status, answer) = self.try_ask(path, more);
        assert_eq!(status, 200, "{answer}");
        answer
    }

    fn frames(&self, from: u64, to: u64) -> Value {
        self.ask("/frames", json!({"from": from, "to": to}))
    }

    fn load(&self, bytes: impl AsRef<[u8]>) -> Value {
        self.try_ask(
            "/load",
            json!({"name": "take.txt", "bytes": bytes.as_ref()}),
        )
        .1
    }

    /// Runs the command at the top of its export, and compares what that prints with its log.
    #[cfg(unix)]
    #[track_caller]
    fn replays(&self, ticks: u64) -> String {
        let export = self.ask("/export", json!({"ticks": ticks}));
        let text = export["text"].as_str().unwrap();
        let log = self.ask("/log", json!({"before": ticks, "count": 100_000}));
        let lines = log["lines"].as_array().unwrap().iter();
        let logged = Vec::from_iter(lines.map(|own| {
            format!(
                "{} {} {}",
                own[0],
                own[1][1].as_str().unwrap(),
                own[1][2].as_str().unwrap()
            )
        }));
        assert!(!logged.is_empty());
        assert_eq!(replayed(export["name"].as_str().unwrap(), text), logged);
        assert_eq!(self.load(text)["item"], self.call["item"]);
        text.to_owned()
    }
}

/// The lines of `sinew run` that the log also has, each as its tick, its kind and the rest.
#[cfg(unix)]
pub fn replayed(name: &str, script: &str) -> Vec<String> {
    let scratch = Scratch::new();
    let path = std::path::PathBuf::from(scratch.file(name, script));
    let command = script.lines().next().unwrap().strip_prefix("# ").unwrap();
    let output = std::process::Command::new("sh")
        .args([
            "-c",
            &format!(r#"sinew() {{ "$0" "$@"; }}; {command}"#),
            env!("CARGO_BIN_EXE_sinew"),
        ])
        .current_dir(path.parent().unwrap())
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{command}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    let printed = String::from_utf8(output.stdout).unwrap();
    let mut table = printed.split("\n\n").nth(1).unwrap().lines();
    let kinds = table.next().unwrap().len() + 2;
    let mut tick = "";
    let rows = table.map(|row| {
        let (clock, rest) = row.split_at(kinds);
        tick = clock
            .split_whitespace()
            .find(|word| !word.ends_with('s'))
            .unwrap_or(tick);
        let (kind, rest) = rest.split_at(8);
        (tick, kind.trim(), rest.trim())
    });
    let kept = rows.filter(|&(_, kind, _)| kind != "at");
    kept.map(|(tick, kind, rest)| format!("{tick} {kind} {rest}"))
        .collect()
}

#[test]
fn the_end_of_a_long_recording_costs_no_more_than_its_start() {
    let shots = (0..100_000).step_by(500).map(|tick| {
        format!(
            "{tick}:loaded=8\n{tick}:trigger=true\n{}:trigger=false\n",
            tick + 1
        )
    });
    let script = String::from_iter(shots);
    let mut played = Played::new(&[SHOTGUN], "Shotgun", &script);
    let cost = |played: &Played, from| played.frames(from, from + 200)["played"].clone();
    assert_eq!(cost(&played, 99_800), 100_000);
    assert_eq!(
        [0, 99_800, 400, 99_000].map(|from| cost(&played, from)),
        [200; 4]
    );
    let log = played.ask("/log", json!({"before": 99_800, "count": 200}));
    assert_eq!((&log["played"], &log["more"]), (&json!(0), &json!(true)));

    played.call["script"] = (script + "99900:reload").into();
    assert_eq!(cost(&played, 99_800), 200);
    assert_eq!(
        played
            .try_ask("/frames", json!({"from": 99_900, "to": 100_001}))
            .0,
        400
    );
}

#[test]
fn a_checkpoint_gives_what_playing_from_the_start_does() {
    let before = "0:pick_up=gun\n5:select=gun\n5:ammunition=50\n195:trigger=true\n410:trigger=false\n450:select=knife";
    let mut played = Played::new(&[EVERY_VERB], "Kit", before);
    played.frames(0, 600);
    for script in [
        &before.replace("195:", "199:"),
        &before.replace("410:", "400:"),
        "0:pick_up=gun\n5:select=gun",
        before,
    ] {
        played.call["script"] = script.into();
        let fresh = Played::new(&[EVERY_VERB], "Kit", script).frames(0, 600);
        assert_eq!(
            played.frames(390, 600)["frames"].as_array().unwrap(),
            &fresh["frames"].as_array().unwrap()[390..]
        );
        #[cfg(unix)]
        played.replays(600);
    }
}

#[test]
fn a_busy_log_is_given_in_order_from_any_tick() {
    let script = String::from_iter((0..500).map(|tick| format!("{tick}:shells={}\n", tick % 2)));
    let played = Played::new(&[SHOTGUN], "Shotgun", &script);
    let log = |before, count| played.ask("/log", json!({"before": before, "count": count}));
    let (all, last) = (log(450, 10_000), log(450, 300));
    let lines = all["lines"].as_array().unwrap();
    assert_eq!(
        lines.last().unwrap(),
        &json!([449, [100.0, "var", "shells: 0 -> 1"]])
    );
    assert_eq!(
        last["lines"].as_array().unwrap(),
        &lines[lines.len() - 300..]
    );
    assert_eq!((&all["more"], &last["more"]), (&json!(false), &json!(true)));
}

#[cfg(unix)]
#[test]
fn an_export_replays_from_any_path_and_after_a_rename() {
    let scratch = Scratch::new();
    let spec = fs::read_to_string(root().join(SHOTGUN)).unwrap();
    let path = scratch.file("Bob's \"best\" gun #2; $HOME.sinew", &spec);
    let mut played = Played::new(
        &[&path],
        "Sawn",
        "12:trigger=true\n13:trigger=false\n25:reload\n",
    );
    played.replays(60);

    let renamed = spec.replace("trigger", "pulled");
    played.compile(
        "Sawn",
        json!({fs::canonicalize(&path).unwrap().to_str().unwrap(): renamed}),
    );
    let (status, refusal) = played.try_ask("/export", json!({"ticks": 60}));
    assert_eq!(status, 409);
    assert!(refusal["error"].as_str().unwrap().contains("save the spec"));

    fs::write(&path, renamed).unwrap();
    assert!(
        played
            .replays(60)
            .contains("\n# 12:trigger=true is left out: `Sawn` has no input")
    );
}

#[cfg(unix)]
#[test]
fn an_export_replays_for_every_kind_of_item_and_file() {
    Played::new(
        &["tests/specs/variants.sinew"],
        "Rifle::Carbine",
        "3:trigger=true\n",
    )
    .replays(30);
    Played::new(
        &[EVERY_VERB],
        "Guard",
        "1:hit=damage:5,from:Right\n2:ledge=3,0,0\n2:vault\n",
    )
    .replays(30);
    Played::new(
        &[EVERY_VERB],
        "Lobby",
        "0:join=5\n0:joiner.team=Right\n0:join=6\n4:kill=0\n",
    )
    .replays(30);
    Played::new(&["tests/assets/scout.cs"], "Scout", "").replays(1);
    let wolf = ["bt", "asm", "ast", "am"].map(|kind| format!("tests/assets/wolf/wolf.ai_{kind}"));
    Played::new(&wolf.each_ref().map(String::as_str), "Wolf", "").replays(1);

    let scratch = Scratch::new();
    let inline = format!("sinew::spec! {{ {UNTIDY} }}\n");
    Played::new(
        &[&scratch.file("main.rs", &inline)],
        "Gun",
        "2:spare=true\n",
    )
    .replays(5);
    let twice = Played::new(
        &[&scratch.file("twice.rs", format!("{inline}mod other {{ {inline} }}"))],
        "Gun",
        "",
    );
    let refusal = twice.try_ask("/export", json!({"ticks": 5})).1.to_string();
    assert!(refusal.contains("several items called `Gun`"), "{refusal}");
}

#[test]
fn a_script_is_read_as_sinew_run_reads_it() {
    let played = Played::new(&[EVERY_VERB], "Gun", "");
    let script = "\r\n# A vault.\r\n// sinew run my gun.sinew Guard\u{a0}--hz=30 --for 1s\r\n1.5s: SIDE = Side::Right\r\n2:hit=from:left # --seed 9\r\n";
    let utf16 = format!("\u{feff}{script}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    let wanted = json!({"item": 4, "hz": 30, "seed": "0", "entries": [
        {"count": 1_500_000_000, "isTime": true, "name": "side", "value": "Right"},
        {"count": 2, "isTime": false, "name": "hit", "value": "damage:1,from:Left"},
    ]});
    assert_eq!(
        [played.load(script), played.load(utf16)],
        [wanted.clone(), wanted]
    );
    let bare = played.load("3:heat=0.001");
    assert_eq!(
        json!([
            bare["item"],
            bare["hz"],
            bare["seed"],
            bare["entries"][0]["value"]
        ]),
        json!([0, null, null, "0.001"])
    );
    assert_eq!(played.load("# sinew run 'my gun.sinew' --hz 5")["item"], 0);
}

#[test]
fn a_bad_script_is_refused_with_its_line() {
    let played = Played::new(&[EVERY_VERB], "Gun", "");
    for (script, error) in [
        (
            "1:reload\n\n2:triger=true",
            "take.txt, line 3: `Gun` has no input, request, condition or variable `triger`; did you mean `trigger`?",
        ),
        (
            "\n# sinew run a.sinew Gaurd --hz 60",
            "take.txt, line 2: the spec has no item `Gaurd`; did you mean `Guard`?",
        ),
        (
            "# --hz 0\n1:reload",
            "take.txt, line 1: `--hz` takes a whole number from 1 to 1008000, not `0`",
        ),
        (
            "# --seed -1\n1:reload",
            "take.txt, line 1: `--seed` takes a whole number from 0 to 18446744073709551615, not `-1`",
        ),
        ("# notes", "take.txt has no entries"),
    ] {
        assert_eq!(played.load(script), json!({"error": error}));
    }
    let error = played.load("x\n".repeat(1000))["error"]
        .as_str()
        .unwrap()
        .to_owned();
    assert_eq!(error.lines().nth(3), Some("There are more errors."));
}
