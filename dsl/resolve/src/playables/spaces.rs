//! Spaces: their parameters and their rows.

use super::mixes::{self, Row};
use super::{Playables, Player, rows};
use crate::context::Context;
use crate::expr::{self, Form, Scope, constant};
use sinew_base::{Code, limits};
use sinew_model::{Alias, Aside, ClipSet, Direction, Expr, Pick, Space, Type};
use sinew_runtime::arith::ONE;
use sinew_syntax::ast;

/// How much a space that is placed by motion speeds its clips up, unless it says otherwise.
const FASTEST: i64 = 2 * ONE;

/// Adds the space, and the alias that stands for it.
pub fn add(cx: &mut Context, playables: &mut Playables, written: &ast::Space, docs: &[String]) {
    let errors = cx.log.count();
    let by_motion = written.rows.first().is_some_and(|row| row.place.is_empty());
    let parameters = parameters(cx, written, by_motion);
    let axes = (cx.log.count() == errors).then_some(parameters.len());
    let rows = read_rows(cx, playables, written, by_motion, axes);
    let mut up_to = rows::cap(cx, &written.up_to);
    match &written.up_to {
        Some(cap) if !by_motion => cx.log.mismatch_with_help(
            cap.span,
            "only a space that is placed by motion speeds its clips up",
            "remove this, or the place of every row",
        ),
        None if by_motion => up_to = Some(cx.number(FASTEST)),
        _ => {}
    }
    let mut caption = Vec::new();
    for parameter in &written.parameters {
        caption.push(parameter.to_string());
    }
    let mut listing = Vec::new();
    if let Some(cap) = &written.up_to {
        listing.push(format!("up_to {cap}"));
    }
    for row in &written.rows {
        listing.push(row.to_string());
    }
    let alias = cx.machine.aliases.push(Alias {
        name: written.name.clone(),
        docs: Aside(docs.to_vec()),
        clip_set: ClipSet::default(),
    });
    let space = cx.machine.spaces.push(Space {
        alias,
        parameters,
        by_motion: up_to,
        caption: Aside(caption.join(", ")),
        listing: Aside(listing),
    });
    if let Some(rows) = rows
        && cx.log.count() == errors
        && !written.is_damaged
    {
        cx.machine.aliases[alias].clip_set = mixes::of_space(cx, space, &rows);
    }
}

fn parameters(cx: &mut Context, written: &ast::Space, by_motion: bool) -> Vec<Expr> {
    if let [_, _, extra, ..] = &written.parameters[..] {
        cx.log.limit(extra.span, 2, "parameters of one space");
        return Vec::new();
    }
    let mut parameters = Vec::new();
    for parameter in &written.parameters {
        let typed = expr::typed(cx, &Scope::ITEM, parameter, None);
        if let (Type::Vector, &Form::Dynamic(Expr::Input(id))) = (&typed.ty, &typed.form)
            && by_motion
            && written.parameters.len() == 1
        {
            parameters.push(Expr::Component(id, Direction::Forward));
            parameters.push(Expr::Component(id, Direction::Right));
            continue;
        }
        let real = expr::fit(cx, &Scope::ITEM, parameter, typed, &Type::Real);
        parameters.push(real.finish(cx, &Scope::ITEM));
    }
    parameters
}

/// `axes` is `None` if the parameters are in error.
fn read_rows(
    cx: &mut Context,
    playables: &mut Playables,
    written: &ast::Space,
    by_motion: bool,
    axes: Option<usize>,
) -> Option<Vec<Row>> {
    if let Some(extra) = written.rows.get(limits::POINTS) {
        cx.log
            .limit(extra.span, limits::POINTS, "rows in one space");
        return None;
    } else if written.rows.is_empty() && !written.is_damaged {
        let message = format!("`{}` has no rows", written.name);
        let help = "add some, such as `0 => rest; 1.5 => walk;`";
        cx.log
            .error_with_help(Code::BadSpace, written.name.span, &message, help);
    }
    let mut rows = Vec::new();
    for row in &written.rows {
        let mut place = [0; 2];
        for (coordinate, written) in place.iter_mut().zip(&row.place) {
            *coordinate = constant::known(cx, &Scope::ITEM, written, &Type::Real).unwrap_or(0);
        }
        if by_motion != row.place.is_empty() {
            cx.log.error_with_help(
                Code::BadSpace,
                row.span,
                "some rows of this space have a place, and others have none",
                "give every row a place, or none so that each clip stands at its own velocity",
            );
        } else if let Some(axes) = axes
            && !by_motion
            && row.place.len() != axes
        {
            let wanted = if axes == 1 {
                "one number"
            } else {
                "two numbers"
            };
            let message = format!(
                "a place in `{}` is {wanted}, one for each parameter",
                written.name
            );
            cx.log.mismatch(row.span, &message);
        }
        let ClipSet { takes, pick } = playables.clip_set(cx, &row.playable, Player::Space);
        if let Pick::Choice(choice) = pick
            && choice.draws.iter().all(|draw| draw.count > 0)
        {
            rows.push(Row {
                takes,
                choice,
                place,
                is_free: row.free.is_some(),
                span: row.span,
            });
        }
    }
    (rows.len() == written.rows.len() && !rows.is_empty()).then_some(rows)
}
