//! A behavior's leaves, gates and services. The shape of its tree is generated code.
//!
//! Which `act` is running is all that a behavior remembers, but for its timers. `resume` tells a
//! node that this `act` lies under it.

use super::data::{Act, Cooldown};
use super::overrule::{Plea, Verdict};
use super::{BuiltIn, Hook, Mode, Rules, Run, length_at};
use crate::{Array, Buffer, Has, PackedBits, Progress, Refusal, Status, Trace};

const fn any_terminal(mut acts: &[Act]) -> bool {
    while let [act, rest @ ..] = acts {
        if act.terminal {
            return true;
        }
        acts = rest;
    }
    false
}

impl<L: Rules<H>, H, M: Mode> Run<'_, L, H, M> {
    pub(super) const ACTS: &'static [Act] = match L::ACTS {
        Some(acts) => acts,
        None => &[],
    };
    const STOPPED: u32 = Self::ACTS.len() as u32 + 1;
    /// Whether the tree is asked in every step that is not slept through, even with no alarm. The
    /// reason for refusing a buffered request depends on what it tested, and coasting would pass it by.
    pub(super) const ALWAYS_BEHAVES: bool =
        L::ACTS.is_some() && (L::FLOWS || <L::Parts as Has<Buffer>>::ANY);

    /// The running `act`, counted from 1, or 0.
    #[inline(always)]
    pub fn running(&self) -> u32 {
        self.stored.bits.get(L::PACKED.act)
    }

    #[inline(always)]
    fn set_running(&mut self, act: u32) {
        self.stored.bits.set(L::PACKED.act, act);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn behave(&mut self) {
        let running = self.running();
        if running == Self::STOPPED {
            return;
        } else if running != 0 {
            if Self::IS_CONTESTED {
                self.recall(running - 1);
            }
            // Nothing pre-empts an `act` of a terminal state, so the tree above it is not asked.
            if const { any_terminal(Self::ACTS) } && Self::ACTS[running as usize - 1].terminal {
                return self.see_out(running - 1);
            } else if L::behave(self, true) == Status::Running {
                return;
            }
        }
        L::behave(self, false);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn see_out(&mut self, id: u32) {
        let act = &Self::ACTS[id as usize];
        match self.progress(act.layer as usize, act.goal) {
            Progress::Lapped => {
                L::perform(self, Hook::ActExit(id));
                return self.set_running(Self::STOPPED);
            }
            // Something has taken the layer off the bridge to it.
            Progress::Left => self.ask_for_goal(act),
            Progress::Underway => {}
        }
        L::perform(self, Hook::ActUpdate(id));
    }

    /// Begins an `act`, or goes on with it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn act(&mut self, id: u32, resume: bool) -> Status {
        if resume {
            shared_if_large!(self.resume_act(id))
        } else {
            shared_if_large!(self.begin_act(id))
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn begin_act(&mut self, id: u32) -> Status {
        let act = &Self::ACTS[id as usize];
        self.set_running(id + 1);
        self.trace(Trace::Branched { node: act.text });
        if let Some(timeout) = act.timeout {
            self.start_cooldown(timeout);
        }
        L::perform(self, Hook::ActEnter(id));
        self.ask_for_goal(act);
        L::perform(self, Hook::ActUpdate(id));
        Status::Running
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn resume_act(&mut self, id: u32) -> Status {
        let act = &Self::ACTS[id as usize];
        let layer = act.layer as usize;
        let progress = self.progress(layer, act.goal);
        let mut is_done = false;
        if let Some(requests) = act.until
            && self.hears(requests)
            && L::until(self, id)
        {
            self.pending &= !requests;
            is_done = true;
        }
        if let Some((timer, _)) = act.timeout {
            is_done |= !self.is_running(timer as usize);
        }
        let goes_on = act.looping || (Self::IS_CONTESTED && self.plea == Plea::Renewed);
        if is_done || (!goes_on && progress != Progress::Underway) {
            L::perform(self, Hook::ActExit(id));
            self.set_running(0);
            return Status::Success;
        }
        if progress == Progress::Left
            || (progress == Progress::Lapped && self.is_spent(self.node(layer)))
        {
            self.ask_for_goal(act);
        }
        L::perform(self, Hook::ActUpdate(id));
        Status::Running
    }

    /// The behavior's word outweighs the game's, unless a rule outweighs the behavior.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ask_for_goal(&mut self, act: &Act) {
        let layer = act.layer as usize;
        if self.node(layer).terminal {
            return;
        } else if Self::IS_CONTESTED {
            if self.lane(layer).asked != 0 && self.verdict(act) != Verdict::Granted {
                return;
            }
            self.plea = Plea::Asked;
        }
        let earlier = core::mem::replace(&mut self.lane_mut(layer).asked, act.goal + 1);
        if earlier != 0 && earlier != act.goal + 1 {
            self.tell(BuiltIn::GoalRefused(earlier - 1, Refusal::Replaced));
        }
    }

    /// Whether the running `act` will have something to do about its state in the next step.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_act_due(&self, id: u32) -> bool {
        let act = &Self::ACTS[id as usize];
        let layer = act.layer as usize;
        let progress = self.progress(layer, act.goal);
        if act.looping && !act.terminal {
            progress == Progress::Left || self.is_spent(self.node(layer))
        } else {
            progress != Progress::Underway
        }
    }

    /// Notes that the behavior has tested these requests. It is always `true`, to stand in a guard.
    #[inline(always)]
    pub fn hears(&mut self, requests: u64) -> bool {
        self.heard |= requests;
        true
    }

    /// Passes a gate with the text of its node and of its guard. Returns what came of the node, if
    /// the gate is shut.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn gate(
        &mut self,
        is_open: bool,
        resume: bool,
        node: &'static str,
        guard: &'static str,
        consumes: u64,
    ) -> Option<Status> {
        match (is_open, resume) {
            (true, true) => {}
            (true, false) => {
                self.pending &= !consumes;
                self.trace(Trace::Branched { node });
            }
            (false, true) => return Some(self.abort(node)),
            (false, false) => {
                self.trace_failure(node, guard);
                return Some(Status::Failure);
            }
        }
        None
    }

    /// Cuts the running `act` short.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn abort(&mut self, cause: &'static str) -> Status {
        shared_if_large!(self.end_aborted(cause));
        Status::Aborted
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end_aborted(&mut self, cause: &'static str) {
        let id = self.running().wrapping_sub(1);
        if let Some(act) = Self::ACTS.get(id as usize) {
            let action = act.text;
            self.trace(Trace::Aborted { action, cause });
            L::perform(self, Hook::ActExit(id));
            for &cooldown in act.cooldowns {
                self.start_cooldown(cooldown);
            }
        }
        self.set_running(0);
    }

    /// Starts a cooldown if the node under it has run and is over. Returns that node's status.
    #[inline]
    pub fn cool_down(&mut self, status: Status, resume: bool, cooldown: Cooldown) -> Status {
        if status == Status::Success || (resume && status == Status::Failure) {
            self.start_cooldown(cooldown);
        }
        status
    }

    #[inline]
    fn start_cooldown(&mut self, (timer, length): Cooldown) {
        let length = length_at(self.numbers(), Some(length)).unwrap_or(0);
        self.start_timer(timer as usize, length.into());
    }

    /// Whether a `chance` comes up, with odds in fixed point.
    #[inline]
    pub fn chance(&mut self, odds: i64) -> bool {
        self.random().is_some_and(|random| random.chance(odds))
    }

    /// Whether a service that runs on every step has yet to in this one. It then counts as run.
    #[inline]
    pub fn serve(&mut self, service: usize) -> bool {
        !core::mem::replace(&mut self.served.items_mut()[service], true)
    }

    /// The same for one that waits on a timer for `least`, or for a random time up to `most`.
    #[inline]
    pub fn serve_every(
        &mut self,
        service: usize,
        timer: usize,
        least: i64,
        most: Option<i64>,
    ) -> bool {
        if self.is_running(timer) || !self.serve(service) {
            return false;
        }
        let extra = match (most, self.random()) {
            (Some(most), Some(random)) => random.below((most - least) as u32),
            _ => 0,
        };
        self.start_timer(timer, least + i64::from(extra));
        true
    }
}
