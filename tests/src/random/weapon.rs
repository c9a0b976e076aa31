//! Weapons that tell what they do: `Rested` on entering idle, and `Seen` after each transition.

use super::dice::Dice;
use super::{ALLOW, PROMISES, WEAPON_PROMISES};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    /// For a tiny loadout, whose states are those of two weapons multiplied.
    Least,
    Tiny,
    Full,
}

struct Writer {
    size: Size,
    conditions: Vec<&'static str>,
    effects: Vec<&'static str>,
    activities: Vec<String>,
    has_holster: bool,
}

pub fn write(dice: &mut Dice, name: &str, size: Size, last_line: &str) -> String {
    let count = dice.roll(1..=[1, 2, 4][size as usize]);
    let mut writer = Writer {
        size,
        conditions: vec!["held", "held", "level > 0", "level == 1"],
        effects: vec!["level += 1;", "level += 1;", "level -= 1;", "level = 0;"],
        activities: (0..count).map(|place| format!("act{place}")).collect(),
        has_holster: dice.one_in(2),
    };
    let features = writer.features(dice);
    let draw = dice.maybe(2, |dice| writer.passage(dice, "draw", "idle"));
    let holster = if writer.has_holster {
        writer.passage(dice, "holster", "holstered")
    } else {
        String::new()
    };
    let idle = writer.idle(dice);
    let activities = String::from_iter(
        writer
            .activities
            .iter()
            .map(|name| writer.activity(dice, name)),
    );
    let (fps, top) = if size == Size::Full {
        (30, 9)
    } else {
        (100, size as u32 + 1)
    };
    format!(
        "{ALLOW} pub weapon {name} {{
    fps {fps}; input held: bool; var level: 0..={top} = {}; event Shot; event Rested; event Seen {{ busy: bool, level: u8 }}
    clip short: 2f, marks(hit 1f); clip long: 4f, marks(hit {}f); clip lap: 3f, loop, marks(hit {}f);
    alias either = random [short, long];
    {features}
    {draw} {holster}
    {idle}{activities}
    {last_line}
}}
",
        dice.roll(0..=top),
        dice.roll(0..=4),
        dice.roll(0..=3),
    )
}

pub fn loadout(dice: &mut Dice) -> String {
    let weapons = ["Left", "Right"]
        .map(|name| write(dice, name, Size::Least, WEAPON_PROMISES))
        .concat();
    format!(
        "{weapons}pub loadout Item {{
    fps 100; pool stock: 0..=3 = {}; switch {}; start {}; {}
    slot left: Left; slot right: Right {{ {} }}
    {PROMISES}
}}
",
        dice.roll(0..=3),
        dice.pick(&["drop", "queue", "interrupt", "interrupt"]),
        dice.pick(&["left", "left, right"]),
        dice.maybe(2, |_| "pickup crate_of_stock if stock < 2 { stock += 2; }"
            .into()),
        dice.maybe(2, |_| {
            "first { level = 1; } again if level == 0 { level += 1; }".into()
        }),
    )
}

pub fn promise(dice: &mut Dice) -> [String; 2] {
    let conditions = ["held", "level > 0", "in(idle)", "pending(switch)"];
    let [one, other] = [(); 2].map(|()| dice.pick(&conditions));
    let join = dice.pick(&["&&", "&& !", "||"]);
    let claim = dice.pick(&["never", "never", "idle within 6f while"]);
    [
        format!("promise {claim} ({one}) {join} ({other});"),
        format!("let one = {one}; let both = one {join} ({other}); promise {claim} both;"),
    ]
}

pub const SEEN: &str = "emit Seen { busy: !in(idle), level };";

impl Writer {
    /// Declares some of what a weapon can have, and lets its rules use that.
    fn features(&mut self, dice: &mut Dice) -> String {
        let features: [(&[&str], &[&'static str], &[&'static str]); 5] = [
            (
                &["request tap;", "request tap buffer 2f;"],
                &["tap", "tap", "pending(tap)"],
                &[],
            ),
            (
                &["timer heat;"],
                &["heat", "!heat"],
                &["heat = 3f;", "heat = 5f;"],
            ),
            (&["extern fn wet() -> bool;"], &["wet()"], &[]),
            (
                &["shared stock: 0..=3 = 1;"],
                &["stock > 0", "stock >= 2"],
                &[
                    "stock -= 1;",
                    "move 1 from stock to level;",
                    "move all from stock to level;",
                ],
            ),
            (&[""], &["pending(switch)"], &[]),
        ];
        let mut members = String::new();
        for (declarations, conditions, effects) in features {
            if self.size == Size::Full || dice.one_in(if self.size == Size::Least { 4 } else { 3 })
            {
                members += &(dice.pick(declarations) + " ");
                self.conditions.extend(conditions);
                self.effects.extend(effects);
            }
        }
        if self.size == Size::Full {
            members += "input lean: f32; input gear: 0..=4; extern fn buzz(); blend 2f;";
            members += "request kick { power: 1..=3, low: bool }";
            members += &dice.pick(&[";", " buffer 3f;"]);
            self.conditions
                .extend(["kick && kick.power > level", "kick.low && kick"]);
            self.effects.push("level = kick.power;");
            self.conditions.extend([
                "lean * 2 > 0.5",
                "gear + level >= 4",
                "min(gear, 2) == level",
            ]);
            self.effects.extend([
                "buzz();",
                "level = gear * 2 - 1;",
                "if held { level += gear; } else { emit Shot; }",
            ]);
        }
        members
    }

