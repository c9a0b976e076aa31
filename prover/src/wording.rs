//! What is said of a promise that is broken, or that cannot be decided.

use super::character::Steps;
use super::property::Property;
use super::system::System;
use super::witness::Witness;
use super::zone::ENDLESS;
use super::{Inconclusive, pacing};
use sinew_base::Code;
use sinew_base::Diagnostic;
use sinew_base::Script;
use sinew_model::{Claim, Haven, Machine, Promise, StateId};
use sinew_runtime::Time;
use std::path::Path;

/// The most states of a route, and entries of a script, that a message spells out.
const LONGEST_ROUTE: usize = 10;
const LONGEST_SCRIPT: usize = 40;
/// The most units by which a length is "just" over or under a round one.
const MOST_LATE: u64 = 4;
const SECOND: u64 = Time::UNITS_PER_SECOND as u64;

/// A length of time, also in frames if it is a whole number of the item's.
pub fn length(units: u64, machine: &Machine) -> String {
    if let Some(round) = round_length(units, machine) {
        return round;
    }
    // A player who acts as soon as can be is still one unit of time late.
    for late in 1..units.min(MOST_LATE) + 1 {
        if let Some(round) = round_length(units - late, machine) {
            return format!("just over {round}");
        }
    }
    for late in 1..MOST_LATE + 1 {
        if let Some(round) = round_length(units + late, machine) {
            return format!("just under {round}");
        }
    }
    plain_length(units)
}

/// `None` unless it is a whole number of frames or of milliseconds.
fn round_length(units: u64, machine: &Machine) -> Option<String> {
    if let Some(rate) = machine.header.frame_rate {
        let scaled = units.saturating_mul(rate.into());
        if units > 0 && scaled.is_multiple_of(SECOND) {
            return Some(format!("{}f ({})", scaled / SECOND, plain_length(units)));
        }
    }
    units
        .is_multiple_of(SECOND / 1000)
        .then(|| plain_length(units))
}

fn plain_length(units: u64) -> String {
    match u32::try_from(units) {
        Ok(units) => Time::from_units(units).to_string(),
        Err(_) => format!("{:.3}s", units as f64 / SECOND as f64),
    }
}

