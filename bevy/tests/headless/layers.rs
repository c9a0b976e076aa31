//! What the spec says of a layer: its mask, its weight, and `none`.

use crate::figure::{self, REST, assert_pose};
use crate::support::{Driven, app, error_of, folder};
use bevy::prelude::*;
use bevy_sinew::prelude::*;

sinew::spec! {
    character Masked {
        blend 400ms;
        input strength: f32;
        input waving: bool;
        input limp: bool;
        extern clip zero = "Zero";
        extern clip ten = "Ten";

        machine {
            group legs {
                state firm: zero { hold; when limp -> slack; }
                state slack: none { when !limp -> firm; }
            }
        }
        layer upper {
            mask "spine", "leg" except "head";
            weight strength;
            group arms {
                state off: none { when waving -> on; }
                state on: ten { hold; when !waving -> off; }
            }
        }
    }

    character Patchwork {
        machine { group legs { state s; } }
        layer a { group a { state s; } }
        layer b { group b { state s; } }
        layer c { group c { state s; } }
        layer d { group d { state s; } }
        layer e { group e { state s; } }
        layer f { group f { state s; } }
        layer g { group g { state s; } }
    }

    character Misspelt {
        extern clip zero = "Zero", loop;
        machine { group legs { state s: zero; } }
        layer upper { mask "Spine"; group arms { state s: zero; } }
        layer chest { mask "Spine" except "haed"; group ribs { state s: zero; } }
    }
}

fn waving(test: &str, strength: f32, masked: fn(Rig<Masked>) -> Rig<Masked>) -> (App, Entity) {
    let mut app = app(figure::assets(test), SinewPlugin::<Masked>::new());
    let entity = app.show(Masked::new(0), masked(Rig::new(app.load("figure.glb"))));
    app.controls::<Masked>(entity).strength = strength;
    app.frame(100);
    assert_pose(&mut app, entity, [0.1; 4]);
    app.controls::<Masked>(entity).waving = true;
    (app, entity)
}

#[test]
fn a_layer_shows_on_its_mask_by_its_weight_times_the_part_that_is_not_none() {
    let (mut app, entity) = waving("weighted", 0.5, |rig| rig);
    app.frame(100);
    let fading = 0.875 * 0.2 + 0.125 * 10.1;
    assert_pose(&mut app, entity, [0.2, fading, 0.2, fading]);
    app.frame(400);
    let half = 0.5 * 0.6 + 0.5 * 10.5;
    assert_pose(&mut app, entity, [0.6, half, 0.6, half]);
    let sinew = app.get::<Sinew<Masked>>(entity);
    assert!(
        sinew
            .weighted_tracks()
            .map(|(_, weight)| weight)
            .eq([1.0, 0.5])
    );

    app.controls::<Masked>(entity).waving = false;
    app.frame(400);
    assert_pose(&mut app, entity, [1.0; 4]);
}

#[test]
fn the_masks_of_a_rig_add_to_those_of_the_spec_and_overrule_them() {
    let (mut app, entity) = waving("both_masks", 1.0, |rig| {
        rig.mask(masked::Layer::Upper, "head")
            .unmask(masked::Layer::Upper, "leg")
    });
    app.frame(500);
    assert_pose(&mut app, entity, [0.6, 10.5, 10.5, 0.6]);
}

#[test]
fn under_the_first_layer_is_the_rest_pose() {
    let (mut app, entity) = waving("under_all", 0.5, |rig| rig);
    app.controls::<Masked>(entity).limp = true;
    app.frame(200);
    let under = 0.5 * 0.3 + 0.5 * REST;
    let over = 0.75 * under + 0.25 * 10.2;
    assert_pose(&mut app, entity, [under, over, under, over]);
    app.frame(300);
    let over = 0.5 * REST + 0.5 * 10.5;
    assert_pose(&mut app, entity, [REST, over, REST, over]);
}

