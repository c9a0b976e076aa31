//! Every spec, on generated code and on the interpreter, under random play.

use proptest::prelude::*;
use sinew::Time;
use sinew_interp::Running;
use sinew_tests::{Entry, Interpreted, Log, Player, Route, Subject, Visitor, check, moves, specs};

struct BothBackEnds;

impl Visitor for BothBackEnds {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        check::<S, _>(24, (any::<u64>(), moves()), |(seed, moves)| {
            let mut player = Player::<S>::new(&program, seed);
            player.twin = Some(Interpreted(Running::new(program.clone(), seed)));
            player.play(&moves, &Log::default(), compare_one_step)
        });
    }
}

fn compare_one_step<S: Subject>(player: &mut Player<S>, dt: Time) -> Result<(), TestCaseError> {
    let log = Log::default();
    log.answers.set(player.answers);
    let twin = player.twin.as_mut().unwrap();
    let motion = twin.step(dt, &player.input, &log);
    let mut expected = log.take();
    let views = [Time::ZERO, Time::millis(7)].map(|ahead| (ahead, twin.view(ahead)));

    let (mut traced, mut tuned) = (player.machine, player.machine);
    let traced_motion = traced.step(dt, &player.input, Route::Traced, &log);
    prop_assert_eq!(&log.take(), &expected, "traced");
    expected.retain(|entry| !matches!(entry, Entry::Trace(..)));
    let tuned_motion = tuned.step(dt, &player.input, Route::Tuned, &log);
    prop_assert_eq!(&log.take(), &expected, "tuned");
    let plain_motion = player.step(dt, Route::Plain, &log);
    prop_assert_eq!(&log.take(), &expected, "plain");

    prop_assert_eq!([traced_motion, tuned_motion, plain_motion], [motion; 3]);
    prop_assert!(
        traced == player.machine && tuned == player.machine,
        "the three routes end in different values"
    );
    for (ahead, view) in views {
        prop_assert_eq!(player.machine.view(ahead), view);
    }
    Ok(())
}

#[test]
fn generated_code_and_the_interpreter_give_equal_traces() {
    specs::each(&mut BothBackEnds);
}
