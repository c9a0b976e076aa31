//! Chooses what is worth a line, and puts names to it.

use super::line::{Line, Summary, Told};
use super::motion::Journey;
use super::pose::Still;
use super::value::{Fields, Shown};
use super::why::Explainer;
use super::{call, roster};
use sinew_dsl::Program;
use sinew_dsl::model::{
    ArmsPart, BuiltInEvent, Expr, Machine, MixId, Name, Origin, StateId, TableId, Var, VarId,
};
use sinew_interp::script::{self, Change, Happening, Kept, Store};
use sinew_interp::{Event, LoadoutEvent, Notice, Running, Value};
use sinew_runtime::{Motion, Refusal, Trace};
use std::borrow::Cow;
use std::mem;

pub struct Narrator<'a> {
    program: &'a Program,
    machine: &'a Machine,
    /// The slot that a loadout has in hand.
    slot: Option<usize>,
    /// What the next clip to be played stands for.
    mix: Option<MixId>,
    /// The fields of the next request.
    fields: Vec<(&'a str, Shown<'a>)>,
    explainer: Option<Explainer>,
    journey: Journey,
    /// Whether a state or a clip has begun in this tick.
    has_changed: bool,
    vars: Vec<Value>,
    /// A count of each declared event, for the item or else for each of its weapons.
    sent: Vec<Vec<i64>>,
}

impl<'a> Narrator<'a> {
    pub fn new(program: &'a Program, running: &Running, explains: bool) -> Self {
        Self {
            program,
            machine: &program.machine,
            slot: match running {
                Running::Loadout(own) => own.active(),
                _ => None,
            },
            mix: None,
            fields: Vec::new(),
            explainer: explains.then(Explainer::default),
            journey: Journey::default(),
            has_changed: false,
            vars: variables(program, running)
                .into_iter()
                .map(|(.., value)| value)
                .collect(),
            sent: senders(program)
                .iter()
                .map(|(_, sender)| vec![0; sender.events.len()])
                .collect(),
        }
    }

