//! Spaces and meters where they meet the rest of the language.

use crate::stage::Stage;
use sinew_tests::specs::blends_with::{Dancer, Minigun, Sentry};

/// Hurt, so that its alias `slow` is `limp` and nothing is left to chance.
fn sentry(forward: f32) -> Stage {
    let mut sentry = Stage::of::<Sentry>();
    sentry.skin(1).vector("velocity", [forward, 0.0, 0.0]);
    sentry
}

#[test]
fn a_row_plays_a_space_and_fades_to_that_of_another_row() {
    let mut sentry = sentry(3.0);
    sentry.run(100).shows(&[("jog", 1.0)]);
    // The heavy space has `slow` at 1 and `jog` at 3, and its row blends for 300 ms, smoothly.
    sentry.whole("gear", 1).vector("velocity", [0.0, 1.0, 0.0]);
    sentry
        .run(75)
        .shows(&[("jog", 0.843_75), ("limp", 0.156_25)]);
    sentry.vector("velocity", [0.0, 2.0, 0.0]).run(225);
    sentry.shows(&[("jog", 0.5), ("limp", 0.5)]);
}

#[test]
fn a_meter_in_a_column_changes_the_row_at_the_instant_of_the_crossing() {
    // Its nerves reach 5 after 1,250 ms, and the blend takes 150 ms.
    let mut sentry = sentry(0.0);
    sentry.flag("alert", true).run(1_325);
    sentry.shows(&[("rest", 0.5), ("jog", 0.5)]);
}

#[test]
fn a_skin_changes_a_clip_of_a_space_in_mid_stride() {
    let mut item = Stage::from_text(
        "character Item {
            input speed: f32; blend 200ms;
            clip walk: 1s, loop, marks(left 0ms, right 500ms), motion(forward 2m);
            clip limp: 2s, loop, marks(right 200ms, left 1400ms), motion(forward 2m);
            clip rest: 1s, loop;
            alias slow = walk; skin hurt { alias slow = limp; }
            space gait(speed) { rest; slow; }
            machine { group main { state moving: gait { sync marks; } } }
        }",
    );
    item.real("speed", 1.0).run(250);
    item.shows(&[("rest", 0.5), ("walk", 0.5)]);
    // Half way from left to right, of which `limp` has 800 ms. It stands at 1 m/s.
    item.skin(1).run(40);
    item.shows(&[("rest", 0.4), ("walk", 0.4), ("limp", 0.2)]);
    assert_eq!(item.playheads(), ["limp 1840", "rest 290", "walk 275"]);
    item.run(1_710).stands_at([2.0, 0.0, 0.0, 0.0], 10);
    let marks = ["0 Mark(Left)", "650 Mark(Right)", "1850 Mark(Left)"];
    assert_eq!(item.heard("Mark"), marks);
}

#[test]
fn the_steps_keep_their_order_through_changes_of_skin_and_row() {
    let mut sentry = sentry(1.0);
    for turn in 0..60 {
        sentry
            .skin(turn % 2)
            .whole("gear", (turn as i64 / 3) % 2)
            .run(170);
    }
    let marks = sentry.heard("Mark");
    assert!(marks.len() > 15);
    let is_left = |mark: &String| mark.ends_with("(Left)");
    assert!(
        marks
            .windows(2)
            .all(|pair| is_left(&pair[0]) != is_left(&pair[1])),
        "{marks:?}"
    );
    assert_eq!(sentry.times_of("Step"), sentry.times_of("Mark(Left)"));
}

#[test]
fn an_act_plays_a_space_to_its_end() {
    // Upright, it reels half each way: 350 ms to the mark, and 400 ms more.
    let mut sentry = sentry(0.0);
    sentry.run(100).anew().press("hit").run_at(100, 740);
    sentry.shows(&[("reel_left", 0.5), ("reel_right", 0.5)]);
    assert_eq!(sentry.heard("Mark"), ["350 Mark(Worst)"]);
    assert_eq!(sentry.run_at(100, 20).state(), "moving");
}

