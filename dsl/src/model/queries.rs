//! Questions about a machine that several passes ask.

use super::{
    Bounds, BuiltInEvent, Effect, Expr, Group, GroupKind, LayerId, Machine, Name, Node, NodeId, NumberId,
};
use super::{RequestId, Rule, StateId, Trigger, Type, VarId};

impl Machine {
    pub fn name(&self) -> &Name {
        &self.header.name
    }

    pub fn number(&self, id: NumberId) -> i64 {
        self.numbers[id]
    }

    /// The least and greatest value of a variable, with booleans and enums counted from 0.
    pub fn range(&self, ty: &Type, bounds: Option<Bounds>) -> (i64, i64) {
        bounds.map_or_else(|| ty.range(), |bounds| (self.number(bounds.low), self.number(bounds.high)))
    }

    pub fn var_range(&self, var: VarId) -> (i64, i64) {
        self.range(&self.vars[var].ty, self.vars[var].bounds)
    }

    /// The rules written with an arrow, each with its state unless it is an `anywhere` rule.
    pub fn written_rules(&self) -> impl Iterator<Item = (&Rule, Option<StateId>)> {
        self.rules
            .values()
            .filter(|rule| !matches!(rule.trigger, Trigger::Cue | Trigger::Start))
            .map(|rule| (rule, rule.home))
    }

    /// Every effect, wherever it is written.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        let of_states = self.states.values().flat_map(|state| [&state.enter, &state.exit]);
        let of_nodes = self.nodes.values().flat_map(|node| &node.ats).map(|at| &at.effects);
        of_states
            .chain(of_nodes)
            .chain(self.rules.values().map(|rule| &rule.effects))
            .flat_map(|list| Effect::flatten(list))
    }

    pub fn group_of(&self, state: StateId) -> &Group {
        &self.groups[self.states[state].group]
    }

    pub fn layer_of(&self, state: StateId) -> LayerId {
        self.group_of(state).layer
    }

    pub fn is_idle(&self, state: StateId) -> bool {
        self.group_of(state).kind == GroupKind::Idle
    }

    /// The built-in state of a weapon that is put away.
    pub fn holstered(&self) -> Option<StateId> {
        self.groups.values().find(|group| group.kind == GroupKind::Holstered).map(Group::first)
    }

    pub fn layer_of_rule(&self, rule: &Rule) -> LayerId {
        let state = rule.home.or(rule.targets.iter().find_map(|target| target.state));
        state.map_or(LayerId::new(0), |state| self.layer_of(state))
    }

    pub fn nodes_in(&self, layer: LayerId) -> impl Iterator<Item = (NodeId, &Node)> {
        self.nodes.iter().filter(move |(_, node)| self.layer_of(node.state) == layer)
    }

    /// The requests that can outlast a step.
    pub fn buffered(&self) -> impl Iterator<Item = RequestId> {
        self.requests.iter().filter(|(_, request)| request.buffer.is_some()).map(|(id, _)| id)
    }

    /// Whether the node has a rule that would use the request up.
    pub fn listens(&self, node: &Node, request: RequestId) -> bool {
        node.rules().any(|rule| self.rules[rule].consumes.contains(&request))
    }

    /// Whether some guard could turn true when the request goes, so that its refusal is reason
    /// to settle again.
    pub fn minds_absence(&self, request: RequestId) -> bool {
        fn minds(expr: &Expr, request: RequestId) -> bool {
            match expr {
                Expr::All(parts) | Expr::Any(parts) => parts.iter().any(|part| minds(part, request)),
                Expr::Request(_) | Expr::Pending(_) => false,
                _ => expr
                    .parts()
                    .any(|part| matches!(part, Expr::Request(id) | Expr::Pending(id) if *id == request)),
            }
        }
        self.rules.values().flat_map(|rule| &rule.guards).any(|guard| minds(&guard.expr, request))
    }

    /// The events that the item has besides those that it declares.
    pub fn built_in_events(&self) -> impl Iterator<Item = BuiltInEvent> {
        let uses = [
            (BuiltInEvent::Mark, self.marks.len()),
            (BuiltInEvent::WindowOpened, self.windows.len()),
            (BuiltInEvent::WindowClosed, self.windows.len()),
            (BuiltInEvent::Refused, self.requests.len()),
            (BuiltInEvent::StartRefused, self.starts.len()),
        ];
        uses.into_iter().filter(|&(_, count)| count > 0).map(|(event, _)| event)
    }
}
