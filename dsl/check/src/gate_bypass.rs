//! Each declared exception to the idle gate, for those who want none.

use super::Checker;
use sinew_base::{Code, Diagnostic};
use sinew_model::Trigger;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    for rule in machine.rules.values() {
        let (span, message) = match (rule.trigger, rule.bypass) {
            _ if !machine.is_gated(machine.layer_of_rule(rule)) => continue,
            (Trigger::Anywhere, _) => (
                rule.span,
                "`anywhere` acts whether or not the weapon is idle".to_owned(),
            ),
            (_, Some((bypass, span))) => (span, format!("`{bypass}` goes around idle")),
            _ => continue,
        };
        let help = "go by way of idle, or put `#[allow(gate_bypass)]` on this rule";
        checker.report(Diagnostic::new(Code::GateBypass, span, message).help(help));
    }
}
