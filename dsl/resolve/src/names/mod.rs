//! Names, and what they mean.

mod namespace;
mod set;

pub use namespace::{Namespace, Owner, Referent};
pub use set::NameSet;

use sinew_base::{Code, Diagnostic, Span, order, wording};
use sinew_model::Name;
use std::slice;

/// The error for a name that should have been one of `known`, and the one that was likely meant.
pub fn unknown<'n>(name: &Name, noun: &str, known: Vec<&'n str>) -> (Diagnostic, Option<&'n str>) {
    const SHORT_LIST: usize = 8;
    let mut error = missing(name, noun);
    let meant = wording::nearest(&name.text, known.clone());
    if let Some(meant) = meant {
        error.help.push(format!("did you mean `{meant}`?"));
    } else if !known.is_empty() && known.len() <= SHORT_LIST {
        let choices = wording::quoted_list(known, "or");
        error.help.push(format!("it could be {choices}"));
    }
    (error, meant)
}

pub fn missing(name: &Name, noun: &str) -> Diagnostic {
    let message = format!("there is no {noun} named `{name}`");
    Diagnostic::new(Code::UnknownName, name.span, message)
}

/// A name that the compiler makes up.
pub fn made_up(text: &str, span: Span) -> Name {
    Name {
        text: text.to_owned(),
        span,
    }
}

/// The names of some things, to suggest in an error.
pub fn of<'n, T>(things: slice::Iter<'n, T>, name: fn(&T) -> &Name) -> Vec<&'n str> {
    let mut names = Vec::new();
    for thing in things {
        names.push(name(thing).text.as_str());
    }
    names
}

/// The same names in alphabetical order, each once.
pub fn alphabetical(mut names: Vec<&str>) -> Vec<&str> {
    order::sort(&mut names);
    names.dedup();
    names
}
