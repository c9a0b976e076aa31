//! Sprites on the stage.

use super::Page;
use crate::support::{Scratch, root};
use serde_json::{Value, json};
use std::fs;

const KNIGHT: &str = "bevy/assets/knight.sinew";
/// The number of the frame that is lit, and each window with whether it is open.
const STRIP: &str = "[$('#reels [aria-current]').textContent, ...$$('#reels p span').map((own) => `${own.textContent} ${own.className}`.trim())]";

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_sprite_is_shown_frame_by_frame_with_its_windows() {
    let page = Page::open(KNIGHT);
    page.load("# --hz 100\n0:attack");
    // The first two frames of the slash last 60 ms and 90 ms.
    let mut digests = Vec::new();
    for (tick, frame, strip) in [
        (2, 13, json!(["0f", "hit", "follow_up"])),
        (10, 14, json!(["1f", "hit", "follow_up"])),
        (16, 15, json!(["2f", "hit open", "follow_up"])),
    ] {
        page.go_to(tick);
        page.wait_for_text("#tracks", &format!("frame {frame}"));
        assert_eq!(page.evaluate(STRIP), strip);
        let digest = page.wait_for_patch("true", 1_000).digest;
        assert!(!digests.contains(&digest));
        digests.push(digest);
    }
    let edges = "((cells, bar) => [bar.left - cells[2].left, bar.right - cells[3].right].map(Math.round).map(Math.abs))
        ($$('#reels li').map((own) => own.getBoundingClientRect()), $('#reels p span').getBoundingClientRect())";
    assert_eq!(
        page.evaluate(edges),
        json!([0, 0]),
        "`hit` is under 2f and 3f"
    );
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_sheet_looks_as_the_file_that_it_was_exported_from() {
    let scratch = Scratch::new();
    let asset = |name: &str| fs::read(root().join("bevy/assets").join(name)).unwrap();
    scratch.file("knight.aseprite", asset("knight.aseprite"));
    // The sheet has seven frames of 64 by 40 in a row. Each is trimmed here by an empty row and column.
    let frames = (13..16).map(|frame| {
        let area = json!({"x": frame % 7 * 64 + 1, "y": frame / 7 * 40 + 1, "w": 63, "h": 39});
        json!({"frame": area, "spriteSourceSize": {"x": 1, "y": 1}, "sourceSize": {"w": 64, "h": 40}, "duration": 75})
    });
    let meta = json!({"image": "knight.png", "frameTags": [{"name": "Slash", "from": 0, "to": 2}]});
    scratch.file(
        "knight.json",
        json!({"frames": Value::from_iter(frames), "meta": meta}).to_string(),
    );
    let item = |name: &str, file: &str| {
        format!(
            "character {name} {{ clips from {file:?}; machine {{ group main {{ state striking: Slash {{ terminal; }} }} }} }}\n"
        )
    };
    let spec = item("Saved", "knight.aseprite") + &item("Exported", "knight.json");
    let page = Page::open(&scratch.file("knight.sinew", spec));
    page.go_to(10);
    let saved = page.wait_for_patch("true", 1_000);
    page.choose_item("Exported");
    page.wait_for_text(
        "#notices",
        "needs the sheet \"knight.png\", which cannot be read",
    );
    scratch.file("knight.png", asset("knight.png"));
    page.wait_for("!$('#notices').textContent");
    page.go_to(10);
    page.wait_for_text("#tracks", "frame 2");
    assert_eq!(page.wait_for_patch("true", 1_000), saved);
}
