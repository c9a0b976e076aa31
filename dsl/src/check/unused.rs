//! Declarations that nothing names.

use super::Checker;
use crate::diagnostic::{Code, Diagnostic};

pub fn check(checker: &mut Checker) {
    for (kind, name) in &checker.machine.header.unused {
        let finding = Diagnostic::new(Code::Unused, name.span, format!("nothing uses the {kind} `{name}`"));
        checker.report(finding.help("remove it, or put `#[allow(unused)]` on it"));
    }
}
