//! The type of a weapon or a character, and its methods.

use super::methods::{self, Methods};
use super::{frames, snapshot, tables};
use crate::shared::Item;
use crate::shared::text::{Joined, docs, member};
use sinew_model::Hole;

const INLINE_GETTER: &str = "#[must_use] #[inline] pub fn";

pub fn own_type(item: &Item) -> String {
    let machine = item.machine;
    let name = &item.name;
    let kind = if machine.is_character() {
        "character"
    } else {
        "weapon"
    };
    let mut out = methods::declaration(item, kind, "Clone, Copy");
    let mut methods = Methods::of(item);
    methods.tuning("The numbers as the spec has them.");
    let mut debug = format!("f.debug_struct({name:?}).finish_non_exhaustive()");
    if item.runs() {
        out += &snapshot::generate(item);
        debug = format!("self.0.describe({name:?}, f)");
        running(&mut methods);
    }
    if item.runs() && (!machine.meters.is_empty() || item.lacks(Hole::Vars)) {
        meters(&mut methods);
    }
    if !machine.is_character() {
        weapon(&mut methods);
    } else if item.runs() {
        character(&mut methods);
    }
    if item.runs() && (!machine.skins.is_empty() || item.lacks(Hole::Row)) {
        skins(&mut methods);
    }
    if item.runs() && (!machine.tables.is_empty() || item.lacks(Hole::Row)) {
        rows(&mut methods);
    }
    frames::add(&mut methods, &[]);
    let askers = tables::own_askers(item);
    put!(
        out,
        "impl {name} {{ {} {askers} {} }}",
        methods.text,
        asset_name(item)
    );
    out + &methods::debug(item, &debug)
}

fn running(methods: &mut Methods) {
    let item = methods.item;
    methods.getters(
        "A machine in its first state, which it enters as its first step begins.\n\n\
        Equal seeds give equal random choices.",
        "new",
        &["seed: u64"],
        "Self",
        "Self(__rt::Stored::new(seed, &tuning.0))",
    );
    let mut about = "Lets `dt` pass with `input` held still, \
    and hands `host` each event in order.\n\n\
        What falls exactly on the end of the step belongs to the next one. \
        It never panics or allocates."
        .to_owned();
    if item.machine.is_character() {
        about += "\n\nReturns the root motion, for the game to apply.";
    }
    let bodies = [
        "self.0.step(dt, input, || &Self::TUNING.0, host)",
        "self.0.step_tuned(dt, input, &tuning.0, host)",
    ];
    methods.steps(&about, bodies);

    let about = "The current state. For a character, it is that of the first layer.";
    methods.add_as(
        INLINE_GETTER,
        about,
        "state(&self) -> $::State",
        "self.0.state(0)",
    );
    // The fields of presses are kept beside the variables, and are not the game's.
    let (vars, kept) = match item.program.is_some() && item.machine.field_vars().next().is_some() {
        true => ("*self.0.vars", "self.0.vars.with(vars)"),
        false => ("self.0.vars", "vars"),
    };
    methods.add_as(
        INLINE_GETTER,
        "The variables.",
        "vars(&self) -> $::Vars",
        vars,
    );
    if !item.machine.windows.is_empty() || item.lacks(Hole::Event) {
        let signature = "is_open(&self, window: $::Window) -> bool";
        methods.getter(
            "Whether a window is open.",
            signature,
            "self.0.is_open(window as u32)",
        );
    }
    if item.machine.pauses {
        let about = "How much longer it stands still in a `pause`, or zero.";
        methods.getter(
            about,
            "paused_for(&self) -> __rt::Time",
            "self.0.paused_for()",
        );
    }
    methods.poses("self.0.pose(ahead, &tuning.0)");
    methods.setters(
        "Sets the variables, for a pickup or a cheat. Each stops at its bounds.",
        "set_vars",
        &["&mut self", "vars: $::Vars"],
        "",
        &format!("self.0.set_vars({kept}, &tuning.0)"),
    );
    methods.retune(
        "Moves from `old` numbers to `new` ones. Playheads keep their phase, \
        and variables stop at their new bounds.\n\
        Timers, buffers and blends that are running keep their time.\n\n\
        No mark fires twice or is lost: if one has moved behind a playhead, that goes back to it.",
    );
}

