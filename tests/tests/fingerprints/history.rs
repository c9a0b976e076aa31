//! What an item does on the interpreter, under play that depends on nothing but a seed.

use fastrand::Rng;
use sinew::{Motion, SeatId, Time};
use sinew_dsl::Program;
use sinew_dsl::model::{Id, Machine, Type};
use sinew_interp::{Answer, Call, Input, Running, Value};
use sinew_tests::{Entry, Interpreted, Log, View};
use std::sync::Arc;

#[derive(Debug, PartialEq)]
pub struct Tick {
    answer: Option<Answer>,
    motion: Motion,
    heard: Vec<Entry>,
    view: View,
}

pub fn of(program: &Arc<Program>, seed: u64) -> impl Iterator<Item = Tick> + use<> {
    play(program, seed, |tick, _| tick)
}

/// The item itself, after each tick.
#[allow(dead_code, reason = "it is for the tests of saves")]
pub fn items(program: &Arc<Program>, seed: u64) -> impl Iterator<Item = Running> + use<> {
    play(program, seed, |_, item| item.clone())
}

fn play<T>(
    program: &Arc<Program>,
    seed: u64,
    keep: fn(Tick, &Running) -> T,
) -> impl Iterator<Item = T> + use<T> {
    let mut item = Interpreted(Running::new(program.clone(), seed));
    let mut input = Input::new(program);
    let mut dice = Rng::with_seed(seed);
    let machine = program.machine.clone();
    std::iter::repeat_with(move || {
        let log = Log::default();
        log.answers.set(dice.u64(..));
        stir(&machine, &mut input, &mut dice);
        let answer = call(&machine, &mut dice).map(|call| item.call(call, &input, &log));
        if let Some(own) = item.0.as_machine().filter(|_| dice.u8(..10) == 0) {
            own.set_skin(dice.usize(..=machine.skins.len()));
            if machine.is_character() {
                own.request(Id::new(dice.usize(..machine.goals().count())));
            } else {
                own.draw();
            }
        }
        let motion = item.step(Time::millis(dice.u32(1..300)), &input, &log);
        input.release_all();
        let mut heard = log.take();
        // A tracer quotes the spec, where `1s` and `1000ms` are not the same.
        heard.retain(|entry| !matches!(entry, Entry::Trace(..)));
        let view = item.view(Time::ZERO);
        keep(
            Tick {
                answer,
                motion,
                heard,
                view,
            },
            &item.0,
        )
    })
}

fn stir(machine: &Machine, input: &mut Input, dice: &mut Rng) {
    for (id, own) in machine.inputs.iter() {
        let mut real = || f32::from(dice.i8(-16..=16)) / 4.0;
        let value = match own.ty {
            Type::Real => Value::Real(real()),
            Type::Vector => Value::Vector([real(), real(), 0.0].into()),
            _ => {
                let (low, high) = machine.range(&own.ty, own.bounds);
                let low = low.max(-1).min(high);
                Value::from_number(&own.ty, dice.i64(low..=high.min(low.saturating_add(8))))
            }
        };
        if dice.u8(..3) == 0 {
            input.set(id, value);
        }
    }
    for id in machine.requests.ids().filter(|_| dice.u8(..6) == 0) {
        input.press(id);
    }
}

fn call(machine: &Machine, dice: &mut Rng) -> Option<Call> {
    let mut calls = Vec::new();
    if let Some(loadout) = &machine.loadout {
        let slot = dice.usize(..loadout.slots.len());
        calls.extend([Call::PickUp(slot), Call::Select(slot)]);
        calls.push(Call::Cycle(dice.u8(..4)));
        calls.extend(dice.choice(0..loadout.pickups.len()).map(Call::Collect));
    } else if machine.roster.is_some() {
        let seat = SeatId(dice.u8(..2));
        calls.extend([Call::Join(dice.u64(..4)), Call::AddBot, Call::Remove(seat)]);
        calls.extend([
            Call::Disconnect(seat),
            Call::Attach(seat, 1),
            Call::Kill(seat),
        ]);
    }
    dice.choice(calls).filter(|_| dice.bool())
}
