//! Reads an `.ai_ast`: named tables, each with a header and rows.

use super::sheet::{Line, Sheet};
use crate::report::{Report, Word};
use sinew_dsl::{Code, Diagnostic, FileId, Span, limits};
use std::collections::HashMap;

pub struct Tables {
    pub all: Vec<Table>,
    places: HashMap<String, usize>,
    pub decimal_mark: Option<char>,
}

pub struct Table {
    pub name: Word,
    pub header: Vec<Word>,
    /// Each has a cell for every column.
    pub rows: Vec<Line>,
}

impl Tables {
    pub fn find(&self, name: &Word) -> Option<usize> {
        self.places.get(&name.key()).copied()
    }

    /// A table begins where a lone name is followed by a header. The lines between tables cannot be
    /// relied on for that, since a spreadsheet saves a blank line in the same way.
    pub fn read(file: FileId, text: &str, report: &mut Report) -> Option<Self> {
        let sheet = Sheet::read(file, text, report)?;
        let errors = report.errors();
        let mut tables = Self {
            all: Vec::new(),
            places: HashMap::new(),
            decimal_mark: sheet.decimal_mark(),
        };
        let commas = sheet.has_commas_between_cells();
        let is_closed = |line: &Line| line.cells.is_empty() && line.width == 2;
        let unclosed = sheet
            .lines
            .last()
            .filter(|last| !last.cells.is_empty() && sheet.lines.iter().any(is_closed))
            .map(|last| last.span);

        let is_header = |line: &Line| line.cells[0].text.starts_with('_');
        let mut lines = sheet
            .lines
            .into_iter()
            .filter(|line| !line.cells.is_empty())
            .peekable();
        let mut header_width = 0;
        let mut last_width = 0;
        while let Some(mut line) = lines.next() {
            if let Some(header) =
                lines.next_if(|next| line.cells.len() == 1 && !is_header(&line) && is_header(next))
            {
                (header_width, last_width) = (header.width, header.width);
                tables.begin(line.cells.remove(0), header.cells, report);
                continue;
            }
            let Some(table) = tables.all.last_mut().filter(|_| !is_header(&line)) else {
                let help = "a table is a line with its name, a line of columns that begin with `_`, and its rows";
                return report.syntax(
                    line.span,
                    "expected the name of a table, and then its header",
                    help,
                );
            };
            // The game's tools end each row with a comma, which shows that its last cell is whole.
            let stops_short = lines.peek().is_none()
                && line.width < last_width
                && line.span.end as usize == text.len();
            last_width = line.width;
            match (line.cells.len(), table.header.len()) {
                _ if stops_short => report.syntax(
                    line.span,
                    "the file ends in the middle of this row",
                    "it has been cut off",
                ),
                (found, wanted)
                    if found == wanted || (found < wanted && line.width >= header_width) =>
                {
                    let end = Span {
                        start: line.span.end,
                        ..line.span
                    };
                    line.cells.resize(
                        wanted,
                        Word {
                            text: String::new(),
                            span: end,
                        },
                    );
                    Some(())
                }
                (1, _) => report.syntax(
                    line.span,
                    format!(
                        "`{}` is neither a whole row nor followed by a header",
                        line.cells[0]
                    ),
                    "the names of columns begin with `_`",
                ),
                (found, wanted) => {
                    let help = match (found > wanted, commas) {
                        (true, true) => "a decimal comma splits a number in two; write `0.5`",
                        (true, false) => "",
                        (false, _) => "`*` matches anything",
                    };
                    report.syntax(
                        line.span,
                        format!(
                            "this row has {found} cells, and `{}` has {wanted} columns",
                            table.name
                        ),
                        help,
                    )
                }
            };
            table.rows.push(line);
        }
        for table in tables.all.iter().filter(|table| table.rows.is_empty()) {
            report.syntax::<()>(
                table.name.span,
                format!("the table `{}` has no rows", table.name),
                "",
            );
        }
        if tables.all.is_empty() {
            return report.syntax(Span::new(file, 0..0), "this file has no tables", "");
        } else if let Some(last) = unclosed.filter(|_| report.errors() == errors) {
            let warning = Diagnostic::new(
                Code::NotImported,
                last,
                "the last table is not closed like the others, so rows may have been cut off",
            );
            report.push(warning.help("if it is whole, end it with a line that has only a comma"));
        }
        tables.keep_first_of_each_name(report);
        (report.errors() == errors).then_some(tables)
    }

    /// Shipped files define a table twice, so the game must put up with it.
    fn keep_first_of_each_name(&mut self, report: &mut Report) {
        for table in std::mem::take(&mut self.all) {
            let Some(&first) = self.places.get(&table.name.key()) else {
                self.places.insert(table.name.key(), self.all.len());
                self.all.push(table);
                continue;
            };
            let message = format!(
                "the table `{}` is there twice, and this one is left out",
                table.name
            );
            report.push(
                Diagnostic::new(Code::NotImported, table.name.span, message)
                    .note_at(self.all[first].name.span, "this is the first")
                    .help("rename or remove one of them"),
            );
        }
    }

    fn begin(&mut self, name: Word, header: Vec<Word>, report: &mut Report) {
        if let Some(extra) = header.get(limits::COLUMNS + limits::FIELDS) {
            report.push(Diagnostic::limit(
                extra.span,
                limits::COLUMNS + limits::FIELDS,
                "inputs and outputs in one table",
            ));
        }
        let mut seen = HashMap::new();
        for column in &header {
            if column.text.is_empty() {
                report.syntax::<()>(column.span, "this column has no name", "");
            } else if let Some(first) = seen.insert(column.key(), column.span) {
                report.duplicate("column", column, first);
            }
        }
        self.all.push(Table {
            name,
            header,
            rows: Vec::new(),
        });
    }
}
