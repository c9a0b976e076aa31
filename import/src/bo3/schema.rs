//! What each column of the tables is: from `ast_definitions.json`, or else from its name and cells.

use super::json::Json;
use super::sheet::plain_number;
use super::tables::Tables;
use crate::report::{Report, Word};
use sinew_dsl::{Code, Diagnostic};
use std::collections::{HashMap, HashSet};

pub const FILE_NAME: &str = "ast_definitions.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Integer,
    Real,
    Enum,
    Alias,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Whole,
    Least,
    Most,
}

#[derive(Clone)]
struct Definition {
    /// The attribute, which two columns share if they are the ends of a range.
    attribute: String,
    part: Part,
    /// `None` if the cells decide.
    kind: Option<Kind>,
    is_output: bool,
    values: Vec<Word>,
}

pub struct Definitions(HashMap<String, Definition>);

impl Definitions {
    pub fn read(json: Json, report: &mut Report) -> Option<Self> {
        let mut all = HashMap::new();
        for entry in json.object(report)?.list("definitions", report) {
            let mut entry = entry.object(report)?;
            let name = entry.required("name", report)?;
            let ty = entry.required("type", report)?;
            let (kind, part) = match &*ty.key() {
                _ if entry.flag("alias", report) => (Some(Kind::Alias), Part::Whole),
                "enum" | "string" => (Some(Kind::Enum), Part::Whole),
                "int" => (Some(Kind::Integer), Part::Whole),
                "float" => (Some(Kind::Real), Part::Whole),
                "float_min" => (Some(Kind::Real), Part::Least),
                "float_max" => (Some(Kind::Real), Part::Most),
                _ => {
                    report.omit(
                        ty.span,
                        format!("Sinew does not know the type `{ty}`, and goes by the cells"),
                    );
                    (None, Part::Whole)
                }
            };
            let parent = entry
                .word("parentColumn", report)
                .map_or_else(|| infer(&name.key()).attribute, |parent| parent.key());
            let definition = Definition {
                attribute: if part == Part::Whole {
                    name.key()
                } else {
                    parent
                },
                part,
                kind,
                is_output: entry.flag("outputColumn", report) || kind == Some(Kind::Alias),
                values: entry
                    .list("possibleValues", report)
                    .into_iter()
                    .filter_map(|value| value.word(report))
                    .collect(),
            };
            all.insert(name.key(), definition);
        }
        Some(Self(all))
    }
}

fn infer(column: &str) -> Definition {
    let is_output = column == "_aim_table"
        || (column.starts_with("_aim_") && column.ends_with("_alias"))
        || ["_animation_", "_blend_", "_param_"]
            .iter()
            .any(|start| column.starts_with(start));
    let (attribute, part) = match (column.strip_suffix("_min"), column.strip_suffix("_max")) {
        (Some(attribute), _) if !is_output => (attribute, Part::Least),
        (_, Some(attribute)) if !is_output => (attribute, Part::Most),
        _ => (column, Part::Whole),
    };
    let kind = if is_output && column.contains("_alias") {
        Some(Kind::Alias)
    } else {
        (part != Part::Whole || column.starts_with("_blend_") || column.starts_with("_param_"))
            .then_some(Kind::Real)
    };
    Definition {
        attribute: attribute.to_owned(),
        part,
        kind,
        is_output,
        values: Vec::new(),
    }
}

/// A blackboard attribute, or an output.
pub struct Attribute {
    /// In lower case, with the place of its first column.
    pub name: Word,
    pub kind: Kind,
    pub is_output: bool,
    /// For an enum: those declared, and then any others that cells have.
    pub values: Vec<Word>,
}

impl Attribute {
    pub fn is_alias_to_play(&self) -> bool {
        self.kind == Kind::Alias && self.name.is("_animation_alias")
    }

    pub fn is_blend(&self) -> bool {
        self.is_output && self.kind == Kind::Real && self.name.is("_blend_in_time")
    }

    /// Whether a row has a place of its own for it, so that it needs no `output`.
    pub fn is_part_of_row(&self) -> bool {
        self.is_alias_to_play() || self.is_blend()
    }
}

