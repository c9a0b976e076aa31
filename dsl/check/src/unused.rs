//! Declarations that nothing names, and animations that nothing can.

use super::Checker;
use sinew_base::Span;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Machine, Spec};
use std::collections::BTreeSet;

pub fn check(checker: &mut Checker) {
    for warning in &checker.machine.header.warnings {
        checker.report(warning.clone());
    }
    for (kind, name) in &checker.machine.header.unused {
        let finding = Diagnostic::new(
            Code::Unused,
            name.span,
            format!("nothing uses the {kind} `{name}`"),
        );
        checker.report(finding.help("remove it, or put `#[allow(unused)]` on it"));
    }
}

/// The declarations that one item leaves unused and another uses. One in a shared file need not
/// serve every item.
pub fn used_somewhere(spec: &Spec) -> BTreeSet<Span> {
    let mut used = BTreeSet::new();
    let mut doubted = BTreeSet::new();
    for machine in spec.machines.values() {
        for (_, name) in &machine.header.unused {
            doubted.insert(name.span);
        }
        for warning in &machine.header.warnings {
            doubted.insert(warning.span);
        }
    }
    for machine in spec.machines.values() {
        if machine.header.like.is_some() {
            continue;
        }
        let mut unused = BTreeSet::new();
        for (_, name) in &machine.header.unused {
            unused.insert(name.span);
        }
        for span in &declarations(machine) {
            if doubted.contains(span) && !unused.contains(span) {
                used.insert(*span);
            }
        }
    }
    used
}

fn declarations(machine: &Machine) -> Vec<Span> {
    let mut spans = machine.header.parts.clone();
    for input in machine.inputs.values() {
        spans.push(input.name.span);
    }
    for request in machine.requests.values() {
        spans.push(request.name.span);
    }
    for meter in machine.meters.values() {
        spans.push(meter.name.span);
    }
    for event in machine.events.values() {
        spans.push(event.name.span);
    }
    for clip in machine.clips.values() {
        spans.push(clip.name.span);
    }
    for alias in machine.aliases.values() {
        spans.push(alias.name.span);
    }
    for table in machine.tables.values() {
        spans.push(table.name.span);
    }
    spans
}
