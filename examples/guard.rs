//! A guard crouches, steps each way, throws a grenade, leaps and stands up again.
//!
//! All of the routine is in `specs/guard.sinew`. This file only presses buttons and prints.

use sinew::{Motion, Time, Trace, Vec3};

sinew::include_spec!("examples/specs/guard.sinew");

const RATE: u32 = 60;

fn main() {
    let duck = guard::Input {
        ducking: true,
        ..Default::default()
    };
    let step = |heading| guard::Input {
        moving: true,
        heading,
        ..duck
    };
    let orders = [
        ("Duck", duck),
        ("Step forward", step(Heading::Forward)),
        ("Step left", step(Heading::Left)),
        ("Step back", step(Heading::Back)),
        ("Step right", step(Heading::Right)),
        (
            "Throw",
            guard::Input {
                throw: true,
                ..duck
            },
        ),
        ("Leap", guard::Input { leap: true, ..duck }),
        ("Stand up", guard::Input::default()),
    ];

    let mut guard = Guard::new(0);
    let mut place = Motion::ZERO;
    for (order, tap) in orders {
        println!("{order}");
        // Each order is a tap, and then two seconds in which to carry it out.
        let rest = guard::Input {
            ducking: tap.ducking,
            ..Default::default()
        };
        for tick in 0..2 * RATE {
            let seconds = |at: Time| (Time::hz(RATE) * tick + at).as_secs_f32();
            let hear = |at, event| {
                if event == guard::Event::Grenade {
                    println!("{:6.2}s  the grenade flies", seconds(at));
                }
            };
            let watch = |at, trace: Trace| {
                if let Trace::Played { clip } = trace {
                    println!("{:6.2}s  {clip}", seconds(at));
                }
            };
            let input = if tick == 0 { &tap } else { &rest };
            place =
                place.then(guard.step_traced(Time::hz(RATE), input, &Guard::TUNING, hear, watch));
        }
        let Vec3 { forward, right, .. } = place.metres();
        println!("         now {forward} m forward and {right} m right\n");
    }
}
