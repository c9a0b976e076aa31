//! Picking up and switching: Cafu's rules one by one, and the three policies.

use sinew::{Gain, Selection, Time};
use sinew_tests::specs::arsenal::{
    self as own, Dropping, Hasty, Interrupting, Patient, Queueing, Trooper,
};
use sinew_tests::specs::deathmatch::Arsenal;
use sinew_tests::specs::deathmatch::arsenal::{Event, Input, Pickup, Pools, Slot};

const FIRE: Input = Input {
    primary: true,
    secondary: false,
};

/// One step. Gives each state that is entered and each change of hands, with its offset.
fn run(arms: &mut Arsenal, millis: u32, input: Input) -> Vec<String> {
    let log = std::cell::RefCell::new(Vec::new());
    let hear = |at, event| {
        if let Event::Drawn(_) | Event::PutAway(_) = event {
            log.borrow_mut().push(format!("{at} {event:?}"));
        }
    };
    arms.step_traced(
        Time::millis(millis),
        &input,
        &Arsenal::TUNING,
        hear,
        |at, trace| {
            if let sinew::Trace::Entered { state } = trace {
                log.borrow_mut().push(format!("{at} {state}"));
            }
        },
    );
    log.into_inner()
}

fn wait(arms: &mut Arsenal, millis: u32) -> Vec<String> {
    run(arms, millis, Input::default())
}

/// Has picked these up in turn, and is idle with the last.
fn holding(slots: &[Slot]) -> Arsenal {
    let mut arms = Arsenal::new(0);
    wait(&mut arms, 1_000);
    for &slot in slots {
        arms.pick_up(slot);
        wait(&mut arms, 2_500);
        assert_eq!(arms.active(), Some(slot));
    }
    arms
}

#[test]
fn the_active_weapon_is_left_alone_even_when_forced() {
    let mut arms = holding(&[Slot::Eagle]);
    let before = arms;
    assert_eq!(
        [arms.select(Slot::Eagle), arms.force(Slot::Eagle)],
        [Selection::AlreadyActive; 2]
    );
    assert_eq!(
        [arms.select(Slot::Egon), arms.force(Slot::Egon)],
        [Selection::NotAvailable; 2]
    );
    assert_eq!(arms, before);
}

#[test]
fn a_forced_switch_draws_at_once_in_the_middle_of_a_shot() {
    let mut arms = holding(&[Slot::Eagle]);
    run(&mut arms, 100, FIRE);
    assert_eq!(arms.force(Slot::Scythe), Selection::Drawing);
    assert_eq!(
        wait(&mut arms, 500),
        [
            "0ms holstered",
            "0ms PutAway(Eagle)",
            "0ms Drawn(Scythe)",
            "0ms raising@draw",
            "458.333ms ready@idle"
        ]
    );
}

#[test]
fn the_last_grenade_empties_the_hands_and_the_next_weapon_is_drawn_at_once() {
    let mut arms = holding(&[Slot::Grenade]);
    let thrown = run(&mut arms, 2_000, FIRE);
    assert!(
        thrown.last().unwrap().ends_with("PutAway(Grenade)"),
        "{thrown:?}"
    );
    assert_eq!(
        (arms.active(), arms.has(Slot::Grenade), arms.state()),
        (None, false, None)
    );
    assert!(arms.pose().is_empty());
    assert_eq!(arms.select(Slot::Grenade), Selection::NotAvailable);
    assert_eq!(arms.select(Slot::Scythe), Selection::Drawing);
    assert_eq!(
        wait(&mut arms, 100),
        ["0ms Drawn(Scythe)", "0ms raising@draw"]
    );
    assert!(matches!(arms.pick_up(Slot::Grenade), Gain::New(_)));
    assert_eq!(arms.weapons().grenade.vars().loaded, 1);
}

#[test]
fn a_switch_while_busy_is_dropped_and_not_queued() {
    let mut arms = holding(&[Slot::Eagle]);
    run(&mut arms, 100, FIRE);
    assert_eq!(
        (arms.select(Slot::Scythe), arms.queued()),
        (Selection::Dropped, None)
    );
    assert_eq!(wait(&mut arms, 1_000), ["300ms ready@idle"]);
}

