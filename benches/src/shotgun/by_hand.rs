use super::Input;
use super::rules::{self, Ammo, Phase};
use crate::checksum::Checksum;
use crate::race::Subject;

/// An `enum`, a countdown and a `match`.
///
/// Only a phase that has run out reaches the `match`: a jump on the phase in every tick would
/// often be mispredicted, and make this an easy rival.
pub struct Shotgun {
    left: u32,
    phase: Phase,
    ammo: Ammo,
}

impl Shotgun {
    #[inline]
    fn enter(&mut self, phase: Phase) {
        (self.phase, self.left) = (phase, phase.length());
    }

    #[inline]
    fn read_buttons(&mut self, at: u32, input: &Input, sum: &mut Checksum) {
        if self.phase == Phase::Ready {
            if input.trigger && self.ammo.can_fire() {
                self.ammo.fire(at, sum);
                self.enter(Phase::Shooting);
            } else if input.reload && self.ammo.can_reload() {
                self.enter(Phase::Opening);
            }
        }
    }

    /// Inlined, this makes the compiler put the jump on the phase back into every tick.
    #[inline(never)]
    fn finish(&mut self, at: u32, input: &Input, sum: &mut Checksum) {
        let next = match self.phase {
            Phase::Shooting if self.ammo.must_reload() => Phase::Opening,
            Phase::Raising | Phase::Ready | Phase::Shooting | Phase::Closing => Phase::Ready,
            Phase::Opening => Phase::Inserting,
            Phase::Inserting => {
                self.ammo.seat(at, sum);
                Phase::Seated
            }
            Phase::Seated if self.ammo.can_reload() && !input.trigger => Phase::Inserting,
            Phase::Seated => {
                self.ammo.restock();
                Phase::Closing
            }
        };
        self.enter(next);
        self.read_buttons(at, input, sum);
    }
}

impl Subject for Shotgun {
    type Input = Input;

    fn new() -> Self {
        Self {
            left: Phase::Raising.length(),
            phase: Phase::Raising,
            ammo: Ammo::FULL,
        }
    }

    #[inline]
    fn step(&mut self, dt: u32, input: &Input, sum: &mut Checksum) {
        self.read_buttons(0, input, sum);
        let mut rest = dt;
        while self.left < rest {
            rest -= self.left;
            self.finish(dt - rest, input, sum);
        }
        self.left -= rest;
    }

    fn observe(&self, sum: &mut Checksum) {
        rules::observe(self.phase.playhead(self.left), self.ammo, sum);
    }
}

/// The same, tuned with a profiler: one test, with no branch on the state, ends most ticks.
pub struct EarlyExit(Shotgun);

impl Subject for EarlyExit {
    type Input = Input;

    fn new() -> Self {
        Self(Shotgun::new())
    }

    #[inline]
    fn step(&mut self, dt: u32, input: &Input, sum: &mut Checksum) {
        let gun = &mut self.0;
        let stirred =
            u32::from(gun.phase == Phase::Ready) & u32::from(input.trigger | input.reload);
        // A stirred gun asks for more time than any phase has, so both tests share a branch.
        if gun.left >= (dt | stirred.wrapping_neg()) {
            gun.left -= dt;
        } else {
            gun.step(dt, input, sum);
        }
    }

    fn observe(&self, sum: &mut Checksum) {
        self.0.observe(sum);
    }
}
