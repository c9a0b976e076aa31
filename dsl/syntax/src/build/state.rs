//! Groups, states and rules.

use super::{Builder, Cursor, Pair, Rule};
use crate::ast::{self, Bypass, Clause, ClauseKind, Group, GroupKind, State, StatePath, Trigger};
use crate::ast::{Bridge, Layer};
use sinew_base::Span;

impl Builder<'_> {
    pub(super) fn layer(&mut self, parts: &mut Cursor) -> Layer {
        let word = parts.first();
        let own_name = parts.eat(Rule::name);
        let name = self.name(own_name.as_ref().unwrap_or(&word));
        let mut layer = Layer {
            name,
            is_first: own_name.is_none(),
            groups: Vec::new(),
            bridges: Vec::new(),
            broken: Vec::new(),
        };
        for entry in parts {
            match entry.as_rule() {
                Rule::layer_entry => {
                    let (docs, mut entry) = self.attributed(entry);
                    let parts = &mut Cursor::new(entry.first());
                    if parts.has(Rule::kw_bridge) {
                        layer.bridges.push(self.bridge(docs, parts));
                    } else {
                        layer.groups.push(self.group(docs, parts));
                    }
                }
                Rule::bad_layer_entry => layer.broken.push(self.broken(&entry, Rule::layer_entry)),
                _ => {}
            }
        }
        if layer.groups.is_empty() && layer.broken.is_empty() {
            self.error(
                layer.name.span,
                "this has no states",
                "add a group, such as `group main { state standing: stand; }`",
            );
        }
        layer
    }

    fn bridge(&mut self, docs: Vec<String>, parts: &mut Cursor) -> Bridge {
        let [from, to] = [(); 2].map(|()| self.state_path(parts.expect(Rule::state_path)));
        Bridge {
            docs,
            from,
            to,
            playable: self.playable(parts.expect(Rule::playable)),
            blend: self.maybe_expr(parts),
        }
    }

    pub(super) fn group(&mut self, docs: Vec<String>, parts: &mut Cursor) -> Group {
        let word = parts.first();
        let (kind, name) = match word.as_rule() {
            Rule::kw_draw => (GroupKind::Draw, self.name(&word)),
            Rule::kw_idle => (GroupKind::Idle, self.name(&word)),
            Rule::kw_holster => (GroupKind::Holster, self.name(&word)),
            Rule::kw_group => (GroupKind::Plain, self.next_name(parts)),
            _ => (GroupKind::Activity, self.next_name(parts)),
        };
        let origins = parts
            .eat(Rule::origins)
            .map(Cursor::new)
            .map(|mut list| list.all(Rule::name).map(|name| self.name(&name)).collect());
        let mut guard = |rule| {
            parts
                .eat(rule)
                .map(|guard| self.next_expr(&mut Cursor::new(guard)))
        };
        let cue = guard(Rule::cue);
        let precondition = guard(Rule::precondition);

        let mut states = Vec::new();
        let mut broken_states = Vec::new();
        for entry in Cursor::new(parts.expect(Rule::states)) {
            match entry.as_rule() {
                Rule::state => states.push(self.state(entry)),
                Rule::bad_state => broken_states.push(self.broken(&entry, Rule::state)),
                _ => {}
            }
        }
        if states.is_empty() && broken_states.is_empty() {
            self.error(
                name.span,
                format!("`{name}` has no states"),
                "add one, such as `state ready;`",
            );
        }
        Group {
            docs,
            kind,
            name,
            origins: origins.unwrap_or_default(),
            cue,
            precondition,
            states,
            broken_states,
        }
    }

    fn state(&mut self, pair: Pair) -> State {
        let (docs, mut parts) = self.attributed(pair);
        State {
            docs,
            name: self.next_name(&mut parts),
            playable: parts.eat(Rule::colon).map(|_| self.playable(parts.first())),
            length: parts.eat(Rule::kw_for).map(|_| self.next_expr(&mut parts)),
            clauses: parts.filter_map(|entry| self.clause(entry)).collect(),
        }
    }

    pub(super) fn clause(&mut self, entry: Pair) -> Option<Clause> {
        let body = match entry.as_rule() {
            Rule::clause => self.attributed(entry).1.first(),
            Rule::bad_clause => {
                let kind = ClauseKind::Broken(self.broken(&entry, Rule::clause));
                return Some(Clause {
                    keyword: self.keyword(&entry),
                    kind,
                });
            }
            _ => return None,
        };
        let rule = body.as_rule();
        let keyword = self.keyword(&body);
        let parts = &mut Cursor::new(body);
        let kind = match rule {
            Rule::on_enter => ClauseKind::Enter(self.next_effects(parts)),
            Rule::on_exit => ClauseKind::Exit(self.next_effects(parts)),
            Rule::at_clause => ClauseKind::At(self.next_expr(parts), self.next_effects(parts)),
            Rule::window => ClauseKind::Window {
                name: self.next_name(parts),
                from: self.next_expr(parts),
                to: self.next_expr(parts),
            },
            Rule::when_rule => ClauseKind::Rule(self.rule(Trigger::When, keyword, parts)),
            Rule::end_rule => ClauseKind::Rule(self.rule(Trigger::End, keyword, parts)),
            Rule::default_blend => ClauseKind::Blend(self.next_expr(parts)),
            Rule::hold => ClauseKind::Hold,
            Rule::sync => ClauseKind::Sync,
            Rule::follow => ClauseKind::Follow(self.next_name(parts)),
            Rule::detour => ClauseKind::Detour(self.playable(parts.expect(Rule::playable))),
            _ => ClauseKind::Terminal,
        };
        Some(Clause { keyword, kind })
    }

    pub(super) fn rule(
        &mut self,
        trigger: Trigger,
        keyword: Span,
        parts: &mut Cursor,
    ) -> ast::Rule {
        parts.first();
        parts.eat(Rule::kw_if);
        let guard = parts.eat(Rule::expr).map(|guard| self.expr(guard));
        let effects = parts
            .eat(Rule::effects)
            .map(|block| self.effects(block))
            .unwrap_or_default();
        let destination = &mut Cursor::new(parts.expect(Rule::destination));
        let word = destination
            .eat(Rule::kw_chain)
            .or_else(|| destination.eat(Rule::kw_interrupt));
        let bypass = word.map(|word| {
            let (fitting, advice) = match trigger {
                Trigger::End => (
                    Bypass::Chain,
                    "`interrupt` cuts a state short, but this rule waits for its end",
                ),
                _ => (
                    Bypass::Interrupt,
                    "`chain` follows a state's end, but this rule cuts it short",
                ),
            };
            if word.as_str() != fitting.to_string() {
                self.error(self.span(&word), advice, format!("write `{fitting}`"));
            }
            (fitting, self.span(&word))
        });
        let targets = self.weighted(destination, Rule::target_choice, Self::state_path);
        ast::Rule {
            trigger,
            keyword,
            guard,
            effects,
            bypass,
            targets,
            blend: self.maybe_expr(parts),
        }
    }

    pub(super) fn state_path(&mut self, pair: Pair) -> StatePath {
        let parts = &mut Cursor::new(pair);
        StatePath {
            name: self.next_name(parts),
            group: parts.take(Rule::name).map(|group| self.name(&group)),
        }
    }
}
