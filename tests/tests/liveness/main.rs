//! Random specs, judged for getting stuck and for entering a state on every tick.

mod oracles;

use oracles::{Fault, faults, fights};
use sinew_dsl::{Code, Program};
use sinew_tests::compile;
use sinew_tests::random::{Kind, PROMISES, batch, spec};
use std::collections::BTreeSet;
use std::sync::Arc;

/// The last item of a spec, whatever the checks would say of it.
fn lower(text: &str) -> Arc<Program> {
    let mut checked = sinew_dsl::lower_unchecked(text).expect(text);
    checked.programs.pop().unwrap()
}

fn faults_of(text: &str) -> Vec<Fault> {
    Vec::from_iter(faults(&lower(text)))
}

fn assert_none(oracle: fn(&Arc<Program>) -> BTreeSet<Fault>, kind: Kind, count: u64) {
    let mut report = String::new();
    for seed in batch(count) {
        let text = spec(kind, seed);
        let faults = oracle(&lower(&text));
        if !faults.is_empty() {
            report += &format!("seed {seed}: {faults:?}\n{text}\n");
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn random_fighters_are_lively() {
    assert_none(faults, Kind::Fighter, 60);
    assert_none(faults, Kind::BlendedFighter, 8);
}

#[test]
fn no_act_of_a_random_character_fights_a_rule() {
    assert_none(fights, Kind::Character, 30);
    assert_none(fights, Kind::BlendedCharacter, 8);
    assert_none(fights, Kind::TimedFighter, 6);
}

/// The checks pass a weapon that is stuck only for some values of its variables. A promise must not.
#[test]
fn a_random_weapon_is_lively_or_cannot_promise_to_reach_idle() {
    for seed in batch(40) {
        let text = spec(Kind::TinyWeapon, seed);
        for fault in faults_of(&text) {
            assert!(matches!(fault, Fault::Stuck(_)), "{fault:?}\n{text}");
            let mut compilation = compile(&text.replace(PROMISES, "promise idle within 1s;"));
            compilation.prove("test.sinew".as_ref());
            let codes = Vec::from_iter(compilation.diagnostics.iter().map(|own| own.code));
            assert_eq!(codes, [Code::BrokenPromise], "{fault:?}\n{text}");
        }
    }
}

/// The same item, with a behavior that never gives way to a rule.
fn headstrong(text: &str) -> Arc<Program> {
    let mut program = lower(text);
    let precedence = &mut Arc::get_mut(&mut program).unwrap().layout.precedence;
    precedence.fatal.fill(false);
    precedence.rivals.fill(Vec::new());
    program
}

#[test]
fn each_oracle_catches_random_behaviors_that_fight_their_rules() {
    let found = (0..10).flat_map(|seed| faults(&headstrong(&spec(Kind::Fighter, seed))));
    let found = Vec::from_iter(found);
    assert!((0..10).any(|seed| !fights(&headstrong(&spec(Kind::Fighter, seed))).is_empty()));
    assert!(found.iter().any(|own| matches!(own, Fault::Stuck(_))));
    assert!(found.iter().any(|own| matches!(own, Fault::Restarted(_))));
    assert!(found.iter().any(|own| matches!(own, Fault::Revived(_))));
}

#[test]
fn a_weapon_that_rests_behind_a_closed_window_is_stuck() {
    let weapon = |end: &str| {
        faults_of(&format!(
            "weapon W {{
                input trigger: bool; request cancel; clip swing: 1s;
                idle {{ state ready; }}
                activity melee when trigger {{
                    state s: swing {{ window w 0ms..500ms; when w && cancel -> idle; {end} }}
                }}
            }}"
        ))
    };
    assert_eq!(weapon("hold;"), [Fault::Stuck("s@melee".into())]);
    assert_eq!(weapon("hold; end if !trigger -> idle;"), []);
}

#[test]
fn a_character_that_waits_for_what_nothing_sets_is_stuck() {
    let character = |up: &str| {
        faults_of(&format!(
            "character C {{
                input tired: bool; {up} up: bool; clip stand: 1s, loop; clip sit: 200ms;
                machine {{ group main {{
                    state standing: stand {{ when tired -> sitting; }}
                    state sitting: sit {{ hold; end if up && !tired -> standing; }}
                }} }}
            }}"
        ))
    };
    assert_eq!(character("var"), [Fault::Stuck("sitting@main".into())]);
    assert_eq!(character("input"), []);
}

#[test]
fn acts_that_end_as_they_begin_restart_their_states() {
    let character = |option: &str| {
        faults_of(&format!(
            "character C {{
                input near: bool; clip walk: 200ms, loop;
                machine {{ group main {{ state left: walk; state right: walk; }} }}
                behavior {{ act left{option}; act right{option}; }}
            }}"
        ))
    };
    let both = ["left@main", "right@main"].map(|state| Fault::Restarted(state.into()));
    assert_eq!(character(", until near"), both);
    assert_eq!(character(""), []);
}
