//! What an item stores, and its graph as data: all of its private module that needs no host.

mod data;
mod flow;
mod graph;
mod inputs;
mod loadout;
mod presses;
mod rows;
mod tables;
mod variables;

use crate::shared::Item;
use crate::shared::text::{Arms, Joined, optional};
use data::constant_list;
use sinew_lower::Program;
use sinew_lower::layout::{Field, Slot};
use sinew_model::{BuiltInEvent, Hole, Machine, NumberId, Roster};

pub fn generate(item: &Item, earlier: &[Item]) -> String {
    let machine = item.machine;
    let Some(program) = item.program else {
        let has_input = item.base.is_none() && !item.lacks(Hole::Input);
        let input = if has_input {
            "impl rt::Requests for Input {}"
        } else {
            ""
        };
        return format!("pub type Machine = rt::StandIn; {input}");
    };
    let mut out = format!("type Numbers = [i64; {}];", program.numbers.len());
    out += &presses::imports(machine);
    if let Some(own) = &machine.loadout {
        out += &loadout::generate(machine, own, &item.slots(earlier));
        out += &variables::generate(machine, "Pools");
    } else if let Some(own) = &machine.roster {
        out += &roster(machine, own);
        out += &variables::generate(machine, "Fields");
        return out + &inputs::requests(machine, "Desires");
    } else {
        out += &tables::generate(program);
        out += &rows::generate(machine);
        if !item.runs() {
            return out + "pub type Machine = ();";
        }
        out += &logic(program);
        out += &presses::kept(machine);
        out += &variables::generate(machine, presses::vars_type(machine));
    }
    // A `like` has the `Input` of its base.
    if item.base.is_none() {
        out += &inputs::requests(machine, "Input");
    }
    out
}

