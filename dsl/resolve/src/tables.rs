//! Selectors and actor tables: their columns and their ways of choosing.

use super::expr::{Form, Typed, Value};
use super::machine::Resolver;
use super::namespace::Namespace;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic};
use sinew_model::{
    Aside, Column, Criterion, Expr, Extern, ExternId, InputId, Limit, Name, Ranking, Table,
    TableKind, Type,
};
use sinew_runtime::Ground;
use sinew_syntax::ast::{self, ExprKind, Member};

impl Resolver<'_, '_> {
    pub fn table(&mut self, written: &ast::Table, member: &Member) {
        let mut table = Table {
            name: written.name.clone(),
            docs: Aside(member.docs.clone()),
            optional: written.optional,
            kind: TableKind::First,
            columns: Vec::new(),
            rows: Vec::new(),
            takes: Vec::new(),
            first_row: self
                .machine
                .tables
                .values()
                .next_back()
                .map_or(0, |last| last.first_row + last.rows.len()),
        };
        let mut fallback = None;
        match &written.kind {
            ast::TableKind::Selector {
                columns,
                all,
                chooser,
            } => {
                self.selector_columns(columns, &mut table);
                if *all {
                    table.kind = TableKind::All {
                        chooser: chooser.as_ref().and_then(|name| self.chooser(name)),
                    };
                }
            }
            ast::TableKind::Actor {
                criteria,
                dwell,
                fallback: row,
            } => {
                fallback = row.as_deref();
                let mut ranking = self.ranking(criteria, &mut table.columns);
                (ranking.has_fallback, ranking.dwell) = (
                    row.is_some(),
                    dwell.as_ref().map(|dwell| self.time_number(dwell)),
                );
                // A column that is in error may have been meant as the velocity.
                if table
                    .columns
                    .iter()
                    .all(|column| column.ty != Type::Unknown)
                {
                    self.find_velocity(written.rows.iter().chain(fallback), &mut ranking);
                }
                table.kind = TableKind::Closest(ranking);
            }
        }
        let errors = self.shared.report.len();
        if let Some(extra) = table.columns.get(limits::COLUMNS) {
            self.report(Diagnostic::limit(
                extra.name.span,
                limits::COLUMNS,
                "columns in one table",
            ));
        } else if let Some(extra) = written.rows.get(limits::ROWS) {
            self.report(Diagnostic::limit(
                extra.span,
                limits::ROWS,
                "rows in one table",
            ));
        } else if written.rows.is_empty() && fallback.is_none() {
            self.report(Diagnostic::new(
                Code::TableGap,
                written.name.span,
                format!("`{}` has no rows", written.name),
            ));
        }
        if self.shared.report.len() == errors
            && self.spend(
                written.rows.len() * (table.columns.len() + 1),
                written.name.span,
            )
        {
            self.rows(written, fallback, &mut table);
        }
        self.machine.tables.push(table);
    }

    fn selector_columns(&mut self, names: &[Name], table: &mut Table) {
        let mut taken = Namespace::new("column");
        for name in names.iter().take(limits::COLUMNS + 1) {
            taken.define(name, (), self.shared.report);
            let mut column = self.column(name);
            if column.ty == Type::Vector {
                let help = format!(
                    "name a part with `let`, such as `let ahead = {name}.forward;`, or use an `actor` table"
                );
                self.mismatch(name.span, "a selector cannot match on a `vec3`", Some(help));
                column.ty = Type::Unknown;
            }
            table.columns.push(column);
        }
    }

    fn column(&mut self, name: &Name) -> Column {
        let mut typed = self.typed(
            &ast::Expr {
                span: name.span,
                kind: ExprKind::Name(name.clone()),
            },
            None,
        );
        if matches!(
            typed,
            Typed {
                form: Form::Known(_),
                ..
            }
        ) && typed.ty != Type::Unknown
        {
            self.mismatch(
                name.span,
                format!("`{name}` never changes, so it cannot be a column"),
                None,
            );
            typed = Typed::UNKNOWN;
        }
        let ty = typed.ty.clone();
        let expr = self.finish(typed);
        let bounds = match expr {
            Expr::Input(id) => self.machine.inputs[id].bounds,
            Expr::Var(id) => self.machine.vars[id].bounds,
            _ => None,
        };
        Column {
            name: name.clone(),
            expr,
            ty,
            bounds,
        }
    }

    /// `by pick()` declares its function, unless an `extern fn pick();` has.
    fn chooser(&mut self, name: &Name) -> Option<ExternId> {
        let id = match self.values.get(&name.text).copied() {
            Some(Value::Extern(id)) if !self.machine.externs[id].condition => id,
            Some(_) => {
                let help =
                    Some("`by` declares its function itself; give it a name of its own".to_owned());
                self.mismatch(
                    name.span,
                    format!("`{name}` already means something else"),
                    help,
                );
                return None;
            }
            None => {
                let id = self.machine.externs.push(Extern {
                    name: name.clone(),
                    docs: Aside::default(),
                    condition: false,
                    chooser: true,
                });
                self.values
                    .define(name, Value::Extern(id), self.shared.report);
                id
            }
        };
        self.machine.externs[id].chooser = true;
        Some(id)
    }

