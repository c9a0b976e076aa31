/// A machine's random generator: PCG with 32 bits of state and the RXS-M-XS output function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Random(pub u32);

impl Random {
    /// Starts from the high half of SplitMix64's first output, so that near seeds are unrelated.
    pub const fn new(seed: u64) -> Self {
        let mut mixed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(((mixed ^ mixed >> 31) >> 32) as u32)
    }

    fn draw(&mut self) -> u32 {
        let state = self.0;
        self.0 = state.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        let word = (state >> ((state >> 28) + 4) ^ state).wrapping_mul(277_803_737);
        word >> 22 ^ word
    }

    /// One draw, scaled to `0..bound`.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.draw()) * u64::from(bound)) >> 32) as u32
    }

    /// One draw, which comes up with these odds, in fixed point.
    #[inline]
    pub fn chance(&mut self, odds: i64) -> bool {
        i64::from(self.draw()) < odds
    }

    /// One draw, as an index into `weights`. Their sum must fit 32 bits.
    #[inline]
    pub fn pick(&mut self, weights: &[i64]) -> u32 {
        let total: i64 = weights.iter().sum();
        let mut ticket = i64::from(self.below(total as u32));
        let winner = weights.iter().position(|weight| {
            ticket -= weight;
            ticket < 0
        });
        winner.unwrap_or(0) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeding_is_splitmix64() {
        // SplitMix64's published first output for seed 0 is 0xe220a8397b1dcdaf.
        assert_eq!(Random::new(0).0, 0xe220_a839);
    }

    #[test]
    fn the_draws_never_change() {
        let mut random = Random::new(0);
        assert_eq!(
            [random.draw(), random.draw(), random.draw()],
            [3_364_879_147, 4_221_623_923, 51_265_863]
        );
    }

    #[test]
    fn picks_follow_their_weights() {
        let mut random = Random::new(7);
        let mut counts = [0; 3];
        for _ in 0..40_000 {
            counts[random.pick(&[1, 0, 3]) as usize] += 1;
        }
        assert_eq!(counts[1], 0);
        assert!((9_700..10_300).contains(&counts[0]), "{counts:?}");
    }
}
