use super::{Board, FALLBACK, length};
use crate::checksum::Checksum;
use crate::race::Subject;
use sinew::Time;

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

/// It knows which action runs, and nothing of a clip.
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

/// It also plays the state's loop, which starts over only when the state changes.
pub struct Playing {
    tree: Resuming,
    playhead: u32,
    lap: u32,
}

fn lap(state: u8) -> u32 {
    Time::millis(200).units() * (3 + u32::from(state % 4))
}

impl Subject for Playing {
    type Input = Board;

    fn new() -> Self {
        Self {
            tree: Resuming::new(),
            playhead: 0,
            lap: lap(0),
        }
    }

    #[inline]
    fn step(&mut self, dt: u32, board: &Board, sum: &mut Checksum) {
        let Resuming { left, action } = self.tree;
        self.tree.step(dt, board, sum);
        if left == 0 {
            self.playhead *= u32::from(self.tree.action == action);
            self.lap = lap(self.tree.action);
        }
        // No step is longer than a lap, so a wrap needs no branch.
        let moved = self.playhead + dt;
        self.playhead = moved.min(moved.wrapping_sub(self.lap));
    }

    fn observe(&self, sum: &mut Checksum) {
        self.tree.observe(sum);
        sum.add(self.playhead.into());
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
