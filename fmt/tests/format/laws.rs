//! What must hold for any text. The target `fmt` in `fuzz` calls this too.

use sinew_base::FileId;
use sinew_syntax::{Kind, Tree};

/// Formats the text as a spec, as a Rust file, and as a block in one. It is `None` if it is no spec.
pub fn hold(text: &str) -> Option<String> {
    for rust in [text, &format!("mod a {{\n\tspec! {{{text}\n}}\n}}")] {
        if let Some(once) = settled(rust, sinew_fmt::rust) {
            assert_eq!(visible(&once), visible(rust));
        }
    }
    let once = settled(text, sinew_fmt::spec)?;
    assert_eq!(tokens(&once), tokens(text), "in:\n{text}\nout:\n{once}");
    Some(once)
}

/// A second run changes nothing, and an error is in the text.
fn settled(
    text: &str,
    format: fn(&str) -> Result<String, Vec<sinew_fmt::Diagnostic>>,
) -> Option<String> {
    match format(text) {
        Ok(once) => {
            let twice = format(&once).unwrap_or_else(|errors| panic!("{errors:?} in:\n{once}"));
            assert!(once == twice, "in:\n{text}\nonce:\n{once}\ntwice:\n{twice}");
            Some(once)
        }
        Err(errors) => {
            assert!(!errors.is_empty());
            for error in errors {
                assert!(text.get(error.span.range()).is_some(), "{error:?}");
            }
            None
        }
    }
}

/// The tree, with every comment and blank line in its place.
fn tokens(text: &str) -> Vec<(Kind, String)> {
    let tree = tree(&sinew_base::decode(text.as_bytes()));
    let all = tree.root().descendants();
    let mut tokens = Vec::from_iter(all.filter_map(|node| {
        let text = match node.kind() {
            Kind::space => {
                let is_inside =
                    node.range().start > 0 && node.range().end < tree.root().range().end;
                (is_inside && node.text().matches('\n').count() > 1).then(String::new)?
            }
            Kind::comment => Vec::from_iter(node.text().lines().map(str::trim)).join("\n"),
            kind if kind.is_token() => node.text().to_owned(),
            _ => String::new(),
        };
        Some((node.kind(), text))
    }));
    tokens.remove(0);
    tokens
}

/// Of items or else of members.
pub fn tree(text: &str) -> Tree {
    let items = Tree::of_items(FileId::ROOT, text);
    match items.errors() {
        [] => items,
        _ => Tree::of_members(FileId::ROOT, text),
    }
}

fn visible(text: &str) -> String {
    text.replace(|own: char| own.is_whitespace() || own == '\u{feff}', "")
}
