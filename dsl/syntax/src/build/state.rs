//! Groups, states and rules.

use super::{Builder, Cursor, Kind, Node, broken, keyword};
use crate::ast::{self, Bypass, Clause, ClauseKind, Group, GroupKind, State, StatePath, Trigger};
use crate::ast::{Bridge, Expr, Layer, LayerStyle};
use sinew_base::Span;

impl Builder<'_> {
    pub(super) fn layer(&mut self, node: Node) -> Layer {
        let parts = &mut Cursor::new(node);
        let word = parts.first();
        let own_name = parts.eat(Kind::name);
        let name = self.name(own_name.unwrap_or(word));
        let mut layer = Layer {
            name,
            is_first: own_name.is_none(),
            groups: Vec::new(),
            bridges: Vec::new(),
            style: LayerStyle::default(),
            broken: Vec::new(),
        };
        while let Some(entry) = parts.next() {
            match entry.kind() {
                Kind::layer_entry => {
                    let (docs, mut entry) = self.attributed(entry);
                    let body = entry.first();
                    match body.kind() {
                        Kind::bridge => layer
                            .bridges
                            .push(self.bridge(docs, &mut Cursor::new(body))),
                        Kind::group => layer.groups.push(self.group(docs, body)),
                        _ => self.layer_style(body, &mut layer),
                    }
                }
                Kind::bad_layer_entry => layer.broken.push(broken(entry)),
                _ => {}
            }
        }
        // A `like` restates a layer without its states, and only the resolver knows one.
        let is_restyled = !layer.style.is_empty();
        if layer.groups.is_empty() && layer.broken.is_empty() && !node.is_damaged() && !is_restyled
        {
            self.error(
                layer.name.span,
                "this has no states",
                "add a group, such as `group main { state standing: stand; }`",
            );
        }
        layer
    }

    fn bridge(&mut self, docs: Vec<String>, parts: &mut Cursor) -> Bridge {
        Bridge {
            docs,
            from: self.next_state_path(parts),
            to: self.next_state_path(parts),
            playable: self.playable(parts.expect(Kind::playable)),
            blend: self.maybe_blend(parts),
        }
    }

    pub(super) fn group(&mut self, docs: Vec<String>, node: Node) -> Group {
        let parts = &mut Cursor::new(node);
        let word = parts.first();
        let (kind, name) = match word.kind() {
            Kind::kw_draw => (GroupKind::Draw, self.name(word)),
            Kind::kw_idle => (GroupKind::Idle, self.name(word)),
            Kind::kw_holster => (GroupKind::Holster, self.name(word)),
            Kind::kw_group => (GroupKind::Plain, self.next_name(parts)),
            _ => (GroupKind::Activity, self.next_name(parts)),
        };
        let origins = match parts.eat(Kind::origins) {
            Some(list) => self.names(&mut Cursor::new(list)),
            None => Vec::new(),
        };
        let when = self.guard(parts, Kind::start_when);
        let precondition = self.guard(parts, Kind::precondition);

        let mut states = Vec::new();
        let mut rules = Vec::new();
        let mut broken_states = Vec::new();
        for entry in parts.expect(Kind::states).children() {
            match entry.kind() {
                Kind::state => states.push(self.state(entry)),
                Kind::group_rule => {
                    let rule = self.attributed(entry).1.first();
                    rules.push(self.rule(Trigger::When, keyword(rule), &mut Cursor::new(rule)));
                }
                Kind::bad_state | Kind::bad_group_rule => broken_states.push(broken(entry)),
                _ => {}
            }
        }
        if states.is_empty() && broken_states.is_empty() && !node.is_damaged() {
            self.error(
                name.span,
                &format!("`{name}` has no states"),
                "add one, such as `state ready;`",
            );
        }
        Group {
            docs,
            kind,
            name,
            origins,
            when,
            precondition,
            rules,
            states,
            broken_states,
        }
    }

    fn guard(&mut self, parts: &mut Cursor, kind: Kind) -> Option<Expr> {
        Some(self.next_expr(&mut Cursor::new(parts.eat(kind)?)))
    }

    fn state(&mut self, node: Node) -> State {
        let (docs, mut parts) = self.attributed(node);
        let mut state = State {
            docs,
            name: self.next_name(&mut parts),
            playable: parts.take(Kind::playable).map(|node| self.playable(node)),
            length: self.expr_after(&mut parts, Kind::kw_for),
            fraction: self.expr_after(&mut parts, Kind::kw_by),
            clauses: Vec::new(),
        };
        while let Some(clause) = self.next_clause(&mut parts) {
            state.clauses.push(clause);
        }
        state
    }

    pub(super) fn next_clause(&mut self, entries: &mut Cursor) -> Option<Clause> {
        loop {
            let entry = entries.next()?;
            match entry.kind() {
                Kind::clause => return Some(self.clause(entry)),
                Kind::bad_clause => {
                    return Some(Clause {
                        keyword: keyword(entry),
                        kind: ClauseKind::Broken(broken(entry)),
                    });
                }
                _ => {}
            }
        }
    }

    fn clause(&mut self, entry: Node) -> Clause {
        let body = self.attributed(entry).1.first();
        let keyword = keyword(body);
        let parts = &mut Cursor::new(body);
        let kind = match body.kind() {
            Kind::on_enter => ClauseKind::Enter(self.next_effects(parts)),
            Kind::on_exit => ClauseKind::Exit(self.next_effects(parts)),
            Kind::at_clause => ClauseKind::At(self.next_expr(parts), self.next_effects(parts)),
            Kind::window => ClauseKind::Window {
                name: self.next_name(parts),
                from: self.next_expr(parts),
                to: self.next_expr(parts),
            },
            Kind::when_rule => ClauseKind::Rule(self.rule(Trigger::When, keyword, parts)),
            Kind::end_rule => ClauseKind::Rule(self.rule(Trigger::End, keyword, parts)),
            Kind::default_blend => ClauseKind::Blend(self.next_blend(parts)),
            Kind::hold => ClauseKind::Hold,
            Kind::carry => ClauseKind::Carry,
            Kind::rate => ClauseKind::Rate(self.next_expr(parts)),
            Kind::sync => ClauseKind::Sync {
                by_marks: parts.has(Kind::kw_marks),
            },
            Kind::warp => ClauseKind::Warp(Box::new(self.warp(parts))),
            Kind::follow => ClauseKind::Follow(self.next_name(parts)),
            Kind::detour => ClauseKind::Detour(self.playable(parts.expect(Kind::playable))),
            _ => ClauseKind::Terminal,
        };
        Clause { keyword, kind }
    }

    pub(super) fn rule(
        &mut self,
        trigger: Trigger,
        keyword: Span,
        parts: &mut Cursor,
    ) -> ast::Rule {
        let guard = match parts.has(Kind::kw_when) || parts.has(Kind::kw_if) {
            true => self.maybe_expr(parts),
            false => None,
        };
        let effects = self.maybe_effects(parts);
        let destination = &mut Cursor::new(parts.expect(Kind::destination));
        let word = destination
            .eat(Kind::kw_chain)
            .or_else(|| destination.eat(Kind::kw_interrupt));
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
            if word.text() != fitting.to_string() {
                self.error(word.span(), advice, &format!("write `{fitting}`"));
            }
            (fitting, word.span())
        });
        let targets = self.weighted(destination, Kind::target_choice, Self::state_path);
        ast::Rule {
            trigger,
            keyword,
            guard,
            effects,
            bypass,
            targets,
            blend: self.maybe_blend(parts),
        }
    }

    pub(super) fn next_state_path(&mut self, parts: &mut Cursor) -> StatePath {
        self.state_path(parts.expect(Kind::state_path))
    }

    pub(super) fn state_path(&mut self, node: Node) -> StatePath {
        let parts = &mut Cursor::new(node);
        StatePath {
            name: self.next_name(parts),
            group: self.maybe_name(parts),
        }
    }
}
