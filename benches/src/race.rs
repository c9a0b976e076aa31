//! Plays one script on several contenders, holds them to one behaviour, and times them.

use crate::checksum::Checksum;
use crate::script::{Script, Size, TICK_RATE};
use sinew::Time;
use std::hint::black_box;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Check,
    Time,
}

impl Mode {
    /// Comparing checksums needs only a few instances.
    pub fn size(self, size: Size) -> Size {
        if self == Self::Check {
            Size {
                instances: size.instances.min(300),
                ..size
            }
        } else {
            size
        }
    }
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

/// All the instances of one contender.
pub trait Herd {
    type Input;

    fn new(instances: usize) -> Self;
    fn tick(&mut self, dt: u32, inputs: &[Self::Input], sum: &mut Checksum);
    fn observe(&self, sum: &mut Checksum);
}

impl<S: Subject> Herd for Vec<S> {
    type Input = S::Input;

    fn new(instances: usize) -> Self {
        (0..instances).map(|_| S::new()).collect()
    }

    #[inline(never)]
    fn tick(&mut self, dt: u32, inputs: &[S::Input], sum: &mut Checksum) {
        for (index, (instance, input)) in self.iter_mut().zip(inputs).enumerate() {
            sum.instance = index;
            instance.step(dt, input, sum);
        }
    }

    fn observe(&self, sum: &mut Checksum) {
        self.iter().for_each(|instance| instance.observe(sum));
    }
}

/// A [`Herd`] whose type is hidden outside the timed loop.
pub struct Contender<I> {
    name: &'static str,
    /// Takes whether to observe every instance after every tick, and gives the time of each.
    play: fn(&Script<I>, bool) -> (Vec<Duration>, Checksum),
}

impl<I: Copy> Contender<I> {
    pub fn of<S: Subject<Input = I>>(name: &'static str) -> Self {
        Self::herd::<Vec<S>>(name)
    }

    pub fn herd<H: Herd<Input = I>>(name: &'static str) -> Self {
        Self {
            name,
            play: play::<H>,
        }
    }
}

/// Gives each contender's nanoseconds for one instance and tick, unless `mode` is only to check.
pub fn run<I, const N: usize>(
    title: &str,
    script: &Script<I>,
    contenders: [Contender<I>; N],
    mode: Mode,
) -> Option<[f64; N]> {
    let Size {
        instances,
        ticks,
        rounds,
    } = script.size;
    // A tick is the same work in every round, and short enough that some round has it undisturbed.
    let mut fastest = [(); N].map(|()| vec![Duration::MAX; ticks]);
    let mut expected = [None; 2];
    // Contenders take turns, so that a slow spell of the computer falls on all of them.
    for round in 0..if mode == Mode::Time { rounds + 1 } else { 1 } {
        for (contender, fastest) in contenders.iter().zip(&mut fastest) {
            let watched = round == 0 && instances <= Size::USUAL.instances;
            let (elapsed, sum) = (contender.play)(script, watched);
            assert_eq!(
                sum.value(),
                *expected[usize::from(watched)].get_or_insert(sum.value()),
                "{title}: {} behaves differently",
                contender.name
            );
            for (fastest, elapsed) in fastest.iter_mut().zip(elapsed).filter(|_| !watched) {
                *fastest = elapsed.min(*fastest);
            }
        }
    }
    println!(
        "{title}: {N} contenders agree on {} events",
        expected.iter().flatten().next()?.1
    );
    let nanos = (mode == Mode::Time)
        .then(|| fastest.map(|times| times.iter().sum::<Duration>()))?
        .map(|time| time.as_secs_f64() * 1e9 / (instances * ticks) as f64);
    contenders
        .iter()
        .zip(nanos)
        .for_each(|(contender, nanos)| println!("  {:34}{nanos:9.2} ns", contender.name));
    Some(nanos)
}

fn play<H: Herd<Input: Copy>>(
    script: &Script<H::Input>,
    watched: bool,
) -> (Vec<Duration>, Checksum) {
    let mut herd = H::new(script.size.instances);
    let mut sum = Checksum::default();
    let mut inputs = Vec::new();
    let mut tick = |row: &[H::Input]| {
        // A game has just written its inputs, so they do not come from far away.
        row.clone_into(&mut inputs);
        // It learns its tick rate as it runs, so no contender may fold that into its code.
        let dt = black_box(Time::hz(TICK_RATE).units());
        let start = Instant::now();
        herd.tick(dt, &inputs, &mut sum);
        let elapsed = start.elapsed();
        // This ties each event to its tick.
        sum.add(0);
        if watched {
            herd.observe(&mut sum);
        }
        elapsed
    };
    script.warm_up().for_each(|row| _ = tick(row));
    let elapsed = script.timed().map(tick).collect();
    herd.observe(&mut sum);
    (elapsed, sum)
}
