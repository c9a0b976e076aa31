//! Joining, leaving, and the time that passes for a seat.

use sinew::{Control, Joined, SeatEvent, SeatId, Time};
use sinew_tests::specs::arsenal::lobby::{self, Desires, Fields, Joiner, Request, Seat, Step};
use sinew_tests::specs::arsenal::{Lobby, Team};

const RED: Joiner = Joiner {
    user: 7,
    spectator: false,
    team: Team::Red,
};

/// People hold the trigger, and bots ask to reload.
#[derive(Default)]
struct Game(Vec<(Time, SeatEvent)>);

impl lobby::Host for Game {
    fn on_event(&mut self, at: Time, event: SeatEvent) {
        self.0.push((at, event));
    }

    fn human(&mut self, _: SeatId, _: &Seat) -> Desires {
        Desires {
            trigger: true,
            reload: false,
        }
    }

    fn bot(&mut self, _: SeatId, _: &Seat) -> Desires {
        Desires {
            trigger: false,
            reload: true,
        }
    }
}

fn pass(lobby: &mut Lobby, seconds: u32) -> Vec<(Time, SeatEvent)> {
    let mut game = Game::default();
    lobby.step(Time::secs(seconds), &mut game);
    game.0
}

fn seated(step: Step, seat: u8) -> lobby::Joined {
    Joined::Seated {
        step,
        seat: SeatId(seat),
    }
}

#[test]
fn each_step_beats_all_the_later_ones() {
    // The better a seat, the higher its number, so that the lowest seat never wins by chance.
    let mut lobby = Lobby::new();
    for (team, preset, spawned) in [
        (Team::Blue, false, true),
        (Team::Blue, false, false),
        (Team::Red, true, true),
        (Team::Red, false, true),
    ] {
        let seat = lobby.add_bot(Fields { team, preset }).unwrap();
        assert!(!spawned || lobby.attach(seat, 100));
    }
    assert_eq!(
        lobby.join(&Joiner { user: 1, ..RED }),
        seated(Step::FreeTeammate, 3)
    );
    lobby.remove(SeatId(3));
    lobby.add_bot(Fields {
        team: Team::Red,
        preset: false,
    });
    lobby.add_seat(Fields {
        team: Team::Blue,
        preset: false,
    });
    // A seat of its own for user 7, above all the others.
    let own = lobby.add_seat(Fields::default()).unwrap();
    lobby.join(&Joiner { user: 1, ..RED });
    assert_eq!(lobby.join(&RED), seated(Step::Unassigned, own.0));
    lobby.remove(SeatId(4));
    lobby.add_seat(Fields {
        team: Team::Blue,
        preset: false,
    });
    lobby.disconnect(own);

    let before = lobby;
    assert_eq!(
        lobby.join(&Joiner {
            spectator: true,
            ..RED
        }),
        Joined::Spectator
    );
    assert_eq!(lobby, before, "a spectator gets no seat");

    let steps = [
        Step::Reconnect,
        Step::Unassigned,
        Step::FreeTeammate,
        Step::Teammate,
        Step::Unspawned,
        Step::AnyBot,
    ];
    for ((step, seat), user) in steps.into_iter().zip((0..6).rev()).zip(7..) {
        assert_eq!(lobby.join(&Joiner { user, ..RED }), seated(step, seat));
        let taken = lobby.seat(SeatId(seat)).unwrap();
        assert_eq!(
            (taken.user(), taken.control(), taken.connected()),
            (Some(user), Control::Human, true)
        );
    }
    assert_eq!(
        lobby.seat(SeatId(4)).unwrap().fields.team,
        Team::Red,
        "`unassigned` sets the team"
    );
    assert_eq!(
        lobby.join(&Joiner {
            user: 99,
            team: Team::Blue,
            ..RED
        }),
        seated(Step::Create, 6)
    );
    assert_eq!(lobby.seat(SeatId(6)).unwrap().fields.team, Team::Blue);
}

