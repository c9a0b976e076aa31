//! Effects, run on terms.
//!
//! A branch does not fork the scene. Both sides run, each under the condition that it is taken, and
//! a write becomes "the new value if so, else the old".

use super::{Encoder, Scene, Symbol};
use crate::onset::INSTANT;
use crate::solver::Term;
use sinew_base::Span;
use sinew_model::{
    Arithmetic, Assign, Comparison, Cue, Effect, Expr, NodeId, RuleId, StateId, Target, VarId,
};

/// A `=` or `-=`, and what it would store if no bound stopped it.
pub struct Write {
    pub var: VarId,
    pub span: Span,
    pub happens: Term,
    pub unbounded: Term,
}

impl Encoder<'_> {
    /// Runs a rule's effects and those of the states on either side. `on_entry` sees the scene
    /// in the new state before its `enter`.
    pub fn take<T>(
        &mut self,
        rule: RuleId,
        target: &Target,
        scene: &mut Scene,
        on_entry: impl FnOnce(&mut Self, &Scene) -> T,
    ) -> Option<T> {
        let machine = self.machine;
        let rule = &machine.rules[rule];
        if target.state.is_some() {
            self.run(
                &machine.states[machine.nodes[scene.node].state].exit,
                Term::TRUE,
                scene,
            );
        }
        self.run(&rule.effects, Term::TRUE, scene);
        let seen = match (target.state, target.node) {
            (Some(state), _) => Some(self.enter(state, scene, on_entry)),
            (None, Some(node)) => Some(self.go_to(node, scene, on_entry)),
            (None, None) => None,
        };
        scene.use_up(&rule.consumes);
        seen
    }

    pub fn enter<T>(
        &mut self,
        state: StateId,
        scene: &mut Scene,
        on_entry: impl FnOnce(&mut Self, &Scene) -> T,
    ) -> T {
        let state = &self.machine.states[state];
        if self.machine.counts_elapsed {
            let elapsed = Scene::new(state.node).elapsed(self.machine);
            scene.changed.insert(elapsed, Term::ZERO);
        }
        let seen = self.go_to(state.node, scene, on_entry);
        self.run(&state.enter, Term::TRUE, scene);
        seen
    }

    fn go_to<T>(
        &mut self,
        node: NodeId,
        scene: &mut Scene,
        on_entry: impl FnOnce(&mut Self, &Scene) -> T,
    ) -> T {
        scene.node = node;
        scene.close_windows(self.machine);
        on_entry(self, scene)
    }

    /// Fires a cue of the scene's node where `happens` holds.
    pub fn fire(&mut self, cue: Cue, happens: Term, scene: &mut Scene) {
        match cue {
            Cue::At(index) => self.run(
                &self.machine.nodes[scene.node].ats[index].effects,
                happens,
                scene,
            ),
            Cue::Open(index) => self.set(
                Symbol::Window(scene.node, index),
                Term::TRUE,
                happens,
                scene,
            ),
            Cue::Close(index) => self.set(
                Symbol::Window(scene.node, index),
                Term::FALSE,
                happens,
                scene,
            ),
            Cue::Mark(_) => {}
        }
    }

    /// Runs effects where `happens` holds, and leaves everything as it was where it does not.
    pub fn run(&mut self, effects: &[Effect], happens: Term, scene: &mut Scene) {
        for effect in effects {
            match effect {
                &Effect::Assign {
                    var,
                    op,
                    ref value,
                    span,
                } => {
                    let unbounded = self.assigned(Symbol::Var(var), op, value, scene);
                    if op != Assign::Add {
                        self.writes.push(Write {
                            var,
                            span,
                            happens,
                            unbounded,
                        });
                    }
                    self.store(var, unbounded, happens, scene);
                }
                &Effect::Move {
                    ref amount,
                    from,
                    to,
                } => self.transfer(amount, from, to, happens, scene),
                &Effect::Adjust {
                    meter,
                    op,
                    ref value,
                } => {
                    let unbounded = self.assigned(Symbol::Meter(meter), op, value, scene);
                    let bounded = self
                        .solver
                        .clamp(unbounded, self.machine.meter_range(meter));
                    self.set(Symbol::Meter(meter), bounded, happens, scene);
                }
                // No guard can tell that time has stood still.
                Effect::Pause(_) => {}
                Effect::StartTimer(timer, length) => {
                    // A very short timer runs now, and may have run out an instant later.
                    let length = self.term(length, scene);
                    let coin = self.coin();
                    let instant = self.solver.known((INSTANT - 1).into());
                    let bar = self.solver.choose(coin, Term::ZERO, instant);
                    let running = self.solver.compare(Comparison::Greater, length, bar);
                    self.set(Symbol::Timer(*timer), running, happens, scene);
                }
                Effect::If {
                    branches,
                    otherwise,
                } => {
                    let mut untaken = happens;
                    // Each guard is read before any branch has run.
                    let mut guards = Vec::new();
                    for (guard, _) in branches {
                        guards.push(self.term(guard, scene));
                    }
                    for (place, &guard) in guards.iter().enumerate() {
                        let taken = self.solver.all(&[untaken, guard]);
                        let fails = self.solver.not(guard);
                        self.run(&branches[place].1, taken, scene);
                        untaken = self.solver.all(&[untaken, fails]);
                    }
                    self.run(otherwise, untaken, scene);
                }
                Effect::Action(_) | Effect::Emit(..) | Effect::Shift(_) => {}
            }
        }
    }

    /// What an assignment would store if no bound stopped it.
    fn assigned(&mut self, symbol: Symbol, op: Assign, value: &Expr, scene: &Scene) -> Term {
        let old = self.read(symbol, scene);
        let value = self.term(value, scene);
        match op {
            Assign::Set => value,
            Assign::Add => self.solver.apply(Arithmetic::Add, old, value),
            Assign::Subtract => self.solver.apply(Arithmetic::Subtract, old, value),
        }
    }

    fn transfer(
        &mut self,
        amount: &Expr,
        from: VarId,
        to: VarId,
        happens: Term,
        scene: &mut Scene,
    ) {
        let wanted = self.term(amount, scene);
        let source = self.read(Symbol::Var(from), scene);
        let sink = self.read(Symbol::Var(to), scene);
        let solver = &mut self.solver;
        let floor = solver.known(self.machine.var_range(from).0);
        let ceiling = solver.known(self.machine.var_range(to).1);
        let spare = solver.apply(Arithmetic::Subtract, source, floor);
        let room = solver.apply(Arithmetic::Subtract, ceiling, sink);
        let possible = solver.apply(Arithmetic::Min, spare, room);
        let moved = solver.apply(Arithmetic::Min, wanted, possible);
        let moved = solver.apply(Arithmetic::Max, moved, Term::ZERO);
        let source = solver.apply(Arithmetic::Subtract, source, moved);
        let sink = solver.apply(Arithmetic::Add, sink, moved);
        self.store(from, source, happens, scene);
        self.store(to, sink, happens, scene);
    }

    fn store(&mut self, var: VarId, value: Term, happens: Term, scene: &mut Scene) {
        let value = self.solver.clamp(value, self.machine.var_range(var));
        self.set(Symbol::Var(var), value, happens, scene);
    }

    pub fn set(&mut self, symbol: Symbol, value: Term, happens: Term, scene: &mut Scene) {
        let old = self.read(symbol, scene);
        scene
            .changed
            .insert(symbol, self.solver.choose(happens, value, old));
    }
}
