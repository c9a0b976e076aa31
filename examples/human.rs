//! Asks an actor table for things that it has no exact row for, and prints the closest match.
//!
//! The table itself is in `specs/human.sinew`.

use sinew::{Time, Vec3};

sinew::include_spec!("examples/specs/human.sinew");

fn main() {
    let walk = human::Input {
        action: Action::Move,
        velocity: Vec3::new(1.5, 0.0, 0.0),
        ..Default::default()
    };
    let wishes = [
        ("stand still", human::Input::default()),
        ("walk", walk),
        (
            "run, which no row does",
            human::Input {
                speed: Speed::Run,
                velocity: Vec3::new(3.0, 0.0, 0.0),
                ..walk
            },
        ),
        ("sneak forward", human::Input { style: 1, ..walk }),
        (
            "sneak left, which no row does",
            human::Input {
                style: 1,
                velocity: Vec3::new(0.0, -1.0, 0.0),
                ..walk
            },
        ),
        (
            "mantle",
            human::Input {
                action: Action::Mantle,
                velocity: Vec3::ZERO,
                ..walk
            },
        ),
        ("stop, halfway up", human::Input::default()),
        ("stand still", human::Input::default()),
    ];

    let mut human = Human::new(0);
    println!("{:<32}{:<16}in 400 ms it moves", "asked to", "it plays");
    for (wish, input) in wishes {
        let Vec3 { forward, right, up } = human.step(Time::millis(400), &input, |_, _| {}).metres();
        if let Some(track) = human.pose().newest() {
            println!(
                "{wish:<32}{:<16}{forward:5.2} m forward, {right:5.2} right, {up:4.2} up",
                track.clip
            );
        }
    }
}
