//! Puts an item's guards and effects to the solver.

use crate::solver::{Example, Interval, Solver, Term};
use sinew_base::Span;
use sinew_base::wording;
use sinew_base::{Code, Diagnostic};
use sinew_model::Target;
use sinew_model::{
    Arithmetic, Assign, Comparison, Cue, Direction, Effect, Expr, ExternId, InputId, LayerId,
    Machine,
};
use sinew_model::{NodeId, RequestId, RuleId, StateId, TimerId, Type, VarId};
use sinew_runtime::{Time, arith};
use std::collections::{BTreeMap, HashMap};

/// Less than this counts as no time at all.
pub const INSTANT: u32 = Time::millis(1).units();

/// Something that a guard can read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symbol {
    Var(VarId),
    Input(InputId, Option<Direction>),
    Request(RequestId),
    Switch,
    Timer(TimerId),
    Window(NodeId, usize),
    Extern(ExternId),
    /// The state of a layer other than the one in question.
    Layer(LayerId),
}

/// A machine in some node, with what is known to have changed since the question began.
#[derive(Clone)]
pub struct Scene {
    pub node: NodeId,
    pub changed: BTreeMap<Symbol, Term>,
    /// Whether it is earlier than the question, when only the variables were the same.
    pub earlier: bool,
    /// Whether `node` means anything. A behavior is in none.
    pub placed: bool,
}

impl Scene {
    pub fn new(node: NodeId) -> Self {
        Self {
            node,
            changed: BTreeMap::new(),
            earlier: false,
            placed: true,
        }
    }

    /// At an end or a wrap, where every window has closed.
    pub fn at_end(machine: &Machine, node: NodeId) -> Self {
        let windows = 0..machine.nodes[node].windows.len();
        Self {
            changed: windows
                .map(|window| (Symbol::Window(node, window), Term::FALSE))
                .collect(),
            ..Self::new(node)
        }
    }

    pub fn nowhere() -> Self {
        Self {
            placed: false,
            ..Self::new(NodeId::new(0))
        }
    }
}

/// A `=` or `-=`, and what it would store if no bound stopped it.
pub struct Write {
    pub var: VarId,
    pub span: Span,
    pub happens: Term,
    pub unbounded: Term,
}

pub struct Prover<'a> {
    pub machine: &'a Machine,
    pub solver: Solver,
    /// Every write since this was last emptied.
    pub writes: Vec<Write>,
    /// The states of each layer. `Symbol::Layer` is a place in one of these lists.
    layers: Vec<Vec<StateId>>,
    unknowns: HashMap<(Symbol, bool), Term>,
    symbols: HashMap<Term, Symbol>,
}

