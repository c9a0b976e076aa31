//! Characters, with some of everything that they can have.

use super::ALLOW;
use super::dice::Dice;

const CONDITIONS: [&str; 9] = [
    "alert",
    "speed > 1.5",
    "stance == Low",
    "stance >= Mid",
    "mood > 1",
    "mood == 0",
    "rest",
    "seen()",
    "in(first)",
];
const EFFECTS: [&str; 8] = [
    "mood = poke.depth;",
    "mood += 1;",
    "mood -= 2;",
    "mood = 0;",
    "rest = 200ms;",
    "bark();",
    "emit Noise { mood };",
    "emit Noise { mood: 9 };",
];
const CLIPS: [&str; 9] = [
    "stand",
    "walk",
    "run",
    "side",
    "jump",
    "turn",
    "flinch",
    "jump reversed",
    "turn[..200ms]",
];
const TABLES: [&str; 3] = ["gait", "sparse", "legs"];
const GOALS: [&str; 5] = ["s0@first", "s1@first", "s0@second", "s1@second", "second"];

pub fn write(dice: &mut Dice) -> String {
    let tables = [
        selector(dice, "gait", true),
        selector(dice, "sparse", false),
        actor(dice),
    ]
    .concat();
    let sequence = statements(dice, 2);
    let groups = ["first", "second"]
        .map(|name| group(dice, name, &["first", "second"]))
        .concat();
    let bridges = ["first > second", "s0@first > s1@first", "s1@second > first"].map(|ends| {
        dice.maybe(2, |dice| {
            format!(
                "bridge {ends}: {}{};",
                dice.pick(&["jump", "flinch", "sparse"]),
                blend(dice)
            )
        })
    });
    let layer = dice.maybe(3, |dice| {
        format!("layer upper {{ {} }}", group(dice, "third", &["third"]))
    });
    let anywhere = dice.maybe(2, |dice| {
        let guard = dice.guard(&[&CONDITIONS[..], &["poke"; 3]].concat());
        format!(
            "anywhere when {guard} -> {};",
            dice.pick(&["first", "second"])
        )
    });
    let stance = dice.pick(&["enum Stance", "extern enum Stance = game::Stance"]);
    let behavior = dice.maybe(2, |dice| {
        let hit = dice.maybe(2, |dice| format!("on poke {{ {} }}", act(dice)));
        format!(
            "behavior {{ select {{ {hit} {} {} }} }}",
            dice.several(1..=3, |dice, _| node(dice, 2)),
            act(dice)
        )
    });
    format!(
        "pub {stance} {{ Low, Mid, High }}
{ALLOW} pub character Item {{
    input alert: bool; input speed: f32; input stance: Stance; input velocity: vec3; request poke {{ depth: 0..=3, at: Stance }}{};
    var mood: 0..=3; timer rest; event Noise {{ mood: u8 }} extern fn seen() -> bool; extern fn bark();
    clip stand: {}ms, loop; clip walk: 800ms, loop, marks(foot 0ms, foot 400ms), motion(forward 1.2m);
    clip run: {}ms, loop, motion(forward 3m); clip side: 700ms, loop, motion(right 1m);
    clip jump: {}ms, marks(land 100ms), motion(forward 1m, up 0.5m); clip turn: 450ms, motion(turn 90deg);
    alias flinch = random [jump, 2 * turn]; {} {}
    {tables}
    sequence routine {{ {sequence} play turn; }}
    machine {{ {groups} {} }}
    {layer}
    {anywhere}
    {behavior}
}}
",
        dice.pick(&["", " buffer 150ms"]),
        dice.pick(&["0", "1000"]),
        dice.roll(200..=900),
        dice.roll(100..=900),
        dice.maybe(2, |_| "skin hurt { alias flinch = walk; }".into()),
        dice.maybe(2, |_| "blend 120ms;".into()),
        bridges.concat(),
    )
}

fn blend(dice: &mut Dice) -> String {
    dice.maybe(3, |dice| format!(", blend {}ms", dice.roll(0..=300)))
}

fn effects(dice: &mut Dice) -> String {
    dice.several(0..=2, |dice, _| dice.pick(&EFFECTS))
}

fn selector(dice: &mut Dice, name: &str, is_total: bool) -> String {
    let rows = dice.several(1..=5, |dice, _| {
        let cells = [
            &["_", "true", "false"][..],
            &["_", "..1.5", "0.5..4.0", "2.5.."],
            &["_", "Low", "Mid | High"],
            &["_", "0", "1..=2"],
        ];
        format!(
            "{} => {}{};",
            cells.map(|cells| dice.pick(cells)).join(", "),
            dice.pick(&CLIPS),
            blend(dice)
        )
    });
    let (kind, last) = if is_total {
        ("", "_ => stand;")
    } else {
        ("optional", "")
    };
    format!(
        "{kind} {} selector {name}(alert, speed, stance, mood) {{ {rows} {last} }}\n",
        dice.pick(&["", "", "all"])
    )
}

