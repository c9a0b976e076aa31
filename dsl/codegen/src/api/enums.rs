//! Enums whose variants are just names: the spec's own, and `State`, `Clip` and their kin.

use crate::shared::text::{self, Arms, Distinct, Joined, SERDE, docs, upper};
use sinew_model::{Enum, GroupKind, Machine, Name, State, names};

/// One such enum, as its variants are added.
pub struct Names {
    variants: String,
    texts: Joined,
    values: Joined,
    count: usize,
    unlisted: usize,
    distinct: Distinct,
}

impl Names {
    pub fn new() -> Self {
        Self {
            variants: String::new(),
            texts: Joined::by(", "),
            values: Joined::by(", "),
            count: 0,
            unlisted: 0,
            distinct: Distinct::default(),
        }
    }

    pub fn add(&mut self, name: &Name, written: &[String]) {
        self.add_as(&upper(name), &name.text, written);
    }

    /// A value that never occurs. It is in neither the docs nor `all()`, and a program that names
    /// it still builds.
    fn add_unlisted(&mut self, name: &Name) {
        let variant = upper(name);
        if self.distinct.admit(&variant) {
            put!(self.variants, "#[doc(hidden)] {variant},");
            self.texts.push(&format_args!("{:?}", name.text));
            self.count += 1;
            self.unlisted += 1;
        }
    }

    /// Returns whether it is the first of its name.
    pub fn add_as(&mut self, variant: &str, text: &str, written: &[String]) -> bool {
        if !self.distinct.admit(variant) {
            return false;
        }
        put!(
            self.variants,
            "{} {variant},",
            docs(written, &format!("`{text}`"))
        );
        self.texts.push(&format_args!("{text:?}"));
        self.values.push(&format_args!("Self::{variant}"));
        self.count += 1;
        true
    }

    pub fn finish(&self, name: &str, about: &str) -> String {
        self.finish_documented(name, &docs(&[], about))
    }

    fn finish_documented(&self, name: &str, about: &str) -> String {
        let Self {
            variants,
            texts,
            values,
            count,
            ..
        } = self;
        let text = match count {
            0 => "match self {}".to_owned(),
            _ => format!("const NAMES: &[&str] = &[{texts}]; NAMES[self as usize]"),
        };
        let repr = text::repr(*count);
        let listed = count - self.unlisted;
        format!(
            "{about}
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
            {SERDE} {repr}
            pub enum {name} {{ {variants} }}
            impl {name} {{
                /// Its name in the spec.
                #[must_use] pub const fn name(self) -> &'static str {{ {text} }}
                /// Every value, in the order written. `value as usize` is its place here.
                #[must_use] pub const fn all() -> &'static [Self; {listed}] {{ &[{values}] }}
            }}
            {}",
            display(name)
        )
    }
}

/// For a type that has a `name`.
pub fn display(name: &str) -> String {
    format!("impl ::core::fmt::Display for {name} {{ __rt::display_name!(); }}")
}

pub fn declared(of: &Enum) -> String {
    let name = upper(&of.name);
    let mut names = Names::new();
    for (written, variant) in of.variants.iter() {
        names.add(variant, written);
    }
    let named = names.finish_documented(
        &name,
        &docs(&of.docs, &format!("The spec's `enum {}`.", of.name)),
    );
    let first = upper(&of.variants[0].1);
    format!(
        "{named}
        /// The first value.
        #[allow(clippy::derivable_impls)]
        impl ::core::default::Default for {name} {{ fn default() -> Self {{ Self::{first} }} }}"
    )
}

