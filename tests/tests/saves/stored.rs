//! The saves in `tests/saves.tsv`, which every later release must open.

use sinew::Time;
use sinew_tests::{Interpreted, Log, Player, Subject, View, Visitor, check, moves, specs};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

struct Stored {
    /// For each item, a save in hex and what it showed when it was made.
    saves: BTreeMap<String, (String, String)>,
    opened: usize,
}

fn shown(view: View) -> String {
    let tracks = view
        .tracks
        .iter()
        .map(|own| format!("{} {} {}", own.clip, own.time, own.weight));
    Vec::from_iter(
        view.states
            .iter()
            .cloned()
            .chain([view.vars.clone()])
            .chain(tracks),
    )
    .join("; ")
}

impl Visitor for Stored {
    fn visit<S: Subject>(&mut self) {
        let path = Path::new(S::PATH);
        // The examples change with the manual.
        if path.components().any(|part| part.as_os_str() == "examples") {
            return;
        }
        let name = format!("{}.{}", path.file_stem().unwrap().display(), S::NAME);
        let (hex, expected) = self.saves.entry(name.clone()).or_insert_with(|| {
            assert!(
                env::var_os("BLESS").is_some(),
                "{name} has no save: `BLESS=1` adds one"
            );
            let player = RefCell::new(Player::<S>::new(&S::program(), 1));
            check::<S, _>(2, moves(), |moves| {
                player.borrow_mut().play_plainly(&moves, &Log::deaf())
            });
            let machine = player.into_inner().machine;
            let hex = machine
                .saved()
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .collect();
            (hex, shown(machine.view(Time::ZERO)))
        });
        let places = (0..hex.len()).step_by(2);
        let bytes =
            Vec::from_iter(places.map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()));
        let (machine, changes) =
            S::restored(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(
            (&shown(machine.view(Time::ZERO)), changes),
            (&*expected, vec![]),
            "{name}"
        );
        // The same digests are written today, so a later patch finds as much again.
        assert_eq!(machine.saved(), bytes, "{name}");
        // The interpreter always goes by the names.
        let (twin, changes) = Interpreted::restored(&S::program(), &bytes).unwrap();
        assert_eq!(
            (&shown(twin.view(Time::ZERO)), changes),
            (&*expected, vec![]),
            "{name}"
        );
        self.opened += 1;
    }
}

/// Blessing only adds.
#[test]
fn stored_saves_open_and_mean_what_they_did() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/saves.tsv");
    let text = fs::read_to_string(path).unwrap();
    let lines = text
        .lines()
        .map(|line| <[&str; 3]>::try_from(Vec::from_iter(line.split('\t'))).unwrap());
    let mut stored = Stored {
        saves: lines
            .map(|[name, hex, shown]| (name.into(), (hex.into(), shown.into())))
            .collect(),
        opened: 0,
    };
    specs::each(&mut stored);
    assert_eq!(stored.opened, stored.saves.len(), "an item is gone");
    assert!(stored.opened > 0);
    if env::var_os("BLESS").is_some() {
        let lines = stored
            .saves
            .iter()
            .map(|(name, (hex, shown))| format!("{name}\t{hex}\t{shown}\n"));
        fs::write(path, String::from_iter(lines)).unwrap();
    }
}