impl<'a> Prover<'a> {
    pub fn new(machine: &'a Machine, steps: u64) -> Self {
        Self {
            machine,
            solver: Solver::new(steps),
            writes: Vec::new(),
            layers: machine
                .layers
                .ids()
                .map(|layer| {
                    machine
                        .states
                        .ids()
                        .filter(|&state| machine.layer_of(state) == layer)
                        .collect()
                })
                .collect(),
            unknowns: HashMap::new(),
            symbols: HashMap::new(),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.solver.steps_left() == 0
    }

    /// A boolean about which nothing is known.
    pub fn coin(&mut self) -> Term {
        self.solver.unknown((0, 1), 1)
    }

    pub fn read(&mut self, symbol: Symbol, scene: &Scene) -> Term {
        let key = (symbol, scene.earlier && !matches!(symbol, Symbol::Var(_)));
        if let Some(&known) = scene.changed.get(&symbol).or(self.unknowns.get(&key)) {
            return known;
        }
        let machine = self.machine;
        let (range, grain) = match symbol {
            Symbol::Var(id) => (machine.var_range(id), 1),
            Symbol::Input(id, _) => {
                let input = &machine.inputs[id];
                (
                    machine.range(&input.ty, input.bounds),
                    if matches!(input.ty, Type::Real | Type::Vector) {
                        arith::ONE
                    } else {
                        1
                    },
                )
            }
            Symbol::Layer(layer) => ((0, self.layers[layer.index()].len() as i64 - 1), 1),
            _ => ((0, 1), 1),
        };
        let term = self.solver.unknown(range, grain);
        self.unknowns.insert(key, term);
        if !key.1 {
            self.symbols.insert(term, symbol);
        }
        term
    }

    pub fn term(&mut self, expr: &Expr, scene: &Scene) -> Term {
        self.solver.spend(1);
        let parts: Vec<Term> = expr
            .children()
            .iter()
            .map(|part| self.term(part, scene))
            .collect();
        let solver = &mut self.solver;
        match *expr {
            Expr::Bool(truth) => solver.known(truth.into()),
            Expr::Variant(_, index) => solver.known(index.into()),
            Expr::Number(id) => solver.known(self.machine.number(id)),
            Expr::Fixed(value) => solver.known(value),
            Expr::Input(id) => self.read(Symbol::Input(id, None), scene),
            Expr::Component(id, axis) => self.read(Symbol::Input(id, Some(axis)), scene),
            Expr::Var(id) => self.read(Symbol::Var(id), scene),
            Expr::Request(id) | Expr::Pending(id) => self.read(Symbol::Request(id), scene),
            Expr::PendingSwitch => self.read(Symbol::Switch, scene),
            Expr::Timer(id) => self.read(Symbol::Timer(id), scene),
            Expr::Window(index) => self.read(Symbol::Window(scene.node, index), scene),
            Expr::Extern(id) => self.read(Symbol::Extern(id), scene),
            Expr::InGroup(group) => self.is_among(&self.machine.groups[group].states, scene),
            Expr::InState(state) => self.is_among(&[state], scene),
            Expr::Not(_) => solver.not(parts[0]),
            Expr::All(_) => solver.all(parts),
            Expr::Any(_) => solver.any(parts),
            Expr::Compare(op, _) => solver.compare(op, parts[0], parts[1]),
            Expr::Arithmetic(op, _) => solver.apply(op, parts[0], parts[1]),
            Expr::If(_) => solver.choose(parts[0], parts[1], parts[2]),
        }
    }

    pub fn place_in_layer(&self, state: StateId) -> i64 {
        self.layers[self.machine.layer_of(state).index()].partition_point(|&other| other < state)
            as i64
    }

    pub fn is_among(&mut self, states: &[StateId], scene: &Scene) -> Term {
        let current = self.machine.nodes[scene.node].state;
        let layer = self.machine.layer_of(states[0]);
        if scene.placed && self.machine.layer_of(current) == layer {
            return self.solver.known(states.contains(&current).into());
        }
        let other = self.read(Symbol::Layer(layer), scene);
        let each: Vec<Term> = states
            .iter()
            .map(|state| {
                self.solver
                    .within(other, Interval::point(self.place_in_layer(*state).into()))
            })
            .collect();
        self.solver.any(each)
    }

    /// That every guard of the rule holds.
    pub fn holds(&mut self, rule: RuleId, scene: &Scene) -> Term {
        let guards: Vec<Term> = self.machine.rules[rule]
            .guards
            .iter()
            .map(|guard| self.term(&guard.expr, scene))
            .collect();
        self.solver.all(guards)
    }

    pub fn none_holds(&mut self, rules: impl IntoIterator<Item = RuleId>, scene: &Scene) -> Term {
        let each: Vec<Term> = rules
            .into_iter()
            .map(|rule| self.holds(rule, scene))
            .collect();
        self.solver.none(each)
    }

    /// That the rule holds, and none that is tried before it does.
    pub fn fires(&mut self, rule: RuleId, scene: &Scene) -> Term {
        let both = [
            self.holds(rule, scene),
            self.none_holds(self.machine.nodes[scene.node].tried_before(rule), scene),
        ];
        self.solver.all(both)
    }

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
        scene.changed.extend(
            rule.consumes
                .iter()
                .map(|&request| (Symbol::Request(request), Term::FALSE)),
        );
        seen
    }

