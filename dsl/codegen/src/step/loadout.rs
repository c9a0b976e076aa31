//! How a loadout passes its input on to the weapon in hand, and that weapon's events back.

use crate::shared::text::{member, parameter};
use crate::shared::{Held, passed};
use sinew_model::{Machine, names};

pub fn generate(machine: &Machine, slots: &[Held]) -> String {
    let mut arms = String::new();
    let mut relays = String::new();
    for held in slots {
        put!(arms, "{} => {{ {} }}", held.place, step(machine, held));
        relays += &relay(held);
    }
    format!(
        "impl<H: Host> rt::holder::Wielded<H> for Rack {{
            const ON_EVENT: fn(&mut H, rt::Time, Event) = Host::{};
            #[inline]
            fn step(
                (rack, {}): (&mut Self, &mut Pools),
                slot: u8,
                turn: rt::InHand<'_, impl rt::Tracer>,
                {}: &Input,
                n: &Numbers,
                host: &mut H,
            ) -> Option<u32> {{
                match slot {{ {arms} _ => None }}
            }}
        }}
        {relays}",
        names::ON_EVENT,
        parameter("pools", &arms),
        parameter("input", &arms),
    )
}

fn step(machine: &Machine, held: &Held) -> String {
    let Held {
        field,
        place,
        numbers,
        ..
    } = held;
    let weapon = &*held.program.machine;
    let mut fields = String::new();
    for (_, input) in weapon.game_inputs() {
        put!(fields, "{0}: input.{0},", member(&input.name));
    }
    for request in weapon.requests.values() {
        put!(fields, "{0}: input.{0}", member(&request.name));
        let mut copies = String::new();
        for field in weapon.fields_of(request) {
            put!(copies, "{0}: press.{0},", names::member(field.part()));
        }
        if request.has_fields() {
            let (module, name) = (&held.weapon.module, names::upper(&request.name.text));
            put!(
                fields,
                ".map(|press| super::{module}::{name} {{ {copies} }})"
            );
        }
        fields.push(',');
    }
    let mut shared = String::new();
    for &(own, pool) in &held.slot.links {
        let (own, pool) = (&weapon.vars[own], &machine.vars[pool]);
        let value = format!("rack.{field}.vars.{}", member(&own.name));
        put!(
            shared,
            "pools.{} = {};",
            member(&pool.name),
            passed(&value, own, pool)
        );
    }
    format!(
        "let own = super::{}::Input {{ {fields} }};
        let relay = Relay{place}(turn.now, host);
        let used = rack.{field}.step_in_hand(turn, &own, rt::numbers_at(n, {numbers}), relay)?;
        {shared}
        Some(used)",
        held.weapon.module
    )
}

/// The host of one slot's weapon, which passes everything on to the loadout's.
fn relay(held: &Held) -> String {
    let Held { place, variant, .. } = held;
    let module = &held.weapon.module;
    let on_event = names::ON_EVENT;
    let mut externs = String::new();
    for function in held.program.machine.externs.values() {
        let name = member(&function.name);
        match function.condition {
            true => put!(
                externs,
                "fn {name}(&mut self) -> bool {{ Host::{name}(self.1) }}"
            ),
            false => put!(externs, "fn {name}(&mut self) {{ Host::{name}(self.1); }}"),
        }
    }
    format!(
        "struct Relay{place}<'a, H>(rt::Time, &'a mut H);
        impl<H: Host> super::{module}::Host for Relay{place}<'_, H> {{
            #[inline]
            fn {on_event}(&mut self, at: rt::Time, event: super::{module}::Event) {{
                Host::{on_event}(self.1, self.0 + at, Event::{variant}(event));
            }}
            {externs}
        }}"
    )
}
