//! Questions about a machine that several passes ask.

use super::{
    Bounds, BuiltInEvent, Effect, Expr, Group, GroupKind, LayerId, Machine, Name, Node, NodeId,
    NumberId,
};
use super::{Bridge, Criterion, GroupId, MachineKind, Pick, Place, Role, Table, Target, TaskKind};
use super::{Input, InputId, Origin, Var};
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
        match bounds {
            Some(bounds) => (self.number(bounds.low), self.number(bounds.high)),
            None => ty.range(),
        }
    }

    pub fn var_range(&self, var: VarId) -> (i64, i64) {
        self.range(&self.vars[var].ty, self.vars[var].bounds)
    }

    /// The rules written with an arrow, each with its state unless it is an `anywhere` rule.
    pub fn written_rules(&self) -> impl Iterator<Item = (&Rule, Option<StateId>)> {
        self.rules.values().filter_map(|rule| match rule.trigger {
            Trigger::Activity | Trigger::Start => None,
            _ => Some((rule, rule.home)),
        })
    }

    /// Every effect, wherever it is written.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        let mut all = Vec::new();
        for state in self.states.values() {
            Effect::flatten_into(&state.enter, &mut all);
            Effect::flatten_into(&state.exit, &mut all);
        }
        for node in self.nodes.values() {
            for at in &node.ats {
                Effect::flatten_into(&at.effects, &mut all);
            }
        }
        for rule in self.rules.values() {
            Effect::flatten_into(&rule.effects, &mut all);
        }
        for request in self.requests.values() {
            Effect::flatten_into(&request.press.on_press, &mut all);
            Effect::flatten_into(&request.press.on_take, &mut all);
        }
        if let Some(behavior) = &self.behavior {
            for act in &behavior.acts {
                Effect::flatten_into(&act.enter, &mut all);
                Effect::flatten_into(&act.update, &mut all);
                Effect::flatten_into(&act.exit, &mut all);
            }
            for task in behavior.root.nodes() {
                if let TaskKind::Effect(effect) = &task.kind {
                    Effect::flatten_into(std::slice::from_ref(effect), &mut all);
                }
            }
        }
        all.into_iter()
    }

    pub fn is_weapon(&self) -> bool {
        self.kind == MachineKind::Weapon
    }

    /// The inputs that are fields of `Input`, or of `Desires`.
    pub fn game_inputs(&self) -> impl Iterator<Item = (InputId, &Input)> {
        self.inputs
            .iter()
            .filter(|(_, input)| input.origin == Origin::Game)
    }

    /// The variables that it declares itself: for a loadout, the pools.
    pub fn own_vars(&self) -> impl Iterator<Item = (VarId, &Var)> {
        self.vars
            .iter()
            .filter(|(_, var)| var.of_slot.is_none() && !var.is_field())
    }

    pub fn is_character(&self) -> bool {
        self.kind == MachineKind::Character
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

    /// Whether a `blend` applies anywhere.
    pub fn names_blend(&self) -> bool {
        let mut blends = false;
        for state in self.states.values() {
            blends |= state.blend.is_some();
        }
        for rule in self.rules.values() {
            blends |= rule.blend.is_some();
        }
        for node in self.nodes.values() {
            blends |= node.blend.is_some();
        }
        for table in self.tables.values() {
            blends |= table.rows.iter().any(|row| row.blend.is_some());
        }
        blends
    }

    pub fn has_choosers(&self) -> bool {
        self.externs.values().any(|function| function.chooser)
    }

    /// The states that can be asked for. They come before every bridge.
    pub fn goals(&self) -> impl Iterator<Item = StateId> {
        self.states.ids().filter(|&id| !self.states[id].is_bridge)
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
            Pick::Nothing | Pick::Blank => false,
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
        let mut states = Vec::new();
        for &state in &self.groups[self.group_at(place)].states {
            if !self.states[state].is_bridge && self.is_at(state, place) {
                states.push(state);
            }
        }
        states.into_iter()
    }

    fn is_at(&self, state: StateId, place: Place) -> bool {
        match place {
            Place::State(only) => state == only,
            Place::Group(group) => self.states[state].group == group,
        }
    }

    /// The bridges, with those that beat others first: a state is more exact than its group.
    pub fn bridges_by_priority(&self) -> Vec<&Bridge> {
        let mut bridges = Vec::new();
        for rank in 0..Bridge::RANKS {
            for bridge in &self.bridges {
                if bridge.rank() == rank {
                    bridges.push(bridge);
                }
            }
        }
        bridges
    }

    /// The state of the bridge between two states, if there is one.
    pub fn bridge_between(&self, from: StateId, to: StateId) -> Option<StateId> {
        if from == to || self.states[from].is_bridge {
            return None;
        }
        let mut best = None;
        let mut best_rank = Bridge::RANKS;
        for bridge in &self.bridges {
            if self.is_at(from, bridge.from)
                && self.is_at(to, bridge.to)
                && bridge.rank() < best_rank
            {
                best = Some(bridge.state);
                best_rank = bridge.rank();
            }
        }
        best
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
        let bridged = Target {
            state: Some(bridge),
            ..target
        };
        if can_miss {
            vec![bridged, target]
        } else {
            vec![bridged]
        }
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
        self.holstered_in(LayerId::new(0))
    }

    /// Whether its API has a `Layer`.
    pub fn names_layers(&self) -> bool {
        self.is_character() || self.layers.len() > 1
    }

    /// Whether the layer is a weapon's first, which has the idle gate.
    pub fn is_gated(&self, layer: LayerId) -> bool {
        self.is_weapon() && layer.index() == 0
    }

    /// The built-in state that a layer is in while its weapon is put away.
    pub fn holstered_in(&self, layer: LayerId) -> Option<StateId> {
        for group in self.groups.values() {
            if group.kind == GroupKind::Holstered && group.layer == layer {
                return Some(group.first());
            }
        }
        None
    }

    /// Whether it is the rule by which a layer is put away with its weapon.
    pub fn puts_layer_away(&self, rule: &Rule) -> bool {
        let Some(to) = rule.targets.first().and_then(|target| target.state) else {
            return false;
        };
        self.group_of(to).kind.is_away() && !self.is_gated(self.layer_of(to))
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

    /// The requests that can outlast a step: in a buffer, or in a pause.
    pub fn buffered(&self) -> impl Iterator<Item = RequestId> {
        self.requests
            .ids()
            .filter(|&id| self.pauses || self.requests[id].buffer.is_some())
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
                _ => reads(expr, request),
            }
        }
        fn reads(expr: &Expr, request: RequestId) -> bool {
            expr.parts()
                .any(|part| matches!(part, Expr::Request(id) | Expr::Pending(id) if *id == request))
        }
        for rule in self.rules.values() {
            if rule.guards.iter().any(|guard| minds(&guard.expr, request)) {
                return true;
            }
        }
        for table in self.tables.values() {
            if table
                .columns
                .iter()
                .any(|column| reads(&column.expr, request))
            {
                return true;
            }
        }
        false
    }

    /// The events that the item has besides those that it declares.
    pub fn built_in_events(&self) -> impl Iterator<Item = BuiltInEvent> {
        let has_layers = !self.layers.is_empty();
        let mut events = Vec::new();
        let mut add = |event, is_used| {
            if is_used {
                events.push(event);
            }
        };
        add(BuiltInEvent::Mark, !self.marks.is_empty());
        add(BuiltInEvent::WindowOpened, !self.windows.is_empty());
        add(BuiltInEvent::WindowClosed, !self.windows.is_empty());
        add(BuiltInEvent::Refused, !self.requests.is_empty());
        add(BuiltInEvent::StartRefused, !self.starts.is_empty());
        add(BuiltInEvent::GoalRefused, has_layers && self.is_character());
        add(BuiltInEvent::NoRow, has_layers && !self.tables.is_empty());
        events.into_iter()
    }
}
