//! Which names belong in each rule of the grammar.

use super::item::{Item, specs, symbols};
use super::place::{Way, is_letter, words};
use super::{Menu, Sort, values};
use crate::analysis::File;
use sinew_dsl::Code;
use sinew_dsl::index::Kind::{self, *};
use sinew_dsl::model::{GroupKind, Integer, names};
use sinew_syntax::Kind as Rule;

pub fn offer(menu: &mut Menu, file: &File, items: &[Item], way: Way) {
    let before = way.before();
    let mut global = |kinds: &[Kind]| {
        for symbol in specs(file).flat_map(symbols) {
            if kinds.contains(&symbol.kind) && way.item().is_none_or(|(_, own)| own != symbol.name)
            {
                menu.add(&symbol.name, Sort::Name(symbol.kind));
            }
        }
    };
    match way.kind(1) {
        Rule::weapon if before.ends_with("like") => global(&[Weapon]),
        Rule::character if before.ends_with("like") => global(&[Character]),
        Rule::slot if before.ends_with(':') && !before.ends_with("::") => global(&[Weapon]),
        Rule::type_name => {
            global(&[Enum]);
            if way.kind(2) == Rule::input
                && way.item().is_none_or(|(kind, _)| kind == Rule::character)
            {
                global(&[Weapon, Loadout]);
            }
            menu.add_words(&["bool", "f32", "vec3"]);
            Integer::all().for_each(|integer| menu.add(&integer.to_string(), Sort::Keyword));
        }
        Rule::attribute => Code::ALL
            .iter()
            .for_each(|code| menu.add(code.name(), Sort::Keyword)),
        _ => items.iter().for_each(|item| in_item(menu, item, way)),
    }
}

fn in_item(menu: &mut Menu, item: &Item, way: Way) {
    // A slot's effects act on its weapon.
    let weapon = way
        .word(Rule::slot, 2)
        .and_then(|name| Item::named(item.spec, name));
    let own = item;
    let item = weapon.as_ref().unwrap_or(item);
    let before = way.before();
    if weapon.is_some()
        && matches!(
            way.kind(1),
            Rule::assignment | Rule::transfer | Rule::expr | Rule::condition
        )
    {
        own.offer(menu, &[Pool, Const]);
    }
    let is_heir = item.machine.header.like.is_some();
    let kinds: &[Kind] = match way.kind(1) {
        Rule::playable => return playables(menu, item, way),
        Rule::state_path if way.kind(2) == Rule::target_choice => return targets(menu, item, way),
        Rule::state_path
            if matches!(
                way.kind(2),
                Rule::act | Rule::last_task | Rule::bridge | Rule::within | Rule::membership
            ) =>
        {
            return places(menu, item, way);
        }
        Rule::expr | Rule::condition => return values::offer(menu, item, way),
        Rule::component if !before.is_empty() => return values::parts(menu, item, way),
        Rule::variant if !before.is_empty() => {
            return values::of_enum(menu, item, way.word(Rule::variant, 0));
        }
        Rule::origins => return item.offer_in(menu, State, Some("idle")),
        Rule::argument => return item.offer_in(menu, EventField, way.word(Rule::emit, 1)),
        Rule::link if before.ends_with('=') => return own.offer(menu, &[Pool]),
        Rule::slot if before.ends_with("::") => {
            let rows = item
                .spec
                .machines()
                .filter(|row| row.item_name() == item.machine.item_name());
            let rows = rows.filter_map(|row| row.name().text.split_once("::"));
            return rows.for_each(|(_, row)| menu.add(row, Sort::Name(Variant)));
        }
        Rule::apart if before.ends_with('.') => {
            let weapon = words(before).next().and_then(|slot| item.weapon_in(slot));
            return weapon
                .iter()
                .for_each(|weapon| weapon.offer(menu, &[Event]));
        }
        Rule::membership | Rule::follow => {
            item.machine
                .arms
                .iter()
                .for_each(|arms| menu.add(&arms.name.text, Sort::Name(Input)));
            &[Slot]
        }
        Rule::assignment => {
            if item.machine.roster.is_some() {
                menu.add_words(&["seat"]);
            }
            &[Var, Shared, Meter, Timer, Pool]
        }
        Rule::transfer => &[Var, Shared, Pool],
        Rule::action | Rule::service | Rule::chooser => &[Extern],
        Rule::emit => &[Event],
        Rule::apart => &[Event, Slot],
        Rule::link => &[Shared],
        Rule::starting => &[Slot],
        Rule::columns | Rule::criterion => &[Input, Var, Shared, Let, Meter],
        Rule::setting if way.kind(2) == Rule::actor_row => &[Output, Input, Var, Shared, Let],
        Rule::setting => &[Output],
        Rule::call_part if way.kind(2) == Rule::statement => &[Sequence],
        Rule::call_part | Rule::last_task => &[Subtree],
        Rule::on_request => &[Request],
        Rule::additive => &[Clip],
        Rule::weight => &[Const],
        // These declare a name, but most often one that is known.
        Rule::mark => &[Mark],
        Rule::window => &[Window],
        Rule::alias if is_heir || way.kind(2) == Rule::skin => &[Alias],
        Rule::clip if is_heir => &[Clip],
        Rule::constant if is_heir => &[Const],
        _ => return,
    };
    item.offer(menu, kinds);
}