#[test]
fn a_joint_that_no_layer_has_is_left_to_the_game() {
    let mut app = app(figure::assets("left_alone"), SinewPlugin::<Masked>::new());
    let rig = Rig::new(app.load("figure.glb")).unmask(masked::Layer::Machine, "head");
    let entity = app.show(Masked::new(0), rig);
    let head = app.joint(entity, "head");
    app.world_mut()
        .entity_mut(head)
        .insert(Transform::from_xyz(99.0, 0.0, 0.0));
    app.frame(100);
    assert_pose(&mut app, entity, [0.1, 0.1, 99.0, 0.1]);
}

#[test]
fn each_joint_of_the_spec_that_the_model_lacks_is_reported_once() {
    let mut app = app(figure::assets("misspelt"), SinewPlugin::<Misspelt>::new());
    let rig = Rig::<Misspelt>::new(app.load("figure.glb"));
    let entity = app
        .world_mut()
        .spawn((Sinew::new(Misspelt::new(0)), rig))
        .id();
    assert_eq!(
        error_of(&mut app, entity),
        "`figure.glb` cannot show `Misspelt`:\n\
         - there is no joint `Spine`; the nearest is `spine`\n\
         - there is no joint `haed`; the nearest is `head`"
    );
}

#[test]
fn masks_can_make_64_regions_and_no_more() {
    use patchwork::Layer::{A, B, C, D, E, F, G};
    let status = |joints: usize| {
        let folder = folder(&format!("regions_{joints}"));
        let places = Vec::from_iter(0..joints);
        let nodes = Vec::from_iter(
            places
                .iter()
                .map(|joint| format!(r#"{{"name":"{joint}"}}"#)),
        )
        .join(",");
        let file = format!(
            r#"{{"asset":{{"version":"2.0"}},"scenes":[{{"nodes":{places:?}}}],"nodes":[{nodes}]}}"#
        );
        std::fs::write(folder.join("joints.gltf"), file).unwrap();
        let mut app = app(folder, SinewPlugin::<Patchwork>::new());
        let mut rig = Rig::<Patchwork>::new(app.load("joints.gltf"));
        for (bit, layer) in [A, B, C, D, E, F, G].into_iter().enumerate() {
            for joint in places.iter().filter(|&joint| joint >> bit & 1 == 1) {
                rig = rig.mask(layer, joint.to_string());
            }
        }
        let entity = app
            .world_mut()
            .spawn((Sinew::new(Patchwork::new(0)), rig))
            .id();
        app.settled(entity)
    };
    assert!(matches!(status(64), RigStatus::Ready { .. }));
    assert!(
        matches!(status(65), RigStatus::Failed(error) if error.to_string().ends_with("more than 64 regions"))
    );
}

#[test]
fn a_pose_that_changed_while_bevy_was_not_animating_shows_once_it_is() {
    #[derive(Resource)]
    struct Frozen;

    let (mut app, entity) = waving("frozen", 1.0, |rig| rig);
    let thawed = bevy::app::AnimationSystems.run_if(not(resource_exists::<Frozen>));
    app.configure_sets(PostUpdate, thawed)
        .insert_resource(Frozen);
    for _ in 0..7 {
        app.frame(100);
    }
    assert_pose(&mut app, entity, [0.1; 4]);
    app.world_mut().remove_resource::<Frozen>();
    app.frame(100);
    assert_pose(&mut app, entity, [0.9, 10.8, 0.9, 10.8]);
}

#[test]
fn models_that_showed_the_same_clips_can_part_and_outlive_one_another() {
    let (mut app, first) = waving("parting", 1.0, |rig| rig);
    app.controls::<Masked>(first).waving = false;
    let second = app.show(Masked::new(0), Rig::new(app.load("figure.glb")));
    app.frame(100);
    assert_pose(&mut app, second, [0.1; 4]);

    app.controls::<Masked>(first).waving = true;
    app.frame(500);
    assert_pose(&mut app, first, [0.7, 10.5, 0.7, 10.5]);
    assert_pose(&mut app, second, [0.6; 4]);

    let input = **app.controls::<Masked>(first);
    **app.controls::<Masked>(second) = input;
    app.frame(400);
    app.world_mut().despawn(first);
    app.frame(100);
    assert_pose(&mut app, second, [1.0, 10.5, 1.0, 10.5]);
}
