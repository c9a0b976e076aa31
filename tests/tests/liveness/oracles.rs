//! Plays an item at random on the interpreter, and judges it by what a player would see.

use fastrand::Rng;
use sinew::{Time, Trace, Vec3};
use sinew_dsl::Program;
use sinew_dsl::model::{ExternId, GroupId, LayerId, Machine, Origin, StateId, Trigger, Type};
use sinew_interp::{Event, Host, Input, Instance, Value};
use std::collections::BTreeSet;
use std::sync::Arc;

/// What is wrong, with the state in which it showed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// No play was found that leads on from it, or it is a bridge that does not end.
    Stuck(String),
    /// It is entered on every tick, or every other, while the input stays the same.
    Restarted(String),
    /// A layer came to it out of a group called `dead`.
    Revived(String),
}

const LIVES: u64 = 6;
const TURNS: u32 = 25;
const TICK: Time = Time::millis(50);
/// The ticks for which an input is held, to see what is entered again.
const STEADY: u32 = 8;
/// Longer than any bridge.
const PATIENCE: u32 = 60;
/// The turns in which a way out has to be found. It is high, since only a fault uses them all.
const SEARCH: u32 = 3_000;

pub fn faults(program: &Arc<Program>) -> BTreeSet<Fault> {
    let mut faults = BTreeSet::new();
    for seed in 0..LIVES {
        let mut game = Game::new(program, seed);
        for turn in 1..=TURNS {
            game.take_turn();
            faults.extend(game.clone().restarts(STEADY / 2));
            for layer in program.machine.layers.ids() {
                faults.extend(game.endless_bridge(layer));
                if turn % 5 == 0 && !faults.contains(&Fault::Stuck(game.path(layer))) {
                    faults.extend(game.dead_end(layer));
                }
            }
        }
        faults.extend(game.watcher.revived.map(Fault::Revived));
    }
    faults
}

/// Where an item that is already under way cannot get home from.
#[allow(dead_code, reason = "it is for the tests of saves")]
pub fn dead_ends(item: &Instance) -> Vec<Fault> {
    let mut game = Game::new(item.program(), 0);
    game.item = item.clone();
    game.take_turn();
    let layers = game.machine.layers.ids();
    layers
        .filter_map(|layer| game.endless_bridge(layer).or(game.dead_end(layer)))
        .collect()
}

/// The one judgement that is fair to any character, however senseless: the states that are entered
/// on every tick while a single `act` runs.
pub fn fights(program: &Arc<Program>) -> BTreeSet<Fault> {
    let mut faults = BTreeSet::new();
    for seed in 0..LIVES {
        let mut game = Game::new(program, seed);
        for _ in 0..TURNS {
            game.take_turn();
            let mut steady = game.clone();
            let restarts = steady.restarts(STEADY);
            if steady.watcher.acts - game.watcher.acts <= 1 {
                faults.extend(restarts);
            }
        }
    }
    faults
}

/// A game, like a promise, leaves such an activity to start by itself.
fn has_when(machine: &Machine, group: GroupId) -> bool {
    let first = Some(machine.groups[group].first());
    let mut rules = machine.rules.values();
    rules.any(|rule| rule.trigger == Trigger::Activity && rule.targets[0].state == first)
}

#[derive(Clone)]
struct Game<'a> {
    machine: &'a Machine,
    item: Instance,
    input: Input,
    dice: Rng,
    watcher: Watcher<'a>,
}

impl<'a> Game<'a> {
    fn new(program: &'a Arc<Program>, seed: u64) -> Self {
        Self {
            machine: &program.machine,
            item: Instance::new(program.clone(), seed),
            input: Input::new(program),
            dice: Rng::with_seed(seed),
            watcher: Watcher {
                machine: &program.machine,
                answers: 0,
                entered: Vec::new(),
                acts: 0,
                is_dead: false,
                revived: None,
            },
        }
    }

    fn step(&mut self, dt: Time) {
        self.watcher.entered.clear();
        self.item.step(dt, &self.input, &mut self.watcher);
        self.input.release_all();
    }

