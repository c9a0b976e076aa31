//! The cells of a sheet, and which of its lines has the headings.

use super::headings::Constants;
use crate::records::Splitter;
use sinew_dsl::{Code, Diagnostic, FileId, Span};

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// The headings are among the first so many lines that have anything in them.
const LINES_SEARCHED: usize = 64;

pub struct Cell {
    pub text: String,
    pub span: Span,
    /// Both count from 0, as a spreadsheet shows the file.
    pub row: usize,
    pub column: usize,
}

impl Cell {
    /// Such as `C3`.
    pub fn address(&self) -> String {
        let mut letters = String::new();
        let mut rest = self.column + 1;
        while rest > 0 {
            letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        format!("{letters}{}", self.row + 1)
    }

    /// The text, short and on one line.
    pub fn shown(&self) -> String {
        const LONGEST: usize = 60;
        let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
        let mut shown = String::from_iter(self.text.chars().take(LONGEST).map(printable));
        shown.extend(self.text.chars().nth(LONGEST).map(|_| '…'));
        shown
    }

    /// `cause` follows the cell's text in a sentence.
    pub fn finding(&self, code: Code, cause: &str) -> Diagnostic {
        let message = format!("`{}` in cell {} {cause}", self.shown(), self.address());
        Diagnostic::new(code, self.span, message)
    }
}

#[derive(Default)]
pub struct Line {
    /// Those that are not empty. There is at least one.
    pub cells: Vec<Cell>,
    /// With the empty ones.
    pub width: usize,
}

impl Line {
    fn is_remark(&self) -> bool {
        let is_marked = |text: &str| text.starts_with("# ") || text.starts_with("//");
        is_marked(&self.cells[0].text) && self.cells[0].column == 0
    }
}

pub struct Grid {
    pub separator: u8,
    pub headings: Line,
    /// Those below the headings.
    pub lines: Vec<Line>,
}

impl Grid {
    /// Takes the separator and the line that give most headings which name a constant. That passes
    /// over a title, whatever signs are in it.
    pub fn read(file: FileId, text: &str, constants: &Constants) -> Result<Self, Box<Diagnostic>> {
        let start = Span::new(file, 0..0);
        if text.contains('\0') {
            let help = "save it from the spreadsheet as CSV";
            let message = "this file is not text";
            return Err(Diagnostic::new(Code::Syntax, start, message)
                .help(help)
                .into());
        }
        // Excel takes such a first line to name the separator, and does not show it.
        let hint = text.split_inclusive('\n').next();
        let skipped = hint.filter(|line| line.trim_start_matches('"').starts_with("sep="));
        let skipped = skipped.map_or(0, str::len);

        let mut best = None;
        for separator in SEPARATORS {
            if separator != b',' && !text.as_bytes().contains(&separator) {
                continue;
            }
            let (lines, unclosed) = split(file, text, skipped, separator);
            let score = |line: &Line| {
                let named = line.cells.iter().filter(|cell| constants.has(&cell.text));
                (named.count(), line.cells.len())
            };
            // Of equals, `max` takes the last.
            let scored = lines.iter().take(LINES_SEARCHED).map(score).enumerate();
            let by_constants = scored.clone().rev().max_by_key(|&(_, score)| score);
            let by_place = scored.clone().find(|&(_, (_, filled))| filled > 1);
            let found = match by_constants {
                Some((_, (0, _))) => by_place.or(by_constants),
                found => found,
            };
            if let Some((place, score)) = found
                && best.as_ref().is_none_or(|&(most, _)| score > most)
            {
                best = Some((score, (separator, lines, place, unclosed)));
            }
        }
        let Some((_, (separator, mut lines, place, unclosed))) = best else {
            let help = "its first line has the headings, and each other line is a variant";
            return Err(Diagnostic::new(Code::Syntax, start, "this sheet is empty")
                .help(help)
                .into());
        };
        if let Some(error) = unclosed {
            return Err(error.into());
        }
        let headings = lines.drain(..=place).next_back().unwrap_or_default();
        Ok(Self {
            separator,
            headings,
            lines,
        })
    }
}

/// Also gives an error for the first quote that is not closed, which swallows the lines after it.
fn split(file: FileId, text: &str, from: usize, separator: u8) -> (Vec<Line>, Option<Diagnostic>) {
    let mut lines = Vec::new();
    let mut line = Line::default();
    let mut row = 0;
    let mut unclosed = None;
    Splitter::new(separator).split(&text[from..], &mut |field| {
        row += field.lines_skipped;
        let range = from + field.range.start..from + field.range.end;
        let written = &text[range.clone()];
        let mut cell = Cell {
            text: field.text,
            span: Span::new(file, range),
            row,
            column: line.width,
        };
        if written.starts_with('"') {
            let is_closed = written.matches('"').count().is_multiple_of(2)
                && (written.ends_with('"') || !written.contains('\n'));
            if !is_closed && unclosed.is_none() {
                let message = format!("the quote in cell {} is never closed", cell.address());
                let quote = cell.span.start as usize;
                let span = Span::new(file, quote..quote + 1);
                unclosed = Some(Diagnostic::new(Code::Syntax, span, message));
            }
            // After a space, the parser takes a quote for text.
            if cell.text == written {
                cell.text = written.trim_matches('"').trim().to_owned();
            }
        }
        line.width += 1;
        if !cell.text.is_empty() {
            line.cells.push(cell);
        }
        if field.ends_record {
            row += 1;
            let line = std::mem::take(&mut line);
            if !line.cells.is_empty() && !line.is_remark() {
                lines.push(line);
            }
        }
    });
    (lines, unclosed)
}
