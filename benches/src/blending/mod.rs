//! A character that blends: a space of two dimensions, two meters and an additive layer.

mod agreement;
mod by_hand;
mod with_fyrox;

use crate::checksum::Checksum;
use crate::figures::{Figures, Unit};
use crate::race::{self, Contender, Mode, Subject};
use crate::random::Random;
use crate::script::{Script, Size};
use by_hand::ByHand;
use sinew::{Motion, Time, Vec3};
use std::hint::black_box;
use strider::{Event, Input};
use with_fyrox::Fyrox;

sinew::include_spec!("../tests/specs/strider.sinew");

#[derive(Clone, Copy)]
enum Heard {
    Landed,
    /// Seconds into the step, and 0 for the left or 1 for the right.
    Foot(f32, u8),
}

/// One way to write the character.
trait Rival {
    type Motion;
    type Pose;

    fn new() -> Self;
    fn step(&mut self, dt: Time, input: &Input, hear: impl FnMut(Heard)) -> Self::Motion;
    fn pose(&self) -> Self::Pose;
    fn is_falling(&self) -> bool;
}

impl Rival for Strider {
    type Motion = Motion;
    type Pose = strider::Pose;

    fn new() -> Self {
        Self::new(0)
    }

    #[inline]
    fn step(&mut self, dt: Time, input: &Input, hear: impl FnMut(Heard)) -> Motion {
        self.step(dt, input, host(hear))
    }

    #[inline]
    fn pose(&self) -> strider::Pose {
        self.pose()
    }

    fn is_falling(&self) -> bool {
        self.state() == strider::State::LegsFalling
    }
}

/// With numbers that are not known until it runs, as in the Bevy plugin.
struct Tuned(Strider);

static TUNING: strider::Tuning = Strider::TUNING;

impl Rival for Tuned {
    type Motion = Motion;
    type Pose = strider::Pose;

    fn new() -> Self {
        Self(Strider::new(0))
    }

    #[inline]
    fn step(&mut self, dt: Time, input: &Input, hear: impl FnMut(Heard)) -> Motion {
        self.0.step_tuned(dt, input, black_box(&TUNING), host(hear))
    }

    #[inline]
    fn pose(&self) -> strider::Pose {
        self.0.pose_tuned(Time::ZERO, black_box(&TUNING))
    }

    fn is_falling(&self) -> bool {
        self.0.is_falling()
    }
}

#[inline]
fn host(mut hear: impl FnMut(Heard)) -> impl FnMut(Time, Event) {
    move |at, event| match event {
        Event::Landed => hear(Heard::Landed),
        Event::Mark(foot) => hear(Heard::Foot(seconds(at), foot as u8)),
        Event::GoalRefused { .. } => {}
    }
}

struct Timed<R>(R);

impl<R: Rival> Subject for Timed<R> {
    type Input = Input;

    fn new() -> Self {
        Self(R::new())
    }

    #[inline]
    fn step(&mut self, dt: u32, input: &Input, sum: &mut Checksum) {
        // In `f32` a foot can land a tick early or late, so `agreement` compares those.
        let motion = self
            .0
            .step(Time::from_units(dt), input, |heard| match heard {
                Heard::Landed => sum.event(0, 0),
                Heard::Foot(..) => _ = black_box(heard),
            });
        black_box(&motion);
        black_box(&self.0.pose());
    }

    fn observe(&self, sum: &mut Checksum) {
        sum.add(self.0.is_falling().into());
    }
}

#[inline]
fn seconds(time: Time) -> f32 {
    time.units() as f32 * (1.0 / Time::UNITS_PER_SECOND as f32)
}

/// The two meters, for the rivals.
#[inline]
fn approach((gaze, focus): (f32, f32), input: &Input, dt: f32) -> (f32, f32) {
    let toward = |value: f32, target: f32, most: f32| target.max(value - most).min(value + most);
    (
        toward(gaze, input.pitch.clamp(-60.0, 60.0), 240.0 * dt),
        toward(focus, input.aiming.into(), 5.0 * dt),
    )
}

/// The stick and the pitch wander on every tick. The stick's circle is stretched to the speeds of the clips.
pub fn wander(input: &mut Input, random: &mut Random) {
    let mut nudge = |steps: f32| (random.below(17) as f32 - 8.0) / steps;
    let reach = |forward: f32| if forward > 0.0 { 4.0 } else { 1.0 };
    let Vec3 { forward, right, .. } = input.velocity;
    let (forward, right) = (
        forward / reach(forward) + nudge(128.0),
        right / 1.25 + nudge(128.0),
    );
    if forward * forward + right * right <= 1.0 {
        input.velocity = Vec3::new(forward * reach(forward), right * 1.25, 0.0);
    }
    input.pitch = (input.pitch + nudge(2.0)).clamp(-70.0, 70.0);
    input.aiming ^= random.chance(1);
    input.airborne ^= random.below(if input.airborne { 40 } else { 256 }) == 0;
}

pub fn run(mode: Mode, figures: &mut Figures) {
    let size = Size {
        instances: 1_000,
        ticks: 256,
        rounds: 12,
    };
    let script = Script::new(mode.size(size), 100, wander);
    agreement::check(&script);
    let contenders = [
        Contender::of::<Timed<Strider>>("Sinew"),
        Contender::of::<Timed<Tuned>>("Sinew, with a tuning"),
        Contender::of::<Timed<ByHand>>("by hand, in f32"),
        Contender::of::<Timed<Fyrox>>("fyrox-animation"),
    ];
    if let Some([sinew, _, by_hand, fyrox]) = race::run("Blending", &script, contenders, mode) {
        figures.add(
            "Blending: Sinew's time over that by hand",
            sinew / by_hand,
            Unit::Ratio,
        );
        figures.add(
            "Blending, against fyrox-animation",
            fyrox / sinew,
            Unit::Ratio,
        );
        figures.add("Its size", size_of::<Strider>() as f64, Unit::Bytes);
        figures.add("Its size by hand", size_of::<ByHand>() as f64, Unit::Bytes);
    }
}
