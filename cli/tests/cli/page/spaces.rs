//! Blend spaces, and the inputs that dragging their cursors records.

use super::Page;
use super::keys::{ESCAPE, LEFT, RIGHT, UP};
use super::mouse::Button;
use crate::support::Scratch;

const CLIPS: &str = "
    clip rest: 1s, loop;
    clip walk: 1s, loop, motion(forward 2m);
    clip left: 1s, loop, motion(right -1m);
    clip right: 1s, loop, motion(right 1m);
    machine { group legs { state moving: gait; } }";

/// Its spec has a space `gait`.
fn open(scratch: &Scratch, members: &str) -> Page {
    let spec = format!("#[allow(unused)] character Body {{ {members} {CLIPS} }}");
    let page = Page::open(&scratch.file("body.sinew", spec));
    page.settle();
    page.open_tab("Space");
    page.settle();
    page
}

fn point(page: &Page, place: usize) -> (i64, i64) {
    page.middle(&format!("#spaces .point:nth-of-type({}) circle", place + 1))
}

/// The clips that have a weight, as the space shows them.
#[track_caller]
fn wait_for_weights(page: &Page, weights: &str) {
    page.wait_for(&format!(
        "$$('#spaces .shown').map((own) => own.textContent).join(', ') == {weights:?}"
    ));
    page.settle();
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_cursor_is_dragged_and_keyed_and_records_its_vector() {
    let scratch = Scratch::new();
    let page = open(
        &scratch,
        "input velocity: vec3; space gait(velocity) { rest; walk; left; right; }",
    );
    assert_eq!(
        page.evaluate("$$('#spaces .side').length"),
        5,
        "two triangles"
    );
    page.wait_for_text("#spaces small", "Dragging sets velocity.");
    let [rest, walk, left, right] = [0, 1, 2, 3].map(|place| point(&page, place));
    assert!(
        walk.1 < rest.1 && left.0 < rest.0 && rest.0 < right.0,
        "it is seen from above"
    );

    page.mouse_to(page.middle("#spaces .cursor"));
    page.mouse_down(Button::Left);
    page.mouse_to(walk);
    wait_for_weights(&page, "walk 100%");
    page.press_keys(ESCAPE);
    page.mouse_to(left);
    page.mouse_up(Button::Left);
    wait_for_weights(&page, "rest 100%");

    page.drag_between(rest, right);
    wait_for_weights(&page, "right 100%");
    page.press_keys(&[LEFT.repeat(5), UP.repeat(4)].concat());
    wait_for_weights(&page, "rest 30%, walk 20%, right 50%");
    assert_eq!(page.tick(), 0);
    assert_eq!(page.exported("Body"), ["0:velocity=0.4,0.5,0"]);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn behind_a_meter_the_input_is_worked_out_and_time_runs_until_the_cursor_arrives() {
    let scratch = Scratch::new();
    let members = "input stick: vec3;
        meter pace: 0..=4 toward 4 * length(stick) by 20 per 1s;
        space gait(pace) { rest; walk; }";
    let page = open(&scratch, members);
    page.wait_for_text("#spaces small", "Dragging sets stick. A meter follows");
    page.click("#spaces .point:nth-of-type(2) circle");
    wait_for_weights(&page, "walk 100%");
    page.wait_for_text("#spaces figcaption", "pace 2.00");
    assert!(
        (5..=6).contains(&page.tick()),
        "2 at 20 a second takes 6 ticks"
    );
    assert_eq!(page.exported("Body"), ["0:stick=0.5,0,0"]);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_whole_number_and_a_switch_are_set_and_a_variable_is_not() {
    let scratch = Scratch::new();
    let rows = "{ 0, 0 => rest; 0, 1 => walk; -1, 0 => left; 1, 0 => right; }";
    let members = format!(
        "input lean: 0..=200; input fast: bool;
         space gait(lean * 1% - 1, if fast {{ 1 }} else {{ 0 }}) {rows}"
    );
    let page = open(&scratch, &members);
    page.drag_between(point(&page, 2), point(&page, 1));
    wait_for_weights(&page, "walk 100%");
    assert_eq!(page.exported("Body"), ["0:lean=100", "0:fast=true"]);
    drop(page);

    let page = open(
        &scratch,
        &format!("input lean: f32; var tired: 0..=1 = 0; space gait(lean, tired) {rows}"),
    );
    page.wait_for_text(
        "#spaces small",
        "Dragging sets lean. No input moves tired now",
    );
    page.drag_between(point(&page, 0), point(&page, 1));
    page.press_keys(&[UP, RIGHT].concat());
    wait_for_weights(&page, "rest 90%, right 10%");
    assert_eq!(page.exported("Body"), ["0:lean=0.1"]);
}
