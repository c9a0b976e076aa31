//! Cafu drops leftover time, so its order of clips and its ammunition are the reference, and its
//! tick numbers are not.

use crate::rig::{NOTHING, Rig};
use sinew::Time;
use sinew_tests::Subject;
use sinew_tests::specs::deathmatch::*;
use std::collections::BTreeSet;

#[test]
fn each_weapon_is_drawn_into_its_home_clip_with_its_first_ammunition() {
    fn drawn<S: Subject>(home: &str, ammunition: &str) {
        let mut rig = Rig::<S>::new();
        assert_eq!(rig.until_idle().clips(), ["draw", home], "{}", S::NAME);
        assert_eq!(rig.vars(), ammunition, "{}", S::NAME);
    }
    drawn::<BattleScythe>("idle", "Vars");
    drawn::<Beretta>("idle3", "reserve: 17, loaded: 17");
    drawn::<DesertEagle>("idle1", "reserve: 6, loaded: 6");
    drawn::<Shotgun>("idle", "loaded: 8, reserve: 8");
    drawn::<AssaultRifle>(
        "long_idle",
        "loaded: 25, grenades: 2, reserve: 25, spare_grenades: 2",
    );
    drawn::<DartGun>("idle1", "reserve: 5, loaded: 5");
    drawn::<Bazooka>("idle", "loaded: 1, reserve: 0");
    drawn::<Gauss>("idle", "loaded: 20, reserve: 20");
    drawn::<Egon>("idle", "loaded: 20, reserve: 20");
    drawn::<Grenade>("idle", "loaded: 1, reserve: 0");
    drawn::<FaceHugger>("idle", "loaded: 1, reserve: 1");
}

#[test]
fn idle_clips_follow_one_another_as_in_the_scripts() {
    /// Every pair of clips that follow each other in half an hour.
    fn changes<S: Subject>(mut rig: Rig<S>) -> String {
        let report = rig.run(1_800_000);
        let pairs: BTreeSet<String> = report
            .clips()
            .windows(2)
            .map(|pair| pair.join(">"))
            .collect();
        Vec::from_iter(pairs).join(" ")
    }
    assert_eq!(changes(Rig::<BattleScythe>::idle()), "");
    assert_eq!(changes(Rig::<Shotgun>::idle()), "");
    assert_eq!(
        changes(Rig::<Beretta>::idle()),
        "idle1>idle3 idle2>idle3 idle3>idle1 idle3>idle2"
    );
    assert_eq!(
        changes(Rig::<DesertEagle>::idle()).split(' ').count(),
        4 * 3
    );
    assert_eq!(changes(Rig::<DartGun>::idle()).split(' ').count(), 3 * 2);
    assert_eq!(
        changes(Rig::<AssaultRifle>::idle()),
        "idle1>long_idle long_idle>idle1"
    );
    for pairs in [
        changes(Rig::<Bazooka>::idle()),
        changes(Rig::<Egon>::idle()),
        changes(Rig::<Grenade>::idle()),
    ] {
        assert_eq!(pairs, "fidget>idle idle>fidget");
    }
    assert_eq!(
        changes(Rig::<FaceHugger>::idle()),
        "fidget_fit>idle fidget_nip>idle idle>fidget_fit idle>fidget_nip"
    );
    assert_eq!(
        changes(Rig::<Gauss>::idle()),
        "fidget>fidget fidget>idle fidget>idle2 idle2>fidget idle2>idle idle>fidget idle>idle2"
    );
}

#[test]
fn the_scythe_has_two_swings_and_a_chop() {
    let mut rig = Rig::<BattleScythe>::idle();
    let swings: BTreeSet<String> = (0..20)
        .map(|_| rig.tap("primary").clips().join(" "))
        .collect();
    assert_eq!(
        Vec::from_iter(swings),
        ["attack1_miss idle", "attack3 idle"]
    );
    assert_eq!(rig.tap("secondary").clips(), ["attack2", "idle"]);
}

#[test]
fn a_sidearm_reloads_after_its_last_round_without_passing_idle() {
    fn emptied<S: Subject>(magazine: usize, damage: u8) {
        let mut rig = Rig::<S>::idle();
        let shot = format!("Shot {{ damage: {damage} }}");
        for _ in 1..magazine {
            let report = rig.tap("primary");
            assert_eq!(report.states(), ["shooting@fire", "ready@idle"]);
            assert_eq!(report.events(), [&shot]);
        }
        assert_eq!(
            rig.tap("primary").states(),
            ["shooting@fire", "swapping@reloading", "ready@idle"]
        );
        assert_eq!(rig.vars(), format!("reserve: 0, loaded: {magazine}"));
    }
    emptied::<Beretta>(17, 2);
    emptied::<DesertEagle>(6, 7);
    emptied::<DartGun>(5, 20);
}

#[test]
fn an_empty_sidearm_reloads_with_what_there_is() {
    let mut rig = Rig::<DesertEagle>::idle();
    assert_eq!(
        rig.stock("loaded", 0)
            .stock("reserve", 4)
            .tap("primary")
            .clips(),
        ["reload", "idle1"]
    );
    assert_eq!(rig.vars(), "reserve: 0, loaded: 4");
    rig.stock("loaded", 0).stock("reserve", 99).tap("primary");
    assert_eq!(rig.vars(), "reserve: 30, loaded: 6");
    assert_eq!(
        rig.stock("loaded", 0)
            .stock("reserve", 0)
            .tap("primary")
            .clips(),
        NOTHING
    );
}

