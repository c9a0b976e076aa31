//! Between offsets in bytes, and the protocol's lines and columns.

use lsp_types::Position;
use std::ops::Range;

/// What a column counts.
#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    Utf16,
    Utf32,
}

impl Encoding {
    fn width(self, character: char) -> usize {
        match self {
            Self::Utf8 => character.len_utf8(),
            Self::Utf16 => character.len_utf16(),
            Self::Utf32 => 1,
        }
    }

    /// A position past the end of its line, or of the text, stands for that end.
    pub fn offset(self, text: &str, position: Position) -> usize {
        let Some(start) = line_starts(text).nth(position.line as usize) else {
            return text.len();
        };
        let mut column = 0;
        for (at, character) in text[start..].char_indices() {
            column += self.width(character);
            if column > position.character as usize || matches!(character, '\n' | '\r') {
                return start + at;
            }
        }
        text.len()
    }

    pub fn range(self, text: &str, range: lsp_types::Range) -> Range<usize> {
        let [start, end] = [range.start, range.end].map(|position| self.offset(text, position));
        start.min(end)..start.max(end)
    }
}

fn line_starts(text: &str) -> impl Iterator<Item = usize> {
    let bytes = text.as_bytes();
    let ends = (0..bytes.len()).filter(|&at| {
        bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
    });
    std::iter::once(0).chain(ends.map(|end| end + 1))
}

/// Finds many positions in one text, however long its lines.
pub struct Lines {
    starts: Vec<usize>,
    /// The end of each character that is not ASCII, and how many more bytes than columns come before that.
    surplus: Vec<(usize, usize)>,
    length: usize,
}

impl Lines {
    pub fn new(text: &str, encoding: Encoding) -> Self {
        let (mut surplus, mut sum) = (Vec::new(), 0);
        for (at, character) in text
            .char_indices()
            .filter(|(_, character)| !character.is_ascii())
        {
            sum += character.len_utf8() - encoding.width(character);
            surplus.push((at + character.len_utf8(), sum));
        }
        Self {
            starts: line_starts(text).collect(),
            surplus,
            length: text.len(),
        }
    }

    pub fn position(&self, offset: usize) -> Position {
        let columns = |offset: usize| {
            let passed = self.surplus.partition_point(|&(end, _)| end <= offset);
            offset - self.surplus[..passed].last().map_or(0, |&(_, sum)| sum)
        };
        let offset = offset.min(self.length);
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        Position::new(
            line as u32,
            (columns(offset) - columns(self.starts[line])) as u32,
        )
    }

    pub fn range(&self, range: &Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(range.start), self.position(range.end))
    }
}
