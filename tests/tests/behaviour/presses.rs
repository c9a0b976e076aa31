//! Rules of a group, requests with fields, and the game's own enums.

use sinew::{Crowd, Machine, Refusal, Time};
use sinew_tests::specs::presses::game::Side;
use sinew_tests::specs::presses::{
    Boxer, Dummy, Quiver, Sentry, bow, boxer, dummy, quiver, sentry,
};

/// Steps for so many milliseconds, carries on from a snapshot, and gives the events.
macro_rules! run {
    ($item:ident: $type:ident, $millis:expr, $input:expr) => {{
        let mut events = Vec::new();
        let item = &mut $item;
        let _ = item.step(Time::millis($millis), &$input, |_, event| {
            events.push(event)
        });
        *item = $type::from_bytes(&item.to_bytes()).unwrap();
        events
    }};
}

fn rest() -> boxer::Input {
    boxer::Input {
        guard: Side::Front,
        ..boxer::Input::default()
    }
}

fn hit(damage: u8, from: Side) -> boxer::Input {
    boxer::Input {
        hit: Some(boxer::Hit { damage, from }),
        ..rest()
    }
}

fn hurt(damage: u8, from: Side) -> boxer::Event {
    boxer::Event::Hurt { damage, from }
}

fn refused(reason: Refusal) -> boxer::Event {
    let request = boxer::Request::Hit;
    boxer::Event::Refused { request, reason }
}

#[test]
fn a_groups_rule_comes_before_a_states_own() {
    let mut own = Boxer::new(0);
    // `standing` takes a hit that the group's rule lets through.
    assert_eq!(run!(own: Boxer, 200, hit(9, Side::Front)), []);
    assert_eq!(
        run!(own: Boxer, 10, hit(9, Side::Left)),
        [hurt(9, Side::Left)]
    );
    assert_eq!((own.vars().health, own.vars().last), (191, Side::Left));
}

#[test]
fn a_second_hit_restarts_a_flinch_even_as_it_ends() {
    let mut own = Boxer::new(0);
    run!(own: Boxer, 400, hit(60, Side::Left));
    assert_eq!(
        run!(own: Boxer, 399, hit(5, Side::Front)),
        [hurt(5, Side::Front)]
    );
    assert_eq!(own.state(), boxer::State::HurtFlinching);
    run!(own: Boxer, 2, rest());
    assert_eq!(own.state(), boxer::State::AfootStanding);
}

#[test]
fn a_groups_rule_cuts_into_a_bridge_and_a_sequence() {
    let mut own = Boxer::new(0);
    let moving = boxer::Input {
        moving: true,
        ..rest()
    };
    run!(own: Boxer, 50, moving);
    assert!(own.state().is_bridge());
    assert_eq!(
        run!(own: Boxer, 800, hit(50, Side::Left)),
        [hurt(50, Side::Left)]
    );
    assert_eq!(own.state(), boxer::State::HurtTumbling);
    assert_eq!(
        run!(own: Boxer, 10, hit(1, Side::Right)),
        [hurt(1, Side::Right)]
    );
}

#[test]
fn a_press_that_is_refused_does_not_change_what_a_state_reads() {
    let mut own = Boxer::new(0);
    run!(own: Boxer, 100, hit(70, Side::Right));
    assert_eq!(
        run!(own: Boxer, 1_000, hit(3, Side::Left)),
        [
            refused(Refusal::GuardFailed),
            boxer::Event::Rose { damage: 70 }
        ]
    );
}

#[test]
fn of_two_waiting_presses_the_later_is_taken_with_its_fields() {
    let mut own = Boxer::new(0);
    run!(own: Boxer, 320, hit(10, Side::Right));
    run!(own: Boxer, 20, hit(20, Side::Left));
    // A step of zero only puts it in the buffer.
    assert_eq!(
        run!(own: Boxer, 0, hit(30, Side::Left)),
        [refused(Refusal::Replaced)]
    );
    own.set_vars(boxer::Vars {
        health: 100,
        last: Side::Front,
    });
    assert_eq!(run!(own: Boxer, 100, rest()), [hurt(30, Side::Left)]);
    assert_eq!(own.vars().health, 70);
}

