//! An item as the fields of a snapshot, and so as a save.

use super::{Running, Seat};
use crate::lane::{Lane, WideFade};
use crate::memory::{ActState, Memory};
use crate::{Instance, Loadout};
use sinew_lower::Program;
use sinew_lower::layout::Field;
use sinew_model::{NodeId, StateId, VarId};
use sinew_runtime::save::{self, Change, Frame, SaveError, Subject, schema::Schema};
use sinew_runtime::snapshot::{Reader, SnapshotError, Writer};
use sinew_runtime::space::Cursor;
use sinew_runtime::{Buffer, Elapsed, Fading, Hands, Meter, Pace, Part, Pause, Random, Warp};
use sinew_runtime::{MOST_TRACKS, fade_bytes};
use std::sync::Arc;

impl Running {
    /// # Panics
    /// Never, for an item that has only been stepped or restored.
    pub fn save(&self) -> Vec<u8> {
        save_of(self.program(), &self.fields()).expect("the fields are in range")
    }

    /// `tell` hears of all that is dropped, clamped or restarted.
    pub fn restore(
        program: Arc<Program>,
        bytes: &[u8],
        tell: &mut dyn FnMut(Change),
    ) -> Result<Self, SaveError> {
        let frame = Frame::open(bytes)?;
        let schema = program.schema();
        let subject = Subject::new(Schema(&schema.bytes), &program.numbers);
        if !subject.is_called(frame.item) {
            return Err(SaveError::OtherItem {
                expected: "this one",
            });
        }
        let mut running = Self::new(program.clone(), frame.checksum);
        let mut body = running.fields();
        save::migrate(&frame, subject, &mut body, &mut |change| tell(change))?;
        running.read_fields(&body).map_err(|_| SaveError::Damaged)?;
        Ok(running)
    }

    fn fields(&self) -> Vec<u8> {
        let mut body = vec![0; self.program().layout.bytes];
        let out = &mut Writer::bare(&mut body);
        match self {
            Self::Machine(own) => write(&own.program, &own.memory, &[], out),
            Self::Loadout(own) => write(own.program(), &own.memory, &own.weapons, out),
            Self::Roster(own) => {
                let width = own.program().layout.bytes / own.seats.len().max(1);
                for seat in &own.seats {
                    let Some(seat) = seat else {
                        out.skip(width);
                        continue;
                    };
                    out.u8(1);
                    seat.fields.iter().for_each(|&value| out.i64(value));
                    seat.write(out);
                }
            }
        }
        body
    }

    fn read_fields(&mut self, body: &[u8]) -> Result<(), SnapshotError> {
        let program = &self.program().clone();
        let from = &mut Reader::bare(body);
        match self {
            Self::Machine(own) => read(program, &mut own.memory, &mut [], from),
            Self::Loadout(Loadout {
                memory, weapons, ..
            }) => read(program, memory, weapons, from),
            Self::Roster(own) => {
                let width = program.layout.bytes / own.seats.len().max(1);
                for seat in &mut own.seats {
                    if !from.flag("seat")? {
                        from.skip("empty seat", width - 1)?;
                        continue;
                    }
                    let fields = program
                        .machine
                        .vars
                        .ids()
                        .map(|_: VarId| from.i64())
                        .collect();
                    *seat = Some(Seat::read(
                        from,
                        fields,
                        program.machine.requests.len() as u32,
                    )?);
                }
                Ok(())
            }
        }
    }
}

/// The save that has these fields of a snapshot.
pub fn save_of(program: &Program, body: &[u8]) -> Result<Vec<u8>, SaveError> {
    let schema = program.schema();
    let variant = program.machine.as_variant().map_or("", |row| &row.name);
    let mut room = vec![0; schema.longest_save];
    let subject = Subject::new(Schema(&schema.bytes), &program.numbers);
    Ok(subject.save(body, variant, &mut room)?.to_vec())
}

/// Counts from 1, with none as 0.
fn ordinal(place: Option<usize>) -> u32 {
    place.map_or(0, |place| place as u32 + 1)
}

fn place(ordinal: u32) -> Option<usize> {
    (ordinal as usize).checked_sub(1)
}

fn stopped(program: &Program) -> u32 {
    ordinal(program.machine.behavior.as_ref().map(|own| own.acts.len()))
}

fn write(program: &Program, memory: &Memory, weapons: &[Instance], out: &mut Writer) {
    let lane = |layer: sinew_model::LayerId| &memory.lanes[layer.index()];
    for &field in &program.layout.fields {
        match field {
            Field::Hands => memory.hands.write(out),
            Field::Var(id) => out.i64(memory.vars[id.index()]),
            Field::Lane(layer) => packed(program, lane(layer)).write(out),
            Field::Fade(layer) => {
                let mut wide = [0; WideFade::BYTES];
                let fade = lane(layer).fade.as_deref().unwrap_or(&WideFade::NONE);
                fade.save(&mut Writer::bare(&mut wide));
                fade_places(program).for_each(|place| out.u8(wide[place]));
            }
            Field::Pace(layer) => lane(layer).pace.save(out),
            Field::Timer(id) => out.u32(memory.timers[id.index()]),
            Field::Buffer(id) => memory.requests[id.index()]
                .map_or(Buffer::EMPTY, Buffer::pressed)
                .save(out),
            Field::Random => memory.random.save(out),
            Field::Meter(id) => memory.meters[id.index()].save(out),
            Field::Elapsed(layer) => lane(layer).elapsed.save(out),
            Field::Latch(latch) => out.i64(memory.latches[latch]),
            Field::Cursor(layer) => lane(layer).cursor.save(out),
            Field::Warp => memory.warp.save(out),
            Field::Pause => memory.pause.save(out),
            Field::Start => out.u16(ordinal(memory.start) as u16),
            Field::Skin => out.u16(memory.skin as u16),
            Field::Act => out.u16(match memory.act {
                ActState::Between => 0,
                ActState::Running(act) => ordinal(Some(act)),
                ActState::Stopped => stopped(program),
            } as u16),
            Field::Weapon(slot) => write(&weapons[slot].program, &weapons[slot].memory, &[], out),
            Field::Length(_) | Field::Crossing | Field::Taken | Field::Seat => {}
        }
    }
}

