use std::fs;

/// Where pages are made doctests.
const INCLUDERS: [&str; 2] = ["src/manual.rs", "../bevy/src/lib.rs"];

#[test]
fn every_page_that_shows_rust_is_a_doctest() {
    let includers = INCLUDERS
        .map(|path| fs::read_to_string(path).unwrap())
        .concat();
    let mut pages = 0;
    for entry in fs::read_dir("../docs").unwrap() {
        let path = entry.unwrap().path();
        let is_page = path.extension().is_some_and(|own| own == "md");
        if is_page && fs::read_to_string(&path).unwrap().contains("```rust") {
            let page = format!("docs/{}", path.file_name().unwrap().display());
            assert!(includers.contains(&page), "add {page} to {}", INCLUDERS[0]);
            pages += 1;
        }
    }
    assert!(pages >= 10, "only {pages} pages show Rust");
}
