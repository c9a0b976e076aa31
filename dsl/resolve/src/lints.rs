//! `#[allow(…)]` and its kin.

use crate::context::Context;
use sinew_base::{Code, Level, Span, wording};
use sinew_model::{Lint, Name};
use sinew_syntax::ast;

/// `attributes` are those on the item itself.
pub fn read(cx: &mut Context, attributes: &[ast::Lint]) {
    for written in attributes {
        lint(cx, written, None);
    }
    for member in cx.members {
        if member.lints.is_empty() {
            continue;
        }
        for written in &member.lints {
            lint(cx, written, Some(written.scope));
        }
    }
}

fn lint(cx: &mut Context, written: &ast::Lint, scope: Option<Span>) {
    let name = &written.code;
    let level = written.level;
    match code_named(name) {
        None => cx.names.values.refuse(name, "check", &code_names),
        Some(code) if code.level() == Level::Error && level != Level::Error => {
            let mut adjustable = Vec::new();
            for code in Code::ALL {
                if code.level() != Level::Error {
                    adjustable.push(code.name());
                }
            }
            let adjustable = wording::quoted_list(adjustable, "and");
            cx.log.mismatch_with_help(
                name.span,
                &format!("`{name}` is always an error"),
                &format!("only {adjustable} can change level"),
            );
        }
        Some(code) => cx.machine.header.lints.push(Lint { code, level, scope }),
    }
}

pub fn code_named(name: &Name) -> Option<Code> {
    let found = Code::ALL.iter().find(|code| code.name() == name.text);
    found.copied()
}

pub fn code_names<'n>() -> Vec<&'n str> {
    let mut names = Vec::new();
    for code in Code::ALL {
        names.push(code.name());
    }
    names
}