#[test]
fn a_switch_while_holstering_is_dropped_and_the_first_one_stands() {
    let mut arms = holding(&[Slot::Shotgun, Slot::Eagle]);
    arms.select(Slot::Scythe);
    wait(&mut arms, 100);
    assert_eq!(
        (arms.select(Slot::Shotgun), arms.queued()),
        (Selection::Dropped, Some(Slot::Scythe))
    );
}

#[test]
fn a_weapon_with_no_holster_gives_way_at_once() {
    let mut arms = holding(&[Slot::Shotgun]);
    assert_eq!(arms.select(Slot::Scythe), Selection::Drawing);
    assert_eq!(
        wait(&mut arms, 100),
        [
            "0ms holstered",
            "0ms PutAway(Shotgun)",
            "0ms Drawn(Scythe)",
            "0ms raising@draw"
        ]
    );
}

#[test]
fn a_first_pickup_stocks_holsters_draws_and_idles_with_the_leftover_time_carried() {
    let mut arms = holding(&[]);
    assert_eq!(arms.pick_up(Slot::Eagle), Gain::New(Selection::Holstering));
    assert_eq!(
        (arms.weapons().eagle.vars().loaded, arms.pools().bullets_357),
        (6, 6)
    );
    // Holstering takes 11 frames at 24 a second, and the draw 15 at 30.
    let expected = [
        "0ms lowering@holster",
        "458.333ms holstered",
        "458.333ms PutAway(Scythe)",
        "458.333ms Drawn(Eagle)",
        "458.333ms raising@draw",
        "958.333ms ready@idle",
    ];
    let mut ticked = arms;
    assert_eq!(wait(&mut arms, 1_000), expected);
    (0..64).for_each(|_| ticked.step(Time::hz(64), &Input::default(), |_, _| {}));
    assert_eq!(ticked, arms);
}

#[test]
fn a_first_pickup_while_busy_is_kept_but_not_selected() {
    let mut arms = holding(&[]);
    run(&mut arms, 100, FIRE);
    assert_eq!(arms.pick_up(Slot::Eagle), Gain::New(Selection::Dropped));
    assert!(arms.has(Slot::Eagle) && arms.queued().is_none());
}

#[test]
fn a_later_pickup_adds_to_the_pool_up_to_its_cap_and_does_not_switch() {
    let mut arms = holding(&[Slot::Eagle, Slot::Shotgun]);
    let gains = [(); 4].map(|()| (arms.pick_up(Slot::Eagle), arms.pools().bullets_357));
    assert_eq!(
        gains,
        [
            (Gain::Restocked, 18),
            (Gain::Restocked, 30),
            (Gain::Restocked, 36),
            (Gain::Refused, 36)
        ]
    );
    assert_eq!((arms.active(), arms.queued()), (Some(Slot::Shotgun), None));
    assert_eq!(arms.pick_up(Slot::Scythe), Gain::Refused);
}

#[test]
fn the_rifle_is_refused_only_when_both_its_pools_are_full() {
    let mut arms = holding(&[Slot::Rifle]);
    for (bullets_9mm, rifle_grenades, gain) in [
        (250, 3, Gain::Restocked),
        (249, 4, Gain::Restocked),
        (250, 4, Gain::Refused),
    ] {
        arms.set_pools(Pools {
            bullets_9mm,
            rifle_grenades,
            ..arms.pools()
        });
        assert_eq!(arms.pick_up(Slot::Rifle), gain);
    }
}

#[test]
fn two_weapons_draw_on_one_pool() {
    let mut arms = holding(&[Slot::Rifle, Slot::Beretta]);
    assert_eq!(arms.pools().bullets_9mm, 25 + 17);
    // Seventeen shots of 560 ms, and the reload that follows.
    run(&mut arms, 17 * 560, FIRE);
    wait(&mut arms, 3_000);
    assert_eq!(
        (
            arms.pools().bullets_9mm,
            arms.weapons().rifle.vars().reserve
        ),
        (25, 25)
    );
}

