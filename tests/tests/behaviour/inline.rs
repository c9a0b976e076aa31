//! `spec!` means what a file means, wherever it stands and however its tokens got there.

use sinew::Time;
use sinew_tests::specs::doom;

/// The events of ten seconds with the trigger held.
macro_rules! shots {
    ($machine:expr, $input:expr) => {{
        let mut events = Vec::new();
        $machine.step(Time::secs(10), &$input, |at: Time, event| {
            events.push(format!("{at} {event:?}"))
        });
        events
    }};
}

macro_rules! pistol {
    ($(#[$about:meta])* $visibility:vis $name:ident, $button:ident, $fps:literal, $aim:expr, $rounds:expr) => {
        sinew::spec! {
            $(#[$about])*
            $visibility weapon $name {
                fps $fps;
                /// Held, not pressed.
                input $button: bool;
                var ammo: 0..=10000 = 2 * $rounds;
                /** A round has left the barrel. */
                event Shot;

                idle { state ready; }
                holster { state lowering for 15f { end -> holstered; } }
                activity fire when $button if ammo>0 {
                    state aim for $aim { end->bang; }
                    state bang for 10f {
                        enter { if ammo > 0 { ammo-=1; emit Shot; } }
                        end if ammo == 0 -> chain holster;
                        end if $button -> aim;
                        end -> settle;
                    }
                    state settle for 5f { end -> idle; }
                }
            }
        }
    };
}

#[test]
fn fragments_of_macro_rules_inside_a_function_give_the_same_weapon_as_a_file() {
    pistol! {
        /// Doom's pistol.
        Pistol, trigger, 35, 4f, 4000 + 1000
    }
    assert_eq!(
        Pistol::new(0).vars().ammo,
        10_000,
        "an expression keeps its precedence"
    );
    let from_file = shots!(doom::Pistol::new(0), doom::pistol::Input { trigger: true });
    assert_eq!(from_file.len(), 25);
    assert_eq!(
        shots!(Pistol::new(0), pistol::Input { trigger: true }),
        from_file
    );
}

#[test]
fn inline_tokens_give_the_same_structure_and_numbers_as_a_file() {
    sinew::spec! {
        use "specs/parts/charge.sinew";

        pub weapon Cannon {
            use "specs/parts/barrel.sinew";
            const CAPACITY = 6;
            clip recoil: 1.0s, marks(smoke 0.5s);
            idle { state ready; }
        }
    }
    let from_file = <sinew_tests::specs::cannon::Cannon as sinew_tests::Subject>::program();
    assert_eq!(sinew_interp::tuning(&from_file), Some(Cannon::TUNING));
}

#[test]
fn signs_mean_the_same_however_rust_groups_them() {
    sinew::spec! {
        weapon Gauge {
            input level: -5..=5;
            event Low;
            idle {
                state calm { when level<-1&&!(level==-5) { emit Low; }->alarmed; }
                state alarmed;
            }
        }
    }
    let alarms = [-5, -2, -1].map(|level| shots!(Gauge::new(0), gauge::Input { level }).len());
    assert_eq!(alarms, [0, 1, 0]);
}
