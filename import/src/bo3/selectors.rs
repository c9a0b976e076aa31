//! Writes the tables as selectors.

use super::Spec;
use super::schema::{Kind, Part, Schema};
use super::sheet::{self, Line};
use super::tables::{Table, Tables};
use crate::naming;
use crate::report::Word;
use crate::writer::{Text, Writer, at};

/// The alias that a directional blend plays, while the rest of its aliases are outputs.
const FORWARD: &str = "_animation_alias_param_f";

/// Past this many characters, the columns go on a line of their own.
const LONGEST_HEAD: usize = 84;

/// One way in which the machine uses a table.
pub struct Use {
    pub name: String,
    pub evaluator: Option<(String, Text)>,
    pub loops: bool,
}

/// An input of one table, with the columns that hold its value or the ends of its range.
struct Input {
    attribute: usize,
    columns: [Option<usize>; 3],
}

struct Selector<'a, 's> {
    spec: &'a mut Spec<'s>,
    schema: &'a Schema,
    table: &'a Table,
    attributes: &'a [(usize, Part)],
    decimal_mark: Option<char>,
}

pub fn write(tables: &Tables, schema: &Schema, spec: &mut Spec, out: &mut Writer) {
    for (place, table) in tables.all.iter().enumerate() {
        let uses = spec.uses.remove(&place).unwrap_or_else(|| {
            vec![Use {
                name: spec.playables.names.claim(naming::kept(&table.name.key())),
                evaluator: None,
                loops: false,
            }]
        });
        let mut selector = Selector {
            spec,
            schema,
            table,
            attributes: &schema.columns[place],
            decimal_mark: tables.decimal_mark,
        };
        for own in &uses {
            if !out.is_full() {
                selector.write(own, out);
            }
        }
    }
}

impl Selector<'_, '_> {
    fn write(&mut self, own: &Use, out: &mut Writer) {
        let table = self.table;
        let inputs = self.inputs();
        let is_open = |row: &Line| {
            inputs
                .iter()
                .flat_map(|input| input.columns)
                .flatten()
                .all(|column| row.cells[column].text == "*")
        };
        let optional = if table.rows.iter().any(is_open) {
            ""
        } else {
            "optional "
        };
        let (all, by) = match &own.evaluator {
            Some((_, name)) => ("all ", Text::from(" by ").then(name.clone()).then("()")),
            None => ("", Text::default()),
        };
        let columns = Vec::from_iter(
            inputs
                .iter()
                .map(|input| self.spec.interface.field(input.attribute)),
        )
        .join(", ");
        let columns = if own.name.len() + columns.len() > LONGEST_HEAD {
            format!("\n        {columns}\n    ")
        } else {
            columns
        };
        out.gap();
        out.comment("///", &format!("`{}`", table.name.key()));
        out.open(
            Text::from(format!("{optional}{all}selector {}({columns})", own.name)).then(by),
            Some(table.name.span),
        );

        let of_column = |column: usize| &self.schema.attributes[self.attributes[column].0];
        let outputs = || (0..table.header.len()).filter(|&column| of_column(column).is_output);
        let played = outputs().find(|&column| of_column(column).is_alias_to_play());
        let played =
            played.or_else(|| outputs().find(|&column| of_column(column).name.is(FORWARD)));
        let is_same = |column: usize| {
            table.rows.len() > 1
                && table
                    .rows
                    .iter()
                    .all(|row| row.cells[column].is(&table.rows[0].cells[column].text))
        };
        let mut settings =
            Vec::from_iter(outputs().filter(|&column| !of_column(column).is_alias_to_play()));
        settings.sort_by_key(|&column| !of_column(column).is_blend());
        let (shared, settings): (Vec<_>, Vec<_>) = settings
            .into_iter()
            .partition(|&column| !of_column(column).is_blend() && is_same(column));
        for column in shared {
            let declaration = self.spec.interface.declaration(self.attributes[column].0);
            if let Some(value) = self.output(&table.rows[0], column, own.loops) {
                out.line(
                    at(
                        table.header[column].span,
                        format!("output {declaration} = "),
                    )
                    .then(value)
                    .then(";"),
                );
            }
        }

        for row in &table.rows {
            let mut cells = Vec::from_iter(inputs.iter().map(|input| self.pattern(row, input)));
            if cells.is_empty() {
                cells.push("_".into());
            }
            let playable = played.and_then(|column| self.output(row, column, own.loops));
            let playable = playable.unwrap_or_else(|| self.spec.playables.pose());
            let settings = settings
                .iter()
                .filter_map(|&column| self.setting(row, column, own.loops));
            let settings = settings.collect();
            out.statement(
                Text::join(cells, ", ").then(" => ").then(playable),
                settings,
                row.span,
            );
        }
        out.close();
    }

