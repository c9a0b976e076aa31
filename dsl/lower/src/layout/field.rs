//! The pieces of an item's state. This is the one place that says which an item has.

use crate::Program;
use sinew_model::{Gate, LayerId, Machine, Pick, RequestId, TaskKind, TimerId, VarId};
use sinew_runtime::{Buffer, Ending, Fade, Ground, Hands, Lane, Pace, Part, Play, Random, Seat};
use sinew_runtime::{Timer, snapshot};
use std::sync::Arc;

/// One piece of state. What a spec does not use is left out, and so costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    /// Which slots a loadout has, holds and wants.
    Hands,
    /// Whether a roster's seat is taken.
    Taken,
    /// A variable, a loadout's pool, or a seat's field.
    Var(VarId),
    /// A layer's node, play and playhead, and what it has been asked for.
    Lane(LayerId),
    /// The length of a layer's play, where that is worked out on entry.
    Length(LayerId),
    /// The tracks of a layer that are blending out.
    Fade(LayerId),
    /// How fast a layer's playhead runs, where that is not always real time.
    Pace(LayerId),
    Timer(TimerId),
    /// A request that can outlast a step.
    Buffer(RequestId),
    /// The random generator.
    Random,
    /// What Rust has asked to start.
    Start,
    Skin,
    /// The behavior's running `act`.
    Act,
    /// The whole of the weapon in a loadout's slot.
    Weapon(usize),
    /// A seat's user, control and actor.
    Seat,
}

/// A field's next instant of interest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deadline {
    /// A layer's next cue or end.
    Playhead(LayerId),
    /// A timer runs out. It does so also while its weapon is put away.
    Timer(TimerId),
    /// A buffered request has its last instant.
    Buffer(RequestId),
}

impl Field {
    /// The fields of an item, in the order of its snapshot. A new kind goes last, and only in items
    /// that use it, so that stored snapshots still open.
    pub(super) fn all(machine: &Machine, plays: &[Play]) -> Vec<Self> {
        let mut fields = Vec::new();
        if machine.loadout.is_some() {
            fields.push(Self::Hands);
        } else if machine.roster.is_some() {
            fields.push(Self::Taken);
        }
        for (id, _) in machine.own_vars() {
            fields.push(Self::Var(id));
        }
        if let Some(loadout) = &machine.loadout {
            for slot in 0..loadout.slots.len() {
                fields.push(Self::Weapon(slot));
            }
            return fields;
        } else if machine.roster.is_some() {
            fields.push(Self::Seat);
            return fields;
        }

        let of_each_layer = [
            (Self::Lane as fn(LayerId) -> Self, true),
            (Self::Length, plays.iter().any(|play| play.measured)),
            (Self::Fade, fades(machine, plays)),
            (Self::Pace, changes_pace(machine)),
        ];
        for (field, is_used) in of_each_layer {
            for layer in machine.layers.ids() {
                fields.extend(is_used.then_some(field(layer)));
            }
        }
        for timer in machine.timers.ids() {
            fields.push(Self::Timer(timer));
        }
        for request in machine.buffered() {
            fields.push(Self::Buffer(request));
        }
        fields.extend(is_random(machine).then_some(Self::Random));
        fields.extend_from_slice(&[Self::Start, Self::Skin, Self::Act]);
        fields
    }

    /// Its width in a snapshot. That never depends on the spec's numbers.
    pub fn bytes(self, weapons: &[Arc<Program>]) -> usize {
        match self {
            Self::Hands => Hands::BYTES,
            Self::Taken => 1,
            Self::Var(_) => snapshot::VAR_BYTES,
            Self::Lane(_) => Lane::BYTES,
            // Every lane has room for one.
            Self::Length(_) => 0,
            Self::Fade(_) => <Fade as Part>::BYTES,
            Self::Pace(_) => Pace::BYTES,
            Self::Timer(_) => Timer::BYTES,
            Self::Buffer(_) => Buffer::BYTES,
            Self::Random => Random::BYTES,
            Self::Start | Self::Skin | Self::Act => size_of::<u16>(),
            Self::Weapon(slot) => weapons[slot].layout.bytes,
            Self::Seat => Seat::<()>::BYTES,
        }
    }

    /// Whether it changes with time while its weapon is put away.
    pub fn runs_on_when_away(&self) -> bool {
        match self {
            Self::Timer(_) | Self::Fade(_) => true,
            Self::Hands | Self::Taken | Self::Var(_) | Self::Lane(_) | Self::Length(_) => false,
            Self::Pace(_) | Self::Buffer(_) | Self::Random | Self::Start | Self::Skin => false,
            Self::Act | Self::Weapon(_) | Self::Seat => false,
        }
    }

    /// What of it can make a rule fire with time alone.
    pub fn deadline(self) -> Option<Deadline> {
        match self {
            Self::Lane(layer) => Some(Deadline::Playhead(layer)),
            Self::Timer(timer) => Some(Deadline::Timer(timer)),
            Self::Buffer(request) => Some(Deadline::Buffer(request)),
            Self::Hands | Self::Taken | Self::Var(_) | Self::Length(_) | Self::Fade(_) => None,
            Self::Pace(_) | Self::Random | Self::Start | Self::Skin | Self::Act => None,
            Self::Weapon(_) | Self::Seat => None,
        }
    }
}

/// Whether more than the current clip can ever show.
fn fades(machine: &Machine, plays: &[Play]) -> bool {
    let mut blends = false;
    for play in plays {
        // A state with no clip keeps the pose that it found.
        blends |= play.clip.is_none() && play.ending != Ending::Away;
    }
    for state in machine.states.values() {
        blends |= state.blend.is_some();
    }
    for rule in machine.rules.values() {
        blends |= rule.blend.is_some();
    }
    for node in machine.nodes.values() {
        blends |= node.blend.is_some();
    }
    for table in machine.tables.values() {
        blends |= table.rows.iter().any(|row| row.blend.is_some());
    }
    blends && plays.iter().any(|play| play.clip.is_some())
}

/// Whether some playhead follows the character's speed, or its weapon.
fn changes_pace(machine: &Machine) -> bool {
    let mut changes = machine.nodes.values().any(|node| node.follow.is_some());
    for table in machine.tables.values() {
        changes |= table.rows.iter().any(|row| row.ground == Ground::Scale);
    }
    changes
}

/// Whether it ever takes a random number.
fn is_random(machine: &Machine) -> bool {
    let mut is_random = machine.rules.values().any(|rule| rule.weights.is_some());
    for alias in machine.aliases.values() {
        if let Pick::Choice(choice) = &alias.clip_set.pick {
            is_random |= choice.draws.iter().any(|draw| draw.count > 1);
        }
    }
    let Some(behavior) = &machine.behavior else {
        return is_random;
    };
    for task in behavior.root.nodes() {
        is_random |= matches!(
            task.kind,
            TaskKind::Random { .. } | TaskKind::Gated(Gate::Chance(_), _)
        );
    }
    for service in &behavior.services {
        is_random |= matches!(service.every, Some((_, _, Some(_))));
    }
    is_random
}
