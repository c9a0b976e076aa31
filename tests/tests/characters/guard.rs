//! The crouch: one routine, written as a sequence.

use crate::rig::{NOTHING, RATES, Rig, travel};
use sinew::Time;
use sinew_tests::specs::guard::{Guard as Commando, Heading};
use sinew_tests::specs::plain_guard::Guard;

#[test]
fn the_whole_crouch_is_the_same_at_every_tick_rate() {
    for rate in RATES {
        let mut rig = Rig::<Guard>::settled();
        let mut hold = |ducking, moving, seconds: u32| {
            rig.set("ducking", ducking)
                .set("moving", moving)
                .steps(seconds * rate, Time::hz(rate))
        };
        // Kneeling takes 16 frames at 30 a second, and a step 27.
        assert_eq!(
            hold(true, false, 7).clips(),
            ["1000ms stand", "1150ms kneel", "1683.333ms crouch_idle"]
        );
        let walk = hold(true, true, 2);
        let stop = hold(true, false, 1);
        assert_eq!(
            walk.clips(),
            [
                "8000ms crouch_step",
                "8900ms crouch_step",
                "9800ms crouch_step"
            ]
        );
        assert_eq!(stop.clips(), ["10700ms crouch_idle"]);
        assert_eq!(
            walk.motion.then(stop.motion),
            travel(3 * 750, 0),
            "{rate} Hz"
        );

        let rise = hold(false, false, 1);
        assert_eq!(rise.clips(), ["11000ms kneel", "11533.333ms stand"]);
        assert_eq!(rise.states(), ["11533.333ms standing@main"]);
        assert_eq!(rig.pose(), ["stand 466.667ms 1"]);
    }
}

#[test]
fn a_tap_gives_one_whole_step_even_at_rates_that_round() {
    for rate in RATES.into_iter().chain([11, 59, 61, 333]) {
        let mut rig = Rig::<Guard>::new();
        rig.set("ducking", true).run(1_000);
        let tap = rig
            .set("moving", true)
            .steps(1, Time::hz(rate).min(Time::millis(900)));
        let rest = rig.set("moving", false).steps(2 * rate, Time::hz(rate));
        assert_eq!(tap.motion.then(rest.motion), travel(750, 0), "{rate} Hz");
    }
}

#[test]
fn it_blends_to_the_first_frame_of_standing_and_gets_up_by_kneeling_backwards() {
    let mut rig = Rig::<Guard>::settled();
    rig.set("ducking", true).run(75);
    assert_eq!(rig.pose(), ["stand 1075ms 0.5", "stand 0ms 0.5"]);
    rig.run(2_000);
    rig.set("ducking", false).run(200);
    assert_eq!(rig.pose(), ["kneel 333.333ms 1"]);
}

fn crouched() -> Rig<Commando> {
    let mut rig = Rig::new();
    rig.set("ducking", true).run(1_000);
    rig
}

#[test]
fn the_example_steps_each_way() {
    use Heading::{Back, Forward, Left, Right};
    for (heading, forward, right) in [
        (Forward, 750, 0),
        (Back, -750, 0),
        (Left, 0, -500),
        (Right, 0, 500),
    ] {
        let mut rig = crouched();
        let tap = rig
            .variant("heading", heading as u32)
            .set("moving", true)
            .run(10);
        assert_eq!(
            tap.motion.then(rig.set("moving", false).run(2_000).motion),
            travel(forward, right)
        );
    }
}

#[test]
fn the_example_blends_to_the_first_frame_of_the_step_and_then_plays_whole_ones() {
    let mut rig = crouched();
    assert_eq!(rig.set("moving", true).run(50).motion, travel(0, 0));
    assert_eq!(rig.pose()[1], "crouch_step 0ms 0.5");
    assert_eq!(rig.run(1_850).motion, travel(2 * 750, 0));
}

#[test]
fn the_example_leaps_once_the_step_under_way_is_over() {
    let mut rig = crouched();
    rig.set("moving", true).run(400);
    let report = rig.set("moving", false).press("leap").run(3_000);
    assert_eq!(report.clips(), ["2000ms crouch_leap", "3000ms crouch_idle"]);
    assert_eq!(report.motion, travel(500 + 2_000, 0));
}

#[test]
fn the_example_throws_its_two_grenades_and_no_more() {
    let mut rig = crouched();
    assert_eq!(
        rig.press("throw").run(2_000).events(),
        ["1700ms Mark(Release)", "1700ms Grenade"]
    );
    assert_eq!(
        rig.press("throw").run(2_000).clips(),
        ["3000ms crouch_throw", "4200ms crouch_idle"]
    );
    assert_eq!(rig.press("throw").run(2_000).clips(), NOTHING);
}
