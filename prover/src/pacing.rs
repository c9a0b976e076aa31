//! Decides a promise for steps of every length that a game is taken to have.

use super::character::Steps;
use super::detail::Detail;
use super::property::Property;
use super::replay::Replay;
use super::system::System;
use super::verdict::{self, Verdict};
use super::witness::Witness;
use super::{Budget, Inconclusive, script};
use sinew_base::{Script, limits};
use sinew_runtime::Time;

/// For each search at one tick rate.
const SCRIPT_STATES: u64 = limits::PROOF_STATES / 16;

/// Most promises hold however long a step is, which is far cheaper to show.
pub fn decide(system: &System, property: Property, states: u64, hint: Option<&Detail>) -> Verdict {
    if system.steps.is_none() {
        return verdict::decide(system, property, Budget(states), hint);
    }
    let unbounded = System::new(&system.item, Steps::Any);
    let mut witness = match verdict::decide(&unbounded, property, Budget(states), hint) {
        Verdict::Broken(witness) => witness,
        // What steps of any length seem to allow, shorter ones may not.
        Verdict::Undecided(Inconclusive::Vague(_), _) => {
            return verdict::decide(system, property, Budget(states), None);
        }
        verdict => return verdict,
    };
    // Where there is no figure to get right, any history that can be played settles it.
    if !property.is_wait()
        && witness.severity == property.worst()
        && script::write(system, property, &witness).is_some()
    {
        return Verdict::Broken(witness);
    }
    match verdict::decide(system, property, Budget(states), None) {
        Verdict::Undecided(..) if script::write(system, property, &witness).is_some() => {
            witness.is_worst = false;
            Verdict::Broken(witness)
        }
        verdict => verdict,
    }
}

/// A script has steps of one length. If the witness needs uneven ones, another history may not.
pub fn script(system: &System, property: Property, witness: &Witness) -> Option<(Script, Replay)> {
    let mut script = script::write(system, property, witness);
    let (None, Some(Steps::AtMost(longest))) = (&script, system.steps) else {
        return script;
    };
    // Sixty a second, and then the slow rates, each of which meets a clip's end at another point.
    let mut ticks = vec![longest / 6];
    for tick in (longest / 2..longest + 1).rev() {
        if Time::UNITS_PER_SECOND.is_multiple_of(tick) {
            ticks.push(tick);
        }
    }
    for &tick in &ticks {
        if script.is_some() || tick == 0 {
            continue;
        }
        let even = System::new(&system.item, Steps::Exactly(tick));
        if let Verdict::Broken(other) =
            verdict::decide(&even, property, Budget(SCRIPT_STATES), None)
        {
            script = script::write(&even, property, &other);
        }
    }
    script
}
