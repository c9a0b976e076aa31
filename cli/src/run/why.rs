//! The lines of `--why`.

use sinew_runtime::Trace;
use std::collections::HashMap;

/// Words a machine's decisions, but does not repeat a failure at every tick.
#[derive(Default)]
pub struct Explainer {
    /// For each rule that has failed since the machine last moved on, the guard that failed.
    failures: HashMap<String, String>,
}

impl Explainer {
    pub fn explain(&mut self, trace: Trace) -> Option<String> {
        match trace {
            // These have lines of their own.
            Trace::Played { .. } | Trace::Paused { .. } => return None,
            Trace::Entered { .. } => {
                self.failures.clear();
                return None;
            }
            Trace::Failed { rule, guard } => {
                if self
                    .failures
                    .insert(rule.to_owned(), guard.to_owned())
                    .is_some_and(|last| last == guard)
                {
                    return None;
                }
                // A `chance` or a `cooldown` has no guard to blame.
                if rule == guard {
                    return Some(format!("passed over `{rule}`"));
                }
            }
            Trace::Fired { rule } => drop(self.failures.remove(rule)),
            // A behavior can decide afresh and keep its state, and each decision deserves all its reasons.
            Trace::Branched { .. } | Trace::Aborted { .. } => self.failures.clear(),
            _ => {}
        }
        Some(trace.to_string())
    }
}
