//! The API of a roster.

use super::enums::{self, Names};
use super::methods::{self, Methods};
use super::values::{self, Fields, public};
use super::{snapshot, tuning};
use crate::shared::Item;
use crate::shared::text::SERDE;
use sinew_model::{JoinKind, Name, Origin, Roster, names};

const HOST: &str = "
    /// The game's side of a step.
    pub trait Host {
        /// Takes each event, in order, with its offset within the step.
        fn on_event(&mut self, at: rt::Time, event: rt::SeatEvent);
        /// The input of the person who holds a seat and is connected.
        fn human(&mut self, id: rt::SeatId, seat: &Seat) -> Desires;
        /// What the bot that holds a seat wants.
        fn bot(&mut self, id: rt::SeatId, seat: &Seat) -> Desires;
    }
    impl<H: Host + ?Sized> Host for &mut H {
        fn on_event(&mut self, at: rt::Time, event: rt::SeatEvent) { H::on_event(self, at, event); }
        fn human(&mut self, id: rt::SeatId, seat: &Seat) -> Desires { H::human(self, id, seat) }
        fn bot(&mut self, id: rt::SeatId, seat: &Seat) -> Desires { H::bot(self, id, seat) }
    }";

pub fn types(item: &Item, roster: &Roster) -> String {
    let machine = item.machine;
    let about = "What a seat's actor is to do in one step, whoever controls it.";
    let mut out = values::inputs(machine, "Desires", about) + &values::vars(machine, "Fields");
    out += &tuning::generate(item);
    out += &enums::of_events(machine);

    let mut steps = Names::new();
    for step in &roster.steps {
        if step.kind == JoinKind::Take {
            steps.add(&step.name, &step.docs);
        }
    }
    let create = Name {
        text: "create".to_owned(),
        ..Name::default()
    };
    steps.add(&create, &[]);
    out += &steps.finish("Step", "A join step that gives a seat.");

    let mut fields = Fields::default();
    let mut defaults = super::defaults::Defaults::default();
    defaults.add("user", "0");
    for input in machine.inputs.values() {
        if input.origin == Origin::Joiner {
            defaults.add_input(input);
            let start = public(&input.docs, "Something that the join steps can ask.");
            fields.add(&start, &names::part(&input.name.text), &input.ty);
        }
    }
    let (derived, written) = defaults.finish("Joiner");
    out + &written
        + &format!(
            "/// The most seats that it can have.
        pub const SEATS: usize = {};
        /// A player.
        pub type Seat = rt::Seat<Fields>;
        /// What came of joining.
        pub type Joined = rt::Joined<Step>;
        /// Someone who asks to join.
        #[derive(Clone, Copy, Debug, {derived} PartialEq {})] {SERDE}
        pub struct Joiner {{
            /// The same each time that this person joins.
            pub user: u64,
            {}
        }}
        /// The first values that the spec gives.
        impl Default for Fields {{ fn default() -> Self {{ \
        rt::Variables::first(&super::{}::TUNING.0) }} }}
        {HOST}",
            roster.seats,
            fields.derives(),
            fields.text,
            item.name
        )
}

const ID: &str = "id: __rt::SeatId";
const FIELDS: &str = "fields: $::Fields";

pub fn own_type(item: &Item) -> String {
    let name = &item.name;
    let mut methods = Methods::of(item);
    methods.tuning("The numbers as the spec has them.");
    methods.add_as(
        "#[must_use] pub const fn",
        "A roster with no seats.",
        "new() -> Self",
        "Self(__rt::Seats::EMPTY)",
    );
    seating(&mut methods);
    stepping(&mut methods);
    rest(&mut methods);
    format!(
        "{} impl {name} {{ {} }}
        impl ::core::default::Default for {name} {{ fn default() -> Self {{ Self::new() }} }}
        {}",
        methods::declaration(item, "roster", "Clone, Copy, Debug"),
        methods.text,
        snapshot::generate(item)
    )
}

