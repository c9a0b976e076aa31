//! The words that the grammar allows, and snippets for the entries that they begin.

use super::place::Way;
use super::{Menu, Sort};
use sinew_syntax::Kind::{self, *};

/// Each begins with the keyword that begins its rule.
const SNIPPETS: &[(Kind, &str)] = &[
    (
        weapon,
        "weapon ${1:Name} {\n\tidle { state ${2:ready}; }$0\n}",
    ),
    (
        character,
        "character ${1:Name} {\n\tmachine {\n\t\tgroup ${2:main} { state ${3:standing}; }$0\n\t}\n}",
    ),
    (enum_item, "enum ${1:Name} { ${2:First}, ${3:Second} }"),
    (input, "input ${1:name}: ${2:bool};"),
    (request, "request ${1:name} buffer ${2:200ms};"),
    (variable, "var ${1:name}: ${2:0..=9} = ${3:0};"),
    (
        meter,
        "meter ${1:name}: ${2:0..=1} toward ${3:1} by ${4:1} per ${5:200ms};",
    ),
    (clip, "clip ${1:name}: ${2:1s};"),
    (clips, "clips from \"${1:model.glb}\";"),
    (extern_fn, "extern fn ${1:name}() -> bool;"),
    (
        selector,
        "selector ${1:name}(${2:column}) {\n\t${3:_} => ${4:clip};$0\n}",
    ),
    (
        blend_space,
        "space ${1:name}(${2:speed}) {\n\t${3:0} => ${4:clip};$0\n}",
    ),
    (sequence, "sequence ${1:name} {\n\tplay ${2:clip};$0\n}"),
    (
        layer,
        "layer ${1:name} {\n\tgroup ${2:group} { state ${3:resting}: none; }$0\n}",
    ),
    (
        behavior,
        "behavior {\n\tselect {\n\t\tact ${1:state}, loop;$0\n\t}\n}",
    ),
    (
        activity,
        "activity ${1:name} when ${2:condition} {\n\tstate ${3:name}: ${4:clip} { end -> idle; }$0\n}",
    ),
    (
        group,
        "group ${1:name} {\n\tstate ${2:name}: ${3:clip};$0\n}",
    ),
    (bridge, "bridge ${1:from} > ${2:to}: ${3:clip};"),
    (state, "state ${1:name}: ${2:clip} { $0 }"),
    (when_rule, "when ${1:condition} -> ${2:target};"),
    (end_rule, "end -> ${1:target};"),
    (on_enter, "enter { $0 }"),
    (at_clause, "at ${1:mark} { $0 }"),
    (window, "window ${1:name} ${2:0ms}..${3:100ms};"),
    (transfer, "move ${1:1} from ${2:reserve} to ${3:loaded};"),
    (slot, "slot ${1:name}: ${2:Weapon}, key ${3:1};"),
];

pub fn offer(menu: &mut Menu, way: Way) {
    let Some(word) = way.kind(0).keyword() else {
        return;
    };
    if way.kind(2) == member
        && way
            .item()
            .is_some_and(|(owner, _)| !belongs(way.kind(1), word, owner))
    {
        return;
    }
    // Most places for a value have no use for these, so `values` offers them.
    if matches!(way.kind(1), choice | membership) && way.before().is_empty() {
        return;
    }
    menu.add(word, Sort::Keyword);
    for &(rule, text) in SNIPPETS {
        if rule == way.kind(1)
            && text.split(' ').next() == Some(word)
            && super::place::words(way.before()).next().is_none()
        {
            menu.add(&format!("{word} …"), Sort::Snippet(text));
        }
    }
}

/// The grammar lets any member stand in any item.
fn belongs(rule: Kind, word: &str, owner: Kind) -> bool {
    let is_stateful = matches!(owner, weapon | character);
    match rule {
        attribute | constant | import => true,
        pool | policy | starting | pickup | slot => owner == loadout,
        seats | joiner | seat_field | delay | join => owner == roster,
        promise | binding | frame_rate => owner != roster,
        input | request => owner != loadout,
        fixed_group | activity => owner == weapon,
        behavior | subtree | blended_motion => owner == character,
        layer if word == "machine" => owner == character,
        _ => is_stateful,
    }
}
