//! Loading and exporting scripts.

use super::Page;
use crate::support::SHOTGUN;

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_broken_promise_is_played_at_a_click() {
    let page = Page::open("examples/promises/quick_swap.sinew");
    page.wait_for_text("#findings .error", "just over 250ms apart");
    page.click("#findings .replay");
    page.wait_for("$('#item').value == 'Sniper' && $('#log').textContent.split('Shot').length > 2");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_loaded_script_can_give_times() {
    let page = Page::open(SHOTGUN);
    page.evaluate(
        r"void import('./take.js').then(({ Take }) => {
            window.take = new Take();
            take.load('# --hz 100\n1.12s:a\n1101ms:b=1\n7:c');
        })",
    );
    page.wait_for(r"window.take?.script == '7:c\n111:b=1\n112:a\n'");
}
