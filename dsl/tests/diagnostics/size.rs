//! Specs as large as a shipped game's.

use crate::support::{self, many};
use sinew_dsl::{Code, Level, limits};

const TABLES: usize = 100;
const ALIASES_PER_TABLE: usize = 13;
const STATES: usize = 64;
const DEPTH: usize = 15;

/// 127 rows over 7 inputs. They overlap, but each has a value of `i0` and `i1` to itself.
fn wide_table() -> String {
    let row = |n: usize| {
        let rest = many(5, |column| match (n * 7 + column * 3 + n / 5) % 4 {
            0 => ", _".to_owned(),
            _ => format!(", {}..={}", (n + column) % 7, 7 + n * (column + 1) % 5),
        });
        format!("..={}, ..={}{rest} => a{n};", n / 12, n % 12)
    };
    format!(
        "selector t0({}) {{ {} _ => a0; }}",
        many(7, |n| format!("i{n},")),
        many(126, row)
    )
}

fn table(index: usize) -> String {
    let alias = |n: usize| index * ALIASES_PER_TABLE + n;
    let rows = many(12, |n| {
        format!("{n}, ..={} => a{};", (n + index) % 11, alias(n))
    });
    format!(
        "selector t{index}(i{}, i{}) {{ {rows} _ => a{}; }}",
        index % 7,
        (index + 1) % 7,
        alias(12)
    )
}

/// Each level has 30 nodes: nine guarded actions, and a guarded `select` of the next level.
fn tree(level: usize) -> String {
    if level == DEPTH {
        return "act s0, loop;".to_owned();
    }
    let branch = |n: usize| {
        let gate = ["if", "while"][n % 2];
        let state = (level * 9 + n) % STATES;
        format!(
            "{gate} i{} == {} && f{n} && phase == {level} {{ act s{state}; }}",
            (level + n) % 7,
            n + 1
        )
    };
    format!(
        "select {{ {} while phase > {level} {{ {} }} act s1; }}",
        many(9, branch),
        tree(level + 1)
    )
}

fn character(name: &str) -> String {
    let inputs =
        many(7, |n| format!("input i{n}: 0..=11;")) + &many(9, |n| format!("input f{n}: bool;"));
    let aliases = many(TABLES * ALIASES_PER_TABLE, |n| {
        format!("clip c{n}: 1s, loop; alias a{n} = c{n};")
    });
    let tables = wide_table() + &many(TABLES - 1, |n| table(n + 1));
    let states = many(STATES, |n| {
        format!(
            "state s{n}: t{n} {{ sync; when phase == {n} && f0 -> s{}; }}",
            (n + 1) % STATES
        )
    });
    let bridges = many(TABLES - STATES, |n| {
        format!("bridge s{n} > s{}: t{};", n + 1, STATES + n)
    });
    format!(
        "character {name} {{ input phase: u8; {inputs} {aliases} {tables}
            machine {{ group main {{ {states} }} {bridges} }} behavior {{ {} }} }}",
        tree(0)
    )
}

#[test]
fn a_large_character_and_its_likes_are_within_the_solvers_budget() {
    let spec = character("Large") + &many(3, |n| format!("character Like{n} like Large {{}}"));
    assert_eq!(support::shown(&support::compile(spec)), "");
}

/// `want` chooses among `count` groups, the last of which is chosen by `last`.
fn chooser(count: usize, want: &str, last: usize) -> String {
    let value = |n| if n + 1 == count { last } else { n };
    format!(
        "enum Want {{ {} }} character C {{ {want} clip c: 1s, loop; machine {{ {} }} {} }}",
        many(count, |n| format!("V{n},")),
        many(count, |n| format!("group g{n} {{ state s{n}: c; }}")),
        many(count, |n| format!(
            "anywhere when want == V{} -> g{n};",
            value(n)
        )),
    )
}

#[test]
fn many_anywhere_rules_are_decided() {
    for want in ["input want: Want;", "var want: Want;"] {
        assert_eq!(support::shown(&support::compile(chooser(36, want, 35))), "");
        let twin = support::compile(chooser(36, want, 7));
        assert_eq!(
            support::verdicts(&twin),
            [(Level::Error, Code::InstantCycle)]
        );
        assert!(support::shown(&twin).contains("`want` is V7"));
    }
}

