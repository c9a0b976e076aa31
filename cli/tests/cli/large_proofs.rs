//! Promises about wide numbers and many weapons. Each is proved, and its twin is seen to be broken.

use crate::support::{Scratch, root, sinew};
use serde_json::Value;
use std::fs;

pub fn holds(spec: &str) {
    sinew(&["check", &Scratch::new().file("a.sinew", spec)]).exits(0);
}

/// What `sinew run` prints for the script of a spec's one finding, whose message must have `words`.
pub fn broken(spec: &str, words: &str) -> Vec<Value> {
    let scratch = Scratch::new();
    let path = scratch.file("a.sinew", spec);
    let findings = sinew(&["check", &path, "--json"]).exits(1).json();
    let [finding] = &findings[..] else {
        panic!("{findings:#?}")
    };
    assert_eq!(finding["code"], "broken_promise", "{finding:#}");
    assert!(
        finding["message"].as_str().unwrap().contains(words),
        "{finding:#}"
    );
    assert!(!finding.to_string().contains("worse still"), "{finding:#}");
    let script = &finding["script"];
    let [hz, ticks] = ["hz", "ticks"].map(|key| script[key].to_string());
    let item = script["item"].as_str().unwrap();
    let mut args = vec!["run", &path, item, "--json", "--hz", &hz, "--ticks", &ticks];
    for entry in script["entries"].as_array().unwrap() {
        args.extend(["--at", entry.as_str().unwrap()]);
    }
    sinew(&args).exits(0).json()
}

pub fn times(lines: &[Value], event: &str) -> Vec<f64> {
    let events = lines.iter().filter(|line| line["event"] == event);
    events
        .map(|line| line["time"].as_f64().unwrap() * 1e3)
        .collect()
}

/// In milliseconds.
fn shortest_gap(lines: &[Value]) -> f64 {
    let shots = times(lines, "Shot");
    shots
        .windows(2)
        .map(|pair| pair[1] - pair[0])
        .fold(f64::MAX, f64::min)
}

/// `spec` has `GAP` for the time that it promises between shots.
fn assert_gap(spec: &str, millis: u32) {
    let promising = |millis: u32| spec.replace("GAP", &format!("{millis}ms"));
    holds(&promising(millis));
    let lines = broken(&promising(millis + 1), &format!("Shot` {millis}ms apart"));
    assert!(shortest_gap(&lines) < f64::from(millis + 1), "{lines:#?}");
}

fn gun(members: &str, cue: &str, state: &str) -> String {
    format!(
        "weapon W {{ {members} event Shot; idle {{ state ready; }}
            activity fire when {cue} {{ state s {state} enter {{ emit Shot; }} end -> idle; }} }}
            promise Shot apart GAP; }}"
    )
}

#[test]
fn a_length_can_depend_on_an_input() {
    let haste = "input trigger: bool; input haste: 25..=400;";
    assert_gap(&gun(haste, "trigger", "for 10s / haste {"), 25);

    let clip = format!("{haste} event Eject; clip c: 1s, marks(eject 400ms);");
    let stretched = gun(
        &clip,
        "trigger",
        ": c for 10s / haste { at eject { emit Eject; }",
    );
    assert_gap(&stretched, 25);

    let real = "input trigger: bool; input slow: f32;";
    assert_gap(
        &gun(real, "trigger", "for 100ms * min(max(slow, 0.5), 4.0) {"),
        50,
    );
}

#[test]
fn a_wait_is_as_long_as_an_input_can_make_it() {
    let spec = gun(
        "input trigger: bool; input haste: 25..=400;",
        "trigger",
        "for 10s / haste {",
    );
    holds(&spec.replace("Shot apart GAP", "idle within 400ms"));
    broken(
        &spec.replace("Shot apart GAP", "idle within 399ms"),
        "can take 400ms",
    );
}

#[test]
fn a_timer_can_depend_on_an_input() {
    let members = "input trigger: bool; input haste: 25..=400; timer rest;";
    let spec = gun(members, "trigger if !rest", "for 10ms {");
    assert_gap(
        &spec.replace("emit Shot;", "emit Shot; rest = 20s / haste;"),
        50,
    );
}

#[test]
fn two_real_inputs_can_be_compared() {
    let members = "input trigger: f32; input threshold: f32;";
    for cue in [
        "trigger > threshold",
        "trigger > threshold + 0.5 && trigger < 1.0",
        "trigger * 2.0 > 5.0 && trigger * 2.0 < 5.5 && threshold > trigger",
    ] {
        assert_gap(&gun(members, cue, "for 100ms {"), 100);
    }
}

