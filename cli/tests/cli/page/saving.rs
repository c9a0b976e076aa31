//! What reaches the disk, and what outlives a reload, a restart or a tab.

use super::Page;
use super::browser::{Browser, Graphics};
use super::keys::{BACKSPACE, CONTROL};
use crate::served::Server;
use crate::support::Scratch;
use std::fs;

const GUN: &str = "// top
weapon Gun {
    clip rest: 1s, loop;
    idle { state ready: rest; }
}
";

fn on_disk(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

fn noted(note: &str) -> String {
    GUN.replace("// top", &format!("// top{note}"))
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn each_file_has_its_own_history_and_all_are_saved_or_reported() {
    let scratch = Scratch::new();
    let main = "// main\nuse \"gun.sinew\";\n";
    let used = scratch.file(
        "gun.sinew",
        format!("\u{feff}{}", GUN.replace('\n', "\r\n")),
    );
    let path = scratch.file("main.sinew", main);
    let page = Page::open(&path);

    page.type_after("// main", " 1");
    page.choose("#file", "gun.sinew");
    page.type_after("// top", " é");
    page.wait_until_it_is("not saved: main.sinew, gun.sinew");
    page.choose("#file", "main.sinew");
    page.click("#undo");
    page.wait_for_source(main);
    page.wait_until_it_is("not saved: gun.sinew");
    page.click("#redo");
    assert_eq!(on_disk(&path), main);
    page.save();
    assert_eq!(on_disk(&path), main.replace("main", "main 1"));
    let windows = |note| format!("\u{feff}{}", noted(note).replace('\n', "\r\n"));
    assert_eq!(on_disk(&used), windows(" é"));

    // A save is no end to the history.
    page.click("#undo");
    page.choose("#file", "gun.sinew");
    page.type_after("é", "!");
    let mut locked = fs::metadata(&path).unwrap().permissions();
    locked.set_readonly(true);
    fs::set_permissions(&path, locked).unwrap();
    page.click("#save");
    page.wait_for_text("#alerts", "main.sinew was not saved: the file is read-only");
    page.wait_until_it_is("not saved: main.sinew");
    assert_eq!(on_disk(&used), windows(" é!"));
    assert_eq!(on_disk(&path), main.replace("main", "main 1"));

    page.choose("#file", "main.sinew");
    page.click("#revert");
    page.wait_until_it_is("saved");
    assert_eq!(page.text("#alerts"), "");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn either_version_of_a_file_that_changed_on_disk_can_be_kept() {
    let scratch = Scratch::new();
    let path = scratch.file("gun.sinew", GUN);
    let write = |note| fs::rename(scratch.file("new", noted(note)), &path).unwrap();
    let page = Page::open(&path);
    let shows = |side: &str, text: &str| {
        page.wait_for(&format!(
            "$('#conflict').checkVisibility() && $('#versions').shadowRoot.querySelector('.cm-merge-{side}')?.textContent.includes({text:?})"
        ));
    };

    page.type_after("// top", " mine");
    write(" <b>theirs");
    shows("a", "// top <b>theirs");
    shows("b", "// top mine");
    page.screenshot("conflict");
    page.press_with(CONTROL, "s");
    page.wait_for_text(
        "#alerts",
        "gun.sinew was not saved: the file has changed on disk",
    );
    page.reload();
    shows("b", "// top mine");
    page.click("#keep-yours");
    page.wait_for("$('#conflict').hidden");
    assert_eq!(on_disk(&path), noted(" <b>theirs"));
    page.save();
    assert_eq!(on_disk(&path), noted(" mine"));

    page.type_after("mine", " too");
    write(" theirs again");
    shows("a", "theirs again");
    page.click("#keep-theirs");
    page.wait_for_source(&noted(" theirs again"));
    page.wait_until_it_is("saved");
    page.press_with(CONTROL, "z");
    page.wait_for_source(&noted(" mine too"));
    assert_eq!(on_disk(&path), noted(" theirs again"));

    // A file that has gone is not saved, and the text waits for its return.
    fs::remove_file(&path).unwrap();
    page.wait_for_text("#status", "cannot read");
    page.press_with(CONTROL, "s");
    page.wait_for_text("#alerts", "gun.sinew was not saved");
    write(" theirs again");
    page.save();
    assert_eq!(on_disk(&path), noted(" mine too"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn unsaved_text_outlives_the_page_and_the_server() {
    let scratch = Scratch::new();
    let path = scratch.file("gun.sinew", GUN);
    let server = Server::preview_as_usual(&path);
    let page = Browser::start(Graphics::Plain);
    page.visit(&server.address());

    page.type_after("// top", " one");
    page.reload();
    page.wait_for_source(&noted(" one"));
    page.wait_until_it_is("not saved");
    page.click("#undo");
    page.wait_until_it_is("saved");
    page.click("#redo");

    drop(server);
    page.wait_for_text("#status", "stopped");
    page.type_after("one", " two");
    page.press_with(CONTROL, "s");
    page.wait_for_text("#alerts", "the previewer has stopped");
    let server = Server::preview_as_usual(&path);
    page.wait_for("!$('#status').textContent && !$('#alerts').textContent");
    assert_eq!(on_disk(&path), GUN);
    page.save();
    assert_eq!(on_disk(&path), noted(" one two"));

    // What changes while no server runs is seen.
    drop(server);
    fs::write(&path, noted(" three")).unwrap();
    let server = Server::preview_as_usual(&path);
    page.wait_for_source(&noted(" three"));

    // Another spec at the same address gets nothing of this one's, and takes nothing away.
    page.type_after("three", " four");
    let (port, address) = (server.port, server.address());
    drop(server);
    let user = "use \"gun.sinew\";\n";
    let other = Server::preview_at(&[&scratch.file("user.sinew", user)], port);
    page.wait_for_text("#status", "another spec is now previewed");
    page.reload();
    page.wait_for_source(user);
    page.choose("#file", "gun.sinew");
    page.wait_for_source(&noted(" three"));
    drop(other);

    // The command opens a new tab, and the old one is gone.
    let old = page.this_tab();
    page.new_tab();
    page.close_tab(&old);
    let server = Server::preview_as_usual(&path);
    assert_eq!(server.address(), address);
    page.visit(&address);
    page.wait_for_source(&noted(" three four"));
    page.save();
    assert_eq!(on_disk(&path), noted(" three four"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn two_tabs_keep_their_own_text_and_play_on() {
    let scratch = Scratch::new();
    let path = scratch.file("gun.sinew", GUN);
    let mut page = Page::open(&path);
    let first = page.this_tab();
    page.type_after("state ready", "2");
    page.wait_for_text("#vars .state", "ready2@idle");
    page.type_after("loop;", " ?");
    page.wait_for_text("#status", "last good version");
    let broken = page.source();

    let second = page.new_tab();
    page.visit(&page.address());
    page.wait_for_source(GUN);
    page.wait_for("!$('#in-open-tab').hidden");
    page.cursor_after("state ready");
    for count in 1..=9 {
        page.press_keys("9");
        page.wait_for_text("#vars .state", &format!("ready{}@", "9".repeat(count)));
    }
    let nines = page.source();

    // Each of these needs frames that the tab does not have yet.
    let plays_on = |page: &Page, hz| {
        page.step(-page.tick());
        page.fill("#hz", hz);
        page.step(2);
        assert_eq!(page.text("#vars .state"), "ready2@idle");
        page.wait_for_text("#status", "last good version");
    };
    page.go_to_tab(&first);
    plays_on(&page, "30");
    page.stop_server();
    page.wait_for_text("#status", "stopped");
    page.restart_server();
    page.wait_for("!$('#status').textContent.includes('stopped')");
    plays_on(&page, "20");
    page.reload();
    page.wait_for_source(&broken);
    plays_on(&page, "10");

    page.close_tab(&second);
    page.wait_for_open_tabs(1);
    page.reload();
    page.wait_for("!$('#in-closed-tab').hidden");
    page.new_tab();
    page.visit(&page.address());
    page.wait_for_source(&nines);
    page.save();
    assert_eq!(on_disk(&path), nines);

    page.go_to_tab(&first);
    page.wait_for("!$('#conflict').hidden");
    page.type_after("loop; ?", &BACKSPACE.repeat(2));
    page.click("#keep-yours");
    page.save();
    assert_eq!(on_disk(&path), GUN.replace("ready", "ready2"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn text_that_the_browser_cannot_keep_is_said_to_be_at_risk() {
    let scratch = Scratch::new();
    let path = scratch.file("gun.sinew", GUN);
    let page = Page::open(&path);
    page.wait_for_source(GUN);
    page.evaluate(
        "Array.from({ length: 23 }, (_, step) => {
            try { localStorage.setItem(step, 'x'.repeat(2 ** (22 - step))); } catch {}
        })",
    );
    page.type_after("// top", " one");
    page.wait_for_text("#alerts", "a reload would lose it");
    page.save();
    assert_eq!(
        (on_disk(&path), page.text("#alerts")),
        (noted(" one"), String::new())
    );
}
