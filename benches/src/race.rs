//! Plays one script on several contenders, holds them to one behaviour, and times them.

use crate::checksum::Checksum;
use crate::script::{INSTANCES, Script, TICK_RATE, TIMED_TICKS};
use sinew::Time;
use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Check,
    Time,
}

/// One way to write a workload's machine.
pub trait Subject {
    type Input;

    fn new() -> Self;
    /// Lets `dt` units of [`Time`] pass, and adds each event to `sum`.
    fn step(&mut self, dt: u32, input: &Self::Input, sum: &mut Checksum);
    /// Adds all that a game could see of it. This is never timed.
    fn observe(&self, sum: &mut Checksum);
}

/// A [`Subject`] whose type is hidden outside the timed loop.
pub struct Contender<I> {
    name: &'static str,
    size: usize,
    trace: fn(&Script<I>) -> Checksum,
    time: fn(&Script<I>) -> (Duration, Checksum),
}

impl<I> Contender<I> {
    pub fn of<S: Subject<Input = I>>(name: &'static str) -> Self {
        Self { name, size: size_of::<S>(), trace: trace::<S>, time: time::<S> }
    }
}

/// Ratios are to the first contender.
pub fn run<I>(title: &str, script: &Script<I>, contenders: &[Contender<I>], mode: Mode) {
    let expected = (contenders[0].trace)(script);
    for contender in &contenders[1..] {
        assert_eq!((contender.trace)(script), expected, "{title}: {} behaves differently", contender.name);
    }
    println!("{title}: {} contenders agree on {} events", contenders.len(), expected.events);
    if mode == Mode::Time {
        print_table(contenders, &fastest_rounds(script, contenders));
    }
}

/// Contenders take turns, so that a slow spell of the computer falls on all of them.
fn fastest_rounds<I>(script: &Script<I>, contenders: &[Contender<I>]) -> Vec<Duration> {
    let (mut fastest, mut expected) = (vec![Duration::MAX; contenders.len()], None);
    for _ in 0..ROUNDS {
        for (contender, fastest) in contenders.iter().zip(&mut fastest) {
            let (elapsed, sum) = (contender.time)(script);
            assert_eq!(sum, *expected.get_or_insert(sum), "{} behaves differently", contender.name);
            *fastest = elapsed.min(*fastest);
        }
    }
    fastest
}

fn print_table<I>(contenders: &[Contender<I>], times: &[Duration]) {
    println!("\n| {:28} | ns per instance-tick | Ratio | Bytes |", "Written as");
    println!("| {:-<28} | -------------------: | ----: | ----: |", "");
    for (Contender { name, size, .. }, time) in contenders.iter().zip(times) {
        let nanos = time.as_secs_f64() * 1e9 / (INSTANCES * TIMED_TICKS) as f64;
        println!("| {name:28} | {nanos:20.2} | {:5.2} | {size:5} |", time.div_duration_f64(times[0]));
    }
    println!();
}

/// Every event, and every instance after every tick.
fn trace<S: Subject>(script: &Script<S::Input>) -> Checksum {
    let (mut instances, mut sum) = (crowd::<S>(), Checksum::default());
    for inputs in script.warm_up().chain(script.timed()) {
        tick(&mut instances, inputs, &mut sum);
        instances.iter().for_each(|instance| instance.observe(&mut sum));
    }
    sum
}

fn time<S: Subject>(script: &Script<S::Input>) -> (Duration, Checksum) {
    let (mut instances, mut sum) = (crowd::<S>(), Checksum::default());
    script.warm_up().for_each(|inputs| tick(&mut instances, inputs, &mut sum));
    let start = Instant::now();
    script.timed().for_each(|inputs| tick(&mut instances, inputs, &mut sum));
    let elapsed = start.elapsed();
    instances.iter().for_each(|instance| instance.observe(&mut sum));
    (elapsed, sum)
}

fn crowd<S: Subject>() -> Vec<S> {
    (0..INSTANCES).map(|_| S::new()).collect()
}

#[inline(never)]
fn tick<S: Subject>(instances: &mut [S], inputs: &[S::Input], sum: &mut Checksum) {
    // A game learns its tick rate as it runs, so no contender may fold it into its code.
    let dt = black_box(Time::hz(TICK_RATE).units());
    for (instance, input) in instances.iter_mut().zip(inputs) {
        instance.step(dt, input, sum);
    }
}
