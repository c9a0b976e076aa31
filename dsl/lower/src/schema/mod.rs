//! Writes the schema by which the runtime saves and restores an item.

mod digests;
mod graph;
mod pool;

use crate::Program;
use crate::layout::Field;
use digests::{Nameless, digest};
use graph::Graph;
use pool::{Pool, encoded};
use sinew_model::{Expr, GroupKind, LayerId, Machine, Name, Renamed, Type, VarId};
use sinew_runtime::save::schema::{self, Act, Cue, Group, Item, Kind, Layer, Likeness, Link, List};
use sinew_runtime::save::schema::{Names, Plain, Slot};
use sinew_runtime::save::{Frame, token};

/// The most that a count takes.
const COUNT: usize = 4;

pub struct Schema {
    pub bytes: Vec<u8>,
    /// No save of the item is longer.
    pub longest_save: usize,
}

impl Program {
    pub fn schema(&self) -> Schema {
        let mut pool = Pool::default();
        let (item, legend) = item(self, &mut pool);
        pool.bytes.append(&mut encoded(&[item]));
        let variant = self
            .machine
            .variants()
            .iter()
            .chain(self.machine.as_variant());
        let variant = variant.map(|row| row.name.len()).max().unwrap_or(0);
        Schema {
            bytes: pool.bytes,
            longest_save: Frame::OVERHEAD
                + self.machine.item_name().len()
                + variant
                + self.layout.bytes
                + legend,
        }
    }
}

/// With the most that its legend takes.
fn item(program: &Program, pool: &mut Pool) -> (Item, usize) {
    let machine = &*program.machine;
    let graph = Graph::new(program, pool);
    let nameless = Nameless::of(machine);
    let mut fields = Fields {
        program,
        graph: &graph,
        nameless: &nameless,
        all: Vec::new(),
        vars: Vec::new(),
        countdowns: Vec::new(),
        slots: Vec::new(),
        offset: 0,
        legend: 0,
    };
    for &field in &program.layout.fields {
        fields.add(field, pool);
    }
    let seats = machine.roster.as_ref().map_or(0, |roster| roster.seats);
    let legend = match seats {
        0 => fields.legend,
        _ => seats * (2 + 2 * COUNT + fields.legend),
    };
    let mut rows = Vec::new();
    for row in machine.tables.values().flat_map(|table| &table.rows) {
        rows.push(digest(&row.text));
    }
    let mut groups = Vec::new();
    for (id, group) in machine.groups.iter() {
        let (names, first) = (
            pool.names(&machine.group_names(id)),
            group.first().index() as u32,
        );
        groups.push(Group { names, first });
    }
    let mut acts = Vec::new();
    for (act, &likeness) in machine
        .behavior
        .iter()
        .flat_map(|own| &own.acts)
        .zip(&nameless.acts)
    {
        acts.push(Act {
            state: act.state.index() as u32,
            likeness,
        });
    }
    let item = Item {
        names: pool.names(&machine.own_names()),
        fingerprint: program.fingerprint(),
        bytes: program.layout.bytes as u32,
        fields: pool.list(&fields.all),
        seats: seats as u32,
        vars: pool.list(&fields.vars),
        countdowns: pool.list(&fields.countdowns),
        layers: layers(program, pool),
        groups: pool.list(&groups),
        states: pool.list(&graph.states),
        nodes: pool.list(&graph.nodes),
        shows: pool.list(&graph.shows),
        rows: pool.list(&rows),
        windows: cues(machine, Renamed::Window, &windows(machine), pool),
        marks: cues(
            machine,
            Renamed::Mark,
            &Vec::from_iter(machine.marks.values().map(|own| &own.0)),
            pool,
        ),
        acts: pool.list(&acts),
        skins: named(machine, Renamed::Skin, &skins(machine), pool),
        starts: named(machine, Renamed::Group, &starts(machine), pool),
        requests: named(machine, Renamed::Value, &requests(machine), pool),
        slots: pool.list(&fields.slots),
    };
    (item, legend)
}

fn windows(machine: &Machine) -> Vec<&Name> {
    machine.windows.values().map(|own| &own.0).collect()
}

fn skins(machine: &Machine) -> Vec<&Name> {
    machine.skins.values().map(|own| &own.name).collect()
}

fn starts(machine: &Machine) -> Vec<&Name> {
    machine
        .starts
        .iter()
        .map(|own| &machine.groups[own.group].name)
        .collect()
}

fn requests(machine: &Machine) -> Vec<&Name> {
    machine.requests.values().map(|own| &own.name).collect()
}

fn longest(names: &[&Name]) -> usize {
    names.iter().map(|name| name.text.len()).max().unwrap_or(0)
}

fn named(machine: &Machine, of: Renamed, names: &[&Name], pool: &mut Pool) -> List<Names> {
    let mut all = Vec::new();
    for name in names {
        all.push(pool.names(&machine.names_of(of, name)));
    }
    pool.list(&all)
}

