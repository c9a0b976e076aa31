//! Each variant on generated code against the interpreter, and against a spec of its own.

use proptest::prelude::*;
use sinew::Time;
use sinew_dsl::{Code, Compilation, Level};
use sinew_interp::{Input, Running};
use sinew_tests::random::variants::{Draft, ROWS};
use sinew_tests::random::{Kind, batch};
use sinew_tests::*;

struct EachVariant {
    variants: Tally,
    entries: Tally,
}

impl Visitor for EachVariant {
    fn visit_varied<S: Varied>(&mut self) {
        let programs = S::variant_programs();
        assert_eq!(programs.len(), S::variants().len());
        for (program, (name, tuning)) in programs.iter().zip(S::variants()) {
            assert_eq!(program.machine.as_variant().unwrap().name, *name);
            assert_eq!(program.fingerprint(), S::fingerprints().0);
            assert_eq!(program.tuning_fingerprint(), S::fingerprint_of(tuning));
            check::<S, _>(6, (any::<u64>(), moves()), |(seed, mut moves)| {
                // The adapter sets these within the bounds of the item itself.
                moves.retain(|next| !matches!(next, Move::SetVar(..)));
                let mut player = Player::<S>::new(program, seed);
                player.machine = S::new_as(seed, tuning);
                player.twin = Some(Interpreted(Running::new(program.clone(), seed)));
                player.play(&moves, &Log::default(), |player, dt| {
                    compare_one_step(player, dt, tuning, &self.entries)
                })
            });
            self.variants.add(1);
        }
    }
}

fn compare_one_step<S: Varied>(
    player: &mut Player<S>,
    dt: Time,
    tuning: &S::Tuning,
    entries: &Tally,
) -> Result<(), TestCaseError> {
    let log = Log::default();
    log.answers.set(player.answers);
    let twin = player.twin.as_mut().unwrap();
    let motion = twin.step(dt, &player.input, &log);
    let mut expected = log.take();
    expected.retain(|entry| !matches!(entry, Entry::Trace(..)));
    entries.add(expected.len());

    let (machine, input) = (&mut player.machine, S::input(&player.input));
    let moved = machine.step_overheard(dt, &input, tuning, &log, &mut |_, _| {});
    player.input.release_all();
    prop_assert_eq!((log.take(), moved), (expected, motion));
    let (seen, view) = (machine.view(Time::ZERO), twin.view(Time::ZERO));
    prop_assert_eq!((seen.states, seen.vars), (view.states, view.vars));
    prop_assert_eq!(machine.pose_as(Time::ZERO, tuning), view.tracks);
    prop_assert_eq!(S::decode_as(&machine.encode(), tuning), Ok(*machine));
    Ok(())
}

#[test]
fn each_variant_gives_equal_traces_on_both_back_ends() {
    let mut each = EachVariant {
        variants: Tally::of("variants were compared"),
        entries: Tally::of("entries were compared"),
    };
    specs::each(&mut each);
    super::generated::each(&mut each);
    each.variants.assert_at_least(20);
    each.entries.assert_at_least(2_000);
}

/// The codes of its errors. One that says that a row needs other code is `None`.
fn errors(compilation: &Compilation) -> Option<Vec<Code>> {
    let all = compilation.diagnostics.iter();
    let errors = all.filter(|found| found.level == Level::Error);
    errors
        .map(|found| (!found.message.contains("share one code")).then_some(found.code))
        .collect()
}

/// A variant may narrow a variable until a row of a table cannot match. An item of its own may not.
fn narrows_a_column(compilation: &Compilation) -> bool {
    compilation.diagnostics.iter().any(|found| {
        let source = compilation.sources.get(found.span.file);
        let line = source.text[..found.span.start as usize].lines().next_back();
        found.message.contains("is outside the range of")
            && line.is_some_and(|line| line.contains("selector "))
    })
}

/// All that an item does in three seconds with its buttons held.
fn history(compilation: &Compilation, from_the_end: usize) -> Vec<String> {
    let programs = &compilation.outcome.as_ref().unwrap().programs;
    let program = &programs[programs.len() - 1 - from_the_end];
    let mut item = Interpreted(Running::new(program.clone(), 1));
    let (mut input, log) = (Input::new(program), Log::default());
    let machine = &program.machine;
    Vec::from_iter((0..90).map(|tick| {
        for (id, own) in machine.game_inputs() {
            if own.ty == sinew_dsl::model::Type::Bool {
                input.set(id, sinew_interp::Value::from_number(&own.ty, tick / 20 % 2));
            }
        }
        let motion = item.step(Time::hz(30), &input, &log);
        format!("{motion:?} {:?} {:?}", log.take(), item.view(Time::ZERO))
    }))
}

#[test]
fn a_row_gets_the_verdict_and_the_history_of_a_spec_of_its_own() {
    let [sound, faulty] = ["sheets were sound", "sheets had errors"].map(Tally::of);
    for kind in [Kind::Weapon, Kind::Character, Kind::BlendedCharacter] {
        for seed in batch(2) {
            let draft = Draft::new(kind, seed);
            for attempt in 0..16 {
                let draft = draft.with_a_column(1 << 32 | seed << 8 | attempt);
                let about = format!("{}\n{}", draft.spec("sheet.csv", None), draft.sheet());
                let together = draft.compile(None);
                let alone = [0, 1, 2].map(|row| draft.compile(Some(row)));
                let Some(found) = errors(&together) else {
                    continue;
                };
                if alone.iter().any(narrows_a_column) {
                    continue;
                }
                let expected = alone.iter().flat_map(|own| errors(own).unwrap());
                assert_eq!(found.is_empty(), expected.count() == 0, "{about}");
                if !found.is_empty() {
                    faulty.add(1);
                    continue;
                }
                for (row, own) in alone.iter().enumerate() {
                    assert!(
                        history(&together, ROWS - 1 - row) == history(own, 0),
                        "{about}"
                    );
                }
                sound.add(1);
            }
        }
    }
    sound.assert_at_least(30);
    faulty.assert_at_least(10);
}