#[test]
fn ammunition_is_collected_until_the_pool_is_full() {
    let mut arms = holding(&[]);
    arms.set_pools(Pools {
        shells: 110,
        ..arms.pools()
    });
    assert_eq!(
        [(); 2].map(|()| arms.collect(Pickup::ShellBox)),
        [Gain::Restocked, Gain::Refused]
    );
    assert_eq!((arms.pools().shells, arms.has(Slot::Shotgun)), (125, false));
}

#[test]
fn a_key_goes_to_its_first_weapon_and_then_round_those_that_are_available() {
    let mut arms = holding(&[Slot::DartGun, Slot::Shotgun, Slot::Eagle]);
    let visited = [(); 3].map(|()| {
        arms.cycle(3);
        wait(&mut arms, 2_500);
        arms.active().unwrap()
    });
    assert_eq!(visited, [Slot::Shotgun, Slot::DartGun, Slot::Shotgun]);
    assert_eq!(
        [arms.cycle(4), arms.cycle(99)],
        [Selection::NotAvailable; 2]
    );
    assert_eq!(holding(&[Slot::Eagle]).cycle(2), Selection::AlreadyActive);
}

#[test]
fn a_reset_leaves_only_the_start_weapons_and_ends_what_was_open() {
    let mut arms = Patient::new(0);
    let mut heard = Vec::new();
    let log = sinew_tests::Log::default();
    arms.step(
        Time::secs(1),
        &own::patient::Input {
            trigger: true,
            ..Default::default()
        },
        &log,
    );
    arms.step(
        Time::millis(300),
        &own::patient::Input {
            reload: true,
            ..Default::default()
        },
        &log,
    );
    arms.pick_up(own::patient::Slot::Pump);
    log.take();
    arms.reset(&log);
    heard.extend(log.take());
    assert_eq!(
        heard,
        [sinew_tests::Entry::Event(
            0,
            "Sidearm(WindowClosed(Soft))".to_owned()
        )]
    );
    assert_eq!(arms, Patient::new(0));
}

macro_rules! switch_during_a_reload {
    ($loadout:ident, $module:ident) => {{
        use own::$module::{Event, Input, Slot};
        let mut arms = $loadout::new(0);
        let mut log = Vec::new();
        arms.step(Time::millis(500), &Input { reload: true }, |_, _| {});
        let answer = arms.select(Slot::Second);
        arms.step(
            Time::secs(3),
            &Input::default(),
            |at: Time, event: Event| {
                log.push(format!("{} {event:?}", at + Time::millis(500)));
            },
        );
        (answer, log.join(", "))
    }};
}

#[test]
fn each_policy_does_its_own_thing_with_a_switch_during_a_reload() {
    // Holstering takes 300 ms, so it began that long before `PutAway`.
    let queued = "1500ms First(Loaded), 2300ms PutAway(First), 2300ms Drawn(Second)";
    assert_eq!(
        switch_during_a_reload!(Queueing, queueing),
        (Selection::Queued, queued.to_owned())
    );
    let interrupted = "800ms PutAway(First), 800ms Drawn(Second)";
    assert_eq!(
        switch_during_a_reload!(Interrupting, interrupting),
        (Selection::Holstering, interrupted.to_owned())
    );
    assert_eq!(
        switch_during_a_reload!(Dropping, dropping),
        (Selection::Dropped, "1500ms First(Loaded)".to_owned())
    );
}

#[test]
fn a_queued_switch_lets_a_reload_wind_down_and_the_latest_request_wins() {
    use own::patient::{Input, Slot};
    let mut arms = Patient::new(0);
    let log = sinew_tests::Log::default();
    arms.pick_up(Slot::Pump);
    arms.step(Time::secs(1), &Input::default(), &log);
    arms.step(
        Time::millis(100),
        &Input {
            reload: true,
            ..Input::default()
        },
        &log,
    );
    assert_eq!(
        [arms.select(Slot::Sidearm), arms.select(Slot::Frag)],
        [Selection::Queued; 2]
    );
    arms.step(Time::millis(200), &Input::default(), &log);
    assert_eq!(
        (arms.active(), arms.weapons().pump.vars().loaded),
        (Some(Slot::Frag), 3)
    );
}

