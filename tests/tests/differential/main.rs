//! Every spec, on generated code and on the interpreter, under random play.

use proptest::prelude::*;
use sinew::{Crowd, Motion, Time, Turn};
use sinew_interp::Running;
// The generated adapters look for all of these in the root of their crate.
use sinew_tests::*;

/// Real Black Ops 3 archetypes, if `SINEW_CORPUS` was set for the build.
mod corpus {
    #![allow(
        unused_variables,
        reason = "without a corpus there is nothing to visit"
    )]
    include!(concat!(env!("OUT_DIR"), "/corpus.rs"));
}

#[deny(warnings)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/random.rs"));
}

mod lets;
mod promises;
mod variants;

struct BothBackEnds {
    cases: u32,
    items: Tally,
    /// Events, actions, choices and traces.
    entries: Tally,
}

impl BothBackEnds {
    fn new(cases: u32) -> Self {
        Self {
            cases,
            items: Tally::of("items were compared"),
            entries: Tally::of("entries were compared"),
        }
    }
}

impl Visitor for BothBackEnds {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        let steps = Tally::of("steps were compared");
        check::<S, _>(self.cases, (any::<u64>(), moves()), |(seed, moves)| {
            let mut player = Player::<S>::new(&program, seed);
            player.twin = Some(Interpreted(Running::new(program.clone(), seed)));
            player.play(&moves, &Log::default(), |player, dt| {
                steps.add(1);
                compare_one_step(player, dt, &self.entries)
            })
        });
        steps.assert_at_least(50 * self.cases as usize);
        self.items.add(1);
    }
}

fn compare_one_step<S: Subject>(
    player: &mut Player<S>,
    dt: Time,
    entries: &Tally,
) -> Result<(), TestCaseError> {
    let log = Log::default();
    log.answers.set(player.answers);
    let twin = player.twin.as_mut().unwrap();
    let motion = twin.step(dt, &player.input, &log);
    let mut expected = log.take();
    entries.add(expected.len());
    let views = [Time::ZERO, Time::millis(7)].map(|ahead| (ahead, twin.view(ahead)));

    let mut traced = player.machine;
    let mut tuned = player.machine;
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
    let mut both = BothBackEnds::new(24);
    specs::each(&mut both);
    both.items.assert_at_least(specs::RELEASED_ITEMS);
    both.entries.assert_at_least(200_000);
}

#[test]
fn so_do_random_specs() {
    let mut both = BothBackEnds::new(12);
    generated::each(&mut both);
    both.items.assert_at_least(25);
    both.entries.assert_at_least(50_000);
}

/// Weaving goes by the words that the other writers use, and must not lose track of them.
#[test]
fn random_specs_use_every_construct_of_blending() {
    let specs = (0..16).map(|seed| random::spec(random::Kind::TimedCharacter, seed));
    let text = String::from_iter(specs);
    let phrases = "charge +=|elapsed >=|round(|: steps {|=> plane|play once|: none|smooth|sync marks\
        |motion blended|tracks|weight|additive|mask|warp|facing|, free|up_to|rate 2|{ carry|once0 by|pause 40ms";
    let missing = phrases.split('|').filter(|phrase| !text.contains(phrase));
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}

#[test]
fn random_specs_can_have_their_steps_split() {
    let mut law = laws::Splitting::default();
    generated::each(&mut law);
    law.items.assert_at_least(20);
}

#[test]
fn random_specs_can_be_rolled_back() {
    let mut law = laws::Replaying::default();
    generated::each(&mut law);
    law.rollbacks.assert_at_least(100);
}

#[test]
fn the_weights_of_random_specs_sum_to_one() {
    let mut law = laws::Balancing::default();
    generated::each(&mut law);
    law.blends.assert_at_least(1_000);
}

#[test]
#[ignore = "needs real archetypes in $SINEW_CORPUS"]
fn so_do_a_real_dog_zombie_and_soldier() {
    let mut both = BothBackEnds::new(400);
    corpus::each(&mut both);
    both.items.assert_at_least(3);
    both.entries.assert_at_least(10_000);
}

struct AloneAndInACrowd {
    members: Tally,
    /// Those in which the member got no turn.
    slept_steps: Tally,
    /// Those of them in which it moved.
    walked_steps: Tally,
}

impl Visitor for AloneAndInACrowd {
    fn visit_member<S: Member>(&mut self) {
        self.members.add(1);
        let program = S::program();
        check::<S, _>(8, (any::<u64>(), moves()), |(seed, moves)| {
            let mut player = Player::<S>::new(&program, seed);
            let mut crowd: Crowd<S, Vec<_>> = [player.machine].into_iter().collect();
            let mut last = player.machine;
            let mut dice = fastrand::Rng::with_seed(seed);
            player.play(&moves, &Log::default(), |player, dt| {
                // Only a call from Rust may disturb a member's sleep.
                if player.machine != last {
                    crowd.update(0, |member| *member = player.machine);
                }
                let log = Log::default();
                let mut motions = [Motion::ZERO];
                let mut taken = None;
                log.answers.set(player.answers);
                let inputs = [S::input(&player.input)];
                let attend = |_, turn: Turn<'_, S, ()>| taken = Some(turn.take(&log));
                if dice.u8(..4) == 0 {
                    crowd.step(dt, &inputs, attend);
                    motions = [taken.unwrap_or_default()];
                } else {
                    crowd.walk(dt, &inputs, &mut motions, attend);
                }
                let [motion] = motions;
                self.slept_steps.add(taken.is_none().into());
                self.walked_steps
                    .add((taken.is_none() && motion != Motion::ZERO).into());
                let heard = log.take();
                prop_assert_eq!(
                    (player.step(dt, Route::Plain, &log), log.take()),
                    (motion, heard)
                );
                prop_assert_eq!(crowd.get(0), Some(player.machine));
                last = player.machine;
                Ok(())
            })
        });
    }
}

#[test]
fn a_member_of_a_crowd_does_what_it_would_alone() {
    let mut both = AloneAndInACrowd {
        members: Tally::of("members were compared"),
        slept_steps: Tally::of("steps were slept through"),
        walked_steps: Tally::of("steps were walked in sleep"),
    };
    specs::each(&mut both);
    generated::each(&mut both);
    both.members.assert_at_least(110);
    both.slept_steps.assert_at_least(10_000);
    both.walked_steps.assert_at_least(2_000);
}

#[test]
fn random_specs_can_be_saved_and_restored() {
    let mut exchanging = saves::Exchanging::default();
    generated::each(&mut exchanging);
    exchanging.0.assert_at_least(200);
}

#[test]
fn random_specs_take_clips_from_a_model_and_a_sprite() {
    let specs = (0..6).map(|seed| random::spec(random::Kind::CharacterWithAssets, seed));
    let text = String::from_iter(specs);
    for phrase in ["root(", "up, turn)", "= \"sway\"", "= \"Veer\""] {
        assert!(text.contains(phrase), "{phrase}");
    }
}
