//! Writes the state machine: states as groups, substates as states, and transitions as bridges.

use super::Spec;
use super::interface::Role;
use super::machine::{Selection, State, Substate, Transition};
use super::selectors::Use;
use super::tables::Tables;
use crate::naming::{self, Namespace};
use crate::report::{Report, Word};
use crate::writer::{Text, Writer, at};
use sinew_dsl::names::TARGET_WORDS;
use sinew_dsl::{Code, Diagnostic, wording};
use std::collections::BTreeMap;

/// What each `state` and each `substate@state` is called in the spec.
pub struct Places {
    names: BTreeMap<String, String>,
    groups: Namespace,
    /// The group for a tree that has chosen nothing, once it is needed.
    fallback: Option<String>,
}

/// `substate@state`, in lower case and without spaces around the `@`.
pub fn path(name: &Word) -> String {
    Vec::from_iter(name.key().split('@').map(str::trim)).join("@")
}

impl Places {
    pub fn new(states: &[State]) -> Self {
        let mut names = BTreeMap::new();
        let mut groups = Namespace::without(&TARGET_WORDS);
        for state in states {
            let group = groups.claim(naming::kept(&state.name.key()));
            let mut own = Namespace::without(&TARGET_WORDS);
            for substate in &state.substates {
                let name = own.claim(naming::kept(&substate.name.key()));
                names.insert(
                    format!("{}@{}", substate.name.key(), state.name.key()),
                    format!("{name}@{group}"),
                );
            }
            names.insert(state.name.key(), group);
        }
        Self {
            names,
            groups,
            fallback: None,
        }
    }

    fn of(&self, state: &State, substate: &Substate) -> &str {
        &self.names[&format!("{}@{}", substate.name.key(), state.name.key())]
    }

    /// A substate, or with `or_state` also a whole state.
    pub fn find(&self, name: &Word, or_state: bool, report: &mut Report) -> Option<Text> {
        let fits = |path: &&str| or_state || path.contains('@');
        let found = self
            .names
            .get(&path(name))
            .filter(|found| fits(&found.as_str()));
        if found.is_none() {
            let kind = if or_state {
                "state or substate"
            } else {
                "substate"
            };
            report.unknown(
                name,
                kind,
                self.names.keys().map(String::as_str).filter(fits),
            );
        }
        found.map(|found| at(name.span, found))
    }

    pub fn fallback(&mut self) -> String {
        format!(
            "undecided@{}",
            self.fallback
                .get_or_insert_with(|| self.groups.claim("fallback".to_owned()))
        )
    }
}

/// The game names no first state, and a machine starts in its first. One that idles suits best.
pub fn put_start_first(states: &mut [State]) {
    let places = states.iter().enumerate().flat_map(|(group, state)| {
        state
            .substates
            .iter()
            .enumerate()
            .map(move |(place, own)| (group, place, own))
    });
    let best = places.min_by_key(|(.., own)| {
        (
            own.terminal,
            !own.name.is("idle"),
            !own.name.key().starts_with("idle"),
        )
    });
    if let Some((group, place, _)) = best {
        states[group].substates[..=place].rotate_right(1);
        states[..=group].rotate_right(1);
    }
}

pub struct Machine<'a, 's> {
    pub spec: &'a mut Spec<'s>,
    pub states: &'a [State],
    pub tables: Option<&'a Tables>,
}

impl Machine<'_, '_> {
    pub fn write(&mut self, out: &mut Writer) {
        if self.states.is_empty() && self.spec.places.fallback.is_none() {
            return;
        }
        out.open("machine", None);
        for state in self.states {
            out.gap();
            out.open(
                format!("group {}", self.spec.places.names[&state.name.key()]),
                Some(state.name.span),
            );
            state
                .substates
                .iter()
                .for_each(|substate| self.state(state, substate, out));
            out.close();
        }
        if let Some(group) = &self.spec.places.fallback {
            out.gap();
            out.comment(
                "///",
                "For when the tree chooses nothing. The pose stays as it is.",
            );
            out.line(format!("group {group} {{ state undecided; }}"));
        }
        out.gap();
        for state in self.states {
            for substate in &state.substates {
                substate
                    .transitions
                    .iter()
                    .for_each(|transition| self.bridge(state, substate, transition, out));
            }
        }
        out.close();
        for (overlay, name) in ["aim", "shoot"].into_iter().enumerate() {
            self.overlay(overlay, name, out);
        }
    }

