//! Released specs are never edited, and go on doing what they did.

use crate::{in_repository, is_blessing, read};
use sinew::__private::Fingerprint;
use sinew::Time;
use sinew_dsl::model::Type;
use sinew_interp::{Call, Input, Value};
use sinew_tests::{Log, Route, Subject, Visitor, specs};
use std::collections::BTreeMap;
use std::fs;
use std::hash::Hasher;
use std::path::Path;

fn digest(text: &str) -> String {
    let mut hasher = Fingerprint::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}

/// All that an item says and shows in ten seconds of play that never changes.
fn history<S: Subject>() -> String {
    let program = S::program();
    let log = Log::default();
    let mut item = S::new(1);
    let mut state = 1_u64;
    let machine = &program.machine;
    let mut input = Input::new(&program);
    let mut roll = |sides: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % sides
    };
    let ticks = (0..300).map(|_| {
        for (id, own) in machine.inputs.iter() {
            let (low, high) = machine.range(&own.ty, own.bounds);
            let number = roll(9) as i64;
            let changes = roll(8) == 0;
            let value = match own.ty {
                Type::Real => Value::Real(number as f32 * 0.7 - 1.4),
                Type::Vector => {
                    Value::Vector([number as f32 - 3.0, roll(5) as f32 - 2.0, 0.0].into())
                }
                _ => Value::from_number(
                    &own.ty,
                    low.max(0) + number % (high.clamp(low.max(0), 8.max(low)) - low.max(0) + 1),
                ),
            };
            if changes {
                input.set(id, value);
            }
        }
        machine
            .requests
            .ids()
            .filter(|_| roll(20) == 0)
            .for_each(|id| input.press(id));
        log.answers.set(roll(1 << 30) as u64);
        let call = match (&machine.loadout, &machine.roster) {
            (Some(loadout), _) => Some([Call::PickUp, Call::Select][roll(2)](roll(
                loadout.slots.len(),
            ))),
            (_, Some(_)) => Some(
                [
                    Call::Join(roll(4) as u64),
                    Call::Disconnect(sinew::SeatId(0)),
                ][roll(2)],
            ),
            _ => None,
        };
        let answer = call
            .filter(|_| roll(25) == 0)
            .map(|call| item.call(call, &input, &log));
        let motion = item.step(Time::hz(30), &input, Route::Plain, &log);
        input.release_all();
        format!(
            "{answer:?} {motion:?} {:?} {:?}",
            log.take(),
            item.view(Time::ZERO)
        )
    });
    ticks.collect()
}

/// For each item, digests of its file and of its history.
struct Digests(BTreeMap<String, String>);

impl Visitor for Digests {
    fn visit<S: Subject>(&mut self) {
        // The examples are free to change.
        if Path::new(S::PATH).starts_with(concat!(env!("CARGO_MANIFEST_DIR"), "/specs")) {
            let name = format!(
                "{}.{}",
                Path::new(S::PATH).file_stem().unwrap().display(),
                S::NAME
            );
            self.0.insert(
                name,
                format!("{}\t{}", digest(&read(S::PATH)), digest(&history::<S>())),
            );
        }
    }
}

/// Blessing only adds.
#[test]
fn they_are_as_they_were_and_do_what_they_did() {
    let path = in_repository("tests/compat/specs.tsv");
    let mut now = Digests(BTreeMap::new());
    specs::each(&mut now);
    let released = read(&path);
    let released = BTreeMap::from_iter(released.lines().map(|line| line.split_once('\t').unwrap()));
    assert!(!released.is_empty());
    for (&name, &digests) in &released {
        assert_eq!(
            now.0.get(name).map(String::as_str),
            Some(digests),
            "the text or the history of {name}"
        );
    }
    if is_blessing() {
        fs::write(
            path,
            String::from_iter(
                now.0
                    .iter()
                    .map(|(name, digests)| format!("{name}\t{digests}\n")),
            ),
        )
        .unwrap();
    } else {
        for name in now.0.keys() {
            assert!(
                released.contains_key(name.as_str()),
                "{name} is not in specs.tsv: `BLESS=1` adds it"
            );
        }
    }
}
