//! Characters that walk, one by one and as a crowd. Each one's root motion is added up on every tick.

use crate::blending::{Strider, strider};
use crate::checksum::Checksum;
use crate::figures::{Figures, Unit};
use crate::race::{self, Contender, Herd, Mode};
use crate::random::Random;
use crate::script::{Script, Size};
use sinew::{Block, Crowd, Machine, Motion, Time, Vec3};
use std::hash::{DefaultHasher, Hasher};

sinew::include_spec!("src/walking/walkers.sinew");

/// What the two ways of stepping need of a character.
trait Walks: Machine {
    fn new() -> Self;
    fn step(&mut self, dt: Time, input: &Self::Input, sum: &mut Checksum) -> Motion;
    fn walk(crowd: &mut InCrowd<Self>, dt: Time, inputs: &[Self::Input], sum: &mut Checksum);
}

macro_rules! walks {
    ($($character:ident $module:ident)*) => {$(
        impl $module::Host for &mut Checksum {
            #[inline]
            fn on_event(&mut self, at: Time, event: $module::Event) {
                if let $module::Event::Mark(foot) = event {
                    self.event(at.units(), foot as u32);
                }
            }
        }

        impl Walks for $character {
            fn new() -> Self {
                Self::new(0)
            }

            #[inline]
            fn step(&mut self, dt: Time, input: &Self::Input, sum: &mut Checksum) -> Motion {
                self.step(dt, input, sum)
            }

            #[inline]
            fn walk(own: &mut InCrowd<Self>, dt: Time, inputs: &[Self::Input], sum: &mut Checksum) {
                own.crowd.walk(dt, inputs, &mut own.motions, |index, turn| {
                    sum.instance = index;
                    turn.take(&mut *sum);
                });
            }
        }
    )*};
}

walks!(Walker walker Pacer pacer Strider strider);

/// How far a character has come, forward and to the right.
type Place = [i64; 2];

#[inline]
fn add(place: &mut Place, motion: &Motion) {
    *place = [place[0] + motion.forward, place[1] + motion.right];
}

fn observe<M: Machine>(character: M, place: &Place, sum: &mut Checksum) {
    let mut hasher = DefaultHasher::new();
    character.hash(&mut hasher);
    sum.add(hasher.finish());
    place.iter().for_each(|&part| sum.add(part as u64));
}

struct OneByOne<M>(Vec<(M, Place)>);

impl<M: Walks> Herd for OneByOne<M> {
    type Input = M::Input;

    fn new(instances: usize) -> Self {
        Self(vec![(M::new(), [0; 2]); instances])
    }

    #[inline(never)]
    fn tick(&mut self, dt: u32, inputs: &[M::Input], sum: &mut Checksum) {
        for (index, ((character, place), input)) in self.0.iter_mut().zip(inputs).enumerate() {
            sum.instance = index;
            add(place, &character.step(Time::from_units(dt), input, sum));
        }
    }

    fn observe(&self, sum: &mut Checksum) {
        for (character, place) in &self.0 {
            observe(*character, place, sum);
        }
    }
}

struct InCrowd<M: Machine> {
    crowd: Crowd<M, Vec<Block<M>>>,
    motions: Vec<Motion>,
    places: Vec<Place>,
}

impl<M: Walks> Herd for InCrowd<M> {
    type Input = M::Input;

    fn new(instances: usize) -> Self {
        Self {
            crowd: (0..instances).map(|_| M::new()).collect(),
            motions: vec![Motion::ZERO; instances],
            places: vec![[0; 2]; instances],
        }
    }

    #[inline(never)]
    fn tick(&mut self, dt: u32, inputs: &[M::Input], sum: &mut Checksum) {
        M::walk(self, Time::from_units(dt), inputs, sum);
        for (place, motion) in self.places.iter_mut().zip(&self.motions) {
            add(place, motion);
        }
    }

    fn observe(&self, sum: &mut Checksum) {
        for (character, place) in self.crowd.iter().zip(&self.places) {
            observe(character, place, sum);
        }
    }
}

/// Up to half a metre a second faster or slower, between standing and a run.
fn nudge(speed: &mut f32, random: &mut Random) {
    *speed = (*speed + (random.below(1001) as f32 - 500.0) / 1000.0).clamp(0.0, 4.0);
}

fn race<M: Walks>(
    title: &str,
    change: impl Fn(&mut M::Input, &mut Random),
    mode: Mode,
    figures: &mut Figures,
) {
    let size = Size {
        ticks: 256,
        rounds: 6,
        ..Size::USUAL
    };
    let contenders = [
        Contender::herd::<OneByOne<M>>("Sinew, one by one"),
        Contender::herd::<InCrowd<M>>("Sinew, as a crowd"),
    ];
    let script = Script::new(mode.size(size), 5, change);
    if let Some([alone, crowd]) = race::run(title, &script, contenders, mode) {
        let what = format!("{title}: a crowd against one by one");
        figures.add(&what, alone / crowd, Unit::Ratio);
    }
}

pub fn run(mode: Mode, figures: &mut Figures) {
    let by_rules = |input: &mut walker::Input, random: &mut _| nudge(&mut input.speed, random);
    race::<Walker>("Walking by rules", by_rules, mode, figures);
    let by_table = |input: &mut pacer::Input, random: &mut _| nudge(&mut input.speed, random);
    race::<Pacer>("Walking by a table, at a rate", by_table, mode, figures);
    let in_space = |input: &mut strider::Input, random: &mut Random| {
        let mut forward = input.velocity.forward;
        nudge(&mut forward, random);
        input.velocity = Vec3::new(forward, (random.below(101) as f32 - 50.0) / 100.0, 0.0);
    };
    race::<Strider>("Walking in a space", in_space, mode, figures);
}
