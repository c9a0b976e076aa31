//! The saves of every item: in its own build, after random patches, damaged, and as they were stored.

#[path = "../fingerprints/mutation.rs"]
#[allow(dead_code, reason = "only its mutants are needed here")]
mod mutation;
#[path = "../liveness/oracles.rs"]
#[allow(dead_code, reason = "only being stuck is judged here")]
mod oracles;
mod patches;
mod stored;

use sinew::save::SaveError;
use sinew_tests::saves::Exchanging;
use sinew_tests::{Log, Player, Subject, Tally, Visitor, check, fuzz, moves, specs};

#[test]
fn a_save_gives_an_equal_value_and_each_back_end_reads_the_others() {
    let mut exchanging = Exchanging::default();
    specs::each(&mut exchanging);
    exchanging.0.assert_at_least(5 * specs::RELEASED_ITEMS);
}

struct Damaging(Tally);

impl Visitor for Damaging {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        check::<S, _>(1, moves(), |moves| {
            let mut player = Player::<S>::new(&program, 1);
            player.play_plainly(&moves, &Log::deaf())?;
            let save = player.machine.saved();
            let mut dice = fastrand::Rng::with_seed(save.len() as u64);
            for place in (0..save.len()).step_by(1 + save.len() / 300) {
                let cut = S::restored(&save[..place]);
                assert!(matches!(
                    cut,
                    Err(SaveError::Length { .. } | SaveError::NotASave)
                ));
                let mut altered = save.clone();
                altered[place] ^= 1 << dice.u8(..8);
                assert!(S::restored(&altered).is_err(), "at byte {place}");
                self.0.add(1);
                if place % 3 == 0 {
                    fuzz::forged::<S>(&program, altered);
                }
            }
            let (expected, found) = (save.len(), save.len() + 1);
            assert_eq!(
                S::restored(&[&save[..], &[0]].concat()),
                Err(SaveError::Length { expected, found })
            );
            Ok(())
        });
    }
}

#[test]
fn damage_is_an_error_and_a_forgery_does_no_harm() {
    let mut damaging = Damaging(Tally::of("saves were damaged"));
    specs::each(&mut damaging);
    damaging.0.assert_at_least(100 * specs::RELEASED_ITEMS);
}
