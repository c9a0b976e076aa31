//! Questions about a machine that several passes ask.

use super::{
    Bounds, BuiltInEvent, Effect, Expr, Group, GroupKind, LayerId, Machine, Name, Node, NodeId,
    NumberId,
};
use super::{Bridge, Criterion, GroupId, MachineKind, Pick, Place, Role, Table, Target, TaskKind};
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
        bounds.map_or_else(
            || ty.range(),
            |bounds| (self.number(bounds.low), self.number(bounds.high)),
        )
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
        let of_states = self
            .states
            .values()
            .flat_map(|state| [&state.enter, &state.exit]);
        let of_nodes = self
            .nodes
            .values()
            .flat_map(|node| &node.ats)
            .map(|at| &at.effects);
        let acts = self
            .behavior
            .iter()
            .flat_map(|behavior| &behavior.acts)
            .flat_map(|act| [&act.enter, &act.update, &act.exit]);
        let tasks = self
            .behavior
            .iter()
            .flat_map(|behavior| behavior.root.nodes());
        let bare = tasks.filter_map(|task| {
            if let TaskKind::Effect(effect) = &task.kind {
                Some(std::slice::from_ref(effect))
            } else {
                None
            }
        });
        let lists = of_states
            .chain(of_nodes)
            .chain(self.rules.values().map(|rule| &rule.effects))
            .chain(acts);
        lists
            .map(Vec::as_slice)
            .chain(bare)
            .flat_map(Effect::flatten)
    }

    pub fn is_character(&self) -> bool {
        self.kind == MachineKind::Character
    }

    /// Whether more than one layer, or a layer and a behavior, can see a request.
    pub fn has_several_parties(&self) -> bool {
        self.layers.len() + usize::from(self.behavior.is_some()) > 1
    }

    /// Whether its API names aliases, skins and what rows play.
    pub fn names_playables(&self) -> bool {
        self.is_character() || !self.tables.is_empty() || !self.skins.is_empty()
    }

    pub fn output_of<'a>(
        &'a self,
        row: &'a super::Row,
        output: super::OutputId,
    ) -> &'a super::Expr {
        let own = row.outputs.iter().find(|&&(set, _)| set == output);
        own.map_or(&self.outputs[output].default, |(_, value)| value)
    }

    pub fn playable_name(&self, playable: super::Playable) -> &str {
        match playable {
            super::Playable::Clip(clip) => &self.clips[clip].name.text,
            super::Playable::Alias(alias) => &self.aliases[alias].name.text,
        }
    }

    pub fn has_choosers(&self) -> bool {
        self.externs.values().any(|function| function.chooser)
    }

    /// The states that can be asked for. They come before every bridge.
    pub fn goals(&self) -> impl Iterator<Item = StateId> {
        self.states
            .iter()
            .filter(|(_, state)| !state.is_bridge)
            .map(|(id, _)| id)
    }

    pub fn table_of(&self, node: &Node) -> Option<&Table> {
        if let Pick::Table { table, .. } = node.clip_set.pick {
            Some(&self.tables[table])
        } else {
            None
        }
    }

    /// Whether the node may change its clip without being left: for another row, or another skin.
    pub fn can_switch(&self, node: &Node) -> bool {
        let varies = match &node.clip_set.pick {
            Pick::Nothing => false,
            Pick::Choice(choice) => choice.is_skinned(),
            Pick::Table { .. } => true,
        };
        varies && matches!(node.role, Role::Own | Role::Part)
    }

    /// What a table's criterion is called in explanations.
    pub fn criterion_name<'a>(&'a self, table: &'a Table, criterion: Criterion) -> &'a str {
        match (
            criterion,
            table.ranking().and_then(|ranking| ranking.velocity),
        ) {
            (Criterion::Match(column) | Criterion::Nearest(column), _) => {
                &table.columns[column].name.text
            }
            (_, velocity) => velocity.map_or("direction", |input| &self.inputs[input].name.text),
        }
    }

    pub fn place_name(&self, place: Place) -> &str {
        match place {
            Place::State(state) => &self.states[state].path,
            Place::Group(group) => &self.groups[group].name.text,
        }
    }

    pub fn group_at(&self, place: Place) -> GroupId {
        match place {
            Place::State(state) => self.states[state].group,
            Place::Group(group) => group,
        }
    }

    /// The states that a place stands for. A bridge is never one of them.
    pub fn states_at(&self, place: Place) -> impl Iterator<Item = StateId> {
        let states = self.groups[self.group_at(place)].states.iter().copied();
        states.filter(move |&state| {
            !self.states[state].is_bridge
                && (place == Place::State(state) || matches!(place, Place::Group(_)))
        })
    }

    /// The bridges, with those that beat others first: a state is more exact than its group.
    pub fn bridges_by_priority(&self) -> Vec<&Bridge> {
        let mut bridges: Vec<&Bridge> = self.bridges.iter().collect();
        bridges.sort_by_key(|bridge| {
            [bridge.from, bridge.to].map(|place| matches!(place, Place::Group(_)))
        });
        bridges
    }

    /// The state of the bridge between two states, if there is one.
    pub fn bridge_between(&self, from: StateId, to: StateId) -> Option<StateId> {
        let is_at = |state: StateId, place| {
            [Place::State(state), Place::Group(self.states[state].group)].contains(&place)
        };
        let fitting = self
            .bridges_by_priority()
            .into_iter()
            .find(|bridge| is_at(from, bridge.from) && is_at(to, bridge.to));
        fitting
            .filter(|_| from != to && !self.states[from].is_bridge)
            .map(|bridge| bridge.state)
    }

    /// Where a rule's target really leads from a node: to itself, to a bridge, or to either.
    pub fn ways_in(&self, from: NodeId, target: Target) -> Vec<Target> {
        let Some(bridge) = target
            .state
            .and_then(|to| self.bridge_between(self.nodes[from].state, to))
        else {
            return vec![target];
        };
        let can_miss = matches!(
            self.nodes[self.states[bridge].node].clip_set.pick,
            Pick::Table { can_miss: true, .. }
        );
        [Target {
            state: Some(bridge),
            ..target
        }]
        .into_iter()
        .chain(can_miss.then_some(target))
        .collect()
    }

    /// The node that a target leads to from `from`, bridges aside.
    pub fn destination(&self, target: &Target, from: NodeId) -> NodeId {
        target
            .state
            .map(|state| self.states[state].node)
            .or(target.node)
            .unwrap_or(from)
    }

    /// Whether the rule is the end of a bridge, which leads to whichever target was asked for.
    pub fn ends_bridge(&self, rule: &Rule) -> bool {
        rule.home.is_some_and(|home| self.states[home].is_bridge)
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
        self.groups
            .values()
            .find(|group| group.kind == GroupKind::Holstered)
            .map(Group::first)
    }

    pub fn layer_of_rule(&self, rule: &Rule) -> LayerId {
        let state = rule
            .home
            .or(rule.targets.iter().find_map(|target| target.state));
        state.map_or(LayerId::new(0), |state| self.layer_of(state))
    }

    pub fn nodes_in(&self, layer: LayerId) -> impl Iterator<Item = (NodeId, &Node)> {
        self.nodes
            .iter()
            .filter(move |(_, node)| self.layer_of(node.state) == layer)
    }

    /// The requests that can outlast a step.
    pub fn buffered(&self) -> impl Iterator<Item = RequestId> {
        self.requests
            .iter()
            .filter(|(_, request)| request.buffer.is_some())
            .map(|(id, _)| id)
    }

    /// Whether the node has a rule that would use the request up.
    pub fn listens(&self, node: &Node, request: RequestId) -> bool {
        node.rules()
            .any(|rule| self.rules[rule].consumes.contains(&request))
    }

    /// Whether some guard could turn true when the request goes, so that its refusal is reason
    /// to settle again.
    pub fn minds_absence(&self, request: RequestId) -> bool {
        fn minds(expr: &Expr, request: RequestId) -> bool {
            match expr {
                Expr::All(parts) | Expr::Any(parts) => {
                    parts.iter().any(|part| minds(part, request))
                }
                Expr::Request(_) | Expr::Pending(_) => false,
                _ => expr.parts().any(
                    |part| matches!(part, Expr::Request(id) | Expr::Pending(id) if *id == request),
                ),
            }
        }
        let mut columns = self
            .tables
            .values()
            .flat_map(|table| &table.columns)
            .flat_map(|column| column.expr.parts());
        self.rules
            .values()
            .flat_map(|rule| &rule.guards)
            .any(|guard| minds(&guard.expr, request))
            || columns
                .any(|part| matches!(part, Expr::Request(id) | Expr::Pending(id) if *id == request))
    }

    /// The events that the item has besides those that it declares.
    pub fn built_in_events(&self) -> impl Iterator<Item = BuiltInEvent> {
        let uses = [
            (BuiltInEvent::Mark, self.marks.len()),
            (BuiltInEvent::WindowOpened, self.windows.len()),
            (BuiltInEvent::WindowClosed, self.windows.len()),
            (BuiltInEvent::Refused, self.requests.len()),
            (BuiltInEvent::StartRefused, self.starts.len()),
            (
                BuiltInEvent::GoalRefused,
                if self.is_character() {
                    self.layers.len()
                } else {
                    0
                },
            ),
            (
                BuiltInEvent::NoRow,
                self.tables.len().min(self.layers.len()),
            ),
        ];
        uses.into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(event, _)| event)
    }
}
