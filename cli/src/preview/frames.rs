//! All that the page can see after each tick of its recording.

use super::http::Refusal;
use super::readout::Readout;
use super::reel::{MOST_TICKS, Reel};
use super::tick::Tick;
use super::view::{self, milliseconds, rounded};
use serde_json::{Value, json};
use sinew_dsl::model::{ClipId, LayerId, Machine, MarkId, NumberId, Pick, Rule};
use sinew_dsl::{Program, Sources, Span};
use sinew_interp::{Instance, Running};
use sinew_runtime::{Time, Track};
use std::collections::BTreeMap;
use std::ops::Range;
use std::ptr;
use std::sync::Arc;

const MOST_FRAMES: u64 = 20_000;
/// How far ahead a playhead is looked at, to learn how fast it runs.
const GLANCE: Time = Time::from_units(100);

struct Camera<'a> {
    program: &'a Arc<Program>,
    sources: &'a Sources,
    /// The numbers that can be dragged, by where they are written.
    handles: BTreeMap<Span, usize>,
}

fn within_limits(ticks: &Range<u64>) -> Result<(), Refusal> {
    if ticks.end > MOST_TICKS || ticks.end.saturating_sub(ticks.start) > MOST_FRAMES {
        return Err(Refusal::bad(format!(
            "a recording can last {MOST_TICKS} ticks"
        )));
    }
    Ok(())
}

/// The last lines of the log before a tick.
pub fn log(reel: &mut Reel, before: u64, count: usize) -> Result<Value, Refusal> {
    within_limits(&(before..before))?;
    let (lines, more) = reel.lines(before, count);
    Ok(json!({"lines": lines, "more": more, "played": reel.played}))
}

pub fn play(reel: &mut Reel, sources: &Sources, ticks: Range<u64>) -> Result<Value, Refusal> {
    within_limits(&ticks)?;
    let program = &Arc::clone(&reel.program);
    let mut camera = Camera {
        program,
        sources,
        handles: BTreeMap::new(),
    };
    let mut readout = Readout::new(program);
    let mut frames = Vec::new();
    reel.play(ticks, &mut |moment| {
        let (playback, place) = (&moment.head.playback, moment.head.place);
        let mut frame = camera.frame(playback.running(), moment.before, moment.tick);
        frame["place"] = json!(
            [place.forward, place.right, place.up, place.turn]
                .map(|millionths| rounded(millionths as f64 / 1e6))
        );
        readout.fill(&mut frame, &moment);
        frames.push(frame);
    });
    let mut handles = vec![Value::Null; camera.handles.len()];
    camera
        .handles
        .into_iter()
        .for_each(|(span, place)| handles[place] = view::place(span, sources));
    let skipped = reel.skipped.first().map(|(_, reason)| reason);
    Ok(json!({"frames": frames, "handles": handles, "skipped": skipped, "played": reel.played}))
}

impl Camera<'_> {
    fn handle(&mut self, span: Span) -> Option<usize> {
        let count = self.handles.len();
        (self.sources.original(span) == span).then(|| *self.handles.entry(span).or_insert(count))
    }

    fn frame(&mut self, running: &Running, before: Option<&Instance>, tick: &Tick) -> Value {
        let mut frame = json!({"log": tick.log, "machine": 0, "tracks": [], "layers": [], "windows": [], "marks": [], "fades": []});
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
