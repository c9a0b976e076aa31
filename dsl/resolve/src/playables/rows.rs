//! The rows of a table.

use super::outputs::{self, Outputs};
use super::{Playable, Playables, Player, cells};
use crate::blends;
use crate::context::Context;
use crate::expr::{self, Scope, Value, constant};
use crate::names::{self, NameSet};
use sinew_base::Span;
use sinew_model::{self as model, Aside, Choice, ClipId, Column, Direction, Expr, Name, NumberId};
use sinew_model::{OutputId, Pick, Row, Table, Type};
use sinew_runtime::{ClipRecord, Ground, angle, arith};
use sinew_syntax::ast::{self, ExprKind, Pattern};

/// Reads the rows of one table.
pub struct Rows<'r, 'a> {
    playables: &'r mut Playables<'a>,
    outputs: &'r Outputs,
    defaults: Vec<(OutputId, Expr)>,
    /// What rows play whole, forward and then reversed. Those that play the same share their takes.
    played: [Played; 2],
}

#[derive(Default)]
struct Played {
    names: NameSet,
    /// The first row to play each.
    rows: Vec<usize>,
}

impl<'r, 'a> Rows<'r, 'a> {
    pub fn new(
        cx: &mut Context,
        playables: &'r mut Playables<'a>,
        outputs: &'r Outputs,
        table: &ast::Table,
    ) -> Self {
        Self {
            defaults: outputs.defaults(cx, playables, &table.outputs),
            playables,
            outputs,
            played: [Played::default(), Played::default()],
        }
    }

    /// An actor table's `else` is the row that does not compete.
    pub fn add(&mut self, cx: &mut Context, written: &ast::Row, competes: bool, table: &mut Table) {
        let is_actor = table.ranking().is_some();
        // A row that is in error plays nothing.
        let nothing = (model::Playable::Clip(ClipId::new(0)), Choice::default());
        let (playable, choice) = self.choice(cx, &written.playable, table).unwrap_or(nothing);
        let text = if competes {
            written.caption(is_actor)
        } else {
            format!("else {}", written.playable)
        };
        let mut row = Row {
            span: written.span,
            text: Aside(text),
            cells: cells::positional(cx, written, table),
            playable,
            choice,
            blend: blends::optional(cx, &Scope::ITEM, &written.blend),
            outputs: Vec::new(),
            finish: written.finish.is_some(),
            ground: Ground::None,
            cap: None,
            toward: None,
        };
        if !self.defaults.is_empty() {
            row.outputs = self.defaults.clone();
        }
        let mut only_for_actors = written.finish;
        if let Some((ground, limit, span)) = &written.ground {
            if *ground != Ground::None
                && let Some(Playable::Space(_)) =
                    self.playables.names.peek(&written.playable.name.text)
            {
                cx.log.mismatch_with_help(
                    *span,
                    "a space sets its own pace",
                    "to match the ground, place it by motion: `space gait(velocity) { … }`",
                );
            }
            row.ground = *ground;
            row.cap = cap(cx, limit);
            only_for_actors.get_or_insert(*span);
        }
        if let Some((travels, span)) = &written.toward {
            row.toward = toward(cx, travels, *span);
            only_for_actors.get_or_insert(*span);
        }
        if !written.named.is_empty() {
            let has_cells = is_actor && competes;
            let columns = if has_cells { &table.columns[..] } else { &[] };
            self.named_cells(cx, written, columns, &mut row);
        }
        if !is_actor && let Some(span) = only_for_actors {
            cx.log
                .mismatch(span, "only a row of an `actor` table can say this");
        }
        table.rows.push(row);
    }

    /// What the table's next row plays.
    fn choice(
        &mut self,
        cx: &mut Context,
        written: &ast::Playable,
        table: &mut Table,
    ) -> Option<(model::Playable, Choice)> {
        let found = self.playables.find(cx, &written.name, Player::Table)?;
        let playable = clip_or_alias(found)?;
        let played = &mut self.played[usize::from(written.reversed)];
        let is_whole = written.slice.is_none();
        if is_whole && let Some(position) = played.names.position(&written.name.text) {
            return Some((playable, table.rows[played.rows[position]].choice.clone()));
        }
        let mut clip_set = self.playables.clip_set_of(cx, found, written);
        let Pick::Choice(mut choice) = clip_set.pick else {
            return Some((playable, Choice::default()));
        };
        for draw in &mut choice.draws {
            draw.first += table.takes.len();
        }
        table.takes.append(&mut clip_set.takes);
        if is_whole {
            played.names.insert(written.name.clone());
            played.rows.push(table.rows.len());
        }
        Some((playable, choice))
    }