pub fn broken(system: &System, promise: &Promise, witness: &Witness, path: &Path) -> Diagnostic {
    let machine = &system.item.machine;
    let property = Property::of_promise(&promise.claim);
    let name = machine.name();
    let shown = |severity: i64| length(severity.unsigned_abs(), machine);
    let figure = shown(witness.severity);
    let promised = shown(property.allowed);
    let message = match &promise.claim {
        Claim::Apart { event, .. } if witness.severity == 0 => {
            format!(
                "`{name}` can emit `{event}` twice in one instant, but promises {promised} between them"
            )
        }
        Claim::Apart { event, .. } => {
            format!("`{name}` can emit `{event}` {figure} apart, but promises {promised}")
        }
        Claim::Within {
            haven: Haven::Idle, ..
        } if witness.severity == ENDLESS => {
            format!(
                "`{name}` can stay away from idle for ever, but promises to be back within {promised}"
            )
        }
        Claim::Within {
            haven: Haven::Idle, ..
        } => {
            format!("`{name}` can take {figure} to get back to idle, but promises {promised}")
        }
        Claim::Within { haven, .. } if witness.severity == ENDLESS => {
            let haven = haven_name(machine, *haven);
            format!(
                "`{name}` can stay away from {haven} for ever, but promises to be there within {promised}"
            )
        }
        Claim::Within { haven, .. } => {
            let haven = haven_name(machine, *haven);
            format!("`{name}` can take {figure} to get to {haven}, but promises {promised}")
        }
        Claim::Stays { haven, .. } => {
            let haven = haven_name(machine, *haven);
            format!("`{name}` can leave {haven}, but promises to stay there")
        }
        Claim::Never(_) => format!("`{name}` can do what it promises never to"),
    };
    let mut error = Diagnostic::new(Code::BrokenPromise, promise.span, message);
    if let Some(ceiling) = witness.ceiling {
        let mut note =
            "it may be worse still, since its times are known only within bounds".to_owned();
        if ceiling != property.worst() {
            note += &format!("; {} can be proved", shown(ceiling));
        }
        error = error.note(note);
    } else if !witness.is_worst {
        error = error.note("it may be worse still: the search for that passed its limit");
    }
    let Some((script, replay)) = pacing::script(system, property, witness) else {
        return error.note(match system.steps {
            Some(_) => "there is no script: it needs steps of uneven length (each up to 100ms), an `extern fn` that changes its answer within one, or too rare a run of random draws",
            None => "there is no script: it would be too long, or need too rare a run of random draws",
        });
    };
    if !replay.route.is_empty() {
        let route = route(system, &replay.route);
        let values = values(system, property, witness);
        error = error.note(format!("its way is {route}{values}"));
    }
    if witness.severity != ENDLESS
        && shown(replay.severity) != figure
        && replay.severity < witness.severity
    {
        let cause = match system.steps {
            Some(Steps::AtMost(longest)) if property.is_wait() => {
                format!(
                    "the worst timing, with steps of up to {}",
                    plain_length(longest.into())
                )
            }
            _ => "perfect timing".to_owned(),
        };
        error = error.note(format!(
            "that takes {cause}; at {} ticks a second it comes to {}",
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

/// What is known of a figure whose worst history has not been found.
pub fn bounds(machine: &Machine, witness: &Witness) -> String {
    let shown = |severity: i64| length(severity.unsigned_abs(), machine);
    let played = shown(witness.severity);
    match witness.ceiling {
        None => Inconclusive::Budget.to_string(),
        Some(ENDLESS) => format!("{played} can happen, and no bound can be proved"),
        Some(ceiling) => format!("{played} can happen, and {} can be proved", shown(ceiling)),
    }
}

fn haven_name(machine: &Machine, haven: Haven) -> String {
    match haven {
        Haven::Idle => "idle".to_owned(),
        Haven::Place(place) => format!("`{}`", machine.place_name(place)),
    }
}

/// The end of a way through states, each with its slot.
fn route(system: &System, stops: &[(usize, StateId)]) -> String {
    let skipped = stops.len().saturating_sub(LONGEST_ROUTE);
    let mut text = String::from(if skipped > 0 { "…" } else { "" });
    for &(slot, state) in &stops[skipped..] {
        if !text.is_empty() {
            text += " → ";
        }
        let path = &system.weapons[slot].machine.states[state].path;
        text += &match &system.item.machine.loadout {
            Some(loadout) => format!("`{}.{path}`", loadout.slots[slot].name),
            None => format!("`{path}`"),
        };
    }
    text
}

/// The variables of the weapon in hand, where it is stuck.
fn values(system: &System, property: Property, witness: &Witness) -> String {
    let mut text = String::new();
    let slot = match witness.last.configuration.active() {
        Some(slot) if property.is_wait() && witness.severity == ENDLESS => slot,
        _ => return text,
    };
    let mut count = 0;
    for &id in &system.names[slot].vars {
        if let Some(value) = witness.last.vars[id.index()]
            && count < LONGEST_ROUTE
        {
            let var = &system.item.machine.vars[id];
            let lead = if count == 0 { ", with" } else { "," };
            text += &format!("{lead} `{} == {}`", var.name, var.ty.show(value));
            count += 1;
        }
    }
    text
}

fn command(script: &Script, path: &Path) -> String {
    let Script {
        item,
        hz,
        ticks,
        seed,
        entries,
    } = script;
    let path = shell_word(&path.display().to_string());
    let mut command = format!("sinew run {path} {item} --hz {hz} --ticks {ticks}");
    if *seed != 0 {
        command += &format!(" --seed {seed}");
    }
    if entries.len() > LONGEST_SCRIPT {
        return command
            + " --script FILE`, with the entries that `sinew check --json` gives in `FILE";
    }
    for entry in entries {
        command += &format!(" --at {entry}");
    }
    command
}

/// In quotes, unless a shell would take it as it is.
pub fn shell_word(text: &str) -> String {
    let mut is_plain = true;
    let mut quoted = String::from("'");
    for letter in text.chars() {
        is_plain &=
            letter.is_alphanumeric() || matches!(letter, '/' | '\\' | '.' | '_' | '-' | ':');
        match letter {
            '\'' => quoted += "'\\''",
            _ => quoted.push(letter),
        }
    }
    if is_plain {
        text.to_owned()
    } else {
        quoted + "'"
    }
}