    fn state(&mut self, state: &State, substate: &Substate, out: &mut Writer) {
        let main = substate
            .main
            .as_ref()
            .and_then(|main| self.playable(main, substate.loops));
        let decorator = substate
            .decorator
            .as_ref()
            .filter(|_| self.tables.is_some());
        let detour = decorator.and_then(|decorator| self.playable(decorator, false));
        let mut clauses = Vec::new();
        clauses.extend(substate.terminal.then(|| Text::from("terminal;")));
        if main.is_some() {
            clauses.extend(substate.loops.then(|| "sync;".into()));
            clauses.extend((!substate.loops && !substate.terminal).then(|| "hold;".into()));
            clauses.extend(detour.map(|table| Text::from("detour ").then(table).then(";")));
        }
        if !substate.omitted.is_empty() {
            out.comment(
                "//",
                &format!(
                    "Not imported: {}.",
                    wording::quoted_list(&substate.omitted, "and")
                ),
            );
        }
        let name = self
            .spec
            .places
            .of(state, substate)
            .split('@')
            .next()
            .unwrap_or_default();
        let head = Text::from(format!("state {name}")).then(
            main.map(|main| Text::from(": ").then(main))
                .unwrap_or_default(),
        );
        let body = if clauses.is_empty() {
            ";".into()
        } else {
            Text::from(" { ").then(Text::join(clauses, " ")).then(" }")
        };
        out.line(head.then(body).at(substate.name.span));
    }

    fn bridge(
        &mut self,
        state: &State,
        from: &Substate,
        Transition { target, selection }: &Transition,
        out: &mut Writer,
    ) {
        let to = self.spec.places.find(target, true, self.spec.report);
        let playable = self.playable(selection, false);
        let Some((to, playable)) = to.zip(playable) else {
            return;
        };
        if let Some((_, other)) = path(target)
            .split_once('@')
            .filter(|(_, other)| !state.name.is(other))
        {
            let message = format!(
                "a transition from `{}@{}` cannot lead to a substate of another state",
                from.name, state.name
            );
            let error = Diagnostic::new(Code::IllegalTransition, target.span, message);
            return self
                .spec
                .report
                .push(error.help(format!("name the state as a whole: `{other}`")));
        }
        let head = Text::from(format!("bridge {} > ", self.spec.places.of(state, from)));
        out.line(
            head.then(to)
                .then(": ")
                .then(playable)
                .then(";")
                .at(target.span),
        );
    }

    /// A layer that asks whichever table the current substate has for aiming, or for shooting.
    fn overlay(&mut self, overlay: usize, name: &str, out: &mut Writer) {
        let mut users: BTreeMap<String, (&Word, Vec<Text>)> = BTreeMap::new();
        for state in self.states.iter().filter(|_| self.tables.is_some()) {
            for substate in &state.substates {
                let Some(table) = &substate.overlays[overlay] else {
                    continue;
                };
                let test = format!("in({})", self.spec.places.of(state, substate));
                users
                    .entry(table.key())
                    .or_insert((table, Vec::new()))
                    .1
                    .push(at(table.span, test));
            }
        }
        let mut names = Namespace::without(&[&TARGET_WORDS[..], &["off"]].concat());
        let mut states = Vec::new();
        out.gap();
        for (table, tests) in users.into_values() {
            let Some(playable) = self.playable(
                &Selection {
                    table: table.clone(),
                    evaluator: None,
                },
                false,
            ) else {
                continue;
            };
            let state = names.claim(naming::kept(&table.key()));
            let wanted = self.spec.interface.claim(format!("uses_{state}"));
            out.line(
                Text::from(format!("let {wanted} = "))
                    .then(Text::join(tests, " || "))
                    .then(";"),
            );
            states.push((state, wanted, playable));
        }
        if states.is_empty() {
            return;
        }
        out.gap();
        out.comment(
            "///",
            &format!("Its row holds the animations that the current state has to {name} with."),
        );
        out.open(format!("layer {name}"), None);
        out.open(
            format!("group {}", self.spec.places.groups.claim(name.to_owned())),
            None,
        );
        out.open(
            Text::from("state off: ").then(self.spec.playables.pose()),
            None,
        );
        states
            .iter()
            .for_each(|(state, wanted, _)| out.line(format!("when {wanted} -> {state};")));
        out.close();
        for (state, wanted, playable) in states {
            out.line(
                Text::from(format!("state {state}: "))
                    .then(playable)
                    .then(format!(" {{ hold; when !{wanted} -> off; }}")),
            );
        }
        out.close();
        out.close();
    }

    /// A table is written once for each evaluator that it is used with.
    fn playable(
        &mut self,
        Selection { table, evaluator }: &Selection,
        loops: bool,
    ) -> Option<Text> {
        let spec = &mut *self.spec;
        let Some(tables) = self.tables else {
            return Some(spec.playables.stand_in(table, loops));
        };
        let Some(place) = tables.find(table) else {
            spec.report.unknown(
                table,
                "table",
                tables.all.iter().map(|known| &*known.name.text),
            );
            return None;
        };
        let uses = spec.uses.entry(place).or_default();
        let key = evaluator.as_ref().map(Word::key);
        let known = uses
            .iter()
            .position(|own| own.evaluator.as_ref().map(|(key, _)| key) == key.as_ref());
        let known = known.unwrap_or_else(|| {
            let name = spec.playables.names.claim(naming::kept(&table.key()));
            let evaluator = evaluator
                .as_ref()
                .map(|name| (name.key(), spec.interface.name(Role::Evaluator, name)));
            uses.push(Use {
                name,
                evaluator,
                loops,
            });
            uses.len() - 1
        });
        uses[known].loops |= loops;
        Some(at(table.span, &uses[known].name))
    }
}
