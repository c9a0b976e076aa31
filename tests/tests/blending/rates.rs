//! `rate`, `by` and `carry`.

use crate::stage::{RATES, Stage, assert_near};
use sinew_tests::specs::time::{Hasty, Skater};

fn reloading(haste: i64) -> Stage {
    let mut gun = Stage::of::<Hasty>();
    gun.whole("haste", haste).press("reload");
    gun
}

#[test]
fn a_reload_whose_rate_doubles_half_way_takes_three_quarters_of_the_time() {
    for rate in RATES {
        let mut gun = reloading(100);
        gun.run_at(rate, 1_000)
            .whole("haste", 200)
            .run_at(rate, 500);
        assert_eq!(gun.times_of("Loaded"), [1_250.0]);
        assert_eq!(gun.times_of("WindowClosed"), [1_400.0]);
        assert_eq!(gun.state(), "swapping");
        assert_eq!(gun.run(1).state(), "sights");
    }
}

#[test]
fn a_rate_that_comes_back_to_one_is_noticed() {
    let mut gun = reloading(50);
    gun.run_at(60, 1_000).whole("haste", 100).run_at(60, 2_000);
    assert_eq!(gun.times_of("Loaded"), [2_000.0]);
}

fn skater(speed: f32, slow: f32) -> Stage {
    let mut skater = Stage::of::<Skater>();
    skater.real("speed", speed).real("slow", slow);
    skater
}

#[test]
fn the_marks_and_the_motion_of_a_space_follow_its_rate() {
    for rate in RATES {
        let mut skater = skater(2.75, 0.5);
        // Two laps of 800 ms, at 2.4375 m/s.
        skater
            .run_at(rate, 3_200)
            .stands_at([3.9, 0.0, 0.0, 0.0], 20);
        let steps = skater.times_of("Step");
        assert_near(steps[1] - steps[0], 1_600.0, 0.01);
    }
}

#[test]
fn a_rate_stops_at_zero_and_at_sixteen() {
    for (slow, metres) in [
        (-3.0, 0.0),
        (f32::NAN, 0.0),
        (16.0, 24.0),
        (f32::INFINITY, 24.0),
    ] {
        skater(1.5, slow)
            .run(1_000)
            .stands_at([metres, 0.0, 0.0, 0.0], 0);
    }
}

#[test]
fn a_rate_that_reads_a_moving_meter_gives_the_same_times_at_any_tick_rate() {
    let shots = RATES.map(|rate| {
        let mut gun = Stage::of::<Hasty>();
        gun.flag("trigger", true)
            .run_at(rate, 1_000)
            .times_of("Shot")
    });
    assert!(shots.iter().all(|own| *own == shots[0]), "{shots:?}");
    // 0.5 t + t² / 0.6 s comes to 100 ms at 137 ms, and each sample lags by half a beat.
    assert_near(shots[0][1], 139.5, 1.0);
    let [.., before, last] = shots[0][..] else {
        panic!()
    };
    assert_near(last - before, 40.0, 0.01);
}

#[test]
fn a_play_has_its_own_rate_or_else_that_of_its_state() {
    let mut skater = skater(0.0, 1.0);
    // Two pauses of which the longer counts at first, 400 ms at 3, a pause, and 500 ms at 1.5.
    skater.press("hit").run(80 + 133 + 40 + 333);
    assert_eq!(skater.state(), "stumbling");
    assert_eq!(skater.run(1).state(), "gliding");
}

#[test]
fn by_puts_the_playhead_at_a_fraction_and_fires_no_mark() {
    let mut gun = Stage::of::<Hasty>();
    assert_eq!(gun.flag("aiming", true).run(125).playheads(), ["raise 200"]);
    assert_eq!(gun.tracks(0, 25)[0].time, sinew::Time::millis(240));
    assert_eq!(gun.run(5_000).playheads(), ["raise 400"]);
    assert_eq!(gun.flag("aiming", false).run(200).playheads(), ["raise 80"]);
    assert_eq!(gun.events(), []);
}

#[test]
fn a_state_with_by_has_no_motion_and_fades_out_where_it_was() {
    let mut skater = skater(0.0, 0.5);
    skater.whole("mode", 1).flag("crouching", true).run(1_000);
    assert_eq!(skater.playheads(), ["duck 250"]);
    assert_eq!(skater.skin(1).run(1_000).playheads(), ["crawl 250"]);
    assert_eq!(skater.skin(0).run(1_000).place.forward, 0);
    skater.whole("mode", 0).real("slow", 1.0).run(100);
    assert_eq!(skater.playheads(), ["duck 250", "rest 100"]);
    assert_eq!(skater.place.forward, 0);
}

/// It has raised its sights for so long, and is about to lower them by hand.
fn lowering(millis: u32) -> Stage {
    let mut gun = Stage::of::<Hasty>();
    gun.flag("aiming", true).run(millis).anew().press("strike");
    gun
}

#[test]
fn carry_goes_on_from_the_same_place_in_either_direction() {
    let mut gun = lowering(200);
    assert_eq!(gun.run(120).playheads(), ["raise 200"]);
    // `raising` takes 700 ms for the clip's 400.
    assert_eq!(gun.flag("trigger", true).run(70).playheads(), ["raise 240"]);
}

#[test]
fn a_window_around_the_place_opens_at_once() {
    let heard = lowering(125).run(200).heard("Window");
    assert_eq!(heard, ["0 WindowOpened(Low)", "150 WindowClosed(Low)"]);
    assert_eq!(lowering(25).run(200).heard("Window"), [""; 0]);
}

#[test]
fn a_mark_at_the_place_does_not_fire_again_but_one_that_is_passed_again_does() {
    for (turn, marks) in [(219, &[][..]), (220, &[220.0]), (224, &[220.0, 231.0])] {
        let mut gun = lowering(200);
        gun.run(turn).flag("trigger", true).run(20);
        assert_eq!(gun.times_of("Mark"), marks);
    }
}

#[test]
fn after_another_clip_carry_starts_at_the_start() {
    let mut item = Stage::from_text(
        "character Item {
            request go; clip a: 1s, loop; clip b: 1s, loop;
            machine { group g { state one: a { when go -> two; } state two: b { carry; when go -> one; } } }
        }",
    );
    assert_eq!(item.run(300).press("go").run(100).playheads(), ["b 100"]);
}
