//! The questions that a body can ask of its weapon.

use super::{Scope, Typed, Value};
use crate::context::Context;
use crate::names;
use sinew_model::{ArmsPart, Comparison, Expr, Name, Type};
use sinew_syntax::ast::StatePath;

/// The place among the item's arms of those that `name` stands for.
pub fn find(cx: &Context, scope: &Scope, name: &Name) -> Option<usize> {
    let values = scope.values(cx);
    match values.get(name) {
        Some(Value::Arms(place)) => return Some(place),
        Some(Value::Input(id)) if cx.machine.inputs[id].ty == Type::Unknown => {}
        Some(_) => cx.log.mismatch_with_help(
            name.span,
            &format!("`{name}` is not a weapon or a loadout"),
            "declare one as in `input arms: Arsenal;`",
        ),
        None => values.refuse(name, "weapon or loadout input", &|| {
            names::of(cx.machine.arms.iter(), |arms| &arms.name)
        }),
    }
    None
}

/// `arms.slot`
pub(super) fn slot(cx: &Context, scope: &Scope, name: &Name, part: &Name) -> Typed {
    let Some(place) = find(cx, scope, name) else {
        return Typed::UNKNOWN;
    };
    let arms = &cx.machine.arms[place];
    let id = arms.part(ArmsPart::Slot);
    match &cx.machine.inputs[id].ty {
        _ if part.text != "slot" => scope.values(cx).refuse(part, "part", &|| vec!["slot"]),
        ty @ Type::Enum(_) => return Typed::new(ty.clone(), Expr::Input(id)),
        _ if cx.machine.header.broken => {}
        _ => {
            let message = format!("`{}` is no loadout, so it has no slots", arms.of);
            cx.log.mismatch(part.span, &message);
        }
    }
    Typed::UNKNOWN
}

/// Holds in that group, or that state, of whichever weapon is in hand.
pub(super) fn membership(cx: &Context, scope: &Scope, name: &Name, path: &StatePath) -> Typed {
    let Some(place) = find(cx, scope, name) else {
        return Typed::UNKNOWN;
    };
    for &weapon in &cx.names.arms[place] {
        cx.others.names(weapon).places.mention(path);
    }
    let arms = &cx.machine.arms[place];
    let mut shown = Vec::new();
    for (group, state) in arms.states.iter() {
        shown.push(if path.group.is_some() { state } else { group }.as_str());
    }
    let wanted = names::made_up(&path.to_string(), path.span());
    let mut is_seen = Vec::new();
    for &weapon in &cx.names.arms[place] {
        let weapon = &cx.others.machines[weapon];
        for state in weapon.states.ids() {
            is_seen.push(weapon.is_gated(weapon.layer_of(state)));
        }
    }
    let compare = |op, number: usize| {
        let state = Expr::Input(arms.part(ArmsPart::State));
        Expr::Compare(op, Box::new([state, Expr::Fixed(number as i64)]))
    };
    let mut runs = Vec::new();
    let mut next = 0;
    while next < shown.len() {
        let first = next;
        while next < shown.len() && shown[next] == wanted.text && is_seen[next] {
            next += 1;
        }
        if next > first {
            // States count from 1.
            let from = compare(Comparison::AtLeast, first + 1);
            runs.push(Expr::All(vec![from, compare(Comparison::AtMost, next)]));
        }
        next += 1;
    }
    if runs.is_empty() && shown.contains(&wanted.text.as_str()) {
        cx.log.mismatch_with_help(
            wanted.span,
            &format!("`{wanted}` is in a `layer` of its weapon, which a body cannot see"),
            "give the body the input that the layer goes by",
        );
        return Typed::UNKNOWN;
    } else if runs.is_empty() && !cx.machine.header.broken {
        let noun = format!("{} in `{}`", noun(path), arms.of);
        let known = || names::alphabetical(shown.clone());
        scope.values(cx).refuse(&wanted, &noun, &known);
        return Typed::UNKNOWN;
    }
    Typed::boolean(Expr::Any(runs))
}

/// What a path into another item names.
pub(super) fn noun(path: &StatePath) -> &'static str {
    match path.group {
        Some(_) => "state",
        None => "group",
    }
}
