//! The floor, the camera and the shots.

use crate::cast::Hero;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::light::CascadeShadowConfigBuilder;
use bevy::prelude::*;
use bevy_sinew::prelude::*;

const TILE: f32 = 2.0;
const SHOT_SPEED: f32 = 12.0;

pub fn plugin<H: Hero>(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb(0.16, 0.19, 0.24)))
        .insert_resource(GlobalAmbientLight {
            brightness: 400.0,
            ..default()
        })
        .add_systems(Startup, build)
        .add_systems(Update, fly)
        .add_systems(
            PostUpdate,
            follow
                .after(SinewSystems::Pose)
                .before(TransformSystems::Propagate),
        )
        .add_observer(shoot::<H>);
}

/// How a character is seen, and where it shoots.
#[derive(Component)]
pub struct Outlook {
    /// From the character to the camera, and to what that looks at.
    pub camera: Vec3,
    pub focus: Vec3,
    /// With none, shots go the way that the character faces.
    pub aim: Option<Quat>,
}

impl Default for Outlook {
    fn default() -> Self {
        Self {
            camera: Vec3::new(4.0, 2.4, -2.6),
            focus: Vec3::Y,
            aim: None,
        }
    }
}

#[derive(Component)]
struct Floor;

#[derive(Component)]
struct Shot(Timer);

#[derive(Resource)]
struct ShotLook(Mesh3d, MeshMaterial3d<StandardMaterial>);

fn build(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    commands.spawn((Camera3d::default(), Tonemapping::None));
    commands.spawn((
        DirectionalLight {
            illuminance: 3000.0,
            shadow_maps_enabled: true,
            ..default()
        },
        CascadeShadowConfigBuilder {
            num_cascades: 1,
            maximum_distance: 12.0,
            ..default()
        }
        .build(),
        Transform::from_xyz(1.0, 3.0, -2.0).looking_at(Vec3::ZERO, Vec3::Y),
    ));
    let tile = meshes.add(Plane3d::new(Vec3::Y, Vec2::splat(TILE / 2.0)));
    let shades = [0.36, 0.42].map(|shade| {
        materials.add(StandardMaterial {
            perceptual_roughness: 1.0,
            ..Color::srgb(shade, shade, shade).into()
        })
    });
    commands
        .spawn((Floor, Transform::IDENTITY, Visibility::Inherited))
        .with_children(|floor| {
            for (x, z) in (-8..=8_i32).flat_map(|x| (-8..=8).map(move |z| (x, z))) {
                let shade = MeshMaterial3d(shades[(x + z).rem_euclid(2) as usize].clone());
                floor.spawn((
                    Mesh3d(tile.clone()),
                    shade,
                    Transform::from_xyz(TILE * x as f32, 0.0, TILE * z as f32),
                ));
            }
        });
    let glow = StandardMaterial {
        unlit: true,
        ..Color::srgb(1.0, 0.8, 0.2).into()
    };
    let streak = Cuboid::new(0.04, 0.04, 0.4);
    commands.insert_resource(ShotLook(
        Mesh3d(meshes.add(streak)),
        MeshMaterial3d(materials.add(glow)),
    ));
}

/// The camera goes by the model, which moves in every frame. The floor keeps up, and so has no end.
fn follow(
    rig: Single<(Entity, &RigStatus, &Outlook)>,
    camera: Single<Entity, With<Camera3d>>,
    floor: Single<Entity, With<Floor>>,
    mut transforms: Query<&mut Transform>,
) -> Result {
    let (hero, &RigStatus::Ready { model, .. }, outlook) = *rig else {
        return Ok(());
    };
    let place = transforms
        .get(hero)?
        .transform_point(transforms.get(model)?.translation);
    *transforms.get_mut(*camera)? = Transform::from_translation(place + outlook.camera)
        .looking_at(place + outlook.focus, Vec3::Y);
    transforms.get_mut(*floor)?.translation =
        (place / (2.0 * TILE)).round().with_y(0.0) * 2.0 * TILE;
    Ok(())
}

fn shoot<H: Hero>(
    heard: On<SinewEvent<H>>,
    hero: Single<(&Transform, &Outlook)>,
    joints: Query<(&Name, &GlobalTransform)>,
    look: Res<ShotLook>,
    mut commands: Commands,
) {
    if H::is_shot(heard.event)
        && let Some((_, muzzle)) = joints.iter().find(|(name, _)| name.as_str() == H::MUZZLE)
    {
        let (hero, outlook) = *hero;
        let shot = Shot(Timer::from_seconds(1.0, TimerMode::Once));
        commands.spawn((
            shot,
            look.0.clone(),
            look.1.clone(),
            hero.with_translation(muzzle.translation())
                .with_rotation(outlook.aim.unwrap_or(hero.rotation)),
        ));
    }
}

fn fly(
    mut shots: Query<(Entity, &mut Shot, &mut Transform)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut shot, mut transform) in &mut shots {
        let way = transform.forward() * SHOT_SPEED * time.delta_secs();
        transform.translation += way;
        if shot.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}
