//! A frame of 1,000 rigged characters, with the plugin and with Bevy's own player alone.
//!
//! The arguments are the number of Bevy's worker threads, and then that of rounds.

mod headless;
mod race;
mod with_player;
mod with_sinew;

use bevy::tasks::{ComputeTaskPool, TaskPoolBuilder};
use race::{Cost, Race};
use std::num::NonZero;
use std::process::ExitCode;
use std::time::Duration;

const CHARACTERS: usize = 1000;
/// By then every character has changed its mind.
const WARM_UP_FRAMES: usize = 120;
const ROUNDS: usize = 100;
const FRAMES_IN_A_ROUND: usize = 10;

fn main() -> ExitCode {
    // With no workers, Bevy's transform propagation would spawn tasks without end.
    let numbers: Result<Vec<NonZero<usize>>, _> =
        std::env::args().skip(1).map(|own| own.parse()).collect();
    let (workers, rounds) = match numbers.as_deref() {
        Ok([]) => (1, ROUNDS),
        Ok(&[workers]) => (workers.get(), ROUNDS),
        Ok(&[workers, rounds]) => (workers.get(), rounds.get()),
        _ => {
            eprintln!("usage: bevy_sinew_bench [WORKERS [ROUNDS]]");
            return ExitCode::FAILURE;
        }
    };
    ComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(workers).build());
    let mut race = Race::new(CHARACTERS);
    race.round(WARM_UP_FRAMES);
    let costs = Vec::from_iter((0..rounds).map(|_| race.round(FRAMES_IN_A_ROUND).0));
    println!("A frame of {CHARACTERS} characters on {workers} workers. The joints agree.");
    report("CPU time", &costs, |cost| cost.cpu);
    report("Wall time", &costs, |cost| cost.wall);
    ExitCode::SUCCESS
}

fn report(title: &str, costs: &[[Cost; 2]], time: fn(Cost) -> Duration) {
    let millis = |cost| time(cost).as_secs_f64() * 1e3 / FRAMES_IN_A_ROUND as f64;
    let median = |figure: fn([f64; 2]) -> f64| {
        let mut all = Vec::from_iter(costs.iter().map(|round| figure(round.map(millis))));
        all.sort_by(f64::total_cmp);
        all[all.len() / 2]
    };
    println!(
        "  {title:10} Sinew {:.2} ms, Bevy's player {:.2} ms, ratio {:.2}",
        median(|[sinew, _]| sinew),
        median(|[_, player]| player),
        median(|[sinew, player]| sinew / player),
    );
}
