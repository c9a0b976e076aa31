use crate::graph::count_tidy_nodes;
use crate::support::{DOG, MENAGERIE, Scratch, sinew};

/// Each edge as `from | label | to`, with the first line of each node's text.
fn edges(file: &str, item: &str) -> Vec<String> {
    let dot = sinew(&["graph", file, item, "--format", "dot"])
        .exits(0)
        .stdout;
    let label = |line: &str| {
        line.split('"')
            .nth(1)
            .unwrap()
            .split("\\l")
            .next()
            .unwrap()
            .to_owned()
    };
    let node = |id: &str| {
        label(
            dot.lines()
                .find(|line| line.trim().starts_with(&format!("{id} [")))
                .unwrap(),
        )
    };
    let edge = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [from, "->", to, ..] => Some(format!("{} | {} | {}", node(from), label(line), node(to))),
        _ => None,
    };
    dot.lines().filter_map(edge).collect()
}

#[test]
fn the_dog_is_linked_from_behavior_to_tables() {
    let expected = [
        "start |  | idle",
        "idle | bridge ▸ set_off | travel",
        "travel | bridge ▸ skid | bite",
        "behavior |  | select",
        "select | 1. on killed | act down@dead",
        "act down@dead |  | down",
        "select | 2. while has_enemy | select",
        "select | 1. if in_reach() | act bite@combat",
        "act bite@combat |  | bite",
        "select | 2. while !in_reach() | act travel@locomotion, loop",
        "act travel@locomotion, loop |  | travel",
        "select | 3. while !has_enemy | act idle@locomotion, loop",
        "act idle@locomotion, loop |  | idle",
        "travel |  | selector moving(gait)",
        "down |  | selector death(hit_from)",
        "travel | detour | optional selector turning(gait, turn_yaw)",
    ];
    assert_eq!(edges(DOG, "Dog"), expected);
}

#[test]
fn layers_and_bridges_between_groups_are_shown() {
    let edges = edges(MENAGERIE, "Puppet");
    for edge in [
        "start | layer upper | slack",
        "any ground state | bridge ▸ dive | any water state",
        "idle | bridge | optional selector entrance(mood)",
        "drill |  | optional selector quirk(mood, flip)",
    ] {
        assert!(
            edges.iter().any(|known| known == edge),
            "`{edge}` is not in {edges:#?}"
        );
    }
}

#[test]
fn a_sequence_is_listed_in_its_state_without_its_plumbing() {
    let dot = sinew(&["graph", MENAGERIE, "Launcher", "--format", "dot"]).exits(0);
    let dot = dot.prints(r#""filling\l▸ refill\lwhile loaded < 2 { play stuff; loaded += 1; }\l""#);
    assert!(
        !dot.prints(r"selector resting(loaded)\l0 => empty\l")
            .stdout
            .contains("stay")
    );
}

#[test]
fn nothing_overlaps() {
    for (item, nodes) in [("Puppet", 22), ("Launcher", 5), ("Catalogue", 1)] {
        assert_eq!(
            count_tidy_nodes(&sinew(&["graph", MENAGERIE, item]).exits(0).stdout),
            nodes,
            "{item}"
        );
    }
    let empty = sinew(&[
        "graph",
        &Scratch::new().file("empty.sinew", "character Empty {}"),
    ]);
    assert_eq!(count_tidy_nodes(&empty.exits(0).stdout), 0);
}

#[test]
fn a_large_tree_is_whole_and_a_long_table_is_cut_short() {
    let each = |count, part: fn(usize) -> String| (0..count).map(part).collect::<String>();
    let rows = each(126, |row| format!("{row} => a;"));
    let states = each(64, |state| format!("state s{state}: long;"));
    let branches = each(200, |branch| {
        format!("if n == {branch} {{ act s{}@main; }}", branch % 64)
    });
    let spec = format!(
        "character Large {{ input n: u8; clip a: 1s, loop; selector long(n) {{ {rows} _ => a; }}
        machine {{ group main {{ {states} }} }} behavior {{ select {{ {branches} act s0@main; }} }} }}"
    );
    let svg = sinew(&["graph", &Scratch::new().file("large.sinew", spec)])
        .exits(0)
        .prints("… 118 more rows");
    // The start, the states, the table, the root, its `select` and the actions.
    assert_eq!(count_tidy_nodes(&svg.stdout), 1 + 64 + 1 + 2 + 201);
}
