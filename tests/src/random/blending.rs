//! Weaves meters, spaces, fades, layer weights and warps into a spec that was written without them.
//!
//! Wherever the other writers put a condition, an effect, a clip or a clause, something new can take
//! its place. So each old construct meets each new one, and no writer has to know of them.

use super::dice::Dice;

/// A phrase of the plain spec, and what can stand for it.
type Swap = (&'static str, &'static [&'static str]);

/// What the writer of one kind of spec calls things.
pub struct Dialect {
    /// A `bool` input, and two real expressions that do not move with time.
    pub flag: &'static str,
    pub reals: [&'static str; 2],
    timer: &'static str,
    /// The mark that states can ask a loop for.
    mark: &'static str,
    pub is_character: bool,
    /// Other declarations that the new constructs need.
    members: &'static str,
    conditions: &'static [&'static str],
    effects: &'static [&'static str],
    swaps: &'static [Swap],
}

pub const WEAPON: Dialect = Dialect {
    flag: "held",
    reals: ["lean", "level * 0.5 - 1"],
    timer: "heat",
    mark: "hit",
    is_character: false,
    members: "",
    conditions: &["lean * 2 > 0.5", "gear + level >= 4", "level == 1", "wet()"],
    effects: &["level -= 1;", "level = 0;", "buzz();"],
    swaps: &[
        (": lap {", &[": line {", ": plane {", ": line for 5f {"]),
        (": long {", &[": once {"]),
        (": either {", &[": once {", ": plane {"]),
        (": short for", &[": once for"]),
        (
            "level += 1;",
            &["level = round(charge);", "level += floor(sway);"],
        ),
    ],
};

pub const CHARACTER: Dialect = Dialect {
    flag: "alert",
    reals: ["speed", "length(velocity) - mood"],
    timer: "rest",
    mark: "foot",
    is_character: true,
    members: "",
    conditions: &["speed > 1.5", "stance >= Mid", "mood > 1", "mood == 0"],
    effects: &["mood -= 2;", "mood = 0;", "bark();"],
    swaps: &[
        (": walk {", &[": steps {", ": line {"]),
        (": run {", &[": steps {", ": plane {"]),
        (": side {", &[": plane {", ": none {"]),
        (": stand {", &[": none {", ": line {"]),
        (": run for", &[": line for", ": none for"]),
        (
            ": flinch {",
            &[
                ": once {",
                ": once { warp 0ms..land to velocity facing 30deg;",
            ],
        ),
        (
            ": jump {",
            &[": jump { warp 20ms..land to velocity facing speed up_to 2m;"],
        ),
        (
            ": turn {",
            &[": turn { warp 50ms..400ms to velocity facing speed;"],
        ),
        (": jump reversed {", &[": once {"]),
        (": flinch;", &[": once;"]),
        (": jump,", &[": once,"]),
        ("=> walk", &["=> steps", "=> line"]),
        ("=> run", &["=> plane", "=> steps"]),
        ("=> side", &["=> plane"]),
        ("=> flinch", &["=> once"]),
        ("=> stand", &["=> plane", "=> line"]),
        ("else stand;", &["else steps;"]),
        ("play walk until", &["play steps until", "play none until"]),
        ("play run until", &["play plane until"]),
        (
            "play jump;",
            &["play once;", "play jump { warp 0ms..land to velocity; }"],
        ),
        (
            "play turn;",
            &[
                "play once;",
                "blend_to plane 60ms; play once;",
                "play turn { warp 0ms..300ms to velocity; }",
            ],
        ),
        ("blend_to walk", &["blend_to line", "blend_to none"]),
        ("sync;", &["sync marks;"]),
        ("hold; }", &["sync marks; hold; }"]),
        (
            "mood += 1;",
            &["mood = round(charge);", "mood += floor(abs(sway));"],
        ),
        ("speed, stance, mood)", &["charge, stance, mood)"]),
        ("flinch = walk;", &["flinch = walk; alias pick = loop0;"]),
    ],
};

/// Its rules stay as they are, so that it stays sensible.
pub const FIGHTER: Dialect = Dialect {
    flag: "near",
    reals: ["wounds * 0.05 - 1", "velocity.right"],
    timer: "daze",
    mark: "foot",
    is_character: true,
    members: "input velocity: vec3; blend 100ms smooth;",
    conditions: &[],
    effects: &["bark();", "emit Shout;"],
    swaps: &[
        (": run {", &[": steps {", ": plane {", ": line {"]),
        (
            "striking: swing {",
            &["striking: swing { warp 0ms..blow to velocity up_to 1m;"],
        ),
        (": either {", &[": once {"]),
        (": stagger;", &[": once;"]),
        ("play reel;", &["play once;"]),
        ("lowered: stand", &["lowered: none"]),
        ("sync;", &["sync marks;"]),
        ("wounds > 50", &["charge > 2"]),
    ],
};

const LAYER_STYLES: [&str; 3] = [
    "weight charge / 4;",
    "additive; weight abs(sway) * 0.5; mask \"spine\";",
    "additive from loop0; mask \"spine\" except \"head\";",
];
const CONDITIONS: [&str; 9] = [
    "charge > 2.5",
    "charge <= 1",
    "charge == 4",
    "sway < -0.5",
    "abs(sway) >= 1",
    "3 - 2 * charge > 0.1",
    "min(charge, 3) != 3",
    "elapsed >= 150ms",
    "elapsed < 70ms",
];
const EFFECTS: [&str; 5] = [
    "charge += 1.5;",
    "charge -= 0.7;",
    "charge = 0;",
    "sway = charge - 2;",
    "sway += 9;",
];
const LOOPS: u32 = 5;

pub fn weave(dice: &mut Dice, plain: &str, dialect: &Dialect) -> String {
    let mut text = smoothed(dice, plain);
    for (phrase, others) in dialect.swaps {
        text = swap(dice, &text, phrase, others);
    }
    for (phrases, others) in [
        (dialect.conditions, &CONDITIONS[..]),
        (dialect.effects, &EFFECTS),
    ] {
        for phrase in phrases {
            text = swap(dice, &text, phrase, others);
        }
    }
    // A state has a line to itself, and cannot both warp and keep a phase.
    let lines = text.lines().map(|line| match line.contains("warp") {
        true => line.replace("sync marks;", "").replace("sync;", ""),
        false => line.to_owned(),
    });
    let mut text = Vec::from_iter(lines).join("\n");
    if dialect.is_character {
        text = layered(dice, text, dialect);
    }
    let members = [
        dialect.members.to_owned(),
        meters(dice, dialect),
        clips(dice, dialect),
        spaces(dice, dialect),
        match dialect.is_character && !dice.one_in(3) {
            true => "motion blended;".to_owned(),
            false => String::new(),
        },
        dice.maybe(2, |dice| format!("tracks {};", dice.roll(4..=8))),
    ];
    text.replacen("Item {", &format!("Item {{ {}", members.join("\n    ")), 1)
}

/// Gives its layer a style, and first adds one if it has none.
fn layered(dice: &mut Dice, mut text: String, dialect: &Dialect) -> String {
    if !text.contains("layer upper {") {
        let layer = format!(
            "layer upper {{ group eyes {{ state looking: plane {{ when {flag} -> blank; }} state blank: none {{ when !{flag} && elapsed > 90ms -> looking; }} }} }} }}",
            flag = dialect.flag
        );
        text.replace_range(text.rfind('}').unwrap().., &layer);
    }
    text.replace(
        "layer upper {",
        &format!("layer upper {{ {}", dice.pick(&LAYER_STYLES)),
    )
}

/// With half of its blends smooth.
fn smoothed(dice: &mut Dice, text: &str) -> String {
    let clauses = text
        .split(';')
        .map(|clause| match clause.contains("blend") && dice.one_in(2) {
            true => format!("{clause} smooth"),
            false => clause.to_owned(),
        });
    Vec::from_iter(clauses).join(";")
}

/// Two times in three, but never in the declaration of an `extern` or straight after a `!`.
pub fn swap(dice: &mut Dice, text: &str, phrase: &str, others: &[&str]) -> String {
    let mut pieces = text.split(phrase);
    let mut woven = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if woven.ends_with("fn ") || woven.ends_with('!') || dice.one_in(3) {
            woven += phrase;
        } else {
            woven += &dice.pick(others);
        }
        woven += piece;
    }
    woven
}