fn logic(program: &Program) -> String {
    let machine = &*program.machine;
    let mut out = format!(
        "pub type Machine = rt::Stored<Logic>;
        pub struct Logic;
        impl rt::Logic for Logic {{
            type Input = Input;
            type Event = Event;
            type Vars = {};
            type State = State;
            type Clip = Clip;
            type Numbers = Numbers;",
        presses::vars_type(machine)
    );
    out += &sizes(program);
    out += &inputs::types(program);
    out += "
        const STATES: &[State] = State::all();
        const CLIPS: &[Clip] = Clip::all();
        const CLIP_NAME: fn(Clip) -> &'static str = Clip::name;";
    if machine.is_character() {
        out += "const IS_CHARACTER: bool = true;";
    }
    if crate::shared::is_small(machine) {
        out += "const IS_SMALL: bool = true;";
    }
    if program.clip_records < program.numbers.len() {
        put!(out, "const CLIP_RECORDS: usize = {};", program.clip_records);
    }
    let mut externs = Joined::by(", ");
    for (id, clip) in machine.clips.iter() {
        if clip.is_extern {
            externs.push(&id.index());
        }
    }
    out += &constant_list("EXTERN_CLIPS", "u16", &externs);
    if !machine.skins.is_empty() {
        put!(out, "const SKINS: u32 = {};", machine.skins.len());
    }
    if !machine.tables.is_empty() {
        out += "const TABLES: &rt::Tables = TABLES;";
    }
    out += &packing(program);
    out += &graph::generate(program);
    out += &flow::generate(program);
    out += &inputs::generate(program);
    out += &presses::keep_fields(machine);
    out + &built_in_events(machine) + "}"
}

/// The lengths of its lists. Zeros at the end are left out, so a new kind of list changes no old
/// item.
fn sizes(program: &Program) -> String {
    let (machine, layout) = (&*program.machine, &program.layout);
    let arguments = |mut counts: &[usize]| {
        while let [rest @ .., 0] = counts {
            counts = rest;
        }
        let mut list = Joined::by(", ");
        counts.iter().for_each(|count| list.push(count));
        if list.is_empty() {
            String::new()
        } else {
            format!("<{list}>")
        }
    };
    // In the order of the runtime's `Parts`.
    let mut parts = vec![0; 13];
    for field in &layout.fields {
        match field {
            Field::Fade(_) => parts[0] += 1,
            Field::Length(_) => parts[1] += 1,
            Field::Pace(_) => parts[2] += 1,
            Field::Timer(_) => parts[3] += 1,
            Field::Buffer(_) => parts[4] += 1,
            Field::Random => parts[5] += 1,
            Field::Meter(_) => parts[6] += 1,
            Field::Elapsed(_) => parts[7] += 1,
            Field::Latch(_) => parts[8] += 1,
            Field::Cursor(_) => parts[9] += 1,
            Field::Warp => parts[10] += 1,
            Field::Crossing => parts[11] += 1,
            Field::Pause => parts[12] += 1,
            // These are packed, or have types of their own.
            Field::Var(_) | Field::Lane(_) | Field::Start | Field::Skin | Field::Act => {}
            Field::Hands | Field::Weapon(_) | Field::Taken | Field::Seat => {}
        }
    }
    if layout.room.fades > 0 && !layout.room.is_plain() {
        parts.extend_from_slice(&[layout.room.outgoing, layout.room.spots()]);
    }
    let mut columns = 0;
    for table in machine.tables.values() {
        columns = columns.max(table.columns.len());
    }
    let services = machine
        .behavior
        .as_ref()
        .map_or(0, |own| own.services.len());
    let room = arguments(&[
        machine.layers.len(),
        machine.externs.len(),
        services,
        columns,
        layout.room.cursors,
        layout.room.width,
        layout.wake.naps().into(),
        inputs::watched_words(program).len(),
        may_walk(machine).into(),
    ]);
    let (width, words) = layout.packing.words();
    let parts = arguments(&parts);
    format!(
        "type Bits = rt::Bits<u{width}, {words}>; type Parts = rt::Parts{parts}; \
        type Room = rt::Room{room};"
    )
}

/// Whether a crowd keeps room for its root motion. One that moves without it is only slower.
fn may_walk(machine: &Machine) -> bool {
    let mut moves = false;
    for clip in machine.clips.values() {
        moves |= clip.is_extern || *clip.motion != [0; 4] || !clip.curve.is_empty();
    }
    moves && machine.is_character()
}

fn packing(program: &Program) -> String {
    let machine = &*program.machine;
    let packing = &program.layout.packing;
    let fields = |ty: &str, slots: &[(&str, Slot)]| {
        let mut out = format!("{ty} {{");
        for (name, Slot { word, shift, width }) in slots {
            put!(out, "{name}: bits({word}, {shift}, {width}),");
        }
        out + &format!("..{ty}::NONE }}")
    };
    let mut layers = Joined::by(", ");
    for (id, layer) in machine.layers.iter() {
        let start = machine.states[layer.start].node.index();
        let dwell = layer.dwell.map(|timer| timer.index());
        let dwell = optional(dwell.as_ref().map(|timer| timer as _));
        let fields = fields("LaneFields", &packing.lanes[id.index()]);
        layers.push(&format!(
            "LayerInfo {{ start: {start}, dwell: {dwell}, fields: {fields} }}"
        ));
    }
    let item = fields("Packed", &packing.item);
    format!("const PACKED: &Packed = &{item}; const LAYERS: &[LayerInfo] = &[{layers}];")
}

fn built_in_events(machine: &Machine) -> String {
    let mut arms = Arms::default();
    let mut count = 0;
    for event in machine.built_in_events() {
        let name = event.name();
        let (pattern, fields) = match event {
            BuiltInEvent::Mark => ("id", "(entry(Mark::all(), id))"),
            BuiltInEvent::WindowOpened | BuiltInEvent::WindowClosed => {
                ("id", "(entry(Window::all(), id))")
            }
            BuiltInEvent::Refused => (
                "id, reason",
                "{ request: entry(Request::all(), id), reason }",
            ),
            BuiltInEvent::StartRefused => {
                ("id, reason", "{ group: entry(Group::all(), id), reason }")
            }
            BuiltInEvent::GoalRefused => ("id, reason", "{ goal: entry(Goal::all(), id), reason }"),
            BuiltInEvent::NoRow => ("id", "{ state: entry(State::all(), id) }"),
        };
        arms.push(
            &format!("BuiltIn::{name}({pattern})"),
            &format!("Event::{name}{fields}"),
        );
        count += 1;
    }
    if count == 0 {
        return String::new();
    }
    // No item has them all: a weapon has no goals, and a character no starts.
    let body = arms.matching("built_in", "return None");
    let inline = crate::shared::inlining(machine);
    format!("{inline} fn event(built_in: BuiltIn) -> Option<Event> {{ Some({body}) }}")
}

fn roster(machine: &Machine, roster: &Roster) -> String {
    let length = |id: NumberId| format!("length(n[{}])", id.index());
    let spawn = roster.spawn.map_or("0".to_owned(), length);
    let despawn = roster.despawn.map_or("0".to_owned(), length);
    let takeover = optional(
        roster
            .bot_takeover
            .map(length)
            .as_ref()
            .map(|time| time as _),
    );
    let delays =
        format!("rt::Delays {{ spawn: {spawn}, despawn: {despawn}, bot_takeover: {takeover} }}");
    let n = crate::shared::text::parameter("n", &delays);
    let requests = machine.requests.len();
    format!(
        "pub type Machine = rt::Seats<Fields, SEATS>;
        impl rt::Seating for Fields {{
            type Desires = Desires;
            const REQUESTS: u32 = {requests};
            fn delays({n}: &[i64]) -> rt::Delays {{ {delays} }}
        }}"
    )
}
