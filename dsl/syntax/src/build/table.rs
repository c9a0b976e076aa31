//! Selectors and actor tables.

use super::{Builder, Cursor, Pair, Rule};
use crate::ast::{Cell, Criterion, Output, Pattern, Row, Table, TableKind};
use sinew_runtime::Ground;

impl Builder<'_> {
    pub(super) fn output(&mut self, docs: Vec<String>, parts: &mut Cursor) -> Output {
        Output {
            docs,
            name: self.next_name(parts),
            ty: self.next_type(parts),
            default: self.maybe_expr(parts),
        }
    }

    pub(super) fn table(&mut self, parts: &mut Cursor) -> Table {
        let optional = parts.has(Rule::kw_optional);
        let all = parts.has(Rule::kw_all);
        let name = self.next_name(parts);
        let kind = match parts.eat(Rule::columns) {
            Some(columns) => TableKind::Selector {
                columns: Cursor::new(columns)
                    .all(Rule::name)
                    .map(|name| self.name(&name))
                    .collect(),
                all,
                chooser: parts
                    .eat(Rule::chooser)
                    .map(|chooser| self.next_name(&mut Cursor::new(chooser))),
            },
            None => TableKind::Actor {
                criteria: Vec::new(),
                dwell: None,
                fallback: None,
            },
        };
        if let TableKind::Selector {
            all: false,
            chooser: Some(chooser),
            ..
        } = &kind
        {
            self.error(
                chooser.span,
                "`by` chooses among several matches",
                "write `all selector`",
            );
        }
        let mut table = Table {
            name,
            optional,
            kind,
            outputs: Vec::new(),
            rows: Vec::new(),
        };
        for entry in parts {
            match entry.as_rule() {
                Rule::selector_entry | Rule::actor_entry => self.table_entry(entry, &mut table),
                Rule::bad_selector_entry => drop(self.broken(&entry, Rule::selector_entry)),
                Rule::bad_actor_entry => drop(self.broken(&entry, Rule::actor_entry)),
                _ => {}
            }
        }
        table
    }

    fn table_entry(&mut self, entry: Pair, table: &mut Table) {
        let (docs, mut entry) = self.attributed(entry);
        let body = entry.first();
        let rule = body.as_rule();
        let keyword = self.keyword(&body);
        let parts = &mut Cursor::new(body);
        match (rule, &mut table.kind) {
            (Rule::output, _) => table.outputs.push(self.output(docs, parts)),
            (Rule::criteria, TableKind::Actor { criteria, .. }) => {
                let required = parts.has(Rule::kw_require);
                criteria.extend(
                    parts
                        .all(Rule::criterion)
                        .map(Cursor::new)
                        .map(|mut parts| Criterion {
                            required,
                            nearest: parts.has(Rule::kw_nearest),
                            column: self.next_name(&mut parts),
                            within: self.maybe_expr(&mut parts),
                        }),
                );
            }
            (Rule::dwell, TableKind::Actor { dwell, .. }) => {
                let time = self.next_expr(parts);
                self.once(dwell, time, keyword);
            }
            (Rule::fallback, TableKind::Actor { fallback, .. }) => {
                let row = Box::new(self.row(parts));
                self.once(fallback, row, keyword);
            }
            _ => table.rows.push(self.row(parts)),
        }
    }

    fn row(&mut self, parts: &mut Cursor) -> Row {
        let cells: Vec<Cell> = parts.all(Rule::cell).map(|cell| self.cell(cell)).collect();
        let playable = self.playable(parts.expect(Rule::playable));
        let span = cells
            .first()
            .zip(cells.last())
            .map_or(playable.name.span, |(first, last)| first.span.to(last.span));
        let mut row = Row {
            span,
            cells,
            playable,
            named: Vec::new(),
            blend: None,
            finish: None,
            ground: None,
            toward: None,
        };
        for mut setting in parts.all(Rule::setting).map(Cursor::new) {
            let first = setting.first();
            let keyword = self.keyword(&first);
            let whole = self.span(&first);
            match first.as_rule() {
                Rule::kw_blend => {
                    let time = self.next_expr(&mut setting);
                    self.once(&mut row.blend, time, keyword);
                }
                Rule::kw_finish => self.once(&mut row.finish, keyword, keyword),
                Rule::toward => {
                    let travels = self.travels(first);
                    self.once(&mut row.toward, (travels, whole), keyword);
                }
                Rule::ground => {
                    let parts = &mut Cursor::new(first);
                    let kinds = [
                        (Rule::kw_scale, Ground::Scale),
                        (Rule::kw_drive, Ground::Drive),
                        (Rule::kw_at_least, Ground::AtLeast),
                    ];
                    let ground = kinds
                        .into_iter()
                        .find(|&(word, _)| parts.has(word))
                        .map_or(Ground::None, |(_, ground)| ground);
                    let cap = self.maybe_expr(parts);
                    self.once(&mut row.ground, (ground, cap, whole), keyword);
                }
                _ => row
                    .named
                    .push((self.name(&first), self.cell(setting.first()))),
            }
        }
        row
    }

    fn cell(&mut self, pair: Pair) -> Cell {
        let span = self.span(&pair);
        let pattern = |mut parts: Cursor| {
            let inclusive = parts.has(Rule::through);
            let is_range = parts.has(Rule::through) || parts.has(Rule::upto);
            match parts.eat(Rule::expr).map(|first| self.expr(first)) {
                Some(value) if !is_range => Pattern::Value(value),
                low => Pattern::Range {
                    low: low.map(Box::new),
                    high: self.maybe_expr(&mut parts).map(Box::new),
                    inclusive,
                },
            }
        };
        Cell {
            span,
            patterns: Cursor::new(pair)
                .all(Rule::pattern)
                .map(Cursor::new)
                .map(pattern)
                .collect(),
        }
    }
}
