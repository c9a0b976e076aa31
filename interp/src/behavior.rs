//! Runs a behavior for one step, by walking its tree.

use crate::Event;
use crate::instance::Doing;
use crate::step::Step;
use sinew_model::{Act, Behavior, Cooldown, Effect, Gate, StateId, Task, TaskKind, Test};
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
        let status = match tick.step.memory.doing {
            Doing::Stopped => return,
            Doing::Nothing => Status::Failure,
            Doing::Act(act) if tick.step.machine.states[behavior.acts[act].state].terminal => {
                tick.resume(&behavior.acts[act])
            }
            Doing::Act(act) => tick.task(&behavior.root, Some(act)),
        };
        if status != Status::Running {
            tick.task(&behavior.root, None);
        }
    }

    /// `running` is the action under this node to go back to, if there is one.
    fn task(&mut self, task: &'a Task, running: Option<usize>) -> Status {
        match &task.kind {
            TaskKind::List {
                select,
                services,
                children,
            } => {
                services.iter().for_each(|&service| self.serve(service));
                let go_on = if *select {
                    Status::Failure
                } else {
                    Status::Success
                };
                let first = match self.way_down(children, running) {
                    Ok(first) => first,
                    Err(aborted) => return aborted,
                };
                let mut statuses = (first..children.len())
                    .map(|place| self.task(&children[place], running.filter(|_| place == first)));
                statuses.find(|&status| status != go_on).unwrap_or(go_on)
            }
            TaskKind::Random { weights, children } => {
                let child = if running.is_some() {
                    self.way_down(children, running)
                } else {
                    Ok(self.step.pick(*weights, children.len()))
                };
                child.map_or_else(
                    |aborted| aborted,
                    |child| self.task(&children[child], running),
                )
            }
            TaskKind::Gated(gate, child) => self.gated(task, gate, child, running),
            TaskKind::Effect(effect) => {
                self.step.perform(std::slice::from_ref(effect));
                Status::Success
            }
            &TaskKind::Act(act) if running.is_some() => self.resume(&self.behavior.acts[act]),
            &TaskKind::Act(act) => self.start(act),
        }
    }

    /// The child that holds the running action, unless an `on` before it pre-empts that.
    fn way_down(&mut self, children: &'a [Task], running: Option<usize>) -> Result<usize, Status> {
        let place = running
            .and_then(|act| children.iter().position(|child| child.acts.contains(&act)))
            .unwrap_or(0);
        match children[..place]
            .iter()
            .find_map(|child| self.preempting(child))
        {
            Some(on) => Err(self.abort(on)),
            None => Ok(place),
        }
    }

    fn preempting(&mut self, task: &'a Task) -> Option<&'a Task> {
        match &task.kind {
            TaskKind::Gated(gate, _) if !task.can_preempt() || !self.is_open(gate) => None,
            TaskKind::Gated(Gate::On(_), _) => Some(task),
            _ => task
                .children()
                .iter()
                .find_map(|child| self.preempting(child)),
        }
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
        self.step.heard.extend(&test.consumes);
        self.step.holds(&test.guard.expr)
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
                &Gate::Chance(odds) => self
                    .step
                    .memory
                    .random
                    .chance(self.step.machine.number(odds)),
                _ => self.is_open(gate),
            };
            if !open {
                self.step.trace(Trace::Failed {
                    rule: &task.text,
                    guard: gate.test().map_or(&task.text, |test| &test.guard.text),
                });
                return Status::Failure;
            }
            self.step
                .consume(gate.test().map_or(&[], |test| &test.consumes));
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

    fn start_timer(&mut self, Cooldown { timer, length }: Cooldown) {
        self.step.memory.timers[timer.index()] = self.step.machine.number(length) as u32;
    }

    fn serve(&mut self, place: usize) {
        let service = &self.behavior.services[place];
        let step = &mut *self.step;
        if self.served.contains(&place)
            || service
                .every
                .is_some_and(|(timer, ..)| step.memory.timers[timer.index()] > 0)
        {
            return;
        }
        self.served.push(place);
        if let Some((timer, least, most)) = service.every {
            let least = step.machine.number(least) as u32;
            step.memory.timers[timer.index()] = least
                + step
                    .length(most)
                    .map_or(0, |most| step.memory.random.below(most - least));
        }
        step.perform(&[Effect::Action(service.action)]);
    }

    fn abort(&mut self, cause: &Task) -> Status {
        if let Doing::Act(act) = self.step.memory.doing {
            let act = &self.behavior.acts[act];
            self.step.trace(Trace::Aborted {
                action: &act.text,
                cause: &cause.text,
            });
            self.step.perform(&act.exit);
            act.cooldowns
                .iter()
                .for_each(|&cooldown| self.start_timer(cooldown));
        }
        self.step.memory.doing = Doing::Nothing;
        Status::Aborted
    }

    fn start(&mut self, place: usize) -> Status {
        let act = &self.behavior.acts[place];
        self.step.memory.doing = Doing::Act(place);
        self.step.trace(Trace::Branched { node: &act.text });
        act.timeout
            .into_iter()
            .for_each(|timeout| self.start_timer(timeout));
        self.step.perform(&act.enter);
        self.ask(act.state);
        self.step.perform(&act.update);
        Status::Running
    }

    fn resume(&mut self, act: &Act) -> Status {
        let progress = self.step.progress(act.state);
        let terminal = self.step.machine.states[act.state].terminal;
        let until = act
            .until
            .as_ref()
            .filter(|until| !terminal && self.holds(until));
        self.step
            .consume(until.map_or(&[], |until| &until.consumes));
        let late = act
            .timeout
            .is_some_and(|timeout| self.step.memory.timers[timeout.timer.index()] == 0);
        let done = if terminal {
            progress == Progress::Lapped
        } else {
            until.is_some() || late || (!act.looping && progress != Progress::Underway)
        };
        if done {
            self.step.perform(&act.exit);
            self.step.memory.doing = if terminal {
                Doing::Stopped
            } else {
                Doing::Nothing
            };
            return if terminal {
                Status::Running
            } else {
                Status::Success
            };
        }
        let layer = self.step.machine.layer_of(act.state).index();
        if !terminal
            && (progress == Progress::Left
                || (progress == Progress::Lapped && self.step.is_spent(layer)))
        {
            self.ask(act.state);
        }
        self.step.perform(&act.update);
        Status::Running
    }

    fn ask(&mut self, goal: StateId) {
        let machine = self.step.machine;
        let lane = &mut self.step.memory.lanes[machine.layer_of(goal).index()];
        if !machine.states[machine.nodes[lane.node].state].terminal
            && let Some(earlier) = lane.asked.replace(goal).filter(|&earlier| earlier != goal)
        {
            self.step
                .emit(Event::GoalRefused(earlier, Refusal::Replaced));
        }
    }
}
