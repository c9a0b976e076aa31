//! Tiny items that have a meter, and read `elapsed`.

use fastrand::Rng;
use sinew_tests::random::PROMISES;

/// No guard tells the times from this on apart.
pub const HORIZON: u32 = 4;

const COURSES: &[&str] = &[
    "toward 0 by 1 per 1f",
    "toward 0 by 1 per 2f",
    "toward 3 by 2 per 3f",
    "toward if held { 3 } else { 0 } by 1 per 1f",
    "toward if held { 3 } else { 1 } by if held { 1 } else { 2 } per 2f",
    "toward 0 by if held { 0 } else { 1 } per 1f",
    "toward if held { 0 } else { 3 } by 1 per if held { 1f } else { 2f }",
    "toward level by 1 per 2f",
];
const TESTS: &[&str] = &[
    "fill >= 2",
    "fill > 1",
    "fill <= 0",
    "fill < 1.5",
    "fill == 3",
    "fill > level",
];
const TIMES: &[&str] = &["elapsed >= 2f", "elapsed > 2f", "elapsed < 1f"];
const EFFECTS: &[&str] = &[
    "fill += 2;",
    "fill += 1;",
    "fill -= 1.5;",
    "fill = 0;",
    "fill = 3;",
];

pub const SEEN: &str = "emit Seen { busy: !in(idle), level };";

pub struct Writer(pub Rng);

impl Writer {
    pub fn pick<'a>(&mut self, options: &[&'a str]) -> &'a str {
        options[self.0.usize(..options.len())]
    }

    /// A `small` one has few enough states to share a loadout.
    fn weapon(&mut self, name: &str, is_small: bool, last_line: &str) -> String {
        let (course, effect) = (self.pick(COURSES), self.pick(EFFECTS));
        let (start, length) = (self.0.u8(..=3), self.0.u8(1..=2));
        let [cue, vents, cools] = [(); 3].map(|()| self.pick(TESTS));
        let cue = self
            .pick(&["held", "held", &format!("held && {cue}"), cue])
            .to_owned();
        let (counting, timeout) = match is_small {
            true => ("", String::new()),
            false => (
                self.pick(&[
                    "",
                    "level = floor(fill);",
                    "if fill > 1 { level += 1; } else { level = 0; }",
                ]),
                match self.pick(&["", "", "held &&", "!held &&", "true &&"]) {
                    "" => String::new(),
                    also => format!("when {also} {} -> idle;", self.pick(TIMES)),
                },
            ),
        };
        let leaving = self.pick(&["", "", effect]);
        format!(
            "pub weapon {name} {{
    fps 100; input held: bool; var level: 0..=2; event Shot; event Rested; event Seen {{ busy: bool, level: u8 }}
    meter fill: 0..=3 = {start} {course};
    idle {{ state s0 {{ enter {{ emit Rested; {SEEN} }} }} }}
    activity act when {cue} {{
        state s0 for {length}f {{ enter {{ {counting} {effect} emit Shot; {SEEN} }} end if {vents} -> s1; end -> idle; }}
        state s1 {{ enter {{ {SEEN} }} when {cools} {{ {leaving} }} -> idle; {timeout} }}
    }}
    {last_line}
}}
"
        )
    }
}

pub fn weapon(seed: u64) -> String {
    Writer(Rng::with_seed(seed)).weapon("Item", false, PROMISES)
}

pub fn loadout(seed: u64) -> String {
    let mut writer = Writer(Rng::with_seed(seed));
    let gun = writer.weapon("Gun", true, "");
    beside_a_knife(&gun, &mut writer)
}

/// A loadout for a weapon called `Gun`.
pub fn beside_a_knife(gun: &str, writer: &mut Writer) -> String {
    let policy = writer.pick(&["queue", "interrupt"]);
    format!(
        "{gun}pub weapon Knife {{ event Rested; idle {{ state s0 {{ enter {{ emit Rested; }} }} }} }}
pub loadout Item {{ fps 100; switch {policy}; start gun, knife; slot gun: Gun; slot knife: Knife; {PROMISES}
}}"
    )
}

/// Gives a tiny character a meter. The seed says how.
pub fn flowing(text: &str, seed: u64) -> String {
    let own = &mut Writer(Rng::with_seed(seed));
    let meter = format!("input held: bool; meter fill: 0..=3 {};", own.pick(COURSES));
    let mut text = text.replace("input held: bool;", &meter);
    for old in ["level == 2", "level < 2", "!cool"] {
        text = text.replace(old, own.pick(TESTS));
    }
    let ways = [
        ("emit Shot;", format!("emit Shot; {}", own.pick(EFFECTS))),
        ("level = 0;", own.pick(EFFECTS).to_owned()),
        (
            "when !held ->",
            format!("when {} ->", own.pick(&TIMES[..2])),
        ),
        ("when tap ->", format!("when {} ->", own.pick(TESTS))),
    ];
    for (old, new) in ways {
        if own.0.u8(..3) > 0 {
            text = text.replace(old, &new);
        }
    }
    text
}
