//! Each animation, as a pose for every phase from 0 to 1.

use crate::body::Joint::{self, *};
use crate::body::{BONES, SHIN_LENGTH, THIGH_LENGTH};
use std::f32::consts::{PI, TAU};

#[derive(Default)]
pub struct Pose {
    /// Of the root.
    pub travel: [f32; 3],
    /// How far the hips sink.
    pub sink: f32,
    /// Degrees about X, which swings a hanging limb backward.
    pub pitch: [f32; BONES.len()],
    /// Degrees about Z.
    pub roll: [f32; BONES.len()],
    /// Degrees about Y, which turns to the left.
    pub yaw: [f32; BONES.len()],
}

pub struct Clip {
    pub name: &'static str,
    pub seconds: f32,
    pub pose: fn(f32) -> Pose,
}

pub const KEYS: usize = 13;

pub const CLIPS: [Clip; 11] = [
    Clip {
        name: "Idle",
        seconds: 2.0,
        pose: |phase| Pose::default().breathing(phase),
    },
    Clip {
        name: "Walk",
        seconds: 1.0,
        pose: |phase| Pose::default().striding(phase, 25.0, 1.4),
    },
    Clip {
        name: "Run",
        seconds: 0.6,
        pose: |phase| {
            Pose::default()
                .striding(phase, 45.0, 2.4)
                .bent(Spine, 12.0)
                .bent(ForearmLeft, -60.0)
                .bent(ForearmRight, -60.0)
        },
    },
    Clip {
        name: "Crouch_Down",
        seconds: 0.4,
        pose: |phase| Pose::default().crouching(eased(phase)),
    },
    Clip {
        name: "Crouch_Idle",
        seconds: 2.0,
        pose: |phase| Pose::default().crouching(1.0).breathing(phase),
    },
    Clip {
        name: "Crouch_Step",
        seconds: 0.9,
        pose: |phase| Pose::default().crouching(1.0).striding(phase, 15.0, 0.75),
    },
    Clip {
        name: "Dodge_Left",
        seconds: 0.5,
        pose: |phase| dodge(phase, 1.0),
    },
    Clip {
        name: "Dodge_Right",
        seconds: 0.5,
        pose: |phase| dodge(phase, -1.0),
    },
    Clip {
        name: "Aim",
        seconds: 2.0,
        pose: |phase| aiming().breathing(phase),
    },
    Clip {
        name: "Fire",
        seconds: 0.3,
        pose: |phase| {
            aiming()
                .bent(ForearmRight, -45.0 * (phase.sqrt() * PI).sin())
                .bent(Gun, -15.0 * (phase * PI).sin())
        },
    },
    Clip {
        name: "Reload",
        seconds: 1.2,
        pose: reload,
    },
];

pub fn eased(phase: f32) -> f32 {
    phase * phase * (3.0 - 2.0 * phase)
}

pub fn aiming() -> Pose {
    Pose::default()
        .bent(ArmRight, -80.0)
        .bent(ForearmRight, -10.0)
        .bent(ArmLeft, -30.0)
        .bent(ForearmLeft, -60.0)
}

fn reload(phase: f32) -> Pose {
    let raised = (2.0 * (phase * PI).sin()).min(1.0);
    let gun = aiming()
        .bent(ArmRight, 50.0 * raised)
        .bent(ForearmRight, -100.0 * raised);
    gun.bent(ForearmLeft, -45.0 * raised * (2.0 * phase * TAU).cos())
}

/// `side` is 1 for the left.
fn dodge(phase: f32, side: f32) -> Pose {
    let swing = (phase * PI).sin();
    let mut pose = Pose::default().crouching(0.5 * swing);
    pose.travel[0] = 1.5 * side * eased(phase);
    pose.roll[Hips as usize] = -20.0 * side * swing;
    pose
}

impl Pose {
    pub fn bent(mut self, joint: Joint, degrees: f32) -> Self {
        self.pitch[joint as usize] += degrees;
        self
    }

    pub fn breathing(self, phase: f32) -> Self {
        let breath = (phase * TAU).sin();
        self.bent(Spine, 1.5 * breath).bent(Head, -2.0 * breath)
    }

    fn crouching(mut self, depth: f32) -> Self {
        let thigh = 70.0 * depth;
        let shin = 50.0 * depth;
        self.sink += THIGH_LENGTH * (1.0 - thigh.to_radians().cos())
            + SHIN_LENGTH * (1.0 - shin.to_radians().cos());
        let legs = [
            [ThighLeft, ShinLeft, FootLeft],
            [ThighRight, ShinRight, FootRight],
        ];
        let bend = |pose: Self, [hip, knee, ankle]: [Joint; 3]| {
            pose.bent(hip, -thigh)
                .bent(knee, thigh + shin)
                .bent(ankle, -shin)
        };
        legs.into_iter()
            .fold(self, bend)
            .bent(Spine, 20.0 * depth)
            .bent(Head, -15.0 * depth)
    }

    /// Two steps, which carry it `metres` forward.
    fn striding(mut self, phase: f32, degrees: f32, metres: f32) -> Self {
        let (swing, lift) = (phase * TAU).sin_cos();
        self.travel[2] = metres * phase;
        self.sink +=
            0.5 * (THIGH_LENGTH + SHIN_LENGTH) * (1.0 - (degrees * swing).to_radians().cos());
        for (side, [thigh, shin, arm]) in [
            (1.0, [ThighLeft, ShinLeft, ArmLeft]),
            (-1.0, [ThighRight, ShinRight, ArmRight]),
        ] {
            self = self
                .bent(thigh, -side * degrees * swing)
                .bent(shin, 1.6 * degrees * (side * lift).max(0.0))
                .bent(arm, side * degrees * swing);
        }
        self
    }
}
