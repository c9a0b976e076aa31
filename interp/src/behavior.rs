//! Runs a behavior for one step, by walking its tree.

use crate::Event;
use crate::goal::Plea;
use crate::memory::ActState;
use crate::overrule::Verdict;
use crate::step::Step;
use sinew_model::{Behavior, Cooldown, Effect, Gate, Task, TaskKind, Test};
use sinew_runtime::{Progress, Refusal, Status, Trace};

pub struct Tick<'s, 'a> {
    step: &'s mut Step<'a>,
    behavior: &'a Behavior,
    served: Vec<usize>,
}

impl<'s, 'a> Tick<'s, 'a> {
    pub fn run(step: &'s mut Step<'a>, behavior: &'a Behavior) {
        step.layer = 0;
        let mut tick = Self {
            step,
            behavior,
            served: Vec::new(),
        };
        if let ActState::Running(act) = tick.step.memory.act {
            tick.recall(act);
        }
        let status = match tick.step.memory.act {
            ActState::Stopped => return,
            ActState::Between => Status::Failure,
            ActState::Running(act)
                if tick.step.machine.states[behavior.acts[act].state].terminal =>
            {
                tick.resume(act)
            }
            ActState::Running(act) => tick.task(&behavior.root, Some(act)),
        };
        if status != Status::Running {
            tick.task(&behavior.root, None);
        }
    }

    /// Notes the `act` that is running as the step begins, and takes back its deferred goal.
    fn recall(&mut self, place: usize) {
        let step = &mut *self.step;
        let machine = step.machine;
        let act = &self.behavior.acts[place];
        let layer = machine.layer_of(act.state).index();
        step.last_act = Some(place);
        if step.memory.lanes[layer].asked == Some(act.state)
            && !act.looping
            && !machine.states[act.state].terminal
            && step.progress(act.state) == Progress::Left
            && step
                .program
                .layout
                .precedence
                .is_contested(machine, place, act)
        {
            step.memory.lanes[layer].asked = None;
            step.plea = Plea::Renewed;
        }
    }

    /// `running` is the `act` under this node to go back to, if there is one.
    fn task(&mut self, task: &'a Task, running: Option<usize>) -> Status {
        match &task.kind {
            TaskKind::List {
                select,
                services,
                children,
            } => {
                for &service in services {
                    self.serve(service);
                }
                let go_on = if *select {
                    Status::Failure
                } else {
                    Status::Success
                };
                let first = match self.way_down(children, running) {
                    Ok(first) => first,
                    Err(aborted) => return aborted,
                };
                // Only the first child is gone back to. Those after it start afresh.
                let mut running = running;
                for child in &children[first..] {
                    let status = self.task(child, running.take());
                    if status != go_on {
                        return status;
                    }
                }
                go_on
            }
            TaskKind::Random { weights, children } => {
                let child = if running.is_some() {
                    self.way_down(children, running)
                } else {
                    Ok(self.step.pick(*weights, children.len()))
                };
                match child {
                    Ok(child) => self.task(&children[child], running),
                    Err(aborted) => aborted,
                }
            }
            TaskKind::Gated(gate, child) => self.gated(task, gate, child, running),
            TaskKind::Effect(effect) => {
                self.step.perform(std::slice::from_ref(effect));
                Status::Success
            }
            &TaskKind::Act(act) if running.is_some() => self.resume(act),
            &TaskKind::Act(act) => self.start(act),
        }
    }

    /// The child that holds the running `act`, unless an `on` before it pre-empts that.
    fn way_down(&mut self, children: &'a [Task], running: Option<usize>) -> Result<usize, Status> {
        let Some(act) = running else {
            return Ok(0);
        };
        let place = children.iter().position(|child| child.acts.contains(&act));
        let place = place.unwrap_or(0);
        match self.preempting(&children[..place]) {
            Some(on) => Err(self.abort(on)),
            None => Ok(place),
        }
    }

