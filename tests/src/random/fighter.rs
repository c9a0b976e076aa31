//! Characters as games write them: a behavior that rules stun and kill.
//!
//! Unlike one of `character`, each is sensible. It never has a reason to enter a state on every
//! tick, can always get back to its first state while it lives, and stays in the group `dead`.

use super::dice::Dice;
use super::{ALLOW, PROMISES};

const SENSES: [&str; 4] = ["near", "seen", "hears()", "wounds > 50"];
const EFFECTS: [&str; 3] = ["tally += 1;", "emit Shout;", "bark();"];

/// Rules that lead out of `alive`.
#[derive(Default)]
struct Threats {
    anywhere: String,
    /// Those that each living state has as plain `when`s.
    in_alive: String,
    in_hurt: String,
    /// The behavior's first branch.
    branch: String,
}

pub fn write(dice: &mut Dice) -> String {
    let mut threats = Threats::default();
    let death = death(dice, &mut threats);
    let stun = stun(dice, &mut threats);
    let alive = alive(dice, &threats.in_alive);
    let bridges = [
        "alive > dead",
        "hurt > dead",
        "alive > hurt",
        "hurt > alive",
        "standing@alive > chasing@alive",
        "chasing@alive > striking@alive",
    ]
    .map(|ends| {
        dice.maybe(2, |dice| {
            let plays = dice.pick(&["stagger", "stagger reversed", "either", "stumble"]);
            format!("\n        bridge {ends}: {plays};")
        })
    })
    .concat();
    let has_arms = dice.one_in(3);
    let arms = if has_arms { arms(dice) } else { String::new() };
    let branches = dice.several(1..=3, |dice, _| branch(dice, has_arms));
    let rest = dice.pick(&["", ", loop, timeout 300ms", ", loop, until near || seen"]);
    let Threats {
        anywhere, branch, ..
    } = threats;
    format!(
        "{ALLOW} pub character Item {{
    input wounds: 0..=100; input stunned: bool; input grounded: bool; input near: bool; input seen: bool;
    request killed{}; request hit{}; request cancel; var tally: 0..=3; timer daze; event Shout;
    extern fn hears() -> bool; extern fn bark();
    let slain = wounds == 100;
    clip stand: 400ms, loop; clip run: {}ms, loop, marks(foot 0ms), motion(forward 2m); clip sway: 300ms, loop;
    clip swing: {}ms, marks(blow 100ms); clip stagger: {}ms; clip reel: {}ms; clip lie: 300ms;
    alias either = random [stagger, reel];
    optional selector stumble(near) {{ true => stagger; }}
    sequence throes {{ play reel; wait 100ms; play stagger reversed; }}
    machine {{
        group alive {{ {alive} }}
        group hurt {{ {stun} }}
        group dead {{ {death} }}{bridges}
    }}
    {anywhere}
    {arms}
    behavior {{ select {{ {branch} {branches} act standing{rest}; }} }}
    {PROMISES}
}}
",
        dice.pick(&["", " buffer 100ms"]),
        dice.pick(&["", " buffer 100ms"]),
        dice.roll(2..=8) * 100,
        dice.roll(3..=6) * 100,
        dice.roll(100..=400),
        dice.roll(2..=8) * 50,
    )
}

fn hooks(dice: &mut Dice) -> String {
    ["enter", "exit"]
        .map(|hook| dice.maybe(3, |dice| format!("{hook} {{ {} }} ", dice.pick(&EFFECTS))))
        .concat()
}

/// The states of `dead`, and a way to get there.
fn death(dice: &mut Dice, threats: &mut Threats) -> String {
    let cause = dice.pick(&["slain", "wounds >= 90", "killed", "killed || slain"]);
    let route = dice.roll(0..=5);
    match route {
        0 => threats.branch = "on killed { act dead, loop; }".into(),
        1 | 2 => {
            threats.in_alive = format!("when {cause} -> dead; ");
            threats.in_hurt = dice.maybe(2, |_| threats.in_alive.clone());
        }
        _ => threats.anywhere = format!("anywhere when {cause} -> dead; "),
    }
    // A group with a waiting state that an `act` names does not count as a death.
    let first_way = if route == 0 { 2 } else { 0 };
    let count = dice.roll(0..=2);
    let mut states = String::new();
    for place in 0..count {
        let (plays, way) = match dice.roll(first_way..=4) {
            0 => ("sway", "when grounded"),
            1 => ("reel", "hold; end if grounded"),
            2 => ("throes", "end"),
            3 => ("either", "end"),
            _ => ("sway for 200ms", "end"),
        };
        let (hooks, next) = (hooks(dice), place + 1);
        states += &format!("state d{place}: {plays} {{ {hooks}{way} -> d{next}; }} ");
    }
    states + &format!("state d{count}: lie {{ terminal; }}")
}

