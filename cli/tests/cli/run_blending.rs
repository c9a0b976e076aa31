//! `sinew run` on meters, spaces and weighted layers.

use crate::run::run;
use crate::support::{BLENDING, BLENDS_WITH, SHOTGUN, Scratch};
use serde_json::{Value, json};

fn poses(file: &str, options: &str) -> Vec<Value> {
    run(file, &format!("{options} --pose --json"))
        .exits(0)
        .with("pose")
}

/// The clips of a layer, each with its weight.
fn weights(line: &Value, layer: u8) -> Value {
    let tracks = line["pose"].as_array().unwrap().iter();
    let tracks = tracks.filter(|track| track["layer"] == layer);
    tracks
        .map(|track| (track["clip"].as_str().unwrap(), track["weight"].clone()))
        .collect()
}

#[test]
fn a_pose_ends_each_tick_and_changes_no_other_line() {
    let options = "--hz 10 --ticks 12 --at 10:trigger=true --json";
    let posed = run(SHOTGUN, &format!("{options} --pose")).exits(0);
    let first = r#"{"tick":0,"time":0.1,"pose":[{"layer":0,"clip":"raise","time":0.1,"weight":1.0}],"layers":[1.0],"meters":{}}"#;
    assert!(posed.stdout.lines().any(|line| line == first), "{posed:?}");
    let mut lines = posed.json();
    for pair in lines.windows(2) {
        let ends_tick = pair[0]["tick"] != pair[1]["tick"];
        assert_eq!(pair[0].get("pose").is_some(), ends_tick, "{}", pair[0]);
    }
    lines.retain(|line| line.get("pose").is_none());
    assert_eq!(lines, run(SHOTGUN, options).json());
}

#[test]
fn spaces_give_their_weights_and_tracks_of_no_weight_are_left_out() {
    let entries = "--at 0:speed=2.75 --at 0:pace=2.75 --at 0:pitch=30 --at 0:velocity=2.75,0,0";
    let lines = poses(
        BLENDING,
        &format!("Ranger --hz 10 --ticks 4 {entries} --at 1:locked_on=true"),
    );
    assert_eq!(weights(&lines[0], 0), json!({"walk": 0.5, "run": 0.5}));
    assert_eq!(weights(&lines[0], 1), json!({"level": 0.5, "look_up": 0.5}));
    assert_eq!(weights(&lines[0], 2), json!({}));
    assert_eq!(lines[0]["layers"], json!([1.0, 0.0, 0.0]));
    assert_eq!(lines[1]["layers"], json!([1.0, 0.5, 0.0]));
    assert_eq!(lines[1]["meters"], json!({"pace": 2.75, "focus": 0.5}));
    assert_eq!(weights(&lines[3], 0), json!({"walk": 0.375, "run": 0.625}));

    // A fade that begins as the tick ends has yet to give its clip any weight.
    let lines = poses(BLENDS_WITH, "Minigun --hz 10 --ticks 9 --at 0:trigger=true");
    let mut tracks = lines
        .iter()
        .flat_map(|line| line["pose"].as_array().unwrap());
    assert!(tracks.all(|track| track["weight"].as_f64().unwrap() > 0.0));
}

#[test]
fn a_layer_fades_in_from_none() {
    let lines = poses(BLENDING, "Ranger --hz 10 --ticks 13 --at 1:wave");
    let arms = [0, 1, 2, 11, 12].map(|tick| &lines[tick]["layers"][2]);
    assert_eq!(json!(arms), json!([0.0, 0.5, 1.0, 0.5, 0.0]));
    assert_eq!(weights(&lines[1], 2), json!({"hello": 1.0}));
}

#[test]
fn a_space_is_played_by_its_name_with_the_clips_that_its_skin_gives() {
    let lines = run(
        BLENDS_WITH,
        "Sentry --hz 10 --ticks 1 --at 0:skin=hurt --json",
    )
    .with("play");
    assert_eq!(
        json!([lines[0]["play"], lines[0]["clips"]]),
        json!(["light", ["rest", "limp", "jog", "sidle", "sidle"]])
    );
    run(BLENDS_WITH, "Heavy --hz 10 --ticks 1 --at 0:force=minigun")
        .prints("minigun: barrels (still, whirl, blur)");
}

