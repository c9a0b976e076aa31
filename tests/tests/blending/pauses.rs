//! Hit stop.

use crate::stage::{RATES, Stage};
use sinew::{Crowd, Time};
use sinew_interp::Call;
use sinew_tests::specs::time::{Brawler, Hasty, Kit, Skater, hasty};

/// Its blow lands at 200 ms, and pauses for 30 ms and for 80 ms.
fn strike(mut gun: Stage) -> Stage {
    gun.press("strike");
    gun
}

#[test]
fn marks_windows_and_buffers_all_come_later_by_the_longer_pause() {
    for rate in RATES {
        for mut gun in [Stage::of::<Hasty>(), Stage::of::<Kit>()].map(strike) {
            gun.run_at(rate, 110).press("reload").run_at(rate, 470);
            let times = Vec::from_iter(gun.events().iter().map(|own| own.0 / 1_008));
            // A window, the mark, the window's end and the buffer's.
            assert!(times.ends_with(&[150, 200, 380, 390]), "{:?}", gun.events());
            assert_eq!(gun.state(), "jabbing");
            assert_eq!(gun.run(1).state(), "sights");
        }
    }
}

#[test]
fn the_pose_and_the_meters_stand_still() {
    let mut gun = strike(Stage::of::<Hasty>());
    gun.run(50).flag("aiming", true).run(200);
    assert_eq!(
        (gun.playheads(), gun.meter("ads")),
        (vec!["jab 200".to_owned()], 0.6)
    );
    assert_eq!(gun.instance().paused_for(), Time::millis(30));
    assert_eq!(gun.tracks(0, 40)[0].time, Time::millis(210));
}

#[test]
fn a_press_is_first_seen_as_the_pause_ends() {
    let mut gun = strike(Stage::of::<Hasty>());
    gun.run(210).press("strike").press("reload").run(10);
    gun.press("strike").step(Time::ZERO).run(300);
    assert_eq!(
        gun.heard("Refused"),
        [
            "220 Refused { request: Strike, reason: Replaced }",
            "280 Refused { request: Strike, reason: Busy }",
            "480 Refused { request: Reload, reason: Busy }",
        ]
    );
}

#[test]
fn root_motion_and_fades_wait() {
    for rate in RATES {
        let mut skater = Stage::of::<Skater>();
        skater
            .real("speed", 1.5)
            .real("slow", 1.0)
            .run(1_000)
            .anew();
        skater.press("hit").run_at(rate, 80).stands_at([0.0; 4], 0);
        skater.shows(&[("walk", 1.0)]);
        skater
            .run_at(rate, 100)
            .shows(&[("walk", 0.5), ("reel", 0.5)]);
    }
}

#[test]
fn a_behavior_stands_still_and_takes_a_press_as_the_pause_ends() {
    let mut brawler = Stage::of::<Brawler>();
    brawler.press("punch").run(100).press("hit").run(50);
    assert_eq!(brawler.press("hit").run(50).heard("Refused"), [""; 0]);
    assert_eq!(brawler.instance().paused_for(), Time::millis(20));
    // An `on` does not abort its own `act`, so the second hit is refused, and only then.
    assert_eq!(brawler.run(50).times_of("Refused"), [220.0]);
}

#[test]
fn a_switch_waits_for_a_pause_unless_it_is_forced() {
    let mut kit = strike(Stage::of::<Kit>());
    assert_eq!(kit.run(210).call(Call::Force(1)).run(1).state(), "ready");
    // It was put away, and so has no pause left.
    kit.call(Call::Force(0)).run(1).press("strike").run(100);
    assert_eq!(kit.playheads(), ["jab 100"]);

    let mut kit = strike(Stage::of::<Kit>());
    kit.run(210).call(Call::Select(1)).run(370 + 149);
    assert_eq!(kit.state(), "stowing");
    assert_eq!(kit.run(2).state(), "ready");
}

#[test]
fn a_crowd_pauses_as_its_members_would_alone() {
    let mut alone = [Hasty::new(0); 40];
    let mut crowd: Crowd<Hasty, Vec<_>> = alone.into_iter().collect();
    for tick in 0..120 {
        let inputs = Vec::from_iter((0..alone.len()).map(|place| hasty::Input {
            strike: tick == place,
            reload: tick == 2 * place + 10,
            haste: 100 + 50 * (place as u16 % 2),
            ..Default::default()
        }));
        crowd.step(Time::hz(60), &inputs, |_, turn| _ = turn.take(|_, _| {}));
        for (place, own) in alone.iter_mut().enumerate() {
            own.step(Time::hz(60), &inputs[place], |_, _| {});
            assert_eq!(crowd.get(place), Some(*own));
        }
    }
}
