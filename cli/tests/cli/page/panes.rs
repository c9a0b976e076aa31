//! The timeline, the log and the table.

use super::Page;
use super::mouse::Button;
use crate::support::{EVERY_VERB, MENAGERIE, SHOTGUN};

/// Across the timeline from its labels, as a share of the eight seconds that it shows at first.
const ACROSS: &str = "((seconds) => 84 + (seconds / 8) * ($('#timeline canvas').clientWidth - 84))";

/// How far up its lane a meter's curve is at a time, from 0 to 1.
fn height_of_curve(page: &Page, meter: &str, seconds: f64) -> f64 {
    let height = page.evaluate(&format!(
        "(({{ offsetTop, offsetHeight }}) => {{
            const {{ data }} = $('#timeline canvas').getContext('2d').getImageData({ACROSS}({seconds}), offsetTop, 1, offsetHeight);
            const inks = data.filter((_, place) => place % 4 == 3);
            return 1 - inks.indexOf(Math.max(...inks)) / offsetHeight;
        }})($('[data-lane=\"meter {meter}\"]'))"
    ));
    height.as_f64().unwrap()
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn meters_pauses_and_rates_can_be_seen() {
    let page = Page::open(EVERY_VERB);
    page.load("# --hz 100\n0:haste=200\n0:trigger=true\n200:trigger=false");
    page.wait_for_text("#vars", "rate2×");
    page.go_to(19);
    page.wait_for_text("#vars", "paused200 ms left");
    page.go_to(600);
    assert!(!page.text("#vars").contains("paused"));
    page.wait_for("$('[data-lane=pace]')");
    let is_purple = |seconds: f64| {
        let pixel = format!(
            "$('#timeline canvas').getContext('2d').getImageData({ACROSS}({seconds}), $('[data-lane=pace]').offsetTop + 2, 1, 1).data"
        );
        page.evaluate(&format!(
            "(([red, green, blue]) => blue > red && red > green)({pixel})"
        )) == true
    };
    assert_eq!([0.05, 0.25, 0.52].map(is_purple), [false, true, false]);
    // It rises for 2 s but for two pauses of 0.3 s, and then falls as fast.
    for (seconds, value) in [(1.6, 0.5), (2.1, 0.65), (2.9, 0.25), (5.1, 0.0)] {
        let height = height_of_curve(&page, "heat", seconds);
        assert!((height - value).abs() < 0.1, "{height} at {seconds} s");
    }
    page.screenshot("meters");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_long_recording_is_scrubbed_and_its_log_read_back() {
    let page = Page::open(SHOTGUN);
    let refills = (0..250).map(|count| format!("{}:shells={}\n", 1 + count * 40, count % 100));
    page.load(&String::from_iter(refills));

    // The view stays while the button is down, however the pointer moves at the edge.
    let (edge, y) = page.place_in("#timeline canvas", 0.99, 0.05);
    page.mouse_to((edge - 300, y));
    page.mouse_down(Button::Left);
    for wobble in 0..6 {
        page.mouse_to((edge + 60 + wobble, y));
        page.wait_for_tick(479);
    }
    page.mouse_up(Button::Left);
    page.settle();
    assert_eq!(page.tick(), 479);

    page.click("#end");
    page.wait_for_tick(9961);
    let log = page.log();
    assert_eq!((log.len(), &*log[199]), (200, "9961 var shells: 48 -> 49"));
    page.scroll("#log", -100_000);
    page.wait_for("$$('#log li').length == 400");
    page.scroll("#log", -100_000);
    page.wait_for("$('#log button').hidden");
    assert_eq!(
        page.log()[..3],
        ["0 enter raising@draw", "0 play raise", "1 input shells = 0"]
    );
    page.click("#log li:nth-child(3)");
    page.wait_for_tick(1);

    // Of the 500 stretches, it fetches only those of the last 30 s.
    page.settle();
    page.evaluate(
        "(performance.setResourceTimingBufferSize(1e6), performance.clearResourceTimings())",
    );
    page.go_to(99_999);
    let fetched = page.evaluate("performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('/frames')).length");
    assert!((1..=12).contains(&fetched.as_i64().unwrap()), "{fetched}");
    assert_eq!(page.log(), log);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_table_gives_the_reasons_of_its_last_asking() {
    let page = Page::open(EVERY_VERB);
    page.choose_item("Guard");
    page.load("0:level=2\n10:side=Right\n10:level=7\n20:vault\n21:level=1");
    page.open_tab("Table");
    page.wait_for_text("#tables", "ruled out by side");
    // The same row wins, for another reason.
    page.go_to(12);
    page.wait_for_text(
        "#tables",
        "stance as it chose at tick 12side = Rightlevel = 7",
    );
    page.wait_for_text("#tables", "ruled out by level");
    page.screenshot("table");

    page.click("[data-control=doomed] input");
    page.choose("#tables select", "stance");
    page.go_to(900);
    page.wait_for_text(
        "#tables",
        "stance as it chose at tick 11side = Rightlevel = 7",
    );
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn an_item_with_only_tables_shows_those_and_nothing_of_the_last() {
    let page = Page::open(MENAGERIE);
    page.wait_for("$('#log li')");
    page.choose("#item", "Catalogue");
    page.wait_for_text("#status", "nothing to play");
    page.wait_for("!$('#log li') && !$('#vars').textContent && !$('#timeline').checkVisibility()");
    page.open_tab("Table");
    page.choose(
        "#tables select",
        page.text("#tables option:nth-child(2)").as_str(),
    );
    page.wait_for("$('#tables td')");
    page.choose_item("Brute");
    page.wait_for("$('#log li') && $('#timeline').checkVisibility() && !$('#status').textContent");
}
