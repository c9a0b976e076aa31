use crate::{Vec3, angle};

/// How far a character moves and turns, in the frame that it had beforehand.
///
/// The parts are whole millionths, so a sum of them never drifts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Motion {
    /// Millionths of a metre.
    pub forward: i64,
    /// Millionths of a metre.
    pub right: i64,
    /// Millionths of a metre.
    pub up: i64,
    /// Millionths of a degree, positive to the right.
    pub turn: i64,
}

const MILLION: f64 = 1e6;

impl Motion {
    /// No motion.
    pub const ZERO: Self = Self {
        forward: 0,
        right: 0,
        up: 0,
        turn: 0,
    };

    /// The motion nearest to a travel in metres and a turn in degrees. NaN counts as 0.
    #[must_use]
    pub fn new(metres: Vec3, degrees: f32) -> Self {
        let millionths =
            |value: f32| (f64::from(value) * MILLION + 0.5_f64.copysign(value.into())) as i64;
        Self::from_parts([metres.forward, metres.right, metres.up, degrees].map(millionths))
    }

    #[doc(hidden)]
    #[inline]
    pub fn from_parts([forward, right, up, turn]: [i64; 4]) -> Self {
        Self {
            forward,
            right,
            up,
            turn,
        }
    }

    /// The travel, in metres.
    #[must_use]
    pub fn metres(self) -> Vec3 {
        [self.forward, self.right, self.up]
            .map(|part| (part as f64 / MILLION) as f32)
            .into()
    }

    /// The turn, in degrees to the right.
    #[must_use]
    pub fn degrees(self) -> f32 {
        (self.turn as f64 / MILLION) as f32
    }

    /// This, and then `next` from where this ends. Folding each step's motion with it gives a
    /// character's place and facing.
    #[must_use]
    #[inline]
    pub fn then(self, next: Self) -> Self {
        let next = next.turned(self.turn);
        Self {
            forward: self.forward.saturating_add(next.forward),
            right: self.right.saturating_add(next.right),
            up: self.up.saturating_add(next.up),
            turn: self.turn.saturating_add(next.turn),
        }
    }

    #[inline]
    pub(crate) fn parts(self) -> [i64; 4] {
        [self.forward, self.right, self.up, self.turn]
    }

    /// Both at once, from the same start.
    #[doc(hidden)]
    #[must_use]
    #[inline]
    pub fn plus(self, other: Self) -> Self {
        let (own, other) = (self.parts(), other.parts());
        Self::from_parts([0, 1, 2, 3].map(|part| own[part].saturating_add(other[part])))
    }

    /// The same, with its travel swung to the right by an angle.
    #[inline]
    pub(crate) fn turned(self, by: i64) -> Self {
        if by == 0 || (self.forward, self.right) == (0, 0) {
            return self;
        }
        let (sin, cos) = angle::sin_cos(by);
        let flat = [self.forward, self.right, 0];
        Self {
            forward: angle::along(flat, [cos, -sin, 0]),
            right: angle::along(flat, [sin, cos, 0]),
            ..self
        }
    }
}

/// Which parts of a root joint's movement are a clip's motion. The rest stay in the pose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RootParts {
    /// Travel forward and back.
    pub forward: bool,
    /// Travel to either side.
    pub right: bool,
    /// Travel up and down.
    pub up: bool,
    /// Turning about the vertical.
    pub turn: bool,
}

impl RootParts {
    #[doc(hidden)]
    pub const NONE: Self = Self::new(false, false, false, false);
    #[doc(hidden)]
    pub const ALL: Self = Self::new(true, true, true, true);

    #[doc(hidden)]
    pub const fn new(forward: bool, right: bool, up: bool, turn: bool) -> Self {
        Self {
            forward,
            right,
            up,
            turn,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_a_right_turn_forward_is_to_the_right() {
        let turn = Motion::new(Vec3::ZERO, 90.0);
        let walk = Motion::new(Vec3::new(1.2, 0.0, 0.0), 0.0);
        assert_eq!(
            turn.then(walk),
            Motion {
                forward: 0,
                right: 1_200_000,
                up: 0,
                turn: 90_000_000
            }
        );
        assert_eq!(walk.then(turn).metres(), Vec3::new(1.2, 0.0, 0.0));
    }
}