pub fn states(machine: &Machine) -> String {
    let mut states = Names::new();
    let mut goals = Names::new();
    let mut groups_of = Arms::default();
    let mut layers_of = Arms::default();
    let mut same = Arms::default();
    let mut bridges = Joined::by(" | ");
    let mut terminals = Joined::by(" | ");
    for (id, state @ State { path, .. }) in machine.states.iter() {
        let variant = text::state(machine, id);
        if !states.add_as(&variant, path, &state.docs) {
            continue;
        }
        let value = format!("Self::{variant}");
        let group = machine.group_of(id);
        groups_of.push(&value, &format!("Group::{}", names::group(group)));
        if !machine.names_layers() {
            continue;
        }
        layers_of.push(
            &value,
            &format!("Layer::{}", upper(&machine.layers[group.layer].name)),
        );
        if state.terminal {
            terminals.push(&value);
        }
        if state.is_bridge {
            bridges.push(&value);
        } else {
            goals.add_as(&variant, path, &state.docs);
            same.push(&format!("Goal::{variant}"), &value);
        }
    }
    let mut out = states.finish("State", "A state, named for its group and then itself.");
    out += &groups(machine, &groups_of);
    if !machine.names_layers() {
        return out;
    }

    let mut layers = Names::new();
    for layer in machine.layers.values() {
        layers.add(&layer.name, &layer.docs);
    }
    out += &layers.finish("Layer", "The `machine`, or a `layer` beside it.");
    out += "impl __rt::LayerIndex for Layer { fn index(self) -> usize { self as usize } }";
    let mut from_goal = String::new();
    if machine.is_character() {
        out += &goals.finish("Goal", "A state that can be asked for. No bridge is one.");
        from_goal = format!(
            "impl From<Goal> for State {{ fn from(goal: Goal) -> Self {{ match goal {{ {same} }} }} }}"
        );
    }
    let is_any = |states: Joined| match states.is_empty() {
        true => "false".to_owned(),
        false => format!("matches!(self, {states})"),
    };
    out + &format!(
        "impl State {{
            /// The layer that it is in.
            #[must_use] pub const fn layer(self) -> Layer {{ match self {{ {layers_of} }} }}
            /// Whether it is a bridge on the way to another state.
            #[must_use] pub const fn is_bridge(self) -> bool {{ {} }}
            /// Whether it is never left.
            #[must_use] pub const fn is_terminal(self) -> bool {{ {} }}
        }}
        {from_goal}",
        is_any(bridges),
        is_any(terminals)
    )
}

fn groups(machine: &Machine, groups_of: &Arms) -> String {
    let mut groups = Names::new();
    let mut is_idle = "false".to_owned();
    for group in machine.groups.values() {
        let variant = names::group(group);
        groups.add_as(&variant, &group.name.text, &group.docs);
        if group.kind == GroupKind::Idle {
            is_idle = format!("matches!(self.group(), Group::{variant})");
        }
    }
    let mut out = groups.finish("Group", "A group of states.");
    put!(
        out,
        "impl State {{
            /// The group that it is in.
            #[must_use] pub const fn group(self) -> Group {{ match self {{ {groups_of} }} }}"
    );
    if !machine.is_character() {
        out += &docs(&[], "Whether it is one of the `idle` states.");
        put!(
            out,
            "#[must_use] pub const fn is_idle(self) -> bool {{ {is_idle} }}"
        );
    }
    out + "}"
}

/// `Alias`, `Skin` and `Table`.
pub fn of_tables(machine: &Machine) -> String {
    let mut aliases = Names::new();
    for alias in machine.aliases.values() {
        aliases.add(&alias.name, &alias.docs);
    }
    let mut skins = Names::new();
    skins.add_as(names::BASE_SKIN, "base", &[]);
    for skin in machine.skins.values() {
        skins.add(&skin.name, &skin.docs);
    }
    let mut tables = Names::new();
    for table in machine.tables.values() {
        tables.add(&table.name, &table.docs);
    }
    aliases.finish("Alias", "An alias.")
        + &skins.finish("Skin", "A set of aliases.")
        + &tables.finish("Table", "A selector or an actor table.")
}

pub fn clips(machine: &Machine) -> String {
    let mut clips = Names::new();
    for clip in machine.clips.values() {
        clips.add(&clip.name, &clip.docs);
    }
    clips.finish("Clip", "A clip for the engine to sample.")
}

/// The enums that built-in events carry, where the spec has any use for them.
pub fn of_events(machine: &Machine) -> String {
    let mut requests = Names::new();
    for request in machine.requests.values() {
        requests.add(&request.name, &request.docs);
    }
    let mut marks = Names::new();
    for mark in machine.marks.values() {
        marks.add(&mark.0, &[]);
    }
    let mut windows = Names::new();
    // The windows of sequences that no state plays come last.
    let mut played = 0;
    for node in machine.nodes.values() {
        for window in &node.windows {
            played = played.max(window.window.index() + 1);
        }
    }
    for (id, window) in machine.windows.iter() {
        if id.index() < played {
            windows.add(&window.0, &[]);
        } else {
            windows.add_unlisted(&window.0);
        }
    }
    let mut out = String::new();
    for (names, name, about) in [
        (&requests, "Request", "A request."),
        (&marks, "Mark", "A mark of some clip."),
        (&windows, "Window", "A window of some state."),
    ] {
        if names.count > 0 {
            out += &names.finish(name, about);
        }
    }
    out
}
