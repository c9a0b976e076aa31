//! An item's memory, without what cannot change its course.

use super::timing::{is_unseen, is_untimed};
use crate::lane::Lane;
use crate::memory::{ActState, Memory, Presence};
use sinew_lower::Program;
use sinew_lower::layout::Deadline;
use sinew_model::{Behavior, Expr, LayerId, Node, RequestId, StateId};
use sinew_runtime::space::Cursor;
use sinew_runtime::{Elapsed, Meter, Pace, Pause, Play, Random, Warp};

/// What a [`Simulator`](super::Simulator) remembers, apart from variables and generators.
///
/// It holds whole memories, and clears what is known not to matter. So a new piece of state is
/// part of every proof until it is cleared here too.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Configuration {
    /// A loadout's own. A lone weapon has none, and counts as the only slot.
    pub(super) loadout: Option<Memory>,
    /// By slot, in order: the weapon in hand, and each other that is not as new.
    pub weapons: Vec<(usize, Memory)>,
}

impl Configuration {
    /// The slot in hand.
    pub fn active(&self) -> Option<usize> {
        match &self.loadout {
            Some(loadout) => loadout.hands.active.map(usize::from),
            None => Some(0),
        }
    }

    /// `None` for a weapon that is away and as new.
    pub fn weapon(&self, slot: usize) -> Option<&Memory> {
        for (own, memory) in &self.weapons {
            if *own == slot {
                return Some(memory);
            }
        }
        None
    }

    /// Whether a slot has been picked up.
    pub fn has(&self, slot: usize) -> bool {
        match &self.loadout {
            Some(loadout) => loadout.hands.has(slot as u8),
            None => true,
        }
    }

    pub fn grant_every_slot(&mut self) {
        if let Some(loadout) = &mut self.loadout {
            loadout.hands.available = u64::MAX;
        }
    }

    /// Makes a slot one that has yet to be picked up.
    pub fn withhold(&mut self, slot: usize) {
        if let Some(loadout) = &mut self.loadout {
            loadout.hands.available &= !(1 << slot);
        }
    }
}

impl Memory {
    /// The state of the first layer.
    pub fn state(&self, program: &Program) -> StateId {
        self.state_of(program, LayerId::new(0))
    }

    pub fn state_of(&self, program: &Program, layer: LayerId) -> StateId {
        program.machine.nodes[self.lanes[layer.index()].node].state
    }

    pub fn vars(&self) -> &[i64] {
        &self.vars
    }

    /// With the base as 0.
    pub fn skin(&self) -> usize {
        self.skin
    }

    /// Whether generated code would give the idle handle.
    pub fn can_start(&self, program: &Program) -> bool {
        program.machine.is_idle(self.state(program)) && self.start.is_none()
    }

    pub fn is_pending(&self, request: RequestId) -> bool {
        self.requests[request.index()].is_some()
    }

    pub fn forget_presses(&mut self) {
        self.requests.fill(None);
    }

    /// A layer's play, by its number, and its position in that.
    pub fn playhead(&self, layer: LayerId) -> (u32, u32) {
        let lane = &self.lanes[layer.index()];
        (lane.play, lane.position)
    }

    /// The time until a deadline falls due, with each playhead taken to run in real time.
    pub fn nominal_time_left(&self, program: &Program, deadline: Deadline) -> Option<u32> {
        match deadline {
            Deadline::Playhead(layer) => self.lanes[layer.index()].distance(program),
            _ => self.time_left(program, deadline),
        }
    }

    /// A playhead can only be brought nearer to its deadline.
    pub fn set_nominal_time_left(&mut self, program: &Program, deadline: Deadline, left: u32) {
        let Deadline::Playhead(layer) = deadline else {
            return self.set_time_left(program, deadline, left);
        };
        let lane = &mut self.lanes[layer.index()];
        lane.position += lane.distance(program).unwrap_or(0).saturating_sub(left);
    }

    /// What a layer plays, if it can matter where in that it is.
    pub fn timed_play<'a>(&self, program: &'a Program, layer: LayerId) -> Option<(&'a Node, Play)> {
        let lane = &self.lanes[layer.index()];
        if !lane.entered || is_unseen(lane, program) {
            return None;
        }
        let node = &program.machine.nodes[lane.node];
        Some((node, program.plays[lane.play as usize]))
    }

    /// The `rate` of a playhead that has a deadline, if only an instant can change its speed.
    pub fn steady_rate<'a>(&self, program: &'a Program, layer: LayerId) -> Option<&'a Expr> {
        let lane = &self.lanes[layer.index()];
        let rate = &program.machine.nodes[lane.node].rate.as_ref()?.expr;
        self.timed_play(program, layer)?;
        lane.distance(program)?;
        (!rate.reads_moving() && self.mix_of(program, layer).is_none()).then_some(rate)
    }

    /// What is left of its pause.
    pub fn pause(&self) -> u32 {
        self.pause.0
    }

    pub fn set_pause(&mut self, left: u32) {
        self.pause = Pause(left);
    }

    /// A copy that is equal for any two memories which differ only in their variables, their
    /// generators, their poses and what moves with time.
    pub(super) fn normalized(&self, program: &Program, presence: Presence) -> Self {
        let mut memory = self.clone();
        memory.vars = Vec::new();
        memory.random = Random(0);
        memory.meters.fill(Meter::at(0));
        memory.latches.fill(0);
        memory.warp = Warp::NONE;
        for (layer, lane) in memory.lanes.iter_mut().enumerate() {
            if presence == Presence::Away {
                // Drawing starts it afresh.
                *lane = Lane::new(program, LayerId::new(layer));
                continue;
            }
            let play = program.plays[lane.play as usize];
            lane.forget_pose();
            (lane.cursor, lane.elapsed) = (Cursor::default(), Elapsed(0));
            lane.pace = Pace::NORMAL;
            // Only a behavior reads this.
            lane.lapped &= program.machine.behavior.is_some();
            if !play.measured {
                lane.measured = 0;
            }
            if lane.entered && is_unseen(lane, program) {
                // With no cue left to fire and no end to reach, it has no deadline.
                lane.position = 0;
                lane.fired = play.cues.into();
                lane.held = true;
                lane.lapped = false;
            }
            if let Some(dwell) = program.machine.layers[LayerId::new(layer)].dwell
                && is_untimed(program, lane.node)
            {
                memory.timers[dwell.index()] = 0;
            }
        }
        if let Some(behavior) = &program.machine.behavior {
            memory.stop_idle_timers(behavior);
        }
        memory
    }

    /// Stops the timers that only say when to call the game, or belong to an `act` that is over.
    fn stop_idle_timers(&mut self, behavior: &Behavior) {
        for service in &behavior.services {
            if let Some((timer, ..)) = service.every {
                self.timers[timer.index()] = 0;
            }
        }
        if let ActState::Running(act) = self.act
            && behavior.acts[act].timeout.is_some()
        {
            return;
        }
        for act in &behavior.acts {
            if let Some(timeout) = act.timeout {
                self.timers[timeout.timer.index()] = 0;
            }
        }
    }

    /// Becomes a [normalized](Self::normalized) copy, but keeps its variables.
    pub(super) fn restore(&mut self, saved: &Self) {
        let vars = std::mem::take(&mut self.vars);
        *self = saved.clone();
        self.vars = vars;
    }
}
