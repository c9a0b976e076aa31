use super::driver::{Machine, Moment};
use super::rules::{Ammo, Phase};
use crate::checksum::Checksum;

pub type Shotgun = StateMachine<Ammo>;

smlang::statemachine! {
    temporary_context: &mut Checksum,
    transitions: {
        *Raising + Finished(Moment) = Ready,
        Ready + Pressed(Moment) [fires] / shoot = Shooting,
        Ready + Pressed(Moment) [reloads] = Opening,
        Ready + Finished(Moment) = Ready,
        Shooting + Finished(Moment) [is_empty] = Opening,
        Shooting + Finished(Moment) = Ready,
        Opening + Finished(Moment) = Inserting,
        Inserting + Finished(Moment) / insert = Seated,
        Seated + Finished(Moment) [goes_on] = Inserting,
        Seated + Finished(Moment) / close = Closing,
        Closing + Finished(Moment) = Ready,
    }
}

impl StateMachineContext for Ammo {
    fn fires(&self, _: &mut Checksum, now: &Moment) -> Result<bool, ()> {
        Ok(now.input.trigger && self.can_fire())
    }

    fn reloads(&self, _: &mut Checksum, now: &Moment) -> Result<bool, ()> {
        Ok(now.input.reload && self.can_reload())
    }

    fn is_empty(&self, _: &mut Checksum, _: &Moment) -> Result<bool, ()> {
        Ok(self.must_reload())
    }

    fn goes_on(&self, _: &mut Checksum, now: &Moment) -> Result<bool, ()> {
        Ok(self.can_reload() && !now.input.trigger)
    }

    fn shoot(&mut self, sum: &mut Checksum, now: Moment) -> Result<(), ()> {
        self.fire(now.at, sum);
        Ok(())
    }

    fn insert(&mut self, sum: &mut Checksum, now: Moment) -> Result<(), ()> {
        self.seat(now.at, sum);
        Ok(())
    }

    fn close(&mut self, _: &mut Checksum, _: Moment) -> Result<(), ()> {
        self.restock();
        Ok(())
    }
}

impl Machine for Shotgun {
    fn new() -> Self {
        Self::new(Ammo::FULL)
    }

    #[inline]
    fn phase(&self) -> Phase {
        match self.state() {
            States::Raising => Phase::Raising,
            States::Ready => Phase::Ready,
            States::Shooting => Phase::Shooting,
            States::Opening => Phase::Opening,
            States::Inserting => Phase::Inserting,
            States::Seated => Phase::Seated,
            States::Closing => Phase::Closing,
        }
    }

    fn ammo(&self) -> Ammo {
        *self.context()
    }

    #[inline]
    fn press(&mut self, now: Moment, sum: &mut Checksum) {
        // An error only says that no guard held.
        let _ = self.process_event(sum, Events::Pressed(now));
    }

    #[inline]
    fn finish(&mut self, now: Moment, sum: &mut Checksum) {
        let _ = self.process_event(sum, Events::Finished(now));
    }
}
