//! Empty and broken parts of a character, in every pair.

use crate::support;
use sinew_dsl::{Code, Level};

const COMMON: &str = "input go: bool; input v: vec3; clip c: 1s, marks(m 0ms);";

/// Members that are odd, and an error in only some company or in none.
const ODD: &[&str] = &[
    "",
    "machine {}",
    "machine { group g {} }",
    "machine { group g { state s; } bridge g > g: c; }",
    "machine { group g { state s: t { sync; detour t; at m {} hold; } state z; } bridge s > z: t; }",
    "machine { group g { state s: t[0ms..0ms] reversed for 0ms { hold; } } }",
    "machine { bridge s > z: c; }",
    "layer l { group h { state y: t { hold; } } }",
    "behavior {}",
    "behavior { act s; }",
    "behavior { act g, timeout 0ms; select {} }",
    "subtree p {}",
    "anywhere when go -> g;",
    "selector t() { => c; }",
    "optional all selector t() by pick() { _ => c; }",
    "actor t { else c; }",
    "actor t { dwell 0ms; c: ground scale; }",
    "sequence t {}",
    "sequence t { return; play c; }",
    "sequence t { loop { break; } }",
    "skin k {}",
    "output o: u8;",
];

/// Members that name something undeclared.
const BROKEN: &[&str] = &[
    "selector t(nothing) { 1 => c; }",
    "selector t(go) { _ => nothing; }",
    "actor t { require v within 9deg; nothing: ground drive; else nothing; }",
    "alias t = nothing;",
    "sequence t { play nothing { at m {} } }",
    "sequence t { play nothing { at m {} window w 0s..1s; enter {} hold; when go -> s; blend 1s; } }",
];

fn verdicts(spec: &str) -> Vec<(Level, Code)> {
    let compilation = support::compile(spec);
    support::rust(&compilation);
    support::verdicts(&compilation)
}

#[test]
fn order_does_not_change_whether_odd_members_are_accepted() {
    let is_refused = |first, second| {
        let found = verdicts(&format!("character C {{ {COMMON} {first} {second} }}"));
        found.iter().any(|&(level, _)| level == Level::Error)
    };
    for (index, first) in ODD.iter().enumerate() {
        for second in &ODD[..index] {
            let refusals = [is_refused(first, second), is_refused(second, first)];
            // A `layer` must come after its `machine`.
            assert!(
                refusals[0] == refusals[1] || first.starts_with("layer"),
                "{first} {second}"
            );
        }
    }
}

#[test]
fn an_unknown_name_is_reported_in_any_company() {
    for (broken, odd) in BROKEN
        .iter()
        .flat_map(|broken| ODD.iter().map(move |odd| (broken, odd)))
    {
        let table = "selector t(go) { _ => c; }";
        let specs = [
            format!("character C {{ {COMMON} {broken} {odd} }} character D like C {{}}"),
            format!("character C {{ {COMMON} {table} {odd} }} character D like C {{ {broken} }}"),
        ];
        for spec in specs {
            let found = verdicts(&spec);
            let is_due = |&(_, code): &_| {
                [Code::UnknownName, Code::Syntax, Code::DuplicateName].contains(&code)
            };
            assert!(found.iter().any(is_due), "{spec}");
        }
    }
}
