//! Runs a behavior on unknown inputs, to learn under which conditions each node is reached.

use super::encoder::{Encoder, Scene, Symbol};
use super::endless_act::is_endless;
use crate::solver::{Interval, Term};
use sinew_model::{Behavior, Gate, Task, TaskKind, Test};
use sinew_runtime::arith;

/// What is taken to hold when an action has finished, in some later step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Afterward {
    /// No action finishes: this is one evaluation from the root.
    Never,
    /// Anything may have changed.
    Anything,
    /// The guards that led to the action still hold.
    Unchanged,
}

#[derive(Clone, Copy)]
pub struct Outcome {
    pub succeeds: Term,
    pub fails: Term,
}

pub struct Walker<'p, 'm> {
    encoder: &'p mut Encoder<'m>,
    behavior: &'m Behavior,
    afterward: Afterward,
    scene: Scene,
    /// The `while` guards around the current node, which are all that is known in a later step.
    whiles: Vec<Term>,
    /// Each node in the order written, with the condition under which it runs, its gate included.
    pub runs: Vec<(&'m Task, Term)>,
    /// For each of `runs`, that its own gate is open.
    pub gates: Vec<Term>,
    /// Each `chance`, with whether it comes up.
    pub chances: Vec<(&'m Task, Term)>,
    /// Each arm of a `random`, with the draw and the value of it that picks the arm.
    pub arms: Vec<(&'m Task, (Term, i64))>,
}

impl<'p, 'm> Walker<'p, 'm> {
    pub fn new(encoder: &'p mut Encoder<'m>, behavior: &'m Behavior, afterward: Afterward) -> Self {
        Self {
            encoder,
            behavior,
            afterward,
            scene: Scene::nowhere(),
            whiles: Vec::new(),
            runs: Vec::new(),
            gates: Vec::new(),
            chances: Vec::new(),
            arms: Vec::new(),
        }
    }

    pub fn walk(&mut self, task: &'m Task, reached: Term) -> Outcome {
        let open = if let TaskKind::Gated(gate, _) = &task.kind {
            self.is_open(task, gate)
        } else {
            Term::TRUE
        };
        let entered = self.encoder.solver.all(&[reached, open]);
        self.runs.push((task, entered));
        self.gates.push(open);
        match &task.kind {
            TaskKind::List {
                select, children, ..
            } => {
                let mut going_on = reached;
                let mut stopped = Vec::new();
                for child in children {
                    let Outcome { succeeds, fails } = self.walk(child, going_on);
                    going_on = if *select { fails } else { succeeds };
                    stopped.push(if *select { succeeds } else { fails });
                }
                let stopped = self.encoder.solver.any(&stopped);
                if *select {
                    Outcome {
                        succeeds: stopped,
                        fails: going_on,
                    }
                } else {
                    Outcome {
                        succeeds: going_on,
                        fails: stopped,
                    }
                }
            }
            TaskKind::Random { children, .. } => {
                let drawn = self
                    .encoder
                    .solver
                    .unknown((0, children.len() as i64 - 1), 1);
                let mut succeeds = Vec::new();
                let mut fails = Vec::new();
                for (index, child) in children.iter().enumerate() {
                    self.arms.push((child, (drawn, index as i64)));
                    let is_drawn = self
                        .encoder
                        .solver
                        .within(drawn, Interval::point(index as i128));
                    let reached = self.encoder.solver.all(&[reached, is_drawn]);
                    let outcome = self.walk(child, reached);
                    succeeds.push(outcome.succeeds);
                    fails.push(outcome.fails);
                }
                Outcome {
                    succeeds: self.encoder.solver.any(&succeeds),
                    fails: self.encoder.solver.any(&fails),
                }
            }
            TaskKind::Gated(gate, child) => {
                if let Some(test) = gate.test() {
                    self.consume(test, entered);
                }
                let outer = self.whiles.len();
                if let Gate::While(test) = gate {
                    self.whiles
                        .push(self.encoder.term(&test.guard.expr, &Scene::nowhere()));
                }
                let inner = self.walk(child, entered);
                let kept_out = self.encoder.solver.not(open);
                self.whiles.truncate(outer);
                let refused = self.encoder.solver.all(&[reached, kept_out]);
                Outcome {
                    fails: self.encoder.solver.any(&[refused, inner.fails]),
                    ..inner
                }
            }
            TaskKind::Effect(effect) => {
                self.encoder
                    .run(std::slice::from_ref(effect), reached, &mut self.scene);
                Outcome {
                    succeeds: reached,
                    fails: Term::FALSE,
                }
            }
            &TaskKind::Act(act) => Outcome {
                succeeds: self.act(act, reached),
                fails: Term::FALSE,
            },
        }
    }

    fn is_open(&mut self, task: &'m Task, gate: &Gate) -> Term {
        match gate {
            Gate::If(test) | Gate::While(test) | Gate::On(test) => {
                self.encoder.term(&test.guard.expr, &self.scene)
            }
            &Gate::Chance(odds) if self.encoder.machine.number(odds) == arith::ONE => Term::TRUE,
            Gate::Chance(_) => {
                self.chances.push((task, self.encoder.coin()));
                self.chances[self.chances.len() - 1].1
            }
            Gate::Cooldown(cooldown) => {
                let running = self
                    .encoder
                    .read(Symbol::Timer(cooldown.timer), &self.scene);
                self.encoder.solver.not(running)
            }
        }
    }

    fn consume(&mut self, test: &Test, happens: Term) {
        for &request in &test.consumes {
            self.encoder.set(
                Symbol::Request(request),
                Term::FALSE,
                happens,
                &mut self.scene,
            );
        }
    }

    /// The condition under which the nodes after an action run.
    fn act(&mut self, index: usize, reached: Term) -> Term {
        let machine = self.encoder.machine;
        let act = &self.behavior.acts[index];
        let can_finish = !machine.states[act.state].terminal && !is_endless(machine, act);
        match self.afterward {
            Afterward::Anything if can_finish => self.encoder.coin(),
            Afterward::Unchanged => {
                let mut later = Scene::nowhere();
                let mut over = Vec::new();
                if let Some(test) = &act.until {
                    over.push(self.encoder.term(&test.guard.expr, &later));
                }
                let mut conditions = self.whiles.clone();
                conditions.push(self.encoder.solver.none(&over));
                let goes_on = self.encoder.solver.all(&conditions);
                self.encoder.run(&act.update, goes_on, &mut later);
                self.encoder.run(&act.enter, reached, &mut self.scene);
                self.encoder.run(&act.exit, reached, &mut self.scene);
                if can_finish { reached } else { Term::FALSE }
            }
            _ => Term::FALSE,
        }
    }
}