#[test]
fn a_field_stops_at_its_bounds_and_a_rule_that_fires_with_no_press_keeps_the_last() {
    let mut own = Boxer::new(0);
    assert_eq!(
        run!(own: Boxer, 10, hit(255, Side::Right)),
        [hurt(100, Side::Right)]
    );
    let shove = boxer::Input {
        shove: Some(boxer::Shove { force: -2.5 }),
        ..rest()
    };
    let shoved = boxer::Event::Shoved { force: -2.5 };
    assert_eq!(run!(own: Boxer, 10, shove), [shoved]);
    assert_eq!(
        run!(own: Boxer, 10, hit(1, Side::Right)),
        [hurt(1, Side::Right), shoved]
    );
}

#[test]
fn the_order_of_the_games_enum_does_not_matter() {
    assert!((Side::Left as u8) > (Side::Right as u8));
    assert_eq!(boxer::Input::default().guard, Side::Left);
    assert_eq!(
        boxer::Hit::default(),
        boxer::Hit {
            damage: 1,
            from: Side::Left
        }
    );
    let row = Boxer::select_pain(Side::Left);
    assert_eq!((row.index, row.outputs.turns), (0, Side::Right));
    assert_eq!(Boxer::select_pain(Side::Right).index, 1);
}

#[test]
fn a_press_that_is_carried_over_gives_way_to_a_later_one() {
    let mut input = rest();
    Boxer::carry_requests(&mut input, &hit(1, Side::Left));
    Boxer::carry_requests(&mut input, &hit(2, Side::Right));
    assert_eq!(input, hit(1, Side::Left));
    Boxer::release(&mut input);
    assert_eq!(input, rest());
}

#[test]
fn a_behavior_reads_fields_and_a_pause_keeps_them() {
    let mut own = Sentry::new(0);
    let noise = |loudness| sentry::Input {
        noise: Some(sentry::Noise {
            loudness,
            near: false,
        }),
        calm: None,
    };
    let calm = sentry::Input {
        noise: None,
        calm: Some(sentry::Calm { rest: 7 }),
    };
    assert!(matches!(
        run!(own: Sentry, 10, noise(5))[..],
        [sentry::Event::Refused { .. }]
    ));
    assert_eq!(
        run!(own: Sentry, 10, noise(6)),
        [sentry::Event::Looked { loudness: 6 }]
    );
    assert_eq!(run!(own: Sentry, 10, calm), []);
    assert_eq!(
        run!(own: Sentry, 100, sentry::Input::default()),
        [sentry::Event::Rested { rest: 7 }]
    );
}

fn blow(damage: u8, force: f32, from: Side) -> dummy::Input {
    dummy::Input {
        blow: Some(dummy::Blow {
            damage,
            force,
            from,
        }),
    }
}

#[test]
fn the_later_of_two_presses_in_a_pause_keeps_its_fields_through_a_snapshot() {
    let struck = |damage, force, from| dummy::Event::Struck {
        damage,
        force,
        from,
    };
    let replaced = dummy::Event::Refused {
        request: dummy::Request::Blow,
        reason: Refusal::Replaced,
    };
    // A step of zero takes another way into the buffer.
    for last in [0, 10] {
        let mut own = Dummy::new(0);
        assert_eq!(
            run!(own: Dummy, 20, blow(1, 0.5, Side::Left)),
            [struck(1, 0.5, Side::Left)]
        );
        assert_eq!(run!(own: Dummy, 20, blow(2, 1.5, Side::Front)), []);
        assert_eq!(
            run!(own: Dummy, last, blow(100, 2.0, Side::Right)),
            [replaced]
        );
        assert_eq!(run!(own: Dummy, 39 - last, dummy::Input::default()), []);
        assert_eq!(own.paused_for(), Time::millis(1));
        assert_eq!(
            run!(own: Dummy, 2, dummy::Input::default()),
            [struck(100, 2.0, Side::Right)]
        );
        // After the second pause, 600 ms of `topple` pass at twice the speed.
        run!(own: Dummy, 79 + 250, dummy::Input::default());
        assert_eq!(own.meters().lean, 1.0);
        run!(own: Dummy, 49, dummy::Input::default());
        assert_eq!(own.state(), dummy::State::MainReeling);
        run!(own: Dummy, 2, dummy::Input::default());
        assert_eq!(own.state(), dummy::State::MainStanding);
    }
}

