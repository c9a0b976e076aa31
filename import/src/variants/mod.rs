//! The sheet that `variants from` names, as a spreadsheet or a person saves it.

mod grid;
mod headings;
mod identifier;
mod numeral;
mod units;
mod values;

use grid::{Cell, Grid, Line};
use headings::Constants;
use sinew_dsl::sheet::{Reading, Row, Wanted};
use sinew_dsl::{Code, Diagnostic, FileId, limits};
use std::collections::{BTreeMap, BTreeSet};
use values::Locale;

pub fn read(file: FileId, text: &str, wanted: &[Wanted]) -> Reading {
    let mut reading = Reading::default();
    let constants = Constants::new(wanted);
    match Grid::read(file, text, &constants) {
        Ok(grid) => read_rows(&grid, &constants, &mut reading),
        Err(error) => reading.findings.push(*error),
    }
    reading
}

fn read_rows<'a>(grid: &'a Grid, constants: &Constants<'a>, reading: &mut Reading) {
    let findings = &mut reading.findings;
    let headings = &grid.headings.cells[..];
    // A long sheet may have them again further down.
    let is_headings = |line: &Line| {
        let texts = line.cells.iter().map(|cell| &cell.text);
        texts.eq(headings.iter().map(|cell| &cell.text))
    };
    let mut lines = Vec::from_iter(grid.lines.iter().filter(|line| !is_headings(line)));
    if let Some(total) = lines.pop_if(|line| is_total(&line.cells[0].text)) {
        let cause = "looks like a sum of the rows above, so its row is not read";
        let help = "remove the row or, if it is a variant, move it up";
        findings.push(total.cells[0].finding(Code::Unused, cause).help(help));
    }
    if let Some(extra) = lines.get(limits::VARIANTS) {
        let what = "variants in one spec";
        return findings.push(Diagnostic::limit(
            extra.cells[0].span,
            limits::VARIANTS,
            what,
        ));
    }
    let Some(leftmost) = lines.iter().map(|line| line.cells[0].column).min() else {
        let error = headings[0].finding(Code::Syntax, "has no variants below it");
        return findings.push(error.help("write a line for each, with its name first"));
    };
    let names = leftmost.min(headings[0].column);
    if headings[0].column == names && constants.has(&headings[0].text) {
        let cause = "names a `const`, but the first column has the names of the variants";
        let error = headings[0].finding(Code::Syntax, cause);
        return findings.push(error.help("put a column of names before it"));
    }
    let after_names = &headings[usize::from(headings[0].column == names)..];
    let columns = constants.columns(after_names, findings);
    reading.headings = Vec::from_iter(columns.values().map(|column| column.heading.span));

    let cells = lines.iter().flat_map(|line| &line.cells);
    let numbers = cells.filter(|cell| columns.contains_key(&cell.column));
    let locale = Locale::of(grid.separator, numbers);
    let mut known = BTreeSet::from_iter(headings.iter().map(|cell| cell.column));
    let mut taken = BTreeMap::new();
    for line in lines {
        let (name, cells) = (&line.cells[0], &line.cells[1..]);
        let identifier = match identify(name, names, &mut taken) {
            Ok(identifier) => identifier,
            Err(error) => {
                findings.push(*error);
                continue;
            }
        };
        let mut settings = Vec::new();
        if let Some(extra) = cells.iter().find(|cell| cell.column >= grid.headings.width) {
            findings.push(beyond_the_headings(extra, grid.separator));
        } else {
            for cell in cells {
                if let Some(column) = columns.get(&cell.column)
                    && let Some(quantity) = column.constant.quantity
                {
                    match values::setting(cell, column, quantity, locale) {
                        Ok(setting) => settings.push(setting),
                        Err(error) => findings.push(*error),
                    }
                } else if known.insert(cell.column) {
                    let cause = "has no heading, so its column is not read";
                    findings.push(cell.finding(Code::Unused, cause));
                }
            }
        }
        reading.rows.push(Row {
            name: name.text.clone(),
            identifier,
            span: name.span,
            settings,
        });
    }
}

fn is_total(name: &str) -> bool {
    let name = name.trim_end_matches(':').to_ascii_lowercase();
    matches!(&*name, "total" | "totals" | "grand total" | "sum")
}

/// The identifier for the first cell of a line. `column` is where that should be.
fn identify<'a>(
    name: &'a Cell,
    column: usize,
    taken: &mut BTreeMap<String, &'a Cell>,
) -> Result<String, Box<Diagnostic>> {
    let error = if name.column != column {
        name.finding(Code::Syntax, "is in a row that has no name")
            .help("name the variant in the first column")
    } else if name.text.chars().count() > limits::NAME_LENGTH {
        Diagnostic::limit(name.span, limits::NAME_LENGTH, "characters in a name")
    } else if name.text.contains('\u{fffd}') {
        name.finding(Code::Syntax, "has a letter in an unknown encoding")
            .help("save the sheet as UTF-8, which Excel calls \"CSV UTF-8\"")
    } else {
        let identifier = identifier::of(&name.text);
        let first = *taken.entry(identifier.clone()).or_insert(name);
        let cause = if first.row == name.row {
            return Ok(identifier);
        } else if first.text == name.text {
            "names a variant for the second time".to_owned()
        } else {
            format!("and `{}` would both be `{identifier}`", first.shown())
        };
        name.finding(Code::DuplicateName, &cause)
            .note_at(
                first.span,
                format!("the first is in cell {}", first.address()),
            )
            .help("rename or remove one of them")
    };
    Err(Box::new(error))
}

/// A spreadsheet makes every line as long as the longest, so this was typed, and the cells before
/// it may be out of place.
fn beyond_the_headings(cell: &Cell, separator: u8) -> Diagnostic {
    let help = match separator {
        b',' => "put quotes around a cell that has a comma in it, or give this column a heading",
        _ => "remove it, or give its column a heading",
    };
    cell.finding(Code::Syntax, "lies beyond the last heading")
        .help(help)
}
