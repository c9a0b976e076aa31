//! Encodes an item's guards and effects as terms for the solver.
//!
//! Whatever a guard reads is an unknown over its whole range, until an effect gives it a term. So
//! the terms allow all that a real machine can do, and perhaps more: "impossible" holds of every
//! history, while an example may be one that no history reaches.

mod describe;
mod effects;
mod moving;
mod scene;

pub use effects::Write;
pub use moving::Aim;
pub use scene::{Scene, Symbol};

use crate::solver::{F32, Interval, Solver, Term};
use sinew_model::{Expr, Machine, RuleId, StateId, Type};
use std::collections::BTreeMap;

/// The grain of real values that are finer than an `f32`.
const HALF: i64 = F32 / 2;

pub struct Encoder<'a> {
    pub machine: &'a Machine,
    pub solver: Solver,
    /// Every write since this was last emptied.
    pub writes: Vec<Write>,
    /// The states of each layer. `Symbol::Layer` is a place in one of these lists.
    layers: Vec<Vec<StateId>>,
    /// What each symbol is as the question begins.
    unknowns: BTreeMap<Symbol, Term>,
    /// The same for an earlier scene, which shares only the variables with the question.
    earlier_unknowns: BTreeMap<Symbol, Term>,
    /// For each rule that has been asked about and reads nothing of its node, that it holds as the
    /// question begins. An `anywhere` rule is asked about in every node.
    holding: Vec<Option<Term>>,
}

