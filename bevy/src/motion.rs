//! Root motion, in Bevy's axes.

use bevy::prelude::*;
use sinew::{Machine, Motion};
use std::marker::PhantomData;

/// How far the last step carried this entity's [`Sinew`](crate::Sinew).
///
/// The character faces [`Transform::forward`]. The plugin has already moved the `Transform`,
/// unless the entity has [`ManualMotion`].
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct RootMotion<M: Machine> {
    motion: Motion,
    machine: PhantomData<M>,
}

/// Leaves this entity's `Transform` to your own controller, which can read its [`RootMotion`].
/// The motion is still taken out of the skeleton.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct ManualMotion;

impl<M: Machine> RootMotion<M> {
    pub(crate) fn new(motion: Motion) -> Self {
        Self {
            motion,
            machine: PhantomData,
        }
    }

    /// The motion in integers, as the step returned it.
    #[must_use]
    pub fn exact(&self) -> Motion {
        self.motion
    }

    /// The travel of a character that began the step at `from`, in the same space as that. A
    /// character of twice the scale goes twice as far.
    #[must_use]
    pub fn translation(&self, from: &Transform) -> Vec3 {
        let sinew::Vec3 { forward, right, up } = self.motion.metres();
        from.rotation * (from.scale * Vec3::new(right, up, -forward))
    }

    /// The turn, about the character's own vertical.
    #[must_use]
    pub fn rotation(&self) -> Quat {
        Quat::from_rotation_y(-self.motion.degrees().to_radians())
    }

    /// Moves and turns a transform, as the plugin does.
    pub fn apply_to(&self, transform: &mut Transform) {
        transform.translation += self.translation(transform);
        if self.motion.turn != 0 {
            transform.rotation = (transform.rotation * self.rotation()).normalize();
        }
    }

    /// Where the character was a `fraction` of the way through the step, seen from where it is now.
    pub(crate) fn midway(&self, fraction: f32) -> Transform {
        let back = self.rotation().inverse();
        let travel = back * self.translation(&Transform::IDENTITY);
        Transform::from_translation(travel * (fraction - 1.0))
            .with_rotation(back.slerp(Quat::IDENTITY, fraction))
    }
}

impl<M: Machine> Default for RootMotion<M> {
    fn default() -> Self {
        Self::new(Motion::ZERO)
    }
}

pub(crate) fn travel<M: Machine>(
    mut all: Query<
        (&RootMotion<M>, &mut Transform),
        (With<crate::Sinew<M>>, Without<ManualMotion>),
    >,
) {
    for (motion, mut transform) in &mut all {
        if motion.motion != Motion::ZERO {
            motion.apply_to(&mut transform);
        }
    }
}
