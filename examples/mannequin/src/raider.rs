//! The animations of the third-person example. A foot that is on the ground stays where it is.

use crate::body::Joint::*;
use crate::clips::{Clip, Pose, aiming, eased};
use std::f32::consts::{PI, TAU};

/// Enough to keep a foot still between them. Each footfall and each lift is on one.
pub const KEYS: usize = 41;

pub const CLIPS: [Clip; 10] = [
    Clip {
        name: "Stance",
        seconds: 2.0,
        pose: |phase| squatting(0.0).breathing(phase),
    },
    Clip {
        name: "Stride",
        seconds: 0.8,
        pose: |phase| WALK.pose(phase),
    },
    Clip {
        name: "Sprint",
        seconds: 0.6,
        pose: |phase| RUN.pose(phase),
    },
    Clip {
        name: "Step_Back",
        seconds: 0.8,
        pose: |phase| {
            Gait {
                forward: -1.2,
                ..WALK
            }
            .pose(phase)
        },
    },
    Clip {
        name: "Step_Left",
        seconds: 0.6,
        pose: |phase| Gait { left: 0.9, ..SIDLE }.pose(phase),
    },
    Clip {
        name: "Step_Right",
        seconds: 0.6,
        pose: |phase| {
            Gait {
                left: -0.9,
                ..SIDLE
            }
            .pose(phase)
        },
    },
    Clip {
        name: "Jump",
        seconds: 0.4,
        pose: |phase| airborne(0.3 * eased(phase), 30.0 * phase),
    },
    Clip {
        name: "Fall",
        seconds: 0.8,
        pose: |phase| airborne(0.15, 60.0 + 12.0 * (phase * TAU).sin()),
    },
    Clip {
        name: "Land",
        seconds: 0.4,
        pose: |phase| squatting((phase.powf(0.7) * PI).sin()),
    },
    Clip {
        name: "Vault",
        seconds: 0.8,
        pose: vault,
    },
];

/// The aim offset.
pub const STILLS: [Clip; 5] = [
    Clip {
        name: "Aim_Level",
        seconds: 0.0,
        pose: |_| aiming_at(0.0, 0.0),
    },
    Clip {
        name: "Aim_Up",
        seconds: 0.0,
        pose: |_| aiming_at(0.0, 60.0),
    },
    Clip {
        name: "Aim_Down",
        seconds: 0.0,
        pose: |_| aiming_at(0.0, -60.0),
    },
    Clip {
        name: "Aim_Left",
        seconds: 0.0,
        pose: |_| aiming_at(-90.0, 0.0),
    },
    Clip {
        name: "Aim_Right",
        seconds: 0.0,
        pose: |_| aiming_at(90.0, 0.0),
    },
];

/// Two steps. The left foot comes down as they begin, and the right one halfway.
struct Gait {
    /// Metres a lap.
    forward: f32,
    left: f32,
    /// The part of a lap that a foot spends on the ground.
    planted: f32,
    /// How high a foot is raised.
    lift: f32,
    /// How far out a foot is from under its hip.
    straddle: f32,
    /// The mean of how far the hips sink.
    sink: f32,
    /// The phase at which they are lowest.
    lowest: f32,
    /// Degrees.
    lean: f32,
    arm_swing: f32,
    elbow: f32,
}

const WALK: Gait = Gait {
    forward: 1.2,
    left: 0.0,
    planted: 0.5,
    lift: 0.1,
    straddle: 0.0,
    sink: 0.06,
    lowest: 0.0,
    lean: 3.0,
    arm_swing: 22.0,
    elbow: 20.0,
};
const RUN: Gait = Gait {
    forward: 2.4,
    planted: 0.3,
    lift: 0.32,
    sink: 0.11,
    lowest: 0.15,
    lean: 14.0,
    arm_swing: 45.0,
    elbow: 75.0,
    ..WALK
};
/// The feet are far enough apart not to cross.
const SIDLE: Gait = Gait {
    forward: 0.0,
    straddle: 0.18,
    sink: 0.12,
    arm_swing: 0.0,
    ..WALK
};

impl Gait {
    fn pose(&self, phase: f32) -> Pose {
        let foot = |side: f32| {
            let own = (phase + 0.25 * (1.0 - side)).fract();
            let swing = span(own, self.planted, 1.0);
            // In laps' travel, from the root.
            let ahead = self.planted / 2.0 - own + eased(swing);
            [
                self.left * ahead + side * self.straddle,
                self.lift * (swing * PI).sin(),
                self.forward * ahead,
            ]
        };
        let arm = self.arm_swing * self.forward.signum() * (phase * TAU).cos();
        let mut pose = Pose::default()
            .footed(
                self.sink + 0.02 * (2.0 * (phase - self.lowest) * TAU).cos(),
                foot,
            )
            .bent(Spine, self.lean)
            .bent(Head, -self.lean)
            .bent(ArmLeft, arm)
            .bent(ArmRight, -arm)
            .bent(ForearmLeft, -self.elbow)
            .bent(ForearmRight, -self.elbow);
        pose.travel = [self.left * phase, 0.0, self.forward * phase];
        pose
    }
}

/// From 0 to 1, as `phase` goes from `start` to `end`.
fn span(phase: f32, start: f32, end: f32) -> f32 {
    ((phase - start) / (end - start)).clamp(0.0, 1.0)
}

/// At 0 it stands, with its knees as loose as in a walk.
fn squatting(depth: f32) -> Pose {
    Pose::default()
        .footed(0.04 + 0.3 * depth, |_| [0.0; 3])
        .bent(Spine, 30.0 * depth)
        .bent(Head, -20.0 * depth)
        .bent(ArmLeft, -40.0 * depth)
        .bent(ArmRight, -40.0 * depth)
        .bent(ForearmLeft, -WALK.elbow)
        .bent(ForearmRight, -WALK.elbow)
}

/// With its feet drawn up by about `tuck`, and its arms out by `spread` degrees.
fn airborne(tuck: f32, spread: f32) -> Pose {
    let mut pose = Pose::default()
        .footed(0.04, |side| {
            [0.0, tuck * (1.0 + 0.3 * side), 0.7 * tuck * side]
        })
        .bent(ForearmLeft, -40.0)
        .bent(ForearmRight, -40.0);
    pose.roll[ArmLeft as usize] = spread;
    pose.roll[ArmRight as usize] = -spread;
    pose
}

/// Onto a ledge that is a metre high. Its feet are off the ground from an eighth to three quarters.
fn vault(phase: f32) -> Pose {
    let flight = span(phase, 0.125, 0.75);
    let tuck = (flight * PI).sin();
    let mut pose = squatting(0.0)
        .footed(0.04 + 0.2 * (phase * PI).sin(), |side| {
            [0.0, 0.3 * tuck, (0.1 * side - 0.1) * tuck]
        })
        .bent(Spine, 60.0 * tuck)
        .bent(Head, -40.0 * tuck)
        .bent(ArmLeft, -75.0 * tuck)
        .bent(ArmRight, -75.0 * tuck);
    pose.travel = [0.0, eased(span(flight, 0.0, 0.65)), 1.2 * eased(flight)];
    pose
}

/// Degrees to the right and up. The chest takes a part, and the arms and the head the rest.
fn aiming_at(right: f32, up: f32) -> Pose {
    let mut pose = aiming().bent(Spine, -up / 3.0);
    pose.yaw[Spine as usize] = -2.0 * right / 3.0;
    for joint in [Head, ArmLeft, ArmRight] {
        pose.yaw[joint as usize] = -right / 3.0;
        pose = pose.bent(joint, -2.0 * up / 3.0);
    }
    pose
}
