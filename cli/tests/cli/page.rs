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

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_skeleton_follows_the_weights_masks_and_differences_of_its_layers() {
    let scratch = Scratch::new();
    let model = fs::read(root().join("examples/assets/mannequin.glb")).unwrap();
    scratch.file("mannequin.glb", model);
    let spec = r#"character Runner {
        clips from "mannequin.glb";
        clip walk = "Walk", loop;
        clip run = "Run", loop;
        clip aim = "Aim", loop;
        meter pace: 0..=2 = 1 toward 1 by 1 per 1s;
        space gait(pace) { 0 => walk; 2 => run; }
        machine { group legs { state moving: gait; } }
        layer sway { additive from aim; weight pace / 4; group chest { state swaying: walk; } }
        layer arms { group hands { state lowered: none; } }
    }"#;
    let server = Server::preview(&scratch.file("runner.sinew", spec));
    let browser = Browser::open(&server);
    browser.wait_for_text("#vars", "pace1.0");
    browser.wait_for_text("#tracks", "sway at 25%: walk");
    browser.wait_for_text("#masks", "arms from");
    step(&browser, "#forward");
    assert_eq!(browser.evaluate("$('#status').textContent"), "");

    // Three joints in a chain, which each clip moves and turns alike. The second gets half of a
    // difference of 4 m and 179 degrees, and the third goes a quarter of the way from 1 m to 5 m.
    browser.evaluate(
        "void import('./skeleton.js').then(({ posed }) => {
            const joints = ['a', 'b', 'c'].map((name, place) => ({ name, parent: place - 1 }));
            const clip = (x, degrees) => {
                const half = degrees * Math.PI / 360;
                const parts = [x, 0, 0, 0, 0, Math.sin(half), Math.cos(half), 1, 1, 1];
                return { joints, frames: [{ time: 0, joints: joints.map(() => parts) }] };
            };
            const clips = [clip(1, 0), clip(7, 149), clip(3, -30), clip(5, 0)];
            const app = {
                recording: (place) => clips[place],
                machine: { styles: [{}, { additive: true, reference: 2 }, {}] },
                frame: { tracks: [[0, 0, 0, 1], [1, 1, 0, 1], [2, 3, 0, 1]], layers: [1, 0.5, 0.25] },
            };
            const masks = [{ joints: ['b'], except: ['c'] }, { joints: ['c'], except: [] }];
            const base = { origin: [0, 0, 0], axes: [[1, 0, 0], [0, 1, 0], [0, 0, 1]] };
            window.places = posed(app, clips[0], masks, base).map(({ place }) => place.origin.map(Math.round).join());
        })",
    );
    browser.wait_for("window.places?.join(' ') == '1,0,0 4,0,0 4,2,0'");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_loaded_script_can_give_times() {
    let server = Server::preview(SHOTGUN);
    let browser = Browser::open(&server);
    browser.evaluate(
        r"void import('./take.js').then(({ Take }) => {
            window.take = new Take();
            take.load('# --hz 100\n1.12s:a\n1101ms:b=1\n7:c');
        })",
    );
    browser.wait_for(r"window.take?.script == '7:c\n111:b=1\n112:a\n'");
}
