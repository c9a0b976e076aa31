//! Every instance's input for every tick, made before anything is timed.

use crate::random::Random;
use std::slice::ChunksExact;

pub const INSTANCES: usize = 10_000;
pub const TICK_RATE: u32 = 64;
/// Instances start in step with one another, which would flatter the branch predictor.
const WARM_UP_TICKS: usize = 256;
pub const TIMED_TICKS: usize = 512;

/// One row of [`INSTANCES`] inputs for each tick. No row is played twice in a run.
pub struct Script<I>(Vec<I>);

impl<I: Copy + Default> Script<I> {
    /// On each tick, each instance has `percent` chances in 100 that `change` alters its input.
    pub fn new(percent: u64, change: impl Fn(&mut I, &mut Random)) -> Self {
        let (mut random, mut row, mut rows) = (Random(percent), vec![I::default(); INSTANCES], Vec::new());
        for _ in 0..WARM_UP_TICKS + TIMED_TICKS {
            for input in &mut row {
                if random.chance(percent) {
                    change(input, &mut random);
                }
            }
            rows.extend_from_slice(&row);
        }
        Self(rows)
    }
}

impl<I> Script<I> {
    pub fn warm_up(&self) -> ChunksExact<'_, I> {
        self.0[..WARM_UP_TICKS * INSTANCES].chunks_exact(INSTANCES)
    }

    pub fn timed(&self) -> ChunksExact<'_, I> {
        self.0[WARM_UP_TICKS * INSTANCES..].chunks_exact(INSTANCES)
    }
}
