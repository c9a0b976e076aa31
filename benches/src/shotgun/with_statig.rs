use super::driver::{Machine, Moment};
use super::rules::{Ammo, Phase};
use crate::checksum::Checksum;
use statig::blocking::InitializedStateMachine;
use statig::prelude::*;

pub type Shotgun = InitializedStateMachine<Gun>;

pub struct Gun {
    ammo: Ammo,
}

pub enum Event {
    Pressed(Moment),
    Finished(Moment),
}

#[state_machine(initial = "State::raising()")]
impl Gun {
    #[state]
    fn raising(event: &Event) -> Outcome<State> {
        match event {
            Event::Finished(_) => Transition(State::ready()),
            Event::Pressed(_) => Handled,
        }
    }

    #[state]
    fn ready(&mut self, context: &mut Checksum, event: &Event) -> Outcome<State> {
        match event {
            Event::Pressed(now) if now.input.trigger && self.ammo.can_fire() => {
                self.ammo.fire(now.at, context);
                Transition(State::shooting())
            }
            Event::Pressed(now) if now.input.reload && self.ammo.can_reload() => {
                Transition(State::opening())
            }
            _ => Handled,
        }
    }

    #[state]
    fn shooting(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::Finished(_) if self.ammo.must_reload() => Transition(State::opening()),
            Event::Finished(_) => Transition(State::ready()),
            Event::Pressed(_) => Handled,
        }
    }

    #[state]
    fn opening(event: &Event) -> Outcome<State> {
        match event {
            Event::Finished(_) => Transition(State::inserting()),
            Event::Pressed(_) => Handled,
        }
    }

    #[state]
    fn inserting(&mut self, context: &mut Checksum, event: &Event) -> Outcome<State> {
        match event {
            Event::Finished(now) => {
                self.ammo.seat(now.at, context);
                Transition(State::seated())
            }
            Event::Pressed(_) => Handled,
        }
    }

    #[state]
    fn seated(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::Finished(now) if self.ammo.can_reload() && !now.input.trigger => {
                Transition(State::inserting())
            }
            Event::Finished(_) => {
                self.ammo.restock();
                Transition(State::closing())
            }
            Event::Pressed(_) => Handled,
        }
    }

    #[state]
    fn closing(event: &Event) -> Outcome<State> {
        match event {
            Event::Finished(_) => Transition(State::ready()),
            Event::Pressed(_) => Handled,
        }
    }
}

impl Machine for Shotgun {
    fn new() -> Self {
        Gun { ammo: Ammo::FULL }
            .uninitialized_state_machine()
            .init_with_context(&mut Checksum::default())
    }

    #[inline]
    fn phase(&self) -> Phase {
        match self.state() {
            State::Raising {} => Phase::Raising,
            State::Ready {} => Phase::Ready,
            State::Shooting {} => Phase::Shooting,
            State::Opening {} => Phase::Opening,
            State::Inserting {} => Phase::Inserting,
            State::Seated {} => Phase::Seated,
            State::Closing {} => Phase::Closing,
        }
    }

    fn ammo(&self) -> Ammo {
        self.inner().ammo
    }

    #[inline]
    fn press(&mut self, now: Moment, sum: &mut Checksum) {
        self.handle_with_context(&Event::Pressed(now), sum);
    }

    #[inline]
    fn finish(&mut self, now: Moment, sum: &mut Checksum) {
        self.handle_with_context(&Event::Finished(now), sum);
    }
}
