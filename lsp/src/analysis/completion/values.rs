//! The names that can stand in an expression, which depend on what it is for.

use super::item::{Item, symbols};
use super::place::{Way, is_letter, words};
use super::{Menu, Sort};
use sinew_dsl::index::Kind::*;
use sinew_dsl::model::{ClipId, Machine, Type};
use sinew_syntax::Kind as Rule;

pub fn offer(menu: &mut Menu, item: &Item, way: Way) {
    let is_part = |kind: &Rule| {
        matches!(
            kind,
            Rule::expr
                | Rule::condition
                | Rule::parenthesised
                | Rule::choice
                | Rule::call
                | Rule::pattern
        )
    };
    let purpose = way
        .nodes()
        .find(|kind| !is_part(kind))
        .unwrap_or(Rule::expr);
    let written = way.written(purpose).unwrap_or_default();
    match purpose {
        _ if way.kind(2) == Rule::call && way.word(Rule::call, 0) == Some("pending") => {
            item.offer(menu, &[Request]);
            if !item.machine.is_character() {
                menu.add_words(&["switch"]);
            }
        }
        Rule::warp if words(written).any(|word| word == "to") => general(menu, item, way),
        Rule::at_clause | Rule::window | Rule::warp | Rule::slice => {
            marks(menu, item, way);
            item.offer(menu, &[Const]);
        }
        Rule::cell => {
            let column = column(way);
            let is_playable = item
                .machine
                .outputs
                .values()
                .any(|own| own.names_playable && Some(&*own.name.text) == column);
            if is_playable {
                item.offer(menu, &[Clip, Alias]);
            } else if !column
                .and_then(|name| item.type_of(name))
                .is_some_and(|ty| of_type(menu, ty))
            {
                item.offer(menu, &[Const]);
            }
        }
        Rule::variable | Rule::output | Rule::pool | Rule::seat_field => {
            let ty = words(written).nth(2);
            of_enum(menu, item, ty);
            if ty == Some("bool") {
                of_type(menu, &Type::Bool);
            }
            item.offer(menu, &[Const]);
        }
        Rule::clip
        | Rule::constant
        | Rule::default_blend
        | Rule::type_name
        | Rule::mark
        | Rule::travel
        | Rule::request
        | Rule::space_row => item.offer(menu, &[Const]),
        _ => general(menu, item, way),
    }
}

fn general(menu: &mut Menu, item: &Item, way: Way) {
    let machine = item.machine;
    if let Some(ty) = counterpart(item, way) {
        of_type(menu, ty);
    }
    item.offer(
        menu,
        &[
            Input, Request, Var, Shared, Pool, Meter, Timer, Let, Const, Extern, Slot,
        ],
    );
    let state = way
        .word(Rule::state, 1)
        .zip(way.group())
        .map(|(state, group)| format!("{state}@{group}"));
    for node in machine
        .nodes
        .values()
        .filter(|node| Some(&machine.states[node.state].path) == state.as_ref())
    {
        node.windows
            .iter()
            .for_each(|own| menu.add(&machine.windows[own.window].0.text, Sort::Name(Window)));
    }
    if machine.roster.is_some() {
        menu.add_words(&["seat", "joiner"]);
    } else if machine.loadout.is_none() {
        menu.add_words(&["elapsed"]);
    }
    menu.add_words(&[
        "true", "false", "if", "in", "pending", "min", "max", "abs", "round", "floor", "length",
    ]);
    for symbol in symbols(item.spec).filter(|symbol| matches!(symbol.kind, Enum | Variant)) {
        menu.add(&symbol.name, Sort::Name(symbol.kind));
    }
}

/// The type of what the value is compared with, or is given to.
fn counterpart<'a>(item: &Item<'a>, way: Way) -> Option<&'a Type> {
    if let (Rule::argument, Some(event)) = (way.kind(2), way.word(Rule::emit, 1)) {
        let event = item
            .machine
            .events
            .values()
            .find(|own| own.name.text == event)?;
        let name = way.word(Rule::argument, 0)?;
        return Some(
            &event
                .fields
                .iter()
                .find(|field| field.name.text == name)?
                .ty,
        );
    }
    let left = way
        .code()
        .strip_suffix('=')?
        .trim_end_matches(['=', '!'])
        .trim_end();
    item.type_of(
        left.rsplit(|other| !is_letter(other) && other != '.')
            .next()?,
    )
}

/// The column or the output that a cell is for.
fn column<'a>(way: Way<'a>) -> Option<&'a str> {
    if let Some(setting) = way.word(Rule::setting, 0) {
        return Some(setting);
    }
    let (_, columns) = way.written(Rule::selector)?.split_once('(')?;
    let place = way.written(Rule::selector_row)?.matches(',').count();
    words(columns.split(')').next()?).nth(place)
}

/// Offers all the values of a type, and says whether it has so few.
fn of_type(menu: &mut Menu, ty: &Type) -> bool {
    match ty {
        Type::Enum(of) => of
            .names()
            .for_each(|name| menu.add(name, Sort::Name(Variant))),
        Type::Bool => menu.add_words(&["true", "false"]),
        _ => return false,
    }
    true
}

pub fn of_enum(menu: &mut Menu, item: &Item, name: Option<&str>) {
    for symbol in symbols(item.spec) {
        if symbol.kind == Variant && item.spec.container(symbol) == name {
            menu.add(&symbol.name, Sort::Name(Variant));
        }
    }
}

/// After `owner.`.
pub fn parts(menu: &mut Menu, item: &Item, way: Way) {
    let machine = item.machine;
    let owner = way.word(Rule::component, 0).unwrap_or_default();
    if item.type_of(owner) == Some(&Type::Vector) {
        menu.add_words(&["forward", "right", "up"]);
    } else if machine.arms.iter().any(|arms| arms.name.text == owner) {
        menu.add_words(&["slot"]);
    } else if let Some(weapon) = item.weapon_in(owner) {
        weapon.offer(menu, &[Var, Shared]);
    } else {
        if owner == "seat" {
            item.offer(menu, &[SeatField]);
        }
        let inputs = machine.inputs.values().map(|input| &input.name);
        for name in inputs.chain(machine.vars.values().map(|var| &var.name)) {
            if let Some((_, part)) = name.text.split_once('.').filter(|&(own, _)| own == owner) {
                menu.add(part, Sort::Name(RequestField));
            }
        }
    }
}

/// The marks of what is played there, or all if that is not known.
fn marks(menu: &mut Menu, item: &Item, way: Way) {
    let machine = item.machine;
    let played = way
        .word(Rule::playable, 0)
        .or(way.word(Rule::play, 1))
        .or(way.word(Rule::state, 2));
    let Some(clips) = played.and_then(|name| clips_of(machine, name)) else {
        return item.offer(menu, &[Mark]);
    };
    for mark in clips
        .into_iter()
        .flat_map(|clip| &machine.clips[clip].marks)
    {
        menu.add(&machine.marks[mark.mark].0.text, Sort::Name(Mark));
    }
}

fn clips_of(machine: &Machine, name: &str) -> Option<Vec<ClipId>> {
    if let Some(clip) = machine.clips.find(|clip| clip.name.text == name) {
        return Some(vec![clip]);
    }
    let aliases = machine
        .aliases
        .values()
        .map(|own| (&own.name, &own.clip_set.takes));
    let tables = machine.tables.values().map(|own| (&own.name, &own.takes));
    let (_, takes) = aliases.chain(tables).find(|(own, _)| own.text == name)?;
    Some(takes.iter().map(|take| take.clip).collect())
}
