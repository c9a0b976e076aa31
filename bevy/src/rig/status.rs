//! What a game can learn of a rig.

use bevy::prelude::*;
use std::fmt;
use std::sync::Arc;

/// How far this entity's [`Rig`](crate::Rig) has come. Its machine runs in every case.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RigStatus {
    /// Its files are loading, or its scene has yet to appear.
    #[default]
    Loading,
    /// Its joints exist. It is loading again for a moment after the rig or one of its files changes.
    #[non_exhaustive]
    Ready {
        /// The child that has the scene and the `AnimationPlayer`. It moves smoothly between
        /// steps, so it is what a camera should follow.
        model: Entity,
    },
    /// It cannot show the machine, so there is no model. The error has been logged.
    Failed(RigError),
}

/// Why a rig cannot show its machine. It displays with a line for each fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RigError(Arc<str>);

impl RigError {
    pub(super) fn new(machine: &str, file: &str, faults: &[String]) -> Self {
        Self(format!("{file} cannot show `{machine}`:\n- {}", faults.join("\n- ")).into())
    }
}

impl fmt::Display for RigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for RigError {}

/// The fault for a name that is not among the `known` ones.
pub(super) fn unknown<'a>(kind: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let wanted = name.to_lowercase();
    let likeness = |known: &str| {
        let known = known.to_lowercase();
        // The first sees through a prefix such as `Armature|`, and the second through a slip.
        strsim::sorensen_dice(&wanted, &known)
            .max(strsim::normalized_damerau_levenshtein(&wanted, &known))
    };
    match known.max_by(|a, b| likeness(a).total_cmp(&likeness(b)).then(b.cmp(a))) {
        Some(nearest) => format!("there is no {kind} `{name}`; the nearest is `{nearest}`"),
        None => format!("there is no {kind} `{name}`, nor any other with a name"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_nearest_name_is_found_through_slips_case_and_prefixes() {
        let known = [
            "Armature|Running",
            "Idle",
            "Walk",
            "Dodge_Left",
            "Dodge_Right",
            "Turn",
        ];
        for (name, nearest) in [
            ("running", "Armature|Running"),
            ("Wlak", "Walk"),
            ("IDLE", "Idle"),
            ("DodgeLeft", "Dodge_Left"),
        ] {
            let fault = super::unknown("animation", name, known.into_iter());
            assert_eq!(
                fault,
                format!("there is no animation `{name}`; the nearest is `{nearest}`")
            );
        }
    }
}