#[test]
fn each_member_of_a_crowd_gets_its_own_fields() {
    let mut crowd: Crowd<_, Vec<_>> = (0..70).map(Boxer::new).collect();
    let mut inputs = [rest(); 70];
    let mut heard = Vec::new();
    for _ in 0..2 {
        for mut part in crowd.chunks(64) {
            part.step_tuned(Time::millis(10), &inputs, &Boxer::TUNING, |index, turn| {
                _ = turn.take(|_, event| heard.push((index, event)));
            });
        }
        (inputs[3], inputs[69]) = (hit(3, Side::Left), hit(69, Side::Right));
    }
    assert_eq!(
        heard,
        [(3, hurt(3, Side::Left)), (69, hurt(69, Side::Right))]
    );
}

#[test]
fn a_retuned_bound_holds_a_press_that_is_waiting() {
    let spec = include_str!("../../specs/presses.sinew");
    let tuning = crate::live_blending::tuned_in::<Boxer>(spec, "damage: 1..=100", "damage: 1..=10");
    let mut own = Boxer::new(0);
    run!(own: Boxer, 0, hit(60, Side::Left));
    own.retune(&Boxer::TUNING, &tuning);
    let mut events = Vec::new();
    let _ = own.step_tuned(Time::millis(1), &rest(), &tuning, |_, event| {
        events.push(event)
    });
    assert_eq!(events, [hurt(10, Side::Left)]);
}

#[test]
fn a_loadout_hands_the_fields_to_its_weapon() {
    let mut own = Quiver::new(0);
    let start = |pull, aim| quiver::Input {
        start: Some(quiver::Start { pull, aim }),
        bash: false,
    };
    let shot = |pull, aim| quiver::Event::Bow(bow::Event::Shot { pull, aim });
    run!(own: Quiver, 150, start(3, Side::Right));
    assert_eq!(
        run!(own: Quiver, 340, start(2, Side::Left)),
        [shot(3, Side::Right)]
    );
    assert_eq!(
        run!(own: Quiver, 20, quiver::Input::default()),
        [shot(2, Side::Left)]
    );
}

mod paths {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Team {
        Blue,
        Red,
    }

    mod inner {
        use super::Team;

        sinew::spec! {
            extern enum Team = Team { Red, Blue }
            extern enum Own = self::Team { Red, Blue }
            extern enum Above = super::Team { Red, Blue }
            extern enum Whole = crate::presses::paths::Team { Red, Blue }
            roster Lobby {
                seats 2;
                joiner { team: Team }
                field team: Team;
                join { create { seat.team = joiner.team; } }
            }
        }

        #[test]
        fn a_roster_starts_with_the_first_value_of_the_spec() {
            assert_eq!(lobby::Joiner::default().team, Team::Red);
            assert_eq!(lobby::Fields::default().team, Team::Red);
        }

        #[test]
        fn serde_needs_nothing_of_the_games_enum() {
            for (team, name) in [(Team::Red, "Red"), (Team::Blue, "Blue")] {
                let joiner = lobby::Joiner { user: 1, team };
                let json = serde_json::json!({ "user": 1, "team": name });
                assert_eq!(serde_json::to_value(joiner).unwrap(), json);
                let read: lobby::Joiner = serde_json::from_value(json).unwrap();
                assert_eq!(read, joiner);
            }
        }
    }
}
