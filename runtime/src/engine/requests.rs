//! The life of a request within a step: pressed, shared among layers, and used up or refused.

use super::stored::node_at;
use super::{BuiltIn, Logic, Mode, Requests, Rules, Run, Stage, Stored, length_at};
use crate::{Array, Buffer, PackedBits, Refusal, Time};

impl<L: Logic> Stored<L> {
    /// A step of zero. It has no instant, so a press waits in its buffer or else is refused.
    #[cold]
    #[inline(never)]
    pub(super) fn hold_presses<H>(&mut self, input: &L::Input, n: &L::Numbers, mut host: H)
    where
        L: Rules<H>,
    {
        for (request, id) in L::REQUESTS.iter().zip(0..) {
            if input.presses(0) >> id & 1 == 0 {
                continue;
            }
            let mut refusal = Some(Refusal::NoTime);
            if let Some((place, length)) = request.buffer
                && (length.is_some() || self.paused_for() != Time::ZERO)
                && let Some(buffer) = self.part_mut::<Buffer>(place as usize)
            {
                refusal = buffer.is_pending().then_some(Refusal::Replaced);
                *buffer = Buffer::pressed(length_at(n.items(), length).unwrap_or(0));
                L::keep_fields(&mut self.vars, input, n, id);
                self.wake_up();
            }
            if let Some(reason) = refusal
                && let Some(event) = L::event(BuiltIn::Refused(id, reason))
            {
                L::ON_EVENT(&mut host, Time::ZERO, event);
            }
        }
    }
}

impl<L: Rules<H>, H, M: Mode> Run<'_, L, H, M> {
    /// Whether more than one layer, or a layer and a behavior, can see a request.
    const HAS_SEVERAL_PARTIES: bool = L::LAYERS.len() > 1 || L::ACTS.is_some();

    /// Whether a request is waiting.
    #[inline(always)]
    pub fn is_pending(&self, request: u32) -> bool {
        self.pending >> request & 1 != 0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn take_presses(&mut self) {
        let presses = self.input.presses(0);
        let numbers = self.numbers();
        self.pending = presses;
        for request in 0..L::REQUESTS.len() {
            let Some((place, length)) = L::REQUESTS[request].buffer else {
                continue;
            };
            let Some(buffer) = self.stored.part_mut::<Buffer>(place as usize) else {
                continue;
            };
            let was_waiting = buffer.is_pending();
            self.pending |= u64::from(was_waiting) << request;
            if presses >> request & 1 != 0 {
                *buffer = Buffer::pressed(length_at(numbers, length).unwrap_or(0));
                L::keep_fields(&mut self.stored.vars, self.input, self.n, request as u32);
                if was_waiting {
                    self.tell(BuiltIn::Refused(request as u32, Refusal::Replaced));
                }
            }
        }
    }

    /// Lets the next party see the requests as they were before the last one used any up.
    #[inline(always)]
    pub(super) fn share_requests(&mut self, seen: u64) {
        if Self::HAS_SEVERAL_PARTIES {
            self.taken |= seen & !self.pending;
            self.pending = seen;
        }
    }

    /// Once every party has seen them. Returns whether any request went.
    #[inline(always)]
    pub(super) fn use_up_requests(&mut self) -> bool {
        self.pending &= !self.taken;
        core::mem::take(&mut self.taken) != 0
    }

    /// Refuses what has had its last chance. Returns whether the item must settle again.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn refuse_expired(&mut self) -> bool {
        self.refuse_start(Refusal::Busy);
        let mut again = false;
        for request in 0..L::REQUESTS.len() {
            if self.expire(request, false) {
                let mut listeners = self.heard;
                for layer in 0..L::LAYERS.len() {
                    listeners |= self.node(layer).listens;
                }
                let reason = match listeners >> request & 1 {
                    0 => Refusal::Busy,
                    _ => Refusal::GuardFailed,
                };
                self.tell(BuiltIn::Refused(request as u32, reason));
                again |= L::REQUESTS[request].is_missed;
            }
        }
        again
    }

    /// Ends a request at its last instant, or else `early`. Returns whether it was still waiting.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn expire(&mut self, request: usize, early: bool) -> bool {
        let is_pending = self.is_pending(request as u32);
        if let Some((place, _)) = L::REQUESTS[request].buffer
            && let Some(buffer) = self.stored.part_mut::<Buffer>(place as usize)
        {
            if is_pending && !early && !buffer.is_expiring() {
                return false;
            }
            *buffer = Buffer::EMPTY;
        }
        self.pending &= !(1 << request);
        is_pending
    }

    /// Tries what Rust has asked to start. If this node does not allow that, it stays waiting, and
    /// is refused as `Busy`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn try_start(&mut self, node: u32) -> bool {
        let place = self.stored.bits.get(L::PACKED.start).wrapping_sub(1);
        let Some(start) = L::STARTS.get(place as usize) else {
            return false;
        };
        if !start.origins.contains(&node_at::<L>(node).state) {
            return false;
        } else if L::try_rules(self, node, Stage::Start(place)) {
            self.stored.bits.set(L::PACKED.start, 0);
            return true;
        }
        self.refuse_start(Refusal::GuardFailed);
        false
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn refuse_start(&mut self, reason: Refusal) {
        let place = self.stored.bits.get(L::PACKED.start).wrapping_sub(1);
        if let Some(start) = L::STARTS.get(place as usize) {
            self.stored.bits.set(L::PACKED.start, 0);
            self.tell(BuiltIn::StartRefused(start.group, reason));
        }
    }
}
