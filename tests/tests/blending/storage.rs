//! Tunings, snapshots and crowds of items that blend.

use crate::stage::assert_near;
use fastrand::Rng;
use sinew::{Crowd, Motion, Time};
use sinew_tests::specs::blending::{Plasma, Ranger, SlowPlasma, plasma, ranger};
use sinew_tests::{Subject, Tally, compile, program};

fn tuning<S: Subject, T: sinew::__private::Tunable>(old: &str, new: &str) -> T {
    let text = std::fs::read_to_string(S::PATH).unwrap();
    assert!(text.contains(old));
    sinew_interp::tuning(&program(compile(&text.replacen(old, new, 1)), S::NAME)).unwrap()
}

fn stirred(dice: &mut Rng) -> ranger::Input {
    let mut real = |reach: f32| (dice.f32() * 2.0 - 1.0) * reach;
    ranger::Input {
        velocity: [real(5.0), real(2.0), 0.0].into(),
        speed: real(5.0),
        yaw: real(100.0),
        pitch: real(70.0),
        locked_on: dice.bool(),
        wave: dice.u8(..8) == 0,
    }
}

#[test]
fn a_retuned_meter_keeps_its_value_and_takes_the_new_pace() {
    let aiming = plasma::Input {
        trigger: false,
        aiming: true,
    };
    let mut gun = Plasma::new(0);
    gun.step(Time::millis(125), &aiming, |_, _| {});
    gun.retune(&Plasma::TUNING, &SlowPlasma::TUNING);
    gun.step_tuned(Time::secs(15), &aiming, &SlowPlasma::TUNING, |_, _| {});
    assert_eq!(gun.meters().ads, 0.75);
}

#[test]
fn a_retuned_meter_stops_at_its_new_bounds() {
    let mut gun = Plasma::new(0);
    let mut meters = gun.meters();
    meters.heat = 100.0;
    gun.set_meters(meters);
    let narrow: plasma::Tuning = tuning::<Plasma, _>("heat: 0..=100", "heat: 0..=90");
    gun.retune(&Plasma::TUNING, &narrow);
    assert_eq!(gun.meters().heat, 90.0);
}

fn weights(ranger: &Ranger, tuning: &ranger::Tuning) -> Vec<(&'static str, f32)> {
    let pose = ranger.pose_tuned(Time::ZERO, tuning);
    let tracks = pose
        .iter()
        .filter(|own| own.layer == 0 && own.weight != 0.0);
    Vec::from_iter(tracks.map(|own| (own.clip.name(), own.weight)))
}

#[test]
fn a_retuned_space_keeps_its_phase_and_takes_the_new_layout() {
    let input = ranger::Input {
        speed: 2.75,
        ..Default::default()
    };
    let mut ranger = Ranger::new(0);
    ranger.step(Time::secs(1), &input, |_, _| {});
    let times = |ranger: &Ranger, tuning: &ranger::Tuning| {
        ranger
            .pose_tuned(Time::ZERO, tuning)
            .iter()
            .next()
            .unwrap()
            .time
    };
    let before = times(&ranger, &Ranger::TUNING);
    let wide: ranger::Tuning = tuning::<Ranger, _>("4 => run", "6.5 => run");
    ranger.retune(&Ranger::TUNING, &wide);
    assert_eq!(weights(&ranger, &wide), [("walk", 0.75), ("run", 0.25)]);
    assert_eq!(times(&ranger, &wide), before);

    // A lap is now 900 ms, and covers 1.725 m.
    let moved = ranger.step_tuned(Time::millis(900), &input, &wide, |_, _| {});
    assert_near(moved.metres().forward, 1.725, 1e-5);
}

/// A space remembers its parameters on a grid, which is coarser for a larger layout.
#[test]
fn a_retuned_space_keeps_its_parameters_whether_it_plays_or_fades() {
    let mut input = ranger::Input {
        velocity: [0.75, 0.0, 0.0].into(),
        locked_on: true,
        ..Default::default()
    };
    let fast: ranger::Tuning = tuning::<Ranger, _>("forward 2.4m", "forward 12m");
    let mut playing = Ranger::new(0);
    playing.step(Time::secs(1), &input, |_, _| {});
    let mut fading = playing;
    input.locked_on = false;
    fading.step(Time::millis(100), &input, |_, _| {});
    for mut ranger in [playing, fading] {
        let before = weights(&ranger, &Ranger::TUNING);
        ranger.retune(&Ranger::TUNING, &fast);
        assert_eq!(weights(&ranger, &fast), before);
    }
}

