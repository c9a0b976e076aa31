//! A character as large as a shipped game's.

use crate::support::{self, many};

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
