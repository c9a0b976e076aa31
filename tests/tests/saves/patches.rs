//! A save is made on a random mutant of a spec, and restored to the spec itself.

use crate::{mutation, oracles};
use fastrand::Rng;
use sinew::Time;
use sinew_dsl::model::Machine;
use sinew_dsl::{Disk, Program, Source};
use sinew_import::Importer;
use sinew_interp::{Instance, Running};
use sinew_tests::random::{Kind, batch, spec};
use sinew_tests::saves::play_both;
use sinew_tests::{Interpreted, Player, Subject, Tally, Visitor, check, moves, specs};
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

#[path = "../fingerprints/history.rs"]
#[allow(dead_code, reason = "only its play is needed here")]
mod history;

/// With a token changed, a name changed throughout, or an entry removed, doubled or moved.
fn patched(text: &str, dice: &mut Rng) -> String {
    let mut entries = Vec::from_iter(text.split_inclusive([';', '}', '{']));
    let plain = Vec::from_iter((1..entries.len()).filter(|&place| entries[place].ends_with(';')));
    let place = plain[dice.usize(..plain.len())];
    match dice.u8(..8) {
        0..3 => return mutation::mutant(text, dice).0,
        3..6 => {
            let tokens = mutation::tokens(text);
            let words = "state clip var shared meter timer window group activity layer slot pool skin request space field";
            let declared = tokens
                .windows(3)
                .filter(|three| words.split(' ').any(|word| word == three[0]));
            let old = dice
                .choice(Vec::from_iter(declared.map(|three| three[2])))
                .unwrap_or_default();
            return tokens
                .iter()
                .map(|&token| if token == old { "other_name" } else { token })
                .collect();
        }
        6 => drop(entries.remove(place)),
        _ if dice.bool() => entries.insert(place, entries[place]),
        _ => entries.swap(place, plain[dice.usize(..plain.len())]),
    }
    entries.concat()
}

/// The items of a spec after a few patches that leave it without errors.
fn earlier_build(path: &Path, text: &str, dice: &mut Rng) -> Vec<Arc<Program>> {
    let (mut text, mut programs) = (text.to_owned(), Vec::new());
    for _ in 0..4 {
        let next = (0..1 + text.len() / 3_000).fold(text.clone(), |text, _| patched(&text, dice));
        let source = Source::from_bytes(path.to_owned(), next.as_bytes());
        if let Ok(checked) = sinew_dsl::compile(source, &mut Importer(&mut Disk::default())).outcome
        {
            (text, programs) = (next, checked.programs);
        }
    }
    programs
}

/// Each state, variable and meter, by the name that a report would give it.
fn facts(item: &Instance) -> HashMap<String, String> {
    let machine: &Machine = &item.program().machine;
    let states = machine.layers.ids().map(|layer| {
        let path = &machine.states[item.state_of(layer)].path;
        (path.clone(), machine.layer_names(layer).swap_remove(0))
    });
    let vars = machine
        .vars
        .iter()
        .map(|(id, var)| (var.name.text.clone(), var.ty.show(item.var(id).to_number())));
    let meters = machine
        .meters
        .iter()
        .map(|(id, own)| (own.name.text.clone(), item.meter(id).to_string()));
    states.chain(vars).chain(meters).collect()
}

/// Whatever differs is named, and nothing that is named as clamped is the same.
fn assert_reported(before: &Running, after: &Running, changes: &[String]) {
    let (Running::Machine(before), Running::Machine(after)) = (before, after) else {
        return;
    };
    let now = facts(after);
    for (name, value) in facts(before) {
        let said = |text: &str| changes.iter().any(|change| change.contains(text));
        let is_same = now.get(&name) == Some(&value);
        let is_state = name.contains('@') || name.contains('>') || value == "machine";
        let is_named =
            said(&format!("`{name}`")) || (is_state && said(&format!("layer `{value}`")));
        assert!(is_same || is_named, "{name} was {value}: {changes:?}");
        assert!(
            !is_same || !said(&format!("clamped the variable `{name}`")),
            "{name}"
        );
    }
}

