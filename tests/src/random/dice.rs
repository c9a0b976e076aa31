use std::ops::RangeInclusive;

pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0.u32(range)
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.roll(1..=times) == 1
    }

    pub fn pick(&mut self, options: &[impl AsRef<str>]) -> String {
        options[self.roll(0..=options.len() as u32 - 1) as usize]
            .as_ref()
            .to_owned()
    }

    /// The text once in so many times, and otherwise nothing.
    pub fn maybe(&mut self, times: u32, text: impl FnOnce(&mut Self) -> String) -> String {
        if self.one_in(times) {
            text(self)
        } else {
            String::new()
        }
    }

    pub fn several(
        &mut self,
        count: RangeInclusive<u32>,
        mut text: impl FnMut(&mut Self, u32) -> String,
    ) -> String {
        Vec::from_iter((0..self.roll(count)).map(|place| text(self, place))).join(" ")
    }

    /// One or two of these conditions, each perhaps negated.
    pub fn guard(&mut self, conditions: &[impl AsRef<str>]) -> String {
        let atom = |dice: &mut Self| {
            let atom = dice.pick(conditions);
            if dice.one_in(4) {
                format!("!({atom})")
            } else {
                atom
            }
        };
        match self.roll(0..=5) {
            0 | 1 => format!("{} && {}", atom(self), atom(self)),
            2 => format!("{} || {}", atom(self), atom(self)),
            _ => atom(self),
        }
    }
}
