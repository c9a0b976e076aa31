//! The kinds of line in a timeline. Their fields are the keys of the JSON.

use super::value::{Fields, Shown};
use serde::Serialize;
use sinew_dsl::model::BuiltInEvent;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Line<'a> {
    Input {
        input: &'a str,
        value: Shown<'a>,
    },
    Request {
        request: &'a str,
    },
    Enter {
        enter: &'a str,
    },
    Play {
        play: &'a str,
    },
    Event {
        event: &'a str,
        fields: Fields<'a>,
        #[serde(skip)]
        built_in: Option<BuiltInEvent>,
    },
    Action {
        action: &'a str,
    },
    Var {
        var: &'a str,
        from: Shown<'a>,
        to: Shown<'a>,
    },
    Why {
        why: String,
    },
}

impl Line<'_> {
    /// For people: a word for the kind of line, and the rest.
    pub fn columns(&self) -> (&'static str, String) {
        match self {
            Self::Input { input, value } => ("input", format!("{input} = {value}")),
            Self::Request { request } => ("request", request.to_string()),
            Self::Enter { enter } => ("enter", enter.to_string()),
            Self::Play { play } => ("play", play.to_string()),
            Self::Event { built_in: Some(event), fields, .. } => {
                let values: Vec<_> = fields.0.iter().map(|(_, value)| value.to_string()).collect();
                let values = values.join(": ");
                match event {
                    BuiltInEvent::Mark => ("mark", values),
                    BuiltInEvent::WindowOpened => ("window", values + " opens"),
                    BuiltInEvent::WindowClosed => ("window", values + " closes"),
                    BuiltInEvent::Refused | BuiltInEvent::StartRefused | BuiltInEvent::GoalRefused => {
                        ("refused", values)
                    }
                    BuiltInEvent::NoRow => ("no row", values),
                }
            }
            Self::Event { event, fields, .. } if fields.0.is_empty() => ("event", event.to_string()),
            Self::Event { event, fields, .. } => ("event", format!("{event} {{ {fields} }}")),
            Self::Action { action } => ("action", format!("{action}()")),
            Self::Var { var, from, to } => ("var", format!("{var}: {from} -> {to}")),
            Self::Why { why } => ("why", why.clone()),
        }
    }
}

/// How a run ended.
#[derive(Serialize)]
pub struct Summary<'a> {
    /// One for each layer.
    pub states: Vec<&'a str>,
    pub vars: Fields<'a>,
    /// How often each declared event was sent.
    pub events: Fields<'a>,
}
