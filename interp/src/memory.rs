//! What an item remembers from one step to the next, and how time acts on that.

use crate::lane::Lane;
use sinew_lower::Program;
use sinew_lower::layout::{Deadline, Field};
use sinew_model::{Expr, Machine, VarId};
use sinew_runtime::{Hands, Meter, Pause, Random, Warp};

/// The value of each [`Field`] of an item's layout.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Memory {
    pub(crate) hands: Hands,
    pub(crate) lanes: Vec<Lane>,
    /// By the model's ids. Of a loadout's only the pools count, since its weapons have the rest.
    pub(crate) vars: Vec<i64>,
    pub(crate) meters: Vec<Meter>,
    pub(crate) latches: Vec<i64>,
    pub(crate) warp: Warp,
    pub(crate) pause: Pause,
    /// The time that each still has to run.
    pub(crate) timers: Vec<u32>,
    /// For each request that is waiting, the time until its last instant. One with no buffer is
    /// here only within the instant of its press.
    pub(crate) requests: Vec<Option<u32>>,
    /// What Rust has asked to start, by its place among the machine's starts.
    pub(crate) start: Option<usize>,
    pub(crate) random: Random,
    /// With the base as 0.
    pub(crate) skin: usize,
    pub(crate) act: ActState,
}

/// Where a behavior is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ActState {
    /// Before its first `act`, or between two.
    Between,
    Running(usize),
    /// An `act` has played a terminal state out.
    Stopped,
}

impl Memory {
    pub(crate) fn new(program: &Program, seed: u64) -> Self {
        let machine = &*program.machine;
        let mut memory = Self {
            hands: Hands::EMPTY,
            lanes: Vec::new(),
            vars: vec![0; machine.vars.len()],
            meters: Vec::new(),
            latches: Vec::new(),
            warp: Warp::NONE,
            pause: Pause(0),
            timers: Vec::new(),
            requests: vec![None; machine.requests.len()],
            start: None,
            random: Random(0),
            skin: 0,
            act: ActState::Between,
        };
        for &field in &program.layout.fields {
            match field {
                Field::Var(var) => memory.vars[var.index()] = initial(machine, var),
                Field::Lane(layer) => memory.lanes.push(Lane::new(program, layer)),
                Field::Timer(_) => memory.timers.push(0),
                Field::Meter(id) => memory
                    .meters
                    .push(Meter::at(machine.number(machine.meters[id].start))),
                Field::Latch(_) => memory.latches.push(0),
                // A step works this out afresh at each instant.
                Field::Crossing => {}
                Field::Random => memory.random = Random::new(seed),
                // These begin empty.
                Field::Hands | Field::Buffer(_) | Field::Start | Field::Skin | Field::Act => {}
                // Every lane has these, so a layout that wrongly leaves one out differs from this.
                Field::Length(_) | Field::Fade(_) | Field::Pace(_) => {}
                Field::Elapsed(_) | Field::Cursor(_) | Field::Warp | Field::Pause => {}
                // A `Loadout` has an instance for each weapon, and a `Roster` a list of seats.
                Field::Weapon(_) | Field::Taken | Field::Seat => {}
            }
        }
        memory
    }

    /// The time until a deadline falls due, or `None` if it is not counting down.
    pub fn time_left(&self, program: &Program, deadline: Deadline) -> Option<u32> {
        match deadline {
            Deadline::Playhead(layer) => self.lanes[layer.index()].time_left(program),
            Deadline::Timer(timer) => match self.timers[timer.index()] {
                0 => None,
                left => Some(left),
            },
            Deadline::Buffer(request) => self.requests[request.index()],
        }
    }

    /// Makes a deadline fall due in so long. A playhead can only be brought nearer to its own.
    pub fn set_time_left(&mut self, program: &Program, deadline: Deadline, left: u32) {
        match deadline {
            Deadline::Playhead(layer) => self.lanes[layer.index()].set_time_left(program, left),
            Deadline::Timer(timer) => self.timers[timer.index()] = left,
            Deadline::Buffer(request) => self.requests[request.index()] = Some(left),
        }
    }

    /// The time until something falls due, or `limit` if that is sooner.
    pub(crate) fn time_until_due(&self, program: &Program, presence: Presence, limit: u32) -> u32 {
        let mut soonest = limit;
        for &deadline in &program.layout.deadlines {
            if presence.counts_down(deadline)
                && let Some(left) = self.time_left(program, deadline)
            {
                soonest = soonest.min(left);
            }
        }
        soonest
    }

    /// Lets time pass. Only a weapon that is away may pass a deadline, since it has no rule to try.
    pub(crate) fn pass(&mut self, program: &Program, presence: Presence, dt: u32) {
        for &deadline in &program.layout.deadlines {
            if presence.counts_down(deadline)
                && !matches!(deadline, Deadline::Playhead(_))
                && let Some(left) = self.time_left(program, deadline)
            {
                self.set_time_left(program, deadline, left.saturating_sub(dt));
            }
        }
        for meter in &mut self.meters {
            meter.pass(dt);
        }
        for lane in &mut self.lanes {
            if program.machine.counts_elapsed {
                lane.elapsed.pass(dt);
            }
            if presence == Presence::InPlay {
                lane.pass(program, dt);
            }
        }
    }
}

/// Whether a machine is being stepped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    InPlay,
    /// A loadout's weapon that is not in hand.
    Away,
}

impl Presence {
    /// That of a slot's weapon, while `active` is in hand.
    pub fn of(slot: usize, active: Option<usize>) -> Self {
        match active {
            Some(active) if active == slot => Self::InPlay,
            _ => Self::Away,
        }
    }

    /// Whether time brings a deadline nearer.
    pub fn counts_down(self, deadline: Deadline) -> bool {
        match deadline {
            Deadline::Timer(_) => true,
            Deadline::Playhead(_) | Deadline::Buffer(_) => self == Self::InPlay,
        }
    }
}

fn initial(machine: &Machine, var: VarId) -> i64 {
    match machine.vars[var].initial {
        Expr::Number(id) => machine.number(id),
        Expr::Variant(_, index) => index.into(),
        Expr::Bool(truth) => truth.into(),
        _ => 0,
    }
}
