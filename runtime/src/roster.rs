//! Seats, and the time that passes for them.

use crate::Time;
use crate::snapshot::{Reader, SnapshotError, Writer};
use core::fmt;
use core::hash::Hash;

/// The place of a seat in its roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SeatId(pub u8);

impl SeatId {
    /// As an index, counted from 0.
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for SeatId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Who controls a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(u8)]
pub enum Control {
    /// Nobody yet.
    Unassigned,
    /// A person, who may have lost their connection.
    Human,
    /// The game.
    Bot,
}

/// What came of joining. `Step` is the roster's enum of join steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(u8)]
pub enum Joined<Step> {
    /// The joiner has a seat.
    Seated {
        /// The step that found or made it.
        step: Step,
        /// The seat.
        seat: SeatId,
    },
    /// The joiner watches, and has no seat.
    Spectator,
    /// No step found a seat.
    Full,
}

/// A delay of a seat has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[repr(u8)]
pub enum SeatEvent {
    /// The game should make an actor for the seat, and `attach` it.
    Spawn(SeatId),
    /// The seat has let go of its dead actor, which the game should remove.
    Despawn(SeatId, u32),
    /// A bot now stands in for a player who lost their connection.
    BotTookOver(SeatId),
}

/// A roster's times.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each is named for its words in a spec")]
pub struct Delays {
    pub spawn: u32,
    pub despawn: u32,
    pub bot_takeover: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Body {
    /// With the time until it may spawn.
    Waiting(u32),
    /// The game has been told to spawn it.
    Due,
    Alive(u32),
    /// With the actor, and the time until it goes.
    Dead(u32, u32),
}

/// A player: what outlives any one actor. `Fields` holds the roster's own `field`s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat<Fields> {
    /// The roster's own fields.
    pub fields: Fields,
    user: Option<u64>,
    control: Control,
    connected: bool,
    body: Body,
    /// The time until a bot takes over.
    takeover: Option<u32>,
    /// A bit for each request made since the last step.
    commands: u64,
}

impl<Fields: Hash> Hash for Seat<Fields> {
    crate::hash_fields!(fields, user, control, connected, body, takeover, commands);
}

impl<Fields> Seat<Fields> {
    /// The user whose seat it is. That stays so while a bot stands in.
    pub fn user(&self) -> Option<u64> {
        self.user
    }

    /// Who controls it.
    pub fn control(&self) -> Control {
        self.control
    }

    /// Whether its user is there.
    pub fn connected(&self) -> bool {
        self.connected
    }

    /// The game's own number for its actor, alive or dead.
    pub fn actor(&self) -> Option<u32> {
        if let Body::Alive(actor) | Body::Dead(actor, _) = self.body {
            Some(actor)
        } else {
            None
        }
    }

    /// Whether it has an actor, alive or dead.
    pub fn spawned(&self) -> bool {
        self.actor().is_some()
    }

    /// Whether it has an actor that has not died.
    pub fn alive(&self) -> bool {
        matches!(self.body, Body::Alive(_))
    }
}

#[doc(hidden)]
impl<Fields> Seat<Fields> {
    /// The bytes of a seat, without its fields.
    pub const BYTES: usize = 33;

    pub fn new(fields: Fields, control: Control, delays: Delays) -> Self {
        Self {
            fields,
            user: None,
            control,
            connected: false,
            body: Body::Waiting(delays.spawn),
            takeover: None,
            commands: 0,
        }
    }

    pub fn take(&mut self, user: u64) {
        (
            self.user,
            self.control,
            self.connected,
            self.takeover,
            self.commands,
        ) = (Some(user), Control::Human, true, None, 0);
    }

    /// `seat.user` in a guard. A seat that has none equals no joiner's.
    pub fn user_beside(&self, joiner: u64) -> u64 {
        self.user.unwrap_or(!joiner)
    }

    pub fn disconnect(&mut self, delays: Delays) -> bool {
        if self.connected {
            (self.takeover, self.commands) = (delays.bot_takeover, 0);
        }
        core::mem::take(&mut self.connected)
    }

    pub fn attach(&mut self, actor: u32) -> bool {
        let free = !self.spawned();
        if free {
            self.body = Body::Alive(actor);
        }
        free
    }

    pub fn kill(&mut self, delays: Delays) -> bool {
        let Body::Alive(actor) = self.body else {
            return false;
        };
        self.body = Body::Dead(actor, delays.despawn);
        true
    }

