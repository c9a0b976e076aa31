//! What the example needs of any character, and the two that root motion alone carries.

use crate::stage::Outlook;
use crate::tour::{self, Move};
use bevy::prelude::*;
use bevy_sinew::prelude::*;

sinew::include_spec!("../examples/specs/mannequin.sinew");
sinew::include_spec!("examples/playground/rogue.sinew");

const RADIANS_PER_SECOND: f32 = 3.0;

pub trait Hero: sinew::Machine {
    /// The joint that shots come from.
    const MUZZLE: &str;
    const KEYS: &str;
    const TOUR: &[Move];

    /// Adds the systems that steer it.
    fn plugin(app: &mut App);
    fn bundle(model: Handle<Gltf>) -> impl Bundle;
    fn is_shot(event: Self::Event) -> bool;
    /// The state of each layer.
    fn states(&self) -> Vec<&'static str>;
    /// What to show beside its name.
    fn remark(&self) -> String;
}

// The specs have the same inputs and layers, but each has types of its own for them.
macro_rules! hero {
    ($hero:ident, $module:ident, muzzle: $muzzle:literal $(, see_through: $clip:ident)?) => {
        impl Hero for $hero {
            const MUZZLE: &str = $muzzle;
            const KEYS: &str = "W walk  Shift run  A D turn  C crouch  Q E dodge  Space fire  R reload";
            const TOUR: &[Move] = tour::DODGER;

            fn bundle(model: Handle<Gltf>) -> impl Bundle {
                let rig = Rig::<Self>::new(model).mask($module::Layer::Upper, "spine");
                (Sinew::new(Self::new(0)), rig$(.see_through($module::Clip::$clip))?, Outlook::default())
            }

            fn plugin(app: &mut App) {
                let input = |keys: Res<ButtonInput<KeyCode>>| $module::Input {
                    moving: keys.pressed(KeyCode::KeyW),
                    running: keys.pressed(KeyCode::ShiftLeft),
                    ducking: keys.pressed(KeyCode::KeyC),
                    trigger: keys.pressed(KeyCode::Space),
                    dodge_left: keys.just_pressed(KeyCode::KeyQ),
                    dodge_right: keys.just_pressed(KeyCode::KeyE),
                    reload: keys.just_pressed(KeyCode::KeyR),
                };
                app.add_systems(Update, (input.pipe(steer::<Self>), turn));
            }

            fn is_shot(event: Self::Event) -> bool {
                event == $module::Event::Shot
            }

            fn states(&self) -> Vec<&'static str> {
                vec![self.state().name(), self.state_of($module::Layer::Upper).name()]
            }

            fn remark(&self) -> String {
                format!("{} loaded", self.vars().loaded)
            }
        }
    };
}

hero!(Mannequin, mannequin, muzzle: "gun");
hero!(Rogue, rogue, muzzle: "1H_Crossbow", see_through: Slack);

fn steer<H: Hero>(In(input): In<H::Input>, mut controls: Single<&mut Controls<H>>) {
    ***controls = input;
}

fn turn(
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    mut hero: Single<&mut Transform, With<Outlook>>,
) {
    let turn = f32::from(keys.pressed(KeyCode::KeyA)) - f32::from(keys.pressed(KeyCode::KeyD));
    hero.rotate_y(turn * RADIANS_PER_SECOND * time.delta_secs());
}

/// The Rogue's file has all of its weapons in its hands at once.
pub fn leave_one_weapon(mut nodes: Query<(&Name, &mut Visibility), Added<Name>>) {
    for (name, mut visibility) in &mut nodes {
        if ["Knife", "Knife_Offhand", "2H_Crossbow", "Throwable"].contains(&name.as_str()) {
            *visibility = Visibility::Hidden;
        }
    }
}
