//! One table of 100 rows and 6 columns, asked once for each instance and tick. `build.rs` writes it.

use crate::checksum::Checksum;
use crate::figures::{Figures, Unit};
use crate::race::{self, Contender, Mode, Subject};
use crate::random::Random;
use crate::script::{Script, Size};
use tables::Input;

include!(concat!(env!("OUT_DIR"), "/selector.rs"));

/// A contender that keeps nothing, and reports the row that wins as its one event.
macro_rules! asker {
    ($name:ident, |$input:pat_param| $row:expr) => {
        struct $name;

        impl Subject for $name {
            type Input = Input;

            fn new() -> Self {
                Self
            }

            #[inline]
            fn step(&mut self, _: u32, $input: &Input, sum: &mut Checksum) {
                sum.event(0, $row as u32);
            }

            fn observe(&self, _: &mut Checksum) {}
        }
    };
}

asker!(Dense, |&Input {
                   action,
                   stance,
                   weapon,
                   side,
                   speed,
                   health,
               }| {
    Tables::select_first(action, stance, weapon, side, speed, health).index
});
// The first answer of an `all selector` takes the path of a table too big to be dense.
asker!(Masks, |&Input {
                   action,
                   stance,
                   weapon,
                   side,
                   speed,
                   health,
               }| {
    Tables::select_every(action, stance, weapon, side, speed, health)
        .next()
        .map_or(0, |row| row.index)
});
asker!(Match, |input| by_match(input));

pub fn run(mode: Mode, figures: &mut Figures) {
    let contenders = [
        Contender::of::<Dense>("Sinew, dense"),
        Contender::of::<Masks>("Sinew, masks"),
        Contender::of::<Match>("`match`"),
    ];
    let script = Script::new(
        mode.size(Size {
            rounds: 5,
            ..Size::USUAL
        }),
        100,
        draw_afresh,
    );
    if let Some([dense, _, by_match]) = race::run(
        "Selector, new inputs on every tick",
        &script,
        contenders,
        mode,
    ) {
        figures.add(
            "A selector of 100 rows and 6 columns, against a `match`",
            by_match / dense,
            Unit::Ratio,
        );
    }
}

fn draw_afresh(input: &mut Input, random: &mut Random) {
    fn any<T: Copy>(values: &[T], random: &mut Random) -> T {
        values[random.below(values.len() as u64) as usize]
    }
    *input = Input {
        action: any(Action::all(), random),
        stance: any(Stance::all(), random),
        weapon: any(Weapon::all(), random),
        side: any(Side::all(), random),
        speed: any(Speed::all(), random),
        health: any(Health::all(), random),
    };
}
