//! `instant_cycle` against a brute-force model of small machines.

use crate::support;
use proptest::prelude::*;
use sinew_dsl::Code;

const STATES: usize = 3;
const MOST: u8 = 2;

type Guard = fn(bool, u8) -> bool;
type Effect = fn(u8) -> u8;

/// Tests of the input `a` and the variable `n`.
const GUARDS: [(&str, Guard); 7] = [
    ("a", |a, _| a),
    ("!a", |a, _| !a),
    ("n == 0", |_, n| n == 0),
    ("n > 1", |_, n| n > 1),
    ("a && n == 1", |a, n| a && n == 1),
    ("!a && n < 2", |a, n| !a && n < 2),
    ("a || n == 2", |a, n| a || n == 2),
];

const EFFECTS: [(&str, Effect); 5] = [
    ("", |n| n),
    ("n = 0;", |_| 0),
    ("n += 1;", |n| MOST.min(n + 1)),
    ("n -= 1;", |n| n.saturating_sub(1)),
    ("n = 2 - n;", |n| MOST - n),
];

#[derive(Debug)]
struct State {
    /// Whether it ends as soon as it is entered.
    instant: bool,
    enter: usize,
    exit: usize,
    /// A guard, an effect, and a target unless it stays.
    whens: Vec<(usize, usize, Option<usize>)>,
    next: usize,
}

fn any_state() -> impl Strategy<Value = State> {
    let effect = || prop_oneof![Just(0), 0..EFFECTS.len()];
    let whens = prop::collection::vec(
        (
            0..GUARDS.len(),
            effect(),
            prop::option::weighted(0.8, 0..STATES),
        ),
        0..3,
    );
    (
        prop::bool::weighted(0.25),
        effect(),
        effect(),
        whens,
        0..STATES,
    )
        .prop_map(|(instant, enter, exit, whens, next)| State {
            instant,
            enter,
            exit,
            whens,
            next,
        })
}

fn spec(states: &[State]) -> String {
    let mut text = "weapon W { input a: bool; var n: 0..=2; idle {\n".to_owned();
    for (index, state) in states.iter().enumerate() {
        let seconds = u8::from(!state.instant);
        let enter = EFFECTS[state.enter].0;
        let exit = EFFECTS[state.exit].0;
        text += &format!("state s{index} for {seconds}s {{ enter {{ {enter} }} exit {{ {exit} }} ");
        for &(guard, effect, target) in &state.whens {
            let target = target.map_or("stay".to_owned(), |target| format!("s{target}"));
            text += &format!(
                "when {} {{ {} }} -> {target}; ",
                GUARDS[guard].0, EFFECTS[effect].0
            );
        }
        text += &format!("end -> s{}; }}\n", state.next);
    }
    text + "} }"
}

/// The state and `n` after the first rule that fires with no time passing.
fn fire(states: &[State], a: bool, (at, n): (usize, u8)) -> Option<(usize, u8)> {
    let state = &states[at];
    let when = state
        .whens
        .iter()
        .find(|when| GUARDS[when.0].1(a, n))
        .map(|when| (when.1, when.2));
    let (effect, target) = when.or(state.instant.then_some((0, Some(state.next))))?;
    Some(match target {
        Some(to) => (
            to,
            [state.exit, effect, states[to].enter]
                .iter()
                .fold(n, |n, &effect| EFFECTS[effect].1(n)),
        ),
        None => (at, EFFECTS[effect].1(n)),
    })
}

/// The most rules that fire in a row, counted up to `enough`.
fn longest_run(states: &[State], enough: usize) -> usize {
    let starts = (0..STATES)
        .flat_map(|at| (0..=MOST).flat_map(move |n| [(false, (at, n)), (true, (at, n))]));
    let run = |(a, start)| {
        std::iter::successors(fire(states, a, start), |&now| fire(states, a, now))
            .take(enough)
            .count()
    };
    starts.map(run).max().unwrap()
}

#[test]
fn every_hang_is_found_and_no_lone_rule_is_blamed() {
    support::both_ways(300, prop::collection::vec(any_state(), STATES), |states| {
        let text = spec(&states);
        let refused = support::compile(&text)
            .diagnostics
            .iter()
            .any(|found| found.code == Code::InstantCycle);
        // A run that is longer than there are situations has repeated one.
        let hang = STATES * usize::from(MOST + 1) + 1;
        let run = longest_run(&states, hang);
        prop_assert!(refused || run < hang, "this hangs:\n{}", text);
        prop_assert!(
            !refused || run > 1,
            "no rule follows another here:\n{}",
            text
        );
        Ok(refused)
    });
}
