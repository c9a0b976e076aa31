//! The clock for state machine libraries, which have events but no time.
//!
//! It has the shape of the hand-written step, and sends a machine an event only when one could
//! matter.

use super::Input;
use super::rules::{self, Ammo, Phase};
use crate::checksum::Checksum;
use crate::race::Subject;

/// When an event happens within the step, and what the player is holding.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    pub at: u32,
    pub input: Input,
}

pub trait Machine {
    fn new() -> Self;
    fn phase(&self) -> Phase;
    fn ammo(&self) -> Ammo;
    /// The gun is ready, and a button is held.
    fn press(&mut self, now: Moment, sum: &mut Checksum);
    /// The current phase has run out.
    fn finish(&mut self, now: Moment, sum: &mut Checksum);
}

pub struct Driven<M> {
    left: u32,
    machine: M,
}

impl<M: Machine> Driven<M> {
    #[inline]
    fn read_buttons(&mut self, now: Moment, sum: &mut Checksum) {
        if self.machine.phase() == Phase::Ready && (now.input.trigger || now.input.reload) {
            self.machine.press(now, sum);
            if self.machine.phase() != Phase::Ready {
                self.left = self.machine.phase().length();
            }
        }
    }

    #[inline(never)]
    fn finish(&mut self, now: Moment, sum: &mut Checksum) {
        self.machine.finish(now, sum);
        self.left = self.machine.phase().length();
        self.read_buttons(now, sum);
    }
}

impl<M: Machine> Subject for Driven<M> {
    type Input = Input;

    fn new() -> Self {
        Self {
            left: Phase::Raising.length(),
            machine: M::new(),
        }
    }

    #[inline]
    fn step(&mut self, dt: u32, &input: &Input, sum: &mut Checksum) {
        self.read_buttons(Moment { at: 0, input }, sum);
        let mut rest = dt;
        while self.left < rest {
            rest -= self.left;
            self.finish(
                Moment {
                    at: dt - rest,
                    input,
                },
                sum,
            );
        }
        self.left -= rest;
    }

    fn observe(&self, sum: &mut Checksum) {
        rules::observe(
            self.machine.phase().playhead(self.left),
            self.machine.ammo(),
            sum,
        );
    }
}
