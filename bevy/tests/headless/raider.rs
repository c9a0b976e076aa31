//! The third-person example, on the mannequin and on a model that other people made.

use crate::support::{Driven, EXAMPLE_ASSETS, app, assert_near, corpus};
use bevy::prelude::*;
use bevy_sinew::prelude::*;
use bevy_sinew::sinew::{Machine, Overheard};

sinew::include_spec!("../examples/specs/raider/rogue.sinew");

fn pushing(forward: f32, right: f32, locked_on: bool) -> raider::Input {
    raider::Input {
        stick: sinew::Vec3::new(forward, right, 0.0),
        locked_on,
        grounded: true,
        ..default()
    }
}

struct Stage<M> {
    app: App,
    entity: Entity,
    machine: std::marker::PhantomData<M>,
}

impl<M> Stage<M>
where
    M: Machine<Input = raider::Input, Event = raider::Event>
        + Overheard<fn(sinew::Time, raider::Event)>,
{
    fn new(machine: M, folder: impl AsRef<std::path::Path>, file: &str) -> Self {
        let mut app = app(folder, SinewPlugin::<M>::new());
        let entity = app.show(machine, Rig::new(app.load(file)));
        Self {
            app,
            entity,
            machine: default(),
        }
    }

    /// Returns how far it went.
    fn hold(&mut self, input: raider::Input, millis: u64) -> Vec3 {
        let before = self.app.get::<Transform>(self.entity).translation;
        **self.app.controls::<M>(self.entity) = input;
        self.app.frame(millis);
        self.app.get::<Transform>(self.entity).translation - before
    }

    /// How far the left foot moves in the quarter of a lap after its mark, for which every gait
    /// has it on the ground.
    fn slip(&mut self, input: raider::Input) -> f32 {
        self.hold(input, 1_000);
        let mut until = |mark| {
            let mut path = Vec::new();
            loop {
                self.app
                    .world_mut()
                    .resource_mut::<Messages<SinewEvent<M>>>()
                    .clear();
                self.hold(input, 10);
                path.push(self.app.place_of(self.entity, "foot_left"));
                let mut events = self
                    .app
                    .world_mut()
                    .resource_mut::<Messages<SinewEvent<M>>>();
                if events
                    .drain()
                    .any(|heard| heard.event == raider::Event::Mark(mark))
                {
                    return path;
                }
                assert!(path.len() < 200, "there is no footfall");
            }
        };
        until(raider::Mark::Left);
        let step = until(raider::Mark::Right);
        let planted = step[..step.len() / 2].iter();
        planted
            .map(|place| place.distance(step[0]))
            .fold(0.0, f32::max)
    }

    fn assert_it_moves_and_vaults(&mut self) {
        for (input, velocity) in [
            (pushing(0.1, 0.0, false), [0.0, 0.0, -0.4]),
            (pushing(0.7, 0.0, false), [0.0, 0.0, -2.8]),
            (pushing(-0.3, 0.4, true), [0.8, 0.0, 0.6]),
            (pushing(0.6, -0.8, true), [-1.6, 0.0, -1.2]),
        ] {
            self.hold(input, 1_000);
            let found = self.hold(input, 10_000) / 10.0;
            assert!(
                found.abs_diff_eq(velocity.into(), 0.02),
                "{found} is not {velocity:?}"
            );
        }
        let vault = raider::Input {
            jump: true,
            ledge: sinew::Vec3::new(1.5, 0.25, 1.3),
            ..pushing(0.0, 0.0, false)
        };
        assert_near(self.hold(vault, 1_500), [0.25, 1.3, -1.5]);
        let place = self.app.get::<Transform>(self.entity).translation;
        assert_near(self.app.place_of(self.entity, "root"), place);
    }
}

fn mannequin() -> Stage<Raider> {
    Stage::new(Raider::new(0), EXAMPLE_ASSETS, "mannequin.glb")
}

#[test]
fn the_mannequin_goes_where_the_stick_says_and_vaults_onto_the_ledge() {
    mannequin().assert_it_moves_and_vaults();
}

#[test]
fn a_planted_foot_stays_put_at_any_speed_and_in_any_direction() {
    let mut stage = mannequin();
    let free = [0.1, 0.25, 0.375, 0.55, 0.8, 1.0].map(|stick| pushing(stick, 0.0, false));
    let locked = (0..8_u8).map(|eighth| {
        let (right, forward) = (45.0 * f32::from(eighth)).to_radians().sin_cos();
        pushing(forward, right, true)
    });
    for input in free.into_iter().chain(locked) {
        let slip = stage.slip(input);
        println!("{:?} slips {slip}", input.stick);
        assert!(slip < 0.05, "{slip} m with {input:?}");
    }
}

#[test]
fn the_gun_points_where_the_player_looks_while_the_legs_run_on() {
    let (mut stage, mut unarmed) = (mannequin(), mannequin());
    for (yaw, pitch) in [(0.0, 0.0), (60.0, 0.0), (0.0, -45.0), (-45.0, 30.0_f32)] {
        let run = raider::Input {
            yaw,
            pitch,
            ..pushing(1.0, 0.0, false)
        };
        // The gun is still up after its last shot.
        stage.hold(
            raider::Input {
                trigger: true,
                ..run
            },
            200,
        );
        stage.hold(run, 700);
        unarmed.hold(run, 900);
        let gun = stage.app.joint(stage.entity, "gun");
        let barrel = stage.app.get::<GlobalTransform>(gun).down();
        let look = Quat::from_euler(
            EulerRot::YXZ,
            -f32::to_radians(yaw),
            pitch.to_radians(),
            0.0,
        ) * Vec3::NEG_Z;
        let error = barrel.angle_between(look).to_degrees();
        assert!(error < 5.0, "{error}° off at {yaw}, {pitch}");
        assert_near(
            stage.app.place_of(stage.entity, "foot_left"),
            unarmed.app.place_of(unarmed.entity, "foot_left"),
        );
    }
}

#[test]
#[ignore = "needs the folder that SINEW_CORPUS names"]
fn the_rogue_goes_where_the_stick_says_and_vaults_onto_the_ledge() {
    Stage::new(RogueRaider::new(0), corpus(), "Rogue.glb").assert_it_moves_and_vaults();
}
