//! Random play, for any spec.

use crate::{Interpreted, Log, Route, Subject};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestCaseResult, TestRunner};
use sinew::{Motion, SeatId, Time, Vec3};
use sinew_dsl::Program;
use sinew_dsl::model::{Id, Type};
use sinew_interp::{Call, Input, Value};
use std::sync::Arc;

/// Something that a game can do to a machine. An index picks among whatever the spec has.
#[derive(Clone, Debug)]
pub enum Move {
    Steps(Time, u8),
    Set(Index, u32),
    Press(Index),
    Answer(u64),
    /// A variable or a meter.
    SetVar(Index, u32),
    /// An activity of a weapon, or a state of a character.
    Start(Index),
    Skin(Index),
    Draw,
    /// A method of a loadout or a roster, what it acts on, and a value.
    Call(Index, Index, u32),
}

pub fn moves() -> impl Strategy<Value = Vec<Move>> {
    // Round steps land on marks and ends exactly, which is where the faults are.
    let round = select(vec![
        Time::hz(64),
        Time::hz(60),
        Time::hz(35),
        Time::hz(20),
        Time::millis(10),
        Time::millis(250),
    ]);
    let odd = prop_oneof![Just(0), 1_u32..3_000, 0_u32..3_000_000].prop_map(Time::from_units);
    let one = prop_oneof![
        8 => (round, 1_u8..12).prop_map(|(dt, count)| Move::Steps(dt, count)),
        3 => odd.prop_map(|dt| Move::Steps(dt, 1)),
        8 => any::<(Index, u32)>().prop_map(|(input, value)| Move::Set(input, value)),
        3 => any::<Index>().prop_map(Move::Press),
        1 => any::<u64>().prop_map(Move::Answer),
        1 => any::<(Index, u32)>().prop_map(|(var, value)| Move::SetVar(var, value)),
        1 => any::<Index>().prop_map(Move::Start),
        1 => any::<Index>().prop_map(Move::Skin),
        2 => Just(Move::Draw),
        7 => any::<(Index, Index, u32)>().prop_map(|(method, on, value)| Move::Call(method, on, value)),
    ];
    prop::collection::vec(one, 0..150)
}

/// Runs a seeded property test for one item.
pub fn check<S: Subject, T: Strategy>(
    cases: u32,
    strategy: T,
    test: impl Fn(T::Value) -> TestCaseResult,
) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        // Unoptimised, the default generator takes longer than the tests themselves.
        rng_algorithm: RngAlgorithm::XorShift,
        failure_persistence: None,
        ..Config::default()
    };
    if let Err(failure) = TestRunner::new(config).run(&strategy, test) {
        panic!("{} in {}: {failure}", S::NAME, S::PATH);
    }
}

/// A value of any type from random bits, often one at an edge.
fn value(ty: &Type, (low, high): (i64, i64), bits: u32) -> Value {
    const REALS: [f32; 12] = [
        0.0,
        0.0,
        1.0,
        -1.0,
        0.5,
        2.5,
        90.0,
        -90.0,
        1e-9,
        1e30,
        f32::NEG_INFINITY,
        f32::NAN,
    ];
    let real = |bits: u32| {
        REALS
            .get(bits as usize % 24)
            .copied()
            .unwrap_or((bits >> 5 & 31) as f32 * 0.37 - 5.0)
    };
    let offset = i64::from(bits >> 2);
    match ty {
        Type::Real => Value::Real(if bits.is_multiple_of(5) {
            real(bits >> 3) * 30.0
        } else {
            real(bits >> 3)
        }),
        Type::Vector => Value::Vector(Vec3::new(real(bits), real(bits >> 10), real(bits >> 20))),
        Type::Integer(_) => Value::from_number(
            ty,
            match bits % 4 {
                0 => high.saturating_add(offset % 3 - 1),
                1 => low.saturating_add(offset % 4 - 1),
                _ => low
                    .max(-5)
                    .saturating_add(offset % high.saturating_sub(low).clamp(1, 40)),
            },
        ),
        _ => Value::from_number(ty, offset % (high + 1)),
    }
}

/// A call that the item has, if it has any. Those that keep a run lively come up more often.
fn call(program: &Program, method: Index, on: Index, bits: u32) -> Option<Call> {
    let machine = &*program.machine;
    let pick = |count: usize| (count > 0).then(|| on.index(count));
    let var = pick(machine.own_vars().count()).and_then(|place| machine.own_vars().nth(place));
    let var = var.map(|(id, var)| (id, value(&var.ty, machine.var_range(id), bits)));
    if let Some(loadout) = &machine.loadout {
        let slot = on.index(loadout.slots.len());
        let starts = &program.weapons[slot].machine.starts;
        return match method.index(16) {
            0..4 => Some(Call::Select(slot)),
            4..8 => Some(Call::PickUp(slot)),
            8 => Some(Call::Force(slot)),
            9 | 10 => Some(Call::Cycle(bits as u8 % 6)),
            11 => pick(loadout.pickups.len()).map(Call::Collect),
            12 | 13 => Some(Call::Start(
                slot,
                starts[bits as usize % starts.len()].group,
            )),
            14 => var.map(|(pool, value)| Call::SetPool(pool, value)),
            _ => Some(Call::Reset),
        };
    }
    let seats = machine.roster.as_ref()?.seats;
    let seat = SeatId(on.index(if bits.is_multiple_of(4) { seats + 1 } else { 3 }) as u8);
    match method.index(16) {
        0..4 => Some(Call::Join((bits % 5).into())),
        4 => Some(Call::AddBot),
        5 => Some(Call::AddSeat),
        6 => Some(Call::Remove(seat)),
        7 | 8 => Some(Call::Disconnect(seat)),
        9 | 10 => Some(Call::Attach(seat, bits)),
        11 | 12 => Some(Call::Kill(seat)),
        13 => Some(Call::Detach(seat)),
        14 => pick(machine.requests.len()).map(|request| Call::Command(seat, Id::new(request))),
        _ => var.map(|(field, value)| Call::SetField(seat, field, value)),
    }
}

