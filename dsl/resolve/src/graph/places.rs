//! The names of groups and states.

use crate::context::Context;
use crate::log::Log;
use crate::names::{Namespace, Owner};
use sinew_base::Code;
use sinew_model::{GroupId, Name, Place, StateId};
use sinew_syntax::ast::StatePath;

pub struct Places {
    pub groups: Namespace<GroupId>,
    /// The states of each group, by the group's index.
    pub states: Vec<Namespace<StateId>>,
}

impl Places {
    pub fn new(item: &Owner) -> Self {
        Self {
            groups: Namespace::new("group", item),
            states: Vec::new(),
        }
    }

    pub fn states_of(&self, group: GroupId) -> &Namespace<StateId> {
        &self.states[group.index()]
    }

    /// Whether any group or state has this name.
    pub fn has(&self, text: &str) -> bool {
        self.groups.peek(text).is_some() || !self.groups_with(text).is_empty()
    }

    /// The states of each group that has one of this name.
    fn groups_with(&self, text: &str) -> Vec<&Namespace<StateId>> {
        let mut groups = Vec::new();
        for states in &self.states {
            if states.peek(text).is_some() {
                groups.push(states);
            }
        }
        groups
    }

    /// `state@group`
    pub fn state_in(&self, state: &Name, group: &Name, log: &Log) -> Option<StateId> {
        if let Some(id) = self.groups.get(group) {
            return self.state_of(id, &group.text, state);
        }
        match self.groups.peek(&state.text) {
            Some(swapped) if self.states_of(swapped).peek(&group.text).is_some() => log
                .error_with_help(
                    Code::UnknownName,
                    group.span,
                    &format!("there is no group named `{group}`"),
                    &format!("the state comes first: write `{group}@{state}`"),
                ),
            _ => log.report(self.groups.unknown(group)),
        }
        None
    }

    /// A state of a group that is known already.
    pub fn state_of(&self, group: GroupId, group_name: &str, state: &Name) -> Option<StateId> {
        let states = self.states_of(group);
        let found = states.get(state);
        if found.is_none() {
            states.refuse(state, &format!("state in `{group_name}`"), &|| {
                states.texts()
            });
        }
        found
    }

    /// A state, or a group as a whole. A state's bare name will do if no other has it.
    pub fn find(&self, cx: &Context, path: &StatePath) -> Option<Place> {
        let name = &path.name;
        if let Some(group) = &path.group {
            return Some(Place::State(self.state_in(name, group, cx.log)?));
        } else if let Some(group) = self.groups.get(name) {
            return Some(Place::Group(group));
        } else if let [states] = self.groups_with(&name.text)[..] {
            return Some(Place::State(states.get(name)?));
        }
        let known = || {
            let mut known = self.groups.texts();
            for states in &self.states {
                known.append(&mut states.texts());
            }
            known
        };
        let advice = |path: &str| format!("say which, as in `{path}`");
        self.refuse(cx, name, "state or group", &known, &advice);
        None
    }

    /// Tells the index of a path that another item has written, if it leads anywhere in this one.
    pub fn mention(&self, path: &StatePath) {
        let Some(group) = &path.group else {
            self.groups.mention(&path.name);
            return;
        };
        if let Some(id) = self.groups.peek(&group.text)
            && self.states_of(id).mention(&path.name).is_some()
        {
            self.groups.mention(group);
        }
    }

    /// Reports a bare name. If it is that of a state in some other group, `advice` is given its path.
    pub fn refuse<'n>(
        &self,
        cx: &Context,
        name: &Name,
        noun: &str,
        known: &dyn Fn() -> Vec<&'n str>,
        advice: &dyn Fn(&str) -> String,
    ) {
        for states in &self.states {
            if let Some(id) = states.peek(&name.text) {
                let group = &cx.machine.group_of(id).name;
                return cx.log.error_with_help(
                    Code::UnknownName,
                    name.span,
                    &format!(
                        "`{name}` is a state of `{group}`, and is not known here by that name"
                    ),
                    &advice(&cx.machine.states[id].path),
                );
            }
        }
        self.groups.refuse(name, noun, known);
    }
}
