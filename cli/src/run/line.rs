//! The kinds of line in a timeline. Their fields are the keys of the JSON.

use super::motion::Travel;
use super::value::{Fields, Shown};
use serde::Serialize;
use sinew_dsl::model::BuiltInEvent;
use std::borrow::Cow;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Line<'a> {
    Input {
        input: Cow<'a, str>,
        value: Shown<'a>,
    },
    Request {
        request: &'a str,
        #[serde(skip_serializing_if = "Fields::is_empty")]
        fields: Fields<'a>,
    },
    Goal {
        goal: &'a str,
    },
    Skin {
        skin: &'a str,
    },
    Start {
        start: &'a str,
    },
    Ignored {
        ignored: &'a str,
        reason: &'static str,
    },
    Outputs {
        table: &'a str,
        row: &'a str,
        outputs: Fields<'a>,
    },
    Motion {
        motion: Travel,
    },
    Position {
        position: Travel,
    },
    Enter {
        enter: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        layer: Option<&'a str>,
    },
    Play {
        play: &'a str,
        /// If that is a space, the clip of each of its rows.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        clips: Vec<&'a str>,
    },
    Pause {
        /// In seconds.
        pause: f64,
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
    Call {
        call: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<String>,
        answer: String,
        #[serde(flatten)]
        details: Fields<'a>,
        #[serde(skip)]
        wording: String,
    },
    Var {
        var: Cow<'a, str>,
        from: Shown<'a>,
        to: Shown<'a>,
    },
    Why {
        why: String,
    },
}

impl<'a> Line<'a> {
    /// An event of a loadout or a roster, which has one field.
    pub fn plain_event(event: &'a str, field: (&'a str, Shown<'a>)) -> Self {
        Self::Event {
            event,
            fields: Fields::from_iter([field]),
            built_in: None,
        }
    }

    /// For people: a word for the kind of line, and the rest. `None` for what would be a line at every tick.
    pub fn columns(&self) -> Option<(&'static str, String)> {
        Some(match self {
            Self::Input { input, value } => ("input", format!("{input} = {value}")),
            Self::Request { request, fields } if fields.is_empty() => {
                ("request", request.to_string())
            }
            Self::Request { request, fields } => ("request", format!("{request} {{ {fields} }}")),
            Self::Goal { goal } => ("goal", goal.to_string()),
            Self::Skin { skin } => ("skin", skin.to_string()),
            Self::Start { start } => ("start", start.to_string()),
            Self::Ignored { ignored, reason } => ("ignored", format!("{ignored}: {reason}")),
            Self::Outputs { outputs, .. } => ("outputs", outputs.to_string()),
            Self::Motion { .. } => return None,
            Self::Position { position } => ("at", position.to_string()),
            Self::Enter { enter, layer: None } => ("enter", enter.to_string()),
            Self::Enter {
                enter,
                layer: Some(layer),
            } => ("enter", format!("{enter} (layer {layer})")),
            Self::Play { play, clips } if clips.is_empty() => ("play", play.to_string()),
            Self::Play { play, clips } => ("play", format!("{play} ({})", clips.join(", "))),
            Self::Event {
                built_in: Some(event),
                fields,
                ..
            } => {
                let values: Vec<_> = fields
                    .0
                    .iter()
                    .map(|(_, value)| value.to_string())
                    .collect();
                let values = values.join(": ");
                match event {
                    BuiltInEvent::Mark => ("mark", values),
                    BuiltInEvent::WindowOpened => ("window", values + " opens"),
                    BuiltInEvent::WindowClosed => ("window", values + " closes"),
                    BuiltInEvent::Refused
                    | BuiltInEvent::StartRefused
                    | BuiltInEvent::GoalRefused => ("refused", values),
                    BuiltInEvent::NoRow => ("no row", values),
                }
            }
            Self::Event { event, fields, .. } if fields.0.is_empty() => {
                ("event", event.to_string())
            }
            Self::Event { event, fields, .. } => ("event", format!("{event} {{ {fields} }}")),
            Self::Pause { pause } => ("pause", format!("{pause:.3}s")),
            Self::Action { action } => ("action", format!("{action}()")),
            Self::Var { var, from, to } => ("var", format!("{var}: {from} -> {to}")),
            Self::Why { why } => ("why", why.clone()),
            Self::Call {
                call,
                value,
                wording,
                ..
            } => (
                "call",
                format!(
                    "{call}({}): {wording}",
                    value.as_deref().unwrap_or_default()
                ),
            ),
        })
    }
}

/// A line, and the slot that it is from if it is of a loadout's weapon.
#[derive(Serialize)]
pub struct Told<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<&'a str>,
    #[serde(flatten)]
    pub line: Line<'a>,
}

impl Told<'_> {
    /// Those of its line, with the slot before the rest.
    pub fn columns(&self) -> Option<(&'static str, String)> {
        let (kind, rest) = self.line.columns()?;
        Some(match self.slot {
            Some(slot) => (kind, format!("{slot}: {rest}")),
            None => (kind, rest),
        })
    }
}

impl<'a> From<Line<'a>> for Told<'a> {
    fn from(line: Line<'a>) -> Self {
        Self { slot: None, line }
    }
}

/// How a run ended.
#[derive(Serialize)]
pub struct Summary<'a> {
    /// One for each layer of a machine or each seat of a roster, or that of the weapon in hand.
    pub states: Vec<String>,
    /// Where a character has got to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Travel>,
    pub vars: Fields<'a>,
    #[serde(skip_serializing_if = "Fields::is_empty")]
    pub meters: Fields<'a>,
    /// How often each declared event was sent.
    pub events: Fields<'a>,
}
