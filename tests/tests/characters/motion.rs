//! Faults of root motion that other systems have shipped.

use crate::rig::{RATES, Rig, travel};
use sinew::{Motion, Time};
use sinew_tests::specs::routes::{Rover, rover};

#[test]
fn a_turn_does_not_come_out_short() {
    for rate in RATES {
        let report = Rig::<Rover>::new()
            .ask("turning@main")
            .steps(2 * rate, Time::hz(rate));
        assert_eq!(
            report.motion,
            Motion {
                turn: 90_000_000,
                ..Motion::ZERO
            },
            "{rate} Hz"
        );
    }
}

#[test]
fn a_loop_does_not_drift_at_its_wraps() {
    let mut rover = Rover::new(0);
    let mut step = |dt| rover.step(dt, &rover::Input {}, |_, _| {});
    step(Time::millis(900));
    assert_eq!(step(Time::millis(200)), travel(200, 0));

    for (steps, dt) in [(70_000, Time::hz(7)), (4, Time::secs(2_500))] {
        let laps = (0..steps).fold(Motion::ZERO, |sum, _| sum.then(step(dt)));
        assert_eq!(laps, travel(10_000_000, 0));
    }
}

#[test]
fn starting_in_the_middle_of_a_clip_does_not_jerk() {
    let mut rig = Rig::<Rover>::new();
    rig.ask("marking@main").run(500);
    assert_eq!(rig.ask("lapping@main").run(100).motion, travel(100, 0));
    assert_eq!(rig.pose(), ["lap 600ms 1"]);
}