#[derive(Default)]
struct Patching {
    builds: HashMap<&'static str, [Vec<Arc<Program>>; 2]>,
    restored: usize,
    inexact: usize,
}

impl Visitor for Patching {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        // Old names are tried by hand, and the oracle does not know of them.
        if !program.machine.header.renames.is_empty() {
            return;
        }
        let builds = self.builds.entry(S::PATH).or_insert_with(|| {
            let text = std::fs::read_to_string(S::PATH).unwrap();
            let dice = &mut Rng::with_seed(batch(1).start + text.len() as u64);
            [(); 2].map(|()| earlier_build(S::PATH.as_ref(), &text, dice))
        });
        let olds = builds
            .iter()
            .flatten()
            .filter(|old| old.machine.name().text == S::NAME && old.runs());
        for old in olds.filter(|old| old.tuning_fingerprint() != program.tuning_fingerprint()) {
            for before in history::items(old, 1).step_by(7).take(4) {
                let save = before.save();
                let (machine, changes) =
                    S::restored(&save).unwrap_or_else(|error| panic!("{}: {error}", S::NAME));
                let (twin, told) = Interpreted::restored(&program, &save).unwrap();
                assert_eq!(changes, told, "{}", S::NAME);
                assert_reported(&before, &twin.0, &changes);
                assert_eq!(S::decode(&machine.encode()), Ok(machine), "{}", S::NAME);
                assert_eq!(
                    S::restored(&machine.saved()),
                    Ok((machine, vec![])),
                    "{}",
                    S::NAME
                );
                check::<S, _>(1, moves(), |moves| {
                    let mut player = Player::<S>::new(&program, 0);
                    (player.machine, player.twin) = (machine, Some(twin.clone()));
                    play_both(&mut player, &moves[..moves.len().min(20)])
                });
                self.restored += 1;
                self.inexact += usize::from(!changes.is_empty());
            }
        }
    }
}

#[test]
fn both_back_ends_restore_a_save_of_a_mutant_alike() {
    let mut patching = Patching::default();
    specs::each(&mut patching);
    assert!(
        patching.restored >= 200 && patching.inexact >= 20,
        "{} and {}",
        patching.restored,
        patching.inexact
    );
}

#[test]
fn a_save_of_a_random_mutant_is_restored_and_reported_and_steps_on() {
    let [restored, inexact, judged] =
        ["saves were restored", "were not exact", "were judged"].map(Tally::of);
    for kind in [
        Kind::TinyLoadout,
        Kind::TimedWeapon,
        Kind::TimedCharacter,
        Kind::Fighter,
        Kind::BlendedFighter,
    ] {
        for seed in batch(4) {
            let text = spec(kind, seed);
            let own = sinew_tests::program(sinew_tests::compile(&text), "Item");
            let dice = &mut Rng::with_seed(seed);
            let builds =
                (0..4).filter_map(|_| earlier_build(Path::new("random.sinew"), &text, dice).pop());
            for old in builds.filter(|old| old.runs()) {
                for (from, to) in [(&old, &own), (&own, &old)] {
                    for before in history::items(from, seed).step_by(5).take(6) {
                        let (mut after, changes) =
                            Interpreted::restored(to, &before.save()).expect(&text);
                        assert_reported(&before, &after.0, &changes);
                        // Only a fighter is written so that it can never be stuck.
                        if let (Kind::Fighter | Kind::BlendedFighter, Running::Machine(item)) =
                            (kind, &after.0)
                            && Arc::ptr_eq(to, &own)
                        {
                            assert_eq!(oracles::dead_ends(item), [], "{changes:?}\n{text}");
                            judged.add(1);
                        }
                        let input = sinew_interp::Input::new(to);
                        for dt in [Time::from_units(1), Time::millis(700)] {
                            after.view(dt);
                            after.step(dt, &input, &sinew_tests::Log::deaf());
                        }
                        restored.add(1);
                        inexact.add((!changes.is_empty()).into());
                    }
                }
            }
        }
    }
    restored.assert_at_least(500);
    inexact.assert_at_least(50);
    judged.assert_at_least(100);
}