#[test]
fn a_sequence_plays_spaces_and_warps_one() {
    let mut sentry = sentry(0.0);
    sentry
        .run(100)
        .press("climb")
        .vector("ledge", [1.0, 0.25, 1.5]);
    // After 100 ms of `blend_to`, the mean of its two clips reaches `top` in 850 ms, and ends in 1,100.
    sentry.anew().run_at(100, 950);
    sentry.shows(&[("mantle_low", 0.5), ("mantle_high", 0.5)]);
    sentry.stands_at([1.0, 0.25, 1.5, 0.0], 0);
    let marks = ["450 Mark(Grab)", "950 Mark(Top)", "1550 Mark(Worst)"];
    assert_eq!(sentry.run_at(100, 700).heard("Mark"), marks);
}

#[test]
fn a_bridge_plays_a_space_and_goes_on_when_that_ends() {
    let mut item = Stage::from_text(
        "character Item {
            input angle: f32; clip stand: 1s, loop; clip run: 1s, loop;
            clip ahead: 200ms, motion(forward 1m); clip about: 600ms, motion(forward 0.2m);
            space start(angle) { 0 => ahead; 180 => about; }
            machine {
                group main { state standing: stand; state running: run; }
                bridge standing > running: start;
            }
        }",
    );
    item.run(10).ask("running").real("angle", 45.0).run(299);
    item.shows(&[("ahead", 0.75), ("about", 0.25)]);
    assert_eq!(item.run(51).playheads(), ["run 50"]);
    item.stands_at([0.8, 0.0, 0.0, 0.0], 2);
}

#[test]
fn a_bridge_out_of_a_stretched_space_that_a_behavior_chose() {
    let mut sentry = sentry(1.0);
    assert_eq!(
        sentry.flag("alert", true).run_at(100, 2_100).state(),
        "pacing"
    );
    sentry.anew().press("hit").run_at(100, 700);
    sentry.shows(&[("reel_left", 0.5), ("reel_right", 0.5)]);
    // The bridge reels for 750 ms, and then the state does.
    let marks = ["350 Mark(Worst)", "1100 Mark(Worst)"];
    assert_eq!(sentry.run_at(100, 500).heard("Mark(Worst)"), marks);
}

#[test]
fn an_effect_moves_a_space_at_once_and_a_timer_holds_its_meter() {
    let mut dancer = Stage::of::<Dancer>();
    dancer
        .real("x", 2.0)
        .vector("velocity", [5.0, 0.0, 0.0])
        .run(1_000);
    dancer.shows(&[("walk", 1.0)]);
    dancer.press("turn").run(250);
    assert_eq!(dancer.meter("ahead"), 4.0);
    assert_eq!(dancer.run(100).meter("ahead"), 4.7);
    assert_eq!(dancer.run(1_000).meter("across"), 2.0);
}

#[test]
fn a_weapon_plays_a_space_that_follows_its_meter() {
    let mut gun = Stage::of::<Minigun>();
    gun.flag("trigger", true).run(105);
    gun.shows(&[("still", 0.5), ("whirl", 0.5)]);
    gun.run(350).shows(&[("whirl", 0.5), ("blur", 0.5)]);
}

#[test]
fn a_like_moves_the_points_of_a_space_by_changing_a_clip() {
    let mut item = Stage::from_text(
        "character Base {
            input speed: f32; clip rest: 1s, loop; clip walk: 1s, loop, motion(forward 1m);
            space gait(speed) { rest; walk; }
            machine { group main { state moving: gait; } }
        }
        character Item like Base { clip walk: 500ms, loop, motion(forward 2m); }",
    );
    item.real("speed", 1.0).run(3_000);
    item.shows(&[("rest", 0.75), ("walk", 0.25)]);
    item.stands_at([3.0, 0.0, 0.0, 0.0], 10);
}
