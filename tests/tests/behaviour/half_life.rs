//! Each test starts as the draw ends, at 500ms.

use crate::rig::{NOTHING, Rig};
use sinew_tests::specs::half_life::Shotgun;

fn drawn() -> Rig<Shotgun> {
    let mut rig = Rig::new();
    rig.run(500);
    rig
}

#[test]
fn it_is_locked_for_half_a_second_after_a_switch() {
    let report = Rig::<Shotgun>::new().set("primary", true).run(1_300);
    assert_eq!(
        report.timed_events(),
        [
            "500ms Shot { pellets: 6 }",
            "1000ms Pumped",
            "1250ms Shot { pellets: 6 }"
        ]
    );
}

#[test]
fn the_secondary_button_wins_and_spends_two_shells() {
    let mut rig = drawn();
    assert_eq!(
        rig.set("primary", true)
            .set("secondary", true)
            .run(1_501)
            .timed_events(),
        [
            "500ms Shot { pellets: 12 }",
            "1450ms Pumped",
            "2000ms Shot { pellets: 12 }"
        ]
    );
    assert_eq!(rig.vars(), "loaded: 4, reserve: 8");
}

#[test]
fn multiplayer_has_fewer_pellets() {
    let mut rig = drawn();
    assert_eq!(
        rig.set("multiplayer", true).tap("primary").events()[0],
        "Shot { pellets: 4 }"
    );
    assert_eq!(rig.tap("secondary").events()[0], "Shot { pellets: 8 }");
}

#[test]
fn under_water_it_only_clicks() {
    let mut rig = drawn();
    let report = rig.set("under_water", true).set("primary", true).run(301);
    assert_eq!(
        report.timed_events(),
        ["500ms Click", "650ms Click", "800ms Click"]
    );
    assert_eq!(rig.vars(), "loaded: 8, reserve: 8");
}

#[test]
fn it_reloads_by_itself_when_empty_until_the_reserve_is_gone() {
    let mut rig = drawn();
    assert_eq!(
        rig.stock("loaded", 0)
            .stock("reserve", 2)
            .run(2_001)
            .timed_states()[1..],
        [
            "500ms opening@reloading",
            "1500ms inserting@reloading",
            "2000ms inserting@reloading",
            "2500ms pumping@idle"
        ]
    );
    assert_eq!(rig.vars(), "loaded: 2, reserve: 0");
    assert_eq!(
        rig.set("primary", true).run(1).states(),
        ["shooting@single"]
    );
}

#[test]
fn too_few_shells_for_both_barrels_start_a_reload() {
    let mut rig = drawn();
    let report = rig
        .stock("loaded", 1)
        .set("primary", true)
        .set("secondary", true)
        .run(1_501);
    assert_eq!(report.timed_events(), ["2000ms Shot { pellets: 12 }"]);
    assert_eq!(rig.vars(), "loaded: 0, reserve: 7");
}

#[test]
fn firing_goes_straight_from_a_reload_to_the_shot_and_loses_no_shell() {
    let mut rig = drawn();
    rig.stock("loaded", 3).set("reload", true).run(1_999);
    assert_eq!(
        rig.set("primary", true).run(1).timed_states(),
        ["2499ms shooting@single"]
    );
    assert_eq!(rig.vars(), "loaded: 3, reserve: 7");
}

#[test]
fn the_first_second_of_a_reload_cannot_be_interrupted() {
    let mut rig = drawn();
    rig.stock("loaded", 3).set("reload", true).run(1);
    assert_eq!(rig.set("primary", true).run(999).events(), NOTHING);
    assert_eq!(rig.run(1).timed_events(), ["1500ms Shot { pellets: 6 }"]);
}