fn seating(methods: &mut Methods) {
    let join = format!(
        "{}::join(&mut self.0, joiner, &tuning.0)",
        methods.item.core
    );
    let about = "Tries the join steps in order. Within a step, the lowest seat wins.";
    methods.setters(
        about,
        "join",
        &["&mut self", "joiner: &$::Joiner"],
        "$::Joined",
        &join,
    );
    for (about, name, control) in [
        (
            "Makes a seat for a bot, if there is room.",
            "add_bot",
            "Bot",
        ),
        (
            "Makes a seat that nobody controls yet, if there is room.",
            "add_seat",
            "Unassigned",
        ),
    ] {
        let body = format!("self.0.add(fields, __rt::Control::{control}, &tuning.0)");
        methods.setters(
            about,
            name,
            &["&mut self", FIELDS],
            "::core::option::Option<__rt::SeatId>",
            &body,
        );
    }
    let delays = "<$::Fields as __rt::Seating>::delays(&tuning.0)";
    for (about, name) in [
        (
            "Notes that a seat's player has gone. Returns `false` if nobody was connected there.",
            "disconnect",
        ),
        (
            "Notes that a seat's actor has died. Returns `false` if it has no living one.",
            "kill",
        ),
    ] {
        let body = format!("self.0.get_mut(id).is_some_and(|seat| seat.{name}({delays}))");
        methods.setters(about, name, &["&mut self", ID], "bool", &body);
    }
    methods.setters(
        "Takes a seat's actor from it at once, and gives it back.",
        "detach",
        &["&mut self", ID],
        "::core::option::Option<u32>",
        &format!("self.0.get_mut(id)?.detach({delays})"),
    );
    methods.setters(
        "Sets a seat's fields. Each stops at its bounds. Returns `false` if there is no such seat.",
        "set_fields",
        &["&mut self", ID, FIELDS],
        "bool",
        "self.0.set_fields(id, fields, &tuning.0)",
    );
}

fn stepping(methods: &mut Methods) {
    methods.setters(
        "Gathers each seat's desires for this step, by its index, \
        then lets `dt` pass for the delays.\n\
        A seat that nobody is controlling wants nothing.",
        "step",
        &["&mut self", "dt: __rt::Time", "host: impl $::Host"],
        "[$::Desires; $::SEATS]",
        "self.0.step(dt, &tuning.0, host, [$::Host::human, $::Host::bot], $::Host::on_event)",
    );
    methods.retune(
        "Moves from `old` numbers to `new` ones. Fields stop at their new bounds, \
        and a delay that is\n\
        running keeps its end.",
    );
}

fn rest(methods: &mut Methods) {
    methods.add(
        "Frees a seat, and gives it back so that the game can remove its actor.",
        &format!("remove(&mut self, {ID}) -> ::core::option::Option<$::Seat>"),
        "self.0.remove(id)",
    );
    methods.add(
        "Gives a seat its actor, by the game's own number. Returns `false` if it has one.",
        &format!("attach(&mut self, {ID}, actor: u32) -> bool"),
        "self.0.get_mut(id).is_some_and(|seat| seat.attach(actor))",
    );
    if !methods.item.machine.requests.is_empty() {
        methods.add(
            "Adds a request to the seat's next desires. Returns `false` if nobody is connected \
            there.",
            &format!("command(&mut self, {ID}, request: $::Request) -> bool"),
            "self.0.get_mut(id).is_some_and(|seat| seat.command(request as u32))",
        );
    }
    methods.getter(
        "One seat.",
        &format!("seat(&self, {ID}) -> ::core::option::Option<&$::Seat>"),
        "self.0.get(id)",
    );
    methods.add(
        "Every seat, lowest first.",
        "seats(&self) -> impl ::core::iter::Iterator<Item = (__rt::SeatId, &$::Seat)>",
        "self.0.iter()",
    );
}
