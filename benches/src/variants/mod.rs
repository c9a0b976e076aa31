//! What a sheet of variants costs: in a build, in generated code and in a step.

use crate::checkout::Checkout;
use crate::checksum::Checksum;
use crate::figures::{Figures, Unit};
use crate::process::{fastest, output};
use crate::race::{self, Contender, Herd, Mode, Subject};
use crate::random::Random;
use crate::scratch::{self, Crate};
use crate::script::{Script, Size};
use rifle::{Event, Input, Variant};
use sinew::Time;
use std::hint::black_box;
use std::process::Command;

sinew::spec! {
    use "src/variants/rifle.sinew";
    weapon Carbine like Rifle { const MAGAZINE = 20; const CYCLE = 750rpm; const RELOAD = 1.9s; }
}

const ROWS: u64 = 500;

const MAIN: &str = "sinew::include_spec!(\"rifle.sinew\");
    fn main() {
        for variant in rifle::Variant::all() {
            let tuning = variant.tuning();
            Rifle::new_tuned(0, tuning).step_tuned(sinew::Time::hz(64), &Default::default(), tuning, |_, _| {});
        }
    }";

fn host(sum: &mut Checksum) -> impl FnMut(Time, Event) {
    |at, event| sum.event(at.units(), (event == Event::Shot).into())
}

impl Subject for Carbine {
    type Input = Input;

    fn new() -> Self {
        Self::new(0)
    }

    #[inline]
    fn step(&mut self, dt: u32, input: &Input, sum: &mut Checksum) {
        self.step(Time::from_units(dt), input, host(sum));
    }

    fn observe(&self, sum: &mut Checksum) {
        sum.add(self.vars().loaded.into());
    }
}

/// Each has its own variant, which the optimiser cannot know.
struct Rack(Vec<(Rifle, Variant)>);

impl Herd for Rack {
    type Input = Input;

    fn new(instances: usize) -> Self {
        let variant = black_box(Variant::Carbine);
        Self(vec![
            (Rifle::new_tuned(0, variant.tuning()), variant);
            instances
        ])
    }

    #[inline(never)]
    fn tick(&mut self, dt: u32, inputs: &[Input], sum: &mut Checksum) {
        for (index, ((gun, variant), input)) in self.0.iter_mut().zip(inputs).enumerate() {
            sum.instance = index;
            gun.step_tuned(Time::from_units(dt), input, variant.tuning(), host(sum));
        }
    }

    fn observe(&self, sum: &mut Checksum) {
        for (gun, _) in &self.0 {
            sum.add(gun.vars().loaded.into());
        }
    }
}

pub fn run(mode: Mode, figures: &mut Figures) {
    steps(mode, figures);
    if mode == Mode::Time {
        builds(figures);
    }
}

fn steps(mode: Mode, figures: &mut Figures) {
    let script = Script::new(mode.size(Size::USUAL), 5, |input: &mut Input, random| {
        input.reload = random.chance(5);
        input.trigger = !input.trigger && !input.reload;
    });
    let contenders = [
        Contender::herd::<Rack>("a variant"),
        Contender::of::<Carbine>("a `like`"),
    ];
    if let Some([variant, like]) = race::run("A carbine", &script, contenders, mode) {
        figures.add(
            "A variant's step, against a `like`",
            like / variant,
            Unit::Ratio,
        );
    }
}

/// No two rows are alike, and each `seed` gives other numbers.
fn sheet(rows: u64, seed: u32) -> String {
    let mut random = Random(seed.into());
    let lines = (0..rows).map(|row| {
        let (magazine, reload) = (5 + random.below(300), 900 + random.below(3_000));
        format!("Rifle {row},{magazine},{}rpm,{reload}\n", 300 + row)
    });
    format!(
        "Name,Magazine,Cycle,Reload (ms)\n{}",
        String::from_iter(lines)
    )
}

fn builds(figures: &mut Figures) {
    let here = Checkout::here();
    let dependency = format!("sinew = {{ path = {:?}, features = ['csv'] }}", here.root);
    let game = Crate::new("variants", &dependency, MAIN);
    game.write("rifle.sinew", include_str!("rifle.sinew"));
    let rebuild = |rows, round| {
        game.write("rifles.csv", &sheet(rows, round));
        game.build()
    };
    // They take turns in one crate, so each build finds the other's variants in rustc's cache.
    let [one, many] = fastest(
        4,
        [&|round| rebuild(1, round), &|round| {
            rebuild(1 + ROWS, round)
        }],
    );
    let what = format!("What {ROWS} variants with two promises add to a debug build");
    figures.add(&what, many - one, Unit::Seconds);

    let command = here.command();
    let [one, many] = [1, 1 + ROWS].map(|rows| {
        game.write("rifles.csv", &sheet(rows, 0));
        let spec = scratch::folder("variants").join("rifle.sinew");
        output(Command::new(&command).arg("expand").arg(spec))
            .lines()
            .count()
    });
    let each = (many - one) as f64 / ROWS as f64;
    figures.add("What each adds to `sinew expand`", each, Unit::Lines);
}
