//! Rules and their targets, and the rules that activities stand for.
//!
//! A rule's text is part of a snapshot's fingerprint, so it cannot be reworded.

use super::machine::Resolver;
use super::states::Declared;
use sinew_base::Span;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic};
use sinew_model::names::TARGET_WORDS;
use sinew_model::{
    Aside, Expr, GroupId, GroupKind, Guard, Name, Rule, RuleId, Start, StateId, Target, Trigger,
};
use sinew_syntax::ast::{self, Member, MemberKind, StatePath};

impl Resolver<'_, '_> {
    /// `home` is the state that the rule is written in.
    pub fn rule(&mut self, written: &ast::Rule, home: Option<StateId>) -> RuleId {
        let trigger = match written.trigger {
            ast::Trigger::Anywhere => Trigger::Anywhere,
            ast::Trigger::End => Trigger::End,
            ast::Trigger::When => Trigger::When,
        };
        if let Some(extra) = written.targets.get(limits::CHOICES) {
            self.report(Diagnostic::limit(
                extra.choice.span(),
                limits::CHOICES,
                "choices in one `random`",
            ));
        }
        let choices = &written.targets[..written.targets.len().min(limits::CHOICES)];
        let guard = written.guard.as_ref().map(|guard| self.guard(guard));
        let targets = choices
            .iter()
            .filter_map(|target| self.target(&target.choice, home))
            .collect();
        let rule = Rule {
            home,
            effects: self.effects(&written.effects),
            bypass: written.bypass,
            weights: self.weights(choices),
            blend: written.blend.as_ref().map(|blend| self.time_number(blend)),
            caption: Aside(written.caption()),
            ..self.plain_rule(
                trigger,
                written.keyword,
                guard,
                targets,
                written.to_string(),
            )
        };
        self.machine.rules.push(rule)
    }

    /// A rule with no effects, bound by the `if` of each activity that it enters.
    pub fn plain_rule(
        &mut self,
        trigger: Trigger,
        span: Span,
        guard: Option<Guard>,
        targets: Vec<Target>,
        text: String,
    ) -> Rule {
        let mut entered: Vec<GroupId> = targets
            .iter()
            .filter(|target| !target.by_state)
            .filter_map(|target| Some(self.machine.states[target.state?].group))
            .collect();
        entered.sort();
        entered.dedup();
        let caption = Aside(
            guard
                .as_ref()
                .map(|guard| guard.text.0.clone())
                .unwrap_or_default(),
        );
        let mut guards = Vec::from_iter(guard);
        for group in entered {
            let size = self.machine.groups[group]
                .precondition
                .as_ref()
                .map_or(0, |guard| guard.expr.parts().count());
            if self.spend(size, span) {
                guards.extend(self.machine.groups[group].precondition.clone());
            }
        }
        let consumes = Expr::requests_named(guards.iter().map(|guard| &guard.expr));
        Rule {
            trigger,
            home: None,
            span,
            guards,
            consumes,
            effects: Vec::new(),
            bypass: None,
            targets,
            weights: None,
            blend: None,
            text: Aside(text),
            caption,
        }
    }

    fn target(&mut self, path: &StatePath, home: Option<StateId>) -> Option<Target> {
        let name = &path.name;
        let span = path.span();
        let is_weapon = !self.machine.is_character();
        let own_states = home.map(|home| &self.states[self.machine.states[home].group.index()]);
        let (state, by_state) = match (name.text.as_str(), &path.group) {
            (_, Some(group)) => (self.state_in(name, group)?, true),
            ("stay", None) => {
                return Some(Target {
                    state: None,
                    node: None,
                    by_state: false,
                    span,
                });
            }
            ("holstered", None) if is_weapon => (self.built_in(GroupKind::Holstered), false),
            ("discard", None) if is_weapon => (self.built_in(GroupKind::Discarded), false),
            (text, None) => match (
                own_states.and_then(|states| states.get(text)),
                self.groups.get(text),
            ) {
                (Some(&state), _) => (state, true),
                (None, Some(&group)) => (self.machine.groups[group].first(), false),
                // That the weapon has no `idle` has been reported.
                (None, None) if text == "idle" && is_weapon => return None,
                (None, None) => {
                    let known = own_states
                        .into_iter()
                        .flat_map(|states| states.names())
                        .chain(self.groups.names());
                    let known = known.chain(
                        TARGET_WORDS[..if is_weapon { 3 } else { 1 }]
                            .iter()
                            .copied(),
                    );
                    let advice = |path: &str| match path.split_once('@') {
                        Some((_, "idle")) if is_weapon => format!("write `{path}`"),
                        None => format!("write `{path}`"),
                        Some((_, group)) => {
                            format!("a rule enters another group as a whole, by the name `{group}`")
                        }
                    };
                    self.report(self.unknown_place(name, "state or group", known, advice));
                    return None;
                }
            },
        };
        Some(Target {
            state: Some(state),
            node: None,
            by_state,
            span,
        })
    }