#[test]
fn a_loadout_shows_the_weapon_in_hand_and_every_meter() {
    let options = "Heavy --hz 2 --ticks 1 --at 0:force=knife --at 0:minigun.heat=50";
    assert_eq!(
        poses(BLENDS_WITH, options),
        [json!({
            "tick": 0, "time": 0.5, "slot": "knife", "layers": [1.0],
            "pose": [{"layer": 0, "clip": "grip", "time": 0.5, "weight": 1.0}],
            "meters": {"minigun.spin": 0.0, "minigun.heat": 32.5},
        })]
    );
    let scratch = Scratch::new();
    let bare = scratch.file(
        "bare.sinew",
        "weapon Fist { idle { state ready; } } loadout Bare { slot fist: Fist; }",
    );
    let line = &poses(&bare, "Bare --hz 1 --ticks 1")[0];
    assert_eq!(json!([line["pose"], line["layers"]]), json!([[], []]));
    run(&bare, "Bare --hz 1 --ticks 1 --pose").prints("pose     nothing\n");
}

#[test]
fn a_roster_has_no_pose() {
    run(
        "examples/specs/deathmatch.sinew",
        "Lobby --hz 1 --ticks 1 --pose",
    )
    .exits(2)
    .complains("is a roster, which has no pose");
}

#[test]
fn a_script_sets_variables_and_meters() {
    let hot = "Plasma --hz 10 --ticks 28 --at 0:Heat=70 --at 0:trigger=true --json";
    // 70 + 12 - 2 is 80, which takes 2.5 s to fall to 30.
    assert_eq!(run(BLENDING, hot).exits(0).ticks_of("Shot"), [0, 26, 27]);
    run(BLENDING, "Plasma --hz 1 --ticks 1 --at 0:heat=100")
        .prints("input    heat = 100.0")
        .prints("meters  heat: 80.0, ads: 0.0");
    run(
        SHOTGUN,
        "--hz 10 --ticks 11 --at 3:loaded=2 --at 10:trigger=true",
    )
    .prints("loaded: 8 -> 2")
    .prints("loaded: 2 -> 1");
}

#[test]
fn a_variable_does_not_hide_a_built_in_entry() {
    let scratch = Scratch::new();
    let spec = "weapon Gun { var start: 0..=3; idle { state ready; } activity fire { state a for 9s { enter { start += 1; } end -> idle; } } }";
    run(
        &scratch.file("gun.sinew", spec),
        "--hz 1 --ticks 2 --at 1:start=fire",
    )
    .exits(0)
    .prints("start: 0 -> 1");
}

#[test]
fn a_bad_value_for_a_variable_or_a_meter_says_what_would_do() {
    for (file, options, complaint) in [
        (BLENDING, "Plasma --at 0:heat=100.5", "from 0.0 to 100.0"),
        (BLENDING, "Plasma --at 0:heat=NaN", "such as `0.5`"),
        (BLENDING, "Plasma --at 0:heat", "needs a value"),
        (BLENDING, "Plasma --at 0:heet=1", "did you mean `heat`?"),
        (BLENDS_WITH, "Heavy --at 0:heat=1", "`minigun.heat`?"),
        (SHOTGUN, "Shotgun --at 0:loaded=9", "from 0 to 8"),
    ] {
        run(file, &format!("{options} --hz 1 --ticks 1"))
            .exits(2)
            .complains(complaint);
    }
}

#[test]
fn why_quotes_a_guard_on_a_meter_as_it_was_written() {
    run(BLENDS_WITH, "Sentry --hz 10 --ticks 4 --why --at 0:side=1")
        .prints("`2 * abs(lean) > 1.5` is false")
        .prints("0.250s  why      took `when 2 * abs(lean) > 1.5 -> relaxed`")
        .prints("`elapsed > 400ms && abs(lean) < 0.25` is false");
}

#[test]
fn the_layers_of_a_weapon_are_told_and_posed_while_it_is_in_hand() {
    let file = "tests/specs/weapon_layers.sinew";
    let script = "Pack --hz 10 --ticks 3 --at 0:trigger=true --at 0:aiming=true --at 2:force=knife";
    run(file, &format!("{script} --pose"))
        .exits(0)
        .prints("(layer bolt)")
        .prints("rifle: kick 0.100s 100% | sights at 75%: raise 0.200s 100% | bolt at 100%: cycle 0.050s 100%");
    let lines = poses(file, script);
    assert_eq!(lines[1]["layers"], json!([1.0, 1.0, 1.0]));
    assert_eq!(weights(&lines[1], 2), json!({"cycle": 1.0}));
    assert_eq!(lines[2]["layers"], json!([1.0]));
}

#[test]
fn a_pause_has_a_line() {
    let spec = "weapon Axe { idle { state ready { enter { pause 80ms; } } } }";
    let scratch = Scratch::new();
    let file = scratch.file("axe.sinew", spec);
    run(&file, "--hz 10 --ticks 1")
        .exits(0)
        .prints("pause    0.080s");
    let lines = run(&file, "--hz 10 --ticks 1 --why --json").exits(0);
    assert_eq!(
        lines.with("pause"),
        [json!({"tick": 0, "time": 0.0, "pause": 0.08})]
    );
    assert!(lines.with("why").is_empty());
}
