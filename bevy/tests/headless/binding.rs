//! A rig either shows its machine or says why it cannot.

use crate::figure::{self, assert_pose};
use crate::support::{Driven, app, bare, error_of, with_assets};
use bevy::prelude::*;
use bevy_sinew::prelude::*;

sinew::spec! {
    character Plain {
        extern clip ten = "Ten", marks(step 400ms);
        machine { group main { state s: ten { hold; } } }
    }

    character Misspelt {
        extern clip one = "Twnety";
        extern clip other = "lunge_forward";
        machine { group main { state a: one { end -> b; } state b: other { hold; } } }
    }

    character Placed {
        extern clip first = "more/figure.glb#1";
        machine { group main { state s: first { hold; } } }
    }

    weapon Dagger {
        extern clip stab = "Ten";
        idle { state ready: stab { hold; } }
        holster { state lowering for 100ms { end -> holstered; } }
    }

    loadout Belt {
        slot dagger: Dagger;
    }
}

fn failure<M: sinew::Machine>(app: &mut App, machine: M, rig: Rig<M>) -> String {
    let entity = app.world_mut().spawn((Sinew::new(machine), rig)).id();
    error_of(app, entity)
}

#[test]
fn every_missing_clip_is_named_with_its_nearest_match_and_the_machine_runs() {
    let mut app = app(figure::assets("misspelt"), SinewPlugin::<Misspelt>::new());
    let rig = Rig::<Misspelt>::new(app.load("figure.glb"));
    let entity = app
        .world_mut()
        .spawn((Sinew::new(Misspelt::new(0)), rig))
        .id();
    assert_eq!(
        error_of(&mut app, entity),
        "`figure.glb` cannot show `Misspelt`:\n\
         - there is no animation `Twnety`; the nearest is `Twenty`\n\
         - there is no animation `lunge_forward`; the nearest is `Lunge`"
    );
    app.frame(1500);
    assert_eq!(
        app.get::<Sinew<Misspelt>>(entity).state(),
        misspelt::State::MainB
    );
}

#[test]
fn a_missing_joint_is_named_with_its_nearest_match() {
    let mut app = app(figure::assets("joints"), SinewPlugin::<Plain>::new());
    let rig = Rig::new(app.load("figure.glb"))
        .root("Hips")
        .mask(plain::Layer::Machine, "spin");
    assert_eq!(
        failure(&mut app, Plain::new(0), rig),
        "`figure.glb` cannot show `Plain`:\n\
         - there is no joint `Hips`; the nearest is `hips`\n\
         - there is no joint `spin`; the nearest is `spine`"
    );
}

