//! Random characters so small that every history can be tried, once their frames are single units.

use fastrand::Rng;
use sinew_tests::random::PROMISES;

const GUARDS: &[&str] = &[
    "held",
    "!held",
    "tap",
    "held && !cool",
    "tap && level < 2",
    "hot",
];
const EFFECTS: &[&str] = &[
    "emit Shot;",
    "emit Shot;",
    "level += 1;",
    "level = 0;",
    "cool = 3f;",
];
const PLAYABLES: &[&str] = &["short", "long", "short", "round", "either", "routine"];
const STATES: &[&str] = &["a@calm", "b@calm", "c@calm", "d@rough", "e@rough"];

struct Writer(Rng);

/// The checks may refuse it.
pub fn character(seed: u64) -> String {
    let own = &mut Writer(Rng::with_seed(seed));
    let buffer = own.pick(&["", "", "buffer 2f"]);
    let [short, long, round] = [1..3, 3..6, 2..4].map(|lengths| own.0.u32(lengths));
    let (effect, until) = (own.pick(EFFECTS), own.pick(GUARDS));
    let has_behavior = !seed.is_multiple_of(3);
    let [a, b, c, d] = ["a", "b", "c", "d"].map(|name| own.state(name, has_behavior));
    let e = match own.0.bool() {
        true => "state e: short { terminal; }".to_owned(),
        false => own.state("e", has_behavior),
    };
    let bridges = [
        own.pick(&[
            "",
            "bridge calm > rough: short;",
            "bridge a@calm > rough: long;",
        ]),
        own.pick(&[
            "",
            "bridge a@calm > b@calm: short;",
            "bridge rough > calm: either;",
        ]),
    ]
    .join(" ");
    let anywhere = own.pick(&[
        "",
        "anywhere when held -> rough;",
        "anywhere when tap -> rough;",
        "anywhere when hot -> rough;",
    ]);
    let layer = own.pick(&[
        "",
        "",
        "layer upper { group arms { state down { when tap && in(calm) -> up; } state up: short { end -> down; } } }",
        "layer upper { group arms { state down { when held -> up; } state up { when in(rough) && !held -> down; } } }",
    ]);
    let behavior = if has_behavior {
        own.behavior()
    } else {
        String::new()
    };
    format!(
        "character Item {{
    fps 100;
    input held: bool; request tap {buffer}; var level: 0..=2; timer cool; event Shot;
    let hot = level == 2;
    clip short: {short}f; clip long: {long}f; clip round: {round}f, loop;
    selector either(held) {{ true => short; false => long; }}
    sequence routine {{ play short; {effect} play long until {until}; }}
    machine {{
        group calm {{
            {a}
            {b}
            {c}
        }}
        group rough {{
            {d}
            {e}
        }}
        {bridges}
    }}
    {anywhere}
    {layer}
    {behavior}
    {PROMISES}
}}"
    )
}

impl Writer {
    fn pick(&mut self, options: &[&'static str]) -> &'static str {
        options[self.0.usize(..options.len())]
    }

    fn state(&mut self, name: &str, has_behavior: bool) -> String {
        let playable = self.pick(PLAYABLES);
        let targets = match name {
            "d" | "e" => ["d", "e", "e", "calm"],
            _ => ["a", "b", "c", "rough"],
        };
        let targets = Vec::from_iter(targets.into_iter().filter(|&target| target != name));
        let mut clauses = String::new();
        if self.0.bool() {
            clauses += &format!("enter {{ {} }} ", self.pick(EFFECTS));
        }
        if has_behavior && self.0.bool() {
            clauses += if playable == "round" { "" } else { "hold;" };
        } else {
            clauses += &format!("end -> {};", self.pick(&targets));
        }
        if self.0.u8(..3) == 0 {
            clauses += &format!(" when {} -> {};", self.pick(GUARDS), self.pick(&targets));
        }
        format!("state {name}: {playable} {{ {clauses} }}")
    }

    fn act(&mut self) -> String {
        let options = self.pick(&[
            "",
            "",
            ", loop",
            ", loop, until held",
            ", loop, timeout 2f",
            ", enter emit Shot",
            ", exit level += 1",
        ]);
        format!("act {}{options};", self.pick(STATES))
    }

    fn behavior(&mut self) -> String {
        let mut branches = String::new();
        for _ in 0..self.0.u8(..3) {
            let gate = self.pick(&[
                "on tap",
                "while held",
                "while !held",
                "if !hot",
                "cooldown 4f",
                "chance 50%",
            ]);
            let second = if self.0.bool() {
                self.act()
            } else {
                String::new()
            };
            branches += &format!("{gate} {{ {} {second} }} ", self.act());
        }
        format!("behavior {{ select {{ {branches}{} }} }}", self.act())
    }
}
