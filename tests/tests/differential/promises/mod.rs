//! The prover against brute force, and its scripts against generated code.

mod arithmetic;
mod brute_force;
mod characters;
mod dials;
mod tempo;
mod watch;

use brute_force::{Graph, switches};
use sinew::Time;
use sinew_dsl::model::Id;
use sinew_dsl::{Code, Compilation, Diagnostic, Program, Script};
use sinew_interp::Input;
use sinew_interp::script::{Change, Entry};
use sinew_tests::random::{Kind, PROMISES, batch, spec};
use sinew_tests::{Log, Route, Subject, Visitor, compile, program};
use watch::{Claim, Unit};

/// For what has no bound. A much longer wait could need too rare a run of random draws to be shown.
const LONG: u64 = 10;

/// The frame rate that tiny items are written with.
const FPS: u32 = 100;

/// The same item, with frames of one unit of time.
fn shrunk(text: &str) -> Compilation {
    let text = text.replace(
        &format!("fps {FPS};"),
        &format!("fps {};", Time::UNITS_PER_SECOND),
    );
    let mut compilation = compile("");
    compilation.diagnostics.clear();
    compilation.outcome = Ok(sinew_dsl::lower_unchecked(&text).unwrap());
    compilation
}

/// What is said of a promise, unless it holds.
fn verdict(
    text: &str,
    claim: Claim,
    frames: u64,
    compile: fn(&str) -> Compilation,
) -> Option<Diagnostic> {
    let text = text.replace(PROMISES, &claim.text(frames));
    let mut compilation = compile(&text);
    compilation.prove("test.sinew".as_ref());
    let finding = compilation.diagnostics.pop();
    assert!(
        finding
            .as_ref()
            .is_none_or(|own| own.code == Code::BrokenPromise || is_beyond_bounds(own, &text)),
        "{finding:?}\n{text}"
    );
    finding
}

/// A rate that changes, or a `carry`, is only followed within bounds, so a promise that is tight to
/// one unit of time can be undecided.
fn is_beyond_bounds(finding: &Diagnostic, text: &str) -> bool {
    let is_bounded = ["meter ", "rate ", "carry;"].map(|word| text.contains(word));
    finding.code == Code::Limit && is_bounded.contains(&true)
}

/// The promises that only just hold, and those that only just do not.
fn tight_promises(graph: &Graph, is_weapon: bool) -> Vec<(Claim, u64, bool)> {
    let mut promises = match graph.shortest_gap() {
        Some(gap) => vec![(Claim::Apart, gap, true), (Claim::Apart, gap + 1, false)],
        None => vec![(Claim::Apart, LONG, true)],
    };
    for hands_off in [false, true] {
        let claim = Claim::Idle { hands_off };
        let wait = graph.longest_wait(hands_off);
        promises.extend(wait.map(|wait| (claim, wait, true)));
        promises.extend(
            wait.unwrap_or(LONG)
                .checked_sub(1)
                .map(|less| (claim, less, false)),
        );
    }
    for (busy, level) in [(false, 0), (false, 2), (true, 1), (true, 2)]
        .into_iter()
        .filter(|_| is_weapon)
    {
        promises.push((Claim::Never { busy, level }, 0, !graph.sees(busy, level)));
    }
    promises
}

/// `rewrite` is given each random spec and its seed.
fn agrees_with_brute_force(kind: Kind, count: u64, rewrite: fn(&str, u64) -> String) {
    let mut explored = 0;
    let (mut decided, mut undecided) = (0, 0);
    for seed in batch(count) {
        let text = rewrite(&spec(kind, seed), seed);
        if compile(&text).outcome.is_err() {
            continue;
        }
        let Some(graph) = Graph::explore(&program(shrunk(&text), "Item")) else {
            continue;
        };
        explored += usize::from(graph.shortest_gap().is_some());
        for (claim, frames, holds) in tight_promises(&graph, !text.contains("loadout")) {
            let finding = verdict(&text, claim, frames, shrunk);
            if finding.as_ref().is_some_and(|own| own.code == Code::Limit) {
                println!("seed {seed}: {} ({holds}) is undecided", claim.text(frames));
                undecided += 1;
                continue;
            }
            decided += 1;
            assert_eq!(
                finding.is_none(),
                holds,
                "seed {seed}: {}\n{finding:#?}\n{text}",
                claim.text(frames)
            );
            assert!(
                finding.is_none_or(|own| own.script.is_some()),
                "seed {seed}: no script for {}\n{text}",
                claim.text(frames)
            );
        }
    }
    println!("{decided} decided, {undecided} undecided");
    assert!(undecided * 10 <= decided, "{undecided} of {decided}");
    assert!(
        explored * 3 > batch(count).count(),
        "only {explored} were small enough, and fired twice"
    );
}

#[test]
fn verdicts_on_weapons_agree_with_brute_force() {
    agrees_with_brute_force(Kind::TinyWeapon, 40, |text, _| text.to_owned());
}

#[test]
fn verdicts_on_loadouts_agree_with_brute_force() {
    agrees_with_brute_force(Kind::TinyLoadout, 10, |text, _| text.to_owned());
}

