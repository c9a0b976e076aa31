//! The language server's answers about any text, as a spec and as Rust. The cursor is at the first `^`.

#![no_main]

use sinew_lsp::analysis::{self, Edit, Page, Workspace};
use std::ops::Range;
use std::path::Path;

fn ask(path: &Path, before: &str, after: &str) {
    let page = Page::new(path, &format!("{before}{}", after.replace('^', "")));
    let offset = Page::new(path, before).text.len();
    let is_in_text = |range: Range<usize>| assert!(page.text.get(range).is_some());
    let apply = |edits: &[Edit]| drop(page.edited(edits));

    let mut workspace = Workspace::default();
    workspace.set(page.clone());
    let file = workspace.file(&page.path).expect("it is open");
    for finding in workspace.findings() {
        finding.at.text();
    }
    analysis::folds(&page);
    analysis::outline(&page);
    apply(analysis::format(&page).as_slice());
    for (range, _) in analysis::highlights(&file) {
        is_in_text(range);
    }
    for fix in analysis::fixes(&file, 0..page.text.len()) {
        apply(&fix.edits);
    }

    is_in_text(analysis::complete(&file, offset).range);
    if let Some((range, _)) = analysis::hover(&file, offset) {
        is_in_text(range);
    }
    let uses = analysis::references(&mut workspace, &page.path, offset, true);
    for place in analysis::definitions(&file, offset).iter().chain(&uses) {
        place.text();
    }
    if let Ok(Some(renaming)) = analysis::rename(&mut workspace, &page.path, offset, "fresh") {
        apply(&renaming.edits);
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The workspace reads the disk, where a relative path from this folder finds nothing.
    if !text.contains("\"/") {
        let (before, after) = text.split_once('^').unwrap_or((text, ""));
        let is_rust = text.contains("spec!");
        let path = if is_rust {
            "/nowhere/a.rs"
        } else {
            "/nowhere/a.sinew"
        };
        ask(Path::new(path), before, after);
    }
});
