use crate::memory::Memory;
use crate::{Input, Value, stock};
use sinew_lower::Program;
use sinew_model::{JoinKind, JoinStep, Origin, RequestId, VarId};
use sinew_runtime::{Control, Delays, Joined, SeatEvent, SeatId, Time, arith};
use std::sync::Arc;

/// A player, with a number for each `field`.
pub type Seat = sinew_runtime::Seat<Vec<i64>>;

/// The game's side of a roster's step.
pub trait RosterHost {
    fn event(&mut self, at: Time, event: SeatEvent);

    /// What the connected person or the bot that holds a seat wants.
    fn desires(&mut self, id: SeatId, seat: &Seat) -> Input;
}

/// One running roster.
#[derive(Clone, Debug)]
pub struct Roster {
    program: Arc<Program>,
    pub(super) seats: Vec<Option<Seat>>,
}

fn model(program: &Program) -> &sinew_model::Roster {
    program
        .machine
        .roster
        .as_ref()
        .expect("the program is a roster's")
}

impl Roster {
    /// Panics if the program is not a roster's.
    pub fn new(program: Arc<Program>) -> Self {
        Self {
            seats: vec![None; model(&program).seats],
            program,
        }
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    pub fn seats(&self) -> impl Iterator<Item = (SeatId, &Seat)> {
        (0..=u8::MAX)
            .zip(&self.seats)
            .filter_map(|(place, seat)| Some((SeatId(place), seat.as_ref()?)))
    }

    fn seat(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.seats.get_mut(id.index())?.as_mut()
    }

    fn delays(&self) -> Delays {
        let roster = model(&self.program);
        let length = |number| self.program.machine.number(number) as u32;
        Delays {
            spawn: roster.spawn.map_or(0, length),
            despawn: roster.despawn.map_or(0, length),
            bot_takeover: roster.bot_takeover.map(length),
        }
    }

    fn new_seat(&self, control: Control) -> Seat {
        Seat::new(Memory::new(&self.program, 0).vars, control, self.delays())
    }

    /// `joiner` holds the inputs that come from the joiner. A step is given by its place.
    pub fn join(&mut self, user: u64, joiner: &Input) -> Joined<usize> {
        let program = self.program.clone();
        let blank = self.new_seat(Control::Unassigned);
        for (place, step) in model(&program).steps.iter().enumerate() {
            let candidates: Vec<(usize, &Seat)> = match step.kind {
                JoinKind::Spectate => vec![(0, &blank)],
                JoinKind::Take => self.seats().map(|(id, seat)| (id.index(), seat)).collect(),
                JoinKind::Create => self
                    .seats
                    .iter()
                    .position(Option::is_none)
                    .map(|free| (free, &blank))
                    .into_iter()
                    .collect(),
            };
            let found = candidates
                .into_iter()
                .find_map(|(index, seat)| Some((index, self.try_step(step, user, joiner, seat)?)));
            let Some((index, seat)) = found else { continue };
            if step.kind == JoinKind::Spectate {
                return Joined::Spectator;
            }
            self.seats[index] = Some(seat);
            return Joined::Seated {
                step: place,
                seat: SeatId(index as u8),
            };
        }
        Joined::Full
    }

    /// The seat as the step would leave it, if its guard holds.
    fn try_step(&self, step: &JoinStep, user: u64, joiner: &Input, seat: &Seat) -> Option<Seat> {
        let mut input = joiner.clone();
        for (id, part) in self.program.machine.inputs.iter() {
            let number = match part.origin {
                Origin::JoinerUser => user as i64,
                Origin::SeatUser => seat.user_beside(user) as i64,
                Origin::SeatControl => seat.control() as i64,
                Origin::SeatConnected => seat.connected().into(),
                Origin::SeatSpawned => seat.spawned().into(),
                Origin::Game | Origin::Arms(..) | Origin::Joiner | Origin::Field => continue,
            };
            input.set(id, Value::from_number(&part.ty, number));
        }
        let mut taken = seat.clone();
        taken.fields = stock::apply(
            &self.program,
            taken.fields,
            &input,
            step.stock.guard.as_ref(),
            &step.stock.effects,
        )?;
        taken.take(user);
        Some(taken)
    }

    /// Makes a seat for a bot or for nobody, with the fields' first values.
    pub fn add(&mut self, control: Control) -> Option<SeatId> {
        let free = self.seats.iter().position(Option::is_none)?;
        self.seats[free] = Some(self.new_seat(control));
        Some(SeatId(free as u8))
    }

    pub fn remove(&mut self, id: SeatId) -> Option<Seat> {
        self.seats.get_mut(id.index())?.take()
    }

    pub fn disconnect(&mut self, id: SeatId) -> bool {
        let delays = self.delays();
        self.seat(id).is_some_and(|seat| seat.disconnect(delays))
    }

    pub fn attach(&mut self, id: SeatId, actor: u32) -> bool {
        self.seat(id).is_some_and(|seat| seat.attach(actor))
    }

    pub fn kill(&mut self, id: SeatId) -> bool {
        let delays = self.delays();
        self.seat(id).is_some_and(|seat| seat.kill(delays))
    }

    pub fn detach(&mut self, id: SeatId) -> Option<u32> {
        let delays = self.delays();
        self.seat(id)?.detach(delays)
    }

    /// The value stops at the field's bounds.
    pub fn set_field(&mut self, id: SeatId, field: VarId, value: Value) -> bool {
        let (low, high) = self.program.machine.var_range(field);
        self.seat(id)
            .map(|seat| seat.fields[field.index()] = arith::clamp(value.to_number(), low, high))
            .is_some()
    }

    pub fn command(&mut self, id: SeatId, request: RequestId) -> bool {
        self.seat(id)
            .is_some_and(|seat| seat.command(request.index() as u32))
    }

    /// Returns the desires of every seat, taken or not.
    pub fn step(&mut self, dt: Time, host: &mut dyn RosterHost) -> Vec<Input> {
        let program = &self.program;
        let delays = self.delays();
        let desires = (0..=u8::MAX)
            .zip(&mut self.seats)
            .map(|(place, seat)| match seat {
                Some(seat)
                    if dt != Time::ZERO && (seat.connected() || seat.control() == Control::Bot) =>
                {
                    let commands = seat.take_commands();
                    let mut desires = host.desires(SeatId(place), seat);
                    program
                        .machine
                        .requests
                        .ids()
                        .filter(|id| commands >> id.index() & 1 == 1)
                        .for_each(|id| desires.press(id));
                    desires
                }
                _ => Input::new(program),
            });
        let desires = desires.collect();
        Seat::pass(&mut self.seats, dt.units(), delays, |at, event| {
            host.event(at, event)
        });
        desires
    }
}
