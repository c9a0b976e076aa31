//! The joints, and a box on each. The figure faces +Z, and its left is +X.

#[derive(Clone, Copy)]
pub enum Joint {
    Root,
    Hips,
    Spine,
    Head,
    ArmLeft,
    ForearmLeft,
    ArmRight,
    ForearmRight,
    Gun,
    ThighLeft,
    ShinLeft,
    FootLeft,
    ThighRight,
    ShinRight,
    FootRight,
}

pub struct Bone {
    pub name: &'static str,
    pub parent: Option<Joint>,
    /// From the parent.
    pub offset: [f32; 3],
    pub shape: Option<Shape>,
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub centre: [f32; 3],
    pub half: [f32; 3],
    pub colour: [f32; 3],
}

const WOOD: [f32; 3] = [0.75, 0.5, 0.25];
const BLUE: [f32; 3] = [0.1, 0.25, 0.6];
const STEEL: [f32; 3] = [0.05, 0.05, 0.06];

const ARM: Shape = Shape {
    centre: [0.0, -0.14, 0.0],
    half: [0.05, 0.15, 0.05],
    colour: BLUE,
};
const FOREARM: Shape = Shape {
    centre: [0.0, -0.13, 0.0],
    half: [0.04, 0.14, 0.04],
    colour: WOOD,
};
const THIGH: Shape = Shape {
    centre: [0.0, -0.22, 0.0],
    half: [0.07, 0.22, 0.07],
    colour: WOOD,
};
const SHIN: Shape = Shape {
    centre: [0.0, -0.2, 0.0],
    half: [0.055, 0.2, 0.055],
    colour: WOOD,
};
const FOOT: Shape = Shape {
    centre: [0.0, -0.03, 0.05],
    half: [0.06, 0.03, 0.12],
    colour: STEEL,
};

pub const THIGH_LENGTH: f32 = 0.44;
pub const SHIN_LENGTH: f32 = 0.4;

const fn bone(name: &'static str, parent: Joint, offset: [f32; 3], shape: Shape) -> Bone {
    Bone {
        name,
        parent: Some(parent),
        offset,
        shape: Some(shape),
    }
}

/// In the order of [`Joint`].
pub const BONES: [Bone; 15] = [
    Bone {
        name: "root",
        parent: None,
        offset: [0.0; 3],
        shape: None,
    },
    bone(
        "hips",
        Joint::Root,
        [0.0, 0.95, 0.0],
        Shape {
            centre: [0.0; 3],
            half: [0.16, 0.08, 0.1],
            colour: STEEL,
        },
    ),
    bone(
        "spine",
        Joint::Hips,
        [0.0, 0.1, 0.0],
        Shape {
            centre: [0.0, 0.22, 0.0],
            half: [0.19, 0.22, 0.11],
            colour: BLUE,
        },
    ),
    bone(
        "head",
        Joint::Spine,
        [0.0, 0.48, 0.0],
        Shape {
            centre: [0.0, 0.12, 0.02],
            half: [0.09, 0.12, 0.11],
            colour: WOOD,
        },
    ),
    bone("arm_left", Joint::Spine, [0.25, 0.4, 0.0], ARM),
    bone("forearm_left", Joint::ArmLeft, [0.0, -0.3, 0.0], FOREARM),
    bone("arm_right", Joint::Spine, [-0.25, 0.4, 0.0], ARM),
    bone("forearm_right", Joint::ArmRight, [0.0, -0.3, 0.0], FOREARM),
    bone(
        "gun",
        Joint::ForearmRight,
        [0.0, -0.28, 0.0],
        Shape {
            centre: [0.0, -0.08, 0.05],
            half: [0.025, 0.14, 0.035],
            colour: STEEL,
        },
    ),
    bone("thigh_left", Joint::Hips, [0.1, -0.05, 0.0], THIGH),
    bone(
        "shin_left",
        Joint::ThighLeft,
        [0.0, -THIGH_LENGTH, 0.0],
        SHIN,
    ),
    bone("foot_left", Joint::ShinLeft, [0.0, -SHIN_LENGTH, 0.0], FOOT),
    bone("thigh_right", Joint::Hips, [-0.1, -0.05, 0.0], THIGH),
    bone(
        "shin_right",
        Joint::ThighRight,
        [0.0, -THIGH_LENGTH, 0.0],
        SHIN,
    ),
    bone(
        "foot_right",
        Joint::ShinRight,
        [0.0, -SHIN_LENGTH, 0.0],
        FOOT,
    ),
];

/// Where a joint is while the figure stands at rest.
pub fn at_rest(bone: &Bone) -> [f32; 3] {
    let base = bone
        .parent
        .map_or([0.0; 3], |parent| at_rest(&BONES[parent as usize]));
    [0, 1, 2].map(|axis| base[axis] + bone.offset[axis])
}
