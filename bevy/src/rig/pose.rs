//! Writes a machine's pose to Bevy's `AnimationPlayer`.

use super::model::{ABOUT_FACE, Model};
use crate::clock::LastStep;
use crate::{ManualMotion, RootMotion, Sinew, parallel};
use bevy::prelude::*;
use sinew::Machine;

pub fn write<M: Machine>(
    machines: Query<(&Sinew<M>, &RootMotion<M>, Has<ManualMotion>)>,
    mut models: Query<(
        &mut Model<M>,
        &ChildOf,
        &mut AnimationPlayer,
        &mut Transform,
        &mut Visibility,
    )>,
    (last_step, clock): (Option<Res<LastStep<M>>>, Res<Time<Fixed>>),
) {
    let overstep = last_step.and_then(|last| last.overstep(&clock));
    let ahead = overstep.map_or(sinew::Time::ZERO, |overstep| overstep.time);
    parallel::for_each(&mut models, |own| {
        let (mut model, owner, mut player, mut transform, mut visibility) = own;
        let Ok((sinew, motion, is_manual)) = machines.get(owner.parent()) else {
            return;
        };
        let Model { parts, mix, .. } = &mut *model;
        let mut shown = Visibility::Hidden;
        let tracks = M::weighted_tracks(sinew, ahead, sinew.tuning())
            .inspect(|_| shown = Visibility::Inherited);
        mix.play(tracks, parts, &mut player);
        visibility.set_if_neq(shown);

        // The entity jumps from step to step, and the model glides after it.
        let lag = overstep
            .filter(|_| !is_manual)
            .map(|overstep| motion.midway(overstep.fraction));
        transform.set_if_neq(lag.unwrap_or_default() * ABOUT_FACE);
    });
}