#[test]
fn a_request_with_empty_hands_is_refused_and_not_lost() {
    let log = sinew_tests::Log::default();
    Hasty::new(0).step(
        Time::secs(1),
        &own::hasty::Input {
            reload: true,
            ..Default::default()
        },
        &log,
    );
    assert_eq!(
        log.take(),
        [sinew_tests::Entry::Event(
            0,
            "Refused { request: Reload, reason: Busy }".to_owned()
        )]
    );
}

#[test]
fn a_body_runs_on_one_layer_and_keeps_time_with_the_reload_on_another() {
    use own::patient::Input;
    let mut arms = Patient::new(0);
    let mut body = Trooper::new(0);
    let log = sinew_tests::Log::default();
    let mut tick = |input: Input, millis| {
        let dt = Time::millis(millis);
        arms.step(dt, &input, &log);
        let motion = body.step(
            dt,
            &own::trooper::Input {
                arms: arms.arms(),
                moving: true,
            },
            |_, _| {},
        );
        let tracks = body
            .pose()
            .into_iter()
            .map(|track| (track.clip.name(), (track.time.as_secs_f32() * 1e3).round()));
        (motion.forward, tracks.collect::<Vec<_>>())
    };
    tick(
        Input {
            trigger: true,
            ..Input::default()
        },
        600,
    );
    // The weapon's reload takes 600 ms and the body's clip 2 s, so half of one is half of the other.
    assert_eq!(
        tick(
            Input {
                reload: true,
                ..Input::default()
            },
            300
        ),
        (1_000_000, vec![("run", 300.0), ("swap", 1_000.0)])
    );
    assert_eq!(
        tick(Input::default(), 150).1,
        [("run", 450.0), ("swap", 1_500.0)]
    );
    assert_eq!(tick(Input::default(), 200).1[1].0, "aim");
}

#[test]
fn a_body_restarts_with_each_lap_of_a_shell_by_shell_reload() {
    use own::patient::{Input, Slot};
    let mut arms = Patient::new(0);
    let mut body = Trooper::new(0);
    let log = sinew_tests::Log::default();
    arms.pick_up(Slot::Pump);
    arms.step(Time::secs(1), &Input::default(), &log);
    let mut clicks = 0;
    for tick in 0..64 {
        arms.step(
            Time::hz(64),
            &Input {
                reload: tick == 0,
                ..Input::default()
            },
            &log,
        );
        body.step(
            Time::hz(64),
            &own::trooper::Input {
                arms: arms.arms(),
                moving: false,
            },
            |_, event| {
                clicks += u8::from(event == own::trooper::Event::Mark(own::trooper::Mark::Click));
            },
        );
    }
    assert_eq!((arms.weapons().pump.vars().loaded, clicks), (4, 2));
}

#[test]
fn a_loadout_can_have_more_than_sixty_four_requests() {
    use sinew::{Machine, Refusal};
    use sinew_tests::specs::keyboards::{Keyboards, keyboards, piano};

    let pressed = keyboards::Input {
        b35: true,
        ..Default::default()
    };
    let mut input = keyboards::Input::default();
    Keyboards::carry_requests(&mut input, &pressed);
    assert_eq!(input, pressed);

    let mut both = Keyboards::new(0);
    let mut events = Vec::new();
    both.step(Time::millis(10), &input, |_, event| events.push(event));
    let refused = keyboards::Event::Refused {
        request: keyboards::Request::B35,
        reason: Refusal::Busy,
    };
    assert_eq!(events.last(), Some(&refused));

    both.force(keyboards::Slot::Piano);
    both.step(Time::millis(10), &Default::default(), |_, _| {});
    both.step(Time::millis(10), &input, |_, event| events.push(event));
    let played = keyboards::Event::Piano(piano::Event::Played);
    assert_eq!(events.last(), Some(&played));

    Keyboards::release(&mut input);
    assert_eq!(input, keyboards::Input::default());
}
