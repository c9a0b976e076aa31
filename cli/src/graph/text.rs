//! The words in a picture, broken into short lines.

use super::diagram::{Edge, Node};

const NODE_COLUMNS: usize = 42;
const EDGE_COLUMNS: usize = 36;
const MOST_LINES: usize = 16;
const LISTING_COLUMNS: usize = 76;
const MOST_LISTED: usize = 40;
/// Before the rest of a broken line. Mermaid would drop plain spaces.
const INDENT: &str = "\u{a0}\u{a0}";

impl Node {
    pub fn title_lines(&self) -> Vec<String> {
        wrap([&self.title], NODE_COLUMNS)
    }

    pub fn caption_lines(&self) -> Vec<String> {
        wrap(
            &(!self.caption.is_empty()).then(|| format!("▸ {}", self.caption)),
            NODE_COLUMNS,
        )
    }

    pub fn note_lines(&self) -> Vec<String> {
        wrap(
            &self.notes,
            if self.listing.is_empty() {
                NODE_COLUMNS
            } else {
                LISTING_COLUMNS
            },
        )
    }

    pub fn listing_lines(&self) -> Vec<String> {
        let lines = self.listing.iter().flat_map(|entry| {
            let depth = (entry.len() - entry.trim_start().len()).min(LISTING_COLUMNS / 2);
            let indent = "\u{a0}".repeat(depth);
            wrap([entry], LISTING_COLUMNS - depth)
                .into_iter()
                .map(move |line| format!("{indent}{line}"))
        });
        let mut lines: Vec<String> = lines.take(MOST_LISTED + 1).collect();
        if let Some(surplus) = lines.get_mut(MOST_LISTED) {
            "…".clone_into(surplus);
        }
        lines
    }

    pub fn lines(&self) -> Vec<String> {
        [
            self.title_lines(),
            self.caption_lines(),
            self.note_lines(),
            self.listing_lines(),
        ]
        .concat()
    }
}

impl Edge {
    pub fn lines(&self) -> Vec<String> {
        wrap(&self.label, EDGE_COLUMNS)
    }
}

fn wrap<'a>(paragraphs: impl IntoIterator<Item = &'a String>, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in paragraphs {
        for (index, piece) in pieces(paragraph, columns).enumerate() {
            match lines.last_mut().filter(|_| index > 0) {
                None => lines.push(piece.to_owned()),
                Some(last) if width(last) + width(piece) < columns => *last += &format!(" {piece}"),
                Some(_) => lines.push(format!("{INDENT}{piece}")),
            }
            if lines.len() > MOST_LINES {
                lines[MOST_LINES] = "…".to_owned();
                return lines;
            }
        }
    }
    lines
}

/// What is best kept on one line: a comparison or an effect, or only a word if that is too long.
fn pieces(paragraph: &str, columns: usize) -> impl Iterator<Item = &str> {
    (paragraph.split_inclusive("|| "))
        .flat_map(|part| part.split_inclusive("&& "))
        .flat_map(|part| part.split_inclusive("; "))
        .flat_map(move |part| part.split(move |c| c == ' ' && width(part) > columns))
        .map(str::trim)
        .filter(|piece| !piece.is_empty())
}

pub fn width(line: &str) -> usize {
    line.chars().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_comparisons() {
        let lines = wrap([&"loaded == 8 || shells == 0 || trigger".to_owned()], 22);
        assert_eq!(
            lines[..2],
            [
                "loaded == 8 ||".to_owned(),
                format!("{INDENT}shells == 0 ||")
            ]
        );
    }

    #[test]
    fn endless_text_is_cut_short() {
        let lines = wrap([&"word ".repeat(10_000)], 20);
        assert_eq!((lines.len(), &*lines[MOST_LINES]), (MOST_LINES + 1, "…"));
    }
}
