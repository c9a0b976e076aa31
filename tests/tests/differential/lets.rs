//! A `let` in a promise means what its expression would there.

use sinew_dsl::Code;
use sinew_tests::random::{Kind, PROMISES, WEAPON_PROMISES, batch, promise, spec};
use sinew_tests::{Tally, compile};

#[test]
fn a_promise_gets_the_same_verdict_with_its_guard_behind_a_let() {
    let kept = Tally::of("promises were kept");
    let broken = Tally::of("promises were broken");
    for (kind, place) in [
        (Kind::TinyWeapon, PROMISES),
        (Kind::TinyLoadout, WEAPON_PROMISES),
    ] {
        for seed in batch(4) {
            let text = spec(kind, seed);
            for variant in 0..6 {
                let promises = promise(seed * 6 + variant);
                let [plain, with_lets] = promises.each_ref().map(|promise| {
                    let mut compilation = compile(&text.replacen(place, promise, 1));
                    compilation.prove("test.sinew".as_ref());
                    let mut codes =
                        Vec::from_iter(compilation.diagnostics.iter().map(|own| own.code));
                    // A mistake is reported for each time that it is written.
                    codes.dedup();
                    codes
                });
                assert_eq!(plain, with_lets, "{promises:#?}\n{text}");
                kept.add(plain.is_empty().into());
                broken.add(plain.contains(&Code::BrokenPromise).into());
            }
        }
    }
    kept.assert_at_least(3);
    broken.assert_at_least(3);
}
