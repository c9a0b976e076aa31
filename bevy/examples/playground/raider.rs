//! The third-person controller. Its spec animates it, so here are only the controls and the physics.

#[path = "../../../examples/raider/physics.rs"]
mod physics;

use crate::cast::Hero;
use crate::stage::Outlook;
use crate::tour::{self, Move};
use bevy::prelude::*;
use bevy_sinew::prelude::*;
use physics::{BLOCK, Body, Pad};
use spec::raider;
pub use spec::{Raider, RogueRaider};

mod spec {
    bevy_sinew::sinew::include_spec!("../examples/specs/raider/rogue.sinew");
}

/// Degrees a second, and degrees.
const LOOK_SPEED: f32 = 90.0;
const STEEPEST_LOOK: f32 = 60.0;
/// How far the keys push the stick while C is held.
const WALK: f32 = 0.375;
/// The camera is over the right shoulder.
const CAMERA: Vec3 = Vec3::new(1.6, 2.0, 4.0);

trait Climber: Hero<Input = raider::Input, Event = raider::Event> {
    fn legs(&self) -> raider::State;
}

macro_rules! hero {
    ($hero:ident, muzzle: $muzzle:literal) => {
        impl Climber for $hero {
            fn legs(&self) -> raider::State {
                self.state()
            }
        }

        impl Hero for $hero {
            const MUZZLE: &str = $muzzle;
            const KEYS: &str =
                "W A S D run  C walk  Arrows look  Shift lock on  F fire  Space jump or vault";
            const TOUR: &[Move] = tour::RAIDER;

            fn plugin(app: &mut App) {
                plugin::<Self>(app);
            }

            fn bundle(model: Handle<Gltf>) -> impl Bundle {
                (
                    Sinew::new(Self::new(0)),
                    Rig::<Self>::new(model),
                    Player::default(),
                )
            }

            fn is_shot(event: Self::Event) -> bool {
                event == raider::Event::Shot
            }

            fn states(&self) -> Vec<&'static str> {
                use raider::Layer::{Arms, Machine, Sights};
                [Machine, Arms, Sights]
                    .map(|layer| self.state_of(layer).name())
                    .into()
            }

            fn remark(&self) -> String {
                let meters = self.meters();
                format!("pace {:.1}, focus {:.1}", meters.pace, meters.focus)
            }
        }
    };
}

hero!(Raider, muzzle: "gun");
hero!(RogueRaider, muzzle: "1H_Crossbow");

#[derive(Component, Default)]
#[require(ManualMotion, Outlook)]
struct Player {
    pad: Pad,
    body: Body,
    /// As the last step began.
    before: Body,
}

fn plugin<H: Climber>(app: &mut App) {
    app.add_systems(Startup, build_block)
        .add_systems(
            RunFixedMainLoop,
            read_pad.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
        )
        .add_systems(
            FixedUpdate,
            (
                sense::<H>.before(SinewSystems::Step),
                advance::<H>.after(SinewSystems::Step),
            ),
        )
        .add_systems(Update, place);
}

fn build_block(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let low = in_bevy(sinew::Vec3::new(
        BLOCK.forward.start,
        BLOCK.right.start,
        0.0,
    ));
    let high = in_bevy(sinew::Vec3::new(
        BLOCK.forward.end,
        BLOCK.right.end,
        BLOCK.height,
    ));
    commands.spawn((
        Mesh3d(meshes.add(Cuboid::from_corners(low, high))),
        MeshMaterial3d(materials.add(Color::srgb(0.35, 0.5, 0.4))),
        Transform::from_translation(low.midpoint(high)),
    ));
}

fn read_pad(
    keys: Res<ButtonInput<KeyCode>>,
    gamepads: Query<&Gamepad>,
    time: Res<Time>,
    mut player: Single<&mut Player>,
) {
    use KeyCode::*;
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let is_held = |key, button| keys.pressed(key) || gamepads.iter().any(|own| own.pressed(button));
    let reach = if keys.pressed(KeyC) { WALK } else { 1.0 };
    let stick = Vec2::new(axis(KeyA, KeyD), axis(KeyS, KeyW)).clamp_length_max(reach)
        + gamepads.iter().map(Gamepad::left_stick).sum::<Vec2>();
    let stick = stick.clamp_length_max(1.0);
    let look = Vec2::new(axis(ArrowLeft, ArrowRight), axis(ArrowDown, ArrowUp))
        + gamepads.iter().map(Gamepad::right_stick).sum::<Vec2>();
    let look = look * LOOK_SPEED * time.delta_secs();
    let last = player.pad;
    player.pad = Pad {
        stick: sinew::Vec3::new(stick.y, stick.x, 0.0),
        look_heading: last.look_heading + look.x,
        look_pitch: (last.look_pitch + look.y).clamp(-STEEPEST_LOOK, STEEPEST_LOOK),
        locked_on: is_held(ShiftLeft, GamepadButton::LeftTrigger2),
        trigger: is_held(KeyF, GamepadButton::RightTrigger2),
        // A press waits for a step.
        jump: last.jump
            || keys.just_pressed(Space)
            || gamepads
                .iter()
                .any(|own| own.just_pressed(GamepadButton::South)),
    };
}

fn sense<H: Climber>(hero: Single<(&Sinew<H>, &mut Controls<H>, &mut Player)>, time: Res<Time>) {
    let (sinew, mut controls, mut player) = hero.into_inner();
    let Player { pad, body, before } = &mut *player;
    *before = *body;
    body.turn(pad, sinew.legs(), time.delta_secs());
    **controls = body.input(pad);
    pad.jump = false;
}

fn advance<H: Climber>(
    hero: Single<(&Sinew<H>, &RootMotion<H>, &mut Player)>,
    mut events: MessageReader<SinewEvent<H>>,
    time: Res<Time>,
) {
    let (sinew, motion, mut player) = hero.into_inner();
    events
        .read()
        .for_each(|heard| player.body.hear(heard.event));
    player
        .body
        .advance(motion.exact(), sinew.legs(), time.delta_secs());
}

/// Shows the body between its last two steps, and the camera behind where the player looks.
fn place(hero: Single<(&Player, &mut Transform, &mut Outlook)>, clock: Res<Time<Fixed>>) {
    let (Player { pad, body, before }, mut transform, mut outlook) = hero.into_inner();
    let facing = |degrees: f32| Quat::from_rotation_y(-degrees.to_radians());
    let part = clock.overstep_fraction();
    transform.translation = in_bevy(before.place).lerp(in_bevy(body.place), part);
    transform.rotation = facing(before.heading.lerp(body.heading, part));
    let look = facing(pad.look_heading);
    *outlook = Outlook {
        camera: look * CAMERA,
        focus: look * Vec3::new(0.3, 1.0, -0.5),
        aim: Some(look * Quat::from_rotation_x(pad.look_pitch.to_radians())),
    };
}

fn in_bevy(sinew::Vec3 { forward, right, up }: sinew::Vec3) -> Vec3 {
    Vec3::new(right, up, -forward)
}
