//! The rows of a table, and the outputs that they set.

use super::expr::{Form, Typed, Value};
use super::machine::Resolver;
use super::namespace::{Namespace, duplicate};
use super::playables::{self, Level};
use sinew_base::Diagnostic;
use sinew_base::Span;
use sinew_base::limits;
use sinew_model::{
    Aside, Cell, Choice, ClipId, Column, Direction, Expr, Name, NumberId, Output, OutputId, Pick,
    Playable, Row, Table, Type,
};
use sinew_runtime::{ClipRecord, Ground, angle, arith};
use sinew_syntax::ast::{self, ExprKind, Member, MemberKind, Pattern};
use std::collections::HashMap;

impl Resolver<'_, '_> {
    /// Every output of the item. Several tables may declare the same one, each with its own default.
    pub fn outputs(&mut self, members: &[Member]) {
        for member in members {
            if let MemberKind::Output(output) = &member.kind {
                self.output(output);
            }
        }
        for member in members {
            let MemberKind::Table(table) = &member.kind else {
                continue;
            };
            for output in &table.outputs {
                let (ty, names_playable) = self.output_type(output);
                match self.outputs.get(&output.name.text).copied() {
                    Some(id)
                        if self.machine.outputs[id].ty == ty
                            && self.machine.outputs[id].names_playable == names_playable => {}
                    Some(id) => {
                        self.report(duplicate(&output.name, &self.machine.outputs[id].name))
                    }
                    None => self.output(output),
                }
            }
        }
    }

    fn output(&mut self, written: &ast::Output) {
        if self.machine.outputs.len() == limits::FIELDS {
            return self.report(Diagnostic::limit(
                written.name.span,
                limits::FIELDS,
                "outputs in one item",
            ));
        }
        let (ty, names_playable) = self.output_type(written);
        if self.outputs.define(
            &written.name,
            self.machine.outputs.next_id(),
            self.shared.report,
        ) {
            let name = written.name.clone();
            let docs = Aside(written.docs.clone());
            let id = self.machine.outputs.push(Output {
                name,
                docs,
                ty,
                names_playable,
                default: Expr::Fixed(0),
            });
            self.machine.outputs[id].default = self.output_value(id, written.default.as_ref());
        }
    }

    fn output_type(&mut self, written: &ast::Output) -> (Type, bool) {
        match &written.ty {
            ast::Type::Named(name) if name.text == "playable" => (Type::NUMBER, true),
            ty => (self.plain_type(&written.name, ty), false),
        }
    }

    fn output_value(&mut self, id: OutputId, written: Option<&ast::Expr>) -> Expr {
        let output = &self.machine.outputs[id];
        let name = &output.name.clone();
        let ty = &output.ty.clone();
        match written.filter(|_| output.names_playable) {
            Some(ast::Expr {
                kind: ExprKind::Name(named),
                ..
            }) => {
                return Expr::Fixed(self.clip_or_alias(named).map_or(0, Playable::code));
            }
            Some(other) => {
                self.mismatch(
                    other.span,
                    format!("`{name}` takes the name of a clip or an alias"),
                    None,
                );
                return Expr::Fixed(0);
            }
            None if output.names_playable => return Expr::Fixed(0),
            None => {}
        }
        match (
            written
                .and_then(|written| self.exact(written, ty, ty.range(), name))
                .unwrap_or(0),
            ty,
        ) {
            (value, Type::Bool) => Expr::Bool(value != 0),
            (value, Type::Enum(of)) => Expr::Variant(of.clone(), value as u32),
            (value, _) => Expr::Number(self.machine.numbers.push(value)),
        }
    }

    /// A known value of any type, which must lie in the range of `name`.
    fn exact(
        &mut self,
        written: &ast::Expr,
        ty: &Type,
        range: (i64, i64),
        name: &Name,
    ) -> Option<i64> {
        match self.typed_as(written, ty) {
            Typed {
                ty: Type::Unknown, ..
            } => return None,
            Typed {
                form: Form::Known(value),
                ..
            } => {
                return self
                    .within(value, range, name, written.span)
                    .then_some(value);
            }
            Typed {
                form: Form::Dynamic(Expr::Bool(truth)),
                ..
            } => return Some(truth.into()),
            Typed {
                form: Form::Dynamic(Expr::Variant(_, index)),
                ..
            } => return Some(index.into()),
            _ => self.not_constant(written.span),
        }
        None
    }

