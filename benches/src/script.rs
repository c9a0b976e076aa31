//! Every instance's input for every tick, made before anything is timed.

use crate::random::Random;
use std::slice::ChunksExact;

pub const TICK_RATE: u32 = 64;
/// Instances start in step with one another, which would flatter the branch predictor.
const WARM_UP_TICKS: usize = 256;

#[derive(Clone, Copy)]
pub struct Size {
    pub instances: usize,
    /// Those that are timed.
    pub ticks: usize,
    pub rounds: usize,
}

impl Size {
    pub const USUAL: Self = Self {
        instances: 10_000,
        ticks: 512,
        rounds: 12,
    };
}

/// One row of inputs for each tick. No row is played twice in a round.
pub struct Script<I> {
    pub size: Size,
    rows: Vec<I>,
}

impl<I: Copy + Default> Script<I> {
    /// On each tick, each instance has `percent` chances in 100 that `change` alters its input.
    pub fn new(size: Size, percent: u64, change: impl Fn(&mut I, &mut Random)) -> Self {
        let mut random = Random(percent);
        let mut row = vec![I::default(); size.instances];
        let mut rows = Vec::new();
        for _ in 0..WARM_UP_TICKS + size.ticks {
            for input in &mut row {
                if random.chance(percent) {
                    change(input, &mut random);
                }
            }
            rows.extend_from_slice(&row);
        }
        Self { size, rows }
    }
}

impl<I> Script<I> {
    pub fn warm_up(&self) -> ChunksExact<'_, I> {
        self.rows[..WARM_UP_TICKS * self.size.instances].chunks_exact(self.size.instances)
    }

    pub fn timed(&self) -> ChunksExact<'_, I> {
        self.rows[WARM_UP_TICKS * self.size.instances..].chunks_exact(self.size.instances)
    }
}