    pub fn state_in(&mut self, state: &Name, group: &Name) -> Option<StateId> {
        let is_swapped = self.groups.get(&group.text).is_none()
            && self
                .groups
                .get(&state.text)
                .is_some_and(|own| self.states[own.index()].get(&group.text).is_some());
        if is_swapped {
            let error = Diagnostic::new(
                Code::UnknownName,
                group.span,
                format!("there is no group named `{group}`"),
            );
            self.report(error.help(format!("the state comes first: write `{group}@{state}`")));
            return None;
        }
        let states = &self.states[self.groups.find(group, self.shared.report)?.index()];
        let found = states.get(&state.text).copied();
        if found.is_none() {
            self.report(states.unknown_among(
                state,
                &format!("state in `{group}`"),
                states.names(),
            ));
        }
        found
    }

    /// The error for a bare name, which may be that of a state in some other group.
    pub fn unknown_place<'n>(
        &self,
        name: &Name,
        kind: &str,
        known: impl Iterator<Item = &'n str>,
        advice: impl Fn(&str) -> String,
    ) -> Diagnostic {
        match self
            .states
            .iter()
            .find_map(|states| states.get(&name.text))
            .map(|&state| &self.machine.states[state])
        {
            Some(state) => {
                let message = format!(
                    "`{name}` is a state of `{}`, and is not known here by that name",
                    self.machine.groups[state.group].name
                );
                Diagnostic::new(Code::UnknownName, name.span, message).help(advice(&state.path))
            }
            None => self.groups.unknown_among(name, kind, known),
        }
    }

    pub fn anywhere_rules(&mut self, members: &[Member]) {
        for member in members {
            let MemberKind::Anywhere(written) = &member.kind else {
                continue;
            };
            let id = self.rule(written, None);
            let layer = self.machine.layer_of_rule(&self.machine.rules[id]);
            if self.machine.layers.is_empty() {
                self.mismatch(
                    written.keyword,
                    "`anywhere` needs a `machine` to act on",
                    None,
                );
            }
            let targets = self.machine.rules[id]
                .targets
                .iter()
                .filter_map(|target| target.state);
            let entered: Vec<GroupId> = targets
                .map(|state| self.machine.states[state].group)
                .collect();
            if !self.spend(
                self.machine.nodes.len() * self.weight_of(id),
                written.keyword,
            ) {
                return;
            }
            for node in self.machine.nodes.ids() {
                let state = &self.machine.states[self.machine.nodes[node].state];
                if !state.terminal
                    && !entered.contains(&state.group)
                    && self.machine.groups[state.group].layer == layer
                {
                    self.machine.nodes[node].urgent.push(id);
                }
            }
        }
    }

    /// What a rule costs each state that tries it.
    fn weight_of(&self, id: RuleId) -> usize {
        let rule = &self.machine.rules[id];
        rule.targets.len()
            + rule
                .guards
                .iter()
                .map(|guard| guard.expr.parts().count())
                .sum::<usize>()
    }

    /// Adds each activity's cue to the idle states, and its start from Rust, then that of holstering.
    pub fn activities(&mut self, groups: &[Declared]) {
        let group_of = |kind| self.machine.groups.find(|group| group.kind == kind);
        let idle = group_of(GroupKind::Idle);
        let holster = group_of(GroupKind::Holster).or(group_of(GroupKind::Holstered));
        let mut every_idle = idle
            .map(|idle| self.machine.groups[idle].states.clone())
            .unwrap_or_default();
        every_idle.retain(|&state| !self.machine.states[state].terminal);

        for Declared { id, written, .. } in groups
            .iter()
            .filter(|group| group.written.kind == ast::GroupKind::Activity)
        {
            let mut origins = every_idle.clone();
            if let Some(idle) = idle.filter(|_| !written.origins.is_empty()) {
                let idle = self.machine.groups[idle].name.clone();
                let named: Vec<_> = written
                    .origins
                    .iter()
                    .filter_map(|origin| self.state_in(origin, &idle))
                    .collect();
                origins.retain(|origin| named.contains(origin));
            }
            if let Some(cue) = &written.cue {
                let guard = self.guard(cue);
                let text = format!("activity {} when {cue}", written.name);
                let rule = self.way_into(*id, Trigger::Cue, Some(guard), text);
                if self.spend(origins.len() * self.weight_of(rule), cue.span) {
                    let nodes: Vec<_> = self
                        .machine
                        .nodes
                        .iter()
                        .filter(|(_, node)| origins.binary_search(&node.state).is_ok())
                        .map(|(id, _)| id)
                        .collect();
                    nodes
                        .into_iter()
                        .for_each(|node| self.machine.nodes[node].ongoing.push(rule));
                }
            }
            self.start(*id, origins);
        }
        holster
            .into_iter()
            .for_each(|holster| self.start(holster, every_idle.clone()));
    }

    fn start(&mut self, group: GroupId, origins: Vec<StateId>) {
        let rule = self.way_into(
            group,
            Trigger::Start,
            None,
            format!("start {} from Rust", self.machine.groups[group].name),
        );
        self.spend(origins.len(), self.machine.rules[rule].span);
        self.machine.starts.push(Start {
            group,
            rule,
            origins,
        });
    }

    fn way_into(
        &mut self,
        group: GroupId,
        trigger: Trigger,
        guard: Option<Guard>,
        text: String,
    ) -> RuleId {
        let group = &self.machine.groups[group];
        let target = Target {
            state: Some(group.first()),
            node: None,
            by_state: false,
            span: group.name.span,
        };
        let rule = self.plain_rule(trigger, target.span, guard, vec![target], text);
        self.machine.rules.push(rule)
    }
}
