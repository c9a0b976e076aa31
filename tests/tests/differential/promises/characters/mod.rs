//! The same for characters.

mod brute_force;
mod tiny;
mod watch;

use super::{dials, is_beyond_bounds, shrunk, tempo};
use brute_force::{Graph, LONGEST_STEP};
use sinew::{Time, Trace};
use sinew_dsl::model::{Id, Machine, Place, Type};
use sinew_dsl::{Code, Disk, Program, Script, Source, prover};
use sinew_interp::Input;
use sinew_interp::script::{Change, Entry, Happening, Playback, Rate};
use sinew_tests::random::{PROMISES, batch};
use sinew_tests::{Log, Route, Subject, Visitor, compile, program};
use std::sync::Arc;
use watch::{Claim, Step, Watch};

/// No wait or gap that is longer is looked for.
const LONG: u64 = 12;

/// Some of what could be promised of a character. `turn` says which.
fn claims(machine: &Machine, turn: usize) -> Vec<Claim> {
    let states = Vec::from_iter(machine.goals());
    let state = |place: usize| states[(turn + place) % states.len()];
    let group = |place: usize| Place::Group(Id::new((turn + place) % machine.groups.len()));
    let first = machine.inputs.values().next();
    let held = |held| first.filter(|input| input.ty == Type::Bool).map(|_| held);
    let within = |place, stays, held| Claim::Within { place, stays, held };
    let mut claims = vec![
        Claim::Never(state(0), state(0)),
        Claim::Never(state(1), states[states.len() - 1]),
        within(group(0), false, None),
        within(group(0), true, held(true)),
        within(group(1), true, held(false)),
        within(group(1), false, held(true)),
        within(Place::State(state(2)), false, held(false)),
    ];
    claims.extend((!machine.events.is_empty()).then_some(Claim::Apart));
    claims
}

/// How many promises were found to hold, and to be broken.
#[derive(Debug, Default)]
struct Verdicts {
    kept: usize,
    broken: usize,
    unscripted: usize,
    undecided: usize,
}

impl Verdicts {
    /// Compares the promises that only just hold, and those that only just do not.
    fn compare(&mut self, text: &str, turn: usize) {
        let item = program(shrunk(text), "Item");
        let machine = &item.machine;
        let Some(graph) = Graph::explore(&item) else {
            return;
        };
        for claim in claims(machine, turn) {
            let keeps = |limit| graph.keeps(machine, claim, limit);
            let at_most = keeps(LONG);
            let turning = match claim {
                Claim::Never(..) => None,
                Claim::Within { .. } if !at_most => None,
                _ => (0..LONG).rfind(|&limit| keeps(limit) != at_most),
            };
            let cases = match turning {
                Some(limit) => vec![(limit, !at_most), (limit + 1, at_most)],
                None => vec![(LONG, at_most)],
            };
            for (limit, holds) in cases {
                let text = text.replace(PROMISES, &claim.text(machine, &format!("{limit}f")));
                let checked = shrunk(&text).outcome.ok().unwrap();
                let findings = prover::prove_with_steps(&checked, "test".as_ref(), LONGEST_STEP);
                if findings.iter().any(|own| is_beyond_bounds(own, &text)) {
                    self.undecided += 1;
                    continue;
                }
                let codes = Vec::from_iter(findings.iter().map(|finding| finding.code));
                let expected = Vec::from_iter((!holds).then_some(Code::BrokenPromise));
                assert_eq!(codes, expected, "{findings:#?}\n{text}");
                self.kept += usize::from(holds);
                self.broken += usize::from(!holds);
                // A script's steps are all of one length, and a behavior may need uneven ones.
                if findings.iter().any(|finding| finding.script.is_none()) {
                    assert!(machine.behavior.is_some(), "no script for\n{text}");
                    self.unscripted += 1;
                }
            }
        }
    }
}

