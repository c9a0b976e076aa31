//! Loading and exporting scripts.

use super::Page;
use crate::support::{SHOTGUN, Scratch};

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_broken_promise_is_played_at_a_click() {
    let page = Page::open("examples/promises/quick_swap.sinew");
    page.wait_for_text("#findings .error", "just over 250ms apart");
    page.click("#findings .replay");
    page.wait_for("$('#item').value == 'Sniper' && $('#log').textContent.split('Shot').length > 2");
    page.press_keys(" ");
    page.wait_for("$('#play').textContent == 'Play' && $('#save').disabled");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_script_goes_to_its_item_and_a_bad_one_changes_nothing() {
    let scratch = Scratch::new();
    let page = Page::open(SHOTGUN);
    page.click("[data-control=reload]");
    page.load("# sinew run shotgun.sinew Sawn --hz 100 --seed 3\n1.12s:trigger=false\n1101ms:Trigger=TRUE\n7:reload");
    let entries = ["7:reload", "111:trigger=true", "112:trigger=false"];
    assert_eq!(page.exported("Sawn"), entries);
    page.go_to(111);
    page.wait_for("$('[data-control=trigger] input').checked");

    let bad = "# sinew run shotgun.sinew Shotgun --hz 30 --seed 9\n1:reload\n2:<b id=bold>\n3:trigger=maybe";
    page.upload("#script", &scratch.file("bad.txt", bad));
    page.wait_for_text("#status", "Not loaded: bad.txt, line 3: `Shotgun` has no input, request, condition or variable `<b id`");
    page.wait_for_text(
        "#status",
        "bad.txt, line 4: `trigger` takes `true` or `false`, not `maybe`",
    );
    page.wait_for("$('#status').scrollHeight <= $('#status').clientHeight && $('#status').scrollWidth <= $('#status').clientWidth");
    page.screenshot("bad-script");
    assert_eq!(
        page.evaluate("['#item', '#hz', '#seed'].map((own) => $(own).value).join()"),
        "Sawn,100,3"
    );
    assert_eq!(page.exported("Sawn"), entries);

    #[cfg(unix)]
    {
        page.click("#export");
        let replayed =
            crate::preview_recordings::replayed("Sawn.txt", &page.downloaded("Sawn.txt"));
        page.go_to(211);
        assert_eq!(page.log(), replayed);
    }
    page.choose_item("Shotgun");
    assert_eq!(page.exported("Shotgun"), ["0:reload"]);
}
