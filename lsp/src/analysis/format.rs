//! The formatter's work, as an edit.

use super::{Edit, Page};
use std::sync::Arc;

/// It spans only the lines from the first change to the last. There is none if the text is tidy, or
/// has a syntax error.
pub fn format(page: &Arc<Page>) -> Option<Edit> {
    page.bodies().first()?;
    let formatter = if page.is_rust() {
        sinew_fmt::rust
    } else {
        sinew_fmt::spec
    };
    let (old, new) = (&page.text, formatter(&page.text).ok()?);
    let start = in_common(old.split_inclusive('\n').zip(new.split_inclusive('\n')));
    let [old_rest, new_rest] = [old, &new].map(|text| text[start..].split_inclusive('\n').rev());
    let end = in_common(old_rest.zip(new_rest));
    (*old != new).then(|| {
        page.at(start..old.len() - end)
            .replace(&new[start..new.len() - end])
    })
}

/// The bytes in the lines before the first pair that differs.
fn in_common<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> usize {
    pairs
        .take_while(|(old, new)| old == new)
        .map(|(line, _)| line.len())
        .sum()
}
