use crate::Random;

/// The clips that an alias picks among, as a run of the plays of whatever names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draw {
    /// The first of the run.
    pub first: u32,
    /// How many it holds.
    pub count: u32,
    /// Where their weights start in the tuning, if there are several.
    pub weights: u32,
}

impl Draw {
    /// One of the run. A run of one takes no random number.
    #[inline]
    pub fn pick(self, random: Option<&mut Random>, numbers: &[i64]) -> u32 {
        let weights = numbers
            .get(self.weights as usize..)
            .and_then(|rest| rest.get(..self.count as usize));
        match (random, weights) {
            (Some(random), Some(weights)) if self.count > 1 => self.first + random.pick(weights),
            _ => self.first,
        }
    }

    /// Whether `take` is one of the run.
    #[inline]
    pub fn contains(self, take: u32) -> bool {
        take.wrapping_sub(self.first) < self.count
    }
}

/// What a clip or an alias stands for.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub(super) base: Draw,
    /// One for each skin, if any skin overrides it.
    pub(super) skins: &'static [Draw],
}

impl Choice {
    /// `skin` counts the base as 0.
    #[inline]
    pub(crate) fn in_skin(&self, skin: u32) -> Draw {
        *self
            .skins
            .get(skin.wrapping_sub(1) as usize)
            .unwrap_or(&self.base)
    }
}