/// The fields have been carried over by name, so whatever is counted in them is in range.
fn read(
    program: &Program,
    memory: &mut Memory,
    weapons: &mut [Instance],
    from: &mut Reader,
) -> Result<(), SnapshotError> {
    let plays = &program.plays;
    for &field in &program.layout.fields {
        match field {
            Field::Hands => memory.hands = Hands::read(from, weapons.len() as u32)?,
            Field::Var(id) => memory.vars[id.index()] = from.i64(),
            Field::Lane(layer) => unpack(
                program,
                &sinew_runtime::Lane::read(from)?,
                &mut memory.lanes[layer.index()],
            ),
            Field::Fade(layer) => {
                let mut wide = [0; WideFade::BYTES];
                fade_places(program).for_each(|place| wide[place] = from.u8());
                let fade = WideFade::load(&mut Reader::bare(&wide), plays)?;
                memory.lanes[layer.index()].fade = (fade != WideFade::NONE).then(|| Box::new(fade));
            }
            Field::Pace(layer) => memory.lanes[layer.index()].pace = Pace::load(from, plays)?,
            Field::Timer(id) => memory.timers[id.index()] = from.u32(),
            Field::Buffer(id) => memory.requests[id.index()] = from.u32().checked_sub(1),
            Field::Random => memory.random = Random::load(from, plays)?,
            Field::Meter(id) => memory.meters[id.index()] = Meter::load(from, plays)?,
            Field::Elapsed(layer) => {
                memory.lanes[layer.index()].elapsed = Elapsed::load(from, plays)?
            }
            Field::Latch(latch) => memory.latches[latch] = from.i64(),
            Field::Cursor(layer) => memory.lanes[layer.index()].cursor = Cursor::load(from, plays)?,
            Field::Warp => memory.warp = Warp::load(from, plays)?,
            Field::Pause => memory.pause = Pause::load(from, plays)?,
            Field::Start => memory.start = place(from.u16().into()),
            Field::Skin => memory.skin = from.u16().into(),
            Field::Act => {
                memory.act = match u32::from(from.u16()) {
                    0 => ActState::Between,
                    act if act == stopped(program) => ActState::Stopped,
                    act => ActState::Running(act as usize - 1),
                }
            }
            Field::Weapon(slot) => {
                let Instance { program, memory } = &mut weapons[slot];
                read(program, memory, &mut [], from)?;
            }
            Field::Length(_) | Field::Crossing | Field::Taken | Field::Seat => {}
        }
    }
    Ok(())
}

/// For each byte of the item's own fade, its place in the widest.
fn fade_places(program: &Program) -> impl Iterator<Item = usize> {
    let (room, most) = (&program.layout.room, MOST_TRACKS - 1);
    (0..fade_bytes(room.outgoing, 0)).chain(fade_bytes(most, 0)..fade_bytes(most, room.spots()))
}

fn first_row(program: &Program, node: NodeId) -> usize {
    let machine = &program.machine;
    machine
        .table_of(&machine.nodes[node])
        .map_or(0, |table| table.first_row)
}

fn packed(program: &Program, lane: &Lane) -> sinew_runtime::Lane {
    sinew_runtime::Lane {
        node: lane.node.index() as u32,
        play: lane.play,
        head: lane.playhead(&lane.timeline(program)),
        measured: lane.measured,
        row: ordinal(lane.row.map(|row| first_row(program, lane.node) + row)),
        asked: ordinal(lane.asked.map(StateId::index)),
        heading: lane.heading.map_or(0, |state| state.index() as u32),
        lapped: lane.lapped,
        detoured: lane.detoured,
        followed: lane.followed,
        begun: None,
        id: lane.id,
        windows: lane.open.iter().fold(0, |bits, place| bits | 1 << place),
    }
}

fn unpack(program: &Program, packed: &sinew_runtime::Lane, lane: &mut Lane) {
    let machine = &program.machine;
    lane.node = NodeId::new(packed.node as usize);
    (lane.play, lane.measured) = (packed.play, packed.measured);
    lane.resume(packed.head, &lane.timeline(program));
    lane.row = place(packed.row).map(|row| row - first_row(program, lane.node));
    lane.asked = place(packed.asked).map(StateId::new);
    let is_bridge = machine.states[machine.nodes[lane.node].state].is_bridge;
    lane.heading = is_bridge.then(|| StateId::new(packed.heading as usize));
    (lane.lapped, lane.detoured) = (packed.lapped, packed.detoured);
    (lane.followed, lane.id) = (packed.followed, packed.id);
    lane.open = (0..u32::BITS)
        .filter(|&place| packed.is_open(place))
        .map(|place| place as usize)
        .collect();
}
