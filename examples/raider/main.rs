//! The player of a third-person shooter runs, strafes, fires, vaults onto a block and jumps off it.
//!
//! All of its animation logic is in `specs/raider.sinew`. Bevy's playground plays it with the same physics.

mod physics;

use physics::{Body, Pad};
use sinew::{Time, Vec3};

sinew::include_spec!("examples/specs/raider.sinew");

const TICK: Time = Time::hz(60);

fn main() {
    let stick = |forward, right| Pad {
        stick: Vec3::new(forward, right, 0.0),
        ..Pad::default()
    };
    let (still, ahead) = (Pad::default(), stick(1.0, 0.0));
    let script = [
        ("Nudge the stick", 40, stick(0.2, 0.0)),
        ("Push it further", 40, stick(0.7, 0.0)),
        (
            "Lock on, and back away to the left",
            40,
            Pad {
                locked_on: true,
                ..stick(-0.4, -0.5)
            },
        ),
        (
            "Run, and fire up and to the right",
            50,
            Pad {
                trigger: true,
                look_heading: 45.0,
                look_pitch: 20.0,
                ..stick(0.7, -0.7)
            },
        ),
        ("Run on", 14, ahead),
        (
            "Jump at the block",
            40,
            Pad {
                jump: true,
                ..ahead
            },
        ),
        ("Run across it", 35, ahead),
        (
            "Jump off",
            35,
            Pad {
                jump: true,
                ..ahead
            },
        ),
        ("Let go", 25, still),
    ];

    let (mut raider, mut body) = (Raider::new(0), Body::default());
    let seconds = TICK.as_secs_f32();
    for (deed, ticks, mut pad) in script {
        let mut shots = 0;
        for _ in 0..ticks {
            body.turn(&pad, raider.state(), seconds);
            let motion = raider.step(TICK, &body.input(&pad), |_, event| {
                shots += u8::from(event == raider::Event::Shot);
                body.hear(event);
            });
            body.advance(motion, raider.state(), seconds);
            pad.jump = false;
        }
        let Vec3 { forward, right, up } = body.place;
        let state = raider.state().name();
        println!(
            "{deed}: {state} at {forward:.2} m forward, {right:.2} right and {up:.2} up, with {shots} shots"
        );
        show(&raider.pose());
    }
}

fn show(pose: &raider::Pose) {
    for (name, layer) in <Raider as sinew::Machine>::LAYERS.iter().zip(0_u8..) {
        let weight = 100.0 * pose.layer_weight(layer);
        if weight > 0.0 {
            let tracks = pose.iter().filter(|track| track.layer == layer);
            let tracks = tracks.map(|track| format!("{:.0}% {}", 100.0 * track.weight, track.clip));
            println!(
                "    {name:<8}{weight:3.0}%: {}",
                Vec::from_iter(tracks).join(", ")
            );
        }
    }
}
