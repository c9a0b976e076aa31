//! What a weapon does for a loadout that holds it.

use super::data::Kind;
use super::stored::node_at;
use super::{BuiltIn, Hook, Logic, Mode, Rules, Run, Stage, Stored};
use crate::snapshot::{Reader, Snapshot, SnapshotError, Writer};
use crate::{AllParts, Buffer, Order, PackedBits, Random, Refusal, Stance, Time, Trace, Tracer};

/// The part of a loadout's step that is left for the weapon in hand.
pub struct InHand<'a, T> {
    /// When it begins, as an offset within the step.
    pub now: Time,
    pub(crate) dt: u32,
    pub(crate) order: &'a mut Order,
    pub(crate) tracer: &'a mut T,
}

struct Later<'a, T>(Time, &'a mut T);

impl<T: Tracer> Tracer for Later<'_, T> {
    const LISTENS: bool = T::LISTENS;

    #[inline]
    fn trace(&mut self, at: Time, trace: Trace<'static>) {
        self.1.trace(self.0 + at, trace);
    }
}

impl<T: Tracer> Mode for Later<'_, T> {
    const IN_LOADOUT: bool = true;
}

/// A weapon of any type, as its loadout handles it. `numbers` begin with the weapon's own.
#[allow(missing_docs, reason = "each does what the loadout asks by its name")]
pub trait Held {
    fn stance(&self) -> Stance;
    /// Whether it has been put away and, if so, whether for good.
    fn gone(&self) -> Option<bool>;
    fn awaits_entry(&self) -> bool;
    fn arms(&self, numbers: &[i64]) -> [u32; 5];
    fn draw(&mut self);
    fn wake_up(&mut self);
    /// Lets time pass while it is put away.
    fn wait(&mut self, dt: u32);
    fn retune(&mut self, old: &[i64], new: &[i64]);
    fn write(&self, out: &mut Writer);
    fn read(&mut self, from: &mut Reader, numbers: &[i64]) -> Result<(), SnapshotError>;
}

impl<L: Logic> Held for Stored<L> {
    fn stance(&self) -> Stance {
        match self.node(0).kind {
            _ if self.node(0).terminal => Stance::Unusable,
            Kind::Idle => Stance::Idle,
            Kind::Holster => Stance::Holstering,
            _ => Stance::Busy,
        }
    }

    #[inline]
    fn gone(&self) -> Option<bool> {
        let node = self.node(0);
        node.is_away().then_some(node.kind == Kind::Discarded)
    }

    #[inline]
    fn awaits_entry(&self) -> bool {
        self.lane(0).head.onset() == Some(crate::Onset::First)
    }

    fn arms(&self, numbers: &[i64]) -> [u32; 5] {
        self.arms(numbers)
    }

    fn draw(&mut self) {
        self.go_to_first_state();
    }

    fn wake_up(&mut self) {
        self.wake_up();
    }

    #[inline]
    fn wait(&mut self, dt: u32) {
        self.parts.age(dt);
    }

    fn retune(&mut self, old: &[i64], new: &[i64]) {
        self.retune(old, new);
    }

    fn write(&self, out: &mut Writer) {
        Snapshot::write(self, out);
    }

    fn read(&mut self, from: &mut Reader, numbers: &[i64]) -> Result<(), SnapshotError> {
        *self = Snapshot::read(from, numbers)?;
        Ok(())
    }
}

impl<L: Logic> Stored<L> {
    /// Stops where the weapon is put away, and returns the time that it used. `None` if it slept.
    #[inline]
    pub fn step_in_hand<H, T: Tracer>(
        &mut self,
        turn: InHand<'_, T>,
        input: &L::Input,
        n: &L::Numbers,
        host: H,
    ) -> Option<u32>
    where
        L: Rules<H>,
    {
        if !T::LISTENS && *turn.order == Order::Keep && self.try_sleep::<false>(turn.dt, input, n) {
            return None;
        }
        Some(self.advance_in_hand(turn, input, n, host))
    }

