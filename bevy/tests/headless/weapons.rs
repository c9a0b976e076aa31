//! The layers of a weapon, alone and in a loadout.

use crate::figure::{self, assert_pose};
use crate::support::{Driven, app};
use bevy_sinew::prelude::*;

sinew::spec! {
    weapon Marksman {
        input aiming: bool;
        extern clip rest = "Zero";
        extern clip raise = "Ten";
        extern clip cycle = "Twenty";
        meter ads: 0..=1 toward if aiming { 1 } else { 0 } by 1 per 200ms;

        idle { state ready: rest { hold; } }
        holster { state lowering for 100ms { end -> holstered; } }
        layer bolt {
            mask "leg";
            group action {
                state locked: none { when aiming -> cycling; }
                state cycling: cycle { hold; }
            }
        }
        layer sights {
            additive;
            mask "spine";
            group aim { state raising: raise by ads; }
        }
    }

    weapon Knife {
        extern clip stab = "Ten";
        extern clip glint = "Twenty";

        idle { state ready: stab { hold; } }
        holster { state lowering for 100ms { end -> holstered; } }
        layer blade {
            mask "head";
            weight 0.5;
            group edge { state shining: glint { hold; } }
        }
    }

    loadout Kit {
        start rifle, knife;
        slot knife: Knife;
        slot rifle: Marksman;
    }
}

/// After 100 ms at rest and 105 ms of aiming.
const AIMED: [f32; 4] = [0.205, 0.205 + 0.525, 0.205 + 0.525, 20.105];

#[test]
fn a_weapons_layers_cover_and_add() {
    let mut app = app(figure::assets("marksman"), SinewPlugin::<Marksman>::new());
    let entity = app.show(Marksman::new(0), Rig::new(app.load("figure.glb")));
    app.frame(100);
    assert_pose(&mut app, entity, [0.1; 4]);
    app.controls::<Marksman>(entity).aiming = true;
    app.frame(105);
    assert_pose(&mut app, entity, AIMED);
}

#[test]
fn a_loadout_shows_the_layers_of_the_weapon_in_hand_and_no_others() {
    let mut app = app(figure::assets("kit"), SinewPlugin::<Kit>::new());
    let entity = app.show(Kit::new(0), Rig::new(app.load("figure.glb")));
    app.frame(100);
    app.controls::<Kit>(entity).aiming = true;
    app.frame(105);
    assert_pose(&mut app, entity, AIMED);

    let mut kit = app.world_mut().get_mut::<Sinew<Kit>>(entity).unwrap();
    kit.select(kit::Slot::Knife);
    app.frame(295);
    assert_pose(&mut app, entity, [10.2, 10.2, 15.2, 10.2]);
}