#[test]
fn only_the_beretta_fires_dry() {
    let mut rig = Rig::<Beretta>::idle();
    let report = rig.stock("loaded", 0).stock("reserve", 0).tap("primary");
    assert_eq!(report.clips(), ["shoot_empty", "idle3"]);
    assert_eq!(report.events(), NOTHING);

    rig.set("primary", true).run(1);
    assert_eq!(
        rig.set("primary", false)
            .stock("reserve", 34)
            .until_idle()
            .clips(),
        ["reload", "idle3"]
    );
    assert_eq!(rig.vars(), "reserve: 17, loaded: 17");
}

#[test]
fn the_shotgun_spends_one_shell_or_two_and_reloads_them_one_by_one() {
    let mut rig = Rig::<Shotgun>::idle();
    assert_eq!(rig.tap("primary").events(), ["Shot { rays: 8 }"]);
    assert_eq!(rig.tap("secondary").events(), ["Shot { rays: 16 }"]);
    assert_eq!(rig.vars(), "loaded: 5, reserve: 8");

    let report = rig.stock("loaded", 2).stock("reserve", 3).tap("secondary");
    assert_eq!(
        report.clips(),
        ["shoot2", "begin_reload", "insert", "end_reload", "idle"]
    );
    assert_eq!(report.events()[1..], ["Mark(Seated)"; 3]);
    assert_eq!(rig.vars(), "loaded: 3, reserve: 0");
}

#[test]
fn the_shotgun_reloads_when_one_shell_is_too_few_and_ignores_fire_meanwhile() {
    let mut rig = Rig::<Shotgun>::idle();
    rig.stock("loaded", 1).set("secondary", true).run(1);
    // Opening, seven shells and closing take 4.36s.
    assert_eq!(
        rig.set("primary", true).run(4_300).events(),
        ["Mark(Seated)"; 7]
    );
    assert_eq!(rig.vars(), "loaded: 8, reserve: 1");
    assert_eq!(rig.run(100).clips(), ["idle", "shoot1"]);
}

#[test]
fn one_reload_fills_both_magazines_of_the_assault_rifle() {
    let mut rig = Rig::<AssaultRifle>::idle();
    assert_eq!(rig.tap("primary").clips(), ["shoot", "long_idle"]);
    assert_eq!(rig.tap("secondary").clips(), ["grenade", "long_idle"]);
    assert_eq!(
        rig.tap("secondary").clips(),
        ["grenade", "reload", "long_idle"]
    );
    assert_eq!(
        rig.vars(),
        "loaded: 25, grenades: 2, reserve: 24, spare_grenades: 0"
    );
}

#[test]
fn the_assault_rifle_reloads_if_either_magazine_can() {
    let mut rig = Rig::<AssaultRifle>::idle();
    rig.stock("loaded", 1)
        .stock("reserve", 0)
        .stock("grenades", 1);
    assert_eq!(rig.tap("primary").clips(), ["shoot", "reload", "long_idle"]);
    assert_eq!(
        rig.vars(),
        "loaded: 0, grenades: 2, reserve: 0, spare_grenades: 1"
    );
}

#[test]
fn the_bazooka_reloads_if_it_can_and_otherwise_looks_empty() {
    let mut rig = Rig::<Bazooka>::idle();
    assert_eq!(
        rig.stock("reserve", 1).tap("primary").clips(),
        ["fire", "reload", "idle"]
    );
    assert_eq!(rig.tap("primary").clips(), ["fire", "idle_empty"]);
    assert_eq!(rig.vars(), "loaded: 0, reserve: 0");

    rig.machine.as_idle().unwrap().holster();
    assert_eq!(rig.run(500).clips(), ["holster_empty"]);
    assert!(rig.machine.draw());
    assert_eq!(rig.until_idle().clips(), ["draw_empty", "idle_empty"]);

    assert_eq!(
        rig.stock("reserve", 2).tap("primary").clips(),
        ["reload", "idle"]
    );
    assert_eq!(rig.vars(), "loaded: 1, reserve: 1");
    rig.machine.as_idle().unwrap().holster();
    assert_eq!(rig.run(500).clips(), ["holster"]);
}

#[test]
fn a_grenade_is_spent_when_its_pin_is_out() {
    let mut rig = Rig::<Grenade>::idle();
    assert_eq!(
        rig.stock("reserve", 1)
            .set("primary", true)
            .steps(1, Time::frames(24, 45))
            .events(),
        NOTHING
    );
    assert_eq!(rig.vars(), "loaded: 1, reserve: 1");
    assert_eq!(rig.set("primary", false).run(1).events(), ["Thrown"]);
    assert_eq!(rig.vars(), "loaded: 0, reserve: 1");
    assert_eq!(rig.until_idle().states(), ["raising@draw", "ready@idle"]);
    assert_eq!(rig.vars(), "loaded: 1, reserve: 0");

    let report = rig.set("primary", true).run(5_000);
    assert_eq!(
        report.states(),
        ["priming@attack", "throwing@attack", "discard"]
    );
}

#[test]
fn a_face_hugger_is_spent_at_once() {
    let mut rig = Rig::<FaceHugger>::idle();
    assert_eq!(rig.set("primary", true).run(1).events(), ["Thrown"]);
    assert_eq!(rig.vars(), "loaded: 0, reserve: 1");
    assert_eq!(
        rig.run(5_000).states(),
        ["raising@draw", "ready@idle", "throwing@attack", "discard"]
    );
    assert_eq!(rig.vars(), "loaded: 0, reserve: 0");
    assert!(!rig.machine.draw());
}
