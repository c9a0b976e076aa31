//! What is said of a promise that cannot be decided.

use super::Inconclusive;
use super::detail::source;
use super::partition::Partitions;
use super::system::System;
use super::wording;
use super::zone::ENDLESS;
use sinew_base::{Code, Diagnostic, limits};
use sinew_interp::explore::Question;
use sinew_interp::ranges::{Mover, Sources, is_number};
use sinew_model::{Claim, Machine, Node, Promise};

/// The most names that a message lists.
const MOST_NAMES: usize = 6;

/// `blamed` are the variables that the promise was seen to depend on.
pub fn error(
    system: &System,
    promise: &Promise,
    partitions: &Partitions,
    cause: &Inconclusive,
    blamed: Sources,
) -> Diagnostic {
    let machine = &system.item.machine;
    let message = format!(
        "this promise of `{}` cannot be decided: {cause}",
        machine.name()
    );
    let mut error = Diagnostic::new(Code::Limit, promise.span, message);
    if matches!(cause, Inconclusive::Unknowable(_)) {
        return error;
    }
    let mut dials = Vec::new();
    for dial in &partitions.dials.all {
        let name = match dial.mover {
            Mover::Meter(id) => &system.weapons[dial.slot].machine.meters[id].name.text,
            Mover::Elapsed(_) => "elapsed",
            Mover::Playhead(_) if matches!(cause, Inconclusive::Vague(_)) => continue,
            Mover::Playhead(_) => "rate",
        };
        if !dials.contains(&name) {
            dials.push(name);
        }
    }
    if let Inconclusive::Vague(severity) = *cause {
        let figure = wording::length(severity.unsigned_abs(), machine);
        let mut help = match promise.claim {
            Claim::Within { .. } if severity != ENDLESS => {
                format!("promise {figure} or more, which can be proved; or ")
            }
            Claim::Apart { .. } if severity != 0 => {
                format!("promise {figure} or less, which can be proved; or ")
            }
            _ => String::new(),
        };
        let mut ways = Vec::new();
        for weapon in &system.weapons {
            for node in weapon.machine.nodes.values() {
                for way in simplifications(&weapon.machine, node) {
                    if !ways.contains(&way) {
                        ways.push(way);
                    }
                }
            }
        }
        if !dials.is_empty() {
            ways.push(format!(
                "give {} fewer rates, and compare each only with constants",
                list(&dials)
            ));
        }
        help += &ways.join("; or ");
        return error.help(help);
    }
    let mut names = Vec::new();
    for id in machine.vars.ids() {
        let var = &machine.vars[id];
        if blamed & source(id.index()) != 0 && is_number(&var.ty) && partitions.of_var(id).is_some()
        {
            names.push(&*var.name.text);
        }
    }
    for id in machine.inputs.ids() {
        let input = &machine.inputs[id];
        if let Some(partition) = partitions.get(Question::Input(id, 0))
            && partition.is_discrete
            && is_number(&input.ty)
        {
            names.push(&*input.name.text);
        }
    }
    let mut help = if !dials.is_empty() {
        dials.extend_from_slice(&names);
        error = error.note(format!("it follows {}", list(&dials)));
        "let guards read fewer of those, or give the meters fewer rates and larger steps".to_owned()
    } else if names.is_empty() {
        "use fewer timers and buffered requests".to_owned()
    } else {
        error = error.note(format!(
            "ranges do not settle it, so it needs each value of {}",
            list(&names)
        ));
        "give those narrower bounds, or compare each only with constants".to_owned()
    };
    if machine.loadout.is_some() {
        help += ", or make the promise for one weapon and not a loadout";
    }
    error.help(help)
}

/// What would leave less of a node's timing to bounds.
fn simplifications(machine: &Machine, node: &Node) -> Vec<String> {
    let mut ways = Vec::new();
    if machine.plays_space(node) {
        ways.push("give a state that plays a space a length with `for`".to_owned());
    }
    if let Some(rate) = &node.rate {
        ways.push(match rate.expr.reads_moving() {
            true => "let no `rate` read a meter or `elapsed`".to_owned(),
            false => "give each `rate` fewer values".to_owned(),
        });
    }
    if node.carries {
        ways.push("use `carry` only between states with no `rate`, `for` or `by`".to_owned());
    }
    if machine.pauses && machine.is_weapon() && machine.states[node.state].terminal {
        ways.push("do not `pause` on the way into a terminal state".to_owned());
    }
    ways
}

fn list(names: &[&str]) -> String {
    let mut list = String::new();
    for (place, name) in names.iter().enumerate() {
        match place {
            0 => list += &format!("`{name}`"),
            1..MOST_NAMES => list += &format!(", `{name}`"),
            MOST_NAMES => list += ", …",
            _ => {}
        }
    }
    list
}

impl std::fmt::Display for Inconclusive {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Unknowable(reason) => f.write_str(reason),
            Self::Vague(_) => f.write_str(
                "its times are known only within bounds, and no history was found that breaks it",
            ),
            Self::Values(name) => write!(
                f,
                "there can be at most {} values of `{name}` that it has to tell apart",
                limits::PROOF_VALUES
            ),
            Self::Budget | Self::Refined => {
                write!(
                    f,
                    "there can be at most {} states in the proofs of one promise",
                    limits::PROOF_STATES
                )
            }
        }
    }
}