    /// The first `on` in or under these that holds.
    fn preempting(&mut self, tasks: &'a [Task]) -> Option<&'a Task> {
        for task in tasks {
            let found = match &task.kind {
                TaskKind::Gated(gate, _) if !task.can_preempt() || !self.is_open(gate) => None,
                TaskKind::Gated(Gate::On(_), _) => Some(task),
                _ => self.preempting(task.children()),
            };
            if found.is_some() {
                return found;
            }
        }
        None
    }

    /// Whether a gate lets the tree in, leaving chance aside.
    fn is_open(&mut self, gate: &Gate) -> bool {
        match gate {
            Gate::If(test) | Gate::While(test) | Gate::On(test) => self.holds(test),
            Gate::Chance(_) => true,
            Gate::Cooldown(cooldown) => self.step.memory.timers[cooldown.timer.index()] == 0,
        }
    }

    fn holds(&mut self, test: &Test) -> bool {
        self.step.heard.extend_from_slice(&test.consumes);
        self.step.holds(&test.guard.expr)
    }

    /// Uses up the requests of a test that holds.
    fn take(&mut self, test: &Test) {
        self.step.perform(&self.step.machine.taking(&test.consumes));
        self.step.consume(&test.consumes);
    }
    fn gated(
        &mut self,
        task: &'a Task,
        gate: &'a Gate,
        child: &'a Task,
        running: Option<usize>,
    ) -> Status {
        if running.is_none() {
            let open = match gate {
                &Gate::Chance(odds) => self.chance(self.step.machine.number(odds)),
                _ => self.is_open(gate),
            };
            if !open {
                self.step.trace(Trace::Failed {
                    rule: &task.text,
                    guard: gate.test().map_or(&task.text, |test| &test.guard.text),
                });
                return Status::Failure;
            }
            if let Some(test) = gate.test() {
                self.take(test);
            }
            self.step.trace(Trace::Branched { node: &task.text });
        } else if matches!(gate, Gate::While(_)) && !self.is_open(gate) {
            return self.abort(task);
        }
        let status = self.task(child, running);
        if let &Gate::Cooldown(cooldown) = gate
            && (status == Status::Success || (running.is_some() && status == Status::Failure))
        {
            self.start_timer(cooldown);
        }
        status
    }

    /// `odds` is in fixed point.
    fn chance(&mut self, odds: i64) -> bool {
        const HALVES: i64 = 1 << 31;
        let random = &mut self.step.memory.random;
        match self.step.host.probe() {
            Some(probe) if probe.forced.is_some() => {
                // Weights have to sum to less than the generator's range.
                let yes = (odds + 1) / 2;
                if odds <= 0 || odds >= 2 * HALVES {
                    probe.draw(&[1], random);
                    return odds > 0;
                }
                probe.draw(&[yes, HALVES - yes], random) == 0
            }
            _ => random.chance(odds),
        }
    }

    fn start_timer(&mut self, Cooldown { timer, length }: Cooldown) {
        self.step.memory.timers[timer.index()] = self.step.machine.number(length) as u32;
    }

    fn serve(&mut self, place: usize) {
        let service = &self.behavior.services[place];
        let step = &mut *self.step;
        if self.served.contains(&place) {
            return;
        }
        if let Some((timer, least, most)) = service.every {
            if step.memory.timers[timer.index()] > 0 {
                return;
            }
            let least = step.machine.number(least) as u32;
            let extra = match step.length(most) {
                Some(most) => step.memory.random.below(most - least),
                None => 0,
            };
            step.memory.timers[timer.index()] = least + extra;
        }
        self.served.push(place);
        step.perform(&[Effect::Action(service.action)]);
    }

    fn abort(&mut self, cause: &Task) -> Status {
        if let ActState::Running(act) = self.step.memory.act {
            let act = &self.behavior.acts[act];
            self.step.trace(Trace::Aborted {
                action: &act.text,
                cause: &cause.text,
            });
            self.step.perform(&act.exit);
            for &cooldown in &act.cooldowns {
                self.start_timer(cooldown);
            }
        }
        self.step.memory.act = ActState::Between;
        Status::Aborted
    }

    fn start(&mut self, place: usize) -> Status {
        let act = &self.behavior.acts[place];
        self.step.memory.act = ActState::Running(place);
        self.step.trace(Trace::Branched { node: &act.text });
        if let Some(timeout) = act.timeout {
            self.start_timer(timeout);
        }
        self.step.perform(&act.enter);
        self.ask(place);
        self.step.perform(&act.update);
        Status::Running
    }

    fn resume(&mut self, place: usize) -> Status {
        let act = &self.behavior.acts[place];
        let goes_on = act.looping || self.step.plea == Plea::Renewed;
        let progress = self.step.progress(act.state);
        let terminal = self.step.machine.states[act.state].terminal;
        let is_met = match &act.until {
            Some(until) if !terminal && self.holds(until) => {
                self.take(until);
                true
            }
            _ => false,
        };
        let late = act
            .timeout
            .is_some_and(|timeout| self.step.memory.timers[timeout.timer.index()] == 0);
        let done = if terminal {
            progress == Progress::Lapped
        } else {
            is_met || late || (!goes_on && progress != Progress::Underway)
        };
        if done {
            self.step.perform(&act.exit);
            self.step.memory.act = if terminal {
                ActState::Stopped
            } else {
                ActState::Between
            };
            return if terminal {
                Status::Running
            } else {
                Status::Success
            };
        }
        let layer = self.step.machine.layer_of(act.state).index();
        if progress == Progress::Left || (progress == Progress::Lapped && self.step.is_spent(layer))
        {
            self.ask(place);
        }
        self.step.perform(&act.update);
        Status::Running
    }

    /// The behavior's word outweighs the game's, unless a rule outweighs the behavior.
    fn ask(&mut self, place: usize) {
        let machine = self.step.machine;
        let goal = self.behavior.acts[place].state;
        let layer = machine.layer_of(goal).index();
        let lane = &self.step.memory.lanes[layer];
        if machine.states[machine.nodes[lane.node].state].terminal
            || (lane.asked.is_some() && self.step.verdict(place) != Verdict::Granted)
        {
            return;
        }
        self.step.plea = Plea::Asked(place);
        if let Some(earlier) = self.step.memory.lanes[layer].asked.replace(goal)
            && earlier != goal
        {
            self.step
                .emit(Event::GoalRefused(earlier, Refusal::Replaced));
        }
    }
}
