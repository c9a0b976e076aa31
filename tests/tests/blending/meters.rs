//! Meters, `elapsed` and the numeric functions.

use crate::stage::{RATES, Stage, assert_near, codes};
use sinew::{Crowd, Time};
use sinew_interp::Call;
use sinew_tests::compile;
use sinew_tests::specs::blending::{Courier, Plasma, SlowPlasma, plasma};
use sinew_tests::specs::blends_with::{Heavy, Minigun};

/// A weapon that says `Done` at the instant at which a guard first holds.
fn waiting(members: &str, guard: &str) -> String {
    format!(
        "weapon Item {{
            input limit: f32; event Done; {members}
            idle {{ state waiting {{ when {guard} {{ emit Done; }} -> over; }} state over; }}
        }}"
    )
}

#[test]
fn the_gun_fires_eight_shots_vents_from_800_ms_and_fires_again_at_3300() {
    for rate in RATES {
        let mut gun = Stage::of::<Plasma>();
        gun.flag("trigger", true).run_at(rate, 800);
        assert_eq!((gun.state(), gun.meter("heat")), ("shooting".into(), 80.0));
        assert_eq!(gun.run(1).state(), "venting");
        gun.run_at(rate, 2_549);
        let times = [0, 100, 200, 300, 400, 500, 600, 700, 3_300];
        assert_eq!(gun.times_of("Shot"), times.map(f64::from));
        let spreads = [12, 22, 32, 42, 52, 62, 72, 82, 42];
        let shots = times.iter().zip(spreads);
        let shots = shots.map(|(at, spread)| format!("{at} Shot {{ spread: {spread} }}"));
        assert_eq!(gun.heard("Shot"), Vec::from_iter(shots));
    }
}

#[test]
fn it_arrives_on_time_at_any_tick_rate_and_stops_there() {
    for (per, millis) in [("250ms", 250), ("60s", 60_000)] {
        let text = waiting(
            &format!("meter m: 0..=2 toward 1 by 1 per {per};"),
            "m >= 1",
        );
        for rate in [1, 35, 64] {
            let mut item = Stage::from_text(&text);
            item.run_at(rate, millis + 500);
            assert_eq!(item.times_of("Done"), [f64::from(millis)]);
            assert_eq!(item.meter("m"), 1.0);
        }
    }
}

#[test]
fn a_like_has_its_own_pace() {
    let mut gun = Stage::of::<SlowPlasma>();
    assert_eq!(
        gun.flag("aiming", true).run_at(35, 15_000).meter("ads"),
        0.25
    );
    assert!(gun.run_at(64, 44_999).meter("ads") < 1.0);
    assert_eq!(gun.run(1).meter("ads"), 1.0);
}

#[test]
fn its_target_is_read_again_whenever_the_machine_settles() {
    let mut gun = Stage::of::<Plasma>();
    assert_eq!(gun.flag("aiming", true).run(200).meter("ads"), 0.8);
    assert_eq!(gun.flag("aiming", false).run(75).meter("ads"), 0.5);
    gun.anew().flag("trigger", true).run(1);
    assert_eq!(gun.heard("Shot"), ["0 Shot { spread: 6 }"]);
}

#[test]
fn so_is_its_amount_when_a_timer_runs_out_within_a_step() {
    let mut gun = Stage::of::<Minigun>();
    gun.flag("trigger", true).run(10);
    assert_near(gun.meter("spin"), 1.0 / 70.0, 1e-7);

    let mut item = Stage::from_text(
        "weapon Item {
            timer hot;
            meter heat: 0..=100 = 50 toward 0 by if hot { 0 } else { 10 } per 1s;
            idle { state ready { enter { hot = 400ms; } } }
        }",
    );
    assert_eq!(item.run(1_400).meter("heat"), 40.0);
}

#[test]
fn its_course_cannot_read_what_moves_with_time() {
    let compiles = |course: &str| {
        let members = format!("meter a: 0..=1 toward 1 by 1 per 1s; meter m: 0..=1 {course};");
        compile(&waiting(&members, "m >= 1")).outcome.is_ok()
    };
    assert!(compiles("toward limit by limit per 1s"));
    assert!(!compiles("toward a by 1 per 1s"));
    assert!(!compiles("toward 1 by a per 1s"));
    assert!(!compiles("toward 1 by 1 per elapsed"));
}

