//! Selectors and actor tables.

use super::{Builder, Cursor, Kind, Node};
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
        let optional = parts.has(Kind::kw_optional);
        let all = parts.has(Kind::kw_all);
        let name = self.next_name(parts);
        let kind = match parts.eat(Kind::columns) {
            Some(columns) => TableKind::Selector {
                columns: self.names(&mut Cursor::new(columns)),
                all,
                chooser: parts
                    .eat(Kind::chooser)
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
        while let Some(entry) = parts.next() {
            if matches!(entry.kind(), Kind::selector_entry | Kind::actor_entry) {
                self.table_entry(entry, &mut table);
            }
        }
        table
    }

    fn table_entry(&mut self, entry: Node, table: &mut Table) {
        let (docs, mut entry) = self.attributed(entry);
        let body = entry.first();
        let parts = &mut Cursor::new(body);
        match (body.kind(), &mut table.kind) {
            (Kind::output, _) => table.outputs.push(self.output(docs, parts)),
            (Kind::criteria, TableKind::Actor { criteria, .. }) => {
                let required = parts.has(Kind::kw_require);
                while let Some(criterion) = parts.take(Kind::criterion) {
                    let parts = &mut Cursor::new(criterion);
                    criteria.push(Criterion {
                        required,
                        nearest: parts.has(Kind::kw_nearest),
                        column: self.next_name(parts),
                        within: self.maybe_expr(parts),
                    });
                }
            }
            (Kind::dwell, TableKind::Actor { dwell, .. }) => {
                let time = self.next_expr(parts);
                self.once(dwell, time, body);
            }
            (Kind::fallback, TableKind::Actor { fallback, .. }) => {
                let row = Box::new(self.row(parts));
                self.once(fallback, row, body);
            }
            _ => table.rows.push(self.row(parts)),
        }
    }

    fn row(&mut self, parts: &mut Cursor) -> Row {
        let cells = self.each(parts, Kind::cell, Self::cell);
        let playable = self.playable(parts.expect(Kind::playable));
        let span = match &cells[..] {
            [] => playable.name.span,
            [only] => only.span,
            [first, .., last] => first.span.to(last.span),
        };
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
        while let Some(setting) = parts.take(Kind::setting) {
            let mut setting = Cursor::new(setting);
            let first = setting.first();
            let whole = first.span();
            match first.kind() {
                Kind::kw_blend => {
                    let blend = self.next_blend(&mut setting);
                    self.once(&mut row.blend, blend, first);
                }
                Kind::kw_finish => self.once(&mut row.finish, whole, first),
                Kind::toward => {
                    let travels = self.travels(first);
                    self.once(&mut row.toward, (travels, whole), first);
                }
                Kind::ground => {
                    let parts = &mut Cursor::new(first);
                    parts.expect(Kind::kw_ground);
                    let ground = match parts.first().kind() {
                        Kind::kw_scale => Ground::Scale,
                        Kind::kw_drive => Ground::Drive,
                        Kind::kw_at_least => Ground::AtLeast,
                        _ => Ground::None,
                    };
                    let cap = self.maybe_expr(parts);
                    self.once(&mut row.ground, (ground, cap, whole), first);
                }
                _ => row
                    .named
                    .push((self.name(first), self.cell(setting.first()))),
            }
        }
        row
    }

    fn cell(&mut self, node: Node) -> Cell {
        Cell {
            span: node.span(),
            patterns: self.each(&mut Cursor::new(node), Kind::pattern, Self::pattern),
        }
    }

    fn pattern(&mut self, node: Node) -> Pattern {
        let parts = &mut Cursor::new(node);
        match (self.eat_expr(parts), parts.next()) {
            (Some(value), None) => Pattern::Value(value),
            (low, sign) => Pattern::Range {
                low: low.map(Box::new),
                high: self.maybe_expr(parts).map(Box::new),
                inclusive: matches!(sign, Some(sign) if sign.kind() == Kind::through),
            },
        }
    }
}
