//! What the promises of a whole game's weapons add to a debug build.

use crate::checkout::Checkout;
use crate::figures::{Figures, Unit};
use crate::process::fastest;
use crate::race::Mode;
use crate::scratch::Crate;

/// No two have the same numbers. The largest is a belt of 100 with 400 spare.
fn rifles(count: usize) -> String {
    let likes = (1..count).map(|n| {
        let magazine = 6 + n * 7 % 95;
        format!(
            "pub weapon Rifle{n} like Rifle {{ const CYCLE = {}ms; const BURST = {}; const MAGAZINE = {magazine};
                const SPARE = {}; const RELOAD = {}ms; }}\n",
            60 + n % 90,
            2 + n % 3,
            magazine * 4,
            1_500 + n * 3,
        )
    });
    include_str!("rifle.sinew").to_owned() + &String::from_iter(likes)
}

const LOADOUT: &str = "pub loadout Soldier {
    switch interrupt; start a, b;
    slot a: Rifle; slot b: Rifle1; slot c: Rifle2; slot d: Rifle3;
    promise Shot apart 61ms;
}";

/// The seconds that a spec's promises add. A build fails unless each is proved.
fn added(game: &Crate, spec: &str, rounds: u32) -> f64 {
    let lines = spec.lines().filter(|line| !line.contains("promise "));
    let plain = Vec::from_iter(lines).join("\n");
    // Promises generate no code, so rustc has the same to do for both.
    let rebuild = |spec: &str, round| {
        game.write("spec.sinew", &format!("{spec} // {round}"));
        game.build()
    };
    let [with, without] = fastest(
        rounds,
        [&|round| rebuild(spec, round), &|round| {
            rebuild(&plain, round)
        }],
    );
    with - without
}

pub fn run(mode: Mode, figures: &mut Figures) {
    if mode == Mode::Check {
        return;
    }
    let main = "sinew::include_spec!(\"spec.sinew\"); fn main() {}";
    let game = Crate::new("proofs", &Checkout::here().dependency(), main);
    let sixty = added(&game, &rifles(60), 5);
    figures.add(
        "What two promises on each of sixty rifles add to a debug build",
        sixty,
        Unit::Seconds,
    );
    let tenfold = added(&game, &rifles(600), 3);
    figures.add(
        "Ten times the rifles, in time",
        tenfold / sixty,
        Unit::Ratio,
    );
    let loadout = added(&game, &(rifles(4) + LOADOUT), 4);
    figures.add(
        "What those of four rifles add, with `Shot apart` for their loadout",
        loadout,
        Unit::Seconds,
    );
}
