/// A `vec3` input: a velocity or a direction in the character's own frame, in metres a second.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Vec3 {
    /// Positive is the way that the character faces.
    pub forward: f32,
    /// Positive is to the character's right.
    pub right: f32,
    /// Positive is up.
    pub up: f32,
}

impl Vec3 {
    /// No motion.
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);

    /// A vector from its parts.
    #[must_use]
    pub const fn new(forward: f32, right: f32, up: f32) -> Self {
        Self { forward, right, up }
    }

    #[doc(hidden)]
    #[inline]
    pub fn fixed(self) -> [i64; 3] {
        <[f32; 3]>::from(self).map(crate::arith::real)
    }
}

/// In the order forward, right, up.
impl From<[f32; 3]> for Vec3 {
    fn from([forward, right, up]: [f32; 3]) -> Self {
        Self { forward, right, up }
    }
}

/// In the order forward, right, up.
impl From<Vec3> for [f32; 3] {
    fn from(vector: Vec3) -> Self {
        [vector.forward, vector.right, vector.up]
    }
}