#[test]
fn an_effect_stops_at_a_bound_without_a_warning() {
    let text = "weapon Item {
        input up: bool; event Seen { m: f32 }
        meter m: -1..=3 = 1 toward 0 by 1 per 1s;
        idle { state ready; }
        activity jolt when up {
            state jolting for 1s {
                enter { m += 100; emit Seen { m }; m -= 100; emit Seen { m }; m = 2; }
                end -> idle;
            }
        }
    }";
    assert_eq!(codes(text), []);
    let mut item = Stage::from_text(text);
    assert_eq!(item.flag("up", true).run(500).meter("m"), 1.5);
    assert_eq!(
        item.heard("Seen"),
        ["0 Seen { m: 3.0 }", "0 Seen { m: -1.0 }"]
    );
}

#[test]
fn a_guard_turns_at_the_instant_of_the_crossing_however_it_is_written() {
    let members = "meter m: -10..=10 = -2 toward 10 by 4 per 1s;";
    for (guard, millis) in [
        ("m >= 1", 750.0),
        ("m > 1", 750.0),
        ("m == 1", 750.0),
        ("m != -2", 0.0),
        ("3 <= m", 1_250.0),
        ("m >= limit", 1_125.0),
        ("2 * m + 1 >= limit * 2", 1_000.0),
        ("1 - m <= -limit", 1_375.0),
        ("m * -limit <= -5", 1_000.0),
        ("m / 4 >= 1", 1_500.0),
        ("abs(m) <= 0.5", 375.0),
        ("abs(m) > 3", 1_250.0),
        ("min(m, 5) == 5", 1_750.0),
        ("m > 0 && elapsed >= 600ms", 600.0),
        ("elapsed * 2 >= 1s", 500.0),
        ("elapsed == 70ms", 70.0),
    ] {
        for rate in [1, 35] {
            let mut item = Stage::from_text(&waiting(members, guard));
            let times = item.real("limit", 2.5).run_at(rate, 2_000).times_of("Done");
            assert_eq!(times.len(), 1, "{guard}");
            // A strict comparison holds one unit of time later.
            assert!(
                (0.0..0.001).contains(&(times[0] - millis)),
                "{guard}: {times:?}"
            );
        }
    }
}

#[test]
fn a_crossing_between_two_units_of_time_comes_at_the_second() {
    let members = "meter m: 0..=10 toward 10 by 11 per 1s;";
    let mut item = Stage::from_text(&waiting(members, "m >= 1"));
    assert_near(item.run(1_000).times_of("Done")[0], 1_000.0 / 11.0, 0.001);
}

#[test]
fn the_machine_sleeps_until_the_crossing() {
    let held = plasma::Input {
        trigger: true,
        aiming: false,
    };
    let mut crowd: Crowd<_, Vec<_>> = [Plasma::new(0)].into_iter().collect();
    let mut turns = Vec::new();
    for tick in 0..335 {
        crowd.step(Time::millis(10), &[held], |_, turn| {
            turns.push(tick);
            turn.take(|_, _| {});
        });
        if tick == 199 {
            assert_eq!(crowd.get(0).unwrap().meters().heat, 56.0);
        }
    }
    turns.retain(|&tick| tick > 80);
    assert!(matches!(turns[..], [330] | [329, 330]), "{turns:?}");
}

#[test]
fn elapsed_counts_across_laps_and_starts_over_with_the_state() {
    for rate in RATES {
        let mut courier = Stage::of::<Courier>();
        assert_eq!(
            courier.run_at(rate, 7_500).times_of("Bored"),
            [3_000.0, 7_000.0]
        );
    }
}

