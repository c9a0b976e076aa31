//! The component that holds a machine.

use crate::tuning::{Lengths, Numbers, SharedTuning};
use crate::{Controls, RootMotion};
use bevy::prelude::*;
use sinew::{Machine, Track};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A character, weapon or loadout that the plugin steps. It dereferences to the generated type.
///
/// It knows which numbers the machine runs on, so a clone is all that a rollback needs. Its hash
/// is that of the machine.
#[derive(Component, Clone, Deref, DerefMut)]
#[require(Controls<M>, RootMotion<M>)]
pub struct Sinew<M: Machine> {
    #[deref]
    machine: M,
    numbers: Numbers<M>,
}

impl<M: Machine> Sinew<M> {
    /// A machine that follows the [`SharedTuning`] of its type.
    #[must_use]
    pub fn new(machine: M) -> Self {
        Self {
            machine,
            numbers: Numbers::shared(),
        }
    }

    /// A machine that was made for numbers of its own, and keeps them.
    #[must_use]
    pub fn tuned(machine: M, tuning: M::Tuning) -> Self {
        Self {
            machine,
            numbers: Numbers::own(tuning),
        }
    }

    /// A machine that was made for a `Variant::tuning()`. Live tuning keeps it on that row of the sheet.
    #[must_use]
    pub fn variant(machine: M, tuning: &'static M::Tuning) -> Self {
        Self {
            machine,
            numbers: Numbers::variant(tuning),
        }
    }

    /// The numbers that it runs on, with the lengths of its `extern clip`s.
    #[must_use]
    pub fn tuning(&self) -> &M::Tuning {
        self.numbers.current()
    }

    /// Gives it numbers of its own as of the next step, or with `None` the shared ones again.
    pub fn set_tuning(&mut self, tuning: Option<M::Tuning>) {
        self.numbers.set_own(tuning);
    }

    /// The machine and its numbers, for methods such as `set_vars_tuned`.
    pub fn parts_mut(&mut self) -> (&mut M, &M::Tuning) {
        (&mut self.machine, self.numbers.current())
    }

    /// Its pose as of the last step. Unlike the machine's own `pose()`, it goes by
    /// [`tuning`](Self::tuning).
    pub fn tracks(&self) -> impl Iterator<Item = Track<M::Clip>> {
        self.machine.tracks(sinew::Time::ZERO, self.tuning())
    }

    /// The same, each with the weight of its layer.
    pub fn weighted_tracks(&self) -> impl Iterator<Item = (Track<M::Clip>, f32)> {
        self.machine
            .weighted_tracks(sinew::Time::ZERO, self.tuning())
    }

    pub(crate) fn numbers(&self) -> &Numbers<M> {
        &self.numbers
    }

    pub(crate) fn numbers_mut(&mut self) -> &mut Numbers<M> {
        &mut self.numbers
    }

    pub(crate) fn refresh(&mut self, shared: &SharedTuning<M>, lengths: Option<&Arc<Lengths<M>>>) {
        self.numbers.refresh(&mut self.machine, shared, lengths);
    }
}

impl<M: Machine> Hash for Sinew<M> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.machine.hash(state);
    }
}

impl<M: Machine> fmt::Debug for Sinew<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Sinew").field(&self.machine).finish()
    }
}
