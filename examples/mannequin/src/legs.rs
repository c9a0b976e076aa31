//! Bends the legs so that the feet are where they are wanted.

use crate::body::Joint::{self, *};
use crate::body::{SHIN_LENGTH, THIGH_LENGTH};
use crate::clips::Pose;

/// 1 for the left, and the joints from the hip down.
const LEGS: [(f32, [Joint; 3]); 2] = [
    (1.0, [ThighLeft, ShinLeft, FootLeft]),
    (-1.0, [ThighRight, ShinRight, FootRight]),
];

impl Pose {
    /// Lowers the hips by `sink`, and puts each foot, level, that far from its place at rest.
    /// `offset` is given 1 for the left foot and -1 for the right.
    pub fn footed(mut self, sink: f32, offset: impl Fn(f32) -> [f32; 3]) -> Self {
        self.sink = sink;
        for (side, joints) in LEGS {
            let [hip, knee, ankle] = joints.map(|joint| joint as usize);
            let [left, up, forward] = offset(side);
            let below = THIGH_LENGTH + SHIN_LENGTH - sink - up;
            let splay = left.atan2(below);
            let down = left.hypot(below);
            let reach = down.hypot(forward);
            assert!(reach < THIGH_LENGTH + SHIN_LENGTH, "a foot is out of reach");
            let thigh = -forward.atan2(down) - corner(THIGH_LENGTH, reach, SHIN_LENGTH);
            let shin = -forward.atan2(down) + corner(SHIN_LENGTH, reach, THIGH_LENGTH);
            self.roll[hip] = splay.to_degrees();
            self.pitch[hip] = thigh.to_degrees();
            self.pitch[knee] = (shin - thigh).to_degrees();

            // The foot undoes the roll first, and a joint can only pitch first.
            let ((sin_pitch, cos_pitch), (sin_roll, cos_roll)) =
                ((-shin).sin_cos(), (-splay).sin_cos());
            self.pitch[ankle] = sin_pitch.atan2(cos_pitch * cos_roll).to_degrees();
            self.roll[ankle] = (cos_pitch * sin_roll).asin().to_degrees();
            self.yaw[ankle] = (-sin_pitch * sin_roll).atan2(cos_roll).to_degrees();
        }
        self
    }
}

/// The angle between two sides of a triangle, in radians.
fn corner(one: f32, other: f32, opposite: f32) -> f32 {
    ((one * one + other * other - opposite * opposite) / (2.0 * one * other)).acos()
}