fn cues(machine: &Machine, of: Renamed, names: &[&Name], pool: &mut Pool) -> List<Cue> {
    let mut all = Vec::new();
    for name in names {
        all.push(Cue {
            token: token(name.text.as_bytes(), of == Renamed::Window),
            names: pool.names(&machine.names_of(of, name)),
        });
    }
    pool.list(&all)
}

fn layers(program: &Program, pool: &mut Pool) -> List<Layer> {
    let machine = &*program.machine;
    let mut layers = Vec::new();
    for (id, layer) in machine.layers.iter() {
        let mut groups = machine.groups.values();
        let idle = groups.find(|group| group.layer == id && group.kind == GroupKind::Idle);
        layers.push(Layer {
            home: idle.map_or(layer.start, |group| group.first()).index() as u32,
            away: machine.holstered_in(id).unwrap_or(layer.start).index() as u32,
            voices: program.layout.room.outgoing as u32,
        });
    }
    pool.list(&layers)
}

/// The fields of an item, and the tables that they have places in.
struct Fields<'a> {
    program: &'a Program,
    graph: &'a Graph,
    nameless: &'a Nameless,
    all: Vec<schema::Field>,
    vars: Vec<schema::Var>,
    countdowns: Vec<Likeness>,
    slots: Vec<Slot>,
    offset: usize,
    /// The most that their legend takes.
    legend: usize,
}

/// What a field is to a save.
struct Entry {
    kind: Kind,
    names: Vec<String>,
    place: usize,
    /// The most that its details take.
    details: usize,
}

impl Entry {
    fn new(kind: Kind, names: Vec<String>, place: usize) -> Self {
        Self {
            kind,
            names,
            place,
            details: 0,
        }
    }

    fn only(kind: Kind) -> Self {
        Self::new(kind, vec![String::new()], 0)
    }

    fn taking(self, details: usize) -> Self {
        Self { details, ..self }
    }
}

