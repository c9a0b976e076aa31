//! Warps land where the game asks.

use crate::stage::{RATES, Stage, assert_near};
use fastrand::Rng;
use sinew::Time;
use sinew_tests::random::batch;
use sinew_tests::specs::blending::Courier;

/// Its clip goes 2 m forward and 0.5 m up in a second, and is warped from 200 ms to 700 ms.
fn courier(request: &str, ledge: [f32; 3]) -> Stage {
    let mut courier = Stage::of::<Courier>();
    courier.run(100).press(request).vector("ledge", ledge);
    courier
}

#[test]
fn what_the_clip_lacks_is_spread_evenly_over_the_span() {
    for rate in RATES {
        let mut courier = courier("vault", [2.5, -1.0, 1.25]);
        courier.run_at(rate, 200).stands_at([0.4, 0.0, 0.1, 0.0], 0);
        // It was read on entry.
        courier.vector("ledge", [9.0; 3]);
        courier
            .run_at(rate, 250)
            .stands_at([1.45, -0.5, 0.675, 0.0], 0);
        courier
            .run_at(rate, 250)
            .stands_at([2.5, -1.0, 1.25, 0.0], 0);
        courier
            .run_at(rate, 500)
            .stands_at([3.1, -1.0, 1.4, 0.0], 0);
    }
}

#[test]
fn it_lands_even_out_of_a_run_that_is_still_fading() {
    let mut courier = Stage::of::<Courier>();
    courier.flag("running", true).run(900).anew();
    courier.press("vault").vector("ledge", [2.5, -1.0, 1.25]);
    courier.run_at(35, 700).stands_at([2.5, -1.0, 1.25, 0.0], 0);
}

#[test]
fn up_to_caps_the_correction_and_keeps_its_direction() {
    for (right, expected) in [(0.25, 0.25), (3.0, 0.5), (f32::NEG_INFINITY, -0.5)] {
        let mut courier = courier("hop", [1.4, right, 0.35]);
        courier
            .run_at(60, 700)
            .stands_at([1.4, expected, 0.35, 0.0], 0);
    }
    let mut courier = courier("hop", [4.4, 4.0, 0.35]);
    courier.run_at(60, 700).stands_at([1.7, 0.4, 0.35, 0.0], 0);
}

#[test]
fn a_state_that_is_left_early_stops_correcting() {
    let mut courier = courier("hop", [1.4, 0.5, 0.35]);
    courier.run(450).flag("running", true).run(2_000);
    assert_eq!(courier.place.right, 250_000);
}

#[test]
fn it_comes_to_face_the_way_asked_by_the_shorter_turn() {
    for (heading, turn) in [
        (90.0, 90.0),
        (-135.0, -135.0),
        (270.0, -90.0),
        (f32::NAN, 0.0),
    ] {
        for rate in RATES {
            // This state stretches the clip to two seconds.
            let mut courier = courier("spin", [2.5, -1.0, 1.25]);
            courier.real("heading", heading).run_at(rate, 1_400);
            courier.stands_at([2.5, -1.0, 1.25, turn], rounding(rate * 7 / 5));
        }
    }
}

#[test]
fn odd_targets_are_harmless() {
    courier("vault", [f32::NAN; 3])
        .run(700)
        .stands_at([0.0; 4], 0);
    for far in [f32::INFINITY, -1e30] {
        let mut courier = courier("spin", [1.4, far, 0.35]);
        let place = courier.real("heading", far).run_at(60, 1_400).place;
        assert_near(
            place.metres().right,
            2_000.0 * f64::from(far.signum()),
            0.001,
        );
        assert!(place.degrees().abs() <= 180.0);
    }
}

/// How far off a turning character can be, in micrometres. Each step is rounded to one in the frame
/// that it starts in, and again as the steps are added up.
fn rounding(steps: u32) -> u32 {
    steps + 2
}

/// Plays a warp in steps of random sizes, and checks where it is as the mark `land` comes.
fn lands(dice: &mut Rng, plays: &str, turns: bool, faces: bool) {
    let mut clip = |name: &str, ending: &str| {
        let length = dice.u32(300..2_000);
        let land = dice.u32(length / 2..length);
        let [forward, right, up] = [(); 3].map(|()| dice.i32(-300..300));
        format!(
            "clip {name}: {length}ms{ending}, marks(plant {}ms, land {land}ms),
                motion(forward {}m, right {}m, up {}m, turn {}deg);",
            dice.u32(1..land),
            f64::from(forward) / 100.0,
            f64::from(right) / 100.0,
            f64::from(up) / 100.0,
            if turns { dice.i32(-170..170) } else { 0 },
        )
    };
    let clips = [
        clip("a", ""),
        clip("b", ""),
        clip("c", ", loop"),
        clip("d", ", loop"),
    ];
    let text = format!(
        "character Item {{
            input ledge: vec3; input heading: f32; input x: f32; {} clip stand: 1s, loop;
            clip drift: 700ms, loop, motion(right 1m);
            meter m: 0..=1 = 0.3 toward x by 1 per 1s;
            space once(m) {{ 0 => a; 1 => b; }}
            space laps(m, m) {{ 0, 0 => c; 1, 0 => d; 0, 1 => drift, free; }}
            machine {{ group main {{
                state warping: {plays} {{
                    warp 0ms..land to ledge {}; window air 0ms..land;
                    when !air && elapsed > 0ms -> landed; end -> landed;
                }}
                state landed: stand;
            }} }}
        }}",
        clips.concat(),
        if faces { "facing heading" } else { "" }
    );
    let ledge = [(); 3].map(|()| dice.i32(-320..320) as f32 / 64.0);
    let heading = dice.i32(-179..180) as f32;
    let mut item = Stage::from_text(&text);
    item.vector("ledge", ledge).real("heading", heading);
    let longest = dice.choice([7_000, 30_000, 900_000]).unwrap();
    let mut steps = 0;
    while item.state() != "landed" {
        item.real("x", dice.f32());
        item.step(Time::from_units(dice.u32(1..longest)));
        steps += 1;
    }
    let turn = item.place.turn as f64 / 1e6;
    if faces {
        assert_eq!((turn - f64::from(heading)) % 360.0, 0.0, "{text}");
    }
    let [forward, right, up] = ledge.map(f64::from);
    let within = if turns || faces { rounding(steps) } else { 0 };
    item.stands_at([forward, right, up, turn], within);
}

#[test]
fn any_clip_or_space_lands_in_steps_of_any_size() {
    for seed in batch(4) {
        let dice = &mut Rng::with_seed(seed);
        for plays in ["a", "a for 777ms", "c", "once", "once for 1s", "laps"] {
            for (turns, faces) in [(false, false), (false, true), (true, false), (true, true)] {
                lands(dice, plays, turns, faces);
            }
        }
    }
}