    pub fn rows(&mut self, written: &ast::Table, fallback: Option<&ast::Row>, table: &mut Table) {
        let mut defaults = Vec::new();
        for output in &written.outputs {
            let Some(&id) = self.outputs.get(&output.name.text) else {
                continue;
            };
            if self.machine.outputs[id].name.span != output.name.span {
                defaults.push((id, self.output_value(id, output.default.as_ref())));
            }
        }
        let mut shared = HashMap::new();
        for (written, competes) in written
            .rows
            .iter()
            .map(|row| (row, true))
            .chain(fallback.map(|row| (row, false)))
        {
            let (playable, choice) = self.row_choice(&written.playable, table, &mut shared);
            let mut row = Row {
                span: written.span,
                text: Aside(if competes {
                    written.caption(table.ranking().is_some())
                } else {
                    format!("else {}", written.playable)
                }),
                cells: self.positional_cells(written, table),
                playable,
                choice,
                blend: written.blend.as_ref().map(|blend| self.time_number(blend)),
                outputs: defaults.clone(),
                finish: written.finish.is_some(),
                ground: written
                    .ground
                    .as_ref()
                    .map_or(Ground::None, |&(ground, ..)| ground),
                cap: written
                    .ground
                    .as_ref()
                    .and_then(|(_, cap, _)| self.cap(cap.as_ref()?)),
                toward: written
                    .toward
                    .as_ref()
                    .and_then(|(travels, span)| self.toward(travels, *span)),
            };
            let columns = if table.ranking().is_some() && competes {
                &table.columns[..]
            } else {
                &[]
            };
            self.named_cells(written, columns, &mut row);
            let for_actors = [
                written.finish,
                written.ground.as_ref().map(|ground| ground.2),
                written.toward.as_ref().map(|toward| toward.1),
            ];
            if let Some(span) = for_actors
                .into_iter()
                .flatten()
                .next()
                .filter(|_| table.ranking().is_none())
            {
                self.mismatch(span, "only a row of an `actor` table can say this", None);
            }
            table.rows.push(row);
        }
    }

    fn clip_or_alias(&mut self, name: &Name) -> Option<Playable> {
        match self.playable(name, Level::Alias, "a table")? {
            playables::Playable::Alias(alias) => Some(Playable::Alias(alias)),
            playables::Playable::Clip(clip) => Some(Playable::Clip(clip)),
            _ => None,
        }
    }

    fn row_choice(
        &mut self,
        written: &ast::Playable,
        table: &mut Table,
        shared: &mut HashMap<(Playable, bool), Choice>,
    ) -> (Playable, Choice) {
        let Some(playable) = self.clip_or_alias(&written.name) else {
            return (Playable::Clip(ClipId::new(0)), Choice::default());
        };
        let key = written
            .slice
            .is_none()
            .then_some((playable, written.reversed));
        if let Some(known) = key.and_then(|key| shared.get(&key)) {
            return (playable, known.clone());
        }
        let clip_set = self.clip_set(written, Level::Alias, "a table");
        let Pick::Choice(mut choice) = clip_set.pick else {
            return (playable, Choice::default());
        };
        choice
            .draws
            .iter_mut()
            .for_each(|draw| draw.first += table.takes.len());
        table.takes.extend(clip_set.takes);
        shared.extend(key.map(|key| (key, choice.clone())));
        (playable, choice)
    }

    fn positional_cells(&mut self, written: &ast::Row, table: &Table) -> Vec<Cell> {
        let is_catch_all = matches!(&written.cells[..], [only] if only.patterns.is_empty());
        if table.ranking().is_none() && !is_catch_all {
            if written.cells.len() == table.columns.len() {
                return written
                    .cells
                    .iter()
                    .zip(&table.columns)
                    .map(|(cell, column)| self.cell(cell, column))
                    .collect();
            }
            let columns = sinew_base::wording::quoted_list(
                table.columns.iter().map(|column| &column.name),
                "and",
            );
            let message = format!(
                "`{}` needs {} cell{} in a row, and this one has {}",
                table.name,
                table.columns.len(),
                if table.columns.len() == 1 { "" } else { "s" },
                written.cells.len()
            );
            self.mismatch(
                written.span,
                message,
                (!columns.is_empty())
                    .then(|| format!("give a value for {columns}; `_` matches anything")),
            );
        }
        vec![None; table.columns.len()]
    }