#[test]
fn round_floor_abs_and_length() {
    let text = "weapon Item {
        input x: f32; input v: vec3; event Seen { round: i32, floor: i32, abs: f32, length: f32 }
        idle { state ready {
            enter { emit Seen { round: round(x), floor: floor(x), abs: abs(x), length: length(v) }; }
        } }
    }";
    for (x, round, floor, abs) in [
        (2.25, 2, 2, 2.25),
        (2.5, 3, 2, 2.5),
        (-0.25, 0, -1, 0.25),
        (-2.5, -3, -3, 2.5),
        (-3.0, -3, -3, 3.0),
        (f32::NAN, 0, 0, 0.0),
    ] {
        let mut item = Stage::from_text(text);
        item.real("x", x).vector("v", [2.0, -3.0, 6.0]).run(1);
        let expected =
            format!("0 Seen {{ round: {round}, floor: {floor}, abs: {abs:?}, length: 7.0 }}");
        assert_eq!(item.heard("Seen"), [expected]);
    }
}

#[test]
fn a_declared_name_wins_over_a_built_in_one() {
    let mut item = Stage::from_text(
        "character Item {
            input elapsed: bool; var round: 0..=3 = 2; clip none: 1s, loop; clip meter: 1s, loop;
            machine { group main {
                state first: none { when elapsed && round == 2 -> second; }
                state second: meter;
            } }
        }",
    );
    item.run(5_000).shows(&[("none", 1.0)]);
    item.flag("elapsed", true).run(1).shows(&[("meter", 1.0)]);
}

#[test]
fn in_rust_it_is_an_f32_and_the_variables_keep_their_eq() {
    fn same<T: Eq>(one: T, other: T) -> bool {
        one == other
    }
    let mut gun = Plasma::new(0);
    let mut meters = gun.meters();
    (meters.heat, meters.ads) = (1e30, f32::NAN);
    gun.set_meters(meters);
    gun.step(Time::millis(500), &plasma::Input::default(), |_, _| {});
    assert_eq!((gun.meters().heat, gun.meters().ads), (90_f32, 0_f32));
    assert!(same(gun.vars(), Plasma::new(0).vars()));
}

#[test]
fn setting_it_from_rust_turns_a_guard() {
    let mut gun = Stage::of::<Plasma>();
    assert_eq!(gun.flag("trigger", true).run(900).state(), "venting");
    gun.anew().set_meter("heat", 31.0).run(100);
    assert_eq!(gun.times_of("Shot"), [50.0]);
}

#[test]
fn odd_inputs_have_a_harmless_meaning() {
    let text = "weapon Item {
        input target: f32; input amount: f32;
        meter m: -4..=4 = 1 toward target by amount per 1s;
        idle { state ready; }
    }";
    for (target, amount, expected) in [
        (f32::NAN, 2.0, 0.0),
        (f32::INFINITY, 2.0, 3.0),
        (-1e30, f32::INFINITY, -4.0),
        (3.0, f32::NAN, 1.0),
        (3.0, -2.0, 1.0),
        (3.0, f32::NEG_INFINITY, 1.0),
    ] {
        let mut item = Stage::from_text(text);
        item.real("target", target).real("amount", amount);
        assert_eq!(item.run(1_000).meter("m"), expected, "{target} {amount}");
    }
}

#[test]
fn it_runs_on_while_its_weapon_is_put_away() {
    let mut kit = Stage::of::<Heavy>();
    // Spun up after 700 ms, it fires ten shots of 4.5, and starts to cool 400 ms after the last.
    kit.flag("trigger", true).run(1_175);
    assert_eq!(kit.flag("trigger", false).run(375).meter("heat"), 45.0);
    kit.call(Call::Select(1)).run_at(60, 700);
    kit.shows(&[("grip", 1.0)]);
    kit.call(Call::Select(0)).run_at(60, 300);
    assert_eq!((kit.meter("heat"), kit.meter("spin")), (10.0, 0.0));
}

#[test]
fn it_runs_on_in_a_lone_weapon_that_is_holstered() {
    let mut item = Stage::from_text(
        "weapon Item {
            meter heat: 0..=100 = 100 toward 0 by 10 per 1s;
            idle { state ready { when heat < 99 -> interrupt holster; } }
            holster { state stowing for 100ms { end -> holstered; } }
        }",
    );
    assert_eq!(item.run_at(35, 5_000).meter("heat"), 50.0);
    assert_eq!(item.state(), "holstered");
}