impl<'a> Encoder<'a> {
    pub fn new(machine: &'a Machine, solver: Solver) -> Self {
        let mut layers = vec![Vec::new(); machine.layers.len()];
        for state in machine.states.ids() {
            if let Some(states) = layers.get_mut(machine.layer_of(state).index()) {
                states.push(state);
            }
        }
        Self {
            machine,
            solver,
            writes: Vec::new(),
            layers,
            unknowns: BTreeMap::new(),
            earlier_unknowns: BTreeMap::new(),
            holding: vec![None; machine.rules.len()],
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
        if let Some(&changed) = scene.changed.get(&symbol) {
            return changed;
        }
        let is_earlier = scene.earlier && !matches!(symbol, Symbol::Var(_));
        let unknowns = if is_earlier {
            &self.earlier_unknowns
        } else {
            &self.unknowns
        };
        if let Some(&known) = unknowns.get(&symbol) {
            return known;
        }
        let term = self.unknown_for(symbol);
        if is_earlier {
            self.earlier_unknowns.insert(symbol, term);
        } else {
            self.unknowns.insert(symbol, term);
        }
        term
    }

    fn unknown_for(&mut self, symbol: Symbol) -> Term {
        let machine = self.machine;
        match symbol {
            Symbol::Var(id) => self.solver.unknown(machine.var_range(id), 1),
            Symbol::Input(id, _) => {
                let input = &machine.inputs[id];
                let is_real = matches!(input.ty, Type::Real | Type::Vector);
                let grain = if is_real { F32 } else { 1 };
                self.solver
                    .unknown(machine.range(&input.ty, input.bounds), grain)
            }
            Symbol::Meter(id) => self.solver.unknown(machine.meter_range(id), HALF),
            Symbol::Elapsed(_) => self.solver.unknown((0, u32::MAX.into()), 1),
            Symbol::Magnitude(_) => self.solver.unknown((0, i64::MAX), HALF),
            Symbol::Layer(layer) => {
                let last = self.layers[layer.index()].len() as i64 - 1;
                self.solver.unknown((0, last), 1)
            }
            _ => self.coin(),
        }
    }

    pub fn term(&mut self, expr: &Expr, scene: &Scene) -> Term {
        self.solver.spend(1);
        let mut parts = Vec::new();
        for part in expr.children() {
            parts.push(self.term(part, scene));
        }
        let solver = &mut self.solver;
        match *expr {
            Expr::Bool(truth) => solver.known(truth.into()),
            Expr::Variant(_, index) => solver.known(index.into()),
            Expr::Number(id) => solver.known(self.machine.number(id)),
            Expr::Fixed(value) => solver.known(value),
            Expr::Input(id) => self.read(Symbol::Input(id, None), scene),
            Expr::Component(id, axis) => self.read(Symbol::Input(id, Some(axis)), scene),
            Expr::Var(id) => self.read(Symbol::Var(id), scene),
            Expr::Magnitude(id) => self.read(Symbol::Magnitude(id), scene),
            Expr::Meter(id) => self.read(Symbol::Meter(id), scene),
            Expr::Elapsed => self.read(scene.elapsed(self.machine), scene),
            Expr::Latched(_) => unreachable!("only the layout writes latches"),
            Expr::Request(id) | Expr::Pending(id) => self.read(Symbol::Request(id), scene),
            Expr::PendingSwitch => self.read(Symbol::Switch, scene),
            Expr::Timer(id) => self.read(Symbol::Timer(id), scene),
            Expr::Window(index) => self.read(Symbol::Window(scene.node, index), scene),
            Expr::Extern(id) => self.read(Symbol::Extern(id), scene),
            Expr::InGroup(group) => self.is_among(&self.machine.groups[group].states, scene),
            Expr::InState(state) => self.is_among(&[state], scene),
            Expr::Not(_) => solver.not(parts[0]),
            Expr::All(_) => solver.all(&parts),
            Expr::Any(_) => solver.any(&parts),
            Expr::Compare(op, _) => solver.compare(op, parts[0], parts[1]),
            Expr::Arithmetic(op, _) => solver.apply(op, parts[0], parts[1]),
            Expr::If(_) => solver.choose(parts[0], parts[1], parts[2]),
        }
    }

    pub fn place_in_layer(&self, state: StateId) -> i64 {
        self.layers[self.machine.layer_of(state).index()].partition_point(|&other| other < state)
            as i64
    }

    /// That the layer of `states` is in one of them.
    pub fn is_among(&mut self, states: &[StateId], scene: &Scene) -> Term {
        let current = self.machine.nodes[scene.node].state;
        let layer = self.machine.layer_of(states[0]);
        if scene.placed && self.machine.layer_of(current) == layer {
            return self.solver.known(states.contains(&current).into());
        }
        let other = self.read(Symbol::Layer(layer), scene);
        let mut each = Vec::new();
        for &state in states {
            let place = Interval::point(self.place_in_layer(state).into());
            each.push(self.solver.within(other, place));
        }
        self.solver.any(&each)
    }

    /// That every guard of the rule holds.
    pub fn holds(&mut self, rule: RuleId, scene: &Scene) -> Term {
        let is_untouched = scene.changed.is_empty() && !scene.earlier;
        if is_untouched && let Some(known) = self.holding[rule.index()] {
            self.solver.spend(1);
            return known;
        }
        let mut guards = Vec::new();
        let mut is_reusable = is_untouched;
        for guard in &self.machine.rules[rule].guards {
            guards.push(self.term(&guard.expr, scene));
            is_reusable = is_reusable && !guard.expr.parts().any(reads_the_node);
        }
        let holds = self.solver.all(&guards);
        if is_reusable {
            self.holding[rule.index()] = Some(holds);
        }
        holds
    }

    pub fn none_holds(&mut self, rules: &[RuleId], scene: &Scene) -> Term {
        let mut each = Vec::new();
        for &rule in rules {
            each.push(self.holds(rule, scene));
        }
        self.solver.none(&each)
    }

    /// That the rule holds, and none that is tried before it does.
    pub fn fires(&mut self, rule: RuleId, scene: &Scene) -> Term {
        let holds = self.holds(rule, scene);
        let rivals: Vec<RuleId> = self.machine.nodes[scene.node].tried_before(rule).collect();
        let unbeaten = self.none_holds(&rivals, scene);
        self.solver.all(&[holds, unbeaten])
    }
}

fn reads_the_node(expr: &Expr) -> bool {
    matches!(expr, Expr::Window(_) | Expr::InGroup(_) | Expr::InState(_))
}