    pub fn tell<'t>(&mut self, happening: Happening<'t>) -> Option<Told<'t>>
    where
        'a: 't,
    {
        let slot = match happening {
            Happening::Notice(Notice::Loadout(LoadoutEvent::Weapon(slot, _))) => Some(slot),
            Happening::Trace(_) => self.slot,
            _ => None,
        };
        Some(Told {
            slot: slot.map(|slot| slot_name(self.program, slot)),
            line: self.line(happening)?,
        })
    }

    fn line<'t>(&mut self, happening: Happening<'t>) -> Option<Line<'t>>
    where
        'a: 't,
    {
        match happening {
            Happening::Scripted(change) => self.scripted(change),
            Happening::Answered(call, answer) => Some(call::answered(self.program, call, answer)),
            Happening::Notice(notice) => self.notice(notice),
            Happening::Action(id) => Some(Line::Action {
                action: &self.machine.externs[id].name.text,
            }),
            Happening::Ignored(Change::Start(group)) => Some(Line::Ignored {
                ignored: script::start_name(&self.machine.groups[group]),
                reason: "the weapon is not idle, or is already starting something",
            }),
            Happening::Ignored(_) => Some(Line::Ignored {
                ignored: "draw",
                reason: "the weapon is not holstered",
            }),
            Happening::Row(table, row) => self.outputs(table, row),
            Happening::Trace(trace) => self.trace(trace),
            Happening::Asked(_) | Happening::Timed(_) => None,
            Happening::Mix(mix) => {
                self.mix = Some(mix);
                None
            }
        }
    }

    fn notice(&mut self, notice: Notice) -> Option<Line<'a>> {
        let program = self.program;
        let about =
            |event, slot| Line::plain_event(event, ("slot", Shown::Name(slot_name(program, slot))));
        Some(match notice {
            Notice::Machine(event) => self.event(0, self.machine, &event),
            Notice::Loadout(LoadoutEvent::Weapon(slot, event)) => {
                self.event(slot, &program.weapons[slot].machine, &event)
            }
            Notice::Loadout(LoadoutEvent::Drawn(slot)) => {
                self.slot = Some(slot);
                about("Drawn", slot)
            }
            Notice::Loadout(LoadoutEvent::PutAway(slot)) => about("PutAway", slot),
            Notice::Loadout(LoadoutEvent::Refused(request)) => {
                self.event(0, self.machine, &Event::Refused(request, Refusal::Busy))
            }
            Notice::Seat(event) => roster::seat_event(event)?,
            Notice::Desires(..) => return None,
        })
    }

    fn trace<'t>(&mut self, trace: Trace<'t>) -> Option<Line<'t>>
    where
        'a: 't,
    {
        let why = self
            .explainer
            .as_mut()
            .and_then(|explainer| explainer.explain(trace));
        let change = match trace {
            Trace::Entered { state } => Line::Enter {
                enter: state,
                layer: self.further_layer(state),
            },
            Trace::Played { clip } => match self.mix.take() {
                Some(mix) => self.space(mix),
                None => Line::Play {
                    play: clip,
                    clips: Vec::new(),
                },
            },
            Trace::Paused { time } => {
                return Some(Line::Pause {
                    pause: time.as_secs_f64(),
                });
            }
            _ => return why.map(|why| Line::Why { why }),
        };
        self.has_changed = true;
        Some(change)
    }

    /// The item, or a loadout's weapon that is being told of.
    fn told_of(&self) -> &'a Machine {
        let weapons = &self.program.weapons;
        self.slot
            .map_or(self.machine, |slot| &weapons[slot].machine)
    }

    fn space(&self, mix: MixId) -> Line<'a> {
        let machine = self.told_of();
        let mix = &machine.mixes[mix];
        let clips = mix.points.iter().map(|point| point.take.clip);
        Line::Play {
            play: &machine.aliases[machine.spaces[mix.space].alias].name.text,
            clips: clips.map(|clip| &*machine.clips[clip].name.text).collect(),
        }
    }

    /// The name of a state's layer, unless that is the first.
    fn further_layer(&self, path: &str) -> Option<&'a str> {
        let machine = self.told_of();
        let layer = machine.layer_of(machine.states.find(|state| state.path == path)?);
        (layer.index() > 0).then(|| machine.layers[layer].name.text.as_str())
    }

    fn outputs(&self, table: TableId, row: usize) -> Option<Line<'a>> {
        let machine = self.machine;
        let table = &self.machine.tables[table];
        let row = &table.rows[row];
        let outputs = machine.outputs.iter().filter_map(|(id, output)| {
            let shown = |number| Shown::new(Value::from_number(&output.ty, number), &output.ty);
            let value = match *machine.output_of(row, id) {
                Expr::Fixed(code) => {
                    Shown::Name(machine.playable_name(sinew_dsl::model::Playable::from_code(code)?))
                }
                Expr::Number(id) => shown(machine.number(id)),
                Expr::Variant(_, index) => shown(index.into()),
                ref constant => shown(matches!(constant, Expr::Bool(true)).into()),
            };
            Some((&*output.name.text, value))
        });
        let outputs: Fields = outputs.collect();
        (!outputs.0.is_empty()).then(|| Line::Outputs {
            table: &table.name.text,
            row: &row.text,
            outputs,
        })
    }

    fn scripted(&mut self, change: Change) -> Option<Line<'a>> {
        let machine = self.machine;
        Some(match change {
            Change::Call(_) => return None,
            Change::Set(id, value) => {
                let input = &machine.inputs[id];
                if input.origin == Origin::Field {
                    self.fields
                        .push((input.part(), Shown::new(value, &input.ty)));
                    return None;
                }
                if let Origin::Arms(place, ArmsPart::State) = input.origin {
                    let arms = &machine.arms[place];
                    let state = script::held_states(arms).nth(value.to_number() as usize)?;
                    return Some(Line::Input {
                        input: Cow::from(&arms.name.text),
                        value: Shown::Name(state),
                    });
                }
                Line::Input {
                    input: Cow::from(&input.name.text),
                    value: Shown::new(value, &input.ty),
                }
            }
            Change::Shared(id, value) => {
                let var = &machine.vars[id];
                Line::Input {
                    input: Cow::from(&var.name.text),
                    value: Shown::new(value, &var.ty),
                }
            }
            Change::Put(store, value) => Line::Input {
                input: store.name(self.program).into(),
                value: Shown::new(value, store.ty(self.program)),
            },
            Change::Answer(id, answer) => Line::Input {
                input: Cow::from(&machine.externs[id].name.text),
                value: Shown::Bool(answer),
            },
            Change::Choose(id, place) => {
                let place = Shown::Integer(place.try_into().unwrap_or(i64::MAX));
                Line::Input {
                    input: Cow::from(&machine.externs[id].name.text),
                    value: place,
                }
            }
            Change::Goal(id) => Line::Goal {
                goal: &machine.states[id].path,
            },
            Change::Skin(skin) => Line::Skin {
                skin: script::skin_names(machine).nth(skin).unwrap_or_default(),
            },
            Change::Start(id) => Line::Start {
                start: script::start_name(&machine.groups[id]),
            },
            Change::Draw => Line::Start { start: "draw" },
            Change::Request(id) => Line::Request {
                request: &machine.requests[id].name.text,
                fields: self.fields.drain(..).collect(),
            },
        })
    }

    fn event(&mut self, sender: usize, machine: &'a Machine, event: &Event) -> Line<'a> {
        let named = |key, name: &'a Name| (key, Shown::Name(&name.text));
        let state = |key, id: StateId| (key, Shown::Name(&machine.states[id].path));
        let (built_in, fields) = match *event {
            Event::Emitted(id, ref values) => {
                self.sent[sender][id.index()] += 1;
                let fields = machine.events[id].fields.iter().zip(values);
                let fields =
                    fields.map(|(field, &value)| (&*field.name.text, Shown::new(value, &field.ty)));
                (None, fields.collect())
            }
            Event::Mark(id) => (
                Some(BuiltInEvent::Mark),
                vec![named("mark", &machine.marks[id].0)],
            ),
            Event::WindowOpened(id) => (
                Some(BuiltInEvent::WindowOpened),
                vec![named("window", &machine.windows[id].0)],
            ),
            Event::WindowClosed(id) => (
                Some(BuiltInEvent::WindowClosed),
                vec![named("window", &machine.windows[id].0)],
            ),
            Event::Refused(id, reason) => {
                let request = named("request", &machine.requests[id].name);
                (
                    Some(BuiltInEvent::Refused),
                    vec![request, ("reason", Shown::Reason(reason))],
                )
            }
            Event::GoalRefused(id, reason) => (
                Some(BuiltInEvent::GoalRefused),
                vec![state("goal", id), ("reason", Shown::GoalReason(reason))],
            ),
            Event::NoRow(id) => (Some(BuiltInEvent::NoRow), vec![state("state", id)]),
            Event::StartRefused(id, reason) => {
                let group = named("group", &machine.groups[id].name);
                (
                    Some(BuiltInEvent::StartRefused),
                    vec![group, ("reason", Shown::Reason(reason))],
                )
            }
        };
        Line::Event {
            event: event.name(machine),
            fields: Fields::from_iter(fields),
            built_in,
        }
    }

    /// Ends a tick: its motion, and where that has led if something new has begun to play.
    pub fn moved(&mut self, motion: Motion) -> impl Iterator<Item = Line<'a>> + use<'a> {
        self.journey.advance(motion);
        let position = mem::take(&mut self.has_changed)
            .then(|| self.journey.news())
            .flatten();
        let motion = (motion != Motion::ZERO).then(|| Line::Motion {
            motion: motion.into(),
        });
        motion
            .into_iter()
            .chain(position.map(|position| Line::Position { position }))
    }

    /// A line for each variable that has changed since the last call.
    pub fn changes(&mut self, running: &Running) -> impl Iterator<Item = Line<'a>> {
        variables(self.program, running)
            .into_iter()
            .zip(&mut self.vars)
            .filter_map(|((name, var, to), known)| {
                let from = mem::replace(known, to);
                let show = |value| Shown::new(value, &var.ty);
                (from != to).then(|| Line::Var {
                    var: name,
                    from: show(from),
                    to: show(to),
                })
            })
    }

    pub fn vars(&self, running: &Running) -> Fields<'a> {
        let vars = variables(self.program, running).into_iter();
        vars.map(|(name, var, value)| (name, Shown::new(value, &var.ty)))
            .collect()
    }

    /// For a loadout, those of every weapon.
    pub fn meters(&self, running: &Running) -> Fields<'a> {
        let program = self.program;
        Store::all(program)
            .into_iter()
            .filter(|store| matches!(store.kept, Kept::Meter(_)))
            .map(|store| {
                let value = Shown::new(running.read(store), store.ty(program));
                (store.name(program), value)
            })
            .collect()
    }

    pub fn still<'r>(&self, running: &'r Running) -> Still<'r>
    where
        'a: 'r,
    {
        let slot = match running {
            Running::Loadout(own) => own.active().map(|slot| slot_name(self.program, slot)),
            _ => None,
        };
        Still::new(slot, running.shown(), self.meters(running))
    }

    pub fn summary(&self, running: &Running) -> Summary<'a> {
        let events =
            senders(self.program)
                .into_iter()
                .zip(&self.sent)
                .flat_map(|((slot, sender), sent)| {
                    let events = sender.events.values().zip(sent);
                    events.map(move |(event, &count)| {
                        (qualified(slot, &event.name), Shown::Integer(count))
                    })
                });
        let states = match running {
            Running::Machine(own) => self
                .machine
                .layers
                .ids()
                .map(|layer| self.machine.states[own.state_of(layer)].path.clone())
                .collect(),
            Running::Loadout(own) => Vec::from_iter(own.active().into_iter().flat_map(|slot| {
                let machine = &self.program.weapons[slot].machine;
                machine.layers.ids().map(move |layer| {
                    let path = &machine.states[own.weapon(slot).state_of(layer)].path;
                    format!("{}.{path}", slot_name(self.program, slot))
                })
            })),
            Running::Roster(own) => roster::seats(own),
        };
        Summary {
            states,
            position: self.machine.is_character().then(|| self.journey.position()),
            vars: self.vars(running),
            meters: self.meters(running),
            events: events.collect(),
        }
    }
}

