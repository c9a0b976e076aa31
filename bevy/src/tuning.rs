//! Which numbers a machine runs on: its type's or its own, with the lengths of its rig's clips.

use crate::save::Origin;
use bevy::prelude::*;
use sinew::{BadClip, Machine, Motion};
use std::ops::Deref;
use std::sync::Arc;

/// The numbers for every [`Sinew<M>`](crate::Sinew) that has none of its own. It dereferences to
/// the `Tuning`, which is the spec's until live tuning or your code sets another.
#[derive(Resource, Clone, Debug)]
pub struct SharedTuning<M: Machine> {
    item: Option<Arc<M::Tuning>>,
    /// It is empty until live tuning has other numbers for them than the build.
    variants: Vec<Arc<M::Tuning>>,
}

impl<M: Machine> SharedTuning<M> {
    /// Each machine changes over as its next step begins, and keeps its phase.
    pub fn set(&mut self, tuning: M::Tuning) {
        self.item = Some(Arc::new(tuning));
    }

    /// Takes the numbers of a reload, and returns whether any of them is new.
    #[cfg(feature = "live")]
    pub(crate) fn adopt(&mut self, tuning: &M::Tuning, variants: &[M::Tuning]) -> bool {
        let known = M::variants()
            .iter()
            .enumerate()
            .map(|(place, (_, built))| self.variants.get(place).map_or(built, Arc::as_ref));
        let is_new = *tuning != **self || known.ne(variants);
        if is_new {
            self.set(tuning.clone());
            self.variants = variants.iter().cloned().map(Arc::new).collect();
        }
        is_new
    }
}

impl<M: Machine> Default for SharedTuning<M> {
    fn default() -> Self {
        Self {
            item: None,
            variants: Vec::new(),
        }
    }
}

impl<M: Machine> Deref for SharedTuning<M> {
    type Target = M::Tuning;

    fn deref(&self) -> &M::Tuning {
        self.item.as_deref().unwrap_or(M::tuning())
    }
}

/// An `extern clip`, as it was found in an asset.
pub(crate) struct Measured<M: Machine> {
    pub clip: M::Clip,
    pub asset_name: &'static str,
    pub length: sinew::Time,
    pub motion: Motion,
}

/// The refusal of a clip of no length, where the spec needs no mark or time of it.
const BRIEFEST_PLAY: BadClip = BadClip::TooShort {
    needed: sinew::Time::millis(1),
};

pub(crate) struct Lengths<M: Machine>(pub Vec<Measured<M>>);

impl<M: Machine> Lengths<M> {
    /// `base` with these lengths, or else each clip that does not fit it. A `motion(…)` beats the asset's.
    pub fn applied_to(&self, base: &M::Tuning) -> Result<M::Tuning, Vec<String>> {
        let mut tuning = base.clone();
        let written = Vec::from_iter(M::clips(base));
        let set = |found: &Measured<M>| {
            let written = written
                .iter()
                .find(|info| info.clip == found.clip)
                .and_then(|info| info.motion);
            let motion = written
                .filter(|&motion| motion != Motion::ZERO)
                .unwrap_or(found.motion);
            let refusal = M::set_clip(&mut tuning, found.clip, found.length, motion).err()?;
            // A still pose is the same for any length, so it can keep its stand-in.
            if found.length == sinew::Time::ZERO && refusal == BRIEFEST_PLAY {
                return None;
            }
            Some(format!(
                "the animation `{}` lasts {}, and {refusal}",
                found.asset_name, found.length
            ))
        };
        let faults: Vec<_> = self.0.iter().filter_map(set).collect();
        if faults.is_empty() {
            Ok(tuning)
        } else {
            Err(faults)
        }
    }
}

/// `None` stands for the spec's own numbers, so that most machines allocate nothing.
#[derive(Clone)]
pub(crate) struct Numbers<M: Machine> {
    own: Option<Arc<M::Tuning>>,
    /// The variant that `own` came from, by its place in the sheet.
    variant: Option<usize>,
    current: Option<Arc<M::Tuning>>,
    /// What `current` was last made from.
    base: Option<Arc<M::Tuning>>,
    lengths: Option<Arc<Lengths<M>>>,
    /// Going by way of stand-in lengths would blur the playhead, so a save is read again.
    origin: Option<Arc<Origin<M>>>,
}

impl<M: Machine> Numbers<M> {
    pub fn shared() -> Self {
        Self {
            own: None,
            variant: None,
            current: None,
            base: None,
            lengths: None,
            origin: None,
        }
    }

    pub fn own(tuning: M::Tuning) -> Self {
        let own = Some(Arc::new(tuning));
        Self {
            current: own.clone(),
            base: own.clone(),
            own,
            variant: None,
            lengths: None,
            origin: None,
        }
    }

    pub fn variant(tuning: &'static M::Tuning) -> Self {
        let mut rows = M::variants().iter();
        Self {
            variant: rows.position(|(_, row)| std::ptr::eq(row, tuning)),
            ..Self::own(tuning.clone())
        }
    }

    pub fn current(&self) -> &M::Tuning {
        self.current.as_deref().unwrap_or(M::tuning())
    }

    /// What they were made from: a variant's as it was built, or others without the lengths of its rig's clips.
    pub fn source(&self) -> &M::Tuning {
        match self.variant {
            Some(place) => &M::variants()[place].1,
            None => self.base.as_deref().unwrap_or(M::tuning()),
        }
    }

    pub fn set_origin(&mut self, origin: Origin<M>) {
        self.origin = Some(Arc::new(origin));
    }

    pub fn set_own(&mut self, tuning: Option<M::Tuning>) {
        (self.own, self.variant) = (tuning.map(Arc::new), None);
    }

    /// Takes `machine` over to other numbers, if what they are made from has changed.
    pub fn refresh(
        &mut self,
        machine: &mut M,
        shared: &SharedTuning<M>,
        lengths: Option<&Arc<Lengths<M>>>,
    ) {
        let reloaded = self.variant.and_then(|place| shared.variants.get(place));
        let base = reloaded.or(self.own.as_ref()).or(shared.item.as_ref());
        // A rig that is being replaced leaves its lengths behind.
        let lengths = lengths.or(self.lengths.as_ref());
        if is_same(base, self.base.as_ref()) && is_same(lengths, self.lengths.as_ref()) {
            return;
        }
        (self.base, self.lengths) = (base.cloned(), lengths.cloned());
        let base = self.base.as_deref().unwrap_or(M::tuning());
        let new = match self
            .lengths
            .as_ref()
            .map(|lengths| lengths.applied_to(base))
        {
            None => self.base.clone(),
            Some(Ok(tuning)) => Some(Arc::new(tuning)),
            Some(Err(faults)) => {
                error!(
                    "a `{}` keeps its last numbers: {}",
                    M::NAME,
                    faults.join("; ")
                );
                return;
            }
        };
        let tuning = new.as_deref().unwrap_or(M::tuning());
        match self
            .origin
            .take()
            .and_then(|own| own.again(machine, tuning))
        {
            Some((restored, origin)) => {
                *machine = restored;
                self.set_origin(origin);
            }
            None => machine.retune(self.current(), tuning),
        }
        self.current = new;
    }
}

fn is_same<T>(one: Option<&Arc<T>>, other: Option<&Arc<T>>) -> bool {
    one.map(Arc::as_ptr) == other.map(Arc::as_ptr)
}
