use super::rules::{self, Ammo};
use crate::checksum::Checksum;
use crate::race::{Herd, Subject};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use shotgun::{Event, Input, Vars};
use sinew::{Block, Crowd, Time};

sinew::include_spec!("src/shotgun/shotgun.sinew");

impl Subject for Shotgun {
    type Input = Input;

    fn new() -> Self {
        Self::new(0)
    }

    #[inline]
    fn step(&mut self, dt: u32, input: &Input, sum: &mut Checksum) {
        self.step(Time::from_units(dt), input, host(sum));
    }

    fn observe(&self, sum: &mut Checksum) {
        let Vars { loaded, shells } = self.vars();
        let track = self.pose().newest().expect("every state has a clip");
        rules::observe(
            (self.state(), track.time.units()),
            Ammo { loaded, shells },
            sum,
        );
    }
}

#[inline]
fn host(sum: &mut Checksum) -> impl FnMut(Time, Event) {
    |at, event| match event {
        Event::Shot { pellets } => sum.event(at.units(), pellets.into()),
        Event::Mark(_) => sum.event(at.units(), rules::SEATED),
        Event::StartRefused { .. } => {}
    }
}

pub type Guns = Crowd<Shotgun, Vec<Block<Shotgun>>>;

impl Herd for Guns {
    type Input = Input;

    fn new(instances: usize) -> Self {
        (0..instances).map(|_| Shotgun::new(0)).collect()
    }

    #[inline(never)]
    fn tick(&mut self, dt: u32, inputs: &[Input], sum: &mut Checksum) {
        self.step(Time::from_units(dt), inputs, |index, turn| {
            sum.instance = index;
            turn.take(host(sum));
        });
    }

    fn observe(&self, sum: &mut Checksum) {
        self.iter().for_each(|gun| gun.observe(sum));
    }
}

pub struct InChunks<const THREADS: usize>(Guns, ThreadPool);

impl<const THREADS: usize> Herd for InChunks<THREADS> {
    type Input = Input;

    fn new(instances: usize) -> Self {
        Self(
            Herd::new(instances),
            ThreadPoolBuilder::new()
                .num_threads(THREADS)
                .build()
                .unwrap(),
        )
    }

    fn tick(&mut self, dt: u32, inputs: &[Input], sum: &mut Checksum) {
        let size = self.0.indices().len() / 16;
        let chunks = Vec::from_iter(self.0.chunks(size))
            .into_par_iter()
            .map(|mut chunk| {
                let mut own = Checksum::default();
                chunk.step(Time::from_units(dt), inputs, |index, turn| {
                    own.instance = index;
                    turn.take(host(&mut own));
                });
                own
            });
        *sum = sum.and(
            self.1
                .install(|| chunks.reduce(Checksum::default, Checksum::and)),
        );
    }

    fn observe(&self, sum: &mut Checksum) {
        self.0.observe(sum);
    }
}
