//! What the fields of a datablock mean.

use super::datablock::{Assignment, CLASS, Datablock};
use crate::report::{Report, Word};
use sinew_dsl::{Code, Diagnostic, Span, limits, wording};
use std::collections::{BTreeMap, HashMap};

/// A field whose values are names.
pub struct Choice {
    pub field: &'static str,
    pub values: &'static [&'static str],
}

/// The first three are columns.
pub const CHOICES: [Choice; 4] = [
    Choice {
        field: "actionType",
        values: &["Root", "Move", "Jump", "Mantle"],
    },
    Choice {
        field: "stance",
        values: &["Stand", "Crouch", "Prone"],
    },
    Choice {
        field: "moveSpeed",
        values: &["Walk", "Run", "Sprint"],
    },
    Choice {
        field: "velocityHandling",
        values: &["None", "Scale", "Drive", "AtLeast"],
    },
];
const OTHER_FIELDS: [&str; 3] = ["name", "identifier", "groundTransform"];
/// Those that every datablock has.
const COMMON_FIELDS: [&str; 5] = [
    "category",
    "class",
    "className",
    "superClass",
    "internalName",
];

#[derive(Clone)]
pub struct Row {
    /// Its first field.
    pub span: Span,
    pub name: Option<Word>,
    /// One for each of [`CHOICES`].
    pub choices: [Option<&'static str>; 4],
    pub identifier: Option<i32>,
    /// Forward, right and up.
    pub ground: [f64; 3],
}

pub type Rows = BTreeMap<u32, Row>;

/// `rows` are those of the parent.
pub fn read(block: &Datablock, mut rows: Rows, report: &mut Report) -> Rows {
    let mut seen = HashMap::new();
    for assignment @ Assignment { field, index, .. } in &block.assignments {
        if COMMON_FIELDS.iter().any(|common| field.is(common)) {
            report.omit(
                field.span,
                format!("Sinew has no use for `{field}`, and leaves it out"),
            );
            continue;
        } else if let Some(first) = seen.insert((field.key(), index), field.span) {
            let warning = Diagnostic::new(
                Code::NotImported,
                first,
                format!("`{field}[{index}]` is set again later, so this value is left out"),
            );
            report.push(warning.note_at(field.span, "this one counts"));
        }
        let blank = Row {
            span: field.span,
            name: None,
            choices: [None; 4],
            identifier: None,
            ground: [0.0; 3],
        };
        rows.entry(*index).or_insert(blank).set(assignment, report);
    }
    if let Some(extra) = rows.values().nth(limits::ROWS) {
        report.push(Diagnostic::limit(
            extra.span,
            limits::ROWS,
            "rows in one table",
        ));
    } else if report.errors() == 0 {
        for (index, row) in rows.iter().filter(|(_, row)| row.name.is_none()) {
            report.syntax::<()>(
                row.span,
                format!("row {index} has no animation"),
                &format!("add `name[{index}] = \"…\";`"),
            );
        }
    }
    // An empty name is how a child takes away one of its parent's rows.
    rows.retain(|_, row| row.name.as_ref().is_some_and(|name| !name.text.is_empty()));
    rows
}

impl Row {
    fn set(&mut self, Assignment { field, value, .. }: &Assignment, report: &mut Report) {
        let mut wrong = |wanted: &str| {
            report.push(Diagnostic::new(
                Code::TypeMismatch,
                value.span,
                format!("`{field}` takes {wanted}, not `{value}`"),
            ))
        };
        if field.is("name") {
            (self.name, self.span) = (Some(value.clone()), field.span.to(value.span));
        } else if field.is("identifier") {
            self.identifier = value.text.parse().map_err(|_| wrong("a whole number")).ok();
        } else if field.is("groundTransform") {
            let numbers = value
                .text
                .split_whitespace()
                .map(|part| part.parse().ok().filter(|number: &f64| number.abs() < 1e9));
            match numbers.collect::<Option<Vec<f64>>>().as_deref() {
                Some(&[x, y, z]) => self.ground = [y, x, z],
                _ => wrong("three numbers with spaces between them, such as \"0 1.5 0\""),
            }
        } else if let Some(place) = CHOICES.iter().position(|choice| field.is(choice.field)) {
            let values = CHOICES[place].values;
            self.choices[place] = values.iter().copied().find(|known| value.is(known));
            if self.choices[place].is_none() {
                let error = Diagnostic::new(
                    Code::UnknownName,
                    value.span,
                    format!("there is no `{field}` named `{value}`"),
                );
                let help = report.suggestion(value, values.iter().copied());
                report.push(error.help(help.unwrap_or_else(|| {
                    format!("it could be {}", wording::quoted_list(values, "or"))
                })));
            }
        } else {
            report.unknown(
                field,
                &format!("field of `{CLASS}`"),
                CHOICES
                    .iter()
                    .map(|choice| choice.field)
                    .chain(OTHER_FIELDS),
            );
        }
    }
}
