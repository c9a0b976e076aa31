//! What a weapon does for a loadout that holds it.

use crate::instance::Instance;
use crate::lane::Lane;
use crate::step::Step;
use crate::{Event, Host, Input};
use sinew_model::{GroupKind, LayerId};
use sinew_runtime::{Order, Refusal, Stance};

impl Step<'_> {
    fn kind(&self) -> GroupKind {
        self.machine.group_of(self.node().state).kind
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
        if !due || kind.is_away() {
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
        let away = self.order.is_some() && self.kind().is_away();
        for request in self.machine.requests.ids().filter(|_| away) {
            if self.memory.requests[request.index()].take().is_some() {
                self.emit(Event::Refused(request, Refusal::Busy));
            }
        }
        away
    }
}

impl Instance {
    pub fn kind(&self) -> GroupKind {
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
        let mut step = Step::new(&self.program, &mut self.memory, input, host);
        step.order = Some(*order);
        step.run(dt);
        *order = step.order.unwrap_or(Order::Keep);
        step.at
    }

    /// Lets time pass for a weapon that is not in hand.
    pub fn wait(&mut self, dt: u32) {
        self.memory
            .timers
            .iter_mut()
            .for_each(|left| *left = left.saturating_sub(dt));
    }

    pub(crate) fn go_to_first_state(&mut self) {
        let lane = &mut self.memory.lanes[0];
        let start = self.program.machine.layers[LayerId::new(0)].start;
        *lane = Lane {
            id: lane.id,
            ..Lane::new(&self.program, start)
        };
    }

    /// As new but for its generator. Returns the ends of whatever was open or waiting.
    pub(crate) fn reset(&mut self) -> Vec<Event> {
        let machine = &self.program.machine;
        let memory = &self.memory;
        let node = &machine.nodes[memory.lanes[0].node];
        let is_open = |&window: &_| {
            memory.lanes[0]
                .open
                .iter()
                .any(|&place| node.windows[place].window == window)
        };
        let windows = machine
            .windows
            .ids()
            .filter(is_open)
            .map(Event::WindowClosed);
        let requests = machine
            .requests
            .ids()
            .filter(|request| memory.requests[request.index()].is_some());
        let start = memory
            .start
            .map(|start| Event::StartRefused(machine.starts[start].group, Refusal::Busy));
        let events = windows
            .chain(requests.map(|request| Event::Refused(request, Refusal::Busy)))
            .chain(start)
            .collect();
        let random = memory.random;
        *self = Self::new(self.program.clone(), 0);
        self.memory.random = random;
        events
    }

    /// What a body sees of this weapon, in the order of `ArmsPart`.
    pub fn arms(&self) -> [u32; 5] {
        let lane = &self.memory.lanes[0];
        let [id, position, length] = lane
            .timeline(&self.program)
            .progress(lane.id, lane.position);
        [self.state().index() as u32 + 1, 0, id, position, length]
    }
}