fn playables(menu: &mut Menu, item: &Item, way: Way) {
    let kinds: &[Kind] = match way.kind(2) {
        Rule::alias_choice | Rule::space_row => &[Clip, Alias],
        Rule::selector_row | Rule::actor_row | Rule::fallback => &[Clip, Alias, Space],
        Rule::state => &[Clip, Alias, Space, Table, Sequence],
        _ => &[Clip, Alias, Space, Table],
    };
    item.offer(menu, kinds);
    let is_name = |name: &&str| {
        name.chars().all(is_letter) && name.starts_with(|first: char| !first.is_ascii_digit())
    };
    item.animations()
        .filter(is_name)
        .for_each(|name| menu.add(name, Sort::Animation));
    if way.kind(2) == Rule::state && way.word(Rule::layer, 0) != Some("machine") {
        menu.add_words(&["none"]);
    }
}

/// After `->`: the states of the rule's own group, and the groups of its layer.
fn targets(menu: &mut Menu, item: &Item, way: Way) {
    if way.before().ends_with('@') {
        return places(menu, item, way);
    }
    let home = item
        .groups()
        .find(|group| Some(&*group.name.text) == way.group());
    let is_weapon = item.machine.is_weapon();
    for state in home.iter().flat_map(|home| item.states(home)) {
        menu.add(state, Sort::Name(State));
    }
    for group in item
        .groups()
        .filter(|group| home.is_none_or(|home| home.layer == group.layer))
    {
        menu.add(&group.name.text, Sort::Name(Group));
        if group.kind == GroupKind::Idle && group.states.len() > 1 && way.group() != Some("idle") {
            item.states(group)
                .for_each(|state| menu.add(&format!("{state}@idle"), Sort::Name(State)));
        }
    }
    menu.add_words(&names::TARGET_WORDS[..if is_weapon { 3 } else { 1 }]);
}

/// Any state or group: the item's own or, after `in(owner.`, those of a weapon.
fn places(menu: &mut Menu, item: &Item, way: Way) {
    let asked = way
        .written(Rule::membership)
        .filter(|written| written.contains('.'));
    let owner = asked.and_then(|written| words(written).nth(1));
    let weapon = owner.and_then(|slot| item.weapon_in(slot));
    let mut paths = Vec::new();
    if let Some(arms) = item
        .machine
        .arms
        .iter()
        .find(|arms| Some(&*arms.name.text) == owner)
    {
        paths.extend(
            arms.states
                .iter()
                .filter_map(|(_, path)| path.split_once('@')),
        );
    } else {
        let item = weapon.as_ref().unwrap_or(item);
        for group in item.groups() {
            paths.extend(item.states(group).map(|state| (state, &*group.name.text)));
        }
    }
    let state = words(way.before()).next();
    for &(own, group) in &paths {
        if state.is_none() {
            menu.add(&format!("{own}@{group}"), Sort::Name(State));
        }
        if state.is_none_or(|state| state == own) {
            menu.add(group, Sort::Name(Group));
        }
    }
}
