//! Moving marks and blends on the timeline.

use super::Page;
use super::browser::eventually;
use super::keys::{CONTROL, END, ESCAPE, HOME, LEFT, RIGHT, SHIFT, TAB};
use super::mouse::Button;
use crate::support::{Scratch, root};
use std::fs;

/// The marks of `ruler` are a second apart on the timeline.
const DANCER: &str = "// é😀
character Dancer {
    fps 10;
    const LATE = 500ms;
    clip ruler: 1200ms, marks(near 100ms, far 1100ms);
    clip slow: 1s, marks(step 1s);
    clip back: 1s, marks(step 0ms);
    clip rest: 500ms;
    clip framed: 10f, marks(step 0f, named LATE);
    machine {
        group all {
            state a: ruler { end -> b blend 300ms; }
            state b: slow for 2s { end -> c; }
            state c: back reversed { end -> d; }
            state d: rest { end -> e; }
            state e: framed { terminal; }
        }
    }
}
";

fn handle(label: &str) -> String {
    format!(".handle[aria-label='{label}']")
}

fn movable(label: &str) -> String {
    handle(label) + ".movable"
}

/// Waits until the timeline shows what the editor has, since a new build draws the handles anew.
#[track_caller]
fn settle(page: &Page) {
    page.wait_for("$('#findings').ariaBusy != 'true' && $('main').ariaBusy == 'false'");
}

#[track_caller]
fn drag(page: &Page, label: &str, pixels: i64) {
    settle(page);
    page.drag(&movable(label), pixels);
}

fn open(scratch: &Scratch) -> (Page, String, i64) {
    let path = scratch.file("dancer.sinew", DANCER);
    let page = Page::open(&path);
    settle(&page);
    let [near, far] = ["near in ruler", "far in ruler"].map(|label| page.middle(&movable(label)).0);
    (page, path, far - near)
}

/// The number that stands after `lead` now that it is no longer as in `DANCER`.
#[track_caller]
fn changed(page: &Page, lead: &str) -> f64 {
    let read = |text: &str| {
        let after = text.split_once(lead).unwrap().1;
        let digits = after.split(char::is_alphabetic).next().unwrap();
        digits.parse::<f64>().unwrap()
    };
    eventually(
        || Some(read(&page.source())).filter(|&number| number != read(DANCER)),
        || format!("`{lead}` never changed"),
    )
}

