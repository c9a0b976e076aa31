//! The parts of a frame that are read and not drawn: states, values, slots, seats and tables' reasons.

use super::reel::Moment;
use super::view::{milliseconds, rounded};
use serde_json::{Value, json};
use sinew_dsl::Program;
use sinew_interp::script::{Kept, Store};
use sinew_interp::{self as interp, Asking, Running};
use sinew_runtime::arith;
use std::collections::BTreeMap;

/// Fills in frames, one after another.
pub struct Readout {
    meters: Vec<Store>,
    /// By slot and table: what the page has been told of it, and the tick of that.
    told: BTreeMap<(Option<usize>, usize), (Asking, u64)>,
}

fn meters(program: &Program) -> impl Iterator<Item = Store> {
    let stores = Store::all(program).into_iter();
    stores.filter(|store| matches!(store.kept, Kept::Meter(_)))
}

/// The name and the bounds of each meter, in the order of a frame's.
pub fn scales(program: &Program) -> Value {
    let scale = |store: Store| {
        let (low, high) = store.range(program);
        json!({"name": store.name(program), "low": arith::to_f32(low), "high": arith::to_f32(high)})
    };
    meters(program).map(scale).collect()
}

impl Readout {
    pub fn new(program: &Program) -> Self {
        Self {
            meters: meters(program).collect(),
            told: BTreeMap::new(),
        }
    }

    pub fn fill(&mut self, frame: &mut Value, moment: &Moment) {
        let running = moment.head.playback.running();
        let summary = moment.narrator.summary(running);
        frame["states"] = summary.states.into();
        frame["vars"] = (summary.vars.0.iter().chain(&summary.meters.0))
            .map(|(name, value)| json!([name, value.to_string()]))
            .collect();
        frame["meters"] = (self.meters.iter())
            .map(|&store| rounded(arith::to_f32(running.read(store).to_number()).into()))
            .collect();
        frame["rule"] = json!(moment.head.rule);
        if let Some(shown) = running.shown() {
            let layers = shown.program().machine.layers.ids();
            frame["rates"] = layers.map(|layer| rounded(shown.rate(layer))).collect();
            if moment.tick.has_paused {
                frame["pause"] = milliseconds(shown.paused_for().units()).into();
            }
        }
        match running {
            Running::Machine(_) => {}
            Running::Loadout(own) => frame["slots"] = slots(own),
            Running::Roster(own) => frame["seats"] = seats(own),
        }
        frame["choices"] = self.choices(moment).into();
    }

    /// Each table that has been asked since the last frame, with its reasons if they are new.
    fn choices(&mut self, moment: &Moment) -> Vec<Value> {
        let program = moment.head.playback.running().program();
        let mut choices = Vec::new();
        for (&(slot, table), latest @ (asking, tick)) in &moment.head.askings {
            let told = self.told.get(&(slot, table));
            if told == Some(latest) {
                continue;
            }
            let machine = slot.map_or(0, |slot| slot + 1);
            let mut choice = json!({"machine": machine, "table": table, "tick": tick});
            if told.is_none_or(|(told, _)| told != asking) {
                choice["reasons"] =
                    reasons(asking, slot.map_or(program, |slot| &program.weapons[slot]));
            }
            choices.push(choice);
            self.told.insert((slot, table), latest.clone());
        }
        choices
    }
}

fn reasons(asking: &Asking, program: &Program) -> Value {
    let columns = program.machine.tables[asking.table].columns.iter();
    let values = columns
        .zip(&asking.columns)
        .map(|(column, &value)| column.ty.show(value));
    json!({"winner": asking.row, "losers": asking.losers(program), "values": Vec::from_iter(values)})
}

/// Each slot that is owned, with how it is held.
fn slots(loadout: &interp::Loadout) -> Value {
    let slots = loadout
        .program()
        .machine
        .loadout
        .iter()
        .flat_map(|own| &own.slots);
    let owned = slots.enumerate().filter(|&(place, _)| loadout.has(place));
    let held = |place| match Some(place) {
        own if own == loadout.active() => "in hand",
        own if own == loadout.queued() => "next",
        _ => "carried",
    };
    owned
        .map(|(place, slot)| json!([slot.name.text, held(place)]))
        .collect()
}

/// Each seat's number, and its fields.
fn seats(roster: &interp::Roster) -> Value {
    let seats = roster.seats().map(|(id, seat)| {
        let fields = roster.program().machine.own_vars();
        let fields =
            fields.map(|(id, var)| json!([var.name.text, var.ty.show(seat.fields[id.index()])]));
        json!([id.0, Value::from_iter(fields)])
    });
    seats.collect()
}
