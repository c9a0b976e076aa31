//! rust-fsm has neither guards nor variables, so its caller picks the input and acts on the output.

use super::driver::{Machine, Moment};
use super::rules::{Ammo, Phase};
use crate::checksum::Checksum;
use gun::{Input, Output, State};

rust_fsm::state_machine! {
    gun(Raising)

    Raising(Finished) => Ready,
    Ready => {
        Fire => Shooting [Shoot],
        Reload => Opening,
        Finished => Ready,
    },
    Shooting => {
        Reload => Opening,
        Finished => Ready,
    },
    Opening(Finished) => Inserting,
    Inserting(Finished) => Seated [Seat],
    Seated => {
        Reload => Inserting,
        Finished => Closing [Close],
    },
    Closing(Finished) => Ready,
}

pub struct Shotgun {
    machine: gun::StateMachine,
    ammo: Ammo,
}

impl Shotgun {
    #[inline]
    fn send(&mut self, input: Input, at: u32, sum: &mut Checksum) {
        match self.machine.consume(&input) {
            Ok(Some(Output::Shoot)) => self.ammo.fire(at, sum),
            Ok(Some(Output::Seat)) => self.ammo.seat(at, sum),
            Ok(Some(Output::Close)) => self.ammo.restock(),
            Ok(None) | Err(_) => {}
        }
    }
}

impl Machine for Shotgun {
    fn new() -> Self {
        Self {
            machine: gun::StateMachine::new(),
            ammo: Ammo::FULL,
        }
    }

    #[inline]
    fn phase(&self) -> Phase {
        match self.machine.state() {
            State::Raising => Phase::Raising,
            State::Ready => Phase::Ready,
            State::Shooting => Phase::Shooting,
            State::Opening => Phase::Opening,
            State::Inserting => Phase::Inserting,
            State::Seated => Phase::Seated,
            State::Closing => Phase::Closing,
        }
    }

    fn ammo(&self) -> Ammo {
        self.ammo
    }

    #[inline]
    fn press(&mut self, now: Moment, sum: &mut Checksum) {
        if now.input.trigger && self.ammo.can_fire() {
            self.send(Input::Fire, now.at, sum);
        } else if now.input.reload && self.ammo.can_reload() {
            self.send(Input::Reload, now.at, sum);
        }
    }

    #[inline]
    fn finish(&mut self, now: Moment, sum: &mut Checksum) {
        let input = match self.machine.state() {
            State::Shooting if self.ammo.must_reload() => Input::Reload,
            State::Seated if self.ammo.can_reload() && !now.input.trigger => Input::Reload,
            _ => Input::Finished,
        };
        self.send(input, now.at, sum);
    }
}
