use crate::run::run;
use crate::support::{DOG, MENAGERIE, Outcome, SHOTGUN, Scratch};
use serde_json::{Value, json};

fn puppet(entries: &str) -> Outcome {
    run(
        MENAGERIE,
        &format!("Puppet --hz 10 --ticks 3 --json {entries}"),
    )
    .exits(0)
}

fn values(outcome: &Outcome, key: &str) -> Value {
    outcome
        .with(key)
        .iter()
        .map(|line| line[key].clone())
        .collect()
}

fn play(spec: &str, options: &str) -> Outcome {
    run(&Scratch::new().file("spec.sinew", spec), options).exits(0)
}

#[test]
fn shot_in_the_back_the_dog_falls_back() {
    let outcome = run(
        DOG,
        "--hz 10 --ticks 10 --at 0:hit_from=Back --at 9:killed --json",
    )
    .exits(0);
    assert_eq!(
        outcome.with("play").last(),
        Some(&json!({"tick": 9, "play": "fall_back", "time": 0.9}))
    );
}

#[test]
fn motion_is_told_by_the_tick_and_adds_up_around_a_turn() {
    let spec = "character Walker {
        clip pivot: 1s, motion(turn 90deg);
        clip step: 1s, motion(forward 2m);
        machine { group main { state turning: pivot { end -> walking; } state walking: step { hold; } } }
    }";
    let outcome = play(spec, "--hz 1 --ticks 4 --json");
    let travel =
        |forward, right, turn| json!({"forward": forward, "right": right, "up": 0.0, "turn": turn});
    assert_eq!(
        values(&outcome, "motion"),
        json!([travel(0.0, 0.0, 90.0), travel(2.0, 0.0, 0.0)])
    );
    assert_eq!(
        values(&outcome, "summary")[0]["position"],
        travel(0.0, 2.0, 90.0)
    );
    play(spec, "--hz 1 --ticks 4").prints("2.000s  at       right 2m, turn 90deg\n");
}

#[test]
fn every_layer_is_followed() {
    let outcome = puppet("--at 2:waving@arms");
    assert_eq!(
        values(&outcome, "summary")[0]["states"],
        json!(["idle@ground", "waving@arms"])
    );
    assert_eq!(values(&outcome, "layer"), json!(["upper", "upper"]));
}

#[test]
fn a_chooser_picks_the_row_and_so_its_outputs() {
    for (pick, row, mocomp) in [
        (0, "..5 => roll", "Death"),
        (1, "2..=7 => hop", "Generic"),
        (99, "_ => gesture", "Generic"),
    ] {
        let outcome = puppet(&format!(
            "--at 0:level=3 --at 0:pick={pick} --at 1:down@dead"
        ));
        assert_eq!(values(&outcome, "row"), json!([row]));
        assert_eq!(
            values(&outcome, "outputs"),
            json!([{"mocomp": mocomp, "loud": false}])
        );
    }
}

#[test]
fn rows_that_read_alike_keep_their_own_outputs() {
    let spec = "character Twins {
        input go: bool;
        output loud: bool;
        clip a: 1s, loop;
        all selector both(go) by pick() { _ => a; _ => a, loud true; }
        machine { group main { state only: both; } }
    }";
    assert_eq!(
        values(
            &play(spec, "--hz 1 --ticks 1 --at 0:pick=1 --json"),
            "outputs"
        ),
        json!([{"loud": true}])
    );
}

#[test]
fn built_in_events_name_states_in_full() {
    let outcome = puppet(
        "--at 0:mood=Angry --at 0:go=true --at 0:quirky@ground --at 1:free@ground --at 1:down@dead --at 2:idle@ground",
    );
    let fields = values(&outcome, "fields");
    for expected in [
        json!({"state": "quirky@ground"}),
        json!({"goal": "free@ground", "reason": "Replaced"}),
        json!({"goal": "idle@ground", "reason": "Busy"}),
    ] {
        assert!(
            fields.as_array().unwrap().contains(&expected),
            "{expected} is not in {fields}"
        );
    }
}

#[test]
fn a_skin_is_set_unless_the_spec_has_that_name() {
    let outcome = puppet("--at 0:go=true --at 0:skin=wounded --at 0:moving@ground");
    assert_eq!(values(&outcome, "play"), json!(["stand", "limp"]));
    let spec = "character Own {
        input skin: bool;
        clip a: 1s, loop;
        alias look = a;
        skin wet { alias look = a reversed; }
        machine { group main { state only: look; } }
    }";
    play(spec, "--hz 1 --ticks 1 --at 0:skin=true").prints("input    skin = true");
}

#[test]
fn why_explains_each_decision_of_a_behavior_even_in_one_state() {
    let spec = "character Idler {
        input near: bool;
        clip a: 1s, loop;
        machine { group main { state only: a; } }
        behavior { select { if near { act only@main; } act only@main, timeout 500ms; } }
    }";
    let told = play(spec, "--hz 10 --ticks 8 --why").stdout;
    assert_eq!(told.matches("passed over `if near`").count(), 2, "{told}");
}

#[test]
fn a_weapon_is_started_holstered_and_drawn() {
    let entries = "--at 0:start=fire --at 0:start=draw --at 3:start=FIRE --at 7:start=holster --at 9:start=draw";
    let outcome = run(SHOTGUN, &format!("--hz 2 --ticks 10 --json {entries}")).exits(0);
    assert_eq!(values(&outcome, "ignored"), json!(["fire", "draw"]));
    assert_eq!(outcome.ticks_of("Shot"), [3]);
    let entered = values(&outcome, "enter");
    assert_eq!(
        entered.as_array().unwrap()[4..],
        ["lowering@holster", "holstered", "raising@draw"]
    );
}

#[test]
fn a_bad_entry_says_what_would_do() {
    let cases = [
        ("idle", "did you mean `idle@ground`?"),
        ("idle@grund", "did you mean `idle@ground`?"),
        ("idle@ground=true", "takes no value"),
        ("idle@ground>moving@ground", "is a bridge"),
        ("skin=dry", "`base`, `wounded` or `wet`"),
        ("pick=-1", "counted from 0"),
        ("start=draw", "has no input"),
    ];
    for (entry, complaint) in cases {
        run(
            MENAGERIE,
            &format!("Puppet --hz 1 --ticks 1 --at 0:{entry}"),
        )
        .exits(2)
        .complains(complaint);
    }
    run(SHOTGUN, "--hz 1 --ticks 1 --at 0:shooting@fire")
        .exits(2)
        .complains("`TICK:start=NAME`");
    run(SHOTGUN, "--hz 1 --ticks 1 --at 0:start=idle")
        .exits(2)
        .complains("`holster` or `draw`");
}

#[test]
fn tables_alone_cannot_be_played() {
    assert_eq!(
        run(MENAGERIE, "Catalogue --hz 1 --ticks 1")
            .exits(2)
            .complains("has no `machine`")
            .stdout,
        ""
    );
}

#[test]
fn a_script_says_what_state_a_body_sees_its_weapon_in() {
    let body = |entries| {
        run(
            "tests/specs/arsenal.sinew",
            &format!("Trooper --hz 10 --ticks 3 {entries}"),
        )
    };
    body("--at 1:arms=swapping@reloading --at 2:arms=none")
        .exits(0)
        .prints("0.100s  input    arms = swapping@reloading\n              enter    loading@")
        .prints("0.200s  input    arms = none\n              enter    aiming@");
    body("--at 1:arms=redy@idle")
        .exits(2)
        .complains("did you mean `ready@idle`?");
}
