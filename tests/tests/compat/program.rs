//! A game written against 0.1. It is never edited.
//!
//! It names every field and variant that a game can, so to add to any of them stops it compiling.

use sinew::{Control, Crowd, Fate, FrameClock, Gain, Joined, Ledger, Motion, Refusal, SeatEvent, SeatId};
use sinew::{Selection, Time, Trace, Vec3};
use std::time::Duration;

sinew::include_spec!("compat/game.sinew");

fn told(event: gun::Event) -> String {
    match event {
        gun::Event::Shot { last } => format!("shot {last}"),
        gun::Event::Mark(gun::Mark::Seat) => "seat".into(),
        gun::Event::WindowOpened(window) => format!("{window} opened"),
        gun::Event::WindowClosed(gun::Window::Cancel) => "closed".into(),
        gun::Event::Refused { request: gun::Request::Reload, reason } => format!("{reason:?}"),
        gun::Event::StartRefused { group, reason } => format!("{group} {reason:?}"),
    }
}

#[test]
fn a_weapon() {
    let (mut gun, mut heard, mut clock) = (Gun::new(0), Vec::new(), FrameClock::new());
    let input = gun::Input { trigger: true, reload: false };
    gun.step(clock.advance(Duration::from_millis(500)), &input, |at: Time, event| {
        heard.push((at, told(event)))
    });
    assert_eq!(heard, [(Time::millis(200), "shot false".to_owned())]);
    assert_eq!((gun.state(), gun.state().group()), (gun::State::FireShooting, gun::Group::Fire));

    gun.step(Time::hz(10), &gun::Input::default(), |_, _| {});
    gun.as_idle().unwrap().start_reloading();
    let mut entered = Vec::new();
    gun.retune(&Gun::TUNING, &QuickGun::TUNING);
    gun.step_traced(
        Time::millis(700),
        &gun::Input::default(),
        &QuickGun::TUNING,
        |_, _| {},
        |_, trace| {
            if let Trace::Entered { state } = trace {
                entered.push(state);
            }
        },
    );
    assert_eq!((entered, gun.vars()), (vec!["swapping@reloading"], gun::Vars { loaded: 6, rounds: 11 }));
    assert!(gun.is_open(gun::Window::Cancel));
    let track = gun.pose().newest().unwrap();
    assert_eq!(
        (track.clip, track.time, track.weight, track.layer),
        (gun::Clip::Swap, Time::millis(700), 1.0, 0)
    );

    let json =
        serde_json::to_string(&(input, gun::Event::Shot { last: true }, gun.state(), Time::secs(1))).unwrap();
    assert_eq!(
        json,
        r#"[{"trigger":true,"reload":false},{"Shot":{"last":true}},"ReloadingSwapping",1008000]"#
    );
    assert_eq!(Gun::from_bytes(&gun.to_bytes()), Ok(gun));
}

#[test]
fn a_crowd_and_a_ledger() {
    let (mut crowd, mut ledger): (Crowd<Gun, Vec<_>>, _) =
        ((0..3).map(Gun::new).collect(), Ledger::<usize, 8>::new());
    let inputs = [false, true, false].map(|trigger| gun::Input { trigger, reload: false });
    ledger.begin_frame(0);
    crowd.step(Time::millis(250), &inputs, |index, turn| {
        turn.take(|_, _| ledger.record(index));
    });
    let mut told = Vec::new();
    ledger.report(0, |fate, frame, &index| told.push((fate, frame, index))).unwrap();
    assert!(matches!(told[..], [(Fate::New, 0, 1)]));
}

struct Game(Vec<String>);

impl body::Host for Game {
    fn on_event(&mut self, _: Time, event: body::Event) {
        match event {
            body::Event::Refused { request: body::Request::Hit, reason: _ } => self.0.push("refused".into()),
            body::Event::GoalRefused { goal, reason: _ } => self.0.push(goal.to_string()),
            body::Event::NoRow { state } => self.0.push(state.to_string()),
        }
    }
    fn is_dead(&mut self) -> bool {
        false
    }
    fn scream(&mut self) {
        self.0.push("scream".into());
    }
    fn pick(&mut self, rows: &[body::Row]) -> usize {
        rows.len() - 1
    }
}

#[test]
fn a_loadout_and_its_body() {
    let (mut kit, mut body, mut game) = (Kit::new(0), Body::new(0), Game(Vec::new()));
    assert_eq!(kit.pick_up(kit::Slot::Spare), Gain::New(Selection::Queued));
    assert_eq!(
        (kit.collect(kit::Pickup::BoxOfRounds), kit.pools()),
        (Gain::Restocked, kit::Pools { rounds: 24 })
    );
    kit.step(Time::secs(1), &kit::Input::default(), |_, _| {});
    kit.step(Time::millis(500), &kit::Input { trigger: false, reload: true }, |_, event| match event {
        kit::Event::Gun(_) | kit::Event::Spare(_) | kit::Event::Drawn(_) | kit::Event::PutAway(_) => {}
        kit::Event::Refused { request, reason } => assert_eq!(reason, Refusal::Busy, "{request}"),
    });
    assert_eq!(kit.state(), Some(kit::State::Spare(gun::State::ReloadingSwapping)));

    let mut tuning = Body::TUNING;
    tuning.set_clip(body::Clip::Aim, Time::secs(2), Motion::ZERO).unwrap();
    let mut input = body::Input {
        arms: kit.arms(),
        stance: Stance::Standing,
        velocity: Vec3::new(1.0, 0.0, 0.0),
        hit: false,
    };
    let motion = body.step_tuned(Time::millis(500), &input, &tuning, &mut game);
    assert_eq!(motion, Motion { forward: 1_000_000, right: 0, up: 0, turn: 0 });
    assert_eq!(
        (body.state_of(body::Layer::Upper), body.velocity(Vec3::ZERO).forward),
        (body::State::HandsLoading, 2.0)
    );
    input.hit = true;
    body.step_tuned(Time::hz(60), &input, &tuning, &mut game);
    assert_eq!(
        (game.0, body.row().unwrap().playable),
        (vec!["scream".into()], body::Playable::Clip(body::Clip::Wince))
    );
    assert_eq!(Body::select_death(Stance::Standing).outputs, body::Outputs { loud: true });
}

impl lobby::Host for Game {
    fn on_event(&mut self, _: Time, event: SeatEvent) {
        self.0.push(format!("{event:?}"));
    }
    fn human(&mut self, _: SeatId, seat: &lobby::Seat) -> lobby::Desires {
        lobby::Desires { trigger: seat.control() == Control::Human, reload: false }
    }
    fn bot(&mut self, _: SeatId, _: &lobby::Seat) -> lobby::Desires {
        lobby::Desires::default()
    }
}

#[test]
fn a_roster() {
    let (mut lobby, mut game) = (Lobby::new(), Game(Vec::new()));
    let seat = match lobby.join(&lobby::Joiner { user: 7, stance: Stance::Crouched }) {
        Joined::Seated { step: lobby::Step::Create | lobby::Step::Reconnect, seat } => seat,
        Joined::Spectator | Joined::Full => panic!("there is room"),
    };
    assert!(lobby.step(Time::secs(2), &mut game)[seat.index()].trigger && lobby.attach(seat, 1));
    assert_eq!(
        (game.0.len(), lobby.seat(seat).unwrap().fields),
        (1, lobby::Fields { stance: Stance::Crouched })
    );
}
