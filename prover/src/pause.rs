//! What a `pause` adds to a proof.
//!
//! Its end is a clock. As it begins, all that it stops is put off by its length, so what has to
//! stand still keeps its distance from that end. Instants within it try no rule, but a promise's
//! guard sees their inputs, and their presses wait.

use super::dial::Dials;
use super::location::{Clock, Location};
use super::zone::{FIRST_CLOCK, NOW, Zone};
use sinew_interp::explore::{Probe, Simulator};
use sinew_interp::ranges::Range;

/// What is left of a pause in a location. No effect asks for so much.
pub const NOT_YET: u32 = u32::MAX - 1;

/// What a pause stops in one location.
pub struct Standstill {
    slot: usize,
    /// The point at which it ends.
    end: usize,
    /// Those of the slot's clocks, and the end.
    pub points: Vec<usize>,
}

impl Standstill {
    fn of(location: &Location) -> Option<Self> {
        let end = FIRST_CLOCK + location.place_of(Clock::Pause)?;
        let (held, mut points) = (location.configuration.active()?, vec![end]);
        for (place, clock) in location.clocks.iter().enumerate() {
            if matches!(*clock, Clock::Own { slot, .. } if slot == held) {
                points.push(FIRST_CLOCK + place);
            }
        }
        Some(Self {
            slot: held,
            end,
            points,
        })
    }

    fn put_off(&self, zone: &mut Zone, dials: &Dials, by: Range) {
        let mut points = self.points.clone();
        dials.add_gauges(zone, self.slot, &mut points);
        zone.shift_together(&points, by);
    }
}

/// What one move does to pauses.
#[derive(Default)]
pub struct Pausing {
    /// The pause before it, if a switch ends that early.
    pub cut_short: Option<Standstill>,
    /// The pause after it.
    pub after: Option<Standstill>,
    /// How long that lasts, if it begins here.
    pub length: Option<Range>,
}

impl Pausing {
    pub fn read(
        (from, due): (&Location, &[Clock]),
        target: &Location,
        simulator: &Simulator,
        probe: &Probe,
    ) -> Self {
        let mut own = Self {
            after: Standstill::of(target),
            ..Self::default()
        };
        if goes_on((from, due), simulator) {
            return own;
        } else if !due.contains(&Clock::Pause) {
            own.cut_short = Standstill::of(from);
        }
        if let (Some(_), Some((_, memory))) = (&own.after, simulator.held()) {
            let mut length = Range::only(memory.pause().into());
            if let Some(unknowns) = &probe.unknowns {
                length.low = unknowns.shortest_pause;
            }
            own.length = Some(length);
        }
        own
    }

    /// Whether the move lies within a pause, which it neither begins nor ends.
    pub fn is_within(&self) -> bool {
        self.after.is_some() && self.length.is_none()
    }

    /// Gives back the time that a pause was still to take. Returns whether any timing is left.
    pub fn arrive(&self, zone: &mut Zone, dials: &Dials) -> bool {
        let Some(pause) = &self.cut_short else {
            return true;
        };
        let unspent = (-zone.most(pause.end, NOW), zone.most(NOW, pause.end));
        pause.put_off(zone, dials, Range::of(unspent));
        zone.keep_due_in(pause.end - FIRST_CLOCK, Range::only(0))
    }

    /// For a zone that has the target's clocks.
    pub fn depart(&self, zone: &mut Zone, dials: &Dials) {
        zone.pause = None;
        if let Some(pause) = &self.after {
            zone.pause = Some((pause.slot, pause.end));
            if let Some(length) = self.length {
                pause.put_off(zone, dials, length);
            }
        }
    }
}

/// Whether the simulator is still in the pause that it was loaded with.
pub fn goes_on((from, due): (&Location, &[Clock]), simulator: &Simulator) -> bool {
    from.is_paused()
        && !due.contains(&Clock::Pause)
        && matches!(simulator.held(), Some((slot, memory))
            if memory.pause() == NOT_YET && from.configuration.active() == Some(slot))
}
