//! Typing, dragging and saving.

use super::Page;
use super::keys::{BACKSPACE, ENTER, ESCAPE, LEFT, SHIFT, TAB};
use super::source::SOURCE;
use crate::support::{SHOTGUN, Scratch, root};
use serde_json::Value;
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

    page.type_after("state opening: open", "x");
    page.wait_for_text("#findings .error", "`openx`");
    page.wait_for_text("#status", "last good version");
    page.press_keys(BACKSPACE);
    page.wait_for("!$('#findings .error') && !$('#status').textContent");

    page.drag(".handle.mark.movable", -15);
    page.wait_until_it_is("not saved");
    page.save();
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
    fs::rename(scratch.file("new", &theirs), &path).unwrap();
    page.wait_for_text("#vars .state", "opening@reloading");
    page.wait_for_source(&theirs);
    assert_eq!(
        page.evaluate(&format!("{SOURCE}.querySelector('#bold')")),
        Value::Null
    );
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_editor_colours_completes_explains_and_indents() {
    let scratch = Scratch::new();
    let spec = "// 😀
weapon Gun {
    /// Its <img src=x> loop.
    clip resting_in_a_clip_with_a_long_name: 1s, loop;
    idle {
        state ready;
    }
}
";
    let path = scratch.file("gun.sinew", spec);
    let page = Page::open(&path);
    page.wait_in_source(".is-keyword", "weapon");
    page.wait_in_source(".is-clip", "resting_in_a_clip_with_a_long_name");

    page.cursor_after("clip rest");
    page.mouse_to(page.cursor_place());
    page.wait_in_source(".prose", "Its <img src=x> loop.");
    page.wait_in_source(".prose", "It lasts 1000ms, and loops.");
    page.screenshot("hover");
    page.mouse_to((1, 1));

    page.type_after("state ready", ": rest");
    page.wait_in_source(".cm-tooltip-autocomplete [aria-selected]", "resting_in");
    page.wait_for_text("#findings .error", "`rest`");
    page.wait_in_source(".cm-lintRange-error", "rest");
    page.screenshot("completion");
    assert_eq!(
        page.evaluate("$$('#findings *').some((own) => own.scrollWidth > own.clientWidth)"),
        false
    );
    page.press_keys(TAB);
    let completed = spec.replace("ready", "ready: resting_in_a_clip_with_a_long_name");
    page.wait_for_source(&completed);

    // Space and the arrows are the editor's while it has the focus.
    page.type_after("idle {", &format!("{ENTER}// 1 {LEFT}2{TAB}{TAB}"));
    page.press_with(SHIFT, TAB);
    let indented = completed.replace("idle {", "idle {\n            // 12 ");
    page.wait_for_source(&indented);
    assert_eq!((page.tick(), &*page.text("#play")), (0, "Play"));
    page.press_keys(&[ESCAPE, TAB].concat());
    page.wait_for("document.activeElement != $('#source')");
    page.cursor_after("idle");
    page.click("#timeline canvas");
    page.press_keys(" ");
    page.wait_for_text("#play", "Pause");
    page.save();
    assert_eq!(fs::read_to_string(&path).unwrap(), indented);
}