    fn effects(&self, dice: &mut Dice) -> String {
        dice.several(0..=2, |dice, _| dice.pick(&self.effects))
    }

    fn passage(&self, dice: &mut Dice, group: &str, target: &str) -> String {
        let last = if target == "holstered" {
            "emit Seen { busy: true, level };"
        } else {
            ""
        };
        format!(
            "{group} {{ state s0 for {}f {{ enter {{ {SEEN} }} end {{ {last} }} -> {target}; }} }}",
            dice.roll(1..=3)
        )
    }

    fn idle(&self, dice: &mut Dice) -> String {
        let enter = format!("enter {{ emit Rested; {SEEN} }}");
        if self.size == Size::Least || !dice.one_in(3) {
            return format!("idle {{ state s0 {{ {enter} }} }}");
        }
        let effects = self.effects(dice);
        format!(
            "idle {{ state s0: lap {{ {enter} end if {} -> s1; }} state s1: short {{ {enter} end {{ {effects} }} -> s0; }} }}",
            dice.guard(&self.conditions)
        )
    }

    fn activity(&self, dice: &mut Dice, name: &str) -> String {
        let cue = if dice.one_in(8) {
            String::new()
        } else {
            format!("when {}", dice.guard(&self.conditions))
        };
        let guard = dice.maybe(3, |dice| {
            format!("if {}", dice.pick(&["level > 0", "level < 1", "held"]))
        });
        let states = Vec::from_iter(
            (0..dice.roll(1..=self.size as u32 + 1).max(1)).map(|place| format!("s{place}")),
        );
        let bodies =
            String::from_iter((0..states.len()).map(|place| self.state(dice, &states, place)));
        let mut rule = String::new();
        if self.size == Size::Full && dice.one_in(2) {
            let guard = dice.guard(&self.conditions);
            let target = dice.pick(&["idle", "s0", "stay"]);
            rule = format!(
                "when kick && ({guard}) {{ {} }} -> {target};",
                self.effects(dice)
            );
        }
        format!("\n    activity {name} {cue} {guard} {{{rule}{bodies}\n    }}")
    }

    fn state(&self, dice: &mut Dice, states: &[String], place: usize) -> String {
        let plays = dice.pick(&[
            "for 1f",
            "for 2f",
            "for 3f",
            "for 0f",
            ": short",
            ": long",
            ": lap",
            ": either",
            ": long reversed",
            ": short for 4f",
            "for if held { 1f } else { 3f }",
        ]);
        let mut clauses = String::new();
        let mut conditions = self.conditions.clone();
        if plays.starts_with(':') {
            clauses += &dice.maybe(2, |dice| format!("at hit {{ {} }} ", self.effects(dice)));
            if dice.one_in(3) {
                clauses += "window open 1f..2f; ";
                conditions.extend(["open"; 3]);
            }
        }
        clauses += &dice.maybe(4, |dice| format!("exit {{ {} }} ", self.effects(dice)));
        let rule = |dice: &mut Dice, head: &str, way: &str| {
            let guard = dice.guard(&conditions);
            let effects = self.effects(dice);
            let target = match dice.roll(0..=9) {
                0 => format!("{way} {}", dice.pick(&self.activities)),
                1 => format!("random [idle, 2 * {}]", dice.pick(states)),
                2 if self.has_holster => format!("{way} holster"),
                2 if dice.one_in(2) => {
                    return format!(
                        "{head} {guard} {{ {effects} emit Seen {{ busy: true, level }}; }} -> discard; "
                    );
                }
                3 => return format!("{head} {guard} {{ {effects} {SEEN} }} -> stay; "),
                4..=6 => dice.pick(states),
                _ => "idle".to_owned(),
            };
            format!("{head} {guard} {{ {effects} }} -> {target}; ")
        };
        clauses += &dice.maybe(3, |dice| rule(dice, "when", "interrupt"));
        clauses += &dice.maybe(2, |dice| rule(dice, "end if", "chain"));
        let next = states.get(place + 1).map_or("idle", String::as_str);
        clauses += &if dice.one_in(10) {
            "hold;".to_owned()
        } else if conditions.contains(&"open") && dice.one_in(2) {
            // A window to cancel in, and a last frame to wait on.
            let release = dice.maybe(2, |_| format!("end if !held -> {next};"));
            format!("hold; when open && held -> idle; {release}")
        } else {
            format!("end -> {next};")
        };
        format!(
            "\n        state {} {plays} {{ enter {{ {} {} {SEEN} }} {clauses} }}",
            states[place],
            self.effects(dice),
            dice.maybe(2, |_| "emit Shot;".into())
        )
    }
}