    fn ranking(&mut self, written: &[ast::Criterion], columns: &mut Vec<Column>) -> Ranking {
        let mut ranking = Ranking::default();
        for required in [true, false] {
            let mut taken = Namespace::new("column");
            for criterion in written
                .iter()
                .filter(|criterion| criterion.required == required)
                .take(limits::COLUMNS + 1)
            {
                taken.define(&criterion.column, (), self.shared.report);
                let resolved = self.criterion(criterion, columns, &mut ranking.velocity);
                ranking.criteria.extend(resolved);
            }
            if required {
                ranking.required = ranking.criteria.len();
            }
        }
        ranking
    }

    fn criterion(
        &mut self,
        written: &ast::Criterion,
        columns: &mut Vec<Column>,
        velocity: &mut Option<InputId>,
    ) -> Option<Criterion> {
        let name = &written.column;
        let column = self.column(&written.column);
        let problem = match (&column.ty, &column.expr, &written.within, written.required) {
            (Type::Vector, &Expr::Input(id), ..) if *velocity.get_or_insert(id) != id => {
                "an actor table can have only one `vec3` column".to_owned()
            }
            (Type::Vector, _, None, false) => return Some(Criterion::Direction),
            (Type::Vector, _, Some(limit), true) => {
                return self.limit(limit, columns).map(Criterion::Within);
            }
            (Type::Vector, _, None, true) => {
                format!("a required direction needs an angle: `{name} within 90deg`")
            }
            (Type::Vector, _, Some(_), false) => {
                "`within` drops rows, so it belongs after `require`".to_owned()
            }
            (ty, _, Some(_), _) if *ty != Type::Unknown => {
                format!("`within` needs a `vec3`, and `{name}` is {ty}")
            }
            (_, _, _, true) if written.nearest => {
                "`nearest` ranks rows, so it belongs after `prefer`".to_owned()
            }
            _ if written.nearest => return Some(Criterion::Nearest(place(columns, column))),
            _ => return Some(Criterion::Match(place(columns, column))),
        };
        self.mismatch(name.span, problem, None);
        place(
            columns,
            Column {
                ty: Type::Unknown,
                ..column
            },
        );
        None
    }

    fn limit(&mut self, written: &ast::Expr, columns: &mut Vec<Column>) -> Option<Limit> {
        match (self.typed_as(written, &Type::Angle), &written.kind) {
            (
                Typed {
                    ty: Type::Unknown, ..
                },
                _,
            ) => None,
            (
                Typed {
                    form: Form::Known(angle),
                    ..
                },
                _,
            ) => {
                if !(0..=180 * sinew_runtime::arith::ONE).contains(&angle) {
                    self.mismatch(
                        written.span,
                        "this angle must lie between 0deg and 180deg",
                        None,
                    );
                }
                Some(Limit::Fixed(self.machine.numbers.push(angle)))
            }
            (_, ExprKind::Name(name)) => Some(Limit::Column(place(columns, self.column(name)))),
            _ => {
                self.mismatch(
                    written.span,
                    "a limit that changes must have a name",
                    Some("name it with `let`".to_owned()),
                );
                None
            }
        }
    }

    /// `ground scale` needs a velocity even where no column is one.
    fn find_velocity<'w>(
        &mut self,
        mut rows: impl Iterator<Item = &'w ast::Row>,
        ranking: &mut Ranking,
    ) {
        let scaled = rows.find_map(|row| {
            row.ground
                .as_ref()
                .filter(|(ground, ..)| *ground == Ground::Scale)
        });
        let Some(&(.., span)) = scaled.filter(|_| ranking.velocity.is_none()) else {
            return;
        };
        let vectors: Vec<_> = self
            .machine
            .inputs
            .iter()
            .filter(|(_, input)| input.ty == Type::Vector)
            .collect();
        if let [(id, input)] = vectors[..] {
            self.values.get(&input.name.text);
            ranking.velocity = Some(id);
        } else {
            let help = "declare `input velocity: vec3;` and name it in the table, as in `prefer velocity;`";
            self.mismatch(
                span,
                "`ground scale` needs to know the character's velocity",
                Some(help.to_owned()),
            );
        }
    }
}

/// The index of a column, which is added if it is new.
fn place(columns: &mut Vec<Column>, column: Column) -> usize {
    columns
        .iter()
        .position(|known| known.name.text == column.name.text)
        .unwrap_or_else(|| {
            columns.push(column);
            columns.len() - 1
        })
}
