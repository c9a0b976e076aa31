//! Typing, dragging and saving.

use super::Page;
use super::keys::BACKSPACE;
use crate::support::{SHOTGUN, Scratch, root};
use std::fs;

const TRIGGER: &str = "[data-control=trigger] input";

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_shotgun_is_played_broken_and_tuned() {
    let scratch = Scratch::new();
    let spec = fs::read_to_string(root().join(SHOTGUN)).unwrap();
    // With this, a reload has more than one shell to put in.
    let spec = spec.replace("0..=8 = 8", "0..=8 = 2");
    let path = scratch.file("shotgun.sinew", &spec);
    let page = Page::open(&path);
    page.wait_for_text("#vars .state", "raising@draw");
    page.fill("#hz", "10");

    page.step_until("ready@idle");
    page.click("[data-control=reload]");
    page.step_until("inserting@reloading");
    page.click(TRIGGER);
    page.step_until("closing@reloading");
    page.wait_for_text("#vars", "loaded3");
    page.step(-1);
    page.wait_for_text("#vars .state", "inserting@reloading");

    page.evaluate("($('textarea').focus(), $('textarea').setSelectionRange(...Array(2).fill($('textarea').value.indexOf(' { end -> inserting'))))");
    page.press_keys("x");
    page.wait_for_text("#findings .error", "`openx`");
    page.wait_for_text("#status", "last good version");
    page.press_keys(BACKSPACE);
    page.wait_for("!$('#findings .error') && !$('#status').textContent");

    page.drag(".handle.mark.movable", -15);
    page.wait_for(
        "!$('textarea').value.includes('seat 300ms') && $('#saved').textContent == 'saved'",
    );
    let saved = fs::read_to_string(&path).unwrap();
    let moved: u32 = saved
        .split_once("marks(seat ")
        .unwrap()
        .1
        .split_once("ms")
        .unwrap()
        .0
        .parse()
        .unwrap();
    assert!((100..280).contains(&moved), "{moved}");
    assert_eq!(
        saved,
        spec.replace("seat 300ms", &format!("seat {moved}ms"))
    );

    // Another editor's change is played against the same input, and its text stays text.
    let theirs = saved.replace("clip open: 500ms;", "clip open: 5s; // <b id=bold>");
    fs::rename(scratch.file("new", theirs), &path).unwrap();
    page.wait_for_text("#vars .state", "opening@reloading");
    page.wait_for("$('textarea').value.includes('<b id=bold>') && !$('#bold')");
}
