//! Lines of cells, as the game's tools write them and as spreadsheets save them.

use crate::records::Splitter;
use crate::report::{Report, Word};
use sinew_dsl::{FileId, Span};

pub struct Sheet {
    pub lines: Vec<Line>,
    delimiter: u8,
}

pub struct Line {
    pub span: Span,
    /// Without the empty ones at the end.
    pub cells: Vec<Word>,
    /// With them.
    pub width: usize,
}

impl Sheet {
    /// Blank lines and comments are left out.
    pub fn read(file: FileId, text: &str, report: &mut Report) -> Option<Self> {
        if let Some((at, odd)) = text
            .char_indices()
            .find(|&(_, c)| c.is_control() && !c.is_whitespace() || c == '\u{fffd}')
        {
            let help =
                "it is damaged, or in an encoding that it does not declare; save it as UTF-8";
            return report.syntax(
                Span::new(file, at..at + odd.len_utf8()),
                "this file is not plain text",
                help,
            );
        }
        let is_remark = |line: &str| {
            line.trim_start().trim_start_matches('"').starts_with('#') || line.starts_with("sep=")
        };
        let mut content = text.lines().filter(|line| !is_remark(line));
        let delimiter = content
            .find_map(|line| {
                b",;\t"
                    .iter()
                    .copied()
                    .find(|&mark| line.trim().as_bytes().contains(&mark))
            })
            .unwrap_or(b',');

        let mut splitter = Splitter::new(delimiter);
        let mut lines = Vec::new();
        let mut start = 0;
        for written in text.split_inclusive('\n') {
            let line = written.trim_end_matches('\n');
            let at = start;
            start += written.len();
            let span = trimmed(file, line, at);
            if line.trim().is_empty() || is_remark(line) {
                continue;
            } else if line.matches('"').count() % 2 == 1 {
                return report.syntax(span, "a quote on this line is never closed", "");
            }
            let mut cells = Vec::new();
            splitter.split(line, &mut |field| {
                cells.push(Word {
                    text: field.text.trim_matches('"').trim().to_owned(),
                    span: Span::new(file, at + field.range.start..at + field.range.end),
                });
            });
            let width = cells.len();
            cells.truncate(
                cells
                    .iter()
                    .rposition(|cell| !cell.text.is_empty())
                    .map_or(0, |last| last + 1),
            );
            lines.push(Line { span, cells, width });
        }
        Some(Self { lines, delimiter })
    }

    pub fn has_commas_between_cells(&self) -> bool {
        self.delimiter == b','
    }

    /// The mark that this file puts before a fraction, where one of its numbers leaves no doubt.
    pub fn decimal_mark(&self) -> Option<char> {
        let cells = || {
            self.lines
                .iter()
                .flat_map(|line| &line.cells)
                .map(|cell| cell.text.as_str())
        };
        let sure = |mark: char| {
            cells().any(|cell| {
                cell.contains(mark) && plain_number(cell).is_some() && !may_be_grouped(cell)
            })
        };
        match (sure('.'), sure(',')) {
            (true, false) => Some('.'),
            (false, true) => Some(','),
            (false, false) if self.has_commas_between_cells() => Some('.'),
            _ => None,
        }
    }
}

fn trimmed(file: FileId, text: &str, at: usize) -> Span {
    let start = at + text.len() - text.trim_start().len();
    Span::new(file, start..start + text.trim().len())
}

/// The number in a cell, with either mark taken to begin a fraction.
pub fn plain_number(text: &str) -> Option<f64> {
    let has_only_digits = text
        .chars()
        .all(|c| c.is_ascii_digit() || "+-.,eE\u{2212}".contains(c));
    has_only_digits
        .then(|| text.replace(',', ".").replace('\u{2212}', "-").parse().ok())
        .flatten()
}

/// Whether the mark in a number could as well stand between thousands.
fn may_be_grouped(text: &str) -> bool {
    let unsigned = text.trim_start_matches(['-', '+', '\u{2212}']);
    unsigned
        .split_once(['.', ','])
        .is_some_and(|(whole, rest)| {
            (1..=3).contains(&whole.len()) && !whole.starts_with('0') && rest.len() == 3
        })
}

pub fn number(cell: &Word, decimal_mark: Option<char>, report: &mut Report) -> Option<f64> {
    let Some(number) = plain_number(&cell.text).filter(|number| number.abs() < 1e9) else {
        let help = "write it in plain digits, with nothing between thousands, and below a billion";
        return report.syntax(
            cell.span,
            format!("expected a number, found `{cell}`"),
            help,
        );
    };
    if may_be_grouped(&cell.text) && decimal_mark.is_none_or(|mark| !cell.text.contains(mark)) {
        let whole = cell.text.replace(['.', ','], "");
        let help = format!("write `{whole}` for the one, or `{cell}0` for the other");
        return report.syntax(
            cell.span,
            format!("`{cell}` could mean {whole} or {number}"),
            &help,
        );
    }
    Some(number)
}
