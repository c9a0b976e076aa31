//! A loadout's weapons side by side, and how they share its pools.

use crate::shared::text::{Arms, Joined, member, optional, parameter};
use crate::shared::{Held, Site, passed};
use sinew_lower::layout::Field;
use sinew_model::{GroupKind, Loadout, Machine, Stock};

pub fn generate(machine: &Machine, loadout: &Loadout, slots: &[Held]) -> String {
    let mut fields = String::new();
    let mut fresh = String::new();
    let mut places = Arms::default();
    let mut share = String::new();
    let mut reset = String::new();
    for held in slots {
        let Held {
            field,
            variant,
            place,
            numbers,
            ..
        } = held;
        put!(fields, "pub {field}: super::{}::Machine,", held.weapon.core);
        put!(
            fresh,
            "{field}: rt::Stored::new(rt::holder::seed_of_slot(seed, {place}), &n[{numbers}..]),"
        );
        // Any other number is no slot's, so the last may as well take them.
        let pattern = if place + 1 == slots.len() {
            "_".to_owned()
        } else {
            place.to_string()
        };
        places.push(&pattern, &format!("&self.{field}"));
        for &(own, pool) in &held.slot.links {
            let (own, pool) = (&held.program.machine.vars[own], &machine.vars[pool]);
            let value = passed(&format!("pools.{}", member(&pool.name)), pool, own);
            put!(share, "self.{field}.vars.{} = {value};", member(&own.name));
        }
        put!(
            reset,
            "self.{field}.reset(&n[{numbers}..], &mut |event| emit(Event::{variant}(event)));"
        );
    }
    let places = places.to_string();
    let places_mut = places.replace("&self", "&mut self");
    let pools = parameter("pools", &share);
    let refused = match machine.requests.is_empty() {
        true => "None",
        false => {
            "Some(Event::Refused { request: entry(Request::all(), id), reason: rt::Refusal::Busy })"
        }
    };
    format!(
        "pub type Machine = rt::holder::Loadout<Rack>;
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub struct Rack {{ {fields} }}
        impl rt::holder::Weapons for Rack {{
            type Input = Input;
            type Event = Event;
            type Pools = Pools;
            type Numbers = Numbers;
            const POLICY: rt::Policy = rt::Policy::{:?};
            const START: &[u8] = &{:?};
            const SLOTS: &[rt::holder::Slot] = &[{}];
            fn new(seed: u64, n: &[i64]) -> Self {{ Self {{ {fresh} }} }}
            #[inline] fn get(&self, slot: u8) -> &dyn rt::Held {{ match slot {{ {places} }} }}
            #[inline] fn get_mut(&mut self, slot: u8) -> &mut dyn rt::Held {{ match slot \
            {{ {places_mut} }} }}
            #[inline] fn share(&mut self, {pools}: &Pools) {{ {share} }}
            fn reset(&mut self, n: &[i64], emit: &mut dyn FnMut(Event)) {{ {reset} }}
            {}
            #[inline]
            fn event(notice: rt::holder::Notice) -> Option<Event> {{
                match notice {{
                    rt::holder::Notice::Drawn(id) => Some(Event::Drawn(entry(Slot::all(), id))),
                    rt::holder::Notice::PutAway(id) => Some(Event::PutAway(entry(Slot::all(), id))),
                    rt::holder::Notice::Refused({}) => {refused},
                }}
            }}
        }}",
        loadout.policy,
        loadout.start,
        slot_data(machine, slots),
        stocking(machine, loadout),
        parameter("id", refused),
    )
}

fn slot_data(machine: &Machine, slots: &[Held]) -> Joined {
    let mut all = Joined::by(", ");
    let mut states_before = 0;
    for held in slots {
        let weapon = &*held.program.machine;
        let mut requests = vec![0_u64; machine.requests.len().div_ceil(64)];
        for (id, request) in machine.requests.iter() {
            let is_known = weapon
                .requests
                .values()
                .any(|own| own.name.text == request.name.text);
            requests[id.index() / 64] |= u64::from(is_known) << (id.index() % 64);
        }
        let numbers = held.numbers;
        let key = optional(held.slot.key.as_ref().map(|key| key as _));
        let holsters = weapon
            .groups
            .values()
            .any(|group| group.kind == GroupKind::Holster);
        let ages = held.program.layout.has(Field::runs_on_when_away);
        all.push(&format!(
            "rt::holder::Slot {{
                numbers: {numbers}, states_before: {states_before}, requests: &{requests:?},
                key: {key}, holsters: {holsters}, ages: {ages},
            }}"
        ));
        states_before += weapon.states.len();
    }
    all
}

fn stocking(machine: &Machine, loadout: &Loadout) -> String {
    let site = Site::outside(machine);
    let mut arms = String::new();
    let arm = |pattern: String, stock: &Stock| {
        let guard = stock
            .guard
            .as_ref()
            .map(|guard| format!("if {}", site.read(&guard.expr)));
        let effects = site.effects(&stock.effects);
        format!(
            "rt::holder::Stock::{pattern} {} => {{ {effects} }}",
            guard.unwrap_or_default()
        )
    };
    for (place, slot) in loadout.slots.iter().enumerate() {
        put!(
            arms,
            "rt::holder::Stock::First({place}) => {{ {} }}",
            site.effects(&slot.first)
        );
        if let Some(again) = &slot.again {
            arms += &arm(format!("Again({place})"), again);
        }
    }
    for (place, pickup) in loadout.pickups.iter().enumerate() {
        arms += &arm(format!("Pickup({place})"), &pickup.stock);
    }
    format!(
        "fn stock({}: &mut Machine, stock: rt::holder::Stock, {}: &Numbers) -> bool {{
            match stock {{ {arms} _ => return false }}
            true
        }}",
        parameter("own", &arms),
        parameter("n", &arms),
    )
}