fn meters(dice: &mut Dice, dialect: &Dialect) -> String {
    let Dialect {
        flag, timer, reals, ..
    } = dialect;
    let mut course = |target: String| {
        let amounts = [
            "1".to_owned(),
            "7.3".to_owned(),
            format!("if {timer} {{ 0 }} else {{ 3 }}"),
            format!("abs({}) + 1", reals[1]),
        ];
        let times = [
            format!("{}ms", dice.roll(50..=1500)),
            format!("if {flag} {{ 100ms }} else {{ 1s }}"),
        ];
        format!(
            "toward {target} by {} per {};",
            dice.pick(&amounts),
            dice.pick(&times)
        )
    };
    format!(
        "meter charge: 0..=4 {} meter sway: -2..=2 = 0.5 {}",
        course(format!("if {flag} {{ 4 }} else {{ 0 }}")),
        course(reals[0].to_owned())
    )
}

/// Loops that go different ways, and two clips that play once.
fn clips(dice: &mut Dice, dialect: &Dialect) -> String {
    let mark = dialect.mark;
    let motion = |dice: &mut Dice, way: &str| match dialect.is_character {
        true => format!(
            ", motion({way}{})",
            dice.maybe(8, |_| ", turn 25deg".into())
        ),
        false => String::new(),
    };
    let ways = [
        "forward 1m",
        "forward 3.5m",
        "right 1m",
        "forward -0.5m, right -1m",
        "forward 2m, right 1.5m, up 0.1m",
    ];
    let loops = dice.several(LOOPS..=LOOPS, |dice, place| {
        let length = dice.roll(15..=90) * 10;
        let first = dice.roll(0..=3) * length / 4;
        let second = (first + dice.roll(10..=length - 10)) % length;
        format!(
            "clip loop{place}: {length}ms, loop, marks({mark} {first}ms, lift {second}ms){};",
            motion(dice, ways[place as usize])
        )
    });
    let singles = dice.several(2..=2, |dice, place| {
        let at = dice.roll(10..=90);
        format!(
            "clip once{place}: {}ms, marks(hit {at}ms, land 95ms){};",
            dice.roll(100..=500),
            motion(dice, ways[place as usize + 1])
        )
    });
    format!(
        "{loops} {singles} clip calm: {}ms, loop; alias pick = random [loop0, 2 * loop4];",
        dice.pick(&["0", "730"])
    )
}

