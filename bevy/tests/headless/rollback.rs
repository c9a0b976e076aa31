//! A GGRS sync test, which plays each frame again from eight frames back and compares checksums.

use crate::support::{Driven, EXAMPLE_ASSETS, bare, with_assets};
use crate::{Mannequin, mannequin};
use bevy::prelude::*;
use bevy_ggrs::prelude::*;
use bevy_ggrs::{LocalInputs, LocalPlayers, RollbackFrameCount};
use bevy_sinew::prelude::*;

type Config = GgrsConfig<u8, usize>;

const FRAMES: u32 = 400;

sinew::spec! {
    /// Its lengths come from the asset, and it draws random numbers.
    character Bystander {
        blend 100ms;
        extern clip left = "Dodge_Left";
        extern clip walk = "Walk";
        alias any = random [left, walk];
        machine { group main { state s: any { end -> s; } } }
    }
}

#[derive(Component)]
struct Player(usize);

#[derive(Resource, Default)]
struct Tally {
    mismatches: u32,
    steps: u32,
}

/// Buttons that change every few frames.
fn buttons(frame: u32, player: usize) -> u8 {
    ((frame / 11 + 1000 * player as u32).wrapping_mul(0x9e37_79b9) >> 24) as u8
}

fn input(buttons: u8) -> mannequin::Input {
    let held = |bit: u8| buttons & (1 << bit) != 0;
    mannequin::Input {
        moving: held(0),
        running: held(1),
        trigger: held(2),
        reload: held(3),
        ducking: buttons >> 6 == 3,
        dodge_left: buttons >> 4 == 1,
        dodge_right: buttons >> 4 == 2,
    }
}

fn read_inputs(mut commands: Commands, players: Res<LocalPlayers>, frame: Res<RollbackFrameCount>) {
    let inputs = players
        .0
        .iter()
        .map(|&player| (player, buttons(frame.0 as u32, player)));
    commands.insert_resource(LocalInputs::<Config>(inputs.collect()));
}

fn steer(
    inputs: Res<PlayerInputs<Config>>,
    mut players: Query<(&Player, &mut Controls<Mannequin>)>,
    mut tally: ResMut<Tally>,
) {
    tally.steps += 1;
    for (player, mut controls) in &mut players {
        **controls = input(inputs[player.0].0);
    }
}

fn place(transform: &Transform) -> u64 {
    transform
        .translation
        .to_array()
        .iter()
        .fold(0, |sum, part| {
            sum.rotate_left(21) ^ u64::from(part.to_bits())
        })
}

fn play(restores_mannequins: bool) -> (App, [Entity; 2]) {
    let mut app = with_assets(bare(), EXAMPLE_ASSETS, false);
    app.add_plugins((
        GgrsPlugin::<Config>::default(),
        SinewPlugin::<Bystander>::new().in_schedule(GgrsSchedule),
    ))
    .insert_resource(RollbackFrameRate(50))
    .rollback_component_with_clone::<Sinew<Bystander>>()
    .rollback_component_with_copy::<Transform>()
    .checksum_component_with_hash::<Sinew<Mannequin>>()
    .checksum_component_with_hash::<Sinew<Bystander>>()
    .checksum_component(place)
    .init_resource::<Tally>()
    .add_observer(|_: On<SyncTestMismatch>, mut tally: ResMut<Tally>| tally.mismatches += 1)
    .add_systems(ReadInputs, read_inputs)
    .add_systems(GgrsSchedule, steer.before(SinewSystems::Step));
    if restores_mannequins {
        app.rollback_component_with_clone::<Sinew<Mannequin>>();
    }
    let mut app = app.start(SinewPlugin::<Mannequin>::new().in_schedule(GgrsSchedule));

    let bystander = app.show(Bystander::new(7), Rig::new(app.load("mannequin.glb")));
    app.world_mut().entity_mut(bystander).insert(Rollback);
    let mut session = SessionBuilder::<Config>::new()
        .with_max_prediction_window(9)
        .with_check_distance(8);
    let rig =
        Rig::<Mannequin>::new(app.load("mannequin.glb")).mask(mannequin::Layer::Upper, "spine");
    let players = [0, 1].map(|player| {
        app.world_mut()
            .spawn((
                Sinew::new(Mannequin::new(0)),
                rig.clone(),
                Player(player),
                Rollback,
            ))
            .id()
    });
    for player in 0..players.len() {
        session = session.add_player(PlayerType::Local, player).unwrap();
    }
    app.insert_resource(Session::SyncTest(session.start_synctest_session().unwrap()));
    (0..FRAMES).for_each(|_| app.frame(20));
    assert_ne!(app.get::<Transform>(bystander).translation, Vec3::ZERO);
    (app, players)
}

#[test]
fn eight_frame_rollbacks_end_where_a_straight_run_does() {
    let (app, players) = play(true);
    let tally = app.world().resource::<Tally>();
    assert_eq!(tally.mismatches, 0);
    assert!(
        tally.steps > 9 * (FRAMES - 10),
        "only {} steps were taken",
        tally.steps
    );

    for (player, entity) in players.into_iter().enumerate() {
        let mut straight = Mannequin::new(0);
        let mut way = sinew::Motion::ZERO;
        for frame in 0..FRAMES {
            way = way.then(straight.step(
                sinew::Time::hz(50),
                &input(buttons(frame, player)),
                |_, _| {},
            ));
        }
        let sinew::Vec3 { forward, right, up } = way.metres();
        assert_eq!(**app.get::<Sinew<Mannequin>>(entity), straight);
        crate::support::assert_near(
            app.get::<Transform>(entity).translation,
            [right, up, -forward],
        );
        assert!(forward > 1.0 && matches!(app.get(entity), RigStatus::Ready { .. }));
    }
}

#[test]
fn the_sync_test_notices_a_machine_that_is_not_rolled_back() {
    assert!(play(false).0.world().resource::<Tally>().mismatches > 0);
}
