use super::{Edits, earlier, edited};
use crate::stage::Stage;
use sinew::Time;
use sinew_tests::specs::saves::Sentry;

const RENAMED: Edits = &[
    ("walk", "stroll"),
    ("worn", "weary"),
    ("gait", "pace"),
    ("post", "duty"),
    ("pacing", "marching"),
    ("layer arms", "layer hands"),
    ("damage", "harm"),
];

/// Into its bridge, its space and a fade, with a skin and a press that waits.
fn alarm(sentry: &mut Stage, millis: u32) {
    sentry
        .skin(1)
        .run(100)
        .real("speed", 2.0)
        .flag("alarmed", true)
        .press("hit")
        .run(millis);
}

#[test]
fn after_an_edit_or_a_renaming_it_does_what_it_would_have_done() {
    let patches: [Edits; 4] = [
        RENAMED,
        &[("wounds >= 50", "wounds > 60")],
        &[
            (
                "state standing: still;",
                "state standing: still; state leaning: slouch;",
            ),
            (
                "act standing,",
                "if wounds == 9 { act leaning; } act standing,",
            ),
        ],
        &[("1 => walk; 4 => run;", "4 => run; 1 => walk;")],
    ];
    for edits in patches {
        for millis in [50, 250, 350, 700] {
            let (mut before, mut unbroken) = (earlier("Sentry", edits), Stage::of::<Sentry>());
            alarm(&mut before, millis);
            alarm(&mut unbroken, millis);
            let (mut after, changes) = Stage::restored::<Sentry>(&before.save());
            assert_eq!(changes, [""; 0], "{edits:?} at {millis}");
            unbroken.anew();
            for sentry in [&mut after, &mut unbroken] {
                sentry.real("speed", 2.0).flag("alarmed", true);
            }
            for tick in 0..30 {
                assert_eq!(
                    after.playheads(),
                    unbroken.playheads(),
                    "{edits:?} at {millis}, tick {tick}"
                );
                for sentry in [&mut after, &mut unbroken] {
                    sentry.flag("alarmed", tick < 2).run(70);
                }
            }
            assert_eq!(
                (after.events(), after.place),
                (unbroken.events(), unbroken.place)
            );
            assert_eq!(after.view(Time::ZERO).vars, unbroken.view(Time::ZERO).vars);
        }
    }
}

#[test]
fn a_space_keeps_its_parameters_when_its_rows_move() {
    let mut before = earlier(
        "Sentry",
        &[("1 => walk; 4 => run;", "-20 => walk; 90 => run;")],
    );
    alarm(&mut before, 700);
    let (after, _) = Stage::restored::<Sentry>(&before.save());
    after.shows(&[("walk", 2.0 / 3.0), ("run", 1.0 / 3.0)]);
}

#[test]
fn a_pause_goes_on_with_the_fields_of_the_press_that_waits_in_it() {
    let mut before = earlier("Sentry", RENAMED);
    before.run(100).whole("hit.harm", 5).press("hit").run(50);
    before.whole("hit.harm", 9).press("hit").run(50);
    let (mut after, _) = Stage::restored::<Sentry>(&before.save());
    assert_eq!(after.instance().paused_for(), Time::millis(100));
    assert!(after.run(1_000).view(Time::ZERO).vars.contains("wounds: 5"));
    assert!(after.run(200).view(Time::ZERO).vars.contains("wounds: 9"));
}

fn praying(mut sentry: Stage, millis: u32) -> Stage {
    sentry.flag("tired", true).run(millis);
    sentry
}

#[test]
fn a_sequence_carries_on_at_its_statement_whatever_is_added_or_moved() {
    let patches: [Edits; 5] = [
        &[("play pray;", "play pray; play wave;")],
        &[("sequence rite {", "sequence rite { wait 0ms; wounds = 0;")],
        &[(
            "wait 300ms; play pray; wait 500ms;",
            "wait 300ms; play pray; wait 500ms; wait 1ms;",
        )],
        &[("pray: 1s", "pray: 1s, marks(amen 900ms)")],
        &[("down 300ms", "down 100ms")],
    ];
    for edits in patches {
        let other = edited("Sentry", edits);
        for millis in (50..2_600).step_by(100) {
            let before = praying(Stage::of::<Sentry>(), millis);
            let (mut after, changes) = Stage::restored_to(other.clone(), &before.save());
            assert_eq!(changes, [""; 0], "{edits:?} at {millis}");
            assert_eq!(
                after.playheads(),
                before.playheads(),
                "{edits:?} at {millis}"
            );
            after.flag("tired", true).run_at(20, 4_000);
            for event in ["Bowed", "Rose"] {
                assert_eq!(
                    before.heard(event).len() + after.heard(event).len(),
                    1,
                    "{edits:?} at {millis}"
                );
            }
        }
    }
}

