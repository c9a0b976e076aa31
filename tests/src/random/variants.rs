//! Gives a random spec variants, by making constants of numbers anywhere in it.

use super::dice::Dice;
use super::{Kind, spec};
use sinew_dsl::{Compilation, Loader, Source};
use sinew_import::Importer;
use std::io;
use std::ops::Range;
use std::path::Path;

pub const ROWS: usize = 3;

/// A spec whose last item is a weapon or a character, and what its variants make of its numbers.
#[derive(Clone)]
pub struct Draft {
    text: String,
    /// Each number of `text`, with its value in each row.
    columns: Vec<(Range<usize>, [String; ROWS])>,
}

struct Sheet(String);

impl Loader for Sheet {
    fn read(&mut self, _: &Path) -> io::Result<Vec<u8>> {
        Ok(self.0.clone().into_bytes())
    }
}

impl Draft {
    /// It has no errors or warnings.
    pub fn new(kind: Kind, seed: u64) -> Self {
        let mut draft = Self {
            text: spec(kind, seed),
            columns: Vec::new(),
        };
        for attempt in 0..16 {
            let wider = draft.with_a_column(seed * 100 + attempt);
            if wider.compile(None).diagnostics.is_empty() {
                draft = wider;
            }
        }
        draft
    }

    /// This may have errors.
    pub fn with_a_column(&self, seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let mut free = numbers(&self.text);
        free.retain(|range| self.columns.iter().all(|(taken, _)| taken != range));
        let range = free.swap_remove(dice.roll(0..=free.len() as u32 - 1) as usize);
        let values = [(); ROWS].map(|()| another(dice, &self.text[range.clone()]));
        let mut wider = self.clone();
        wider.columns.push((range, values));
        wider.columns.sort_by_key(|(range, _)| range.start);
        wider
    }

    /// The spec that reads the sheet at `path` or, for a `row`, one with those values and no sheet.
    pub fn spec(&self, path: &str, row: Option<usize>) -> String {
        let mut text = self.text.clone();
        let mut members = match row {
            Some(_) => String::new(),
            None => format!("variants from {path:?};"),
        };
        for (place, (range, values)) in self.columns.iter().enumerate().rev() {
            let value = row.map_or(&self.text[range.clone()], |row| &values[row]);
            members += &format!(" const K{place} = {value};");
            text.replace_range(range.clone(), &format!("K{place}"));
        }
        text.insert_str(text.rfind('}').unwrap(), &members);
        text
    }

    pub fn sheet(&self) -> String {
        let headings = (0..self.columns.len()).map(|place| format!(",K{place}"));
        let mut sheet = format!("Name{}\n", String::from_iter(headings));
        for row in 0..ROWS {
            let cells = self.columns.iter().map(|(_, own)| format!(",{}", own[row]));
            sheet += &format!("Row{row}{}\n", String::from_iter(cells));
        }
        sheet
    }

    pub fn compile(&self, row: Option<usize>) -> Compilation {
        let text = self.spec("sheet.csv", row);
        let source = Source::from_bytes("random.sinew".into(), text.as_bytes());
        sinew_dsl::compile(source, &mut Importer(&mut Sheet(self.sheet())))
    }
}

/// Where the last item has numbers, with their units.
fn numbers(text: &str) -> Vec<Range<usize>> {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'%');
    let bytes = text.as_bytes();
    let mut found = Vec::new();
    let mut start = text.rfind(" Item ").unwrap();
    while start < bytes.len() {
        let word = |from: usize| from + bytes[from..].iter().take_while(|b| is_letter(b)).count();
        let mut end = word(start);
        if bytes[start].is_ascii_digit() {
            if matches!(bytes[end..], [b'.', b'0'..=b'9', ..]) {
                end = word(end + 1);
            }
            found.push(start..end);
        }
        start = end.max(start + 1);
    }
    found
}

/// A number of the same type: often near, and at times zero or too large for a byte.
fn another(dice: &mut Dice, number: &str) -> String {
    let digits = number.trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let old: f64 = digits.replace('_', "").parse().unwrap();
    let new = match dice.roll(0..=9) {
        0 => 0.0,
        1 => old * 100.0 + 7.0,
        2 | 3 => old,
        4 | 5 => (old - 1.0).max(0.0),
        _ => old + f64::from(dice.roll(1..=3)),
    };
    let decimals = if digits.contains('.') { 2 } else { 0 };
    format!("{new:.decimals$}{}", &number[digits.len()..])
}
