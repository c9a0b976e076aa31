//! The same layers in fyrox-animation, with empty tracks. It has no meters, so those are by hand.

use super::by_hand::POINTS;
use super::strider::Input;
use super::{Heard, Rival, approach, seconds};
use fyrox_animation::core::algebra::Vector2;
use fyrox_animation::core::pool::{ErasedHandle, Handle};
use fyrox_animation::machine::node::blendspace::{BlendSpace, BlendSpacePoint};
use fyrox_animation::machine::{
    BlendPose, Machine, MachineLayer, Parameter, PoseNode, State, Transition,
};
use fyrox_animation::{Animation, AnimationContainer};
use sinew::Time;
use std::hint::black_box;

type Node = PoseNode<ErasedHandle>;

const LOOKS: [&str; 3] = ["down", "level", "up"];

pub struct Fyrox {
    machine: Machine<ErasedHandle>,
    animations: AnimationContainer<ErasedHandle>,
    space: Handle<Node>,
    meters: (f32, f32),
    is_falling: bool,
}

fn sampling_point(input: &Input) -> Vector2<f32> {
    Vector2::new(input.velocity.forward, input.velocity.right)
}

impl Fyrox {
    /// What its space gives each point.
    pub fn shares(&self, input: &Input) -> [f32; POINTS.len()] {
        let mut shares = [0.0; POINTS.len()];
        if let PoseNode::BlendSpace(space) = self.machine.layers()[0].node(self.space) {
            for (point, share) in space
                .fetch_weights(sampling_point(input))
                .into_iter()
                .flatten()
            {
                shares[point] += share;
            }
        }
        shares
    }
}

impl Rival for Fyrox {
    type Motion = ();
    type Pose = ();

    fn new() -> Self {
        let mut animations = AnimationContainer::new();
        let mut clip = |layer: &mut MachineLayer<_>, length| {
            let mut animation = Animation::default();
            animation.set_time_slice(0.0..length);
            layer.add_node(Node::make_play_animation(animations.add(animation)))
        };
        let mut machine = Machine::new();

        let legs = &mut machine.layers_mut()[0];
        let mut space = BlendSpace::default();
        space.set_sampling_parameter("velocity".to_owned());
        space.set_points(Vec::from_iter(POINTS.iter().map(|point| BlendSpacePoint {
            position: point.velocity.into(),
            pose_source: clip(legs, point.length),
        })));
        let (space, fall) = (legs.add_node(PoseNode::BlendSpace(space)), clip(legs, 1.0));
        let grounded = legs.add_state(State::new("grounded", space));
        let falling = legs.add_state(State::new("falling", fall));
        legs.set_entry_state(grounded);
        legs.add_transition(Transition::new("", grounded, falling, 0.2, "airborne"));
        legs.add_transition(Transition::new("", falling, grounded, 0.2, "grounded"));

        // Its spaces need two dimensions.
        let mut aim = MachineLayer::new();
        let looks = LOOKS.map(|look| BlendPose::with_param_weight(look, clip(&mut aim, 0.0)));
        let look = aim.add_node(Node::make_blend_animations(looks.into()));
        let looking = aim.add_state(State::new("looking", look));
        aim.set_entry_state(looking);
        machine.add_layer(aim);
        Self {
            machine,
            animations,
            space,
            meters: (0.0, 0.0),
            is_falling: false,
        }
    }

    fn step(&mut self, dt: Time, input: &Input, mut hear: impl FnMut(Heard)) {
        let dt = seconds(dt);
        if input.airborne != self.is_falling {
            self.is_falling = input.airborne;
            self.machine
                .set_parameter("airborne", Parameter::Rule(input.airborne))
                .set_parameter("grounded", Parameter::Rule(!input.airborne));
            if !input.airborne {
                hear(Heard::Landed);
            }
        }
        self.meters = approach(self.meters, input, dt);
        let (tilt, focus) = (self.meters.0 / 60.0, self.meters.1);
        for (look, weight) in LOOKS.into_iter().zip([-tilt, 1.0 - tilt.abs(), tilt]) {
            self.machine
                .set_parameter(look, Parameter::Weight(weight.max(0.0)));
        }
        self.machine.layers_mut()[1].set_weight(focus);
        self.machine
            .set_parameter("velocity", Parameter::SamplingPoint(sampling_point(input)));
        black_box(self.machine.evaluate_pose(&mut self.animations, dt));
    }

    /// Its step has made that.
    fn pose(&self) {}

    fn is_falling(&self) -> bool {
        self.is_falling
    }
}
