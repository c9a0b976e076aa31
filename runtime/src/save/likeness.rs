//! Knows a statement, an `act` or a cooldown again, though it has no name.

use super::schema::Likeness;

/// Goes through those that a saved one could have become, and keeps the likeliest.
pub(super) struct Search {
    saved: Likeness,
    candidates: u32,
    /// Its score, and its number.
    best: Option<(u8, u32)>,
}

const PLACE: u8 = 1;
const NEIGHBOUR: u8 = 2;
const OWN: u8 = 3;

impl Search {
    pub fn new(saved: Likeness) -> Self {
        Self {
            saved,
            candidates: 0,
            best: None,
        }
    }

    pub fn offer(&mut self, number: u32, likeness: Likeness) {
        let saved = self.saved;
        let score = OWN * u8::from(likeness.own == saved.own)
            + NEIGHBOUR * u8::from(likeness.before == saved.before)
            + NEIGHBOUR * u8::from(likeness.after == saved.after)
            + PLACE * u8::from((likeness.place, likeness.twins) == (saved.place, saved.twins));
        self.candidates += 1;
        if self.best.is_none_or(|(best, _)| score > best) {
            self.best = Some((score, number));
        }
    }

    /// If one of its twins is gone, that may have been itself, so it takes two likenesses.
    pub fn found(self) -> Option<u32> {
        let (score, number) = self.best?;
        (self.candidates >= self.saved.twins.into() || score >= 2 * NEIGHBOUR).then_some(number)
    }
}