#[test]
fn two_comparisons_of_the_same_inputs_bear_on_each_other() {
    let spec = "weapon W { input d: f32; input reach: f32; idle { state ready; }
        activity near when d < reach { state s { when d > reach + 0.5 -> idle; } }
        promise never in(near) && d > reach + MARGIN; }";
    holds(&spec.replace("MARGIN", "0.5"));
    broken(&spec.replace("MARGIN", "0.25"), "never");
}

const GUN: &str = "weapon Gun {
    input trigger: bool; request reload; input cooling: u8;
    var loaded: 0..=30 = 30; var spare: 0..=300 = 300; var heat: 0..=1000;
    event Shot;
    idle { state ready; }
    activity fire when trigger if loaded > 0 && heat < 900 {
        state s for 600rpm { enter { loaded -= 1; heat += 37; emit Shot; } end -> idle; }
    }
    activity r when reload if loaded < 30 {
        state s for 2s { end { move all from spare to loaded; heat = max(0, heat - cooling); } -> idle; }
    }
    promise never loaded > 30;
    promise never loaded == 30 && in(fire);
    promise Shot apart GAP;
    promise idle within 2s while !trigger;
}";

#[test]
fn a_gun_with_three_counters() {
    assert_gap(GUN, 100);
    let gun = GUN.replace("GAP", "100ms");
    broken(&gun.replace("loaded > 30", "loaded > 29"), "never");
    let lines = broken(&gun.replace("loaded == 30", "loaded == 20"), "never");
    assert_eq!(times(&lines, "Shot").len(), 10);
    broken(
        &gun.replace("within 2s", "within 1999ms"),
        "can take 2000ms",
    );
}

#[test]
fn what_only_the_last_round_of_a_belt_does_is_found() {
    let belt = "weapon Belt {
        input trigger: bool; request reload;
        var loaded: 0..=100 = 100; var spare: 0..=400 = 400;
        event Shot;
        idle { state ready; }
        activity fire when trigger if loaded > 0 {
            state s for 100ms { enter { loaded -= 1; emit Shot; } end if spare == 0 && loaded == 1 -> last; end -> idle; }
            state last for 100ms { enter { loaded -= 1; emit Shot; emit Shot; } end -> idle; }
        }
        activity r when reload if loaded < 100 { state s for 100ms { end { move all from spare to loaded; } -> idle; } }
        promise Shot apart 100ms;
    }";
    holds(&belt.replace("emit Shot; emit Shot;", "emit Shot;"));
    let lines = broken(belt, "twice in one instant");
    assert_eq!(
        (times(&lines, "Shot").len(), shortest_gap(&lines)),
        (501, 0.0)
    );
}

fn rifles(count: u32) -> String {
    let rifle = fs::read_to_string(root().join("benches/src/proofs/rifle.sinew")).unwrap();
    let likes = (1..count).map(|n| {
        format!(
            "weapon Rifle{n} like Rifle {{ const CYCLE = {}ms; const MAGAZINE = {}; const SPARE = 400; }}\n",
            100 - n,
            101 - n
        )
    });
    rifle + &String::from_iter(likes)
}

#[test]
fn sixty_rifles() {
    // Only the last of them is broken, and what proved the others does not prove it.
    let twin = "weapon Twin like Rifle { const CYCLE = 900ms; }";
    let lines = broken(&(rifles(60) + twin), "`Twin` can take 2700ms");
    assert_eq!(times(&lines, "Shot").len(), 3);
}

#[test]
fn a_loadout_of_four_rifles() {
    let loadout = "loadout Soldier { switch interrupt; start a, b;
        slot a: Rifle; slot b: Rifle1; slot c: Rifle2; slot d: Rifle3; promise Shot apart GAP; }";
    assert_gap(&(rifles(4) + loadout), 97);
}

#[test]
fn an_undecided_promise_says_what_to_simplify_and_spares_the_others() {
    let spec =
        "weapon W { input a: u16; input b: u16; var n: 0..=3; event Shot; idle { state ready; }
        activity fire when a > b { state s for 100ms { enter { n += 1; emit Shot; } end -> idle; } }
        promise never a * b < b * a;
        promise Shot apart 100ms; }";
    let path = Scratch::new();
    let findings = sinew(&["check", &path.file("a.sinew", spec), "--json"])
        .exits(1)
        .json();
    let [finding] = &findings[..] else {
        panic!("{findings:#?}")
    };
    assert_eq!(finding["code"], "limit");
    let text = finding.to_string();
    assert!(
        text.contains("each value of `a`, `b`") && text.contains("narrower bounds"),
        "{text}"
    );
}