impl Fields<'_> {
    fn add(&mut self, field: Field, pool: &mut Pool) {
        let Program {
            layout, weapons, ..
        } = self.program;
        let width = field.bytes(&layout.room, weapons);
        let Some(Entry {
            kind,
            names,
            place,
            details,
        }) = self.entry(field, pool)
        else {
            return;
        };
        let label = pool.label(&|out| {
            out.bytes(&[kind as u8]);
            out.count(width);
            out.text(names[0].as_bytes());
        });
        self.all.push(schema::Field {
            kind,
            offset: self.offset as u32,
            width: width as u32,
            label,
            names: pool.names(&names),
            place: place as u32,
        });
        self.offset += width;
        self.legend += label.count as usize + if details == 0 { 1 } else { COUNT + details };
    }

    fn entry(&mut self, field: Field, pool: &mut Pool) -> Option<Entry> {
        let machine = &*self.program.machine;
        let of_layer =
            |kind, layer: LayerId| Entry::new(kind, machine.layer_names(layer), layer.index());
        let value =
            |kind, name, place| Entry::new(kind, machine.names_of(Renamed::Value, name), place);
        let path = || {
            COUNT
                + machine
                    .states
                    .values()
                    .map(|own| own.path.len())
                    .max()
                    .unwrap_or(0)
        };
        let parameters = 2 * i64::BYTES;
        Some(match field {
            Field::Length(_) | Field::Crossing => return None,
            Field::Var(id) => self.variable(id, pool),
            Field::Meter(id) => {
                let meter = &machine.meters[id];
                let [low, high, first] =
                    [meter.bounds.low, meter.bounds.high, meter.start].map(|id| id.index() as u32);
                self.vars.push(schema::Var {
                    is_tuned: true,
                    low,
                    high,
                    first,
                    values: List::default(),
                });
                value(Kind::Meter, &meter.name, self.vars.len() - 1)
            }
            Field::Lane(layer) => {
                let open = machine
                    .nodes_in(layer)
                    .map(|(_, node)| node.windows.len())
                    .max();
                // A restart has up to three to close.
                let open = open.unwrap_or(0).max(machine.windows.len().min(3));
                let windows = open * (2 + longest(&windows(machine)));
                of_layer(Kind::Lane, layer)
                    .taking(self.graph.longest[layer.index()] + 2 * path() + windows)
            }
            Field::Fade(layer) => {
                let room = &self.program.layout.room;
                let label = self
                    .graph
                    .shows
                    .iter()
                    .map(|show| show.label.count)
                    .max()
                    .unwrap_or(0);
                of_layer(Kind::Fade, layer)
                    .taking(1 + room.outgoing * label as usize + room.spots() * parameters)
            }
            Field::Pace(layer) => of_layer(Kind::Pace, layer),
            Field::Elapsed(layer) => of_layer(Kind::Elapsed, layer),
            Field::Cursor(layer) => of_layer(Kind::Cursor, layer).taking(parameters),
            Field::Timer(id) => match self.nameless.timers.iter().find(|&&(own, _)| own == id) {
                Some(&(_, likeness)) => {
                    self.countdowns.push(likeness);
                    let purpose = vec![machine.timers[id].0.text.clone()];
                    Entry::new(Kind::Countdown, purpose, self.countdowns.len() - 1)
                        .taking(Likeness::BYTES)
                }
                None => value(Kind::Timer, &machine.timers[id].0, 0),
            },
            Field::Buffer(id) => value(Kind::Buffer, &machine.requests[id].name, 0),
            Field::Latch(latch) => Entry::new(Kind::Latch, latch_names(self.program, latch), 0),
            Field::Random => Entry::only(Kind::Random),
            Field::Warp => Entry::only(Kind::Warp),
            Field::Pause => Entry::only(Kind::Pause),
            Field::Start => Entry::only(Kind::Start).taking(longest(&starts(machine))),
            Field::Skin => Entry::only(Kind::Skin).taking(longest(&skins(machine))),
            Field::Act if machine.behavior.is_none() => Entry::only(Kind::Act),
            Field::Act => Entry::only(Kind::Act).taking(path() + Likeness::BYTES),
            Field::Hands => Entry::only(Kind::Hands),
            Field::Weapon(place) => self.slot(place, pool)?,
            Field::Taken => Entry::only(Kind::Taken),
            Field::Seat => Entry::only(Kind::Player)
                .taking(1 + machine.requests.len() * (2 + longest(&requests(machine)))),
        })
    }

    fn variable(&mut self, id: VarId, pool: &mut Pool) -> Entry {
        let machine = &*self.program.machine;
        let var = &machine.vars[id];
        let (mut values, mut details) = (Vec::new(), 0);
        let kind = match &var.ty {
            Type::Bool => Kind::Flag,
            Type::Enum(of) => {
                for (_, name) in of.variants.iter() {
                    values.push(pool.names(&of.names_of(name)));
                    details = details.max(name.text.len());
                }
                Kind::Word
            }
            Type::Integer(_) => Kind::Integer,
            _ => Kind::Real,
        };
        let [low, high] = match var.bounds {
            Some(bounds) => [bounds.low, bounds.high].map(|id| id.index() as u32),
            None => [0, var.ty.range().1 as u32],
        };
        self.vars.push(schema::Var {
            is_tuned: var.bounds.is_some(),
            low,
            high,
            first: match var.initial {
                Expr::Number(id) => id.index() as u32,
                Expr::Variant(_, place) => place,
                ref other => matches!(other, Expr::Bool(true)).into(),
            },
            values: pool.list(&values),
        });
        Entry::new(kind, machine.var_names(var), self.vars.len() - 1).taking(details)
    }

    fn slot(&mut self, place: usize, pool: &mut Pool) -> Option<Entry> {
        let Program {
            machine, weapons, ..
        } = self.program;
        let slot = &machine.loadout.as_ref()?.slots[place];
        let (weapon, legend) = item(&weapons[place], pool);
        let mut links = Vec::new();
        for &(var, own) in &slot.links {
            links.push(Link {
                var: offset_of(&weapons[place], var),
                pool: offset_of(self.program, own),
            });
        }
        let before: usize = weapons[..place]
            .iter()
            .map(|weapon| weapon.numbers.len())
            .sum();
        self.slots.push(Slot {
            weapon: pool.list(&[weapon]),
            numbers: (machine.numbers.len() + before) as u32,
            links: pool.list(&links),
        });
        Some(
            Entry::new(
                Kind::Slot,
                machine.names_of(Renamed::Slot, &slot.name),
                place,
            )
            .taking(legend),
        )
    }
}

fn offset_of(program: &Program, var: VarId) -> u32 {
    let layout = &program.layout;
    let before = layout
        .fields
        .iter()
        .take_while(|&&field| field != Field::Var(var));
    before
        .map(|field| field.bytes(&layout.room, &program.weapons) as u32)
        .sum()
}

/// A latch goes by the first weight, space or `by` that reads it, and its place in that.
fn latch_names(program: &Program, latch: usize) -> Vec<String> {
    let (machine, flow) = (&*program.machine, &program.layout.flow);
    let named = |word: &str, owners: Vec<String>, exprs: &[Expr]| {
        let mut latches = exprs
            .iter()
            .flat_map(Expr::parts)
            .filter(|part| matches!(part, Expr::Latched(_)));
        let place = latches.position(|part| matches!(*part, Expr::Latched(own) if own == latch))?;
        Some(Vec::from_iter(
            owners.iter().map(|owner| format!("{word} {owner} {place}")),
        ))
    };
    let mut found = None;
    for (layer, weight) in machine.layers.ids().zip(&flow.weights) {
        found = found.or_else(|| named("weight", machine.layer_names(layer), weight.as_slice()));
    }
    for (space, parameters) in machine.spaces.values().zip(&flow.parameters) {
        let names = || machine.names_of(Renamed::Playable, &machine.aliases[space.alias].name);
        found = found.or_else(|| named("space", names(), parameters.as_ref()?));
    }
    for (node, fraction) in machine.nodes.values().zip(&flow.fractions) {
        found = found.or_else(|| named("by", machine.state_paths(node.state), fraction.as_slice()));
    }
    found.unwrap_or_else(|| vec![latch.to_string()])
}
