//! What the style looks like.

use crate::laws;
use sinew_base::{Code, limits};

#[track_caller]
fn becomes(text: &str, expected: &str) {
    assert_eq!(sinew_fmt::spec(text).unwrap(), expected);
    laws::hold(text);
}

/// It stays as it is, and is also what comes of it on one line.
#[track_caller]
fn wraps(expected: &str) {
    let line = Vec::from_iter(expected.split_whitespace()).join(" ");
    becomes(&line, expected);
}

#[test]
fn signs_have_their_spaces() {
    for line in [
        "var n: -5..=-1 = --2 * (a + b) - min(a, -b);",
        "clip a: 9f @ 30fps, loop, marks(left (1s), right 50%), motion(up -1m);",
        "alias a = random [2 * b[..1s] reversed, c[1s..], d[..]];",
        "anywhere when (a) && !in(b.c@d) && e == E::F {} -> random [a@b];",
        "all selector s(a, b) by f() { ..5 | 7.. | 9..=10, _ => c, speed ..=3; }",
        "selector s() { 1. ..2. => c; => d; }",
        "#[allow(unused, stuck)] extern fn f() -> bool;",
        "pub(crate) extern enum E = ::a::B { C, D, }",
        "machine { group a { state b; } bridge b@a > c: d; }",
        "#[was(a, b)] clip d: 1s, marks(#[was(e)] f 0s);",
        "enum A { #[was(B)] #[was(C)] D, E }",
        "use r#\"a  b\"#;",
    ] {
        let line = format!("{line}\n");
        let tree = laws::tree(&line);
        let apart = Vec::from_iter(tree.tokens().map(|token| token.text())).join("  ");
        becomes(&apart, &line);
    }
}

#[test]
fn a_block_is_on_one_line_or_has_one_for_each_entry() {
    becomes("idle{state a;state b{}}", "idle { state a; state b {} }\n");
    becomes(
        "idle\n{ state\na; state b { hold;\nend->a; } state c {\n} }",
        "idle {\n    state a;\n    state b {\n        hold;\n        end -> a;\n    }\n    state c {}\n}\n",
    );
    becomes(
        "enum A { B,\nC } enum D { E }",
        "enum A {\n    B,\n    C\n}\nenum D { E }\n",
    );
}

#[test]
fn the_blocks_of_an_if_break_together() {
    becomes(
        "sequence s { if a { break; }\nelse if b {\nreturn; } else { wait 1s; } }",
        "sequence s {
    if a {
        break;
    } else if b {
        return;
    } else {
        wait 1s;
    }
}
",
    );
}

#[test]
fn a_line_has_at_most_100_columns() {
    let name = "a".repeat(100 - "idle { state ; }".len());
    wraps(&format!("idle {{ state {name}; }}\n"));
    wraps(&format!("idle {{\n    state {name}a;\n}}\n"));
}

#[test]
fn a_long_entry_breaks_where_it_binds_least() {
    wraps(
        "meter tension: 0..=100 toward if in(fighting@cast) && reeling { 100 } else { 0 }
    by bite.pull per 1s;
",
    );
    wraps(
        "extern clip step_left = \"Running_Strafe_Left\", loop, marks(left 133ms, right 533ms),
    motion(forward 1.6m, right -3m);
",
    );
    wraps(
        "let can_reload = loaded_rounds < MAGAZINE_SIZE && rounds_in_reserve > 0
    || loaded_grenades < 2 && spare_grenades > 0;
",
    );
    wraps(
        "anywhere when health_after_armour <= 0 && !in(dying) && !invulnerable_after_spawning
    -> falling_backward@dying blend 100ms;
",
    );
    wraps(
        "activity reloading from aiming, sprinting when reload || trigger && loaded == 0
    if loaded < MAGAZINE_SIZE && reserve > 0
{
    state opening: open_the_breech { end -> inserting; }
    state inserting: insert;
}
",
    );
    wraps(
        "meter aim: 0..=1 toward if aiming && !in(reloading) && !in(sprinting_forward) { 1 } else { 0 }
    by 1000 per 1s;
",
    );
    wraps(
        "event Shot {
    pellets_in_the_shell: u8,
    spread_in_degrees: f32,
    is_the_last_round: bool,
    is_silenced: bool
}
",
    );
}

