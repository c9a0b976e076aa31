use super::rules::{self, Ammo};
use crate::checksum::Checksum;
use crate::race::Subject;
use shotgun::{Event, Input, Vars};
use sinew::Time;

sinew::include_spec!("src/shotgun/shotgun.sinew");

impl Subject for Shotgun {
    type Input = Input;

    fn new() -> Self {
        Self::new(0)
    }

    #[inline]
    fn step(&mut self, dt: u32, input: &Input, sum: &mut Checksum) {
        self.step(Time::from_units(dt), input, |at: Time, event| match event {
            Event::Shot { pellets } => sum.event(at.units(), pellets.into()),
            Event::Mark(_) => sum.event(at.units(), rules::SEATED),
            Event::StartRefused { .. } => {}
        });
    }

    fn observe(&self, sum: &mut Checksum) {
        let Vars { loaded, shells } = self.vars();
        let track = self.pose().newest().expect("every state has a clip");
        rules::observe((self.state(), track.time.units()), Ammo { loaded, shells }, sum);
    }
}