    pub fn detach(&mut self, delays: Delays) -> Option<u32> {
        let actor = self.actor()?;
        self.body = Body::Waiting(delays.spawn);
        Some(actor)
    }

    pub fn command(&mut self, request: u32) -> bool {
        self.commands |= u64::from(self.connected) << request;
        self.connected
    }

    pub fn take_commands(&mut self) -> u64 {
        core::mem::take(&mut self.commands)
    }

    fn countdowns(&mut self) -> impl Iterator<Item = &mut u32> {
        let body = if let Body::Waiting(left) | Body::Dead(_, left) = &mut self.body {
            Some(left)
        } else {
            None
        };
        body.into_iter().chain(&mut self.takeover)
    }

    fn settle(&mut self, id: SeatId, delays: Delays, mut emit: impl FnMut(SeatEvent)) {
        if self.takeover == Some(0) {
            (self.takeover, self.control) = (None, Control::Bot);
            emit(SeatEvent::BotTookOver(id));
        }
        if let Body::Dead(actor, 0) = self.body {
            self.body = Body::Waiting(delays.spawn);
            emit(SeatEvent::Despawn(id, actor));
        }
        if self.body == Body::Waiting(0) {
            self.body = Body::Due;
            emit(SeatEvent::Spawn(id));
        }
    }

    /// Lets `dt` pass for every seat. What falls on its end belongs to the next step.
    pub fn pass(
        seats: &mut [Option<Self>],
        dt: u32,
        delays: Delays,
        mut emit: impl FnMut(Time, SeatEvent),
    ) {
        let mut at = 0;
        while at < dt {
            for (id, seat) in seats.iter_mut().enumerate() {
                seat.iter_mut().for_each(|seat| {
                    seat.settle(SeatId(id as u8), delays, |event| {
                        emit(Time::from_units(at), event)
                    })
                });
            }
            let gap = seats
                .iter_mut()
                .flatten()
                .flat_map(Self::countdowns)
                .fold(dt - at, |gap, left| gap.min(*left));
            seats
                .iter_mut()
                .flatten()
                .flat_map(Self::countdowns)
                .for_each(|left| *left -= gap);
            at += gap;
        }
    }

    pub fn write(&self, out: &mut Writer) {
        let (body, actor, left) = match self.body {
            Body::Waiting(left) => (0, 0, left),
            Body::Due => (1, 0, 0),
            Body::Alive(actor) => (2, actor, 0),
            Body::Dead(actor, left) => (3, actor, left),
        };
        [
            self.control as u8,
            self.connected.into(),
            self.user.is_some().into(),
            self.takeover.is_some().into(),
            body,
        ]
        .into_iter()
        .for_each(|byte| out.u8(byte));
        [actor, left, self.takeover.unwrap_or(0)]
            .into_iter()
            .for_each(|word| out.u32(word));
        [self.user.unwrap_or(0), self.commands]
            .into_iter()
            .for_each(|long| out.u64(long));
    }

    pub fn read(from: &mut Reader, fields: Fields, requests: u32) -> Result<Self, SnapshotError> {
        let control = from.choice(
            "seat control",
            &[Control::Unassigned, Control::Human, Control::Bot],
        )?;
        let connected = from.flag("seat connection")?;
        let has_user = from.flag("seat user")?;
        let has_takeover = from.flag("seat takeover")?;
        let kind = from.u8();
        let actor = from.u32();
        let left = from.u32();
        let takeover = from.u32();
        let user = from.u64();
        let commands = from.u64();
        let body = match (kind, actor, left) {
            (0, 0, _) => Body::Waiting(left),
            (1, 0, 0) => Body::Due,
            (2, _, 0) => Body::Alive(actor),
            (3, ..) => Body::Dead(actor, left),
            _ => {
                return Err(SnapshotError::OutOfRange {
                    field: "seat actor",
                });
            }
        };
        let human = control == Control::Human;
        Reader::require("seat connection", human || !connected)?;
        Reader::require("seat user", has_user || (user == 0 && !human))?;
        Reader::require(
            "seat takeover",
            if has_takeover {
                human && !connected
            } else {
                takeover == 0
            },
        )?;
        Reader::require(
            "seat commands",
            commands
                .checked_shr(if connected { requests } else { 0 })
                .unwrap_or(0)
                == 0,
        )?;
        Ok(Self {
            fields,
            user: has_user.then_some(user),
            control,
            connected,
            body,
            takeover: has_takeover.then_some(takeover),
            commands,
        })
    }
}
