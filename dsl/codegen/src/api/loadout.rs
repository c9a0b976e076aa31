//! The API of a loadout.

use super::enums::{self, Names};
use super::methods::{self, Methods};
use super::values::{self, public};
use super::{frames, host, loadout_layers, snapshot, tuning};
use crate::shared::text::{SERDE, docs, exact_derives, repr};
use crate::shared::{Held, Item};
use sinew_model::{Loadout, names};
use sinew_runtime::TRACKS_PER_LAYER;

pub fn types(item: &Item, loadout: &Loadout, slots: &[Held]) -> String {
    let machine = item.machine;
    let mut out =
        values::input(machine) + &values::vars(machine, "Pools") + &host::generate(machine);
    out += &tuning::generate(item);
    out += &values::presses(machine);
    out += &enums::of_events(machine);

    let mut names = Names::new();
    let mut fields = String::new();
    for held in slots {
        names.add(&held.slot.name, &held.slot.docs);
        put!(
            fields,
            "{} {}: super::{},",
            public(&held.slot.docs, "A weapon."),
            held.field,
            held.weapon.name
        );
    }
    out += &names.finish("Slot", "A place for one weapon.");
    let mut pickups = Names::new();
    for pickup in &loadout.pickups {
        pickups.add(&pickup.name, &pickup.docs);
    }
    out += &pickups.finish("Pickup", "Something to collect that is not a weapon.");

    let exact = exact_derives(
        slots
            .iter()
            .all(|held| values::has_exact_events(held.weapon.machine)),
    );
    let refused = match machine.requests.is_empty() {
        true => "",
        false => {
            "/// A request was made with empty hands, or of a weapon that has no such request.
            Refused { /** Which.*/ request: Request, /** Why.*/ reason: rt::Refusal },"
        }
    };
    let event_repr = repr(slots.len() + 2 + usize::from(!refused.is_empty()));
    let slot_repr = repr(slots.len());
    let room = room(slots);
    out += &loadout_layers::types(slots);
    out + &format!(
        "/// What the loadout tells the game: an event of some slot's weapon, or one of its own.
        #[derive(Clone, Copy, Debug, PartialEq {exact})] {SERDE} {event_repr}
        pub enum Event {{
            {}
            /// A weapon has come into hand.
            Drawn(Slot),
            /// A weapon has left the hand: holstered, replaced or discarded.
            PutAway(Slot),
            {refused}
        }}
        /// The state of the weapon in hand.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] {SERDE} {slot_repr}
        pub enum State {{ {} }}
        /// A clip of some slot's weapon.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] {SERDE} {slot_repr}
        pub enum Clip {{ {} }}
        {} {}
        /// A copy of every weapon, picked up or not, to read.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct Weapons {{ {fields} }}
        /// The clips to sample, with their times and weights.
        pub type Pose = rt::Pose<Clip, {room}>;
        /// What a character that has this loadout as an input sees of it.
        pub type Arms = rt::Arms<Input>;",
        by_slot(slots, "Event"),
        by_slot(slots, "State"),
        by_slot(slots, "Clip"),
        named(slots, "State"),
        named(slots, "Clip"),
    )
}

/// The sizes of its `Pose`.
fn room(slots: &[Held]) -> String {
    let further = loadout_layers::further(slots);
    let mut has_weights = further > 0;
    let mut tracks = TRACKS_PER_LAYER;
    for held in slots {
        has_weights |= held.program.layout.room.has_weights;
        tracks = tracks.max(held.program.layout.room.all_tracks());
    }
    match has_weights {
        true => format!("{tracks}, {}", 1 + further),
        false if tracks == TRACKS_PER_LAYER => "{ rt::TRACKS_PER_LAYER }".to_owned(),
        false => tracks.to_string(),
    }
}

/// The most that one layer of any of these weapons shows at once.
pub fn most_tracks(slots: &[Held]) -> usize {
    let mut most = TRACKS_PER_LAYER;
    for held in slots {
        most = most.max(held.program.layout.room.most_tracks());
    }
    most
}

/// A variant for each slot, which holds a type of its weapon.
fn by_slot(slots: &[Held], ty: &str) -> String {
    let mut variants = String::new();
    for held in slots {
        let about = docs(&[], &format!("Of `{}`.", held.slot.name));
        put!(
            variants,
            "{about} {}(super::{}::{ty}),",
            held.variant,
            held.weapon.module
        );
    }
    variants
}

fn named(slots: &[Held], ty: &str) -> String {
    let mut names = String::new();
    let mut owners = String::new();
    for Held { variant, .. } in slots {
        put!(names, "Self::{variant}(own) => own.name(),");
        put!(owners, "Self::{variant}(_) => Slot::{variant},");
    }
    format!(
        "impl {ty} {{
            /// Its name in its weapon's spec.
            #[must_use] pub const fn name(self) -> &'static str {{ match self {{ {names} }} }}
            /// The slot of its weapon.
            #[must_use] pub const fn slot(self) -> Slot {{ match self {{ {owners} }} }}
        }}
        {}",
        enums::display(ty)
    )
}

