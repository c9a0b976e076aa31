//! A tree of 41 nodes, as bonsai-bt counts them: three branches with four actions each, and a fallback.

mod by_hand;
mod with_bonsai;

use crate::checksum::Checksum;
use crate::figures::{Figures, Unit};
use crate::race::{self, Contender, Mode, Subject};
use crate::random::Random;
use crate::script::{Script, Size};
use sinew::Time;

sinew::include_spec!("src/behavior/trees.sinew");

/// For each branch, its own condition and then those of its first three actions.
type Board = [[bool; 4]; 3];

const FALLBACK: u8 = 12;

fn length(action: u8) -> u32 {
    Time::millis(250).units() * (1 + u32::from(action % 4))
}

macro_rules! subject {
    ($name:ident, $module:ident) => {
        impl Subject for $name {
            type Input = Board;

            fn new() -> Self {
                Self::new(0)
            }

            #[inline]
            fn step(&mut self, dt: u32, board: &Board, sum: &mut Checksum) {
                let [
                    [danger, hurt, cornered, armed],
                    [quarry, near, seen, heard],
                    [errand, hungry, tired, bored],
                ] = *board;
                let input = $module::Input {
                    danger,
                    hurt,
                    cornered,
                    armed,
                    quarry,
                    near,
                    seen,
                    heard,
                    errand,
                    hungry,
                    tired,
                    bored,
                };
                self.step(Time::from_units(dt), &input, |_, event| {
                    if let $module::Event::Started { action } = event {
                        sum.event(0, action.into());
                    }
                });
            }

            fn observe(&self, sum: &mut Checksum) {
                sum.add(self.state() as u64);
                for track in self.pose().iter() {
                    sum.add(track.time.units().into());
                }
            }
        }
    };
}

subject!(Resuming, resuming);
subject!(Playing, playing);
subject!(Reactive, reactive);

pub fn run(mode: Mode, figures: &mut Figures) {
    let redraw = |board: &mut Board, random: &mut Random| {
        *board = board.map(|branch| branch.map(|_| random.chance(35)))
    };
    let script = Script::new(
        mode.size(Size {
            ticks: 128,
            rounds: 8,
            ..Size::USUAL
        }),
        5,
        redraw,
    );
    let with_playhead = [
        Contender::of::<Playing>("Sinew"),
        Contender::of::<by_hand::Playing>("by hand"),
    ];
    if let Some([sinew, hand]) = race::run("Behavior, playing clips", &script, with_playhead, mode)
    {
        figures.add(
            "A resuming behavior's cost, against hand-written code with a playhead",
            sinew / hand,
            Unit::Ratio,
        );
    }
    let resuming = [
        Contender::of::<Resuming>("Sinew"),
        Contender::of::<by_hand::Resuming>("by hand"),
        Contender::of::<with_bonsai::Tree<false>>("bonsai-bt"),
    ];
    let reactive = [
        Contender::of::<Reactive>("Sinew"),
        Contender::of::<by_hand::Reactive>("by hand"),
        Contender::of::<with_bonsai::Tree<true>>("bonsai-bt"),
    ];
    for (kind, contenders) in [("resuming", resuming), ("reactive", reactive)] {
        if let Some([sinew, hand, bonsai]) =
            race::run(&format!("Behavior, {kind}"), &script, contenders, mode)
        {
            figures.add(
                &format!("A {kind} behavior, against bonsai-bt"),
                bonsai / sinew,
                Unit::Ratio,
            );
            figures.add(
                "Its cost, against hand-written code",
                sinew / hand,
                Unit::Ratio,
            );
        }
    }
}
