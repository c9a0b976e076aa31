//! Names, types, docs and lists as Rust text.

use sinew_model::{Machine, Name, RequestId, StateId, Type, names};
use std::collections::HashSet;
use std::fmt::{self, Display, Write};

pub fn append(out: &mut String, text: fmt::Arguments) {
    // Writing to a string cannot fail.
    let _ = out.write_fmt(text);
}

pub fn upper(name: &Name) -> String {
    names::upper(&name.text)
}

pub fn member(name: &Name) -> String {
    names::member(&name.text)
}

pub fn state(machine: &Machine, state: StateId) -> String {
    names::state(machine, state)
}

/// Derives that do nothing unless `sinew` has its `serde` feature.
pub const SERDE: &str =
    "#[derive(__rt::Serialize, __rt::Deserialize)] #[serde(crate = \"__rt::serde\")]";

/// The type, as named from a module whose way to the spec's own is `parent`.
pub fn rust_type(ty: &Type, parent: &str) -> String {
    match ty {
        Type::Bool => "bool".to_owned(),
        Type::Enum(of) => format!("{parent}::{}", upper(&of.name)),
        Type::Integer(integer) => integer.to_string(),
        Type::Real | Type::Distance | Type::Angle => "f32".to_owned(),
        Type::Time => format!("{parent}::__rt::Time"),
        Type::Vector => format!("{parent}::__rt::Vec3"),
        Type::Unknown => format!("{parent}::__hidden::Unknown"),
    }
}

/// Floats have neither `Eq` nor `Hash`.
pub fn is_exact(ty: &Type) -> bool {
    !matches!(ty, Type::Real | Type::Vector)
}

/// The end of a list of derives.
pub fn exact_derives(is_exact: bool) -> &'static str {
    if is_exact { ", Eq, Hash" } else { "" }
}

/// For an enum of so many variants. Without it, a derived `Hash` would write the variant as an
/// `isize`, whose width differs between peers. For a lone variant it writes nothing.
pub fn repr(variants: usize) -> &'static str {
    match variants {
        0 | 1 => "",
        2..=0x100 => "#[repr(u8)]",
        0x101..=0x1_0000 => "#[repr(u16)]",
        _ => "#[repr(u32)]",
    }
}

/// The user's doc comment, or else one of ours.
pub fn docs(written: &[String], otherwise: &str) -> String {
    let mut out = String::new();
    for line in written {
        put!(out, "#[doc = {line:?}]");
    }
    if written.is_empty() {
        for line in otherwise.split('\n') {
            let space = if line.is_empty() { "" } else { " " };
            put!(out, "#[doc = {:?}]", format!("{space}{line}"));
        }
    }
    out
}

/// `Some(…)` or `None`.
pub fn optional(value: Option<&dyn Display>) -> String {
    match value {
        Some(value) => format!("Some({value})"),
        None => "None".to_owned(),
    }
}

/// A bit for each request.
pub fn bits_of(requests: &[RequestId]) -> u64 {
    let mut bits = 0;
    for request in requests {
        bits |= 1 << request.index();
    }
    bits
}

/// A parameter's name, or `_` if `body` has no use for it.
pub fn parameter<'a>(name: &'a str, body: &str) -> &'a str {
    let is_letter = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    for (at, _) in body.match_indices(name) {
        let before = &body[..at];
        let is_inside = before.ends_with(is_letter) || before.ends_with('.');
        if !is_inside && !body[at + name.len()..].starts_with(is_letter) {
            return name;
        }
    }
    "_"
}

/// Admits the first of each name. Only a spec with errors has a second.
#[derive(Default)]
pub struct Distinct(HashSet<String>);

impl Distinct {
    pub fn admit(&mut self, name: &str) -> bool {
        self.0.insert(name.to_owned())
    }
}

/// Pieces with a separator between them.
pub struct Joined {
    separator: &'static str,
    text: String,
}

impl Joined {
    pub fn by(separator: &'static str) -> Self {
        Self {
            separator,
            text: String::new(),
        }
    }

    pub fn push(&mut self, piece: &dyn Display) {
        if !self.text.is_empty() {
            self.text += self.separator;
        }
        put!(self.text, "{piece}");
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// The text, or `otherwise` if there is none.
    pub fn or(self, otherwise: &str) -> String {
        if self.is_empty() {
            otherwise.to_owned()
        } else {
            self.text
        }
    }
}

impl Display for Joined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The arms of a `match`. Neighbours with one body are joined, and an arm with none is left out.
#[derive(Default)]
pub struct Arms {
    finished: String,
    pattern: String,
    body: String,
}

impl Arms {
    pub fn push(&mut self, pattern: &dyn Display, body: &str) {
        if body.is_empty() {
            return;
        } else if body == self.body {
            return put!(self.pattern, " | {pattern}");
        }
        if !self.body.is_empty() {
            put!(self.finished, "{} => {},", self.pattern, self.body);
        }
        self.pattern = pattern.to_string();
        body.clone_into(&mut self.body);
    }

    /// An arm whose body is these statements.
    pub fn push_block(&mut self, pattern: &dyn Display, statements: &str) {
        if !statements.is_empty() {
            self.push(pattern, &format!("{{ {statements} }}"));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.body.is_empty()
    }

    /// The whole `match`, or nothing if it has no arms.
    pub fn matching(&self, value: &str, otherwise: &str) -> String {
        if self.is_empty() {
            return String::new();
        }
        format!("match {value} {{ {self} _ => {otherwise} }}")
    }
}

impl Display for Arms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return Ok(());
        }
        write!(f, "{}{} => {},", self.finished, self.pattern, self.body)
    }
}
