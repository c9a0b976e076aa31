//! Says how the structure of one program differs from that of another.

use sinew_dsl::Program;
use sinew_dsl::model::{Machine, SpaceId};
use sinew_runtime::Fingerprint;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

const MOST_LISTED: usize = 8;

/// Each part that has a name, with hashes of its structure.
#[derive(Default)]
struct Outline(BTreeMap<String, Hashes>);

#[derive(Default)]
struct Hashes {
    whole: Fingerprint,
    shape: Shape,
}

/// Leaves out ids, which are the model's `u32`s. A number more in one part moves those of all later parts.
#[derive(Default)]
struct Shape(Fingerprint);

impl Hasher for Shape {
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    fn write_u32(&mut self, _: u32) {}

    fn finish(&self) -> u64 {
        self.0.finish()
    }
}

impl Outline {
    fn add(&mut self, label: String, part: impl Hash) {
        let hashes = self.0.entry(label).or_default();
        part.hash(&mut hashes.whole);
        part.hash(&mut hashes.shape);
    }

    fn of(program: &Program) -> Self {
        let mut outline = Self::default();
        outline.item(program, "");
        for weapon in &program.weapons {
            outline.item(weapon, &format!(" of `{}`", weapon.machine.name()));
        }
        outline
    }

    fn item(&mut self, program: &Program, owner: &str) {
        self.machine(&program.machine, owner);
        self.blending(&program.machine, owner);
        self.add(
            format!("the most clips that a space{owner} plays at once"),
            program.layout.room.width,
        );
        if let Some(start) = program.frames {
            self.add(
                format!("the room for the sprite's frames{owner}"),
                program.numbers.len() - start,
            );
        }
    }

    fn blending(&mut self, machine: &Machine, owner: &str) {
        let space = |id: SpaceId| {
            let name = &machine.aliases[machine.spaces[id].alias].name;
            format!("the space `{name}`{owner}")
        };
        for (id, own) in machine.spaces.iter() {
            self.add(space(id), own);
        }
        for mix in machine.mixes.values() {
            self.add(space(mix.space), mix);
        }
        for (id, alias) in machine.aliases.iter() {
            match machine.spaces.find(|own| own.alias == id) {
                Some(own) => self.add(space(own), alias),
                None => self.add(format!("the alias `{}`{owner}", alias.name), alias),
            }
        }
        self.add(
            format!("the set of `smooth` blends{owner}"),
            &machine.smooth,
        );
        self.add(format!("the setting `tracks`{owner}"), machine.tracks);
        self.add(
            format!("the setting `motion blended`{owner}"),
            machine.blends_motion,
        );
    }

    fn machine(&mut self, machine: &Machine, owner: &str) {
        macro_rules! named {
            ($($list:ident $kind:literal)*) => {$(
                machine.$list.values().for_each(|part| self.add(format!("the {} `{}`{owner}", $kind, part.name), part));
            )*};
        }
        named!(inputs "input" requests "request" vars "variable" events "event" externs "function" meters "meter");
        named!(skins "skin" outputs "output" tables "table" layers "layer" groups "group");
        for clip in machine.clips.values() {
            self.add(
                format!("the clip `{}`{owner}", clip.name),
                (clip, &*clip.asset_name, *clip.root, clip.curve.len() > 1),
            );
            clip.marks.iter().for_each(|own| {
                self.add(
                    format!(
                        "the mark `{}` of `{}`{owner}",
                        machine.marks[own.mark].0, clip.name
                    ),
                    (),
                )
            });
        }
        let state = |id| format!("`{}`{owner}", machine.states[id].path);
        machine
            .states
            .iter()
            .for_each(|(id, own)| self.add(format!("the state {}", state(id)), own));
        machine
            .nodes
            .values()
            .for_each(|node| self.add(format!("the state {}", state(node.state)), node));
        for rule in machine.rules.values() {
            let home = rule.home.map_or_else(
                || format!("an activity's start or an `anywhere` rule{owner}"),
                |home| match *rule.is_of_group {
                    true => format!("a rule of `{}`{owner}", machine.group_of(home).name),
                    false => format!("a rule of {}", state(home)),
                },
            );
            self.add(home, rule);
        }
        machine
            .timers
            .values()
            .for_each(|timer| self.add(format!("the timer `{}`{owner}", timer.0), ()));
        machine
            .behavior
            .iter()
            .for_each(|behavior| self.add("the behavior".to_owned(), behavior));
        machine
            .loadout
            .iter()
            .flat_map(|own| &own.slots)
            .for_each(|slot| self.add(format!("the slot `{}`", slot.name), slot));
        machine
            .roster
            .iter()
            .for_each(|roster| self.add("the seats or the ways to join".to_owned(), roster));
    }
}

/// The names in the assets and each `root` are compiled in, though they are no part of the structure.
pub fn has_same_assets(old: &Program, new: &Program) -> bool {
    let old_clips = old.machine.clips.values();
    let new_clips = new.machine.clips.values();
    old_clips
        .zip(new_clips)
        .all(|(old, new)| *old.asset_name == *new.asset_name && *old.root == *new.root)
        && old
            .weapons
            .iter()
            .zip(&new.weapons)
            .all(|(old, new)| has_same_assets(old, new))
}

/// A sentence for each difference, and at least one.
pub fn between(old: &Program, new: &Program) -> Vec<String> {
    let Outline(old) = Outline::of(old);
    let Outline(new) = Outline::of(new);
    let added = new
        .keys()
        .filter(|label| !old.contains_key(*label))
        .map(|label| format!("{label} is new"));
    let removed = old
        .keys()
        .filter(|label| !new.contains_key(*label))
        .map(|label| format!("{label} is gone"));
    let mut changes: Vec<_> = added.chain(removed).collect();
    // A part that comes or goes renumbers others, which then only seem to have changed.
    let measures: [fn(&Hashes) -> u64; 2] = [|own| own.shape.finish(), |own| own.whole.finish()];
    for measure in measures {
        if changes.is_empty() {
            changes.extend(
                new.iter()
                    .filter(|&(label, own)| measure(&old[label]) != measure(own))
                    .map(|(label, _)| format!("{label} has changed")),
            );
        }
    }
    if changes.len() > MOST_LISTED {
        let rest = changes.drain(MOST_LISTED - 1..).count();
        changes.push(format!("and {rest} more"));
    } else if changes.is_empty() {
        changes.push(
            "its parts are in another order, or a blend or a setting has come or gone".to_owned(),
        );
    }
    changes
}
