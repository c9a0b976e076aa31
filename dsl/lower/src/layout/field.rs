//! The pieces of an item's state. This is the one place that says which an item has.

use super::{Flow, Room};
use crate::Program;
use sinew_model::{Gate, LayerId, Machine, MeterId, Pick, RequestId, TaskKind, TimerId, VarId};
use sinew_runtime::{
    Buffer, Elapsed, Ground, Hands, Lane, Latch, Meter, Pace, Part, Play, Random, Seat, Warp,
};
use sinew_runtime::{Pause, Timer, fade_bytes, snapshot, space::Cursor};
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
    Meter(MeterId),
    /// The time since a layer entered its state.
    Elapsed(LayerId),
    /// A still part of a weight or a parameter, by its place in the [`Flow`].
    Latch(usize),
    /// Where a layer is in its space.
    Cursor(LayerId),
    /// What the root motion of the first layer's play lacks.
    Warp,
    /// The time until a moving value turns a guard. It only saves work, and is in no snapshot.
    Crossing,
    /// The time for which everything still stands still.
    Pause,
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
    pub(super) fn all(machine: &Machine, plays: &[Play], flow: &Flow, room: &Room) -> Vec<Self> {
        let mut fields = Vec::new();
        if machine.loadout.is_some() {
            fields.push(Self::Hands);
        } else if machine.roster.is_some() {
            fields.push(Self::Taken);
        }
        for (id, _) in machine.own_vars().chain(machine.field_vars()) {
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

        let all_if = |is_used: bool| if is_used { machine.layers.len() } else { 0 };
        add_layers(&mut fields, Self::Lane, all_if(true));
        add_layers(
            &mut fields,
            Self::Length,
            all_if(plays.iter().any(|play| play.measured)),
        );
        add_layers(&mut fields, Self::Fade, room.fades);
        let is_rated = machine.nodes.values().any(|node| node.rate.is_some());
        add_layers(
            &mut fields,
            Self::Pace,
            all_if(is_rated || keeps_up(machine)),
        );
        for timer in machine.timers.ids() {
            fields.push(Self::Timer(timer));
        }
        for request in machine.buffered() {
            fields.push(Self::Buffer(request));
        }
        fields.extend(is_random(machine).then_some(Self::Random));
        for meter in machine.meters.ids() {
            fields.push(Self::Meter(meter));
        }
        add_layers(&mut fields, Self::Elapsed, all_if(machine.counts_elapsed));
        for latch in 0..flow.latches.len() {
            fields.push(Self::Latch(latch));
        }
        add_layers(&mut fields, Self::Cursor, room.cursors);
        fields.extend(
            machine
                .nodes
                .values()
                .any(|node| node.warp.is_some())
                .then_some(Self::Warp),
        );
        fields.extend(
            flow.crossings
                .iter()
                .any(|own| !own.is_empty())
                .then_some(Self::Crossing),
        );
        fields.extend(machine.pauses.then_some(Self::Pause));
        fields.extend_from_slice(&[Self::Start, Self::Skin, Self::Act]);
        fields
    }

    /// Its width in a snapshot. That never depends on the spec's numbers.
    pub fn bytes(self, room: &Room, weapons: &[Arc<Program>]) -> usize {
        match self {
            Self::Hands => Hands::BYTES,
            Self::Taken => 1,
            Self::Var(_) => snapshot::VAR_BYTES,
            Self::Lane(_) => Lane::BYTES,
            // Every lane has room for one.
            Self::Length(_) => 0,
            Self::Fade(_) => fade_bytes(room.outgoing, room.spots()),
            Self::Meter(_) => Meter::BYTES,
            Self::Elapsed(_) => Elapsed::BYTES,
            Self::Latch(_) => Latch::BYTES,
            Self::Cursor(_) => Cursor::BYTES,
            Self::Warp => Warp::BYTES,
            Self::Crossing => 0,
            Self::Pause => Pause::BYTES,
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
            Self::Timer(_) | Self::Fade(_) | Self::Meter(_) | Self::Elapsed(_) => true,
            Self::Latch(_) | Self::Cursor(_) | Self::Warp | Self::Crossing => false,
            Self::Hands | Self::Taken | Self::Var(_) | Self::Lane(_) | Self::Length(_) => false,
            Self::Pace(_) | Self::Buffer(_) | Self::Random | Self::Start | Self::Skin => false,
            Self::Act | Self::Weapon(_) | Self::Seat | Self::Pause => false,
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
            // When these turn a guard follows from the [`Flow`]'s crossings.
            Self::Meter(_) | Self::Elapsed(_) | Self::Crossing => None,
            Self::Latch(_) | Self::Cursor(_) | Self::Warp => None,
            // No deadline comes nearer until it is over.
            Self::Pause => None,
        }
    }
}

/// Adds a field to each of the first so many layers.
fn add_layers(fields: &mut Vec<Field>, field: fn(LayerId) -> Field, count: usize) {
    for layer in 0..count {
        fields.push(field(LayerId::new(layer)));
    }
}

/// Whether some playhead follows the character's speed, or its weapon.
pub(super) fn keeps_up(machine: &Machine) -> bool {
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
