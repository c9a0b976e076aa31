//! All that the page can see after each tick of its recording.

use super::handles::Handles;
use super::http::Refusal;
use super::readout::Readout;
use super::reel::{MOST_TICKS, Reel};
use super::stage::sights;
use super::tick::Tick;
use super::view::{self, milliseconds, rounded};
use serde_json::{Value, json};
use sinew_dsl::{Program, Sources};
use sinew_interp::Running;
use sinew_runtime::Time;
use std::ops::Range;
use std::ptr;
use std::sync::Arc;

const MOST_FRAMES: u64 = 20_000;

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
    let mut handles = Handles::new(program, sources);
    let mut readout = Readout::new(program);
    let mut frames = Vec::new();
    reel.play(ticks, &mut |moment| {
        let (playback, place) = (&moment.head.playback, moment.head.place);
        let mut frame = frame(program, playback.running(), moment.tick);
        let timed = moment.tick.timed.iter();
        frame["handles"] = timed
            .filter_map(|(at, timed)| handles.of(*at, timed))
            .collect();
        frame["place"] = json!(view::travel(place));
        frame["sights"] = sights::of_frame(playback);
        readout.fill(&mut frame, &moment);
        frames.push(frame);
    });
    let skipped = reel.skipped.first().map(|(_, reason)| reason);
    Ok(json!({"frames": frames, "skipped": skipped, "played": reel.played}))
}

fn frame(program: &Arc<Program>, running: &Running, tick: &Tick) -> Value {
    let mut frame =
        json!({"log": tick.log, "machine": 0, "tracks": [], "layers": [], "windows": []});
    let Some(shown) = running.shown() else {
        return frame;
    };
    let machine = &*shown.program().machine;
    let pose = shown.pose(Time::ZERO);
    frame["machine"] = view::machines(program)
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
    frame
}