#[test]
fn within_a_step_the_lowest_seat_wins() {
    let mut lobby = Lobby::new();
    [(); 3]
        .map(|()| lobby.add_bot(Fields::default()))
        .into_iter()
        .for_each(|seat| assert!(seat.is_some()));
    assert_eq!(
        [1, 2].map(|user| lobby.join(&Joiner { user, ..RED })),
        [0, 1].map(|seat| seated(Step::FreeTeammate, seat))
    );
}

#[test]
fn a_full_lobby_says_so_and_still_takes_spectators_and_its_own_players() {
    let mut lobby = Lobby::new();
    for user in 0..16 {
        assert_eq!(
            lobby.join(&Joiner { user, ..RED }),
            seated(Step::Create, user as u8)
        );
    }
    assert_eq!(lobby.join(&Joiner { user: 16, ..RED }), Joined::Full);
    assert_eq!(lobby.add_bot(Fields::default()), None);
    assert_eq!(
        lobby.join(&Joiner {
            user: 16,
            spectator: true,
            ..RED
        }),
        Joined::Spectator
    );
    assert_eq!(lobby.join(&RED), seated(Step::Reconnect, 7));
}

#[test]
fn a_player_who_drops_and_is_replaced_by_a_bot_comes_back_to_the_same_actor() {
    let mut lobby = Lobby::new();
    let seat = SeatId(0);
    lobby.join(&RED);
    assert_eq!(
        pass(&mut lobby, 4),
        [(Time::secs(3), SeatEvent::Spawn(seat))]
    );
    assert!(lobby.attach(seat, 42) && lobby.disconnect(seat));
    let wanted = |lobby: &mut Lobby| lobby.step(Time::secs(1), Game::default())[0];
    assert_eq!(wanted(&mut lobby), Desires::default());
    assert_eq!(
        pass(&mut lobby, 20),
        [(Time::secs(9), SeatEvent::BotTookOver(seat))]
    );
    assert_eq!(
        wanted(&mut lobby),
        Desires {
            trigger: false,
            reload: true
        }
    );

    assert_eq!(lobby.join(&RED), seated(Step::Reconnect, 0));
    assert_eq!(lobby.seat(seat).unwrap().actor(), Some(42));
    assert_eq!(
        wanted(&mut lobby),
        Desires {
            trigger: true,
            reload: false
        }
    );
}

#[test]
fn coming_back_in_time_calls_the_bot_off() {
    let mut lobby = Lobby::new();
    lobby.join(&RED);
    lobby.attach(SeatId(0), 1);
    lobby.disconnect(SeatId(0));
    pass(&mut lobby, 9);
    lobby.join(&RED);
    assert_eq!(pass(&mut lobby, 60), []);
}

#[test]
fn a_death_leads_to_a_despawn_and_then_a_spawn_within_one_long_step() {
    let mut lobby = Lobby::new();
    let seat = SeatId(0);
    lobby.join(&RED);
    assert!(!lobby.kill(seat));
    lobby.attach(seat, 42);
    assert!(lobby.kill(seat) && !lobby.kill(seat) && !lobby.attach(seat, 43));
    let expected = [
        (Time::secs(5), SeatEvent::Despawn(seat, 42)),
        (Time::secs(8), SeatEvent::Spawn(seat)),
    ];
    assert_eq!(pass(&mut lobby, 60), expected);
}

#[test]
fn a_command_joins_the_next_desires_once() {
    let mut lobby = Lobby::new();
    assert!(!lobby.command(SeatId(0), Request::Reload));
    lobby.join(&RED);
    assert!(lobby.command(SeatId(0), Request::Reload));
    let reloads = [Time::ZERO, Time::hz(60), Time::hz(60)]
        .map(|dt| lobby.step(dt, Game::default())[0].reload);
    assert_eq!(reloads, [false, true, false]);
}
