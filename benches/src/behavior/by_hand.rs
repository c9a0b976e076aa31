use super::{Board, FALLBACK, length};
use crate::checksum::Checksum;
use crate::race::Subject;

#[inline]
fn choose(board: &Board) -> u8 {
    for (&[applies, first, second, third], base) in board.iter().zip([0, 4, 8]) {
        if applies {
            return base
                + if first {
                    0
                } else if second {
                    1
                } else if third {
                    2
                } else {
                    3
                };
        }
    }
    FALLBACK
}

pub struct Resuming {
    left: u32,
    action: u8,
}

impl Subject for Resuming {
    type Input = Board;

    fn new() -> Self {
        Self { left: 0, action: 0 }
    }

    #[inline]
    fn step(&mut self, dt: u32, board: &Board, sum: &mut Checksum) {
        if self.left == 0 {
            self.action = choose(board);
            self.left = length(self.action);
            sum.event(0, self.action.into());
        }
        self.left = self.left.saturating_sub(dt);
    }

    fn observe(&self, sum: &mut Checksum) {
        sum.add(self.action.into());
    }
}

pub struct Reactive(u8);

impl Subject for Reactive {
    type Input = Board;

    fn new() -> Self {
        Self(u8::MAX)
    }

    #[inline]
    fn step(&mut self, _: u32, board: &Board, sum: &mut Checksum) {
        let action = choose(board);
        if action != self.0 {
            self.0 = action;
            sum.event(0, action.into());
        }
    }

    fn observe(&self, sum: &mut Checksum) {
        sum.add(self.0.into());
    }
}