    /// Changes some of what a game controls, and lets a little time pass.
    fn take_turn(&mut self) {
        let (machine, dice) = (self.machine, &mut self.dice);
        for (id, input) in machine
            .inputs
            .iter()
            .filter(|(_, own)| matches!(own.origin, Origin::Game | Origin::Field))
        {
            if dice.u8(..4) == 0 {
                let range = machine.range(&input.ty, input.bounds);
                self.input.set(id, value(dice, &input.ty, range));
            }
        }
        for (id, var) in machine.vars.iter() {
            if var.shared && dice.u8(..8) == 0 {
                let value = value(dice, &var.ty, machine.var_range(id));
                self.item.set_var(id, value);
            }
        }
        for id in machine.requests.ids() {
            if dice.u8(..10) == 0 {
                self.input.press(id);
            }
        }
        if dice.u8(..4) == 0 {
            self.watcher.answers = dice.u64(..);
        }
        if !machine.starts.is_empty() && dice.u8(..4) == 0 {
            self.item.draw();
            let group = machine.starts[dice.usize(..machine.starts.len())].group;
            if !has_when(machine, group) {
                self.item.start(group);
            }
        }
        let dt = [Time::hz(60), TICK][dice.usize(..2)];
        for _ in 0..dice.u8(1..5) {
            self.step(dt);
        }
    }

    fn path(&self, layer: LayerId) -> String {
        self.machine.states[self.item.state_of(layer)].path.clone()
    }

    /// The states that are entered in so many of some ticks, which are too short to play anything out.
    fn restarts(&mut self, times: u32) -> Vec<Fault> {
        let mut ticks = vec![0; self.machine.states.len()];
        for _ in 0..STEADY {
            self.step(Time::millis(1));
            for state in BTreeSet::from_iter(self.watcher.entered.iter().map(|id| id.index())) {
                ticks[state] += 1;
            }
        }
        let states = self.machine.states.values().zip(ticks);
        states
            .filter(|&(_, ticks)| ticks >= times)
            .map(|(state, _)| Fault::Restarted(state.path.clone()))
            .collect()
    }

    fn endless_bridge(&self, layer: LayerId) -> Option<Fault> {
        let state = self.item.state_of(layer);
        let mut game = self.machine.states[state].is_bridge.then(|| self.clone())?;
        let stays = (0..PATIENCE).all(|_| {
            game.step(TICK);
            game.item.state_of(layer) == state
        });
        stays.then(|| Fault::Stuck(self.path(layer)))
    }

    /// Looks for play that brings a layer home, and blames the state in which that is given up.
    fn dead_end(&self, layer: LayerId) -> Option<Fault> {
        let mut game = self.clone();
        let is_home = |state: StateId| self.is_home(layer, state);
        for _ in 0..SEARCH {
            let entered = game.watcher.entered.iter().copied();
            if entered.chain([game.item.state_of(layer)]).any(is_home) {
                return None;
            }
            game.take_turn();
        }
        Some(Fault::Stuck(game.path(layer)))
    }

    /// Whether it is where a layer belongs between one thing and the next, or the end of its life.
    fn is_home(&self, layer: LayerId, state: StateId) -> bool {
        let machine = self.machine;
        if machine.is_gated(layer) {
            machine.is_idle(state) || machine.group_of(state).kind.is_away()
        } else {
            state == machine.layers[layer].start || machine.states[state].terminal
        }
    }
}

/// Often one at an edge, where guards tend to look.
fn value(dice: &mut Rng, ty: &Type, (low, high): (i64, i64)) -> Value {
    let mut real = || dice.i8(-4..=8) as f32 / 2.0;
    match ty {
        Type::Real => Value::Real(real()),
        Type::Vector => Value::Vector(Vec3::new(real(), real(), 0.0)),
        _ => {
            let any = dice.i64(low..=high);
            Value::from_number(ty, [low, high, any, any, any, any][dice.usize(..6)])
        }
    }
}

#[derive(Clone)]
struct Watcher<'a> {
    machine: &'a Machine,
    answers: u64,
    /// In the last step.
    entered: Vec<StateId>,
    /// How many have begun.
    acts: u32,
    /// Of the first layer.
    is_dead: bool,
    revived: Option<String>,
}

impl Host for Watcher<'_> {
    fn event(&mut self, _: Time, _: Event) {}

    fn condition(&mut self, function: ExternId) -> bool {
        self.answers >> function.index() & 1 == 1
    }

    fn action(&mut self, _: Time, _: ExternId) {}

    fn trace(&mut self, _: Time, trace: Trace<'_>) {
        self.acts +=
            u32::from(matches!(trace, Trace::Branched { node } if node.starts_with("act ")));
        let Trace::Entered { state: path } = trace else {
            return;
        };
        let machine = self.machine;
        let state = machine.states.find(|state| state.path == path).unwrap();
        self.entered.push(state);
        if machine.layer_of(state).index() == 0 {
            let is_dead = machine.group_of(state).name.text == "dead";
            if std::mem::replace(&mut self.is_dead, is_dead) && !is_dead {
                self.revived = Some(path.to_owned());
            }
        }
    }
}
