//! Peers whose two fingerprints are equal do the same, and peers with the same spec have equal ones.

mod history;
mod mutation;

use fastrand::Rng;
use sinew::{Motion, Time, Vec3};
use sinew_dsl::{Disk, Program, Source};
use sinew_import::Importer;
use sinew_tests::random::{self, Kind};
use sinew_tests::{Subject, Tally, Visitor, compile, program, specs};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

fn fingerprints(program: &Program) -> (u64, u64) {
    (program.fingerprint(), program.tuning_fingerprint())
}

fn traces_differ(one: &Arc<Program>, other: &Arc<Program>, ticks: usize) -> bool {
    let [one, other] = [one, other].map(|own| history::of(own, 1).take(ticks));
    one.ne(other)
}

/// Its items, if it has no errors.
fn programs(path: &Path, text: &str) -> Option<Vec<Arc<Program>>> {
    let source = Source::from_bytes(path.to_owned(), text.as_bytes());
    let compilation = sinew_dsl::compile(source, &mut Importer(&mut Disk::default()));
    Some(compilation.outcome.ok()?.programs)
}

fn written_specs() -> Vec<(PathBuf, String)> {
    let mut specs = Vec::new();
    for folder in ["specs", "../examples/specs"] {
        for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|found| found == "sinew") {
                specs.push((path.clone(), fs::read_to_string(path).unwrap()));
            }
        }
    }
    specs.sort();
    specs
}

const GAME: &str = "
    weapon Gun {
        input n: 0..=3; input u: bool; input trigger: bool;
        event Shot { v: bool }
        let many = n > 1;
        clip kick: 400ms;
        idle { state ready; }
        activity fire when trigger && many if u || n == 3 {
            state shooting: kick { enter { emit Shot { v: u }; } end -> idle; }
        }
    }
    weapon Spare like Gun { clip kick: 900ms; }
    loadout Kit {
        pool shells: 0..=9;
        switch queue;
        start gun;
        pickup crate_of_shells if shells < 5 { shells += 2; }
        slot gun: Gun, key 1;
        slot spare: Spare, key 1;
    }
    character Body {
        input speed: f32; input tired: bool;
        event Began;
        clip walk: 1s, loop, motion(forward 1m); clip run: 1s, loop; clip sit: 300ms;
        selector gait(speed) { ..2.5 => walk; _ => run; }
        machine { group main { state moving: gait; state sitting: sit { hold; } } }
        behavior {
            select {
                while tired { act sitting, timeout 1s, enter emit Began; }
                act moving, loop, until tired;
            }
        }
    }
    roster Lobby {
        seats 2;
        join { take back where seat.user == joiner.user; create; }
    }";

#[test]
fn logic_that_a_snapshot_does_not_depend_on_is_in_the_fingerprint_of_the_tuning() {
    let edits: [(&str, &str, &[&str]); 11] = [
        ("n > 1", "n < 1", &["Gun", "Spare", "Kit"]),
        ("if u ||", "if !u ||", &["Gun", "Spare", "Kit"]),
        ("v: u }", "v: !u }", &["Gun", "Spare", "Kit"]),
        ("shooting: kick", "shooting: kick reversed", &["Gun", "Kit"]),
        ("switch queue", "switch drop", &["Kit"]),
        ("shells < 5", "shells > 5", &["Kit"]),
        ("enter emit Began", "exit emit Began", &["Body"]),
        ("hold;", "terminal;", &["Body"]),
        ("..2.5", "..3.5", &["Body"]),
        ("forward 1m", "right 1m", &["Body"]),
        ("seat.user ==", "seat.user !=", &["Lobby"]),
    ];
    for (old, new, names) in edits {
        for name in names {
            let [before, after] =
                [GAME, &GAME.replace(old, new)].map(|text| program(compile(text), name));
            let about = format!("{name}, with `{new}` for `{old}`");
            assert!(traces_differ(&before, &after, 500), "{about}");
            assert_eq!(before.fingerprint(), after.fingerprint(), "{about}");
            assert_ne!(fingerprints(&before), fingerprints(&after), "{about}");
        }
    }
}

/// Tries mutants of each spec. Those that count do something else with the same `FINGERPRINT`.
/// Returns how many of them have other numbers, and how many only have other logic.
fn try_mutants(specs: &[(PathBuf, String)], each: usize) -> [Tally; 2] {
    let tallies = ["mutants had other numbers", "mutants only had other logic"].map(Tally::of);
    for (path, text) in specs {
        let originals = programs(path, text).unwrap();
        let mut dice = Rng::with_seed(text.len() as u64);
        // A large spec takes longer to compile, and the time is better spent on small ones.
        for _ in 0..each * 1_000 / text.len().max(1_000) {
            let (mutant, place) = mutation::mutant(text, &mut dice);
            let Some(mutants) = programs(path, &mutant) else {
                continue;
            };
            let edited = item_at(&originals, text, place);
            for (before, after) in originals.iter().zip(&mutants) {
                let is_touched = edited.is_none_or(|edited| uses(before, edited, &originals));
                if is_touched
                    && before.runs()
                    && before.fingerprint() == after.fingerprint()
                    && traces_differ(before, after, 60)
                {
                    let name = before.machine.name();
                    let [old, new] = [before, after].map(|own| own.tuning_fingerprint());
                    assert_ne!(old, new, "{name}, at byte {place} of:\n{mutant}");
                    tallies[usize::from(before.numbers == after.numbers)].add(1);
                }
            }
        }
    }
    tallies
}

