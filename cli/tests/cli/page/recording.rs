//! What the recording outlives.

use super::Page;
use crate::support::{SHOTGUN, Scratch, root};
use std::fs;

const TRIGGER: &str = "[data-control=trigger] input";

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_short_press_outlives_another_rate_another_item_a_reload_and_a_restart() {
    let scratch = Scratch::new();
    let spec = fs::read_to_string(root().join(SHOTGUN)).unwrap();
    let path = scratch.file("shotgun.sinew", &spec);
    let mut page = Page::open(&path);
    page.settle();
    page.go_to(70);
    // A value replaces the one before it at that tick.
    for _ in 0..3 {
        page.click(TRIGGER);
        page.settle();
    }
    page.step(1);
    page.click(TRIGGER);
    let press = ["70:trigger=true", "71:trigger=false"];
    assert_eq!(page.exported("Shotgun"), press);
    let log = page.log();
    assert!(
        log.contains(&"70 event Shot { pellets: 8 }".to_owned()),
        "{log:?}"
    );

    page.fill("#hz", "7");
    page.wait_for_tick(8);
    assert_eq!(
        page.exported("Shotgun"),
        ["9:trigger=true", "9:trigger=false"]
    );
    page.fill("#hz", "60");
    page.wait_for_tick(71);
    assert_eq!(page.log(), log);

    page.choose_item("Sawn");
    page.wait_for_tick(0);
    page.fill("#seed", "18446744073709551615");
    page.click("[data-control=reload]");
    page.reload();
    page.wait_for_text("#log", "reload");
    page.wait_for("$('#item').value == 'Sawn' && $('#seed').value == '18446744073709551615'");
    page.choose_item("Shotgun");
    page.wait_for_tick(71);
    assert_eq!(page.log(), log);

    page.restart_server();
    page.reload();
    page.wait_for_tick(71);
    page.go_to(5000);
    page.wait_for_text("#vars", "loaded7");

    // An input's entries wait for its name to come back, and an item takes its own to a new name.
    fs::rename(
        scratch.file(
            "new",
            spec.replace("trigger", "pulled").replace("Shotgun", "Pump"),
        ),
        &path,
    )
    .unwrap();
    page.wait_for_text("#status", "Left out of the recording: `Pump` has no input");
    page.wait_for_text("#vars", "loaded8");
    fs::rename(scratch.file("new", &spec), &path).unwrap();
    page.wait_for_text("#vars", "loaded7");

    page.go_to(71);
    page.click("#clear");
    assert_eq!(page.exported("Shotgun"), press[..1]);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_variant_plays_the_recording_of_its_item() {
    let scratch = Scratch::new();
    scratch.file("guns.csv", "Name,Cycle\nSlow,1s\nQuick,100ms\n");
    let spec = r#"weapon Gun {
        variants from "guns.csv";
        const CYCLE = 500ms;
        input trigger: bool;
        var shots: 0..=99;
        idle { state ready; }
        activity fire when trigger { state firing for CYCLE { enter { shots += 1; } end -> idle; } }
    }"#;
    let page = Page::open(&scratch.file("gun.sinew", spec));
    page.click(TRIGGER);
    page.go_to(110);
    page.wait_for_text("#vars", "shots4");
    page.choose("#variant", "Quick");
    page.wait_for_text("#vars", "shots19");
    page.reload();
    page.wait_for_text("#vars", "shots19");
    page.wait_for("$('#variant').value == 'Quick' && $('#item').length == 1");
    assert_eq!(page.exported("Gun-Quick"), ["0:trigger=true"]);
}
