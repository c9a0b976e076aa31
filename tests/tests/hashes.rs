//! Whatever a game may put in a checksum hashes alike on 32-bit and 64-bit peers.

use proptest::prelude::*;
use quote::ToTokens;
use sinew::{BadClip, Control, Fate, FrameClock, Gain, Ground, Joined, Motion, PlayId, Refusal};
use sinew::{SeatEvent, SeatId, Selection, SnapshotError, Time};
use sinew_tests::{Log, Player, Strictly, Subject, Tally, Visitor, check, hashed, moves, specs};
use std::hash::{BuildHasher, Hash, RandomState};
use syn::{Attribute, Item};

fn strictly(value: impl Hash) {
    Strictly(&value).check();
}

#[test]
#[should_panic(expected = "writes a `usize`")]
fn an_array_is_caught() {
    strictly([1_u8]);
}

#[test]
#[should_panic(expected = "writes an `isize`")]
fn an_option_is_caught() {
    strictly(Some(1_u8));
}

struct EveryPart(Tally);

impl Visitor for EveryPart {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        check::<S, _>(2, (any::<u64>(), moves()), |(seed, moves)| {
            let mut player = Player::<S>::new(&program, seed);
            // Each input and each event is hashed on its way.
            for some in moves.chunks(10) {
                player.play_plainly(some, &Log::deaf())?;
                player.machine.hash_parts();
            }
            Ok(())
        });
        self.0.add(1);
    }
}

#[test]
fn no_type_of_any_spec_writes_a_usize() {
    let mut visitor = EveryPart(Tally::of("items were hashed"));
    specs::each(&mut visitor);
    visitor.0.assert_at_least(specs::RELEASED_ITEMS);
    assert!(hashed() > 20_000, "only {} values were hashed", hashed());
}

#[test]
fn no_type_of_the_runtime_writes_a_usize() {
    let seat = SeatId(1);
    strictly((
        Time::ZERO,
        Motion::ZERO,
        FrameClock::new(),
        PlayId::default(),
    ));
    strictly((Ground::Scale, Refusal::Busy, Fate::New, Control::Bot));
    strictly((Gain::New(Selection::Queued), SeatEvent::Despawn(seat, 1)));
    strictly(Joined::Seated { step: 0_u8, seat });
    strictly(BadClip::TooShort { needed: Time::ZERO });
    strictly(SnapshotError::Length {
        expected: 1,
        found: 2,
    });
}

sinew::spec! {
    character Caster {
        input angry: bool;
        output next: playable;
        clip wave: 1s;
        clip shout: 1s;
        selector greeting(angry) { true => shout, blend 100ms, next wave; false => wave; }
    }
    roster Table { seats 2; field score: 0..=9; join { create; } }
}

#[test]
fn a_hash_that_is_written_out_still_tells_values_apart() {
    let hasher = RandomState::new();
    let [calm, angry] = [false, true].map(Caster::select_greeting);
    strictly((calm, angry, Caster::TUNING));
    assert_ne!(hasher.hash_one(calm), hasher.hash_one(angry));
    assert_ne!(
        hasher.hash_one(calm.outputs),
        hasher.hash_one(angry.outputs)
    );

    let mut table = Table::new();
    for user in [1, 2] {
        table.join(&table::Joiner { user });
    }
    let [first, second] = [0, 1].map(|seat| hasher.hash_one(table.seat(SeatId(seat)).unwrap()));
    assert_ne!(first, second);
}

fn has(attributes: &[Attribute], name: &str, word: &str) -> bool {
    let mut named = attributes.iter().filter(|own| own.path().is_ident(name));
    named.any(|own| own.to_token_stream().to_string().contains(word))
}

fn check_derives(items: &[Item], types: &Tally) {
    for item in items {
        let (name, fields) = match item {
            Item::Mod(own) => {
                check_derives(&own.content.as_ref().unwrap().1, types);
                continue;
            }
            Item::Enum(own) if has(&own.attrs, "derive", "Hash") => {
                let is_fixed = own.variants.len() < 2 || has(&own.attrs, "repr", "u");
                assert!(is_fixed, "`{}` needs a `repr`", own.ident);
                let fields = own.variants.iter().flat_map(|variant| &variant.fields);
                (&own.ident, Vec::from_iter(fields))
            }
            Item::Struct(own) if has(&own.attrs, "derive", "Hash") => {
                (&own.ident, Vec::from_iter(&own.fields))
            }
            _ => continue,
        };
        for field in fields {
            let ty = field.ty.to_token_stream().to_string();
            let varies = ["usize", "isize", "Option", "Vec <", "["].map(|sign| ty.contains(sign));
            assert!(!varies.contains(&true), "`{name}` hashes a `{ty}`");
        }
        types.add(1);
    }
}

/// This sees a new type as soon as it is in the API, before any test has a value of it.
#[test]
fn no_listed_type_derives_a_hash_that_would_write_a_usize() {
    let types = Tally::of("types derive `Hash`");
    for listing in [
        include_str!("../compat/sinew.api"),
        include_str!("../compat/generated.api"),
    ] {
        check_derives(&syn::parse_file(listing).unwrap().items, &types);
    }
    types.assert_at_least(45);
}
