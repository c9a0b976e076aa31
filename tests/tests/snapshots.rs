//! The encoding of every generated type.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sinew::{SnapshotError, Time};
use sinew_tests::specs::deathmatch::{Beretta, DesertEagle};
use sinew_tests::{Log, Player, Subject, Tally, Visitor, check, moves, specs};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs};

const HEADER: usize = 9;

/// The same bytes as the list that JSON has, and as the byte string that bincode has.
fn through_serde<S: Subject>(bytes: &[u8]) -> [Result<S, String>; 2] {
    [
        serde_json::from_str(&format!("{bytes:?}")).map_err(|error| error.to_string()),
        bincode::deserialize(&bincode::serialize(bytes).unwrap())
            .map_err(|error| error.to_string()),
    ]
}

struct RoundTrip {
    values: Tally,
}

impl Visitor for RoundTrip {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        check::<S, _>(4, (any::<u64>(), moves()), |(seed, moves)| {
            let mut player = Player::<S>::new(&program, seed);
            player.play(&moves, &Log::deaf(), |player, dt| {
                player.step(dt, sinew_tests::Route::Plain, &Log::deaf());
                prop_assert_eq!(S::decode(&player.machine.encode()), Ok(player.machine));
                self.values.add(1);
                Ok(())
            })?;
            let machine = player.machine;
            let bytes = player.machine.encode();
            prop_assert_eq!(
                serde_json::to_string(&machine).unwrap(),
                serde_json::to_string(&bytes).unwrap()
            );
            prop_assert_eq!(through_serde(&bytes), [Ok(machine), Ok(machine)]);
            for length in [0, 1, HEADER - 1, HEADER, bytes.len() - 1, bytes.len() + 1] {
                let mut other = bytes.clone();
                other.resize(length, 0);
                let error = SnapshotError::Length {
                    expected: bytes.len(),
                    found: length,
                };
                prop_assert_eq!(S::decode(&other), Err(error));
                for refused in through_serde::<S>(&other) {
                    prop_assert!(refused.is_err_and(|text| text.starts_with(&error.to_string())));
                }
            }
            Ok(())
        });
    }
}

#[test]
fn every_value_comes_back_and_no_other_length_does() {
    let values = Tally::of("values came back");
    let mut trip = RoundTrip { values };
    specs::each(&mut trip);
    trip.values.assert_at_least(200 * specs::RELEASED_ITEMS);
}

struct Tampering {
    items: Tally,
}

impl Visitor for Tampering {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        self.items.add(1);
        let taken = Cell::new(0);
        let refused = Cell::new(0);
        let byte = prop_oneof![select(vec![0, 1, 2, 3, 127, 128, 255]), any::<u8>()];
        let edits = prop::collection::vec((any::<Index>(), byte, select(vec![1, 1, 4])), 60);
        check::<S, _>(
            6,
            (any::<u64>(), moves(), edits, moves()),
            |(seed, before, edits, after)| {
                let mut player = Player::<S>::new(&program, seed);
                player.play_plainly(&before, &Log::deaf())?;
                // Edits that are taken pile up, so the bytes drift far from any that a run could give.
                let mut bytes = player.machine.encode();
                for ((place, byte, width), next) in edits
                    .into_iter()
                    .zip(after.chunks(3).chain([&[][..]]).cycle())
                {
                    let mut edited = bytes.clone();
                    edited[HEADER + place.index(bytes.len() - HEADER)..]
                        .iter_mut()
                        .take(width)
                        .for_each(|own| *own = byte);
                    let decoded = S::decode(&edited);
                    prop_assert!(
                        through_serde::<S>(&edited)
                            .into_iter()
                            .all(|other| other.ok() == decoded.ok())
                    );
                    let Ok(machine) = decoded else {
                        refused.set(refused.get() + 1);
                        continue;
                    };
                    taken.set(taken.get() + u32::from(edited != bytes));
                    prop_assert_eq!(&machine.encode(), &edited);
                    (bytes, player.machine) = (edited, machine);
                    player.machine.read(Time::MAX);
                    player.play_plainly(next, &Log::deaf())?;
                    player.step(Time::secs(2), sinew_tests::Route::Traced, &Log::deaf());
                    player.machine.read(Time::ZERO);
                    prop_assert_eq!(S::decode(&player.machine.encode()), Ok(player.machine));
                }
                Ok(())
            },
        );
        assert!(
            taken.get() > 0 && refused.get() > 0,
            "{}: the edits should fall on both sides",
            S::NAME
        );
    }
}

#[test]
fn any_bytes_that_decode_can_be_stepped() {
    let items = Tally::of("items were tampered with");
    let mut tampering = Tampering { items };
    specs::each(&mut tampering);
    tampering.items.assert_at_least(specs::RELEASED_ITEMS);
}

