use crate::lane::Lane;
use crate::step::Step;
use crate::{Host, Input, Value};
use sinew_lower::Program;
use sinew_model::{ClipId, Expr, GroupId, LayerId, StateId, Table, VarId};
use sinew_runtime::{Motion, Pose, Random, TRACKS_PER_LAYER, Time, Track, Vec3, arith};
use std::sync::Arc;

/// One running machine.
#[derive(Clone, Debug)]
pub struct Instance {
    pub program: Arc<Program>,
    pub memory: Memory,
}

/// Everything that lasts from one step to the next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Memory {
    pub lanes: Vec<Lane>,
    pub vars: Vec<i64>,
    /// The time that each still has to run.
    pub timers: Vec<u32>,
    /// For each request that is waiting, the time until its last instant.
    pub requests: Vec<Option<u32>>,
    /// What Rust has asked to start, by its place among the machine's starts.
    pub start: Option<usize>,
    pub random: Random,
    /// With the base as 0.
    pub skin: usize,
    pub doing: Doing,
}

/// What a behavior is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Doing {
    Nothing,
    Act(usize),
    Stopped,
}

impl Memory {
    pub fn new(program: &Program, seed: u64) -> Self {
        let machine = &program.machine;
        let initial = |expr: &Expr| match *expr {
            Expr::Number(id) => machine.number(id),
            Expr::Variant(_, index) => index.into(),
            _ => matches!(expr, Expr::Bool(true)).into(),
        };
        Self {
            lanes: machine
                .layers
                .values()
                .map(|layer| Lane::new(program, layer.start))
                .collect(),
            vars: machine
                .vars
                .values()
                .map(|var| initial(&var.initial))
                .collect(),
            timers: vec![0; machine.timers.len()],
            requests: vec![None; machine.requests.len()],
            start: None,
            random: Random::new(seed),
            skin: 0,
            doing: Doing::Nothing,
        }
    }

    /// The time until something falls due.
    pub fn gap(&self, program: &Program) -> Option<u32> {
        let playheads = self.lanes.iter().filter_map(|lane| lane.gap(program));
        let timers = self.timers.iter().copied().filter(|&left| left > 0);
        playheads
            .chain(timers)
            .chain(self.requests.iter().flatten().copied())
            .min()
    }

    pub fn pass(&mut self, program: &Program, dt: u32) {
        self.lanes
            .iter_mut()
            .for_each(|lane| lane.pass(program, dt));
        self.timers
            .iter_mut()
            .for_each(|left| *left = left.saturating_sub(dt));
        self.requests
            .iter_mut()
            .flatten()
            .for_each(|left| *left -= dt);
    }
}

impl Instance {
    pub fn new(program: Arc<Program>, seed: u64) -> Self {
        Self {
            memory: Memory::new(&program, seed),
            program,
        }
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// Returns the root motion, which only a character has.
    pub fn step(&mut self, dt: Time, input: &Input, host: &mut dyn Host) -> Motion {
        if dt == Time::ZERO {
            Motion::ZERO
        } else {
            Step::new(&self.program, &mut self.memory, input, host).run(dt.units())
        }
    }

    /// Asks a character for a state. Returns the earlier request that this replaces.
    pub fn request(&mut self, goal: StateId) -> Option<StateId> {
        self.memory.lanes[self.program.machine.layer_of(goal).index()]
            .asked
            .replace(goal)
    }

    /// `skin` counts the base as 0.
    pub fn set_skin(&mut self, skin: usize) {
        self.memory.skin = skin;
    }

    /// The table that a layer plays, and the place in it of the row that won.
    pub fn row(&self, layer: LayerId) -> Option<(&Table, usize)> {
        let machine = &self.program.machine;
        let lane = &self.memory.lanes[layer.index()];
        machine.table_of(&machine.nodes[lane.node]).zip(lane.row)
    }

    /// The velocity that the character should have, where the game wants `wanted`.
    pub fn velocity(&self, wanted: Vec3) -> Vec3 {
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

    /// The state of the first layer.
    pub fn state(&self) -> StateId {
        self.state_of(LayerId::new(0))
    }

    pub fn state_of(&self, layer: LayerId) -> StateId {
        self.program.machine.nodes[self.memory.lanes[layer.index()].node].state
    }

    pub fn node(&self, layer: LayerId) -> sinew_model::NodeId {
        self.memory.lanes[layer.index()].node
    }

    /// How long a layer's fade has run, and its whole length.
    pub fn fade(&self, layer: LayerId) -> Option<(u32, u32)> {
        self.memory.lanes[layer.index()].fade.progress()
    }

    /// The behavior's running action, by its place.
    pub fn action(&self) -> Option<usize> {
        if let Doing::Act(act) = self.memory.doing {
            Some(act)
        } else {
            None
        }
    }

    /// The windows that are open.
    pub fn windows(&self) -> impl Iterator<Item = sinew_model::WindowId> {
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

    /// The value stops at the variable's bounds.
    pub fn set_var(&mut self, var: VarId, value: Value) {
        let (low, high) = self.program.machine.var_range(var);
        self.memory.vars[var.index()] = arith::clamp(value.to_number(), low, high);
    }

    /// What to show `ahead` from now, if no rule fires meanwhile.
    pub fn pose(&self, ahead: Time) -> Vec<Track<ClipId>> {
        let program = &*self.program;
        let clips: Vec<ClipId> = program.machine.clips.ids().collect();
        let tracks = self
            .memory
            .lanes
            .iter()
            .enumerate()
            .flat_map(|(layer, lane)| {
                let mut pose = Pose::<ClipId, TRACKS_PER_LAYER>::EMPTY;
                pose.add_layer(
                    layer as u8,
                    (&lane.fade, lane.voice(program), lane.pace),
                    ahead,
                    (&program.plays, &program.numbers),
                    &clips,
                );
                pose
            });
        tracks.collect()
    }

    /// What the idle handle does: asks for an activity, or for holstering, by its group. Returns
    /// `false` where generated code would give no handle.
    pub fn start(&mut self, group: GroupId) -> bool {
        let machine = &self.program.machine;
        let allowed = machine.is_idle(self.state()) && self.memory.start.is_none();
        let start = machine
            .starts
            .iter()
            .position(|start| start.group == group)
            .filter(|_| allowed);
        self.memory.start = self.memory.start.or(start);
        start.is_some()
    }

    /// Brings a holstered weapon back to its first state. Returns `false` if it is not holstered.
    pub fn draw(&mut self) -> bool {
        let holstered = Some(self.state()) == self.program.machine.holstered();
        if holstered {
            self.go_to_first_state();
        }
        holstered
    }
}