fn meters(methods: &mut Methods) {
    let mut fields = Joined::by(", ");
    let mut values = Joined::by(", ");
    for (id, meter) in methods.item.machine.meters.iter() {
        let name = member(&meter.name);
        fields.push(&format!("{name}: self.0.meter({})", id.index()));
        values.push(&format!("meters.{name}"));
    }
    methods.add_as(
        INLINE_GETTER,
        "The meters.",
        "meters(&self) -> $::Meters",
        &format!("$::Meters {{ {fields} }}"),
    );
    methods.setters(
        "Sets the meters, which move on from there. Each stops at its bounds, and NaN counts as 0.",
        "set_meters",
        &["&mut self", "meters: $::Meters"],
        "",
        &format!("self.0.set_meters(&[{values}], &tuning.0)"),
    );
}

fn weapon(methods: &mut Methods) {
    methods.arms("weapon");
    methods.getter(
        "The handle through which Rust starts an activity, \
        if the weapon is idle and no start is waiting.",
        "as_idle(&mut self) -> ::core::option::Option<$::Idle<'_>>",
        "self.0.can_start().then_some($::Idle(&mut self.0))",
    );
    methods.add(
        "Brings a holstered weapon back to its first state, \
        which it enters as the next step begins.\n\
        Returns `false`, and does nothing, if it is not holstered.",
        "draw(&mut self) -> bool",
        "self.0.draw()",
    );
    if has_layers(methods.item) {
        state_of(methods);
    }
}

/// Whether it has a `Layer`, or may have lost one to an error.
fn has_layers(item: &Item) -> bool {
    item.machine.names_layers() || (item.lacks(Hole::State) && item.base.is_none())
}

fn character(methods: &mut Methods) {
    methods.add(
        "Asks for a state, which its layer goes to as the next step begins, by way of any bridge.\n\
        A state that is already playing carries on, unless it has ended.\n\n\
        Returns the earlier request to that layer, if this one replaces it.\n\
        A request that the step cannot follow gives `Event::GoalRefused`.",
        "request(&mut self, goal: $::Goal) -> ::core::option::Option<$::Goal>",
        "self.0.request(goal as u32).map(|goal| __rt::arith::entry($::Goal::all(), goal))",
    );
    state_of(methods);
}

fn state_of(methods: &mut Methods) {
    methods.add_as(
        INLINE_GETTER,
        "The current state of one layer.",
        "state_of(&self, layer: $::Layer) -> $::State",
        "self.0.state(layer as usize)",
    );
}

fn skins(methods: &mut Methods) {
    methods.getter(
        "The skin whose aliases are drawn from.",
        "skin(&self) -> $::Skin",
        "__rt::arith::entry($::Skin::all(), self.0.skin())",
    );
    methods.add(
        "Changes skin. A loop that the new skin replaces gives way as the next step begins; \
        a clip that\n\
        plays once runs to its end.",
        "set_skin(&mut self, skin: $::Skin)",
        "self.0.set_skin(skin as u32);",
    );
}

fn rows(methods: &mut Methods) {
    let core = &methods.item.core;
    let row = "::core::option::Option<$::Row>";
    let of = |layer: &str| {
        format!("self.0.row({layer}).map(|(table, place)| {core}::row_at(table, place, &tuning.0))")
    };
    let about = "The row that is playing, in the first layer, if a table chose it.";
    methods.getters(about, "row", &["&self"], row, &of("0"));
    if !has_layers(methods.item) {
        return;
    }
    let parameters = ["&self", "layer: $::Layer"];
    methods.getters(
        "The row that one layer is playing.",
        "row_of",
        &parameters,
        row,
        &of("layer as usize"),
    );
    if !methods.item.machine.is_character() {
        return;
    }
    methods.getters(
        "The velocity that the character should have, where the game wants `wanted`. \
        It is `wanted`,\n\
        unless the first layer's row says `ground drive` or `ground at_least`.",
        "velocity",
        &["&self", "wanted: __rt::Vec3"],
        "__rt::Vec3",
        "self.0.velocity(wanted, &tuning.0)",
    );
}

/// A `like` shares `Clip` and may bind it otherwise, so this belongs to the item.
fn asset_name(item: &Item) -> String {
    if item.machine.clips.is_empty() {
        return String::new();
    }
    let mut bound = String::new();
    for (id, clip) in item.machine.clips.iter() {
        if let Some(name) = clip
            .asset_name
            .as_ref()
            .filter(|name| **name != clip.name.text)
        {
            put!(bound, "{} => {name:?},", id.index());
        }
    }
    let body = match bound.is_empty() {
        true => "clip.name()".to_owned(),
        false => format!("match clip as usize {{ {bound} _ => clip.name() }}"),
    };
    format!(
        "{} #[must_use] pub const fn asset_name(clip: {}::Clip) -> &'static str {{ {body} }}",
        docs(
            &[],
            "What a clip is called in your assets: the name that it is bound to, or else its own."
        ),
        item.module
    )
}
