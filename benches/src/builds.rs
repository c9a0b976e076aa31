//! How long a programmer waits for cargo, and how much code it is given.

use crate::checkout::Checkout;
use crate::figures::{Comparison, Figures, Unit};
use crate::process::{fastest, output};
use crate::race::Mode;
use crate::scratch::Crate;
use crate::shape::Shape;
use std::process::Command;

const ON_SINEW: &str = "sinew::include_spec!(\"spec.sinew\");
    fn main() { Shotgun::new(0).step(sinew::Time::hz(64), &Default::default(), |_, _| {}); }";

const ON_STATIG: &str = "use statig::prelude::*;
    struct Gun;
    #[state_machine(initial = \"State::ready()\")]
    impl Gun {
        #[state] fn ready(event: &bool) -> Outcome<State> { if *event { Transition(State::firing()) } else { Handled } }
        #[state] fn firing(event: &bool) -> Outcome<State> { if *event { Handled } else { Transition(State::ready()) } }
    }
    fn main() { Gun.state_machine().handle(&true); }";

const PROMISES: &str = "promise Shot apart 1s; promise idle within 6s;
    promise idle within 6s while !primary && !secondary; promise never in(opening@reloading) && loaded == 8;";

const LARGE: Shape = Shape {
    states: 100,
    rows: 500,
    clips: 500,
};

const REBUILD: &str = "A rebuild with 100 states and 500 rows, beyond an empty crate's";

/// The first of them is a cold build, and so never the fastest.
const REBUILD_ROUNDS: u32 = 6;

pub fn run(mode: Mode, figures: &mut Figures) {
    if mode == Mode::Check {
        return;
    }
    let here = Checkout::here();
    let by_path = with_a_shotgun("path", &here.dependency());
    cold(&here, &by_path, figures);
    promises(&by_path, figures);

    let [edited, empty] = fastest(REBUILD_ROUNDS, [&large_rebuild(&here), &empty_rebuild()]);
    println!("A rebuild: {edited:.2} s, and {empty:.2} s for an empty crate");
    figures.add(REBUILD, edited - empty, Unit::Seconds);
}

pub fn compare(other: &Checkout, comparison: &mut Comparison) {
    let [here, there, empty] = fastest(
        REBUILD_ROUNDS,
        [
            &large_rebuild(&Checkout::here()),
            &large_rebuild(other),
            &empty_rebuild(),
        ],
    );
    comparison.add(REBUILD, [here - empty, there - empty], Unit::Seconds);
}

pub fn expansion(mode: Mode, figures: &mut Figures) {
    if mode == Mode::Check {
        return;
    }
    let here = Checkout::here();
    let spec = "examples/specs/shotgun.sinew";
    let code = output(
        Command::new(here.command())
            .args(["expand", spec])
            .current_dir(&here.root),
    );
    figures.add(
        &format!("`sinew expand` of `{spec}`"),
        code.lines().count() as f64,
        Unit::Lines,
    );
}

fn with_a_shotgun(name: &str, dependency: &str) -> Crate {
    let game = Crate::new(name, dependency, ON_SINEW);
    game.write("spec.sinew", include_str!("shotgun/shotgun.sinew"));
    game
}

/// Cargo builds a path dependency incrementally, which takes longer from cold. From a git URL it
/// does not, and it gets the last commit rather than the files as they are.
fn cold(here: &Checkout, by_path: &Crate, figures: &mut Figures) {
    let url = format!("file://{}", here.root.display());
    let by_url = with_a_shotgun("url", &format!("sinew.git = {url:?}"));
    let rival = Crate::new("statig", "statig = '0.4'", ON_STATIG);
    let [url, path, statig] = fastest(
        3,
        [&|_| by_url.build_cold(), &|_| by_path.build_cold(), &|_| {
            rival.build_cold()
        }],
    );
    println!(
        "A cold debug build: {url:.1} s from a git URL, {path:.1} s by path, and {statig:.1} s on statig"
    );
    figures.add(
        "A cold debug build with one weapon, from a git URL, against statig",
        url / statig,
        Unit::Ratio,
    );
    figures.add("The same, as a path dependency", path / statig, Unit::Ratio);
}

fn promises(game: &Crate, figures: &mut Figures) {
    let shotgun = include_str!("../../examples/specs/cafu/shotgun.sinew")
        .trim_end()
        .trim_end_matches('}');
    // They share a crate, so taking turns would time the change from one to the other.
    let [[plain], [promising]] = ["", PROMISES].map(|promises| {
        let rebuild = |round| {
            game.write("spec.sinew", &format!("{shotgun} {promises} }} // {round}"));
            game.build()
        };
        fastest(5, [&rebuild])
    });
    figures.add(
        "What four promises on Cafu's shotgun add to a debug build",
        promising - plain,
        Unit::Seconds,
    );
}

/// Times a build after one number in a large spec has changed.
fn large_rebuild(sinew: &Checkout) -> impl Fn(u32) -> f64 + use<> {
    let answers = String::from_iter(
        (0..LARGE.states - 1)
            .map(|state| format!("fn wants_{state}(&mut self) -> bool {{ true }}\n")),
    );
    let main = format!(
        "sinew::include_spec!(\"spec.sinew\");
        fn main() {{ Figure::new(0).step(sinew::Time::hz(64), &Default::default(), Game); }}
        struct Game;
        impl figure::Host for Game {{ fn on_event(&mut self, _: sinew::Time, _: figure::Event) {{}} {answers} }}"
    );
    let game = Crate::new(
        &format!("rebuild-{}", sinew.name),
        &sinew.dependency(),
        &main,
    );
    move |round| {
        game.write("spec.sinew", &LARGE.spec(100 + round));
        game.build()
    }
}

fn empty_rebuild() -> impl Fn(u32) -> f64 {
    let empty = Crate::new("empty", "", "");
    move |round| {
        empty.write(
            "src/main.rs",
            &format!("fn main() {{ print!(\"{round}\") }}"),
        );
        empty.build()
    }
}
