//! What a weapon does for a loadout that holds it.

use crate::instance::Instance;
use crate::lane::Lane;
use crate::step::Step;
use crate::{Event, Host, Input};
use sinew_model::{GroupKind, LayerId};
use sinew_runtime::{Order, Refusal, Stance};

impl Step<'_> {
    fn kind(&self) -> GroupKind {
        self.machine.group_of(self.memory.state(self.program)).kind
    }

    /// Does what the loadout wants, if it is time to. Returns whether the weapon moved.
    pub fn try_order(&mut self) -> bool {
        let machine = self.machine;
        let kind = self.kind();
        let state = &machine.states[self.node().state];
        let (Some(order), Some(holstered), Some(holster)) =
            (self.order, machine.holstered(), machine.starts.last())
        else {
            return false;
        };
        let forced = order == Order::Force || state.terminal;
        let due = match order {
            Order::Keep => false,
            Order::WhenIdle => forced || kind == GroupKind::Idle,
            Order::Now => forced || kind != GroupKind::Holster,
            Order::Force => true,
        };
        // A further layer follows by a rule of its own.
        if !due || kind.is_away() || self.layer != 0 {
            return false;
        }
        self.order = Some(Order::Keep);
        if !forced {
            return self.try_rule(holster.rule);
        }
        self.perform(&state.exit);
        self.wrap_up();
        self.enter(holstered, None);
        self.note_stop();
        true
    }

    /// Whether a loadout's weapon has been put away. If so, the requests that wait for it are refused.
    pub fn leaves_hand(&mut self) -> bool {
        if self.order.is_none() || !self.kind().is_away() {
            return false;
        }
        for request in self.machine.requests.ids() {
            if self.memory.requests[request.index()].take().is_some() {
                self.emit(Event::Refused(request, Refusal::Busy));
            }
        }
        true
    }
}

impl Instance {
    pub(crate) fn kind(&self) -> GroupKind {
        self.program().machine.group_of(self.state()).kind
    }

    pub(crate) fn stance(&self) -> Stance {
        match self.kind() {
            _ if self.program().machine.states[self.state()].terminal => Stance::Unusable,
            GroupKind::Idle => Stance::Idle,
            GroupKind::Holster => Stance::Holstering,
            _ => Stance::Busy,
        }
    }

    /// Stops where the weapon is put away, and returns the time that it used.
    pub(crate) fn step_held(
        &mut self,
        dt: u32,
        input: &Input,
        host: &mut dyn Host,
        order: &mut Order,
    ) -> u32 {
        if dt == 0 {
            self.hold_presses(input, host);
            return 0;
        }
        let mut step = Step::new(&self.program, &mut self.memory, input, host);
        step.order = Some(*order);
        step.run(dt);
        *order = step.order.unwrap_or(Order::Keep);
        step.at
    }

    pub(crate) fn go_to_first_state(&mut self) {
        for (layer, lane) in self.memory.lanes.iter_mut().enumerate() {
            *lane = Lane {
                id: lane.id,
                ..Lane::new(&self.program, LayerId::new(layer))
            };
        }
    }
}