/// Plays moves on a generated machine and, if it is given one, on the interpreter beside it.
#[derive(Clone)]
pub struct Player<S> {
    pub machine: S,
    pub twin: Option<Interpreted>,
    pub input: Input,
    pub answers: u64,
    program: Arc<Program>,
}

impl<S: Subject> Player<S> {
    pub fn new(program: &Arc<Program>, seed: u64) -> Self {
        Self {
            machine: S::new(seed),
            twin: None,
            input: Input::new(program),
            answers: 0,
            program: program.clone(),
        }
    }

    /// One step of the generated machine, on the log's clock.
    pub fn step(&mut self, dt: Time, route: Route, log: &Log) -> Motion {
        log.answers.set(self.answers);
        let motion = self.machine.step(dt, &self.input, route, log);
        log.now.set(log.now.get() + u64::from(dt.units()));
        self.input.release_all();
        motion
    }

    /// Makes the moves. `step` is called for each step, and must take it. `log` hears the rest.
    pub fn play(
        &mut self,
        moves: &[Move],
        log: &Log,
        mut step: impl FnMut(&mut Self, Time) -> TestCaseResult,
    ) -> TestCaseResult {
        for next in moves {
            match *next {
                Move::Steps(dt, count) => (0..count).try_for_each(|_| step(self, dt))?,
                Move::Call(method, on, bits) => call(&self.program, method, on, bits)
                    .map_or(Ok(()), |call| self.call(call, log))?,
                _ => self.between_steps(next)?,
            }
        }
        Ok(())
    }

    /// Makes the moves, with the plain `step`.
    pub fn play_plainly(&mut self, moves: &[Move], log: &Log) -> TestCaseResult {
        self.play(moves, log, |player, dt| {
            player.step(dt, Route::Plain, log);
            Ok(())
        })
    }

    fn call(&mut self, call: Call, log: &Log) -> TestCaseResult {
        let answer = self.machine.call(call, &self.input, log);
        if let Some(twin) = &mut self.twin {
            let heard = log.take();
            prop_assert_eq!(twin.call(call, &self.input, log), answer, "{:?}", call);
            prop_assert_eq!(log.take(), heard, "{:?}", call);
        }
        Ok(())
    }

    fn between_steps(&mut self, next: &Move) -> TestCaseResult {
        let machine = &self.program.machine;
        let twin = self.twin.as_mut().and_then(|twin| twin.0.as_machine());
        match *next {
            Move::Set(which, bits) if !machine.inputs.is_empty() => {
                let id = Id::new(which.index(machine.inputs.len()));
                let input = &machine.inputs[id];
                self.input.set(
                    id,
                    value(&input.ty, machine.range(&input.ty, input.bounds), bits),
                );
            }
            Move::Press(which) if !machine.requests.is_empty() => self
                .input
                .press(Id::new(which.index(machine.requests.len()))),
            Move::Answer(answers) => self.answers = answers,
            _ if machine.layers.is_empty() => {}
            Move::SetVar(which, bits)
                if !machine.meters.is_empty() && (machine.vars.is_empty() || bits >> 31 == 0) =>
            {
                let index = which.index(machine.meters.len());
                let value = crate::real(value(&Type::Real, (0, 0), bits));
                self.machine.set_meter(index, value);
                twin.into_iter()
                    .for_each(|twin| twin.set_meter(Id::new(index), value));
            }
            Move::SetVar(which, bits) if machine.own_vars().next().is_some() => {
                let id = Id::new(which.index(machine.own_vars().count()));
                let value = value(&machine.vars[id].ty, machine.var_range(id), bits);
                self.machine.set_var(id.index(), value);
                twin.into_iter().for_each(|twin| twin.set_var(id, value));
            }
            Move::Skin(which) => {
                let skin = which.index(machine.skins.len() + 1);
                self.machine.set_skin(skin);
                twin.into_iter().for_each(|twin| twin.set_skin(skin));
            }
            Move::Start(which) if machine.is_character() => {
                let goal = which.index(machine.goals().count());
                let replaced = self.machine.request(goal);
                prop_assert!(
                    twin.is_none_or(|twin| twin.request(Id::new(goal)).map(Id::index) == replaced)
                );
            }
            Move::Start(which) => {
                let index = which.index(machine.starts.len());
                let started = self.machine.start(index);
                prop_assert!(
                    twin.is_none_or(|twin| twin.start(machine.starts[index].group) == started)
                );
            }
            Move::Draw => {
                let drawn = self.machine.draw();
                prop_assert!(twin.is_none_or(|twin| twin.draw() == drawn));
            }
            _ => {}
        }
        Ok(())
    }
}