fn spaces(dice: &mut Dice, dialect: &Dialect) -> String {
    let parameter = |dice: &mut Dice| {
        let moving = ["charge", "sway", "charge * sway", "elapsed / 1s * 2.0"];
        dice.pick(&[&moving[..], &dialect.reals].concat())
    };
    let line = format!(
        "space line({}) {{ {} 1 => pick; {} => loop1; }}",
        parameter(dice),
        dice.pick(&["", "0 => calm, free;", "-1 => loop2;"]),
        dice.roll(2..=4)
    );
    let places = dice.pick(&["-1, -1; 2, -1; 2, 2; -1, 2", "0, 0; 3, 0.5; 1, 2; -2, -1"]);
    let rows = places.split("; ").enumerate();
    let plane = format!(
        "space plane({}, {}) {{ {} {} }}",
        parameter(dice),
        parameter(dice),
        String::from_iter(rows.map(|(clip, place)| format!("{place} => loop{clip}; "))),
        dice.pick(&["", "0.5, 0.25 => calm, free;", "4, 4 => loop4, free;"])
    );
    let once = format!(
        "space once({}) {{ 0 => once0; 2 => once1; }}",
        parameter(dice)
    );
    let steps = format!(
        "space steps({}) {{ {} {} pick; loop1; loop2; loop3; }}",
        dice.pick(&["velocity", "velocity", "charge, sway", "charge - 1"]),
        dice.pick(&["", "up_to 1.25;"]),
        dice.pick(&["", "calm;"])
    );
    let spaces = [line, plane, once, steps];
    spaces[..3 + usize::from(dialect.is_character)].join("\n    ")
}
