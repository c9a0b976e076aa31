//! One character of the size that a shipped game has.

use crate::column;
use crate::random::Random;
use crate::selector::{Mode, Selector};

const CLIPS: usize = 400;
const ALIASES: usize = 1_300;
const TABLES: usize = 100;
const STATES: usize = 64;
const STATES_PER_GROUP: usize = 8;
/// Each is a `select` within a `while`, and the last holds an `act`: 15 nodes deep in all.
const LEVELS: usize = 7;
const BRANCHES_PER_LEVEL: usize = 28;

pub fn spec() -> String {
    let random = &mut Random(3);
    let members = [
        playables(random),
        tables(random),
        machine(),
        format!("behavior {{\n{}}}\n", level(0, random)),
    ];
    column::character("Giant", &members.concat())
}

fn playables(random: &mut Random) -> String {
    let mut text = "blend 80ms;\n".to_owned();
    for clip in 0..CLIPS {
        let length = random.within(100..=900);
        let looping = random.pick(&["", ", loop"]);
        text += &format!(
            "clip clip{clip}: {length}ms{looping}, motion(forward {}m);\n",
            random.below(3)
        );
    }
    for alias in 0..ALIASES {
        let clips = random.distinct(2, CLIPS);
        text += &format!(
            "alias alias{alias} = random [clip{}, 2 * clip{}];\n",
            clips[0], clips[1]
        );
    }
    text
}

/// Each state has a table, and those left over are detours.
fn tables(random: &mut Random) -> String {
    let mut aliases = (0..ALIASES).cycle().map(|alias| format!("alias{alias}"));
    let table = |index| {
        let mode = if index < STATES {
            Mode::First
        } else {
            Mode::Optional
        };
        let shape = if index == 0 {
            (127, 7)
        } else {
            (12, 3 + random.below(3))
        };
        Selector::new(mode, shape, random).text(index, || aliases.next().unwrap())
    };
    (0..TABLES).map(table).collect()
}

fn machine() -> String {
    let mut text = "machine {\n".to_owned();
    let groups = STATES / STATES_PER_GROUP;
    for group in 0..groups {
        text += &format!("group group{group} {{\n");
        for state in (0..STATES)
            .skip(group * STATES_PER_GROUP)
            .take(STATES_PER_GROUP)
        {
            let detour = STATES + state;
            let clause = if detour < TABLES {
                format!("detour table{detour};")
            } else {
                "sync;".to_owned()
            };
            text += &format!("    state state{state}: table{state} {{ hold; {clause} }}\n");
        }
        text += &format!(
            "}}\nbridge group{group} > group{}: alias{group};\n",
            (group + 1) % groups
        );
    }
    text + "}\n"
}

/// `rank` says how deep the tree goes, and `order` which branch it takes there.
fn level(depth: usize, random: &mut Random) -> String {
    let mut text = "select {\n".to_owned();
    if depth + 1 < LEVELS {
        text += &format!(
            "while rank > {} {{\n{}}}\n",
            depth + 2,
            level(depth + 1, random)
        );
    }
    for (branch, order) in random
        .distinct(BRANCHES_PER_LEVEL, 70)
        .into_iter()
        .enumerate()
    {
        let state = (depth * BRANCHES_PER_LEVEL + branch) % STATES;
        let (gate, ending) = random.pick(&[
            ("while", ", loop"),
            ("if", ""),
            ("if", ", until hurt, timeout 300ms"),
        ]);
        text += &format!("{gate} order == Order{order} {{ act state{state}{ending}; }}\n");
    }
    text + "act state0, timeout 100ms;\n}\n"
}
