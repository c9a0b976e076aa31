//! What runs when.

use crate::clock::{self, LastStep};
use crate::{Ecs, SharedTuning, SinewEvent, controls, motion, rig, step};
use bevy::app::AnimationSystems;
use bevy::asset::AssetEventSystems;
use bevy::ecs::schedule::{
    InternedScheduleLabel, InternedSystemSet, ScheduleConfigs, ScheduleLabel,
};
use bevy::ecs::system::{ReadOnlySystemParam, ScheduleSystem, SystemParam, SystemParamItem};
use bevy::prelude::*;
use sinew::{Machine, Overheard};
use std::any::TypeId;
use std::marker::PhantomData;

/// Steps and shows every [`Sinew<M>`](crate::Sinew). Add one for each generated type.
///
/// Types that share a schedule are stepped in the order in which their plugins were added.
#[derive(Debug)]
#[must_use]
pub struct SinewPlugin<M> {
    schedule: InternedScheduleLabel,
    step: fn() -> ScheduleConfigs<ScheduleSystem>,
    #[cfg(feature = "live")]
    spec: Option<bevy::asset::AssetPath<'static>>,
    machine: PhantomData<M>,
}

/// Where the plugin's systems run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SinewSystems {
    /// In `FixedUpdate`, or the schedule that you chose: steps the machines, sends their events and
    /// applies their root motion.
    Step,
    /// In `PostUpdate`, before Bevy's animation: spawns models, and writes the poses to their players and to sprites.
    Pose,
}

impl SinewSystems {
    /// The part of [`Step`](Self::Step) that serves one type.
    #[must_use]
    pub fn step_of<M: Machine>() -> impl SystemSet {
        StepOf(TypeId::of::<M>())
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct StepOf(TypeId);

/// The steps of the plugins that have been added so far.
#[derive(Resource, Default)]
struct EarlierSteps(Vec<(InternedScheduleLabel, InternedSystemSet)>);

impl<M: Machine> SinewPlugin<M> {
    /// For a spec that has no `extern fn`. A crowd is stepped in parallel.
    pub fn new() -> Self
    where
        M: Overheard<fn(sinew::Time, <M as Machine>::Event)>,
    {
        Self::stepping_with(|| step::alone::<M>.into_configs())
    }

    /// For a spec whose `Host` you have implemented for [`Ecs<P>`]. Its machines are stepped one by one.
    ///
    /// The step has this type's `Sinew`, `Controls` and `RootMotion` and the messages of its events
    /// to itself, so Bevy refuses a `P` that asks for any of those.
    pub fn with_host<P: SystemParam + 'static>() -> Self
    where
        M: for<'a, 'w, 's> Overheard<Ecs<'a, SystemParamItem<'w, 's, P>>>,
    {
        Self::stepping_with(|| step::hosted::<M, P>.into_configs())
    }

    /// The same for a `Host` that only reads, which you have implemented for `Ecs<&P>`. A crowd
    /// is stepped in parallel.
    pub fn with_shared_host<P: ReadOnlySystemParam + 'static>() -> Self
    where
        M: for<'a, 'p, 'w, 's> Overheard<Ecs<'a, &'p SystemParamItem<'w, 's, P>>>,
        for<'w, 's> SystemParamItem<'w, 's, P>: Sync,
    {
        Self::stepping_with(|| step::sharing_host::<M, P>.into_configs())
    }

    fn stepping_with(step: fn() -> ScheduleConfigs<ScheduleSystem>) -> Self {
        Self {
            schedule: FixedUpdate.intern(),
            step,
            #[cfg(feature = "live")]
            spec: None,
            machine: PhantomData,
        }
    }

    /// Steps in another schedule than `FixedUpdate`, by the delta that `Time` has there.
    ///
    /// Frames are interpolated only between the runs of Bevy's own fixed schedules.
    pub fn in_schedule(self, schedule: impl ScheduleLabel) -> Self {
        Self {
            schedule: schedule.intern(),
            ..self
        }
    }

    /// Loads the `.sinew` file of `M` as an asset, and sets the [`SharedTuning`] whenever Bevy
    /// reloads that or a file that it uses. It needs the feature `live`.
    #[cfg(feature = "live")]
    pub fn live(self, spec: impl Into<bevy::asset::AssetPath<'static>>) -> Self {
        Self {
            spec: Some(spec.into()),
            ..self
        }
    }

    fn add_step(&self, app: &mut App) {
        let own = SinewSystems::step_of::<M>().intern();
        let mut steps = app.world_mut().get_resource_or_init::<EarlierSteps>();
        let earlier = steps
            .0
            .iter()
            .rfind(|(schedule, _)| *schedule == self.schedule)
            .map(|&(_, set)| set);
        steps.0.push((self.schedule, own));
        if let Some(earlier) = earlier {
            app.configure_sets(self.schedule, own.after(earlier));
        }
        // Binding here too gives a rig whose files are loaded its lengths before its first step.
        let systems = (rig::bind::<M>, (self.step)(), motion::travel::<M>).chain();
        app.configure_sets(self.schedule, own.in_set(SinewSystems::Step))
            .add_systems(self.schedule, systems.in_set(own));

        let fixed: [&dyn ScheduleLabel; 5] = [
            &FixedFirst,
            &FixedPreUpdate,
            &FixedUpdate,
            &FixedPostUpdate,
            &FixedLast,
        ];
        if fixed.contains(&&*self.schedule) {
            app.insert_resource(LastStep::<M>::new())
                .add_systems(self.schedule, clock::note_step::<M>.in_set(own));
        }
    }
}

impl<M: Overheard<fn(sinew::Time, <M as Machine>::Event)>> Default for SinewPlugin<M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M: Machine> Plugin for SinewPlugin<M> {
    fn build(&self, app: &mut App) {
        self.add_step(app);
        app.init_resource::<SharedTuning<M>>()
            .add_message::<SinewEvent<M>>()
            .add_systems(Last, controls::hold_requests::<M>)
            .configure_sets(
                PostUpdate,
                SinewSystems::Pose
                    .before(AnimationSystems)
                    .before(AssetEventSystems),
            );
        rig::add_to::<M>(app);
        #[cfg(feature = "aseprite")]
        crate::flipbook::add_to::<M>(app);
    }

    #[cfg(feature = "live")]
    fn finish(&self, app: &mut App) {
        if let Some(spec) = &self.spec {
            crate::live::add_to::<M>(app, spec);
        }
    }
}
