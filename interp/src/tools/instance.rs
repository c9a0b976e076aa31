//! What the game can see of a machine, and what it asks of one that no proof searches.

use crate::memory::ActState;
use crate::{Event, Instance, Value};
use sinew_model::{LayerId, MeterId, NodeId, StateId, Table, VarId, WindowId};
use sinew_runtime::{ClipRecord, Fading, Refusal, Vec3, arith};

impl Instance {
    /// Asks a character for a state. Returns the earlier request that this replaces.
    pub fn request(&mut self, goal: StateId) -> Option<StateId> {
        self.memory.lanes[self.program.machine.layer_of(goal).index()]
            .asked
            .replace(goal)
    }

    /// The table that a layer plays, and the place in it of the row that won.
    pub fn row(&self, layer: LayerId) -> Option<(&Table, usize)> {
        let machine = &self.program.machine;
        let lane = &self.memory.lanes[layer.index()];
        machine.table_of(&machine.nodes[lane.node]).zip(lane.row)
    }

    /// The velocity that the character should have, where the game wants `wanted`.
    pub fn velocity(&self, wanted: Vec3) -> Vec3 {
        if self.memory.pause.0 != 0 {
            return Vec3::default();
        }
        let lane = &self.memory.lanes[0];
        let timeline = lane.timeline(&self.program);
        let (Some((table, row)), Some(clip)) = (self.row(LayerId::new(0)), timeline.play().clip)
        else {
            return wanted;
        };
        self.program.clip_record(clip).velocity(
            &timeline,
            lane.position,
            table.rows[row].ground,
            wanted,
        )
    }

    pub fn state_of(&self, layer: LayerId) -> StateId {
        self.program.machine.nodes[self.memory.lanes[layer.index()].node].state
    }

    pub fn node(&self, layer: LayerId) -> NodeId {
        self.memory.lanes[layer.index()].node
    }

    /// How long a layer's fade has run, and its whole length.
    pub fn fade(&self, layer: LayerId) -> Option<(u32, u32)> {
        self.memory.lanes[layer.index()].fade.as_ref()?.progress()
    }

    /// How fast a layer plays, where 1 is real time.
    pub fn rate(&self, layer: LayerId) -> f64 {
        f64::from(self.memory.lanes[layer.index()].pace.rate) / f64::from(ClipRecord::NORMAL_RATE)
    }

    /// The behavior's running `act`, by its place.
    pub fn action(&self) -> Option<usize> {
        if let ActState::Running(act) = self.memory.act {
            Some(act)
        } else {
            None
        }
    }

    /// The windows that are open.
    pub fn windows(&self) -> impl Iterator<Item = WindowId> {
        let nodes = &self.program.machine.nodes;
        self.memory.lanes.iter().flat_map(|lane| {
            lane.open
                .iter()
                .map(|&place| nodes[lane.node].windows[place].window)
        })
    }

    pub fn var(&self, var: VarId) -> Value {
        Value::from_number(
            &self.program.machine.vars[var].ty,
            self.memory.vars[var.index()],
        )
    }

    pub fn meter(&self, meter: MeterId) -> f32 {
        arith::to_f32(self.memory.meters[meter.index()].value())
    }

    /// The value stops at the meter's bounds.
    pub fn set_meter(&mut self, meter: MeterId, value: f32) {
        if value != self.meter(meter) {
            let bounds = self.program.machine.meter_range(meter);
            self.memory.meters[meter.index()].set(arith::real(value), bounds);
        }
    }

    /// As new but for its generator. Returns the ends of whatever was open or waiting.
    pub(super) fn reset(&mut self) -> Vec<Event> {
        let machine = &self.program.machine;
        let memory = &self.memory;
        let windows = memory.lanes.iter().flat_map(|lane| {
            let own = &machine.nodes[lane.node].windows;
            let is_open = |&window: &_| lane.open.iter().any(|&place| own[place].window == window);
            machine
                .windows
                .ids()
                .filter(is_open)
                .map(Event::WindowClosed)
        });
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