#[test]
fn a_refusal_gives_its_reason() {
    let edited = |place: usize, byte| {
        let mut bytes = DesertEagle::new(0).to_bytes();
        bytes[place] = byte;
        DesertEagle::from_bytes(&bytes).unwrap_err().to_string()
    };
    assert_eq!(
        edited(0, 2),
        "the snapshot is in format 2, and only format 1 is known"
    );
    assert_eq!(
        edited(HEADER, 37),
        "in the snapshot, `reserve` is out of range"
    );
    assert_eq!(
        edited(HEADER + 16, 200),
        "in the snapshot, `state` is out of range"
    );
    assert_eq!(
        DesertEagle::from_bytes(&Beretta::new(0).to_bytes()),
        Err(SnapshotError::OtherSpec {
            expected: "DesertEagle",
            found: Beretta::FINGERPRINT
        })
    );
}

#[test]
fn the_fingerprint_follows_structure_and_nothing_else() {
    let shotgun = include_str!("../../examples/specs/shotgun.sinew");
    let after = |old: &str, new: &str| {
        assert!(shotgun.contains(old), "{old}");
        sinew_tests::program(sinew_tests::compile(&shotgun.replace(old, new)), "Shotgun")
            .fingerprint()
    };
    let same = [
        (";", " /* a comment */ ;\n\n"),
        ("pub weapon", "/// Docs.\nweapon"),
        (" -> ", "->"),
        ("0..=125", "0..=100000"),
        ("37f @ 32fps", "2.5s"),
        ("ms", "0ms"),
        ("loaded < 8", "loaded < 7"),
    ];
    for (old, new) in same {
        assert_eq!(
            after(old, new),
            specs::shotgun::Shotgun::FINGERPRINT,
            "{old} to {new}"
        );
    }
    let other = [
        ("closing", "shutting"),
        ("shells", "ammo"),
        (" buffer 250ms", ""),
        ("|| trigger", ""),
        ("rest", "wait"),
    ];
    for (old, new) in other {
        assert_ne!(
            after(old, new),
            specs::shotgun::Shotgun::FINGERPRINT,
            "{old} to {new}"
        );
    }
}

struct Golden {
    /// For each item, a snapshot in hex and what it showed when it was taken.
    stored: BTreeMap<String, (String, String)>,
    opened: BTreeSet<String>,
}

impl Visitor for Golden {
    fn visit<S: Subject>(&mut self) {
        let name = format!(
            "{}.{}",
            std::path::Path::new(S::PATH).file_stem().unwrap().display(),
            S::NAME
        );
        let shown = |machine: S| {
            let view = machine.view(Time::ZERO);
            let tracks = view
                .tracks
                .iter()
                .map(|track| format!("{} {} {}", track.clip, track.time, track.weight));
            view.states
                .iter()
                .cloned()
                .chain([view.vars.clone()])
                .chain(tracks)
                .collect::<Vec<_>>()
                .join("; ")
        };
        let (hex, expected) = self.stored.entry(name.clone()).or_insert_with(|| {
            assert!(
                env::var_os("BLESS").is_some(),
                "{name} has no snapshot: `BLESS=1` adds one"
            );
            let player = RefCell::new(Player::<S>::new(&S::program(), 1));
            check::<S, _>(2, moves(), |moves| {
                player.borrow_mut().play_plainly(&moves, &Log::deaf())
            });
            let machine = player.into_inner().machine;
            (
                machine
                    .encode()
                    .iter()
                    .map(|byte| format!("{byte:02x}"))
                    .collect(),
                shown(machine),
            )
        });
        let bytes: Vec<u8> = (0..hex.len())
            .step_by(2)
            .map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap())
            .collect();
        let machine = S::decode(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(
            (&shown(machine), machine.encode()),
            (&*expected, bytes),
            "{name}"
        );
        assert!(self.opened.insert(name), "two items share a name");
    }
}

/// Blessing only adds. A line may be deleted only when its spec is changed on purpose.
#[test]
fn stored_snapshots_open_and_mean_what_they_did() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots.tsv");
    let text = fs::read_to_string(path).unwrap();
    let lines = text
        .lines()
        .map(|line| <[&str; 3]>::try_from(Vec::from_iter(line.split('\t'))).unwrap());
    let mut golden = Golden {
        stored: lines
            .map(|[name, hex, shown]| (name.into(), (hex.into(), shown.into())))
            .collect(),
        opened: BTreeSet::new(),
    };
    specs::each(&mut golden);
    assert!(golden.opened.len() >= specs::RELEASED_ITEMS);
    for name in golden.stored.keys() {
        assert!(golden.opened.contains(name), "no item is called {name}");
    }
    if env::var_os("BLESS").is_some() {
        let lines = golden
            .stored
            .iter()
            .map(|(name, (hex, shown))| format!("{name}\t{hex}\t{shown}\n"));
        fs::write(path, String::from_iter(lines)).unwrap();
    }
}