/// `rewrite` is given each random spec and its seed.
fn random_verdicts(count: u64, rewrite: fn(&str, u64) -> String) -> Verdicts {
    let mut verdicts = Verdicts::default();
    for turn in batch(count) {
        // Every seed of one turn leaves the same remainder, and so has a behavior or has none.
        let seeds = (0..1_000).map(|attempt| turn * 3_001 + attempt * 3);
        let mut texts = seeds.map(|seed| rewrite(&tiny::character(seed), seed));
        let text = texts.find(|text| {
            let source = Source::from_bytes("tiny.sinew".into(), text.as_bytes());
            !sinew_dsl::compile(source, &mut Disk::default()).has_errors()
        });
        verdicts.compare(&text.unwrap(), turn as usize);
    }
    println!("{verdicts:?}");
    verdicts
}

fn assert_mostly_decided(verdicts: &Verdicts) {
    assert!(verdicts.kept >= 15 && verdicts.broken >= 30, "{verdicts:?}");
    assert!(
        verdicts.undecided * 20 <= verdicts.kept + verdicts.broken,
        "{verdicts:?}"
    );
    assert!(verdicts.unscripted * 5 <= verdicts.broken, "{verdicts:?}");
}

#[test]
fn verdicts_on_random_characters_with_meters_agree_with_brute_force() {
    assert_mostly_decided(&random_verdicts(18, dials::flowing));
}

#[test]
fn so_do_those_with_pauses_and_rates() {
    assert_mostly_decided(&random_verdicts(18, tempo::character));
}

#[test]
fn verdicts_on_random_characters_agree_with_brute_force() {
    let verdicts = random_verdicts(30, |text, _| text.to_owned());
    assert!(verdicts.kept >= 40 && verdicts.broken >= 80, "{verdicts:?}");
    assert!(verdicts.unscripted * 10 <= verdicts.broken, "{verdicts:?}");
}

#[test]
fn so_do_those_on_deaths_and_stuns() {
    let deaths = [
        "anywhere when held -> dead; behavior { act walking, loop; }",
        "anywhere when tap -> dead; behavior { act walking; act stunned; }",
        "behavior { select { while !held { act walking, loop; } act down; } }",
        "behavior { select { on tap { act stunned; } if held { act down; } act walking; } }",
        "anywhere when held -> dead;",
    ];
    let mut verdicts = Verdicts::default();
    for death in deaths {
        let text = format!(
            "character Item {{
                fps 100; input held: bool; request tap; event Shot;
                clip walk: 4f, loop; clip fall: 3f; clip lie: 2f;
                machine {{
                    group alive {{
                        state walking: walk {{ when tap -> stunned; }}
                        state stunned: lie {{ enter {{ emit Shot; }} end -> walking; }}
                    }}
                    group dead {{ state down: lie {{ terminal; }} }}
                    bridge alive > dead: fall;
                }}
                {death}
                {PROMISES}
            }}"
        );
        (0..2).for_each(|turn| verdicts.compare(&text, turn));
    }
    assert!(verdicts.kept >= 15 && verdicts.broken >= 40, "{verdicts:?}");
}

#[test]
fn a_promise_catches_an_act_that_does_not_give_way_to_a_death() {
    let text = "character C {
        input health: 0..=100;
        clip walk: 1s, loop; clip fall: 500ms; clip lie: 1s;
        machine {
            group alive { state walking: walk; }
            group dead { state down: lie { terminal; } }
            bridge alive > dead: fall;
        }
        anywhere when health == 0 -> dead;
        behavior { act walking, loop; }
        promise dead within 500ms and stays while health == 0;
    }";
    let mut checked = sinew_dsl::lower_unchecked(text).unwrap();
    assert!(prover::prove(&checked, "test".as_ref()).is_empty());

    let item = Arc::get_mut(&mut checked.programs[0]).unwrap();
    item.layout.precedence.fatal.fill(false);
    item.layout.precedence.rivals.fill(Vec::new());
    let findings = prover::prove(&checked, "test".as_ref());
    let [finding] = &findings[..] else {
        panic!("{findings:#?}")
    };
    assert!(finding.message.contains("for ever"), "{finding:#?}");

    let (item, script) = (&checked.programs[0], finding.script.as_ref().unwrap());
    let entries = script.entries.iter();
    let entries = Vec::from_iter(entries.flat_map(|entry| Entry::parse(entry, item).unwrap()));
    let rate = Rate::new(script.hz).unwrap();
    let mut playback = Playback::new(item.clone(), script.seed, rate, entries);
    let mut falls = 0;
    for _ in 0..script.ticks {
        playback.step(&mut |_, happening| {
            if let Happening::Trace(Trace::Entered { state, .. }) = happening {
                assert_ne!(state, "down@dead");
                falls += u64::from(state == "alive > dead");
            }
        });
    }
    assert!(
        script.ticks * 2 > script.hz.into() && falls >= script.ticks,
        "{falls}"
    );
}

