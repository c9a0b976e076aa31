//! Where the joints of `poser.sinew` are to be. The Bevy plugin and the previewer are both held to this.
//!
//! `bevy/tests/headless/figure.rs` describes the model, and writes it.

use std::f32::consts::FRAC_1_SQRT_2 as DIAGONAL;

pub struct Case {
    pub name: &'static str,
    /// Each input is set at so many milliseconds. A `bool` is 0 or 1.
    pub script: &'static [(u64, &'static str, f32)],
    pub millis: u64,
    expected: Expected,
}

enum Expected {
    /// The X of the hips, the spine, the head and the leg.
    Body([f32; 4]),
    /// The tail's place, where its X and Y point, its size, and the weight of its morph target.
    Tail([f32; 3], [[f32; 3]; 2], f32, f32),
    /// Where the hips are in the scene. In their parent they are at rest.
    Carried([f32; 3]),
}

/// A joint as it is shown.
pub struct Joint {
    pub translation: [f32; 3],
    /// Where its X and Y point in its parent.
    pub axes: [[f32; 3]; 2],
    pub scale: [f32; 3],
    pub morphs: Vec<f32>,
    /// In the frame of a glTF scene in which the character set out from the origin.
    pub in_scene: [f32; 3],
}

impl Case {
    pub fn check(&self, mut joint: impl FnMut(&str) -> Joint) {
        let (found, expected) = match self.expected {
            Expected::Body(expected) => {
                let found = ["hips", "spine", "head", "leg"].map(|name| joint(name).translation[0]);
                (found.to_vec(), expected.to_vec())
            }
            Expected::Tail(place, [x, y], size, morph) => {
                let own = joint("tail");
                (
                    [
                        &own.translation,
                        own.axes.as_flattened(),
                        &own.scale,
                        &own.morphs,
                    ]
                    .concat(),
                    [&place[..], &x, &y, &[size; 3], &[morph]].concat(),
                )
            }
            Expected::Carried(place) => {
                let found = [joint("root").translation, joint("hips").in_scene];
                (found.concat(), [[0.0; 3], place].concat())
            }
        };
        let is_near = |(found, expected): (&f32, &f32)| (found - expected).abs() < 2e-3;
        assert!(
            found.len() == expected.len() && found.iter().zip(&expected).all(is_near),
            "{}: {found:?} is not {expected:?}",
            self.name
        );
    }
}

const REST: f32 = 7.0;

const fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// The upper layer has the spine and the leg.
const fn masked(under: f32, over: f32, share: f32) -> Expected {
    let covered = mix(under, over, share);
    Expected::Body([under, covered, under, covered])
}

const SUM: f32 = 0.2 + 0.5 * mix(10.2, 20.2, 0.25);

pub const CASES: &[Case] = &[
    Case {
        name: "a fade",
        script: &[(100, "motion", 1.0)],
        millis: 200,
        expected: Expected::Body([mix(0.2, 10.1, 0.25); 4]),
    },
    Case {
        name: "an interrupted fade",
        script: &[(100, "motion", 1.0), (200, "motion", 2.0)],
        millis: 400,
        expected: Expected::Body([mix(mix(0.4, 10.3, 0.25), 20.2, 0.5); 4]),
    },
    Case {
        name: "a clip that leaves joints alone",
        script: &[(100, "motion", 3.0)],
        millis: 300,
        expected: {
            let resting = mix(0.3, REST, 0.5);
            Expected::Body([resting, resting, resting, mix(0.3, 30.2, 0.5)])
        },
    },
    Case {
        name: "a weighted upper layer fades in",
        script: &[(0, "strength", 0.5), (100, "waving", 1.0)],
        millis: 200,
        expected: masked(0.2, 10.1, 0.5 * 0.25),
    },
    Case {
        name: "an upper layer fades out",
        script: &[
            (0, "strength", 1.0),
            (100, "waving", 1.0),
            (600, "waving", 0.0),
        ],
        millis: 700,
        expected: masked(0.7, 10.6, 0.75),
    },
    Case {
        name: "under the first layer is the rest pose",
        script: &[
            (0, "strength", 0.5),
            (100, "waving", 1.0),
            (100, "motion", 4.0),
        ],
        millis: 300,
        expected: masked(mix(0.3, REST, 0.5), 10.2, 0.5 * 0.5),
    },
    Case {
        name: "a space is added, and then covered",
        script: &[(0, "adding", 0.5), (0, "between", 0.25), (0, "cover", 0.25)],
        millis: 200,
        expected: Expected::Body([0.2, SUM, mix(SUM, 0.2, 0.25), 0.2]),
    },
    Case {
        name: "over its own reference an added clip is itself",
        script: &[(0, "own", 1.0)],
        millis: 500,
        expected: Expected::Tail(
            [1.0, 4.0, 3.0],
            [[0.0, 1.0, 0.0], [-DIAGONAL, 0.0, DIAGONAL]],
            2.5,
            0.25,
        ),
    },
    Case {
        name: "half a difference turns about the parent's axes",
        script: &[(0, "own", 0.5), (100, "motion", 5.0)],
        millis: 1_200,
        expected: Expected::Tail(
            [5.0, 2.0, 0.0],
            [[DIAGONAL, 0.0, -DIAGONAL], [DIAGONAL, 0.0, DIAGONAL]],
            1.0,
            0.25,
        ),
    },
    Case {
        name: "a difference from another clip",
        script: &[(0, "other", 1.0)],
        millis: 1_200,
        expected: Expected::Tail(
            [-3.0, 8.0, 6.0],
            [[-1.0, 0.0, 0.0], [0.0, -1.0, 0.0]],
            4.5,
            0.75,
        ),
    },
    // Halfway from rest to the curl, and from there halfway to the wag. From the newest track to
    // the oldest, the last part of Y would be 0.485.
    Case {
        name: "three rotations are mixed in order",
        script: &[(100, "motion", 5.0), (300, "motion", 2.0)],
        millis: 500,
        expected: Expected::Tail(
            [2.0, 1.9, 2.25],
            [[0.3492, 0.9123, 0.214], [-0.8519, 0.214, 0.478]],
            1.725,
            0.175,
        ),
    },
    Case {
        name: "root motion follows its curve, and counts once",
        script: &[(100, "motion", 6.0)],
        millis: 350,
        expected: Expected::Carried([0.5 * REST, 0.0, 1.5]),
    },
    Case {
        name: "root motion turns the character",
        script: &[(100, "motion", 7.0)],
        millis: 700,
        expected: Expected::Carried([0.0, 0.0, 1.0 - 0.5 * REST]),
    },
];
