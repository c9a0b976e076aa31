//! Any bytes give findings, and never a panic.

use crate::support::{Files, WOLF, repository};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::Cell;

fn damaged(mut bytes: Vec<u8>, edits: &[(Index, u8, u8)]) -> Vec<u8> {
    for &(place, how, byte) in edits {
        let at = place.index(bytes.len() + 1);
        match how % 8 {
            0 => bytes.truncate(at),
            1 | 2 => drop(bytes.drain(at..bytes.len().min(at + usize::from(byte % 24)))),
            3 => bytes.insert(at, b",;\"\n*@>[]{}_"[usize::from(byte % 12)]),
            4 => drop(bytes.splice(at..at, "é".bytes())),
            5 => bytes[at..]
                .iter_mut()
                .filter(|old| old.is_ascii_digit())
                .take(1)
                .for_each(|old| *old = b'0' + byte % 10),
            _ => bytes[at..].iter_mut().take(1).for_each(|old| *old = byte),
        }
    }
    bytes
}

/// Runs a seeded test, which says whether its input had errors. Each answer must come up.
fn on_both_sides<T: Strategy>(
    strategy: T,
    has_errors: impl Fn(T::Value) -> Result<bool, TestCaseError>,
) {
    let config = Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let taken = Cell::new(0);
    let refused = Cell::new(0);
    let outcome = TestRunner::new(config).run(&strategy, |input| {
        let side = if has_errors(input)? { &refused } else { &taken };
        side.set(side.get() + 1);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    assert!(
        taken.get() >= 10 && refused.get() >= 10,
        "{} were taken, and {} refused",
        taken.get(),
        refused.get()
    );
}

fn edits(most: usize) -> impl Strategy<Value = Vec<(Index, u8, u8)>> {
    prop::collection::vec(any::<(Index, u8, u8)>(), 1..=most)
}

#[test]
fn in_an_archetype() {
    on_both_sides((0..5_usize, edits(2)), |(file, edits)| {
        let bytes = damaged(Files::wolf().text(WOLF[file]).into(), &edits);
        let outcome = Files::wolf().with(WOLF[file], bytes).import(&WOLF);
        let has_errors = outcome.errors() > 0;
        prop_assert_eq!(has_errors, outcome.0.outcome.is_err());
        prop_assert!(has_errors || Files::default().compile(outcome.spec()).errors() == 0);
        Ok(has_errors)
    });
}

#[test]
fn in_a_script() {
    on_both_sides(edits(2), |edits| {
        let bytes = damaged(repository("tests/assets/scout.cs"), &edits);
        let outcome = Files::default().with("a.cs", bytes).import(&["a.cs"]);
        let has_errors = outcome.errors() > 0;
        prop_assert!(has_errors || Files::default().compile(outcome.spec()).errors() == 0);
        Ok(has_errors)
    });
}

#[test]
fn in_a_model() {
    const SPEC: &str =
        "character A { clips from \"a.glb\"; machine { group g { state s: Walk { hold; } } } }";
    on_both_sides(edits(3), |edits| {
        let bytes = damaged(repository("examples/assets/mannequin.glb"), &edits);
        let outcome = Files::default().with("a.glb", bytes).compile(SPEC);
        prop_assert!(outcome.errors() <= 1, "{}", outcome.shown());
        Ok(outcome.errors() > 0)
    });
}