#[test]
fn a_break_of_the_authors_stays_where_the_formatter_could_have_made_it() {
    becomes(
        "#[allow(unused)]\n  let\na =\nb\n&& c &&\nd;#[allow(unused)] timer e; clip f: 1s,\nloop;",
        "#[allow(unused)]\nlet a = b\n    && c && d;\n#[allow(unused)] timer e;\nclip f: 1s,\n    loop;\n",
    );
    becomes(
        "alias a = random [\nb, c];",
        "alias a = random [\n    b,\n    c\n];\n",
    );
}

#[test]
fn an_attribute_is_level_with_what_it_is_on() {
    becomes(
        "event A { #[was(b)]\nc: u8, #[was(d)] e: u8 }",
        "event A {\n    #[was(b)]\n    c: u8,\n    #[was(d)] e: u8\n}\n",
    );
}

#[test]
fn comments_and_blank_lines_stay() {
    becomes(
        "\n\n// a  \nidle {   // b\n\n\n\n/// c \nstate/* d */e;/* f */state g;// h\n// i\n}\n\n// j",
        "// a\nidle { // b\n\n    /// c \n    state /* d */ e;\n    /* f */ state g; // h\n    // i\n}\n\n// j\n",
    );
    becomes("weapon A {\n// b\n}", "weapon A {\n    // b\n}\n");
    becomes(" \n", "");
}

#[test]
fn the_lines_of_a_block_comment_move_together() {
    for (inside, expected) in [
        ("/* a\n* b\n*/", "/* a\n     * b\n     */"),
        (
            "/*\n\t  a\n\n\t   b\n\t*/",
            "/*\n      a\n\n       b\n    */",
        ),
        ("/* a\n b */", "/* a\n       b */"),
        ("/** a\n b */", "/** a\n b */"),
    ] {
        becomes(
            &format!("idle {{\n{inside}\nstate a; }}"),
            &format!("idle {{\n    {expected}\n    state a;\n}}\n"),
        );
    }
}

#[test]
fn line_endings_and_a_byte_order_mark_stay() {
    for ending in ["\n", "\r\n", "\r"] {
        becomes(
            &"\u{feff}/// a\nidle{// b\n\n/* c\nd */\nstate e;}".replace('\n', ending),
            &"\u{feff}/// a\nidle { // b\n\n    /* c\n       d */\n    state e;\n}\n"
                .replace('\n', ending),
        );
    }
    becomes("timer a;\r\ntimer b;\n", "timer a;\r\ntimer b;\r\n");
}

#[test]
fn the_errors_are_those_of_what_the_file_holds() {
    for (text, place) in [
        ("weapon Gun {\r\n timer a;\r\n timer 5;\r\n}", "5"),
        ("timer a;\ntimer 5;\ntimer b;", "5"),
        ("timer 5;", "5"),
        ("timer a; idle {}", "idle"),
    ] {
        let errors = sinew_fmt::spec(text).unwrap_err();
        let found = errors.iter().map(|own| (own.code, &text[own.span.range()]));
        assert_eq!(Vec::from_iter(found), [(Code::Syntax, place)], "{errors:?}");
    }
}

#[test]
fn what_passes_a_limit_is_refused() {
    let nested = |depth| format!("behavior {}{}", "{".repeat(depth), "}".repeat(depth));
    laws::hold(&nested(limits::NESTING)).unwrap();
    let growing = format!("spec! {{ {} }}", "enum E { A }".repeat(2_000));
    for errors in [
        sinew_fmt::spec(&nested(limits::NESTING + 1)),
        sinew_fmt::spec(&" ".repeat(limits::SOURCE_BYTES + 1)),
        sinew_fmt::rust(&(" ".repeat(10_000) + &growing)),
        sinew_fmt::rust(&"spec! {}".repeat(limits::SPECS + 1)),
    ] {
        assert_eq!(errors.unwrap_err()[0].code, Code::Limit);
    }
}