#[test]
fn files_that_cannot_serve_are_errors() {
    let folder = figure::assets("unfit");
    let mut short = figure::animations();
    short[1].seconds = 0.25;
    figure::write(&folder.join("short.glb"), "armature", &short);
    figure::write(&folder.join("stranger.glb"), "other", &[]);
    std::fs::write(folder.join("damaged.glb"), "not a model").unwrap();
    let mut app = app(folder, SinewPlugin::<Plain>::new());
    for (rig, fault) in [
        (
            Rig::new(app.load("absent.glb")),
            "`absent.glb` did not load",
        ),
        (
            Rig::new(app.load("damaged.glb")),
            "`damaged.glb` did not load",
        ),
        (
            Rig::new(app.load("short.glb")),
            "`Ten` lasts 250ms, and the clip is too short",
        ),
        (
            Rig::new(app.load("stranger.glb")),
            "there is no animation `Ten`, nor any other",
        ),
        (
            Rig::new(app.load("stranger.glb")).clips_from(app.load("figure.glb")),
            "`Ten` moves none of its joints",
        ),
    ] {
        let error = failure(&mut app, Plain::new(0), rig);
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn a_rig_without_bevys_plugins_is_an_error() {
    let mut app = bare().start(SinewPlugin::<Plain>::new());
    assert!(failure(&mut app, Plain::new(0), Rig::new(default())).contains("`GltfPlugin`"));
}

#[test]
fn a_model_plays_the_animations_of_another_file() {
    let folder = figure::assets("apart");
    let mut backward = figure::animations();
    backward.reverse();
    figure::write(&folder.join("model.glb"), "armature", &[]);
    figure::write(&folder.join("decoy.glb"), "armature", &backward);
    let mut app = app(folder, SinewPlugin::<Placed>::new());
    let rig = Rig::new(app.load("model.glb"))
        .clips_from(app.load("decoy.glb"))
        .clips_from(app.load("figure.glb"));
    let entity = app.show(Placed::new(0), rig);
    app.frame(500);
    assert_pose(&mut app, entity, [10.5; 4]);
}

#[test]
fn a_model_is_posed_in_the_frame_in_which_it_appears() {
    let mut app = app(figure::assets("first_frame"), SinewPlugin::<Plain>::new());
    let rig = Rig::<Plain>::new(app.load("figure.glb"));
    let entity = app.world_mut().spawn(Sinew::new(Plain::new(0))).id();
    app.frame(300);
    app.world_mut().entity_mut(entity).insert(rig);
    app.wait_until(|app| {
        app.world_mut()
            .query::<&Name>()
            .iter(app.world())
            .any(|name| &**name == "leg")
    });
    assert_pose(&mut app, entity, [10.3; 4]);
}

#[test]
fn a_loadout_is_shown_while_it_has_a_pose() {
    let mut app = app(figure::assets("belt"), SinewPlugin::<Belt>::new());
    let entity = app.show(Belt::new(0), Rig::new(app.load("figure.glb")));
    let RigStatus::Ready { model, .. } = app.settled(entity) else {
        unreachable!()
    };
    assert_eq!(app.get::<Visibility>(model), Visibility::Hidden);
    app.world_mut()
        .get_mut::<Sinew<Belt>>(entity)
        .unwrap()
        .pick_up(belt::Slot::Dagger);
    app.frame(500);
    assert_eq!(app.get::<Visibility>(model), Visibility::Inherited);
    assert_pose(&mut app, entity, [10.5; 4]);
}

#[test]
fn a_rig_can_be_replaced_and_removed_and_leaves_nothing_behind() {
    let folder = figure::assets("replaced");
    let mut slow = figure::animations();
    slow[1].seconds = 2.0;
    figure::write(&folder.join("slow.glb"), "armature", &slow);
    let mut app = app(folder, SinewPlugin::<Plain>::new());
    let entity = app.show(Plain::new(0), Rig::new(app.load("figure.glb")));
    app.frame(500);

    let rig = Rig::<Plain>::new(app.load("slow.glb"));
    app.world_mut().entity_mut(entity).insert(rig);
    app.frame(0);
    app.settled(entity);
    app.frame(200);
    assert_eq!(app.get::<Children>(entity).len(), 1);
    assert_pose(&mut app, entity, [10.6; 4]);

    app.world_mut().entity_mut(entity).remove::<Rig<Plain>>();
    app.wait_until(|app| {
        let world = app.world();
        world.resource::<Assets<AnimationClip>>().is_empty()
            && world.resource::<Assets<AnimationGraph>>().is_empty()
    });
    assert!(app.world().get::<Children>(entity).is_none());
}

#[test]
fn saving_the_file_breaks_and_mends_the_rig() {
    let folder = figure::assets("resaved");
    let mut app = with_assets(bare(), &folder, true).start(SinewPlugin::<Plain>::new());
    let entity = app.show(Plain::new(0), Rig::new(app.load("figure.glb")));
    app.frame(500);

    let mut edited = figure::animations();
    edited[1].name = "Tan";
    figure::write(&folder.join("figure.glb"), "armature", &edited);
    app.wait_until(|app| matches!(app.get(entity), RigStatus::Failed(_)));
    assert!(error_of(&mut app, entity).contains("the nearest is `Tan`"));

    (edited[1].name, edited[1].seconds) = ("Ten", 4.0);
    figure::write(&folder.join("figure.glb"), "armature", &edited);
    app.wait_until(|app| matches!(app.get(entity), RigStatus::Ready { .. }));
    app.frame(400);
    assert_pose(&mut app, entity, [10.6; 4]);
}