    pub fn enter<T>(
        &mut self,
        state: StateId,
        scene: &mut Scene,
        on_entry: impl FnOnce(&mut Self, &Scene) -> T,
    ) -> T {
        let state = &self.machine.states[state];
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
        let windows = 0..self.machine.nodes[node].windows.len();
        scene
            .changed
            .extend(windows.map(|index| (Symbol::Window(node, index), Term::FALSE)));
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
                    let old = self.read(Symbol::Var(var), scene);
                    let value = self.term(value, scene);
                    let unbounded = match op {
                        Assign::Set => value,
                        Assign::Add => self.solver.apply(Arithmetic::Add, old, value),
                        Assign::Subtract => self.solver.apply(Arithmetic::Subtract, old, value),
                    };
                    self.writes.extend((op != Assign::Add).then_some(Write {
                        var,
                        span,
                        happens,
                        unbounded,
                    }));
                    self.store(var, unbounded, happens, scene);
                }
                &Effect::Move {
                    ref amount,
                    from,
                    to,
                } => self.transfer(amount, from, to, happens, scene),
                Effect::StartTimer(timer, length) => {
                    // A very short timer runs now, and may have run out an instant later.
                    let length = self.term(length, scene);
                    let coin = self.coin();
                    let zero = Term::FALSE;
                    let instant = self.solver.known((INSTANT - 1).into());
                    let bar = self.solver.choose(coin, zero, instant);
                    let running = self.solver.compare(Comparison::Greater, length, bar);
                    self.set(Symbol::Timer(*timer), running, happens, scene);
                }
                Effect::If {
                    branches,
                    otherwise,
                } => {
                    let mut untaken = happens;
                    // Each guard is read before any branch has run.
                    let guards: Vec<Term> = branches
                        .iter()
                        .map(|(guard, _)| self.term(guard, scene))
                        .collect();
                    for (guard, (_, then)) in guards.into_iter().zip(branches) {
                        let taken = self.solver.all([untaken, guard]);
                        let fails = self.solver.not(guard);
                        self.run(then, taken, scene);
                        untaken = self.solver.all([untaken, fails]);
                    }
                    self.run(otherwise, untaken, scene);
                }
                Effect::Action(_) | Effect::Emit(..) | Effect::Shift(_) => {}
            }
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
        let moved = solver.apply(Arithmetic::Max, moved, Term::FALSE);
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

    /// "`loaded` is 1 and `trigger` is false", or `None` if no value matters.
    pub fn describe(&self, example: &Example) -> Option<String> {
        let known: BTreeMap<Symbol, i64> = example
            .0
            .iter()
            .filter_map(|(term, value)| Some((*self.symbols.get(term)?, *value)))
            .collect();
        (!known.is_empty()).then(|| {
            wording::list(
                known
                    .into_iter()
                    .map(|(symbol, value)| self.fact(symbol, value)),
                "and",
            )
        })
    }

    fn fact(&self, symbol: Symbol, value: i64) -> String {
        let machine = self.machine;
        let not = if value == 0 { "not " } else { "" };
        match symbol {
            Symbol::Var(id) => format!(
                "`{}` is {}",
                machine.vars[id].name,
                machine.vars[id].ty.show(value)
            ),
            Symbol::Input(id, axis) => {
                let input = &machine.inputs[id];
                let axis = axis
                    .map(|axis| format!(".{}", axis.word()))
                    .unwrap_or_default();
                format!("`{}{axis}` is {}", input.name, input.ty.show(value))
            }
            Symbol::Request(id) => format!("`{}` is {not}requested", machine.requests[id].name),
            Symbol::Switch => format!("a switch is {not}pending"),
            Symbol::Timer(id) => format!("`{}` is {not}running", machine.timers[id].0),
            Symbol::Window(node, index) => {
                format!(
                    "`{}` is {not}open",
                    machine.windows[machine.nodes[node].windows[index].window].0
                )
            }
            Symbol::Extern(id) => format!("`{}()` is {}", machine.externs[id].name, value != 0),
            Symbol::Layer(layer) => format!(
                "the character is in `{}`",
                machine.states[self.layers[layer.index()][value as usize]].path
            ),
        }
    }
}

/// The error for a question that had to be answered and could not be.
pub fn too_hard(span: Span, question: &str) -> Diagnostic {
    Diagnostic::new(Code::Limit, span, format!("it took too long to find out {question}"))
        .help("simplify the guards: products of variables, and chains of comparisons between wide ones, are the hardest")
}
