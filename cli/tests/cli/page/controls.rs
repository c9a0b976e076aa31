//! The controls of loadouts, rosters and characters, and the readout under them.

use super::Page;
use crate::support::EVERY_VERB;

fn call(page: &Page, name: &str, option: &str) {
    page.choose(&format!("[data-control={name:?}] select"), option);
    page.click(&format!("[data-control={name:?}] button"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_loadout_a_roster_and_a_character_are_played_with_their_controls() {
    let page = Page::open(EVERY_VERB);
    page.choose_item("Kit");
    call(&page, "pick_up", "gun");
    call(&page, "collect", "crate_of_shells");
    call(&page, "collect", "crate_of_shells");
    page.wait_for_text("#vars", "Weaponsknifein handgunnextVariablesammunition40");
    page.go_to(20);
    page.wait_for_text("#vars", "knifecarriedgunin hand");
    page.fill("[data-control=cycle] input", "1");
    page.wait_for_text("#vars", "knifenext");
    page.step(1);
    call(&page, "force", "gun");
    page.go_to(30);
    page.fill("[data-control=ammunition] input", "3");
    page.fill("[data-control='gun.loaded'] input", "1");
    call(&page, "start", "gun.reloading");
    page.wait_for_text("#vars .state", "gun.feeding@reloading");
    page.go_to(70);
    page.wait_for_text("#vars", "ammunition0gun.loaded4");
    let log = page.log();
    for line in [
        "30 enter gun: feeding@reloading",
        "60 var gun.loaded: 1 -> 4",
    ] {
        assert!(
            log.iter().any(|own| own == line),
            "{line} is not in {log:#?}"
        );
    }
    page.screenshot("loadout");

    page.choose_item("Lobby");
    for (team, user) in [("Right", "7"), ("Left", "8")] {
        page.choose("[data-control='joiner.team'] select", team);
        page.fill("[data-control=join] input", user);
    }
    page.click("[data-control=add_seat]");
    page.step(1);
    page.wait_for_text(
        "#vars",
        "0: user 7 (alive)teamRight1: user 8 (alive)teamLeft2: unassigned",
    );
    call(&page, "detach", "1");
    page.wait_for_text("#log", "detach(1): done");
    page.wait_for_text("#lanes", "Seat 0Seat 1Seat 2");
    page.screenshot("roster");

    page.choose_item("Guard");
    page.choose("[data-control=hit] select", "Right");
    page.fill("[data-control=hit] input", "30");
    page.wait_for_text("#vars", "health70");
    page.step(1);
    call(&page, "go to", "down@dead");
    page.wait_for_text("#vars .state", "down@dead");
    assert_eq!(
        page.exported("Guard"),
        ["0:hit=damage:30,from:Right", "1:down@dead"]
    );
}
