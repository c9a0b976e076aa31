//! What holds for the saves of every item.

use crate::{Entry, Interpreted, Log, Move, Player, Route, Subject, Tally, Visitor, check, moves};
use proptest::prelude::*;
use sinew::Time;
use sinew_interp::Running;

/// Steps generated code and its twin through some moves. They must do and show the same.
pub fn play_both<S: Subject>(player: &mut Player<S>, moves: &[Move]) -> Result<(), TestCaseError> {
    prop_assert_eq!(
        player.machine.view(Time::ZERO),
        player.twin.as_ref().unwrap().view(Time::ZERO)
    );
    player.play(moves, &Log::default(), |player, dt| {
        let log = Log::default();
        log.answers.set(player.answers);
        let twin = player.twin.as_mut().unwrap();
        let expected = (twin.step(dt, &player.input, &log), twin.view(Time::ZERO));
        let mut heard = log.take();
        heard.retain(|entry| !matches!(entry, Entry::Trace(..)));
        let motion = player.step(dt, Route::Plain, &log);
        prop_assert_eq!(log.take(), heard);
        prop_assert_eq!((motion, player.machine.view(Time::ZERO)), expected);
        Ok(())
    })
}

/// In its own build a save gives an equal value, and each back end reads the other's.
pub struct Exchanging(pub Tally);

impl Default for Exchanging {
    fn default() -> Self {
        Self(Tally::of("saves were exchanged"))
    }
}

impl Visitor for Exchanging {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        check::<S, _>(2, (any::<u64>(), moves()), |(seed, moves)| {
            let mut player = Player::<S>::new(&program, seed);
            player.twin = Some(Interpreted(Running::new(program.clone(), seed)));
            for (round, moves) in moves.chunks(12).enumerate() {
                play_both(&mut player, moves)?;
                let save = player.machine.saved();
                prop_assert_eq!(S::restored(&save), Ok((player.machine, Vec::new())));
                let changes;
                if round % 2 == 0 {
                    let twin;
                    (twin, changes) = Interpreted::restored(&program, &save).unwrap();
                    player.twin = Some(twin);
                } else {
                    (player.machine, changes) =
                        S::restored(&player.twin.as_ref().unwrap().0.save()).unwrap();
                }
                prop_assert_eq!(changes, [""; 0]);
                self.0.add(1);
            }
            Ok(())
        });
    }
}
