//! What is said of a promise that cannot be decided.

use super::Inconclusive;
use super::detail::source;
use super::partition::Partitions;
use super::system::System;
use sinew_base::{Code, Diagnostic, limits};
use sinew_interp::explore::Question;
use sinew_interp::ranges::{Sources, is_number};
use sinew_model::Promise;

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
    let mut names = Vec::new();
    for id in machine.vars.ids() {
        let var = &machine.vars[id];
        if blamed & source(id.index()) != 0 && is_number(&var.ty) && partitions.of_var(id).is_some()
        {
            names.push(&var.name.text);
        }
    }
    for id in machine.inputs.ids() {
        let input = &machine.inputs[id];
        if let Some(partition) = partitions.get(Question::Input(id, 0))
            && partition.is_discrete
            && is_number(&input.ty)
        {
            names.push(&input.name.text);
        }
    }
    let mut list = String::new();
    for (place, name) in names.iter().enumerate() {
        match place {
            0 => list += &format!("`{name}`"),
            1..MOST_NAMES => list += &format!(", `{name}`"),
            MOST_NAMES => list += ", …",
            _ => {}
        }
    }
    let mut help = if names.is_empty() {
        "use fewer timers and buffered requests".to_owned()
    } else {
        error = error.note(format!(
            "ranges do not settle it, so it needs each value of {list}"
        ));
        "give those narrower bounds, or compare each only with constants".to_owned()
    };
    if machine.loadout.is_some() {
        help += ", or make the promise for one weapon and not a loadout";
    }
    error.help(help)
}

impl std::fmt::Display for Inconclusive {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Unknowable(reason) => f.write_str(reason),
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
