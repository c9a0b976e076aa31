//! What the imported character and the game say to each other: inputs, outputs, requests, events
//! and functions.

use super::schema::{Kind, Schema};
use crate::naming::{self, Namespace};
use crate::report::Word;
use crate::writer::{Text, Writer, at};
use sinew_dsl::model::{BuiltInEvent, SEAT_CONTROL};
use sinew_dsl::{Span, names};
use std::collections::HashMap;

/// The first value of each enum.
const OTHER: &str = "other";

/// One name of the game's can serve in several of these ways, and is then declared once for each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    Request,
    Event,
    Condition,
    Action,
    Evaluator,
}

struct Field {
    name: String,
    ty: String,
    /// For an enum, its values in order, by their keys.
    values: Vec<(String, Span)>,
    places: HashMap<String, usize>,
}

pub struct Interface {
    values: Namespace,
    events: Namespace,
    /// One for each attribute of the schema.
    fields: Vec<Field>,
    declared: Vec<(Role, String, Span)>,
    places: HashMap<(Role, String), usize>,
}

impl Interface {
    /// The enums' names begin with `prefix`.
    pub fn new(schema: &Schema, character: &str, prefix: &str) -> Self {
        let mut values = Namespace::without(&[
            names::ON_EVENT,
            "true",
            "false",
            "skin",
            "min",
            "max",
            "pending",
            "in",
        ]);
        let mut outputs = Namespace::without(&["blend", "ground", "toward", "finish"]);
        let mut types = Namespace::without(&[character, SEAT_CONTROL]);
        let fields = schema.attributes.iter().map(|attribute| {
            let space = if attribute.is_output {
                &mut outputs
            } else {
                &mut values
            };
            let name = space.claim(naming::kept(attribute.name.text.trim_start_matches('_')));
            let mut field = Field {
                name,
                ty: String::new(),
                values: Vec::new(),
                places: HashMap::new(),
            };
            field.ty = match attribute.kind {
                Kind::Integer => "i32".to_owned(),
                Kind::Real => "f32".to_owned(),
                Kind::Alias => "playable".to_owned(),
                Kind::Enum => {
                    let mut own = Namespace::default();
                    for (place, value) in attribute.values.iter().enumerate() {
                        field
                            .values
                            .push((own.claim(naming::kept(&value.key())), value.span));
                        field.places.insert(value.key(), place + 1);
                    }
                    field
                        .values
                        .insert(0, (own.claim(OTHER.to_owned()), attribute.name.span));
                    types.claim(naming::camel(&format!("{prefix}_{}", field.name)))
                }
            };
            field
        });
        let fields = fields.collect();
        let events = Namespace::without(&BuiltInEvent::NAMES);
        Self {
            values,
            events,
            fields,
            declared: Vec::new(),
            places: HashMap::new(),
        }
    }

    /// A name that no input, request or function has, or will have.
    pub fn claim(&mut self, wanted: String) -> String {
        self.values.claim(wanted)
    }

    /// Declares one of the game's names if it is new. A function keeps its spelling in the scripts.
    pub fn name(&mut self, role: Role, original: &Word) -> Text {
        let place = *self
            .places
            .entry((role, original.key()))
            .or_insert_with(|| {
                let name = match role {
                    Role::Event => self.events.claim(naming::camel(&original.key())),
                    Role::Request => self.values.claim(naming::kept(&original.key())),
                    _ if original.text.contains(char::is_lowercase) => {
                        self.values.claim(naming::kept(&original.text))
                    }
                    _ => self.values.claim(naming::kept(&original.key())),
                };
                self.declared.push((role, name, original.span));
                self.declared.len() - 1
            });
        at(original.span, &self.declared[place].1)
    }

    pub fn field(&self, attribute: usize) -> &str {
        &self.fields[attribute].name
    }

    /// `NAME: TYPE`.
    pub fn declaration(&self, attribute: usize) -> String {
        format!(
            "{}: {}",
            self.fields[attribute].name, self.fields[attribute].ty
        )
    }

    /// An enum's value. Every other name must have been declared, because those hide values.
    pub fn value(&self, attribute: usize, cell: &Word) -> String {
        let field = &self.fields[attribute];
        let (name, _) = &field.values[field.places.get(&cell.key()).copied().unwrap_or(0)];
        if self.values.has(name) {
            format!("{}::{name}", field.ty)
        } else {
            name.clone()
        }
    }

    pub fn write_enums(&self, schema: &Schema, out: &mut Writer) {
        let mut enums = self
            .fields
            .iter()
            .zip(&schema.attributes)
            .filter(|(field, _)| !field.values.is_empty())
            .peekable();
        if enums.peek().is_some() {
            out.gap();
            out.comment(
                "//",
                "The first value of each enum is its default, which in a table only `_` matches.",
            );
        }
        for (field, attribute) in enums {
            out.enumeration(
                at(attribute.name.span, &field.ty),
                field
                    .values
                    .iter()
                    .map(|(name, span)| at(*span, name))
                    .collect(),
            );
        }
    }

    pub fn write(&self, schema: &Schema, out: &mut Writer) {
        for (outputs, word) in [(false, "input"), (true, "output")] {
            out.gap();
            for (place, attribute) in schema.attributes.iter().enumerate() {
                if attribute.is_output == outputs && !attribute.is_part_of_row() {
                    out.line(at(
                        attribute.name.span,
                        format!("{word} {};", self.declaration(place)),
                    ));
                }
            }
        }
        let forms = [
            (Role::Request, "request ", ";"),
            (Role::Event, "event ", ";"),
            (Role::Condition, "extern fn ", "() -> bool;"),
            (Role::Action, "extern fn ", "();"),
        ];
        for (wanted, before, after) in forms {
            out.gap();
            for (_, name, span) in self.declared.iter().filter(|(role, ..)| *role == wanted) {
                out.line(at(*span, format!("{before}{name}{after}")));
            }
        }
    }
}
