//! Plays the page's recorded input, and tells it all that can be seen after each tick.

use super::http::Refusal;
use super::view::{self, milliseconds, rounded};
use crate::graph::rule_key;
use crate::run::Narrator;
use serde::Deserialize;
use serde_json::{Value, json};
use sinew_dsl::model::{ClipId, LayerId, Machine, MarkId, NumberId, Pick, Rule};
use sinew_dsl::{Program, Source, Sources, Span};
use sinew_interp::script::{self, Happening, Playback, Rate};
use sinew_interp::{Event, Instance, LoadoutEvent, Notice, Running};
use sinew_runtime::{Motion, Time, Trace, Track};
use std::collections::BTreeMap;
use std::ptr;
use std::sync::Arc;

const MOST_TICKS: u64 = 100_000;
const MOST_FRAMES: u64 = 20_000;
/// How far ahead a playhead is looked at, to learn how fast it runs.
const GLANCE: Time = Time::from_units(100);

#[derive(Deserialize)]
pub struct Take {
    hz: u32,
    /// As text, because the page's numbers are too small for some.
    seed: String,
    script: String,
    from: u64,
    to: u64,
}

/// A table that was asked anew, the row that won, and each that lost with its column.
type Choice = (usize, Option<usize>, Vec<(usize, String)>);

/// What happened during one tick.
#[derive(Default)]
struct Tick<'a> {
    log: Vec<Value>,
    fired: Vec<&'a Rule>,
    marks: Vec<(Time, MarkId)>,
    choices: Vec<Choice>,
}

struct Camera<'a> {
    program: &'a Arc<Program>,
    sources: &'a Sources,
    /// The numbers that can be dragged, by where they are written.
    handles: BTreeMap<Span, usize>,
}

pub fn play(program: &Arc<Program>, sources: &Sources, take: &Take) -> Result<Value, Refusal> {
    let rate = Rate::new(take.hz).ok_or_else(|| Refusal::bad("that is no tick rate"))?;
    let seed = take
        .seed
        .parse()
        .map_err(|_| Refusal::bad("a seed is a whole number from 0"))?;
    if take.to > MOST_TICKS || take.to.saturating_sub(take.from) > MOST_FRAMES {
        return Err(Refusal::bad(format!(
            "a recording can last {MOST_TICKS} ticks"
        )));
    } else if !program.runs() {
        return Err(Refusal::bad(
            "this item has no `machine`, so there is nothing to play",
        ));
    }
    let mut entries = Vec::new();
    let mut skipped = Vec::new();
    for (_, entry) in script::entries(
        &Source {
            path: "script".into(),
            text: take.script.clone(),
        },
        program,
    ) {
        entry.map_or_else(
            |error| skipped.push(error.message),
            |entry| entries.push(entry),
        );
    }
    let entries = script::schedule(entries, rate);
    let mut playback = Playback::new(Arc::clone(program), seed, rate, entries);
    let mut narrator = Narrator::new(program, playback.running(), false);
    let mut place = Motion::ZERO;
    let mut camera = Camera {
        program,
        sources,
        handles: BTreeMap::new(),
    };
    let mut frames = Vec::new();
    for number in 0..take.to {
        let is_wanted = number >= take.from;
        let mut tick = Tick::default();
        let before = playback.running().shown().filter(|_| is_wanted).cloned();
        place = place.then(playback.step(&mut |at, happening| {
            if is_wanted {
                tick.hear(program, at, &happening);
            }
            if let Some((kind, text)) = narrator
                .tell(happening)
                .filter(|_| is_wanted)
                .and_then(|told| told.line.columns())
            {
                tick.log.push(json!([milliseconds(at.units()), kind, text]));
            }
        }));
        if is_wanted {
            let mut frame = camera.frame(playback.running(), before.as_ref(), tick);
            frame["place"] = json!(
                [place.forward, place.right, place.up, place.turn]
                    .map(|millionths| rounded(millionths as f64 / 1e6))
            );
            frame["states"] = narrator.summary(playback.running()).states.into();
            let values = [
                narrator.vars(playback.running()),
                narrator.meters(playback.running()),
            ];
            frame["vars"] = (values.iter().flat_map(|values| &values.0))
                .map(|(name, value)| json!([name, value.to_string()]))
                .collect();
            frames.push(frame);
        }
    }
    let mut handles = vec![Value::Null; camera.handles.len()];
    camera
        .handles
        .into_iter()
        .for_each(|(span, place)| handles[place] = view::place(span, sources));
    Ok(json!({"frames": frames, "handles": handles, "skipped": skipped}))
}