/// Whether generated code that plays the script breaks the promise.
fn breaks<S: Subject>(program: &Program, script: &Script, claim: Claim, limit: Time) -> bool {
    let machine = &program.machine;
    let tick = Time::hz(script.hz);
    let entries = script.entries.iter();
    let entries = Vec::from_iter(entries.flat_map(|entry| Entry::parse(entry, program).unwrap()));
    let mut item = S::new(script.seed);
    let mut input = Input::new(program);
    let mut watch = Watch::new(machine);
    let log = Log::default();
    (0..script.ticks).any(|now| {
        for entry in entries.iter().filter(|entry| entry.tick == now) {
            let answers = log.answers.get();
            match entry.change {
                Change::Set(id, value) => input.set(id, value),
                Change::Request(id) => input.press(id),
                Change::Goal(goal) => _ = item.request(goal.index()),
                Change::Skin(skin) => item.set_skin(skin),
                Change::Answer(id, answer) => {
                    let others = answers & !(1 << id.index());
                    log.answers.set(others | u64::from(answer) << id.index());
                }
                Change::Choose(_, row) => {
                    log.answers
                        .set(u64::from(answers as u32) | (row as u64) << 32);
                }
                other => panic!("a character has no {other:?}"),
            }
        }
        item.step(tick, &input, Route::Traced, &log);
        input.release_all();
        let held = !machine.inputs.is_empty() && input.get(Id::new(0)).to_number() == 1;
        let step = Step::new(machine, &log.take(), tick.units().into(), held);
        watch.sees_broken(machine, claim, limit.units().into(), &step)
    })
}

struct Replayer {
    scripts: usize,
}

impl Visitor for Replayer {
    fn visit<S: Subject>(&mut self) {
        let item = S::program();
        let machine = &item.machine;
        let is_example = ["dog", "guard"].map(|name| format!("examples/specs/{name}.sinew"));
        let is_example = is_example.iter().any(|path| S::PATH.ends_with(path));
        if !is_example && !S::PATH.contains("Fighter") {
            return;
        }
        let text = std::fs::read_to_string(S::PATH).unwrap();
        for claim in claims(machine, self.scripts) {
            let promise = claim.text(machine, "1500ms");
            let text = format!(
                "{text} character Promising like {} {{ {promise} }}",
                S::NAME
            );
            let mut compilation = compile(&text);
            compilation.prove("test.sinew".as_ref());
            for finding in &compilation.diagnostics {
                if let Some(script) = &finding.script {
                    let is_broken = breaks::<S>(&item, script, claim, Time::millis(1500));
                    assert!(is_broken, "{finding:#?}\n{text}");
                    self.scripts += 1;
                }
            }
        }
    }
}

#[test]
fn every_script_for_a_character_breaks_its_promise_on_generated_code() {
    let mut replayer = Replayer { scripts: 0 };
    sinew_tests::specs::each(&mut replayer);
    crate::generated::each(&mut replayer);
    println!("{} scripts", replayer.scripts);
    assert!(replayer.scripts >= 25, "{}", replayer.scripts);
}