/// The last item of the text that starts before `place`.
fn item_at<'a>(items: &'a [Arc<Program>], text: &str, place: usize) -> Option<&'a Arc<Program>> {
    let before = items.iter().filter(|item| {
        let name = item.machine.name();
        text[..place].get(name.span.range()) == Some(&name.text)
    });
    before.max_by_key(|item| item.machine.name().span)
}

/// Whether `item` is `part`, is like it, or holds it.
fn uses(item: &Arc<Program>, part: &Arc<Program>, all: &[Arc<Program>]) -> bool {
    let base = item.machine.header.like.map(|base| &all[base.index()]);
    let mut made_of = base.into_iter().chain(&item.weapons);
    Arc::ptr_eq(item, part) || made_of.any(|own| uses(own, part, all))
}

#[test]
fn a_mutant_of_a_written_spec_that_does_something_else_has_other_fingerprints() {
    let [numbers, logic] = try_mutants(&written_specs(), 50);
    numbers.assert_at_least(90);
    logic.assert_at_least(25);
}

#[test]
fn so_does_a_mutant_of_a_random_spec() {
    let mut specs = Vec::new();
    for kind in [Kind::TinyLoadout, Kind::Weapon, Kind::Character] {
        specs.extend(random::batch(3).map(|seed| (PathBuf::new(), random::spec(kind, seed))));
    }
    let [numbers, logic] = try_mutants(&specs, 60);
    numbers.assert_at_least(10);
    logic.assert_at_least(10);
}

#[test]
fn so_does_a_mutant_of_a_random_spec_that_blends() {
    let mut specs = Vec::new();
    for kind in [Kind::TimedWeapon, Kind::TimedCharacter] {
        specs.extend(random::batch(2).map(|seed| (PathBuf::new(), random::spec(kind, seed))));
    }
    let [numbers, _] = try_mutants(&specs, 150);
    numbers.assert_at_least(10);
}

#[test]
fn so_does_a_mutant_of_a_small_game() {
    let [numbers, logic] = try_mutants(&[(PathBuf::new(), GAME.to_owned())], 400);
    numbers.assert_at_least(60);
    logic.assert_at_least(100);
}

#[test]
fn spacing_comments_attributes_promises_and_the_name_of_the_file_change_neither() {
    let items = Tally::of("items were reformatted");
    for (path, text) in written_specs() {
        let other = mutation::reformatted(&text);
        let before = programs(&path, &text).unwrap();
        let after = programs(&path.with_file_name("other.sinew"), &other).expect(&other);
        assert_eq!(before.len(), after.len());
        for (before, after) in before.iter().zip(after) {
            let name = before.machine.name();
            assert_eq!(fingerprints(before), fingerprints(&after), "{name}");
            items.add(1);
        }
    }
    items.assert_at_least(specs::RELEASED_ITEMS);
}

struct BothBackEnds(Tally);

impl Visitor for BothBackEnds {
    fn visit<S: Subject>(&mut self) {
        let expected = fingerprints(&S::program());
        assert_eq!(S::fingerprints(), expected, "{}", S::NAME);
        self.0.add(1);
    }
}

#[test]
fn generated_code_has_those_of_its_program() {
    let mut both = BothBackEnds(Tally::of("items were compared"));
    specs::each(&mut both);
    both.0.assert_at_least(specs::RELEASED_ITEMS);
}

sinew::spec! {
    character Swimmer {
        extern clip crawl, loop;
        clip dive: 1s;
        machine { group water { state diving: dive { end -> swimming; } state swimming: crawl; } }
    }
}

const SWIMMER: &str = "character Swimmer { extern clip crawl,loop; clip dive:1000ms;
    machine{group water{state diving:dive{end->swimming;}state swimming:crawl;}}}";

#[test]
fn a_spec_in_a_macro_has_those_of_its_text() {
    assert_eq!(
        (Swimmer::FINGERPRINT, Swimmer::TUNING.fingerprint()),
        fingerprints(&program(compile(SWIMMER), "Swimmer"))
    );
}

#[test]
fn a_reloaded_tuning_has_that_of_a_peer_built_from_the_new_text() {
    let edited = program(compile(&SWIMMER.replace("1000ms", "2s")), "Swimmer");
    let reloaded: swimmer::Tuning = sinew_interp::tuning(&edited).unwrap();
    assert_eq!(reloaded.fingerprint(), edited.tuning_fingerprint());
    assert_ne!(reloaded.fingerprint(), Swimmer::TUNING.fingerprint());
}

#[test]
fn the_length_and_the_motion_that_a_game_gives_a_clip_count() {
    let with = |seconds, metres| {
        let mut tuning = Swimmer::TUNING;
        let motion = Motion::new(Vec3::new(metres, 0.0, 0.0), 0.0);
        let clip = swimmer::Clip::Crawl;
        tuning.set_clip(clip, Time::secs(seconds), motion).unwrap();
        tuning.fingerprint()
    };
    assert_eq!(with(2, 1.0), with(2, 1.0));
    assert_ne!(with(2, 1.0), with(3, 1.0));
    assert_ne!(with(2, 1.0), with(2, 1.5));
}
