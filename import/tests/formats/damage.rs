//! Any bytes give findings, and never a panic.

use crate::support::{Files, WOLF, repository};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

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

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn in_an_archetype(file in 0..5_usize, edits in prop::collection::vec(any::<(Index, u8, u8)>(), 1..3)) {
        let outcome = Files::wolf().with(WOLF[file], damaged(Files::wolf().text(WOLF[file]).into(), &edits)).import(&WOLF);
        prop_assert_eq!(outcome.errors() == 0, outcome.0.outcome.is_ok());
        prop_assert!(outcome.errors() > 0 || Files::default().compile(outcome.spec()).errors() == 0);
    }

    #[test]
    fn in_a_script(edits in prop::collection::vec(any::<(Index, u8, u8)>(), 1..3)) {
        let outcome = Files::default().with("a.cs", damaged(repository("tests/assets/scout.cs"), &edits)).import(&["a.cs"]);
        prop_assert!(outcome.errors() > 0 || Files::default().compile(outcome.spec()).errors() == 0);
    }

    #[test]
    fn in_a_model(edits in prop::collection::vec(any::<(Index, u8, u8)>(), 1..4)) {
        let mut files = Files::default().with("a.glb", damaged(repository("examples/assets/mannequin.glb"), &edits));
        let outcome = files.compile("character A { clips from \"a.glb\"; machine { group g { state s: Walk { hold; } } } }");
        prop_assert!(outcome.errors() <= 1, "{}", outcome.shown());
    }
}
