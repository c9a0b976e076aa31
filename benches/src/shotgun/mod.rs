//! One pump shotgun, written seven ways. `shotgun.sinew` says what it does.

mod by_hand;
mod driver;
mod rules;
mod with_rust_fsm;
mod with_sinew;
mod with_smlang;
mod with_statig;

use crate::figures::{Figures, Unit};
use crate::race::{self, Contender, Mode};
use crate::random::Random;
use crate::script::{Script, Size};
use driver::Driven;
use with_sinew::shotgun::Input;
use with_sinew::{Guns, InChunks};

const _: () = assert!(size_of::<with_sinew::Shotgun>() <= 8);

pub fn run(mode: Mode, figures: &mut Figures) {
    let race = |percent| {
        let contenders = [
            Contender::of::<with_sinew::Shotgun>("Sinew"),
            Contender::herd::<Guns>("Sinew, as a crowd"),
            Contender::of::<by_hand::Shotgun>("`enum` and `match`"),
            Contender::of::<by_hand::EarlyExit>("the same, with an early exit"),
            Contender::of::<Driven<with_statig::Shotgun>>("statig"),
            Contender::of::<Driven<with_smlang::Shotgun>>("smlang"),
            Contender::of::<Driven<with_rust_fsm::Shotgun>>("rust-fsm"),
        ];
        let script = Script::new(mode.size(Size::USUAL), percent, flip_a_button);
        race::run(
            &format!("Shotgun, inputs changing on {percent}% of ticks"),
            &script,
            contenders,
            mode,
        )
    };
    if let (Some([alone, crowd, hand, _, libraries @ ..]), Some([_, restless, restless_hand, ..])) =
        (race(5), race(100))
    {
        let library = libraries.into_iter().fold(f64::MAX, f64::min);
        figures.add(
            "One weapon's step, against a `match`",
            hand / alone,
            Unit::Ratio,
        );
        figures.add(
            "The same, against the fastest library",
            library / alone,
            Unit::Ratio,
        );
        figures.add(
            "A crowd of 10,000, against a `match`",
            hand / crowd,
            Unit::Ratio,
        );
        figures.add(
            "The same, with inputs changing on every tick",
            restless_hand / restless,
            Unit::Ratio,
        );
    }
}

pub fn million(mode: Mode, figures: &mut Figures) {
    let script = |size| Script::new(mode.size(size), 5, flip_a_button);
    let few = script(Size {
        ticks: 128,
        ..Size::USUAL
    });
    let many = script(Size {
        instances: 1_000_000,
        ticks: 128,
        rounds: 3,
    });
    let crowd = || Contender::herd::<Guns>("Sinew, as a crowd");
    let small = race::run("10,000 shotguns", &few, [crowd()], mode);
    let large = race::run(
        "A million shotguns",
        &many,
        [
            crowd(),
            Contender::of::<by_hand::Shotgun>("`enum` and `match`"),
        ],
        mode,
    );
    let threads = [
        Contender::herd::<InChunks<1>>("on one thread"),
        Contender::herd::<InChunks<2>>("on two threads"),
    ];
    if let (Some([small]), Some([large, hand]), Some([one, two])) = (
        small,
        large,
        race::run("A million in chunks", &many, threads, mode),
    ) {
        figures.add(
            "A crowd of 1,000,000, against a `match`",
            hand / large,
            Unit::Ratio,
        );
        figures.add(
            "Its cost for each, against a crowd of 10,000",
            large / small,
            Unit::Ratio,
        );
        println!("  Two threads are {:.2} times as fast as one.", one / two);
    }
}

fn flip_a_button(input: &mut Input, random: &mut Random) {
    let button = if random.chance(70) {
        &mut input.trigger
    } else {
        &mut input.reload
    };
    *button = !*button;
}