#[test]
fn verdicts_on_layers_agree_with_brute_force() {
    agrees_with_brute_force(Kind::TinyLayeredWeapon, 16, |text, _| text.to_owned());
    agrees_with_brute_force(Kind::TinyLayeredLoadout, 4, |text, _| text.to_owned());
}

#[test]
fn verdicts_on_ranges_agree_with_brute_force() {
    agrees_with_brute_force(Kind::TinyWeapon, 30, arithmetic::computing);
    agrees_with_brute_force(Kind::TinyLoadout, 4, arithmetic::computing);
}

#[test]
fn verdicts_on_meters_agree_with_brute_force() {
    agrees_with_brute_force(Kind::TinyWeapon, 40, |_, seed| dials::weapon(seed));
}

#[test]
fn so_do_those_on_meters_that_are_put_away() {
    agrees_with_brute_force(Kind::TinyLoadout, 24, |_, seed| dials::loadout(seed));
}

#[test]
fn verdicts_on_rates_pauses_and_carries_agree_with_brute_force() {
    agrees_with_brute_force(Kind::TinyWeapon, 18, |_, seed| tempo::weapon(seed));
}

#[test]
fn so_do_those_on_paused_meters() {
    agrees_with_brute_force(Kind::TinyWeapon, 30, |_, seed| tempo::metered(seed));
}

#[test]
fn so_do_those_on_pauses_in_loadouts() {
    agrees_with_brute_force(Kind::TinyLoadout, 16, |_, seed| tempo::loadout(seed));
}

/// Whether generated code that plays the script breaks the promise.
fn breaks<S: Subject>(program: &Program, script: &Script, claim: Claim, frames: u64) -> bool {
    let [tick, frame] = [script.hz, FPS].map(|rate| u64::from(Time::UNITS_PER_SECOND / rate));
    // Nothing can happen in the middle of a step this long.
    let dt = (1..=frame)
        .rev()
        .find(|&dt| tick.is_multiple_of(dt) && frame.is_multiple_of(dt))
        .unwrap();
    let entries = Vec::from_iter(
        script
            .entries
            .iter()
            .flat_map(|entry| Entry::parse(entry, program).unwrap()),
    );
    let mut item = S::new(script.seed);
    let mut input = Input::new(program);
    let log = Log::default();
    let mut last_shot = None;
    let mut wait = 0;
    (0..script.ticks * tick).step_by(dt as usize).any(|now| {
        for entry in entries.iter().filter(|entry| entry.tick * tick == now) {
            match entry.change {
                Change::Set(id, value) => input.set(id, value),
                Change::Request(id) => input.press(id),
                Change::Answer(_, answer) => log.answers.set(answer.into()),
                Change::Shared(id, value) => item.set_var(id.index(), value),
                Change::Start(group) => {
                    assert!(
                        item.start(
                            program
                                .machine
                                .starts
                                .iter()
                                .position(|own| own.group == group)
                                .unwrap()
                        )
                    )
                }
                Change::Draw => assert!(item.draw()),
                Change::Call(call) => wait *= u64::from(!switches(item.call(call, &input, &log))),
                other => panic!("a tiny item has no {other:?}"),
            }
        }
        item.step(Time::from_units(dt as u32), &input, Route::Plain, &log);
        input.release_all();
        let unit = Unit::new(
            &log.take(),
            &item.view(Time::ZERO),
            input.get(Id::new(0)).to_number() == 1,
        );
        match claim {
            Claim::Apart => (0..unit.shots).any(|_| {
                last_shot
                    .replace(now)
                    .is_some_and(|last| now - last < frames * frame)
            }),
            Claim::Idle { hands_off } => {
                wait = if unit.waits(hands_off) {
                    dt + if unit.rested { 0 } else { wait }
                } else {
                    0
                };
                wait > frames * frame
            }
            Claim::Never { busy, level } => unit.seen.contains(&(busy, level)),
        }
    })
}

struct Replayer {
    scripts: usize,
}

impl Visitor for Replayer {
    fn visit<S: Subject>(&mut self) {
        if S::NAME != "Item" || !S::PATH.contains("Tiny") {
            return;
        }
        let text = std::fs::read_to_string(S::PATH).unwrap();
        let program = S::program();
        let timed = [
            Claim::Apart,
            Claim::Idle { hands_off: false },
            Claim::Idle { hands_off: true },
        ];
        let timed = timed
            .into_iter()
            .flat_map(|claim| [2, 5, LONG].map(|frames| (claim, frames)));
        let forbidden = (0..3).map(|level| {
            (
                Claim::Never {
                    busy: level != 1,
                    level,
                },
                0,
            )
        });
        for (claim, frames) in timed.chain(forbidden.filter(|_| program.machine.is_weapon())) {
            let Some(finding) = verdict(&text, claim, frames, compile) else {
                continue;
            };
            let script = finding.script.as_ref();
            let is_broken =
                script.is_some_and(|script| breaks::<S>(&program, script, claim, frames));
            assert!(is_broken, "{}\n{finding:#?}\n{text}", claim.text(frames));
            self.scripts += 1;
        }
    }
}

#[test]
fn every_script_breaks_its_promise_on_generated_code() {
    let mut replayer = Replayer { scripts: 0 };
    crate::generated::each(&mut replayer);
    assert!(replayer.scripts >= 40, "{}", replayer.scripts);
}