    fn named_cells(&mut self, written: &ast::Row, columns: &[Column], row: &mut Row) {
        let mut given = Namespace::new("column");
        for (name, cell) in &written.named {
            if !given.define(name, (), self.shared.report) {
                continue;
            }
            if let Some(index) = columns
                .iter()
                .position(|column| column.name.text == name.text)
            {
                row.cells[index] = self.cell(cell, &columns[index]);
            } else if let Some(&id) = self.outputs.get(&name.text) {
                self.set_output(id, cell, row);
            } else if let (
                "ground",
                [
                    Pattern::Value(ast::Expr {
                        kind: ExprKind::Name(mode),
                        ..
                    }),
                ],
            ) = (name.text.as_str(), &cell.patterns[..])
            {
                let modes = ["none", "scale", "drive", "at_least"];
                self.report(self.outputs.unknown_among(mode, "kind of `ground`", modes));
            } else if self.values.peek(&name.text).is_some()
                && columns.iter().any(|column| column.ty == Type::Unknown)
            {
                // This may be the column that was misspelt.
            } else if matches!(self.values.peek(&name.text), Some(&Value::Input(id)) if self.machine.inputs[id].ty == Type::Vector)
            {
                let help = "a row's direction is its clip's motion, or else `toward(forward 1)`";
                self.mismatch(
                    name.span,
                    format!("a row cannot give `{name}` a value"),
                    Some(help.to_owned()),
                );
            } else {
                let known = columns
                    .iter()
                    .map(|column| column.name.text.as_str())
                    .chain(self.outputs.names());
                let mut error = self.outputs.unknown_among(
                    name,
                    if columns.is_empty() {
                        "output"
                    } else {
                        "column or output"
                    },
                    known,
                );
                if !columns.is_empty() && self.values.get(&name.text).is_some() {
                    error.help = vec![format!(
                        "a row can only name what the table lists: add `{name}` to `require` or `prefer`"
                    )];
                }
                self.report(error);
            }
        }
    }

    fn set_output(&mut self, id: OutputId, cell: &ast::Cell, row: &mut Row) {
        let name = &self.machine.outputs[id].name;
        let [Pattern::Value(value)] = &cell.patterns[..] else {
            return self.mismatch(
                cell.span,
                format!("`{name}` is an output, and takes one value"),
                None,
            );
        };
        row.outputs.retain(|&(other, _)| other != id);
        row.outputs.push((id, self.output_value(id, Some(value))));
    }

    fn cell(&mut self, written: &ast::Cell, column: &Column) -> Cell {
        if written.patterns.is_empty() || column.ty == Type::Unknown {
            return None;
        }
        // A `like` may narrow a variable, so only the type's own range binds a cell.
        let bounds = if self.base.is_some() {
            Type::NUMBER.range()
        } else {
            self.machine.range(&column.ty, column.bounds)
        };
        let mut ranges = Vec::new();
        for pattern in &written.patterns {
            let mut end =
                |value: Option<&ast::Expr>, open: i64, (low, high): (i64, i64)| match value {
                    Some(value) => self.exact(value, &column.ty, (low, high), &column.name),
                    None => Some(open),
                };
            let range = match pattern {
                Pattern::Value(value) => end(Some(value), 0, bounds).map(|value| (value, value)),
                Pattern::Range {
                    low,
                    high,
                    inclusive,
                } => {
                    let short = i64::from(high.is_some() && !inclusive);
                    let from = end(low.as_deref(), i64::MIN, bounds);
                    let to = end(
                        high.as_deref(),
                        i64::MAX,
                        (bounds.0, bounds.1.saturating_add(short)),
                    );
                    from.zip(to.map(|to| to.saturating_sub(short)))
                }
            };
            match range {
                Some((from, to)) if from > to => self.mismatch(
                    written.span,
                    "this range is empty",
                    Some("the lower end comes first".to_owned()),
                ),
                range => ranges.extend(range),
            }
        }
        Some(ranges)
    }

    fn cap(&mut self, written: &ast::Expr) -> Option<NumberId> {
        let cap = self.constant(written, &Type::Real)?;
        if !(1..=i64::from(ClipRecord::FASTEST) * arith::ONE).contains(&cap) {
            self.mismatch(
                written.span,
                format!(
                    "a cap on the playback rate must be above 0 and at most {}",
                    ClipRecord::FASTEST
                ),
                None,
            );
        }
        Some(self.machine.numbers.push(cap))
    }

    fn toward(&mut self, travels: &[ast::Travel], span: Span) -> Option<NumberId> {
        let mut parts = [0; 3];
        for travel in travels {
            let typed = self.typed(&travel.amount, None);
            let value = match (&typed.ty, &typed.form, travel.direction) {
                (Type::Unknown, ..) => return None,
                (
                    Type::Integer(_),
                    &Form::Known(value),
                    Direction::Forward | Direction::Right | Direction::Up,
                ) => arith::mul(value, arith::ONE),
                (
                    Type::Real | Type::Distance,
                    &Form::Known(value),
                    Direction::Forward | Direction::Right | Direction::Up,
                ) => value,
                _ => {
                    self.mismatch(
                        travel.keyword.to(travel.amount.span),
                        "a direction is `forward`, `right` and `up`, each with a number",
                        None,
                    );
                    return None;
                }
            };
            parts[travel.direction as usize] = arith::add(parts[travel.direction as usize], value);
        }
        let Some(direction) = angle::direction(parts) else {
            self.mismatch(span, "this points nowhere", None);
            return None;
        };
        Some(self.number_run(&direction))
    }
}