#[test]
fn a_variable_that_a_state_writes_does_not_keep_rules_apart() {
    let spec = chooser(36, "var want: Want;", 35)
        .replace("state s3: c;", "state s3: c { enter { want = V30; } }")
        .replace("state s30: c;", "state s30: c { enter { want = V3; } }");
    let verdicts = support::verdicts(&support::compile(spec));
    assert_eq!(verdicts, [(Level::Error, Code::InstantCycle)]);
}

#[test]
fn likes_that_change_a_length_are_each_decided() {
    let like = |n, length| format!("character L{n} like C {{ clip c: {length}ms, loop; }}");
    let spec = chooser(20, "input want: Want;", 19) + &many(10, |n| like(n, 500.0 + n as f32));
    assert_eq!(support::shown(&support::compile(&spec)), "");
    let twin = support::compile(spec + &like(10, 0.1));
    assert_eq!(
        support::verdicts(&twin),
        [(Level::Error, Code::InstantCycle); 20]
    );
    assert!(support::shown(&twin).contains("with the numbers of `L10`"));
}

#[test]
fn a_spec_of_the_most_items_is_checked_to_its_last() {
    let base = "weapon W { const FLOOR = 0; input n: 0..=9; idle { state s for 1s { end if n >= FLOOR -> s; } } }";
    let likes = many(limits::ITEMS - 2, |n| format!("weapon L{n} like W {{}}"));
    let compilation = support::compile(format!(
        "{base} {likes} weapon Z like W {{ const FLOOR = 1; }}"
    ));
    assert_eq!(
        support::verdicts(&compilation),
        [(Level::Error, Code::UnhandledEnd)]
    );
}

fn select(branches: &str) -> sinew_dsl::Compilation {
    support::compile(format!(
        "#[allow(unused)] character C {{ input x: u16; input up: bool; clip c: 1s, loop;
            machine {{ group g {{ state s: c; }} }} behavior {{ select {{ {branches} act s; }} }} }}"
    ))
}

#[test]
fn a_long_select_is_decided_to_its_last_branch() {
    let guards: [fn(usize) -> String; 3] = [
        |n| format!("x == {}", n * 7 % 2_001),
        |n| format!("x <= {n}"),
        |n| format!("x == {n} && up"),
    ];
    for guard in guards {
        let branches = many(2_000, |n| format!("if {} {{ act s; }}", guard(n)));
        assert_eq!(support::shown(&select(&branches)), "");
        let twin = select(&format!("{branches} if x == 70 && up {{ act s; }}"));
        assert_eq!(support::verdicts(&twin), [(Level::Warning, Code::Shadowed)]);
    }
}

#[test]
fn a_long_select_is_shadowed_by_guards_on_other_inputs() {
    let branches = many(20, |n| format!("if x == {n} {{ act s; }}"));
    let spec = format!("{branches} if up {{ act s; }} if !up {{ act s; }} if x == 99 {{ act s; }}");
    // The last of these, and the `act` that follows.
    assert_eq!(
        support::verdicts(&select(&spec)),
        [(Level::Warning, Code::Shadowed); 2]
    );
}

#[test]
fn a_long_wait_for_a_meter_is_followed_through_many_states() {
    let states = support::many(60, |n| {
        format!(
            "state s{n} for 100ms {{ enter {{ heat += 7; }} when heat < {n}.5 && elapsed > 50ms -> idle; end -> s{}; }}",
            n + 1
        )
    });
    let compilation = support::compile(format!(
        "weapon W {{
            request go;
            meter heat: 0..=100 toward 0 by 20 per 1s;
            idle {{ state ready; }}
            activity fire when go {{ {states} state s60 {{ when heat > 90 -> idle; }} }}
        }}"
    ));
    let codes = Vec::from_iter(compilation.diagnostics.iter().map(|found| found.code));
    assert_eq!(
        codes,
        [sinew_dsl::Code::Stuck],
        "{}",
        support::shown(&compilation)
    );
}