impl<'a> Tick<'a> {
    /// Two rules or rows can read alike, so the one that a trace borrows its text from is found by address.
    fn hear(&mut self, program: &'a Arc<Program>, at: Time, happening: &Happening) {
        let machines = || view::machines(program).map(|program| &*program.machine);
        let table_named = |name: &str| {
            machines()
                .flat_map(|machine| machine.tables.iter())
                .find(|(_, own)| ptr::eq(&*own.name.text, name))
        };
        let row_of = |table: &str, text: &str| {
            table_named(table)?
                .1
                .rows
                .iter()
                .position(|row| ptr::eq(row.text.as_str(), text))
        };
        match *happening {
            Happening::Trace(Trace::Fired { rule }) => {
                self.fired.extend(
                    machines()
                        .flat_map(|machine| machine.rules.values())
                        .find(|own| ptr::eq(own.text.as_str(), rule)),
                );
            }
            Happening::Trace(Trace::Selected { table, row }) => {
                self.choices.extend(table_named(table).map(|(id, _)| {
                    (
                        id.index(),
                        row.and_then(|row| row_of(table, row)),
                        Vec::new(),
                    )
                }));
            }
            Happening::Trace(Trace::RuledOut { table, row, column }) => {
                if let (Some((.., losers)), Some(row)) =
                    (self.choices.last_mut(), row_of(table, row))
                {
                    losers.push((row, column.to_owned()));
                }
            }
            Happening::Notice(
                Notice::Machine(Event::Mark(mark))
                | Notice::Loadout(LoadoutEvent::Weapon(_, Event::Mark(mark))),
            ) => self.marks.push((at, mark)),
            _ => {}
        }
    }
}

