//! What is said of a promise that is broken, or that cannot be decided.

use super::aim::Aim;
use super::subject::Cast;
use super::verdict::Witness;
use super::zone::ENDLESS;
use super::{Halt, script};
use sinew_base::Code;
use sinew_base::Diagnostic;
use sinew_base::Script;
use sinew_base::limits;
use sinew_model::{Claim, Machine, Promise, StateId};
use sinew_runtime::Time;
use std::path::Path;

/// The most states of a route, and entries of a script, that a message spells out.
const LONGEST_ROUTE: usize = 10;
const LONGEST_SCRIPT: usize = 40;

/// A length of time, also in frames if it is a whole number of the item's.
pub fn length(units: u64, machine: &Machine) -> String {
    let second = u64::from(Time::UNITS_PER_SECOND);
    let plain = |units: u64| match u32::try_from(units) {
        Ok(units) => Time::from_units(units).to_string(),
        Err(_) => format!("{:.3}s", units as f64 / second as f64),
    };
    let round = |units: u64| match machine
        .header
        .frame_rate
        .map(|rate| units.saturating_mul(rate.into()))
    {
        Some(scaled) if units > 0 && scaled.is_multiple_of(second) => {
            Some(format!("{}f ({})", scaled / second, plain(units)))
        }
        _ => units.is_multiple_of(second / 1000).then(|| plain(units)),
    };
    // A player who acts as soon as can be is still one unit of time late.
    let over =
        (1..=4).find_map(|late| Some(format!("just over {}", round(units.checked_sub(late)?)?)));
    let under = (1..=4).find_map(|late| Some(format!("just under {}", round(units + late)?)));
    round(units)
        .or(over)
        .or(under)
        .unwrap_or_else(|| plain(units))
}

pub fn undecided(cast: &Cast, promise: &Promise, halt: &Halt) -> Diagnostic {
    let message = format!(
        "this promise of `{}` cannot be decided: {halt}",
        cast.item.machine.name()
    );
    let error = Diagnostic::new(Code::Limit, promise.span, message);
    match halt {
        Halt::Unknowable(_) => error,
        _ => error.help(
            "narrow the variables that it depends on, or make the promise for one weapon and not a loadout",
        ),
    }
}

impl std::fmt::Display for Halt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Unknowable(reason) => f.write_str(reason),
            Self::Budget | Self::Widened => {
                write!(
                    f,
                    "there can be at most {} states in the proofs of one spec",
                    limits::PROOF_STATES
                )
            }
        }
    }
}

pub fn broken(cast: &Cast, promise: &Promise, witness: &Witness, path: &Path) -> Diagnostic {
    let machine = &cast.item.machine;
    let aim = Aim::of_promise(&promise.claim);
    let name = machine.name();
    let shown = |severity: i64| length(severity.unsigned_abs(), machine);
    let figure = shown(witness.severity);
    let promised = shown(aim.allowed);
    let message = match &promise.claim {
        Claim::Apart { event, .. } if witness.severity == 0 => {
            format!(
                "`{name}` can emit `{event}` twice in one instant, but promises {promised} between them"
            )
        }
        Claim::Apart { event, .. } => {
            format!("`{name}` can emit `{event}` {figure} apart, but promises {promised}")
        }
        Claim::Idle { .. } if witness.severity == ENDLESS => {
            format!(
                "`{name}` can stay away from idle for ever, but promises to be back within {promised}"
            )
        }
        Claim::Idle { .. } => {
            format!("`{name}` can take {figure} to get back to idle, but promises {promised}")
        }
        Claim::Never(_) => format!("`{name}` can do what it promises never to"),
    };
    let mut error = Diagnostic::new(Code::BrokenPromise, promise.span, message);
    if !witness.is_worst {
        error = error.note("it may be worse still: the search for that passed its limit");
    }
    let Some((script, replay)) = script::write(cast, aim, witness) else {
        return error.note(
            "there is no script: it would be too long, or need too rare a run of random draws",
        );
    };
    let skipped = replay.route.len().saturating_sub(LONGEST_ROUTE);
    let route = replay.route[skipped..]
        .iter()
        .map(|&(slot, state)| format!("`{}`", place(cast, slot, state)));
    let route = Vec::from_iter(
        (skipped > 0)
            .then(|| "…".to_owned())
            .into_iter()
            .chain(route),
    );
    if !route.is_empty() {
        error = error.note(format!(
            "its way is {}{}",
            route.join(" → "),
            values(cast, aim, witness)
        ));
    }
    if witness.severity != ENDLESS
        && shown(replay.severity) != figure
        && replay.severity < witness.severity
    {
        error = error.note(format!(
            "that takes perfect timing; at {} ticks a second it comes to {}",
            script.hz,
            shown(replay.severity)
        ));
    }
    let help = format!("see it happen: `{}`", command(&script, path));
    Diagnostic {
        script: Some(script),
        ..error.help(help)
    }
}

fn place(cast: &Cast, slot: usize, state: StateId) -> String {
    let path = &cast.weapons[slot].machine.states[state].path;
    cast.item
        .machine
        .loadout
        .as_ref()
        .map_or(path.clone(), |loadout| {
            format!("{}.{path}", loadout.slots[slot].name)
        })
}

/// The variables of the weapon in hand, where it is stuck.
fn values(cast: &Cast, aim: Aim, witness: &Witness) -> String {
    let held = witness
        .last
        .hands
        .active
        .filter(|_| aim.is_wait() && witness.severity == ENDLESS);
    let vars = held
        .into_iter()
        .flat_map(|slot| &cast.names[usize::from(slot)].vars)
        .filter_map(|&id| {
            let var = &cast.item.machine.vars[id];
            Some(format!(
                "`{} == {}`",
                var.name,
                var.ty.show(witness.last.vars[id.index()]?)
            ))
        });
    let vars = Vec::from_iter(vars.take(LONGEST_ROUTE));
    if vars.is_empty() {
        String::new()
    } else {
        format!(", with {}", vars.join(", "))
    }
}

fn command(
    Script {
        item,
        hz,
        ticks,
        seed,
        entries,
    }: &Script,
    path: &Path,
) -> String {
    let path = path.display().to_string();
    let is_plain = path
        .chars()
        .all(|c| c.is_alphanumeric() || "/\\._-:".contains(c));
    let path = if is_plain {
        path
    } else {
        format!("'{}'", path.replace('\'', "'\\''"))
    };
    let seed = if *seed == 0 {
        String::new()
    } else {
        format!(" --seed {seed}")
    };
    let entries = match entries.len() {
        0..=LONGEST_SCRIPT => {
            String::from_iter(entries.iter().map(|entry| format!(" --at {entry}")))
        }
        _ => {
            " --script FILE`, with the entries that `sinew check --json` gives in `FILE".to_owned()
        }
    };
    format!("sinew run {path} {item} --hz {hz} --ticks {ticks}{seed}{entries}")
}
