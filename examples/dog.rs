//! A dog chases an enemy, bites, and is shot in the back. The tracer says why each clip plays.
//!
//! The dog itself is in `specs/dog.sinew`.

use sinew::{Motion, Time, Trace};

sinew::include_spec!("examples/specs/dog.sinew");

const TICK: Time = Time::hz(20);

/// The game's side: the spec's `extern fn`s.
struct World {
    metres_to_enemy: f32,
}

impl dog::Host for World {
    fn on_event(&mut self, _at: Time, event: dog::Event) {
        if event == dog::Event::Mark(dog::Mark::Jaws) {
            println!("         the jaws close");
        }
    }

    fn in_reach(&mut self) -> bool {
        self.metres_to_enemy < 1.0
    }

    fn pick_target(&mut self) {}

    fn start_ragdoll(&mut self) {
        println!("         the ragdoll takes over");
    }
}

fn main() {
    let mut dog = Dog::new(0);
    let mut place = Motion::ZERO;
    let mut input = dog::Input {
        gait: Gait::Run,
        hit_from: Side::Back,
        ..Default::default()
    };

    for tick in 0..90 {
        (input.has_enemy, input.killed) = (tick >= 10, tick == 60);
        match tick {
            10 => println!("\nAn enemy appears, 7 m ahead."),
            60 => println!("\nThe dog is shot in the back."),
            _ => {}
        }

        let world = &mut World {
            metres_to_enemy: 7.0 - place.metres().forward,
        };
        let narrate = |at: Time, trace: Trace| {
            if !matches!(
                trace,
                Trace::Failed { .. } | Trace::RuledOut { .. } | Trace::Wrapped { .. }
            ) {
                println!("{:6.2}s  {trace}", (TICK * tick + at).as_secs_f32());
            }
        };
        place = place.then(dog.step_traced(TICK, &input, &Dog::TUNING, world, narrate));
    }
}
