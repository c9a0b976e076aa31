//! The order in which the members of one item are read.

use crate::context::Context;
use crate::expr::{bindings, constant};
use crate::like::Added;
use crate::playables::Playables;
use crate::{
    behavior, blends, collisions, graph, lints, loadout, members, presses, promises, roster,
    salvage, unused, values, watched,
};
use sinew_base::{Span, limits};
use sinew_model::{Effect, MachineKind};
use sinew_syntax::ast::{Lint, MemberKind, Rename};

/// `attributes` are those on the item, and `added` what it has that its base has not. For a
/// `like`, it gives the declarations that it uses.
pub fn resolve(
    cx: &mut Context,
    (attributes, renames): (&[Lint], &[Rename]),
    added: &[Added],
) -> Vec<Span> {
    let mut used = Vec::new();
    if let Some(extra) = cx.members.get(limits::MEMBERS) {
        cx.log
            .limit(extra.keyword, limits::MEMBERS, "members in one item");
        cx.members = &cx.members[..limits::MEMBERS];
    }
    if !cx.spend(cx.members.len(), cx.machine.name().span) {
        cx.members = &[];
    }
    lints::read(cx, attributes);
    members::refuse_strays(cx);
    match cx.machine.kind {
        MachineKind::Weapon | MachineKind::Character => {
            let playables = animated(cx);
            promises::read(cx);
            unused::values(cx, added);
            unused::playables(cx, &playables, added);
            unused::presses(cx);
            if cx.base.is_some() {
                used = unused::in_use(cx, &playables);
            }
        }
        MachineKind::Loadout => {
            loadout::read(cx);
            promises::read(cx);
            unused::values(cx, added);
        }
        // Whatever a join step leaves unread is still the game's to use.
        MachineKind::Roster => roster::read(cx),
    }
    unused::events(cx, added);
    crate::renames::read(cx, renames);
    collisions::within(&cx.machine, cx.log);
    used
}

/// Every name is declared before anything that could use it is read, so order does not matter.
fn animated<'a>(cx: &mut Context<'a>) -> Playables<'a> {
    let values = values::declare(cx);
    let groups = graph::declare(cx);
    constant::read_frame_rate(cx);
    values::define(cx, &values);
    blends::of_item(cx);
    let mut playables = Playables::read(cx);
    graph::define(cx, &mut playables, &groups);
    behavior::read(cx, &playables);
    graph::check_unplayed_sequences(cx, &mut playables);
    bindings::finish(cx);
    let pauses = cx
        .machine
        .effects()
        .any(|effect| matches!(effect, Effect::Pause(_)));
    cx.machine.pauses = pauses;
    presses::connect(cx);
    watched::check(cx);
    for member in cx.members {
        if let MemberKind::Broken(broken) = &member.kind {
            salvage::member(broken, &mut cx.machine);
        }
    }
    playables
}