    fn advance_in_hand<H>(
        &mut self,
        turn: InHand<'_, impl Tracer>,
        input: &L::Input,
        n: &L::Numbers,
        host: H,
    ) -> u32
    where
        L: Rules<H>,
    {
        if turn.dt == 0 {
            self.hold_presses(input, n, host);
            return 0;
        }
        self.wake_up();
        let mode = Later(turn.now, turn.tracer);
        let mut run = Run::new(self, turn.dt, input, n, host, mode, *turn.order);
        run.run();
        *turn.order = run.order;
        run.at
    }

    /// As new but for its generator. Whatever was open or waiting is told that it is over.
    pub fn reset(&mut self, numbers: &[i64], emit: &mut dyn FnMut(L::Event)) {
        let mut tell = |built_in| L::event(built_in).map(&mut *emit);
        for layer in 0..L::LAYERS.len() {
            let windows = self.node(layer).windows;
            for window in 0..windows.iter().max().map_or(0, |last| last + 1) {
                let mut places = windows.iter().zip(0..);
                if places.any(|(&own, place)| own == window && self.lane(layer).is_open(place)) {
                    tell(BuiltIn::WindowClosed(window));
                }
            }
        }
        for (request, id) in L::REQUESTS.iter().zip(0..) {
            if let Some((place, _)) = request.buffer
                && self.part::<Buffer>(place as usize) != Some(&Buffer::EMPTY)
            {
                tell(BuiltIn::Refused(id, Refusal::Busy));
            }
        }
        let start = self.bits.get(L::PACKED.start).wrapping_sub(1);
        if let Some(start) = L::STARTS.get(start as usize) {
            tell(BuiltIn::StartRefused(start.group, Refusal::Busy));
        }
        let generator = self.part::<Random>(0).copied();
        *self = Self::new(0, numbers);
        if let (Some(fresh), Some(generator)) = (self.part_mut(0), generator) {
            *fresh = generator;
        }
    }
}

impl<L: Rules<H>, H, M: Mode> Run<'_, L, H, M> {
    const HOLSTERED: u32 = {
        let mut node = 0;
        while node < L::NODES.len() && !matches!(L::NODES[node].kind, Kind::Holstered) {
            node += 1;
        }
        node as u32
    };

    /// `pending(switch)`.
    #[inline(always)]
    pub fn is_switch_pending(&self) -> bool {
        M::IN_LOADOUT && self.order == Order::WhenIdle
    }

    /// Does what the loadout wants, if it is time to. Returns whether the weapon moved.
    #[inline(never)]
    pub(super) fn try_order(&mut self, id: u32) -> bool {
        let node = node_at::<L>(id);
        let is_forced = self.order == Order::Force || node.terminal;
        let may_leave =
            node.kind == Kind::Idle || (self.order == Order::Now && node.kind != Kind::Holster);
        // A further layer follows by a rule of its own.
        let is_further = const { L::LAYERS.len() > 1 } && node.layer != 0;
        if is_further || node.is_away() || !(is_forced || may_leave) {
            return false;
        }
        self.order = Order::Keep;
        if !is_forced {
            let holster = (L::STARTS.len() as u32).wrapping_sub(1);
            return L::try_rules(self, id, Stage::Start(holster));
        }
        L::perform(self, Hook::Exit(node.state));
        self.wrap_up(node);
        self.enter(Self::HOLSTERED, None);
        true
    }

    /// Whether it has been put away. If so, the requests that were waiting for it are refused.
    #[inline]
    pub(super) fn leaves_hand(&mut self) -> bool {
        if !self.node(0).is_away() {
            return false;
        }
        for request in 0..L::REQUESTS.len() {
            if self.expire(request, true) {
                self.tell(BuiltIn::Refused(request as u32, Refusal::Busy));
            }
        }
        true
    }
}
