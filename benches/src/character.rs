//! A whole character, from its tree to its pose, against the bare state machine of fyrox-animation.

use crate::checksum::Checksum;
use crate::figures::{Figures, Unit};
use crate::race::{self, Contender, Mode, Subject};
use crate::random::Random;
use crate::script::{Script, Size};
use crate::shape::{COLUMNS, VALUES, ZOMBIE};
use fyrox_animation::core::pool::ErasedHandle;
use fyrox_animation::machine::{Machine, Parameter, PlayAnimation, PoseNode, State, Transition};
use fyrox_animation::{Animation, AnimationContainer};
use sinew::Time;
use std::hint::black_box;
use std::sync::LazyLock;

include!(concat!(env!("OUT_DIR"), "/character.rs"));

const FALLBACK: usize = ZOMBIE.states - 1;

#[derive(Clone, Copy, Default)]
pub struct Board {
    /// A bit for each state.
    wants: u32,
    columns: [Value; COLUMNS],
}

struct Game<'a> {
    wants: u32,
    sum: &'a mut Checksum,
}

impl Game<'_> {
    #[inline]
    fn hear(&mut self, event: figure::Event) {
        if let figure::Event::Started { action } = event {
            self.sum.event(0, action.into());
        }
    }
}

impl Subject for Figure {
    type Input = Board;

    fn new() -> Self {
        Self::new(0)
    }

    #[inline]
    fn step(&mut self, dt: u32, board: &Board, sum: &mut Checksum) {
        let motion = self.step(
            Time::from_units(dt),
            &input(&board.columns),
            Game {
                wants: board.wants,
                sum,
            },
        );
        black_box((motion, self.pose()));
    }

    fn observe(&self, sum: &mut Checksum) {
        sum.add(self.state() as u64);
    }
}

/// It has no tree, so that is written by hand. It has no tables either: a state has one animation.
struct Fyrox {
    machine: Machine<ErasedHandle>,
    animations: AnimationContainer<ErasedHandle>,
    action: usize,
    left: u32,
}

static RULES: LazyLock<Vec<String>> =
    LazyLock::new(|| (0..ZOMBIE.states).map(|state| state.to_string()).collect());

impl Subject for Fyrox {
    type Input = Board;

    fn new() -> Self {
        let mut machine = Machine::new();
        let mut animations = AnimationContainer::new();
        let layer = &mut machine.layers_mut()[0];
        let states = RULES.iter().map(|name| {
            let mut animation = Animation::default();
            animation.set_time_slice(0.0..1.0);
            let node = layer.add_node(PoseNode::PlayAnimation(PlayAnimation::new(
                animations.add(animation),
            )));
            layer.add_state(State::new(name, node))
        });
        let states: Vec<_> = states.collect();
        layer.set_entry_state(states[0]);
        for &from in &states {
            for (&to, rule) in states.iter().zip(&*RULES).filter(|&(&to, _)| to != from) {
                layer.add_transition(Transition::new("", from, to, 0.2, rule));
            }
        }
        Self {
            machine,
            animations,
            action: FALLBACK,
            left: 0,
        }
    }

    fn step(&mut self, dt: u32, board: &Board, sum: &mut Checksum) {
        if if self.action == FALLBACK {
            self.left == 0
        } else {
            board.wants >> self.action & 1 == 0
        } {
            self.machine
                .set_parameter(&RULES[self.action], Parameter::Rule(false));
            (self.action, self.left) = (
                FALLBACK.min(board.wants.trailing_zeros() as usize),
                Time::millis(250).units(),
            );
            self.machine
                .set_parameter(&RULES[self.action], Parameter::Rule(true));
            sum.event(0, self.action as u32);
        }
        self.left = self.left.saturating_sub(dt);
        black_box(self.machine.evaluate_pose(
            &mut self.animations,
            dt as f32 / Time::UNITS_PER_SECOND as f32,
        ));
    }

    fn observe(&self, sum: &mut Checksum) {
        sum.add(self.action as u64);
    }
}

pub fn run(mode: Mode, figures: &mut Figures) {
    let change = |board: &mut Board, random: &mut Random| {
        board.columns[random.below(COLUMNS as u64) as usize] =
            Value::all()[random.below(VALUES) as usize];
        if random.chance(30) {
            board.wants = (0..FALLBACK)
                .map(|state| u32::from(random.chance(10)) << state)
                .sum();
        }
    };
    let script = Script::new(
        mode.size(Size {
            instances: 1_000,
            ticks: 256,
            rounds: 12,
        }),
        5,
        change,
    );
    let contenders = [
        Contender::of::<Figure>("Sinew"),
        Contender::of::<Fyrox>("fyrox-animation"),
    ];
    if let Some([sinew, fyrox]) = race::run("A whole character", &script, contenders, mode) {
        figures.add(
            "A whole character, against fyrox-animation",
            fyrox / sinew,
            Unit::Ratio,
        );
        figures.add("Its size", size_of::<Figure>() as f64, Unit::Bytes);
    }
}
