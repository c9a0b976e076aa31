//! A syntax error in one item is one error, and the other items are judged as ever.

use crate::support::{self, Files};
use sinew_dsl::{Code, Compilation};
use sinew_syntax::{Kind, Tree};

/// One mistake for the resolver to find, and one for a check.
const PLANTED: &str = "
weapon Misspelt { idle { state ready { when nowhere -> stay; } } }
weapon Endless { idle { state ready for 1s; } }
";

/// One sign in this many is tried, which keeps the test quick.
const STRIDE: usize = 7;

fn findings(compilation: &Compilation) -> Vec<(Code, &str)> {
    let each = compilation.diagnostics.iter();
    each.map(|found| (found.code, compilation.sources.text(found.span)))
        .collect()
}

fn assert_finds(files: &[(&str, &str)], spec: &str, expected: &[(Code, &str)]) {
    let files = files
        .iter()
        .map(|&(path, text)| (path.into(), text.to_owned()));
    let compilation = support::compile_with(spec, &mut Files(files.collect()));
    support::rust(&compilation);
    assert_eq!(findings(&compilation), expected, "{spec}");
}

#[test]
fn a_lost_bracket_or_semicolon_hides_no_mistake_in_another_item_and_adds_none() {
    let planted = support::compile(PLANTED);
    let planted = findings(&planted);
    assert_eq!(
        planted,
        [
            (Code::UnknownName, "nowhere"),
            (Code::UnhandledEnd, "ready")
        ]
    );

    let signs = [
        Kind::open_brace,
        Kind::close_brace,
        Kind::open_paren,
        Kind::close_paren,
        Kind::open_bracket,
        Kind::close_bracket,
        Kind::semicolon,
    ];
    let mut failures = Vec::new();
    let mut cases = 0;
    for path in ["examples/specs", "tests/specs"]
        .map(|folder| support::files_in(folder, "sinew"))
        .concat()
    {
        let spec = support::read(&path);
        let tree = Tree::of_items(Default::default(), &spec);
        if tree.tokens().any(|token| token.kind() == Kind::string)
            || !support::compile(&spec).diagnostics.is_empty()
        {
            continue;
        }
        for sign in tree.tokens().filter(|token| signs.contains(&token.kind())) {
            cases += 1;
            if cases % STRIDE != 0 {
                continue;
            }
            let at = sign.range().start;
            let compilation =
                support::compile(format!("{} {}{PLANTED}", &spec[..at], &spec[at + 1..]));
            let found = findings(&compilation);
            let is_optional = sign.kind() == Kind::semicolon && spec[..at].ends_with('}');
            if is_optional && found == planted {
                continue;
            }
            if !matches!(&found[..], [(Code::Syntax, _), rest @ ..] if *rest == planted) {
                failures.push(format!(
                    "{} at {at}:\n{}",
                    path.display(),
                    support::shown(&compilation)
                ));
            }
        }
    }
    assert!(cases > 1_000, "only {cases}");
    assert!(
        failures.is_empty(),
        "{}:\n{}",
        failures.len(),
        failures.join("\n")
    );
}

#[test]
fn what_names_a_damaged_item_or_a_part_of_it_has_only_its_own_errors() {
    let spec = "
        weapon Gun { vra loaded: 0..=8; shared ammo: 0..=9; idle { state ready; } activity reloading { stat a; } }
        weapon Copy like Gun { var loaded: 0..=4; }
        loadout Kit { pool ammo: 0..=9; slot gun: Gun { first { loaded = 1; } } }
        character Body {
            input arms: Kit;
            const A = 1; const A = 2;
            machine { group main { state s { when in(arms.a@reloading) -> stay; } } }
        }";
    assert_finds(
        &[],
        spec,
        &[
            (Code::Syntax, "vra"),
            (Code::Syntax, "stat"),
            (Code::DuplicateName, "A"),
        ],
    );
}

#[test]
fn an_item_that_is_lost_excuses_only_its_own_names() {
    let spec = "
        enum Side { Left Right }
        wepon Gun { idle { state ready; } }
        weapon Copy like Gun {}
        weapon Other { input side: Side; input hand: Hand; idle { state ready { when side == Side::Left -> stay; } } }";
    assert_finds(
        &[],
        spec,
        &[
            (Code::Syntax, "Right"),
            (Code::Syntax, "wepon"),
            (Code::UnknownName, "Hand"),
        ],
    );
}

#[test]
fn a_file_that_is_lost_excuses_any_name_and_nothing_else() {
    let rest = "weapon A { input side: Side; idle { state ready; } } weapon B { idle { state ready for 1s; } }";
    let unhandled = (Code::UnhandledEnd, "ready");
    assert_finds(
        &[],
        &format!("use \"sides.sinew\"; {rest}"),
        &[(Code::UnknownName, "\"sides.sinew\""), unhandled],
    );
    assert_finds(
        &[],
        &format!("use \"sides.sinew\" {rest}"),
        &[(Code::Syntax, "\""), unhandled],
    );
}

#[test]
fn an_error_in_a_file_of_members_damages_the_items_that_use_it() {
    let files = [
        (
            "broken",
            "inptu go: bool; idle { state ready { when go -> stay; } }",
        ),
        ("shared", "input go: bool;"),
    ];
    let spec = "
        weapon A { use \"broken\"; }
        weapon B { ues \"shared\"; idle { state ready { when go -> stay; } } }
        weapon C { use \"shared\"; idle { state ready for 1s; } }";
    assert_finds(
        &files,
        spec,
        &[
            (Code::Syntax, "ues"),
            (Code::UnhandledEnd, "ready"),
            (Code::Syntax, "inptu"),
        ],
    );
}

#[test]
fn the_items_around_an_unclosed_brace_keep_their_api() {
    let whole = "pub weapon Gun {\n    input trigger: bool;\n    idle { state ready { when trigger -> firing; } state firing for 1s { end -> ready; } }\n}\n";
    let compilation = support::compile(format!(
        "pub weapon Open {{\n    var kept: 0..=1;\n    idle {{ state s; }}\n\n{whole}"
    ));
    assert_eq!(findings(&compilation), [(Code::Syntax, "{")]);
    let code = support::rust(&compilation);
    assert!(
        ["trigger", "Ready", "kept"]
            .iter()
            .all(|name| code.contains(name)),
        "{code}"
    );
}