fn qualified<'a>(slot: Option<&str>, name: &'a Name) -> Cow<'a, str> {
    slot.map_or(Cow::from(&name.text), |slot| {
        format!("{slot}.{name}").into()
    })
}

/// The item itself or, for a loadout, each weapon with the name of its slot.
fn senders(program: &Program) -> Vec<(Option<&str>, &Machine)> {
    let weapons = program.weapons.iter().enumerate();
    match program.machine.loadout {
        Some(_) => weapons
            .map(|(slot, weapon)| (Some(slot_name(program, slot)), &*weapon.machine))
            .collect(),
        None => vec![(None, &program.machine)],
    }
}

/// For a loadout, the pools and then what each weapon keeps to itself.
fn variables<'a>(program: &'a Program, running: &Running) -> Vec<(Cow<'a, str>, &'a Var, Value)> {
    let read = |id: VarId, var: &Var| match (running, var.of_slot) {
        (Running::Machine(own), _) => Some(own.var(id)),
        (Running::Loadout(own), Some((slot, id))) => Some(own.weapon(slot).var(id)),
        (Running::Loadout(own), None) => Some(own.pool(id)),
        (Running::Roster(_), _) => None,
    };
    let declared = program
        .machine
        .vars
        .iter()
        .filter(|(_, var)| !var.is_field());
    let vars = declared.filter_map(|(id, var)| {
        let slot = var.of_slot.map(|(slot, _)| slot_name(program, slot));
        Some((qualified(slot, &var.name), var, read(id, var)?))
    });
    vars.collect()
}

fn slot_name(program: &Program, slot: usize) -> &str {
    program
        .machine
        .loadout
        .as_ref()
        .map_or("", |loadout| &loadout.slots[slot].name.text)
}
