//! The page without a mouse, and where keys go after one has been used.

use super::Page;
use super::keys::{DOWN, END, ENTER, ESCAPE, HOME, LEFT, RIGHT, SHIFT, TAB};
use crate::support::EVERY_VERB;

#[track_caller]
fn tab_to(page: &Page, selector: &str) {
    for _ in 0..80 {
        if page.evaluate(&format!("document.activeElement.matches({selector:?})")) == true {
            return;
        }
        page.press_keys(TAB);
    }
    panic!("Tab never came to {selector}");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn it_is_played_from_the_keyboard_alone() {
    let page = Page::open(EVERY_VERB);
    page.settle();
    tab_to(&page, "#item");
    page.press_keys(&DOWN.repeat(4));
    page.wait_for_text("#vars .state", "standing@alive");
    tab_to(&page, "[data-control=side] select");
    page.press_keys(&format!("{DOWN}{RIGHT}{RIGHT}{RIGHT}{LEFT}"));
    page.wait_for_tick(2);
    tab_to(&page, "[data-control=doomed] input");
    page.press_keys(" ");
    page.wait_for_text("#vars .state", "down@dead");
    page.press_with(SHIFT, RIGHT);
    page.wait_for_tick(62);
    page.press_keys(HOME);
    page.wait_for_tick(0);
    page.press_keys(END);
    page.wait_for_tick(2);

    tab_to(&page, "[role=tab]");
    page.press_keys(RIGHT);
    page.wait_for("$('[aria-selected=true]') == document.activeElement && document.activeElement.textContent == 'Table'");
    page.wait_for_text(
        "[role=tabpanel]:not([hidden])",
        "deaths as it chose at tick 2",
    );
    tab_to(&page, "#play");
    assert_eq!(page.text("#saved"), "saved");
    page.press_keys(ENTER);
    page.wait_for_text("#play", "Pause");
    page.press_keys(" ");
    page.wait_for_text("#play", "Play");
    assert_eq!(page.exported("Guard"), ["0:side=Right", "2:doomed=true"]);

    let unnamed = "$$('button, input, select').filter((own) => own.checkVisibility()
        && !(own.ariaLabel || own.labels.length || (own.matches('button') && own.textContent))).map((own) => own.outerHTML).join()";
    assert_eq!(page.evaluate(unnamed), "");
    let size =
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight].join()";
    assert_eq!(page.evaluate(size), "1280,800");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn space_and_the_arrows_go_to_the_transport_after_the_mouse() {
    let page = Page::open(EVERY_VERB);
    page.choose_item("Guard");
    let play_and_pause = || {
        for label in ["Pause", "Play"] {
            page.press_keys(" ");
            page.wait_for_text("#play", label);
        }
        page.press_keys(HOME);
        page.wait_for_tick(0);
    };
    page.choose("[data-control=side] select", "Right");
    page.choose("[data-control=skin] select", "base");
    page.press_keys(&format!("{ESCAPE}{DOWN}{RIGHT}{RIGHT}"));
    page.wait_for_tick(2);
    play_and_pause();
    page.click("[data-control=doomed] input");
    play_and_pause();
    page.click("[data-control=vault]");
    play_and_pause();
    page.click("#source");
    page.drag("#timeline canvas", 40);
    play_and_pause();
    assert_eq!(
        page.exported("Guard"),
        ["0:side=Right", "0:doomed=true", "0:vault"]
    );
    assert_eq!(page.evaluate("$('#save').disabled"), true);
}
