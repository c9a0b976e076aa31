//! Chooses what is worth a line, and puts names to it.

use super::line::{Line, Summary};
use super::motion::Journey;
use super::value::{Fields, Shown};
use super::why::Explainer;
use sinew_dsl::model::{BuiltInEvent, Expr, Machine, Name, StateId, TableId};
use sinew_interp::script::{self, Change, Happening};
use sinew_interp::{Event, Instance, Value};
use sinew_runtime::{Motion, Trace};
use std::mem;

pub struct Narrator<'a> {
    machine: &'a Machine,
    explainer: Option<Explainer>,
    journey: Journey,
    /// Whether a state or a clip has begun in this tick.
    has_changed: bool,
    vars: Vec<Value>,
    sent: Vec<i64>,
}

impl<'a> Narrator<'a> {
    pub fn new(machine: &'a Machine, instance: &Instance, explains: bool) -> Self {
        Self {
            machine,
            explainer: explains.then(Explainer::default),
            journey: Journey::default(),
            has_changed: false,
            vars: machine.vars.ids().map(|var| instance.var(var)).collect(),
            sent: vec![0; machine.events.len()],
        }
    }

    pub fn tell<'t>(&mut self, happening: Happening<'t>) -> Option<Line<'t>>
    where
        'a: 't,
    {
        match happening {
            Happening::Scripted(change) => Some(self.scripted(change)),
            Happening::Event(event) => Some(self.event(&event)),
            Happening::Action(id) => Some(Line::Action { action: &self.machine.externs[id].name.text }),
            Happening::Ignored(Change::Start(group)) => Some(Line::Ignored {
                ignored: script::start_name(&self.machine.groups[group]),
                reason: "the weapon is not idle, or is already starting something",
            }),
            Happening::Ignored(_) => {
                Some(Line::Ignored { ignored: "draw", reason: "the weapon is not holstered" })
            }
            Happening::Row(table, row) => self.outputs(table, row),
            Happening::Trace(trace) => self.trace(trace),
        }
    }

    fn trace<'t>(&mut self, trace: Trace<'t>) -> Option<Line<'t>>
    where
        'a: 't,
    {
        let why = self.explainer.as_mut().and_then(|explainer| explainer.explain(trace));
        let change = match trace {
            Trace::Entered { state } => Line::Enter { enter: state, layer: self.further_layer(state) },
            Trace::Played { clip } => Line::Play { play: clip },
            _ => return why.map(|why| Line::Why { why }),
        };
        self.has_changed = true;
        Some(change)
    }

    /// The name of a state's layer, unless that is the first.
    fn further_layer(&self, path: &str) -> Option<&'a str> {
        let machine = self.machine;
        let layer = machine.layer_of(machine.states.find(|state| state.path == path)?);
        (layer.index() > 0).then(|| machine.layers[layer].name.text.as_str())
    }

    fn outputs(&self, table: TableId, row: usize) -> Option<Line<'a>> {
        let (machine, table) = (self.machine, &self.machine.tables[table]);
        let row = &table.rows[row];
        let outputs = machine.outputs.iter().map(|(id, output)| {
            let own = row.outputs.iter().find(|&&(set, _)| set == id);
            let number = match *own.map_or(&output.default, |(_, value)| value) {
                Expr::Number(id) => machine.number(id),
                Expr::Variant(_, index) => index.into(),
                ref constant => matches!(constant, Expr::Bool(true)).into(),
            };
            (&*output.name.text, Shown::new(Value::from_number(&output.ty, number), &output.ty))
        });
        let outputs = Fields(outputs.collect());
        (!outputs.0.is_empty()).then(|| Line::Outputs { table: &table.name.text, row: &row.text, outputs })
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
            Change::Choose(id, place) => {
                let place = Shown::Integer(place.try_into().unwrap_or(i64::MAX));
                Line::Input { input: &machine.externs[id].name.text, value: place }
            }
            Change::Goal(id) => Line::Goal { goal: &machine.states[id].path },
            Change::Skin(skin) => {
                Line::Skin { skin: script::skin_names(machine).nth(skin).unwrap_or_default() }
            }
            Change::Start(id) => Line::Start { start: script::start_name(&machine.groups[id]) },
            Change::Draw => Line::Start { start: "draw" },
            Change::Request(id) => Line::Request { request: &machine.requests[id].name.text },
        }
    }

    fn event(&mut self, event: &Event) -> Line<'a> {
        let machine = self.machine;
        let named = |key, name: &'a Name| (key, Shown::Name(&name.text));
        let state = |key, id: StateId| (key, Shown::Name(&machine.states[id].path));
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
                vec![state("goal", id), ("reason", Shown::GoalReason(reason))],
            ),
            Event::NoRow(id) => (Some(BuiltInEvent::NoRow), vec![state("state", id)]),
            Event::StartRefused(id, reason) => {
                let group = named("group", &machine.groups[id].name);
                (Some(BuiltInEvent::StartRefused), vec![group, ("reason", Shown::Reason(reason))])
            }
        };
        Line::Event { event: event.name(machine), fields: Fields(fields), built_in }
    }

    /// Ends a tick: its motion, and where that has led if something new has begun to play.
    pub fn moved(&mut self, motion: Motion) -> impl Iterator<Item = Line<'a>> + use<'a> {
        self.journey.advance(motion);
        let position = mem::take(&mut self.has_changed).then(|| self.journey.news()).flatten();
        let motion = (motion != Motion::ZERO).then(|| Line::Motion { motion: motion.into() });
        motion.into_iter().chain(position.map(|position| Line::Position { position }))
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
            position: machine.is_character().then(|| self.journey.position()),
            vars: self.vars(instance),
            events: Fields(
                events.map(|(event, &count)| (&*event.name.text, Shown::Integer(count))).collect(),
            ),
        }
    }
}