    fn named_cells(
        &mut self,
        cx: &mut Context,
        written: &ast::Row,
        columns: &[Column],
        row: &mut Row,
    ) {
        let mut given = NameSet::default();
        for (name, cell) in &written.named {
            if !given.admit(name, cx.log) {
                continue;
            }
            if let Some(place) = super::tables::column_named(columns, name) {
                cx.names.values.get(name);
                row.cells[place] = cells::cell(cx, cell, &columns[place]);
            } else if let Some(id) = self.outputs.names.get(name) {
                self.set_output(cx, id, cell, row);
            } else {
                self.refuse_setting(cx, name, cell, columns);
            }
        }
    }

    fn set_output(&mut self, cx: &mut Context, id: OutputId, cell: &ast::Cell, row: &mut Row) {
        let [Pattern::Value(value)] = &cell.patterns[..] else {
            let name = &cx.machine.outputs[id].name;
            let message = format!("`{name}` is an output, and takes one value");
            return cx.log.mismatch(cell.span, &message);
        };
        row.outputs.retain(|&(other, _)| other != id);
        row.outputs
            .push((id, outputs::value(cx, self.playables, id, Some(value))));
    }

    /// Reports a name in a row that is neither a column nor an output.
    fn refuse_setting(&self, cx: &Context, name: &Name, cell: &ast::Cell, columns: &[Column]) {
        let outputs = &self.outputs.names;
        if name.text == "ground"
            && let [Pattern::Value(value)] = &cell.patterns[..]
            && let ExprKind::Name(mode) = &value.kind
        {
            let modes = || vec!["none", "scale", "drive", "at_least"];
            return outputs.refuse(mode, "kind of `ground`", &modes);
        }
        match cx.names.values.peek(&name.text) {
            // This may be the column that was misspelt.
            Some(_) if super::tables::has_unknown(columns) => return,
            Some(Value::Input(id)) if cx.machine.inputs[id].ty == Type::Vector => {
                return cx.log.mismatch_with_help(
                    name.span,
                    &format!("a row cannot give `{name}` a value"),
                    "a row's direction is its clip's motion, or else `toward(forward 1)`",
                );
            }
            _ => {}
        }
        let noun = match columns {
            [] => "output",
            _ => "column or output",
        };
        let mut error = outputs.unknown_among(name, noun, &|| {
            let mut known = names::of(columns.iter(), |column| &column.name);
            known.append(&mut outputs.texts());
            known
        });
        if !columns.is_empty() && cx.names.values.get(name).is_some() {
            error.help = vec![format!(
                "a row can only name what the table lists: add `{name}` to `require` or `prefer`"
            )];
        }
        cx.log.report(error);
    }
}

pub fn clip_or_alias(playable: Playable) -> Option<model::Playable> {
    match playable {
        Playable::Clip(clip) => Some(model::Playable::Clip(clip)),
        Playable::Alias(alias) | Playable::Space(alias) => Some(model::Playable::Alias(alias)),
        Playable::Table(_) | Playable::Sequence(_) => None,
    }
}

pub(super) fn cap(cx: &mut Context, written: &Option<ast::Expr>) -> Option<NumberId> {
    let written = written.as_ref()?;
    let fastest = i64::from(ClipRecord::FASTEST);
    let cap = constant::known(cx, &Scope::ITEM, written, &Type::Real)?;
    if !(1..=fastest * arith::ONE).contains(&cap) {
        let message = format!("a cap on the playback rate must be above 0 and at most {fastest}");
        cx.log.mismatch(written.span, &message);
    }
    Some(cx.number(cap))
}

fn toward(cx: &mut Context, travels: &[ast::Travel], span: Span) -> Option<NumberId> {
    let mut parts = [0; 3];
    for travel in travels {
        let typed = expr::typed(cx, &Scope::ITEM, &travel.amount, None);
        let is_axis = travel.direction != Direction::Turn;
        let value = match (&typed.ty, typed.value()) {
            (Type::Unknown, _) => return None,
            (Type::Integer(_), Some(value)) if is_axis => arith::mul(value, arith::ONE),
            (Type::Real | Type::Distance, Some(value)) if is_axis => value,
            _ => {
                cx.log.mismatch(
                    travel.keyword.to(travel.amount.span),
                    "a direction is `forward`, `right` and `up`, each with a number",
                );
                return None;
            }
        };
        let part = &mut parts[travel.direction as usize];
        *part = arith::add(*part, value);
    }
    let Some(direction) = angle::direction(parts) else {
        cx.log.mismatch(span, "this points nowhere");
        return None;
    };
    Some(cx.number_run(&direction))
}
