//! The systems that let time pass.

use crate::rig::Bound;
use crate::{Controls, Ecs, RootMotion, SharedTuning, Sinew};
use bevy::ecs::system::{StaticSystemParam, SystemParam, SystemParamItem};
use bevy::prelude::*;
use sinew::{Machine, Motion, Overheard};

/// An event of a machine. Read it with a `MessageReader`, or observe it globally or on its entity.
///
/// Those of one entity come in the order in which they happened.
#[derive(Message, EntityEvent, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SinewEvent<M: Machine> {
    /// The entity that has the machine.
    pub entity: Entity,
    /// How long after the step's start it happened.
    pub at: sinew::Time,
    /// The spec's `Event`.
    pub event: M::Event,
}

/// The host of a spec that has no `extern fn`.
pub(crate) type NoHost<M> = fn(sinew::Time, <M as Machine>::Event);

#[derive(SystemParam)]
pub(crate) struct Stepper<'w, 's, M: Machine> {
    time: Res<'w, Time>,
    shared: Res<'w, SharedTuning<M>>,
    machines: Query<
        'w,
        's,
        (
            Entity,
            &'static mut Sinew<M>,
            &'static mut Controls<M>,
            &'static mut RootMotion<M>,
            Option<&'static Bound<M>>,
        ),
    >,
    messages: MessageWriter<'w, SinewEvent<M>>,
    commands: Commands<'w, 's>,
}

/// All that one step needs but its host.
struct Turn<'a, M: Machine> {
    entity: Entity,
    sinew: &'a mut Sinew<M>,
    dt: sinew::Time,
    input: M::Input,
    listener: &'a mut dyn FnMut(sinew::Time, M::Event),
}

impl<M: Machine> Turn<'_, M> {
    fn take<H>(self, host: H) -> Motion
    where
        M: Overheard<H>,
    {
        let (machine, tuning) = self.sinew.parts_mut();
        machine.step_overheard(self.dt, &self.input, tuning, host, self.listener)
    }
}

impl<M: Machine> Stepper<'_, '_, M> {
    fn for_each(&mut self, mut step: impl FnMut(Turn<M>) -> Motion) {
        // No remainder is carried from step to step, since a rollback would have to restore it.
        let dt = sinew::Time::from(self.time.delta());
        for (entity, mut sinew, mut controls, mut motion, bound) in &mut self.machines {
            // A step of zero would refuse requests, so they wait.
            if dt == sinew::Time::ZERO {
                motion.set_if_neq(default());
                continue;
            }
            sinew.refresh(&self.shared, bound.and_then(Bound::lengths));
            let listener = &mut |at, event| {
                let event = SinewEvent::<M> { entity, at, event };
                self.messages.write(event);
                self.commands.trigger(event);
            };
            let input = controls.bypass_change_detection().take();
            motion.set_if_neq(RootMotion::new(step(Turn {
                entity,
                sinew: &mut sinew,
                dt,
                input,
                listener,
            })));
        }
    }
}

pub(crate) fn alone<M: Overheard<NoHost<M>>>(mut stepper: Stepper<M>) {
    stepper.for_each(|turn| turn.take::<NoHost<M>>(|_, _| {}));
}

pub(crate) fn hosted<M, P>(mut stepper: Stepper<M>, param: StaticSystemParam<P>)
where
    M: for<'a, 'w, 's> Overheard<Ecs<'a, SystemParamItem<'w, 's, P>>>,
    P: SystemParam + 'static,
{
    let mut param = param.into_inner();
    stepper.for_each(|turn| {
        let entity = turn.entity;
        turn.take(Ecs {
            entity,
            param: &mut param,
        })
    });
}