impl Camera<'_> {
    fn handle(&mut self, span: Span) -> Option<usize> {
        let count = self.handles.len();
        (self.sources.original(span) == span).then(|| *self.handles.entry(span).or_insert(count))
    }

    fn frame(&mut self, running: &Running, before: Option<&Instance>, tick: Tick) -> Value {
        let mut frame = json!({"log": tick.log, "machine": 0, "tracks": [], "layers": [], "windows": [], "marks": [], "fades": [], "choices": tick.choices});
        let Some(shown) = running.shown() else {
            return frame;
        };
        let machine = &*shown.program().machine;
        let pose = shown.pose(Time::ZERO);
        let before = before.filter(|before| Arc::ptr_eq(before.program(), shown.program()));
        frame["machine"] = view::machines(self.program)
            .position(|own| Arc::ptr_eq(own, shown.program()))
            .into();
        frame["tracks"] = pose
            .iter()
            .map(|track| {
                json!([
                    track.layer,
                    track.clip.index(),
                    milliseconds(track.time.units()),
                    rounded(track.weight.into()),
                    track.play.index()
                ])
            })
            .collect();
        let weights = shown.layer_weights(Time::ZERO).into_iter();
        frame["layers"] = weights.map(|weight| rounded(weight.into())).collect();
        frame["windows"] = shown
            .windows()
            .map(|window| machine.windows[window].0.text.as_str())
            .collect();
        frame["action"] = shown.action().into();
        frame["rule"] = json!(
            tick.fired
                .last()
                .map(|rule| [rule_key(rule), rule.text.to_string()])
        );
        frame["tables"] = machine
            .layers
            .ids()
            .map(|layer| {
                machine
                    .tables
                    .find(|own| {
                        machine
                            .table_of(&machine.nodes[shown.node(layer)])
                            .is_some_and(|table| ptr::eq(table, own))
                    })
                    .map(|id| id.index())
            })
            .collect();
        frame["marks"] = tick
            .marks
            .iter()
            .filter_map(|&(at, mark)| {
                before
                    .into_iter()
                    .chain([shown])
                    .find_map(|own| self.mark(own, mark, at))
            })
            .collect();
        let newest = |tracks: &[Track<ClipId>], layer: LayerId| {
            tracks
                .iter()
                .rfind(|track| usize::from(track.layer) == layer.index())
                .map(|track| track.play)
        };
        let earlier = before
            .map(|before| before.pose(Time::ZERO))
            .unwrap_or_default();
        // `none` has no track to know it by.
        let has_gone_blank = |layer| {
            let node = shown.node(layer);
            matches!(machine.nodes[node].clip_set.pick, Pick::Blank)
                && before.is_some_and(|before| before.node(layer) != node)
        };
        let begun = machine.layers.ids().filter(|&layer| {
            newest(&pose, layer) != newest(&earlier, layer) || has_gone_blank(layer)
        });
        frame["fades"] = begun
            .filter_map(|layer| self.fade(shown, machine, layer, &tick.fired))
            .collect();
        frame
    }

    /// `rate` turns a drag along the timeline into time in the clip, which may be stretched or reversed.
    fn mark(&mut self, instance: &Instance, mark: MarkId, at: Time) -> Option<Value> {
        let machine = &instance.program().machine;
        let later = instance.pose(GLANCE);
        let place = |track: &Track<ClipId>| (track.layer, track.play, track.point);
        let (own, rate) = instance.pose(Time::ZERO).iter().rev().find_map(|now| {
            let soon = later
                .iter()
                .find(|soon| place(soon) == place(now))
                .unwrap_or(now);
            let own = machine.clips[now.clip]
                .marks
                .iter()
                .filter(|own| own.mark == mark)
                .min_by_key(|own| own.time.abs_diff(now.time.units()))?;
            Some((
                own,
                (f64::from(soon.time.units()) - f64::from(now.time.units()))
                    / f64::from(GLANCE.units()),
            ))
        })?;
        let rate = if (0.01..=100.0).contains(&rate.abs()) {
            rate
        } else {
            1.0
        };
        Some(
            json!({"name": machine.marks[mark].0.text, "at": milliseconds(at.units()), "value": milliseconds(*own.time), "rate": rate, "handle": self.handle(own.span)}),
        )
    }

    /// A fade does not remember which blend it is, so it is the first of its length in the order that they apply.
    fn fade(
        &mut self,
        instance: &Instance,
        machine: &Machine,
        layer: LayerId,
        fired: &[&Rule],
    ) -> Option<Value> {
        let (elapsed, length) = instance.fade(layer)?;
        let node = &machine.nodes[instance.node(layer)];
        let row = instance
            .row(layer)
            .and_then(|(table, row)| table.rows[row].blend);
        let own_rules = fired
            .iter()
            .rev()
            .filter(|&&rule| machine.rules.values().any(|own| ptr::eq(own, rule)));
        let mut blends = own_rules
            .map(|rule| rule.blend)
            .chain([
                node.blend,
                row,
                machine.states[node.state].blend,
                machine.default_blend,
            ])
            .flatten();
        let written = |blend: NumberId| {
            machine
                .header
                .times
                .iter()
                .rfind(|&&(number, _)| number == blend)
                .map(|&(_, span)| span)
        };
        let handle = blends
            .find(|&blend| machine.number(blend) == i64::from(length))
            .and_then(written)
            .and_then(|span| self.handle(span));
        Some(
            json!({"layer": layer.index(), "left": milliseconds(length - elapsed), "value": milliseconds(length), "handle": handle}),
        )
    }
}