#[test]
fn any_byte_of_a_snapshot_taken_in_mid_fade_can_be_changed_harmlessly() {
    let dice = &mut Rng::with_seed(1);
    let mut ranger = Ranger::new(0);
    for turn in 0..6 {
        let input = ranger::Input {
            locked_on: turn % 2 == 0,
            speed: 3.0,
            wave: true,
            ..stirred(dice)
        };
        ranger.step(Time::millis(60), &input, |_, _| {});
    }
    assert!(weights(&ranger, &Ranger::TUNING).len() > 4);
    let [taken, refused] = ["edits were taken", "edits were refused"].map(Tally::of);
    for place in 0..ranger.to_bytes().len() {
        for (byte, width) in [
            (0, 1),
            (1, 1),
            (0x7f, 1),
            (0x80, 1),
            (0xff, 1),
            (0xff, 4),
            (0, 4),
        ] {
            let mut bytes = ranger.to_bytes();
            bytes[place..]
                .iter_mut()
                .take(width)
                .for_each(|own| *own = byte);
            let Ok(mut other) = Ranger::from_bytes(&bytes) else {
                refused.add(1);
                continue;
            };
            taken.add(1);
            assert_eq!(other.to_bytes(), bytes);
            for ahead in [Time::ZERO, Time::MAX, Time::millis(9)] {
                let pose = other.pose_after(ahead);
                let base = pose.iter().filter(|track| track.layer == 0);
                assert_eq!(
                    base.map(|track| track.weight).sum::<f32>(),
                    1.0,
                    "byte {place}"
                );
                other.step(Time::millis(20), &stirred(dice), |_, _| {});
            }
            assert_eq!(Ranger::from_bytes(&other.to_bytes()), Ok(other));
        }
    }
    taken.assert_at_least(500);
    refused.assert_at_least(200);
}

#[test]
fn a_crowd_does_what_its_members_would_alone() {
    let dice = &mut Rng::with_seed(2);
    let mut alone = vec![Ranger::new(0); 70];
    let mut crowd: Crowd<_, Vec<_>> = alone.iter().copied().collect();
    let mut inputs = vec![ranger::Input::default(); alone.len()];
    for _ in 0..60 {
        for input in &mut inputs {
            input.wave = false;
            if dice.u8(..8) == 0 {
                *input = stirred(dice);
            }
        }
        let mut seen = vec![(Motion::ZERO, Vec::new()); alone.len()];
        crowd.step(Time::hz(30), &inputs, |index, turn| {
            let (motion, events) = &mut seen[index];
            *motion = turn.take(|at, event| events.push((at, event)));
        });
        for (index, ranger) in alone.iter_mut().enumerate() {
            let mut events = Vec::new();
            let motion = ranger.step(Time::hz(30), &inputs[index], |at, event| {
                events.push((at, event));
            });
            assert_eq!(seen[index], (motion, events));
            assert_eq!(crowd.get(index), Some(*ranger));
        }
    }
}

/// These are the sizes from before blending was added. Stored snapshots show the same of those.
#[test]
fn an_item_that_does_not_blend_pays_no_bytes_for_it() {
    use sinew_tests::specs::{cannon, everything, routes, strides, trees};
    let sizes = [
        size_of::<cannon::Cannon>(),
        size_of::<cannon::Varied>(),
        size_of::<everything::Contraption>(),
        size_of::<trees::Sentry>(),
        size_of::<trees::Heckler>(),
        size_of::<trees::Gambler>(),
        size_of::<strides::Strider>(),
        size_of::<routes::Commuter>(),
        size_of::<routes::Rover>(),
    ];
    assert_eq!(sizes, [60, 64, 88, 8, 12, 16, 68, 60, 8]);
}