#[track_caller]
fn assert_near(found: f64, wanted: f64, slack: f64) {
    assert!((found - wanted).abs() <= slack, "{found} is not {wanted}");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_drag_is_a_step_of_the_history_and_a_slip_is_nothing() {
    let scratch = Scratch::new();
    let (page, path, second) = open(&scratch);
    let far = movable("far in ruler");
    let (x, y) = page.middle(&far);

    page.drag(&far, 1);
    page.drag(&far, -3);
    page.mouse_to((x, y));
    page.mouse_down(Button::Right);
    page.mouse_to((x - 40, y));
    page.mouse_up(Button::Right);
    page.press_keys(ESCAPE);
    page.mouse_to((x, y));
    page.mouse_down(Button::Left);
    page.mouse_to((x - 40, y));
    page.wait_for(&format!("$({far:?}).matches('.held')"));
    page.screenshot("dragging");
    page.press_keys(ESCAPE);
    page.mouse_to((x - 50, y));
    page.mouse_up(Button::Left);
    page.drag(&handle("named in framed"), 30);
    assert_eq!((page.middle(&far), &*page.source()), ((x, y), DANCER));
    assert_eq!(page.evaluate("$('#undo').disabled"), true);

    // Typing has moved every place in the file, and has left it with an error.
    page.type_after("😀", " typed");
    page.type_after("fps 10;", " ?");
    page.wait_for_text("#status", "last good version");
    let typed = page.source();
    drag(&page, "far in ruler", -second / 4);
    assert_near(changed(&page, "far "), 850.0, 25.0);
    let once = page.source();
    drag(&page, "far in ruler", -second / 4);
    let moved = changed(&page, "far ");
    assert_near(moved, 600.0, 50.0);
    let twice = typed.replace("far 1100ms", &format!("far {moved}ms"));
    assert_eq!(page.source(), twice);

    for earlier in [&once, &typed, &typed.replace(" ?", ""), DANCER] {
        page.press_with(CONTROL, "z");
        page.wait_for_source(earlier);
    }
    page.press_with(&[CONTROL, SHIFT].concat(), "zzzz");
    page.wait_for_source(&twice);
    assert_eq!(fs::read_to_string(&path).unwrap(), DANCER);
    page.save();
    assert_eq!(fs::read_to_string(&path).unwrap(), twice);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_handle_goes_as_far_as_it_is_taken_and_stays_in_its_clip() {
    let scratch = Scratch::new();
    let (page, path, second) = open(&scratch);

    drag(&page, "step in slow", -second / 2);
    assert_near(changed(&page, "slow: 1s, marks(step "), 0.75, 0.015);
    drag(&page, "step in back", -second / 2);
    assert_near(changed(&page, "back: 1s, marks(step "), 500.0, 25.0);
    drag(&page, "step in framed", second * 3 / 10);
    assert_eq!(changed(&page, "10f, marks(step "), 3.0);
    drag(&page, "far in ruler", second);
    assert_eq!(changed(&page, "far "), 1200.0);
    drag(&page, "blend", -second);
    assert_eq!(changed(&page, "b blend "), 0.0);

    // After a reload, the handles can only have come from the edited spec.
    page.reload();
    page.wait_for(&format!(
        "$({:?})?.ariaValueText == '0ms'",
        movable("blend")
    ));
    settle(&page);
    assert_eq!(page.evaluate("$$('.handle.movable').length"), 6);
    drag(&page, "blend", second / 2);
    assert_near(changed(&page, "b blend "), 500.0, 25.0);

    // An arrow moves a handle that way on the timeline, whichever way its clip plays.
    let by_keys = |label: &str, held: &str, keys: &[&str], text: &str| {
        settle(&page);
        page.evaluate(&format!("$({:?}).focus()", movable(label)));
        page.press_with(held, &keys.concat());
        assert_eq!(page.evaluate("document.activeElement.ariaValueText"), text);
    };
    by_keys("blend", "", &[HOME, RIGHT, RIGHT, RIGHT, LEFT], "20ms");
    by_keys("blend", SHIFT, &[RIGHT], "21ms");
    by_keys("step in back", "", &[HOME, LEFT, RIGHT], "990ms");
    by_keys("step in slow", "", &[END, LEFT], "0.99s");
    by_keys("step in framed", "", &[RIGHT], "4f");
    settle(&page);
    page.press_keys(TAB);
    assert_eq!(
        page.evaluate("document.activeElement.ariaLabel"),
        "named in framed"
    );
    page.press_keys(RIGHT);
    assert_eq!(page.tick(), 0);
    page.save();
    let edits = [
        ("far 1100ms", "far 1200ms"),
        ("step 1s", "step 0.99s"),
        ("step 0ms", "step 990ms"),
        ("step 0f", "step 4f"),
        ("blend 300ms", "blend 21ms"),
    ];
    let wanted = (edits.iter()).fold(DANCER.to_owned(), |text, (old, new)| text.replace(old, new));
    assert_eq!(fs::read_to_string(&path).unwrap(), wanted);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_mark_in_a_sprite_goes_by_its_uneven_frames() {
    let scratch = Scratch::new();
    let sheet = fs::read(root().join("tests/assets/boxer.json")).unwrap();
    scratch.file("boxer.json", sheet);
    // The frames last 120, 40, 30, 10 and 200 ms.
    let spec = r#"character Boxer {
        clips from "boxer.json";
        clip hook = "left hook", marks(whoosh 1f);
        machine { group all { state punching: hook { terminal; } } }
    }"#;
    let path = scratch.file("boxer.sinew", spec);
    let page = Page::open(&path);
    let whoosh = movable("whoosh in hook");
    let shown = || {
        page.evaluate(&format!(
            "[$({whoosh:?}).ariaValueText, $({whoosh:?}).ariaValueNow].join()"
        ))
    };
    settle(&page);
    page.click(&whoosh);
    page.press_keys(RIGHT);
    assert_eq!(shown(), "2f,160");
    drag(&page, "whoosh in hook", 200);
    assert_eq!(shown(), "5f,400");
    page.save();
    assert_eq!(fs::read_to_string(&path).unwrap(), spec.replace("1f", "5f"));
}
