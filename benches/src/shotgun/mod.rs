//! One pump shotgun, written six ways. `shotgun.sinew` says what it does.

mod by_hand;
mod driver;
mod rules;
mod with_rust_fsm;
mod with_sinew;
mod with_smlang;
mod with_statig;

use crate::race::{self, Contender, Mode};
use crate::random::Random;
use crate::script::Script;
use driver::Driven;
use with_sinew::shotgun::Input;

const _: () = assert!(size_of::<with_sinew::Shotgun>() <= 8);

pub fn run(mode: Mode) {
    let contenders = [
        Contender::of::<with_sinew::Shotgun>("Sinew"),
        Contender::of::<by_hand::Shotgun>("`enum` and `match`"),
        Contender::of::<by_hand::EarlyExit>("the same, with an early exit"),
        Contender::of::<Driven<with_statig::Shotgun>>("statig"),
        Contender::of::<Driven<with_smlang::Shotgun>>("smlang"),
        Contender::of::<Driven<with_rust_fsm::Shotgun>>("rust-fsm"),
    ];
    for percent in [5, 100] {
        let title = format!("Shotgun, inputs changing on {percent}% of ticks");
        race::run(&title, &Script::new(percent, flip_a_button), &contenders, mode);
    }
}

fn flip_a_button(input: &mut Input, random: &mut Random) {
    let button = if random.chance(70) { &mut input.trigger } else { &mut input.reload };
    *button = !*button;
}
