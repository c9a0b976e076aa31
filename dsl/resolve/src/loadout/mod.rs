//! Loadouts.

mod interface;
mod slots;

use crate::context::Context;
use crate::expr::{Scope, Value, bindings, constant};
use crate::index::Kind;
use crate::members;
use crate::names::{NameSet, Namespace};
use crate::values::variables;
use crate::{effects, values};
use sinew_base::{Code, limits};
use sinew_model::{Aside, Loadout, Pickup};
use sinew_runtime::Policy;
use sinew_syntax::ast::StatelessMember;

pub fn read(cx: &mut Context) {
    values::declare(cx);
    constant::read_frame_rate(cx);
    pools(cx);
    let mut loadout = Loadout {
        policy: policy(cx),
        start: Vec::new(),
        slots: Vec::new(),
        pickups: Vec::new(),
    };
    slots_and_pickups(cx, &mut loadout);
    limit_layers(cx, &loadout);
    loadout.start = start(cx);
    if cx.names.slots.len() == 0 {
        let name = cx.machine.name();
        cx.log.error_with_help(
            Code::Syntax,
            name.span,
            &format!("`{name}` has no slots"),
            "add one, such as `slot pistol: Pistol;`",
        );
    }
    bindings::finish(cx);
    cx.machine.loadout = Some(loadout);
    interface::name(cx);
}

fn pools(cx: &mut Context) {
    for member in cx.members {
        let Some(StatelessMember::Pool(pool)) = members::stateless(&member.kind) else {
            continue;
        };
        let id = cx.machine.vars.next_id();
        if cx
            .names
            .values
            .define(&pool.name, Kind::Pool, Value::Var(id))
        {
            variables::declare(cx, pool, &member.docs);
            variables::define(cx, &Scope::ITEM, id, pool);
        }
    }
}

fn policy(cx: &Context) -> Policy {
    let is_policy = |own: &StatelessMember| matches!(own, StatelessMember::Policy(_));
    match members::only_stateless(cx, "switch", &is_policy) {
        Some(&StatelessMember::Policy(policy)) => policy,
        _ => Policy::Queue,
    }
}

fn slots_and_pickups(cx: &mut Context, loadout: &mut Loadout) {
    let mut pickups = Namespace::new("pickup", &cx.owner);
    for member in cx.members {
        match members::stateless(&member.kind) {
            Some(StatelessMember::Slot(written)) => {
                let place = loadout.slots.len();
                if cx.names.slots.len() == limits::SLOTS {
                    cx.log
                        .limit(written.name.span, limits::SLOTS, "slots in one loadout");
                } else if cx.names.slots.define(&written.name, Kind::Slot, place)
                    && let Some(slot) = slots::read(cx, written, &member.docs, place)
                {
                    loadout.slots.push(slot);
                }
            }
            Some(StatelessMember::Pickup(name, stock))
                if pickups.define(name, Kind::Pickup, ()) =>
            {
                loadout.pickups.push(Pickup {
                    name: name.clone(),
                    docs: Aside(member.docs.clone()),
                    stock: effects::stock(cx, &Scope::ITEM, stock),
                });
            }
            _ => {}
        }
    }
}

/// They are numbered in a row, and a track has a byte for that.
fn limit_layers(cx: &Context, loadout: &Loadout) {
    let mut count = 0;
    for slot in &loadout.slots {
        count += cx.others.machines[slot.weapon]
            .layers
            .len()
            .saturating_sub(1);
        if count > limits::SLOT_LAYERS {
            let what = "layers in the slots of one loadout";
            return cx.log.limit(slot.name.span, limits::SLOT_LAYERS, what);
        }
    }
}

fn start(cx: &Context) -> Vec<usize> {
    let mut start = Vec::new();
    let is_start = |own: &StatelessMember| matches!(own, StatelessMember::Start(_));
    if let Some(StatelessMember::Start(names)) = members::only_stateless(cx, "start", &is_start) {
        let mut named = NameSet::default();
        for name in names {
            if named.admit(name, cx.log)
                && let Some(place) = cx.names.slots.find(name)
            {
                start.push(place);
            }
        }
    }
    start
}