/// The states of `hurt`, and a way to get there.
fn stun(dice: &mut Dice, threats: &mut Threats) -> String {
    let cause = dice.pick(&["stunned", "stunned", "hit", "(stunned || hit)", "daze"]);
    if cause == "daze" {
        threats.in_alive += "when hit { daze = 500ms; } -> stay; ";
    }
    if dice.one_in(2) {
        threats.anywhere += &format!("anywhere when {cause} && !in(dead) -> hurt;");
    } else {
        threats.in_alive += &format!("when {cause} -> hurt; ");
    }
    let clauses = hooks(dice) + &threats.in_hurt;
    match dice.roll(0..=5) {
        0 => format!("state reeling: reel {{ {clauses} hold; }}"),
        1 => format!("state reeling: sway {{ {clauses} }}"),
        2 => format!("state reeling: either {{ {clauses} end -> alive; }}"),
        3 => format!("state reeling: throes {{ {clauses} hold; end if !stunned -> alive; }}"),
        4 => format!("state reeling: sway {{ {clauses} end if !stunned && !daze -> alive; }}"),
        _ => format!(
            "state reeling: reel {{ {clauses} end -> dizzy; }} state dizzy: sway {{ {clauses} }}"
        ),
    }
}

fn alive(dice: &mut Dice, threats: &str) -> String {
    let strike = dice.pick(&[
        "hold;",
        "end -> standing;",
        "when !near -> standing; end -> standing;",
        "window open 100ms..250ms; hold; when open && cancel -> standing;",
        "window open 100ms..250ms; when open && cancel -> chasing; hold; end if !near -> standing;",
    ]);
    let chase = dice.pick(&["", "sync;", "detour stumble;"]);
    let [first, second, third] = [(); 3].map(|()| hooks(dice) + threats);
    format!(
        "
            state standing: stand {{ {first} }}
            state chasing: run {{ {second} {chase} }}
            state striking: swing {{ {third} {strike} }}
       "
    )
}

fn arms(dice: &mut Dice) -> String {
    format!(
        "layer upper {{
        group arms {{ state lowered: stand; state waving: swing {{ end -> lowered; }} }}
        group limp {{ state hanging: sway {{ when !stunned -> arms; }} }} {}
    }}
    anywhere when stunned -> limp;",
        dice.maybe(2, |_| "bridge arms > limp: stagger;".into())
    )
}

fn branch(dice: &mut Dice, has_arms: bool) -> String {
    let goals = &["chasing", "striking", "waving"][..2 + usize::from(has_arms)];
    let act = |dice: &mut Dice, options: &[&str]| {
        let hook = dice.maybe(4, |dice| {
            let hook = dice.pick(&["enter", "update", "exit"]);
            format!(", {hook} {{ {} }}", dice.pick(&EFFECTS))
        });
        format!("act {}{}{hook};", dice.pick(goals), dice.pick(options))
    };
    let acts = |dice: &mut Dice| {
        dice.several(1..=3, |dice, _| {
            act(dice, &["", "", ", loop, timeout 200ms"])
        })
    };
    let sense = dice.pick(&SENSES);
    match dice.roll(0..=4) {
        0 | 1 => format!("while {sense} {{ {} }}", act(dice, &[", loop"])),
        2 => format!("while {sense} {{ {} }}", acts(dice)),
        3 => format!("if {sense} {{ {} }}", acts(dice)),
        _ => format!("cooldown 1s {{ if {sense} {{ {} }} }}", acts(dice)),
    }
}
