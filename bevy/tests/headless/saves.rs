//! An entity that is spawned from a save.

use crate::figure::{self, assert_pose};
use crate::support::{Driven, app};
use bevy::prelude::*;
use bevy_sinew::prelude::*;

mod before {
    bevy_sinew::sinew::spec! {
        pub weapon Crank {
            event Clicked; event Locked;
            extern clip turn = "Ten";
            idle { state turning: turn { at 200ms { emit Clicked; } at 400ms { emit Locked; } hold; } }
        }
    }
}

sinew::spec! {
    weapon Crank {
        event Locked; event Clicked;
        extern clip turn = "Ten";
        idle {
            #[was(turning)]
            state winding: turn { at 450ms { emit Clicked; } at 500ms { emit Locked; } hold; }
        }
    }
}

#[derive(Resource, Default)]
struct Heard(Vec<crank::Event>);

#[test]
fn it_shows_its_pose_on_its_first_frame_and_fires_nothing_twice() {
    let assets = figure::assets("saves");
    let mut old = app(&assets, SinewPlugin::<before::Crank>::new());
    let entity = old.show(before::Crank::new(0), Rig::new(old.load("figure.glb")));
    old.frame(300);
    assert_pose(&mut old, entity, [10.3; 4]);
    let bytes = old.get::<Sinew<before::Crank>>(entity).save();

    let mut new = app(&assets, SinewPlugin::<Crank>::new());
    new.init_resource::<Heard>();
    new.add_observer(|on: On<SinewEvent<Crank>>, mut heard: ResMut<Heard>| {
        heard.0.push(on.event().event)
    });
    let (sinew, report) = Sinew::<Crank>::restore(&bytes).unwrap();
    assert!(report.is_exact());
    let rig = Rig::<Crank>::new(new.load("figure.glb"));
    let entity = new.world_mut().spawn((sinew, rig)).id();
    assert!(matches!(new.settled(entity), RigStatus::Ready { .. }));
    assert_pose(&mut new, entity, [10.3; 4]);
    new.frame(900);
    assert_eq!(new.world().resource::<Heard>().0, [crank::Event::Locked]);
}