pub fn own_type(item: &Item, slots: &[Held]) -> String {
    let name = &item.name;
    let mut methods = Methods::of(item);
    methods.tuning("The numbers as the spec has them: the loadout's, and each of its weapons'.");
    running(&mut methods);
    stocking(&mut methods);
    switching(&mut methods, slots);
    reading(&mut methods, slots);
    frames::add(&mut methods, slots);
    let debug = format!(
        "f.debug_struct({name:?}).field(\"state\", &self.state())
            .field(\"pools\", &self.pools()).finish_non_exhaustive()"
    );
    let declaration = methods::declaration(item, "loadout", "Clone, Copy");
    format!("{declaration} impl {name} {{ {} }}", methods.text)
        + &snapshot::generate(item)
        + &methods::debug(item, &debug)
}

fn running(methods: &mut Methods) {
    methods.getters(
        "A loadout that has its `start` weapons, and draws the first as its first step begins.",
        "new",
        &["seed: u64"],
        "Self",
        "Self(__rt::holder::Loadout::new(seed, &tuning.0))",
    );
    methods.steps(
        "Lets `dt` pass for the weapon in hand. Time left over when it is put away goes to the \
        next one.\n\
        It never panics or allocates.",
        [
            "self.step_tuned(dt, input, &Self::TUNING, host)",
            "self.step_traced(dt, input, tuning, host, __rt::Untraced)",
        ],
    );
    methods.retune("Moves every weapon from `old` numbers to `new` ones.");
    methods.setters(
        "Starts over for a respawn: only the `start` weapons, freshly stocked. \
        Random choices go on from\n\
        where they were. `host` hears of each window that closes and request that is lost.",
        "reset",
        &["&mut self", "host: impl $::Host"],
        "",
        "self.0.reset(&tuning.0, host)",
    );
}

fn stocking(methods: &mut Methods) {
    methods.setters(
        "Picks a weapon up. The first time stocks it and selects it; a later one restocks it, \
        or is refused.",
        "pick_up",
        &["&mut self", "slot: $::Slot"],
        "__rt::Gain",
        "self.0.pick_up(slot as u8, &tuning.0)",
    );
    methods.setters(
        "Collects a `pickup`, unless its `if` refuses it.",
        "collect",
        &["&mut self", "pickup: $::Pickup"],
        "__rt::Gain",
        "self.0.stock(__rt::holder::Stock::Pickup(pickup as u32), &tuning.0)",
    );
    methods.setters(
        "Sets the pools. Each stops at its bounds.",
        "set_pools",
        &["&mut self", "pools: $::Pools"],
        "",
        "self.0.set_pools(pools, &tuning.0)",
    );
}

fn switching(methods: &mut Methods, slots: &[Held]) {
    for Held {
        slot,
        place,
        field,
        weapon,
        ..
    } in slots
    {
        let module = &weapon.module;
        let name = names::idle_handle(&slot.name.text);
        methods.getter(
            &format!(
                "The idle handle of `{}`, if that is in hand and idle.",
                slot.name
            ),
            &format!("{name}(&mut self) -> ::core::option::Option<{module}::Idle<'_>>"),
            &format!(
                "let weapon = &mut self.0.weapons.{field};
                (self.0.hands.active == ::core::option::Option::Some({place}) && \
                weapon.can_start()).then_some({module}::Idle(weapon))"
            ),
        );
    }
    methods.add(
        "Asks for a weapon, under the loadout's `switch` policy.",
        "select(&mut self, slot: $::Slot) -> __rt::Selection",
        "self.0.select(slot as u8, false)",
    );
    methods.add(
        "Draws a weapon as the next step begins, whatever the one in hand is doing.",
        "force(&mut self, slot: $::Slot) -> __rt::Selection",
        "self.0.select(slot as u8, true)",
    );
    methods.add(
        "Selects the next available weapon that has this `key`, \
        or the first if the one in hand has another.",
        "cycle(&mut self, key: u8) -> __rt::Selection",
        "self.0.cycle(key)",
    );
}

fn reading(methods: &mut Methods, slots: &[Held]) {
    let mut states = String::new();
    let mut poses = String::new();
    let mut weapons = String::new();
    for held in slots {
        let Held {
            field,
            variant,
            numbers,
            weapon,
            ..
        } = held;
        let own = format!("self.0.weapons.{field}");
        put!(
            states,
            "$::Slot::{variant} => $::State::{variant}({own}.state(0)),"
        );
        put!(
            poses,
            "$::Slot::{variant} => {{
                let pose: {}::Pose = {own}.pose(ahead, &tuning.0[{numbers}..]);
                pose.{}
            }}",
            weapon.module,
            loadout_layers::conversion(slots, held)
        );
        put!(weapons, "{field}: {}({own}),", weapon.name);
    }
    let slot = "-> ::core::option::Option<$::Slot>";
    let named = "map(|slot| __rt::arith::entry($::Slot::all(), slot.into()))";
    methods.getter(
        "The slot in hand.",
        &format!("active(&self) {slot}"),
        &format!("self.0.hands.active.{named}"),
    );
    methods.getter(
        "The slot that will be drawn once the one in hand is put away.",
        &format!("queued(&self) {slot}"),
        &format!("self.0.hands.next.{named}"),
    );
    methods.getter(
        "Whether a slot has been picked up, and not discarded since.",
        "has(&self, slot: $::Slot) -> bool",
        "self.0.hands.has(slot as u8)",
    );
    methods.getter(
        "The state of the weapon in hand.",
        "state(&self) -> ::core::option::Option<$::State>",
        &format!("self.active().map(|slot| match slot {{ {states} }})"),
    );
    loadout_layers::state_of(methods, slots);
    methods.getter("The pools.", "pools(&self) -> $::Pools", "self.0.pools");
    methods.getter(
        "Every weapon, to read its variables.",
        "weapons(&self) -> $::Weapons",
        &format!("$::Weapons {{ {weapons} }}"),
    );
    methods.poses(&format!(
        "self.active().map_or({}, |slot| match slot {{ {poses} }})",
        loadout_layers::empty_pose(slots)
    ));
    methods.arms("loadout");
}