    fn inputs(&mut self) -> Vec<Input> {
        let mut inputs: Vec<Input> = Vec::new();
        for (column, &(attribute, part)) in self.attributes.iter().enumerate() {
            if self.schema.attributes[attribute].is_output {
                continue;
            }
            let place = inputs
                .iter()
                .position(|input| input.attribute == attribute)
                .unwrap_or_else(|| {
                    inputs.push(Input {
                        attribute,
                        columns: [None; 3],
                    });
                    inputs.len() - 1
                });
            let columns = &mut inputs[place].columns;
            let rivals = if part == Part::Whole {
                *columns
            } else {
                [columns[Part::Whole as usize], columns[part as usize], None]
            };
            if let Some(rival) = rivals.into_iter().flatten().next() {
                self.spec.report.duplicate(
                    "column",
                    &self.table.header[column],
                    self.table.header[rival].span,
                );
            }
            columns[part as usize] = Some(column);
        }
        inputs
    }

    fn pattern(&mut self, row: &Line, input: &Input) -> Text {
        let cells = input.columns.map(|column| {
            column
                .map(|column| &row.cells[column])
                .filter(|cell| cell.text != "*")
        });
        let pattern =
            match cells.map(|cell| cell.and_then(|cell| self.value(cell, input.attribute))) {
                [Some(value), ..] => value,
                [_, None, None] => return "_".into(),
                [_, Some(least), None] => least + "..",
                [_, least, Some(most)] => format!("{}..={most}", least.unwrap_or_default()),
            };
        at(
            cells
                .into_iter()
                .flatten()
                .next()
                .map_or(row.span, |cell| cell.span),
            pattern,
        )
    }

    fn value(&mut self, cell: &Word, attribute: usize) -> Option<String> {
        let own = &self.schema.attributes[attribute];
        let report = &mut *self.spec.report;
        if cell.text.is_empty() {
            let help = if own.is_output {
                ""
            } else {
                "`*` matches anything"
            };
            return report.syntax(
                cell.span,
                format!("this row has nothing under `{}`", own.name),
                help,
            );
        } else if cell.text == "*" {
            return report.syntax(
                cell.span,
                format!("`{}` is an output, so it cannot be `*`", own.name),
                "",
            );
        } else if !matches!(own.kind, Kind::Integer | Kind::Real) {
            return Some(if own.kind == Kind::Enum {
                self.spec.interface.value(attribute, cell)
            } else {
                String::new()
            });
        }
        let number = sheet::number(cell, self.decimal_mark, report)?;
        match (own.kind, naming::decimal(number)) {
            _ if own.is_blend() => Some(format!("{}ms", naming::decimal(number * 1000.0))),
            (Kind::Integer, text) if text.contains('.') => {
                report.syntax(cell.span, format!("`{}` takes whole numbers", own.name), "")
            }
            (Kind::Real, text) if !text.contains('.') => Some(text + ".0"),
            (_, text) => Some(text),
        }
    }

    fn output(&mut self, row: &Line, column: usize, loops: bool) -> Option<Text> {
        let cell = &row.cells[column];
        let (attribute, _) = self.attributes[column];
        match self.schema.attributes[attribute].kind {
            Kind::Enum if cell.text.is_empty() => None,
            Kind::Alias => self
                .value(cell, attribute)
                .map(|_| self.spec.playables.alias(cell, loops, self.spec.report)),
            _ => self
                .value(cell, attribute)
                .map(|value| at(cell.span, value)),
        }
    }

    fn setting(&mut self, row: &Line, column: usize, loops: bool) -> Option<Text> {
        let value = self.output(row, column, loops)?;
        let (attribute, _) = self.attributes[column];
        let name = if self.schema.attributes[attribute].is_blend() {
            "blend"
        } else {
            self.spec.interface.field(attribute)
        };
        Some(Text::from(name).then(" ").then(value))
    }
}
