//! What holds over time for any set of loops: marks, velocity and split steps.

use crate::stage::{Stage, assert_near, millis};
use fastrand::Rng;
use sinew::Time;
use sinew_tests::random::batch;
use sinew_tests::specs::blending::Ranger;
use sinew_tests::{Tally, compile, program};

/// Loops of any length in five directions, each with `left`, `right` and `skip` in that order.
/// The outline of their velocities goes round zero, at 0.3 m/s or more.
fn walker(dice: &mut Rng, parameters: &str) -> String {
    let clips = (0..6).map(|own| {
        let length = dice.u32(300..1_500);
        let left = dice.u32(..length);
        let right = (left + dice.u32(50..length / 2)) % length;
        let skip = (left + dice.u32(length / 2 + 20..length - 20)) % length;
        let angle = (f64::from(own % 5) * 72.0 + dice.f64() * 20.0).to_radians();
        let metres = (0.5 + dice.f64() * 4.0) * f64::from(length) / 1_000.0;
        format!(
            "clip c{own}: {length}ms, loop, marks(left {left}ms, right {right}ms, skip {skip}ms),
                motion(forward {:.3}m, right {:.3}m);",
            metres * angle.cos(),
            metres * angle.sin()
        )
    });
    format!(
        "character Item {{
            input velocity: vec3; input other: bool; blend 250ms smooth; motion blended;
            {} clip rest: 2s, loop;
            meter ahead: -5..=5 = 0 toward velocity.forward by 9 per 1s;
            meter across: -5..=5 = 0 toward velocity.right by 7 per 1s;
            space steps({parameters}) {{ rest; c0; c1; c2; c3; c4; c5; }}
            space line(ahead) {{ -2 => c3; 0 => c1; 3 => c5; }}
            machine {{ group main {{
                state stepping: steps {{ sync marks; when other -> lined; }}
                state lined: line {{ sync marks; when !other -> stepping; }}
            }} }}
        }}",
        String::from_iter(clips)
    )
}

/// Changes an input or two, now and then to what no game should give.
fn wander(item: &mut Stage, dice: &mut Rng) {
    let part = |dice: &mut Rng| match dice.u8(..20) {
        0 => dice.choice([f32::NAN, f32::INFINITY, -1e30]).unwrap(),
        1 | 2 => 0.0,
        _ => dice.f32() * 10.0 - 5.0,
    };
    item.vector("velocity", [part(dice), part(dice), 0.0]);
    if dice.u8(..4) == 0 {
        item.flag("other", dice.bool());
    }
}

#[test]
fn each_shared_mark_fires_once_a_lap_however_the_parameters_wander() {
    let marks = Tally::of("marks fired");
    for seed in batch(8) {
        let dice = &mut Rng::with_seed(seed);
        let parameters = ["velocity", "ahead, across"][seed as usize % 2];
        let mut item = Stage::from_text(&walker(dice, parameters));
        for _ in 0..400 {
            wander(&mut item, dice);
            item.step(Time::from_units(dice.u32(..150_000)));
        }
        let order = ["Mark(Left)", "Mark(Right)", "Mark(Skip)"];
        let place = |mark: &str| order.iter().position(|&own| own == mark).unwrap();
        for pair in item.events().windows(2) {
            let [(before, last), (at, mark)] = pair else {
                unreachable!()
            };
            assert_eq!(place(mark), (place(last) + 1) % 3, "seed {seed}: {pair:?}");
            // The shortest stretch is 20 ms, and can play twice as fast.
            assert!(millis(at - before) >= 9.99, "seed {seed}: {pair:?}");
            marks.add(1);
        }
    }
    marks.assert_at_least(600);
}

#[test]
fn splitting_a_step_changes_nothing() {
    for seed in batch(6) {
        let dice = &mut Rng::with_seed(seed);
        let parameters = ["velocity", "ahead, across"][seed as usize % 2];
        let program = program(compile(&walker(dice, parameters)), "Item");
        let [mut whole, mut split] = [(); 2].map(|()| Stage::interpreting(program.clone()));
        for _ in 0..60 {
            wander(&mut whole, &mut dice.clone());
            wander(&mut split, dice);
            let pieces = Vec::from_iter((0..dice.u8(2..6)).map(|_| {
                let longest = dice.choice([3, 9_000, 200_000]).unwrap();
                dice.u32(1..longest)
            }));
            whole.step(Time::from_units(pieces.iter().sum()));
            for piece in pieces {
                split.step(Time::from_units(piece));
            }
            assert_eq!(whole.place, split.place, "seed {seed}");
            assert_eq!(
                whole.view(Time::ZERO),
                split.view(Time::ZERO),
                "seed {seed}"
            );
        }
        assert_eq!(whole.events(), split.events(), "seed {seed}");
    }
}

/// The velocity over the next `seconds` or so, from one `left` to another.
fn velocity_over(item: &mut Stage, seconds: u32) -> [f64; 2] {
    let to_left = |item: &mut Stage| {
        let lefts = item.run(3_200).times_of("Mark(Left)");
        let [.., before, last] = lefts[..] else {
            panic!("it does not step")
        };
        (last, last - before)
    };
    item.anew();
    let (last, lap) = to_left(item);
    let units = |millis: f64| Time::from_units((millis * 1_008.0).round() as u32);
    item.step(units(last + lap - 3_200.0)).anew();
    let time = lap * (f64::from(seconds) * 1_000.0 / lap).ceil();
    let place = item.step(units(time)).place;
    [place.forward, place.right].map(|part| part as f64 / time / 1_000.0)
}

#[test]
fn a_space_placed_by_motion_travels_at_the_velocity_asked_for_over_every_lap() {
    for seed in batch(6) {
        let dice = &mut Rng::with_seed(seed);
        let mut item = Stage::from_text(&walker(dice, "velocity"));
        let program = item.instance().program().clone();
        let machine = &program.machine;
        let points = &machine.mixes.values().next().unwrap().points;
        let places = points.iter().map(|point| machine.velocity(&point.take));
        let places = Vec::from_iter(places.map(|own| own.map(sinew::__private::arith::to_f32)));
        for seconds in [1, 1, 1, 1, 1, 1, 600] {
            // Between two clips, and from there toward a stand or up to twice as fast.
            let [a, b] = [(); 2].map(|()| dice.choice(&places).unwrap());
            let (part, scale) = (dice.f32(), 0.02 + dice.f32() * 1.98);
            let asked = [0, 1].map(|axis| (a[axis] + (b[axis] - a[axis]) * part) * scale);
            if asked != [0.0; 2] {
                item.vector("velocity", [asked[0], asked[1], 0.0]);
                let given = velocity_over(&mut item, seconds);
                assert_near(asked[0], given[0], 0.001);
                assert_near(asked[1], given[1], 0.001);
            }
        }
    }
}

#[test]
fn after_ten_minutes_of_ticks_it_is_within_a_centimetre() {
    let mut ranger = Ranger::new(0);
    let input = sinew_tests::specs::blending::ranger::Input {
        velocity: [2.75, 0.0, 0.0].into(),
        locked_on: true,
        ..Default::default()
    };
    let steps = (0..36_000).map(|_| ranger.step(Time::hz(60), &input, |_, _| {}).forward);
    assert_near(steps.sum::<i64>() as f64 / 1e6, 2.75 * 600.0, 0.01);
}
