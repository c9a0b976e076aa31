//! The two characters, and what the rest of the example needs of either.

use bevy::prelude::*;
use bevy_sinew::prelude::*;

sinew::include_spec!("../examples/specs/mannequin.sinew");
sinew::include_spec!("examples/playground/rogue.sinew");

pub trait Hero: sinew::Machine {
    /// The joint that shots come from.
    const MUZZLE: &str;

    fn bundle(model: Handle<Gltf>) -> impl Bundle;
    fn input(keys: &ButtonInput<KeyCode>) -> Self::Input;
    fn is_shot(event: Self::Event) -> bool;
    /// The state of each layer.
    fn states(&self) -> [&'static str; 2];
    fn loaded(&self) -> u8;
}

// The specs have the same inputs and layers, but each has types of its own for them.
macro_rules! hero {
    ($hero:ident, $module:ident, muzzle: $muzzle:literal $(, see_through: $clip:ident)?) => {
        impl Hero for $hero {
            const MUZZLE: &str = $muzzle;

            fn bundle(model: Handle<Gltf>) -> impl Bundle {
                let rig = Rig::<Self>::new(model).mask($module::Layer::Upper, "spine");
                (Sinew::new(Self::new(0)), rig$(.see_through($module::Clip::$clip))?)
            }

            fn input(keys: &ButtonInput<KeyCode>) -> Self::Input {
                $module::Input {
                    moving: keys.pressed(KeyCode::KeyW),
                    running: keys.pressed(KeyCode::ShiftLeft),
                    ducking: keys.pressed(KeyCode::KeyC),
                    trigger: keys.pressed(KeyCode::Space),
                    dodge_left: keys.just_pressed(KeyCode::KeyQ),
                    dodge_right: keys.just_pressed(KeyCode::KeyE),
                    reload: keys.just_pressed(KeyCode::KeyR),
                }
            }

            fn is_shot(event: Self::Event) -> bool {
                event == $module::Event::Shot
            }

            fn states(&self) -> [&'static str; 2] {
                [self.state().name(), self.state_of($module::Layer::Upper).name()]
            }

            fn loaded(&self) -> u8 {
                self.vars().loaded
            }
        }
    };
}

hero!(Mannequin, mannequin, muzzle: "gun");
hero!(Rogue, rogue, muzzle: "1H_Crossbow", see_through: Slack);

/// The Rogue's file has all of its weapons in its hands at once.
pub fn leave_one_weapon(mut nodes: Query<(&Name, &mut Visibility), Added<Name>>) {
    for (name, mut visibility) in &mut nodes {
        if ["Knife", "Knife_Offhand", "2H_Crossbow", "Throwable"].contains(&name.as_str()) {
            *visibility = Visibility::Hidden;
        }
    }
}