#[test]
fn of_several_waits_it_knows_its_own() {
    let more = &[("wait 300ms;", "wait 50ms; wait 300ms;")];
    // It rises 100 ms after the last, and has 200 ms of its own wait left.
    for (millis, rises) in [(550, "1800 Rose"), (2_050, "300 Rose")] {
        let before = praying(earlier("Sentry", more), millis);
        let (mut after, _) = Stage::restored::<Sentry>(&before.save());
        assert_eq!(after.run(2_000).heard("Rose"), [rises]);
    }
}

#[test]
fn without_its_statement_it_enters_the_first_state_of_the_group() {
    for extra in ["play wave;", "wait 700ms;"] {
        let before = praying(
            earlier(
                "Sentry",
                &[("sequence rite {", &format!("sequence rite {{ {extra}"))],
            ),
            300,
        );
        let (after, changes) = Stage::restored::<Sentry>(&before.save());
        assert_eq!(
            changes,
            [
                "restarted from the state `praying@post`",
                "dropped the act of `praying@post`"
            ]
        );
        assert_eq!(after.state(), "standing");
    }
}

#[test]
fn without_its_act_it_enters_the_first_state_and_decides_afresh() {
    let mut before = earlier(
        "Sentry",
        &[(
            "act standing,",
            "if speed > 5 { act pacing, timeout 9s; } act standing,",
        )],
    );
    let (mut after, changes) =
        Stage::restored::<Sentry>(&before.real("speed", 6.0).run(100).run(900).save());
    assert_eq!(
        changes,
        [
            "restarted from the state `pacing@post`",
            "dropped the timer `timeout`",
            "dropped the act of `pacing@post`",
        ]
    );
    assert_eq!(after.run(100).playheads(), ["stand 100"]);
}

#[test]
fn a_cooldown_keeps_running_beside_a_new_one() {
    let mut before = earlier(
        "Sentry",
        &[(
            "if tired {",
            "if speed > 5 { cooldown 1s { act pacing; } } if tired {",
        )],
    );
    let (mut after, changes) =
        Stage::restored::<Sentry>(&before.flag("tired", true).run_at(10, 4_000).save());
    assert_eq!(changes, [""; 0]);
    assert_eq!(
        after.flag("tired", true).run_at(10, 8_000).heard("Bowed"),
        [""; 0]
    );
    assert_eq!(after.run_at(10, 3_000).heard("Bowed").len(), 1);
}

#[test]
fn without_its_bridge_it_enters_where_that_led() {
    let mut before = earlier(
        "Sentry",
        &[("standing@post > pacing@post", "post > pacing@post")],
    );
    alarm(&mut before, 100);
    let (mut after, changes) = Stage::restored::<Sentry>(&before.save());
    assert_eq!(changes[0], "restarted from the state `post > pacing@post`");
    assert_eq!(after.flag("alarmed", true).run(10).state(), "pacing");
}

#[test]
fn the_dead_stay_dead() {
    let mut before = earlier(
        "Sentry",
        &[(
            "if wounds >= 50 { act fallen; }",
            "if speed > 5 { act fallen; } if wounds >= 50 { act fallen; }",
        )],
    );
    before.real("speed", 6.0);
    for _ in 0..2 {
        let (mut after, _) = Stage::restored::<Sentry>(&before.run_at(10, 400).save());
        assert_eq!(
            after.flag("alarmed", true).run_at(10, 2_000).playheads(),
            ["fall 500"]
        );
    }
}

#[test]
fn a_layer_that_is_new_begins_and_one_that_is_gone_is_dropped() {
    let mut before = earlier(
        "Sentry",
        &[
            ("layer arms", "layer tail"),
            ("signs", "wags"),
            ("skin worn", "skin muddy"),
        ],
    );
    let (mut after, changes) =
        Stage::restored::<Sentry>(&before.skin(1).run(100).press("hit").run(700).save());
    assert_eq!(
        changes,
        ["dropped the layer `tail`", "dropped the skin `muddy`"]
    );
    assert_eq!(after.run(300).view(Time::ZERO).states.len(), 2);
    assert!(after.tracks(1, 0).is_empty());
    after.shows(&[("stand", 1.0)]);
}

#[test]
fn a_fade_from_a_clip_that_is_gone_is_dropped() {
    let mut before = earlier("Sentry", &[("slouch", "lean")]);
    alarm(&mut before, 100);
    let (after, changes) = Stage::restored::<Sentry>(&before.save());
    assert_eq!(changes, ["dropped the fade of `machine`"]);
    after.shows(&[("start", 1.0)]);
}
