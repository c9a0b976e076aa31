//! The systems that let time pass.

use crate::inbox::Inbox;
use crate::rig::Bound;
use crate::{Controls, Ecs, RootMotion, SharedTuning, Sinew, parallel};
use bevy::ecs::query::QueryData;
use bevy::ecs::system::{ReadOnlySystemParam, StaticSystemParam, SystemParam, SystemParamItem};
use bevy::prelude::*;
use sinew::{Machine, Motion, Overheard};

/// An event of a machine. Read it with a `MessageReader`, or observe it globally or on its entity.
///
/// Those of one entity come in the order in which they happened, and the order of them all is
/// the same on any number of threads.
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
    machines: Query<'w, 's, Member<M>>,
    inbox: Local<'s, Inbox<M>>,
    post: Post<'w, 's, M>,
}

#[derive(SystemParam)]
struct Post<'w, 's, M: Machine> {
    messages: MessageWriter<'w, SinewEvent<M>>,
    commands: Commands<'w, 's>,
}

impl<M: Machine> Post<'_, '_, M> {
    fn send(&mut self, event: SinewEvent<M>) {
        self.messages.write(event);
        self.commands.trigger(event);
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Member<M: Machine> {
    entity: Entity,
    sinew: &'static mut Sinew<M>,
    controls: &'static mut Controls<M>,
    motion: &'static mut RootMotion<M>,
    bound: Option<&'static Bound<M>>,
}

impl<M: Machine> MemberItem<'_, '_, M> {
    fn step(
        mut self,
        (time, shared): (&Time, &SharedTuning<M>),
        mut hear: impl FnMut(SinewEvent<M>),
        step: impl FnOnce(Turn<M>) -> Motion,
    ) {
        // No remainder is carried from step to step, since a rollback would have to restore it.
        let dt = sinew::Time::from(time.delta());
        // A step of zero would refuse requests, so they wait.
        if dt == sinew::Time::ZERO {
            self.motion.set_if_neq(default());
            return;
        }
        let entity = self.entity;
        self.sinew
            .refresh(shared, self.bound.and_then(Bound::lengths));
        self.motion.set_if_neq(RootMotion::new(step(Turn {
            entity,
            sinew: &mut self.sinew,
            dt,
            input: self.controls.bypass_change_detection().take(),
            listener: &mut |at, event| hear(SinewEvent { entity, at, event }),
        })));
    }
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

    fn take_with<'a, P>(self, param: &'a mut P) -> Motion
    where
        M: Overheard<Ecs<'a, P>>,
    {
        let entity = self.entity;
        self.take(Ecs { entity, param })
    }
}

impl<M: Machine> Stepper<'_, '_, M> {
    fn one_by_one(&mut self, mut step: impl FnMut(Turn<M>) -> Motion) {
        let world = (&*self.time, &*self.shared);
        for member in &mut self.machines {
            member.step(world, |event| self.post.send(event), &mut step);
        }
    }

    fn in_parallel(&mut self, step: impl Fn(Turn<M>) -> Motion + Sync) {
        if !parallel::is_worthwhile(&self.machines) {
            return self.one_by_one(step);
        }
        let (world, inbox) = ((&*self.time, &*self.shared), &mut *self.inbox);
        parallel::for_each(&mut self.machines, |member| {
            member.step(world, |event| inbox.put(event), &step);
        });
        let entities = self.machines.iter().map(|member| member.entity);
        inbox.drain(entities, |event| self.post.send(event));
    }
}

pub(crate) fn alone<M: Overheard<NoHost<M>>>(mut stepper: Stepper<M>) {
    stepper.in_parallel(|turn| turn.take::<NoHost<M>>(|_, _| {}));
}

pub(crate) fn hosted<M, P>(mut stepper: Stepper<M>, param: StaticSystemParam<P>)
where
    M: for<'a, 'w, 's> Overheard<Ecs<'a, SystemParamItem<'w, 's, P>>>,
    P: SystemParam + 'static,
{
    let mut param = param.into_inner();
    stepper.one_by_one(|turn| turn.take_with(&mut param));
}

pub(crate) fn sharing_host<M, P>(mut stepper: Stepper<M>, param: StaticSystemParam<P>)
where
    M: for<'a, 'p, 'w, 's> Overheard<Ecs<'a, &'p SystemParamItem<'w, 's, P>>>,
    P: ReadOnlySystemParam + 'static,
    for<'w, 's> SystemParamItem<'w, 's, P>: Sync,
{
    let param = param.into_inner();
    stepper.in_parallel(|turn| turn.take_with(&mut &param));
}
