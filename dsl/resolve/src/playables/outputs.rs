//! The outputs that the rows of a table set.

use super::{Playables, cells, rows};
use crate::context::Context;
use crate::index::Kind;
use crate::names::Namespace;
use crate::values::types;
use sinew_base::limits;
use sinew_model::{Aside, Expr, Output, OutputId, Type};
use sinew_syntax::ast::{self, ExprKind, MemberKind};

pub struct Outputs {
    pub names: Namespace<OutputId>,
}

impl Outputs {
    /// Every output of the item. Several tables may declare the same one, each with its own default.
    pub fn read(cx: &mut Context, playables: &mut Playables) -> Self {
        let mut outputs = Self {
            names: Namespace::new("output", &cx.owner),
        };
        for member in cx.members {
            if let MemberKind::Output(output) = &member.kind {
                outputs.add(cx, playables, output);
            }
        }
        for member in cx.members {
            if let MemberKind::Table(table) = &member.kind {
                for output in &table.outputs {
                    outputs.add_or_share(cx, playables, output);
                }
            }
        }
        outputs
    }

    fn add_or_share(&mut self, cx: &mut Context, playables: &mut Playables, written: &ast::Output) {
        let (ty, names_playable) = output_type(cx, written);
        let name = &written.name;
        let Some(id) = self.names.redeclare(name) else {
            return self.add(cx, playables, written);
        };
        let first = &cx.machine.outputs[id];
        if first.ty != ty || first.names_playable != names_playable {
            cx.log.duplicate(&name.text, name.span, first.name.span);
        }
    }

    fn add(&mut self, cx: &mut Context, playables: &mut Playables, written: &ast::Output) {
        let name = &written.name;
        if cx.machine.outputs.len() == limits::FIELDS {
            return cx
                .log
                .limit(name.span, limits::FIELDS, "outputs in one item");
        }
        let (ty, names_playable) = output_type(cx, written);
        let id = cx.machine.outputs.next_id();
        if self.names.define(name, Kind::Output, id) {
            cx.machine.outputs.push(Output {
                name: name.clone(),
                docs: Aside(written.docs.clone()),
                ty,
                names_playable,
                default: Expr::Fixed(0),
            });
            cx.machine.outputs[id].default = value(cx, playables, id, written.default.as_ref());
        }
    }

    /// A table's own defaults, for the outputs that it is not the first to declare.
    pub fn defaults(
        &self,
        cx: &mut Context,
        playables: &mut Playables,
        written: &[ast::Output],
    ) -> Vec<(OutputId, Expr)> {
        let mut defaults = Vec::new();
        for output in written {
            if let Some(id) = self.names.peek(&output.name.text)
                && cx.machine.outputs[id].name.span != output.name.span
            {
                defaults.push((id, value(cx, playables, id, output.default.as_ref())));
            }
        }
        defaults
    }
}

/// With whether it names a playable.
fn output_type(cx: &Context, written: &ast::Output) -> (Type, bool) {
    match &written.ty {
        ast::Type::Named(name) if name.text == "playable" => (Type::NUMBER, true),
        ty => (types::plain(cx, &written.name, ty), false),
    }
}

/// A value for an output, which is zero if none is written.
pub fn value(
    cx: &mut Context,
    playables: &mut Playables,
    id: OutputId,
    written: Option<&ast::Expr>,
) -> Expr {
    let output = &cx.machine.outputs[id];
    let name = output.name.text.clone();
    if output.names_playable {
        return Expr::Fixed(playable_code(cx, playables, &name, written).unwrap_or(0));
    }
    let ty = output.ty.clone();
    let value = match written {
        Some(written) => cells::exact(cx, written, &ty, ty.range(), &name).unwrap_or(0),
        None => 0,
    };
    match ty {
        Type::Bool => Expr::Bool(value != 0),
        Type::Enum(of) => Expr::Variant(of, value as u32),
        _ => Expr::Number(cx.number(value)),
    }
}

fn playable_code(
    cx: &mut Context,
    playables: &mut Playables,
    output: &str,
    written: Option<&ast::Expr>,
) -> Option<i64> {
    let written = written?;
    let ExprKind::Name(name) = &written.kind else {
        let message = format!("`{output}` takes the name of a clip or an alias");
        cx.log.mismatch(written.span, &message);
        return None;
    };
    let found = playables.find(cx, name, super::Player::Table)?;
    Some(rows::clip_or_alias(found)?.code())
}
