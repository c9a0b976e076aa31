//! The previewer's page, used as a person would.

use crate::browser::Browser;
use crate::served::Server;
use crate::support::{SHOTGUN, Scratch, root};
use std::fs;

const BACKSPACE: &str = "\u{e003}";
const TRIGGER: &str = "[data-control=trigger] input";

/// Steps one tick at a time, so that the speed of the machine does not matter.
fn step_until(browser: &Browser, state: &str) {
    for _ in 0..100 {
        if browser.evaluate("$('#vars .state').textContent") == state {
            return;
        }
        step(browser, "#forward");
    }
    panic!("it never came to {state}");
}

fn step(browser: &Browser, button: &str) {
    let before = browser.evaluate("$('#clock').value");
    browser.click(button);
    browser.wait_for(&format!("$('#clock').value != {before}"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_shotgun_is_played_broken_and_tuned() {
    let scratch = Scratch::new();
    let spec = fs::read_to_string(root().join(SHOTGUN)).unwrap();
    // With this, a reload has more than one shell to put in.
    let spec = spec.replace("0..=8 = 8", "0..=8 = 2");
    let path = scratch.file("shotgun.sinew", &spec);
    let server = Server::preview(&path);
    let browser = Browser::open(&server);
    browser.wait_for_text("#vars .state", "raising@draw");
    browser.evaluate("($('#hz').value = 10, $('#hz').dispatchEvent(new Event('change')))");

    step_until(&browser, "ready@idle");
    browser.click("[data-control=reload]");
    step_until(&browser, "inserting@reloading");
    browser.click(TRIGGER);
    step_until(&browser, "closing@reloading");
    browser.wait_for_text("#vars", "loaded3");
    step(&browser, "#back");
    browser.wait_for_text("#vars .state", "inserting@reloading");

    browser.evaluate("($('textarea').focus(), $('textarea').setSelectionRange(...Array(2).fill($('textarea').value.indexOf(' { end -> inserting'))))");
    browser.press_keys("x");
    browser.wait_for_text("#findings .error", "`openx`");
    browser.wait_for_text("#status", "last good version");
    browser.press_keys(BACKSPACE);
    browser.wait_for("!$('#findings .error') && !$('#status').textContent");

    browser.drag(".handle.mark.movable", -15);
    browser.wait_for(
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
    browser.wait_for_text("#vars .state", "opening@reloading");
    browser.wait_for("$('textarea').value.includes('<b id=bold>') && !$('#bold')");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_broken_promise_is_played_at_a_click() {
    let server = Server::preview("examples/promises/quick_swap.sinew");
    let browser = Browser::open(&server);
    browser.wait_for_text("#findings .error", "just over 250ms apart");
    browser.click("#findings .replay");
    browser
        .wait_for("$('#item').value == 'Sniper' && $('#log').textContent.split('Shot').length > 2");
}
