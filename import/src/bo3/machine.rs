//! Reads an `.ai_asm`: states, their substates, and the transitions out of those.

use super::json::{Json, Object};
use crate::report::{Report, Word};
use sinew_dsl::{Diagnostic, limits};

const KEYS: &[&str] = &[
    "animation_selector",
    "aim_selector",
    "shoot_selector",
    "transition_decorator",
    "delta_layer_function",
    "transdec_layer_function",
    "loopsync",
    "terminal",
    "transitions",
];

pub struct State {
    pub name: Word,
    pub substates: Vec<Substate>,
}

pub struct Substate {
    pub name: Word,
    pub main: Option<Selection>,
    pub decorator: Option<Selection>,
    /// The tables for aiming and for shooting.
    pub overlays: [Option<Word>; 2],
    pub loops: bool,
    pub terminal: bool,
    pub transitions: Vec<Transition>,
    /// The keys that mean nothing here.
    pub omitted: Vec<String>,
}

/// A table, and the script function that chooses among its rows.
pub struct Selection {
    pub table: Word,
    pub evaluator: Option<Word>,
}

pub struct Transition {
    pub target: Word,
    pub selection: Selection,
}

impl Substate {
    /// One that only a tree tells of.
    pub fn named(name: Word) -> Self {
        let (main, decorator, overlays, loops, terminal, transitions, omitted) = Default::default();
        Self {
            name,
            main,
            decorator,
            overlays,
            loops,
            terminal,
            transitions,
            omitted,
        }
    }

    fn read(name: Word, json: Json, report: &mut Report) -> Option<Self> {
        let mut fields = json.object(report)?;
        let main = selection(&mut fields, report);
        let decorator = fields.word("transition_decorator", report);
        let decorator = decorator.map(|table| Selection {
            table,
            evaluator: fields.word("transdec_layer_function", report),
        });
        let transitions = fields
            .take("transitions")
            .and_then(|all| all.object(report))
            .map(|all| all.entries);
        let transition = |(target, json): (Word, Json)| {
            let mut fields = json.object(report)?;
            let selection = selection(&mut fields, report)?;
            fields.omit_rest("a transition", &["delta_layer_function"], report);
            Some(Transition { target, selection })
        };
        Some(Self {
            name,
            main,
            decorator,
            transitions: transitions
                .into_iter()
                .flatten()
                .filter_map(transition)
                .collect(),
            overlays: ["aim_selector", "shoot_selector"].map(|key| fields.word(key, report)),
            loops: fields.flag("loopsync", report),
            terminal: fields.flag("terminal", report),
            omitted: fields.omit_rest("a substate", KEYS, report),
        })
    }
}

fn selection(fields: &mut Object, report: &mut Report) -> Option<Selection> {
    Some(Selection {
        table: fields.required("animation_selector", report)?,
        evaluator: fields.word("delta_layer_function", report),
    })
}

/// The entries of the object under `key`, which is all that `json` should have.
fn only(json: Json, key: &str, owner: &str, report: &mut Report) -> Option<Vec<(Word, Json)>> {
    let mut fields = json.object(report)?;
    let entries = fields
        .take(key)
        .or_else(|| fields.lacks(key, report))?
        .object(report)?
        .entries;
    fields.omit_rest(owner, &[], report);
    Some(entries)
}

pub fn read(json: Json, report: &mut Report) -> Option<Vec<State>> {
    let mut states = Vec::new();
    for (name, json) in only(json, "states", "a state machine", report)? {
        let substates = only(json, "substates", "a state", report)
            .into_iter()
            .flatten();
        let substates: Vec<_> = substates
            .filter_map(|(name, json)| Substate::read(name, json, report))
            .collect();
        if substates.is_empty() {
            report.omit(name.span, "this state has no substates, and is left out");
        } else {
            states.push(State { name, substates });
        }
    }
    if let Some(extra) = states
        .iter()
        .flat_map(|state| &state.substates)
        .nth(limits::STATES)
    {
        report.push(Diagnostic::limit(
            extra.name.span,
            limits::STATES,
            "states in one item",
        ));
    }
    Some(states)
}
