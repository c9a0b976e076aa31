use crate::{Log, Seen, View};
use sinew::{Motion, Time, Trace};
use sinew_dsl::model::{ExternId, Machine, Name, TableId, Type};
use sinew_dsl::{Program, names};
use sinew_interp::{
    Answer, Call, Event, Host, Input, Instance, Loadout, LoadoutEvent, Notice, Roster, Running,
    Value,
};

/// The interpreter, speaking in the words of the generated API.
#[derive(Clone)]
pub struct Interpreted(pub Running);

impl Interpreted {
    /// With each line of its report.
    pub fn restored(
        program: &std::sync::Arc<Program>,
        bytes: &[u8],
    ) -> Result<(Self, Vec<String>), sinew::save::SaveError> {
        let mut changes = Vec::new();
        let running = Running::restore(program.clone(), bytes, &mut |change| {
            changes.push(change.to_string())
        })?;
        Ok((Self(running), changes))
    }

    pub fn step(&mut self, dt: Time, input: &Input, log: &Log) -> Motion {
        let program = self.0.program().clone();
        self.0.step(
            dt,
            input,
            &mut Translator {
                program: &program,
                log,
            },
        )
    }

    pub fn call(&mut self, call: Call, input: &Input, log: &Log) -> Answer {
        let program = self.0.program().clone();
        self.0.call(
            call,
            input,
            &mut Translator {
                program: &program,
                log,
            },
        )
    }

    pub fn view(&self, ahead: Time) -> View {
        match &self.0 {
            Running::Machine(own) => machine_view(own, ahead),
            Running::Loadout(own) => loadout_view(own, ahead),
            Running::Roster(own) => roster_view(own),
        }
    }
}

fn machine_view(own: &Instance, ahead: Time) -> View {
    let machine = &own.program().machine;
    let rows = machine.layers.ids().filter_map(|layer| own.row(layer));
    let weights = own.layer_weights(ahead);
    let mut meters = String::new();
    if !machine.meters.is_empty() {
        let fields = machine.meters.iter();
        let fields =
            fields.map(|(id, meter)| (&meter.name, &Type::Real, Value::Real(own.meter(id))));
        meters = format!(" {}", record("Meters", fields));
    }
    View {
        states: machine
            .layers
            .ids()
            .map(|layer| machine.states[own.state_of(layer)].path.clone())
            .collect(),
        rows: rows
            .map(|(table, row)| (table.name.text.clone(), row))
            .collect(),
        velocity: if machine.is_character() && !machine.tables.is_empty() {
            own.velocity(crate::WANTED)
        } else {
            crate::WANTED
        },
        vars: record(
            "Vars",
            machine
                .own_vars()
                .map(|(id, var)| (&var.name, &var.ty, own.var(id))),
        ) + &meters,
        tracks: own
            .pose(ahead)
            .iter()
            .map(|track| {
                Seen::new(
                    track,
                    &machine.clips[track.clip].name.text,
                    weights[usize::from(track.layer)],
                )
            })
            .collect(),
    }
}

fn loadout_view(own: &Loadout, ahead: Time) -> View {
    let program = own.program();
    let held = own
        .active()
        .map(|slot| machine_view(own.weapon(slot), ahead));
    let has: Vec<bool> = (0..program.weapons.len())
        .map(|slot| own.has(slot))
        .collect();
    let hands = format!("{:?}", (own.active(), own.queued(), has, own.arms()));
    let pools = record(
        "Pools",
        program
            .machine
            .own_vars()
            .map(|(id, pool)| (&pool.name, &pool.ty, own.pool(id))),
    );
    let weapons = (0..program.weapons.len()).map(|slot| machine_view(own.weapon(slot), ahead).vars);
    let (states, mut tracks) = held
        .map(|held| (held.states, held.tracks))
        .unwrap_or_default();
    for earlier in &program.weapons[..own.active().unwrap_or(0)] {
        for track in tracks.iter_mut().filter(|track| track.layer > 0) {
            track.layer += earlier.machine.layers.len() as u8 - 1;
        }
    }
    View::plain(
        states.into_iter().chain([hands]).collect(),
        [pools].into_iter().chain(weapons).collect(),
        tracks,
    )
}

fn roster_view(own: &Roster) -> View {
    let fields = |numbers: &[i64]| {
        let fields = own.program().machine.vars.values().zip(numbers);
        record(
            "Fields",
            fields.map(|(field, &number)| {
                (
                    &field.name,
                    &field.ty,
                    Value::from_number(&field.ty, number),
                )
            }),
        )
    };
    let (seats, fields) = own
        .seats()
        .map(|(id, seat)| (crate::seat(id, seat), fields(&seat.fields)))
        .unzip();
    View::plain(seats, fields, Vec::new())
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
        format!(
            "{}: {value}",
            names::member(&name.text).trim_start_matches("r#")
        )
    });
    let fields: Vec<String> = fields.collect();
    if fields.is_empty() {
        name.to_owned()
    } else {
        format!("{name} {{ {} }}", fields.join(", "))
    }
}

fn spelt(machine: &Machine, event: Event) -> String {
    let name = names::upper(event.name(machine));
    match event {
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
            format!(
                "{name} {{ request: {}, reason: {why:?} }}",
                upper(&machine.requests[id].name)
            )
        }
        Event::GoalRefused(id, why) => {
            format!(
                "{name} {{ goal: {}, reason: {why:?} }}",
                names::state(machine, id)
            )
        }
        Event::NoRow(id) => format!("{name} {{ state: {} }}", names::state(machine, id)),
        Event::StartRefused(id, why) => {
            format!(
                "{name} {{ group: {}, reason: {why:?} }}",
                names::group(&machine.groups[id])
            )
        }
    }
}

fn desires(machine: &Machine, wanted: &Input) -> String {
    let levels = machine
        .game_inputs()
        .map(|(id, input)| (&input.name, &input.ty, wanted.get(id)));
    let presses = machine.requests.iter().map(|(id, request)| {
        (
            &request.name,
            &Type::Bool,
            Value::Bool(wanted.is_pressed(id)),
        )
    });
    record("Desires", levels.chain(presses))
}

struct Translator<'a> {
    program: &'a Program,
    log: &'a Log,
}

impl Host<Notice> for Translator<'_> {
    fn event(&mut self, at: Time, notice: Notice) {
        let machine = &self.program.machine;
        let slot = |slot: usize| upper(&machine.loadout.as_ref().unwrap().slots[slot].name);
        let text = match notice {
            Notice::Machine(event) => spelt(machine, event),
            Notice::Loadout(LoadoutEvent::Weapon(place, event)) => {
                format!(
                    "{}({})",
                    slot(place),
                    spelt(&self.program.weapons[place].machine, event)
                )
            }
            Notice::Loadout(LoadoutEvent::Drawn(place)) => format!("Drawn({})", slot(place)),
            Notice::Loadout(LoadoutEvent::PutAway(place)) => format!("PutAway({})", slot(place)),
            Notice::Loadout(LoadoutEvent::Refused(id)) => {
                spelt(machine, Event::Refused(id, sinew::Refusal::Busy))
            }
            Notice::Seat(event) => format!("{event:?}"),
            Notice::Desires(seat, wanted) => {
                return self.log.desires(seat.index(), desires(machine, &wanted));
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
