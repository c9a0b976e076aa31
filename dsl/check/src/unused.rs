//! Declarations that nothing names, and animations that nothing can.

use super::Checker;
use sinew_base::Span;
use sinew_base::{Code, Diagnostic};
use sinew_model::Spec;
use std::collections::BTreeSet;

pub fn check(checker: &mut Checker) {
    checker
        .findings
        .extend(checker.machine.header.warnings.iter().cloned());
    for (kind, name) in &checker.machine.header.unused {
        let finding = Diagnostic::new(
            Code::Unused,
            name.span,
            format!("nothing uses the {kind} `{name}`"),
        );
        checker.report(finding.help("remove it, or put `#[allow(unused)]` on it"));
    }
}

/// The declarations that some item uses. One in a shared file need not serve every item.
pub fn used_somewhere(spec: &Spec) -> BTreeSet<Span> {
    let mut used = BTreeSet::new();
    for machine in spec
        .machines
        .values()
        .filter(|machine| machine.header.like.is_none())
    {
        let unused: BTreeSet<Span> = machine
            .header
            .unused
            .iter()
            .map(|(_, name)| name.span)
            .collect();
        let declared = (machine.inputs.values().map(|input| input.name.span))
            .chain(machine.requests.values().map(|request| request.name.span))
            .chain(machine.events.values().map(|event| event.name.span))
            .chain(machine.clips.values().map(|clip| clip.name.span))
            .chain(machine.aliases.values().map(|alias| alias.name.span))
            .chain(machine.tables.values().map(|table| table.name.span))
            .chain(machine.header.parts.iter().copied());
        used.extend(declared.filter(|span| !unused.contains(span)));
    }
    used
}
