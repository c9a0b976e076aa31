//! Chooses what is worth a line, and puts names to it.

use super::line::{Line, Summary};
use super::value::{Fields, Shown};
use sinew_dsl::model::{BuiltInEvent, Machine, Name};
use sinew_interp::script::{Change, Happening};
use sinew_interp::{Event, Instance, Value};
use sinew_runtime::Trace;
use std::collections::HashMap;
use std::mem;

pub struct Narrator<'a> {
    machine: &'a Machine,
    explains: bool,
    /// For each rule that has failed since the last entry into a state, the guard that failed.
    failures: HashMap<String, String>,
    vars: Vec<Value>,
    sent: Vec<i64>,
}

impl<'a> Narrator<'a> {
    pub fn new(machine: &'a Machine, instance: &Instance, explains: bool) -> Self {
        let vars = machine.vars.ids().map(|var| instance.var(var)).collect();
        Self { machine, explains, failures: HashMap::new(), vars, sent: vec![0; machine.events.len()] }
    }

    pub fn tell<'t>(&mut self, happening: Happening<'t>) -> Option<Line<'t>>
    where
        'a: 't,
    {
        match happening {
            Happening::Scripted(change) => Some(self.scripted(change)),
            Happening::Event(event) => Some(self.event(&event)),
            Happening::Action(id) => Some(Line::Action { action: &self.machine.externs[id].name.text }),
            Happening::Trace(Trace::Entered { state }) => {
                self.failures.clear();
                Some(Line::Enter { enter: state })
            }
            Happening::Trace(Trace::Played { clip }) => Some(Line::Play { play: clip }),
            Happening::Trace(trace) => {
                (self.explains && self.is_news(trace)).then(|| Line::Why { why: trace.to_string() })
            }
        }
    }

    fn is_news(&mut self, trace: Trace) -> bool {
        match trace {
            Trace::Failed { rule, guard } => {
                self.failures.insert(rule.to_owned(), guard.to_owned()).is_none_or(|last| last != guard)
            }
            Trace::Fired { rule } => {
                self.failures.remove(rule);
                true
            }
            _ => true,
        }
    }

    fn scripted(&self, change: Change) -> Line<'a> {
        let machine = self.machine;
        match change {
            Change::Set(id, value) => {
                let input = &machine.inputs[id];
                Line::Input { input: &input.name.text, value: Shown::new(value, &input.ty) }
            }
            Change::Answer(id, answer) => {
                Line::Input { input: &machine.externs[id].name.text, value: Shown::Bool(answer) }
            }
            Change::Request(id) => Line::Request { request: &machine.requests[id].name.text },
        }
    }

    fn event(&mut self, event: &Event) -> Line<'a> {
        let machine = self.machine;
        let named = |key, name: &'a Name| (key, Shown::Name(&name.text));
        let (built_in, fields) = match *event {
            Event::Emitted(id, ref values) => {
                self.sent[id.index()] += 1;
                let fields = machine.events[id].fields.iter().zip(values);
                let fields = fields.map(|(field, &value)| (&*field.name.text, Shown::new(value, &field.ty)));
                (None, fields.collect())
            }
            Event::Mark(id) => (Some(BuiltInEvent::Mark), vec![named("mark", &machine.marks[id].0)]),
            Event::WindowOpened(id) => {
                (Some(BuiltInEvent::WindowOpened), vec![named("window", &machine.windows[id].0)])
            }
            Event::WindowClosed(id) => {
                (Some(BuiltInEvent::WindowClosed), vec![named("window", &machine.windows[id].0)])
            }
            Event::Refused(id, reason) => {
                let request = named("request", &machine.requests[id].name);
                (Some(BuiltInEvent::Refused), vec![request, ("reason", Shown::Reason(reason))])
            }
            Event::GoalRefused(id, reason) => (
                Some(BuiltInEvent::GoalRefused),
                vec![named("goal", &machine.states[id].name), ("reason", Shown::Reason(reason))],
            ),
            Event::NoRow(id) => (Some(BuiltInEvent::NoRow), vec![named("state", &machine.states[id].name)]),
            Event::StartRefused(id, reason) => {
                let group = named("group", &machine.groups[id].name);
                (Some(BuiltInEvent::StartRefused), vec![group, ("reason", Shown::Reason(reason))])
            }
        };
        Line::Event { event: event.name(machine), fields: Fields(fields), built_in }
    }

    /// A line for each variable that has changed since the last call.
    pub fn changes(&mut self, instance: &Instance) -> impl Iterator<Item = Line<'a>> {
        self.machine.vars.iter().zip(&mut self.vars).filter_map(|((id, var), known)| {
            let to = instance.var(id);
            let from = mem::replace(known, to);
            let show = |value| Shown::new(value, &var.ty);
            (from != to).then(|| Line::Var { var: &var.name.text, from: show(from), to: show(to) })
        })
    }

    pub fn vars(&self, instance: &Instance) -> Fields<'a> {
        let vars = self.machine.vars.iter();
        Fields(vars.map(|(id, var)| (&*var.name.text, Shown::new(instance.var(id), &var.ty))).collect())
    }

    pub fn summary(&self, instance: &Instance) -> Summary<'a> {
        let machine = self.machine;
        let events = machine.events.values().zip(&self.sent);
        Summary {
            states: machine
                .layers
                .ids()
                .map(|layer| &*machine.states[instance.state_of(layer)].path)
                .collect(),
            vars: self.vars(instance),
            events: Fields(
                events.map(|(event, &count)| (&*event.name.text, Shown::Integer(count))).collect(),
            ),
        }
    }
}
