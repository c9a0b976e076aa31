use crate::{Log, Seen, View};
use sinew::{Motion, Time, Trace};
use sinew_dsl::model::{ExternId, Machine, Name, TableId, Type};
use sinew_dsl::names;
use sinew_interp::{Event, Host, Input, Instance, Value};

/// The interpreter, speaking in the words of the generated API.
#[derive(Clone)]
pub struct Interpreted(pub Instance);

impl Interpreted {
    pub fn step(&mut self, dt: Time, input: &Input, log: &Log) -> Motion {
        let program = self.0.program().clone();
        self.0.step(dt, input, &mut Translator { machine: &program.machine, log })
    }

    pub fn view(&self, ahead: Time) -> View {
        let machine = &self.0.program().machine;
        View {
            states: machine
                .layers
                .ids()
                .map(|layer| machine.states[self.0.state_of(layer)].path.clone())
                .collect(),
            rows: machine
                .layers
                .ids()
                .filter_map(|layer| self.0.row(layer))
                .map(|(table, row)| (table.name.text.clone(), row))
                .collect(),
            velocity: if machine.is_character() { self.0.velocity(crate::WANTED) } else { crate::WANTED },
            vars: record("Vars", machine.vars.iter().map(|(id, var)| (&var.name, &var.ty, self.0.var(id)))),
            tracks: self
                .0
                .pose(ahead)
                .iter()
                .map(|track| Seen::new(track, &machine.clips[track.clip].name.text))
                .collect(),
        }
    }
}

fn upper(name: &Name) -> String {
    names::upper(&name.text)
}

/// What a derived `Debug` prints.
fn record<'a>(name: &str, fields: impl Iterator<Item = (&'a Name, &'a Type, Value)>) -> String {
    let fields = fields.map(|(name, ty, value)| {
        let value = match (value, ty) {
            (Value::Real(real), _) => format!("{real:?}"),
            (_, Type::Enum(_)) => names::upper(&ty.show(value.to_number())),
            _ => ty.show(value.to_number()),
        };
        format!("{}: {value}", names::member(&name.text).trim_start_matches("r#"))
    });
    let fields: Vec<String> = fields.collect();
    if fields.is_empty() { name.to_owned() } else { format!("{name} {{ {} }}", fields.join(", ")) }
}

struct Translator<'a> {
    machine: &'a Machine,
    log: &'a Log,
}

impl Host for Translator<'_> {
    fn event(&mut self, at: Time, event: Event) {
        let (machine, name) = (self.machine, names::upper(event.name(self.machine)));
        let text = match event {
            Event::Emitted(id, values) => record(
                &name,
                machine.events[id]
                    .fields
                    .iter()
                    .zip(values)
                    .map(|(field, value)| (&field.name, &field.ty, value)),
            ),
            Event::Mark(id) => format!("{name}({})", upper(&machine.marks[id].0)),
            Event::WindowOpened(id) | Event::WindowClosed(id) => {
                format!("{name}({})", upper(&machine.windows[id].0))
            }
            Event::Refused(id, why) => {
                format!("{name} {{ request: {}, reason: {why:?} }}", upper(&machine.requests[id].name))
            }
            Event::GoalRefused(id, why) => {
                format!("{name} {{ goal: {}, reason: {why:?} }}", names::state(machine, id))
            }
            Event::NoRow(id) => format!("{name} {{ state: {} }}", names::state(machine, id)),
            Event::StartRefused(id, why) => {
                format!("{name} {{ group: {}, reason: {why:?} }}", names::group(&machine.groups[id]))
            }
        };
        self.log.event(at, text);
    }

    fn condition(&mut self, function: ExternId) -> bool {
        self.log.answer(function.index())
    }

    fn action(&mut self, _: Time, function: ExternId) {
        self.log.act(function.index());
    }

    fn choose(&mut self, _: Time, _: ExternId, _: TableId, rows: &[usize]) -> usize {
        self.log.choose(rows.iter().copied())
    }

    fn trace(&mut self, at: Time, trace: Trace<'_>) {
        self.log.trace(at, trace);
    }
}
