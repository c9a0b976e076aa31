//! A rig whose top joint is the hips, with a second one beside it.

use crate::figure;
use crate::support::{Driven, app, assert_near, folder};
use bevy::prelude::*;
use bevy_sinew::prelude::*;
use bevy_sinew::sinew::Machine;
use std::fs;

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/assets");
const JOINTS: [&str; 5] = ["Hips", "Spine", "LeftFoot", "RightFoot", "FootIK"];

macro_rules! dancer {
    ($name:ident, {$($file:tt)*}, $($kind:tt)*) => {
        sinew::spec! {
            character $name {
                $($file)*
                input pick: 0..=10;
                $($kind)* rest = "Idle", loop;
                $($kind)* run = "Run", loop;
                $($kind)* walk = "Walk";
                $($kind)* pivot = "Turn";
                $($kind)* veer = "Veer";
                $($kind)* ledge = "Ledge";
                $($kind)* sit = "Sit";
                $($kind)* flip = "Flip";
                $($kind)* lift = "Ledge", root(up);
                $($kind)* mime = "Veer", root none;
                $($kind)* still = "Pose", loop;
                machine {
                    group main {
                        state idling: rest {
                            when pick == 1 -> a; when pick == 2 -> b; when pick == 3 -> c;
                            when pick == 4 -> d; when pick == 5 -> e; when pick == 6 -> f;
                            when pick == 7 -> g; when pick == 8 -> h; when pick == 9 -> i;
                            when pick == 10 -> j;
                        }
                        state a: run { when pick == 0 -> idling; }
                        state b: walk { hold; }
                        state c: pivot { hold; }
                        state d: veer { hold; }
                        state e: ledge { hold; }
                        state f: sit { hold; }
                        state g: flip { hold; }
                        state h: lift { hold; }
                        state i: mime { hold; }
                        state j: still { hold; }
                    }
                }
            }
        }
    };
}

dancer!(Compiled, { clips from "../tests/assets/dancer.gltf"; }, clip);
dancer!(Loaded, {}, extern clip);

/// For each `pick` from 2, where the entity ends, and its degrees to the right.
const ENDS: [([f32; 3], f32); 9] = [
    ([0.0, 0.0, -1.4], 0.0),
    ([0.0; 3], 90.0),
    ([-2.0, 0.0, -2.0], -90.0),
    ([0.0, 1.0, -1.0], 0.0),
    ([0.0; 3], 0.0),
    ([0.0; 3], 0.0),
    ([0.0, 1.0, 0.0], 0.0),
    ([0.0; 3], 0.0),
    ([0.0; 3], 0.0),
];

#[derive(Component)]
struct Carried;

/// As the plugin does, but with no model that glides a step behind.
fn carry<M: Machine>(mut all: Query<(&RootMotion<M>, &mut Transform), With<Carried>>) {
    for (motion, mut transform) in &mut all {
        motion.apply_to(&mut transform);
    }
}

/// A twin that is not moved, and keeps all in its skeleton, shows the animation as it was authored.
fn assert_adds_up<M: Machine>(
    plugin: SinewPlugin<M>,
    new: fn(u64) -> M,
    pick: fn(&mut M::Input, u8),
) {
    let mut app = app(ASSETS, plugin);
    app.add_systems(FixedUpdate, carry::<M>.after(SinewSystems::Step));
    for ((place, degrees), picked) in ENDS.into_iter().zip(2..) {
        let rig = Rig::new(app.load("dancer.gltf"));
        let [moving, twin] = [rig.clone(), rig.without_root()].map(|rig| app.show(new(0), rig));
        app.world_mut().entity_mut(moving).insert(Carried);
        for entity in [moving, twin] {
            app.world_mut().entity_mut(entity).insert(ManualMotion);
            pick(&mut app.controls::<M>(entity), picked);
        }
        for _ in 0..22 {
            app.frame(50);
            for joint in JOINTS {
                let off = app
                    .place_of(moving, joint)
                    .distance(app.place_of(twin, joint));
                assert!(off < 3e-3, "{joint} is {off} m off with {picked}");
            }
        }
        let end = app.get::<Transform>(moving);
        assert_near(end.translation, place);
        assert_near(
            *end.forward(),
            Quat::from_rotation_y(-degrees.to_radians()) * Vec3::NEG_Z,
        );
    }
}

#[test]
fn the_entity_and_its_skeleton_add_up_to_a_compiled_animation() {
    assert_adds_up(SinewPlugin::new(), Compiled::new, |input, pick| {
        input.pick = pick
    });
}

#[test]
fn the_entity_and_its_skeleton_add_up_to_an_extern_animation() {
    assert_adds_up(SinewPlugin::new(), Loaded::new, |input, pick| {
        input.pick = pick
    });
}

#[test]
fn starting_and_stopping_in_place_moves_it_by_exactly_nothing() {
    let mut app = app(ASSETS, SinewPlugin::<Loaded>::new());
    let entity = app.show(Loaded::new(0), Rig::new(app.load("dancer.gltf")));
    for (pick, millis) in [1, 0].into_iter().cycle().zip((130..).step_by(7)).take(112) {
        app.controls::<Loaded>(entity).pick = pick;
        app.frame(millis);
        assert_eq!(*app.get::<Transform>(entity), Transform::IDENTITY);
    }
}

sinew::spec! {
    character Borrower {
        input runs: bool;
        extern clip walk = "../assets/walk/scene.glb#0", loop;
        extern clip run = "run/scene.glb#0", loop;
        machine {
            group main {
                state walking: walk { when runs -> running; }
                state running: run { when !runs -> walking; }
            }
        }
    }
}

#[test]
fn files_of_one_name_are_told_apart_by_their_folders() {
    let assets = folder("folders");
    for (name, animation) in [("walk", 1), ("run", 2), ("other/run", 0)] {
        fs::create_dir_all(assets.join(name)).unwrap();
        let animations = &figure::animations()[animation..=animation];
        figure::write(&assets.join(name).join("scene.glb"), "armature", animations);
    }
    let mut app = app(assets, SinewPlugin::<Borrower>::new());
    let walking = Rig::new(app.load("walk/scene.glb")).without_root();
    let both = walking.clone().clips_from(app.load("run/scene.glb"));
    let entity = app.show(Borrower::new(0), both.clone());
    app.frame(500);
    figure::assert_pose(&mut app, entity, [10.5; 4]);
    app.controls::<Borrower>(entity).runs = true;
    app.frame(500);
    figure::assert_pose(&mut app, entity, [20.5; 4]);

    let three = both.clips_from(app.load("other/run/scene.glb"));
    for (rig, words) in [
        (walking, "none of its files is the `run/scene.glb`"),
        (three, "could be in 2"),
    ] {
        let entity = app
            .world_mut()
            .spawn((Sinew::new(Borrower::new(0)), rig))
            .id();
        let status = app.settled(entity);
        assert!(
            matches!(&status, RigStatus::Failed(error) if error.to_string().contains(words)),
            "{status:?}"
        );
    }
}