#[derive(Default)]
pub struct Schema {
    pub attributes: Vec<Attribute>,
    /// For each column of each table, its attribute.
    pub columns: Vec<Vec<(usize, Part)>>,
}

impl Schema {
    pub fn new(tables: &Tables, definitions: Option<&Definitions>, report: &mut Report) -> Self {
        let mut found = Vec::new();
        let mut places = HashMap::new();
        let mut columns = Vec::new();
        for table in &tables.all {
            let of_table = table.header.iter().enumerate().map(|(column, name)| {
                let own = definition(name, definitions, report);
                let part = own.part;
                let place = *places
                    .entry((own.attribute.clone(), own.is_output))
                    .or_insert_with(|| {
                        found.push((own.clone(), name.span, Vec::new()));
                        found.len() - 1
                    });
                let (shared, _, cells) = &mut found[place];
                shared.kind = if part == Part::Whole {
                    shared.kind
                } else {
                    own.kind
                };
                cells.extend(
                    table
                        .rows
                        .iter()
                        .map(|row| &row.cells[column])
                        .filter(|cell| !["", "*"].contains(&&*cell.text)),
                );
                (place, part)
            });
            columns.push(of_table.collect());
        }
        let attribute = |(definition, span, cells): (Definition, _, Vec<&Word>)| {
            let kind = definition.kind.unwrap_or_else(|| kind_of(&cells));
            let name = Word {
                text: definition.attribute.clone(),
                span,
            };
            let values = if kind == Kind::Enum {
                values(&name, &definition, &cells, report)
            } else {
                Vec::new()
            };
            Attribute {
                name,
                kind,
                is_output: definition.is_output,
                values,
            }
        };
        Self {
            attributes: found.into_iter().map(attribute).collect(),
            columns,
        }
    }
}

fn definition(column: &Word, definitions: Option<&Definitions>, report: &mut Report) -> Definition {
    let declared = definitions.and_then(|all| all.0.get(&column.key()));
    if let (Some(Definitions(all)), None) = (definitions, declared) {
        let mut known = Vec::from_iter(all.keys().map(String::as_str));
        known.sort_unstable();
        let meant = report
            .suggestion(column, known)
            .map(|meant| format!("; {meant}"))
            .unwrap_or_default();
        let column = Word {
            text: column.key(),
            span: column.span,
        };
        report.omit(
            column.span,
            format!("`{FILE_NAME}` has no column `{column}`, so its type is a guess{meant}"),
        );
    }
    declared.cloned().unwrap_or_else(|| infer(&column.key()))
}

/// Most cells decide, so that one bad number is an error and does not make an enum of them all.
fn kind_of(cells: &[&Word]) -> Kind {
    let numbers: Vec<f64> = cells
        .iter()
        .filter_map(|cell| plain_number(&cell.text))
        .collect();
    match (
        2 * numbers.len() > cells.len(),
        numbers.iter().all(|number| number.fract() == 0.0),
    ) {
        (false, _) => Kind::Enum,
        (true, true) => Kind::Integer,
        (true, false) => Kind::Real,
    }
}

fn values(name: &Word, definition: &Definition, cells: &[&Word], report: &mut Report) -> Vec<Word> {
    // An output's list only serves the game's editor, and real tables go beyond it.
    let declared = if definition.is_output {
        &[][..]
    } else {
        &definition.values
    };
    let mut seen = HashSet::new();
    let mut all: Vec<Word> = declared
        .iter()
        .filter(|value| seen.insert(value.key()))
        .cloned()
        .collect();
    for &cell in cells.iter().filter(|cell| seen.insert(cell.key())) {
        if !declared.is_empty() {
            let message = format!(
                "`{FILE_NAME}` has no value `{cell}` for `{name}`, so it is taken as a new one"
            );
            let meant = report.suggestion(cell, declared.iter().map(|value| &*value.text));
            report.push(Diagnostic::new(Code::NotImported, cell.span, message).maybe_help(meant));
        }
        all.push(cell.clone());
    }
    all
}
