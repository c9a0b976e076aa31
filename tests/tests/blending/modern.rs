//! The example's rifle and plasma gun.

use crate::stage::{RATES, Stage};
use sinew::Time;
use sinew_interp::Call;
use sinew_tests::specs::modern::{Issue, PlasmaGun, ServiceRifle};

fn drawn() -> Stage {
    let mut gun = Stage::of::<ServiceRifle>();
    gun.whole("haste", 100).run(400).anew();
    gun
}

fn after_firing(millis: u32) -> Stage {
    let mut gun = drawn();
    gun.flag("trigger", true).run(millis).flag("trigger", false);
    gun
}

#[track_caller]
fn assert_holds(gun: &Stage, vars: &str) {
    let found = gun.view(Time::ZERO).vars;
    assert!(found.contains(vars), "{found}");
}

#[test]
fn each_mode_fires_its_own_number_of_shots_for_one_pull() {
    for (presses, held, shots) in [
        (0, 950, 10),
        (1, 950, 1),
        (2, 950, 3),
        (2, 10, 3),
        (3, 250, 3),
    ] {
        let mut gun = drawn();
        for _ in 0..presses {
            gun.press("next_mode").run(10);
        }
        gun.flag("trigger", true)
            .run(held)
            .flag("trigger", false)
            .run(1_000);
        assert_eq!(gun.heard("Shot").len(), shots, "after {presses} presses");
    }
}

#[test]
fn spread_blooms_and_recovers_and_the_sights_narrow_it() {
    let spreads = |gun: &Stage| {
        Vec::from_iter(
            gun.heard("Shot")
                .iter()
                .map(|shot| shot.split(' ').nth_back(1).unwrap().to_owned()),
        )
    };
    for rate in RATES {
        let mut gun = drawn();
        gun.flag("trigger", true)
            .run_at(rate, 400)
            .flag("trigger", false)
            .run_at(rate, 300);
        gun.flag("trigger", true).run_at(rate, 50);
        assert_eq!(spreads(&gun), ["0", "6", "12", "18", "12"]);
    }
    let mut gun = drawn();
    gun.flag("aiming", true)
        .run(250)
        .flag("trigger", true)
        .run(450);
    assert_eq!(spreads(&gun)[2..], ["3", "5", "6"]);
}

#[test]
fn the_sights_come_up_while_it_fires_and_go_down_for_a_reload() {
    let mut gun = drawn();
    gun.flag("trigger", true).flag("aiming", true).run(125);
    assert_eq!(
        (gun.state().as_str(), gun.tracks(1, 0)[0].time),
        ("shooting", Time::millis(150))
    );
    gun.flag("trigger", false).run(175).press("reload").run(250);
    assert_eq!((gun.state().as_str(), gun.meter("ads")), ("feeding", 0.0));
}

#[test]
fn the_first_shot_out_of_a_sprint_waits() {
    let mut gun = drawn();
    gun.flag("running", true)
        .run(1_000)
        .flag("trigger", true)
        .run(250);
    assert_eq!(gun.times_of("Shot"), [1_200.0]);
}

#[test]
fn only_an_empty_reload_racks_the_bolt_and_haste_shortens_both() {
    for (fired, haste, millis) in [
        (500, 100, 1_400),
        (3_000, 100, 2_000),
        (500, 200, 700),
        (3_000, 50, 4_000),
    ] {
        let mut gun = after_firing(fired);
        gun.whole("haste", haste).press("reload").run(millis - 1);
        assert_eq!(gun.state(), "feeding");
        assert_eq!(gun.run(2).state(), "ready");
        assert_holds(&gun, &format!("loaded: 30, spare: {}", 90 - fired / 100));
    }
}

#[test]
fn a_cancelled_reload_resumes_at_its_stage() {
    for (cancelled, left, vars) in [
        (700, 1_500, "loaded: 0, spare: 90"),
        (1_700, 600, "loaded: 30, spare: 60"),
    ] {
        let mut gun = after_firing(3_000);
        gun.press("reload")
            .run(cancelled)
            .flag("running", true)
            .run(2_000);
        assert_holds(&gun, vars);
        gun.anew().flag("trigger", true).run(3_000);
        assert_eq!(gun.times_of("Shot")[0], f64::from(200 + left));
    }
}

#[test]
fn the_plasma_gun_vents_and_cools_in_its_holster() {
    for rate in RATES {
        let mut gun = Stage::of::<PlasmaGun>();
        gun.run(500)
            .anew()
            .flag("trigger", true)
            .run_at(rate, 2_100);
        assert_eq!(gun.times_of("Overheated"), [800.0]);
        assert_eq!(gun.times_of("Bolt")[7..], [700.0, 2_050.0]);
    }
    let mut kit = Stage::of::<Issue>();
    kit.call(Call::Force(1))
        .run(500)
        .flag("trigger", true)
        .run(500)
        .flag("trigger", false);
    assert_eq!(kit.meter("heat"), 50.0);
    kit.call(Call::Force(0))
        .run(1_000)
        .call(Call::Force(1))
        .run(500);
    assert_eq!(kit.meter("heat"), 20.0);
}

#[test]
fn each_slot_runs_on_its_own_row_of_the_sheet() {
    for (slot, shots, damage) in [(0, 13, "damage: 7"), (2, 11, "damage: 9")] {
        let mut kit = Stage::of::<Issue>();
        kit.call(Call::Force(slot))
            .run(400)
            .flag("trigger", true)
            .run(990);
        let heard = Vec::from_iter(
            kit.heard("")
                .into_iter()
                .filter(|event| event.contains(damage)),
        );
        assert_eq!(heard.len(), shots);
    }
}