fn actor(dice: &mut Dice) -> String {
    let rows = dice.several(1..=4, |dice, _| {
        format!(
            "{}: alert {}, stance {}{}{};",
            dice.pick(&["walk", "run", "side", "walk reversed"]),
            dice.pick(&["true", "false"]),
            dice.pick(&["Low", "Mid", "High"]),
            dice.pick(&[
                "",
                ", ground scale",
                ", ground drive",
                ", ground at_least",
                ", finish"
            ]),
            blend(dice),
        )
    });
    format!(
        "actor legs {{ require alert{}; prefer {}; {} {rows} else stand; }}\n",
        dice.pick(&["", ", velocity within 70deg"]),
        dice.pick(&["velocity, nearest stance", "stance, velocity"]),
        dice.pick(&["", "dwell 100ms;"]),
    )
}

fn statements(dice: &mut Dice, depth: u32) -> String {
    dice.several(1..=3, |dice, _| {
        let clip = dice.pick(&CLIPS);
        let guard = dice.guard(&CONDITIONS);
        match dice.roll(0..=if depth == 0 { 6 } else { 9 }) {
            0 => format!("play {clip} until {guard};"),
            1 => format!("play {}{};", dice.pick(&TABLES), blend(dice)),
            2 => format!("play {clip}, motion at_end;"),
            3 => format!("blend_to {clip} 90ms;"),
            4 => dice.pick(&["wait 70ms;", "wait until alert;", "shift(forward 0.25m);"]),
            5 | 6 => dice.pick(&EFFECTS),
            7 => format!(
                "if {guard} {{ {} }} else {{ {} }}",
                statements(dice, depth - 1),
                statements(dice, depth - 1)
            ),
            8 => format!(
                "while {guard} {{ {} play jump; }}",
                statements(dice, depth - 1)
            ),
            _ => format!(
                "loop {{ play turn; if {guard} {{ {} }} }}",
                dice.pick(&["break;", "return;"])
            ),
        }
    })
}

fn group(dice: &mut Dice, name: &str, groups: &[&str]) -> String {
    let targets = [&["s0", "s1"], groups].concat();
    let states = dice.several(2..=3, |dice, place| {
        let plays =
            dice.pick(&[&CLIPS[..], &TABLES, &TABLES, &["routine", "routine", "run for 250ms"]].concat());
        let when = dice.maybe(2, |dice| {
            let guard = if dice.one_in(2) { "poke".to_owned() } else { dice.guard(&CONDITIONS) };
            format!("when {guard} {{ {} }} -> {};", effects(dice), dice.pick(&targets))
        });
        let end = match dice.roll(0..=9) {
            0 if when.is_empty() && place > 0 => "terminal;".to_owned(),
            0..=4 => "hold;".to_owned(),
            _ => format!("end -> {} blend {}ms;", dice.pick(&targets), dice.roll(0..=200)),
        };
        let extra = dice.pick(&["", "", "", "sync;", "detour sparse;"]);
        format!(
            "\n        state s{place}: {plays} {{ enter {{ {} }} exit {{ {} }} {extra} {when} {end} }}",
            effects(dice),
            effects(dice)
        )
    });
    let rule = dice.maybe(2, |dice| {
        let guard = dice.pick(&[
            "poke",
            "poke && poke.at >= stance",
            "poke.depth > mood && poke",
        ]);
        format!(
            "when {guard} {{ {} }} -> {};",
            effects(dice),
            dice.pick(&targets)
        )
    });
    format!("group {name} {{ {rule} {states} }}")
}

fn act(dice: &mut Dice) -> String {
    let goal = dice.pick(&GOALS);
    let until = dice.maybe(3, |dice| format!(", until {}", dice.guard(&CONDITIONS)));
    let options = [
        ", loop",
        ", timeout 300ms",
        ", enter { bark(); }",
        ", update { mood += 1; }",
        ", exit { mood = 1; }",
    ];
    format!(
        "act {goal}{until}{};",
        options
            .map(|option| dice.maybe(4, |_| option.into()))
            .concat()
    )
}

fn node(dice: &mut Dice, depth: u32) -> String {
    let inner = |dice: &mut Dice| {
        if depth == 0 {
            act(dice)
        } else {
            node(dice, depth - 1)
        }
    };
    match dice.roll(0..=7) {
        0 => format!(
            "if {} {{ {} {} }}",
            dice.guard(&CONDITIONS),
            effects(dice),
            inner(dice)
        ),
        1 | 2 => format!("while {} {{ {} }}", dice.guard(&CONDITIONS), inner(dice)),
        3 => format!("chance 40% {{ {} }}", inner(dice)),
        4 => format!("cooldown 500ms {{ {} {} }}", inner(dice), act(dice)),
        5 => format!(
            "random {{ 2 => {{ {} }}, 1 => {{ {} }} }}",
            inner(dice),
            inner(dice)
        ),
        6 => format!("{{ service bark() every 100ms..300ms; {} }}", inner(dice)),
        _ => format!("select {{ {} {} }}", inner(dice), inner(dice)),
    }
}
