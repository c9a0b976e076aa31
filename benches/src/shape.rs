//! Writes the spec of a character of any size. Its tables are random, and its tree is regular.

use crate::random::Random;
use std::fmt::Write;

pub const COLUMNS: usize = 13;
pub const VALUES: u64 = 4;

pub struct Shape {
    pub states: usize,
    pub rows: usize,
    pub clips: usize,
}

/// The size of the zombie that Black Ops 3 ships with.
pub const ZOMBIE: Shape = Shape {
    states: 18,
    rows: 378,
    clips: 527,
};

impl Shape {
    /// State `n` runs for as long as `wants_n()` holds, if no earlier one was wanted when it began.
    /// The last is the fallback, for 250 ms at a time.
    pub fn spec(&self, blend: u32) -> String {
        let mut random = Random(0);
        let mut spec =
            "pub enum Value { A, B, C, D }\n#[allow(shadowed, unused)]\npub character Figure {\n"
                .to_owned();
        let mut line = |text: String| writeln!(spec, "{text}").unwrap();
        line(format!("blend {blend}ms; event Started {{ action: u16 }}"));
        (0..COLUMNS).for_each(|column| line(format!("input column_{column}: Value;")));
        for clip in 0..self.clips {
            line(format!(
                "clip clip_{clip}: {}ms, loop, motion(forward {}m);",
                500 + random.below(1_500),
                random.below(3)
            ));
        }
        for alias in 0..self.rows {
            let clips = Vec::from_iter(
                (alias..self.clips)
                    .step_by(self.rows)
                    .map(|clip| format!("clip_{clip}")),
            );
            line(format!(
                "alias alias_{alias} = random [{}];",
                clips.join(", ")
            ));
        }
        let rows = self.rows / self.states;
        for state in 0..self.states {
            line(format!(
                "selector table_{state}({}) {{",
                [0, 3, 5, 9]
                    .map(|offset| format!("column_{}", (state + offset) % COLUMNS))
                    .join(", ")
            ));
            for row in 0..rows {
                let cells = [(); 4].map(|()| {
                    if row + 1 == rows || random.chance(40) {
                        "_"
                    } else {
                        ["A", "B", "C", "D"][random.below(VALUES) as usize]
                    }
                });
                line(format!(
                    "{} => alias_{};",
                    cells.join(", "),
                    state * rows + row
                ));
            }
            line("}".to_owned());
        }
        let states = String::from_iter(
            (0..self.states)
                .map(|state| format!("state state_{state}: table_{state} {{ sync; }}\n")),
        );
        line(format!("machine {{ group main {{\n{states}}} }}"));
        let last = self.states - 1;
        (0..last).for_each(|state| line(format!("extern fn wants_{state}() -> bool;")));
        let act = |state: usize| {
            format!("act state_{state}@main, loop, enter emit Started {{ action: {state} }}")
        };
        let branches = String::from_iter(
            (0..last).map(|state| format!("while wants_{state}() {{ {}; }}\n", act(state))),
        );
        line(format!(
            "behavior {{ select {{\n{branches}{}, timeout 250ms; }} }}\n}}",
            act(last)
        ));
        spec
    }
}
