//! A roster: its seats, and what can be done with them.

use crate::snapshot::{Reader, Snapshot, SnapshotError, Writer};
use crate::{Control, Delays, Requests, Seat, SeatEvent, SeatId, Time, Variables};

/// A generated `Fields`, and what is particular to its roster.
pub trait Seating: Variables {
    /// Its `Desires`.
    type Desires: Requests + Default;
    /// How many requests those have.
    const REQUESTS: u32;

    /// Its delays.
    fn delays(numbers: &[i64]) -> Delays;
}

/// A method of a roster's `Host` that says what a seat wants.
type Controller<H, F> = fn(&mut H, SeatId, &Seat<F>) -> <F as Seating>::Desires;

/// All that a roster remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats<F, const N: usize>([Option<Seat<F>>; N]);

impl<F: Seating, const N: usize> Seats<F, N> {
    /// With no seat taken.
    pub const EMPTY: Self = Self([None; N]);

    /// One seat.
    pub fn get(&self, id: SeatId) -> Option<&Seat<F>> {
        self.0.get(id.index())?.as_ref()
    }

    /// The same, to change.
    pub fn get_mut(&mut self, id: SeatId) -> Option<&mut Seat<F>> {
        self.0.get_mut(id.index())?.as_mut()
    }

    /// Every seat, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = (SeatId, &Seat<F>)> {
        let places = (0..=u8::MAX).zip(&self.0);
        places.filter_map(|(place, seat)| Some((SeatId(place), seat.as_ref()?)))
    }

    /// Makes a seat, if there is room.
    pub fn add(&mut self, fields: F, control: Control, numbers: &[i64]) -> Option<SeatId> {
        let place = self.0.iter().position(Option::is_none)?;
        self.0[place] = Some(Seat::new(
            fields.bounded(numbers),
            control,
            F::delays(numbers),
        ));
        Some(SeatId(place as u8))
    }

    /// Frees a seat.
    pub fn remove(&mut self, id: SeatId) -> Option<Seat<F>> {
        self.0.get_mut(id.index())?.take()
    }

    /// A `take` step: gives `user` the lowest seat for which `claim` holds, and then runs its
    /// effects.
    pub fn take(&mut self, user: u64, claim: impl Fn(&mut Seat<F>) -> bool) -> Option<SeatId> {
        for (place, seat) in (0..=u8::MAX).zip(&mut self.0) {
            if let Some(seat) = seat
                && claim(seat)
            {
                seat.take(user);
                return Some(SeatId(place));
            }
        }
        None
    }

    /// A `create` step: the same with a new seat, if there is room.
    pub fn create(
        &mut self,
        user: u64,
        numbers: &[i64],
        claim: impl Fn(&mut Seat<F>) -> bool,
    ) -> Option<SeatId> {
        let place = self.0.iter().position(Option::is_none)?;
        let mut seat = Seat::new(F::first(numbers), Control::Unassigned, F::delays(numbers));
        if !claim(&mut seat) {
            return None;
        }
        seat.take(user);
        self.0[place] = Some(seat);
        Some(SeatId(place as u8))
    }

    /// Sets a seat's fields. Each stops at its bounds.
    pub fn set_fields(&mut self, id: SeatId, fields: F, numbers: &[i64]) -> bool {
        let seat = self.get_mut(id);
        seat.map(|seat| seat.fields = fields.bounded(numbers))
            .is_some()
    }

    /// Moves from `old` numbers to `new` ones.
    pub fn retune(&mut self, old: &[i64], new: &[i64]) {
        for seat in self.0.iter_mut().flatten().filter(|_| old != new) {
            seat.fields = seat.fields.bounded(new);
        }
    }

    /// Gathers each seat's desires from the host's `human` and `bot`, and then lets `dt` pass.
    pub fn step<H>(
        &mut self,
        dt: Time,
        numbers: &[i64],
        mut host: H,
        [human, bot]: [Controller<H, F>; 2],
        on_event: fn(&mut H, Time, SeatEvent),
    ) -> [F::Desires; N] {
        let desires = core::array::from_fn(|place| {
            let id = SeatId(place as u8);
            match &mut self.0[place] {
                _ if dt == Time::ZERO => F::Desires::default(),
                Some(seat) if seat.control() == Control::Bot => bot(&mut host, id, seat),
                Some(seat) if seat.connected() => {
                    let commands = seat.take_commands();
                    let mut desires = human(&mut host, id, seat);
                    desires.set_presses(0, desires.presses(0) | commands);
                    desires
                }
                _ => F::Desires::default(),
            }
        });
        let emit = |at, event| on_event(&mut host, at, event);
        Seat::pass(&mut self.0, dt.units(), F::delays(numbers), emit);
        desires
    }
}

impl<F: Seating, const N: usize> Snapshot for Seats<F, N> {
    fn write(&self, out: &mut Writer) {
        for seat in &self.0 {
            out.u8(seat.is_some().into());
            let Some(seat) = seat else {
                out.skip(F::BYTES + Seat::<F>::BYTES);
                continue;
            };
            seat.fields.write(out);
            seat.write(out);
        }
    }

    fn read(from: &mut Reader, numbers: &[i64]) -> Result<Self, SnapshotError> {
        let mut seats = Self::EMPTY;
        for seat in &mut seats.0 {
            if from.flag("seat")? {
                let fields = F::read(from, numbers)?;
                *seat = Some(Seat::read(from, fields, F::REQUESTS)?);
            } else {
                from.skip("empty seat", F::BYTES + Seat::<F>::BYTES)?;
            }
        }
        Ok(seats)
    }
}
