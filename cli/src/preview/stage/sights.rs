//! What the stage draws besides the pose: spaces, warps, and the frames and windows of sprites.

use crate::preview::view::{milliseconds, rounded, travel};
use serde_json::{Value, json};
use sinew_dsl::model::{LayerId, Machine, Mix, Point, Type};
use sinew_interp::script::Playback;
use sinew_interp::{Axis, Input, Instance, Lever, Value as Level};
use sinew_runtime::Time;
use sinew_runtime::arith::ONE;
use std::collections::HashMap;

fn real(fixed: i64) -> f64 {
    fixed as f64 / ONE as f64
}

/// What holds for any run.
pub fn of_machine(machine: &Machine) -> Value {
    let mut files = HashMap::new();
    let reels = machine.clips.values().enumerate().map(|(place, clip)| {
        let origin = clip.origin.as_ref().filter(|_| !clip.frames.is_empty())?;
        let frames = clip.frames.iter().map(|own| json!([own.number, milliseconds(own.end)]));
        Some(json!({"source": files.entry(&origin.file).or_insert(place), "frames": Value::from_iter(frames)}))
    });
    let mixes = machine.mixes.values().map(|own| mix(own, machine));
    json!({"reels": Value::from_iter(reels), "mixes": Value::from_iter(mixes)})
}

fn mix(mix: &Mix, machine: &Machine) -> Value {
    let space = &machine.spaces[mix.space];
    let point = |own: &Point| {
        let place = match space.by_motion {
            Some(_) => machine.velocity(&own.take),
            None => *own.place,
        };
        let place = Vec::from_iter(place[..space.parameters.len()].iter().copied().map(real));
        json!({"clip": own.take.clip.index(), "place": place})
    };
    json!({
        "name": machine.aliases[space.alias].name.text,
        "caption": *space.caption,
        "byMotion": space.by_motion.is_some(),
        "points": Value::from_iter(mix.points.iter().map(point)),
    })
}

/// What holds after the last tick. Each field is left out where there is nothing to see.
pub fn of_frame(playback: &Playback) -> Value {
    let mut sights = json!({});
    let Some(shown) = playback.running().shown() else {
        return sights;
    };
    let (program, machine) = (shown.program(), &*shown.program().machine);
    if let Some(way) = shown.landing() {
        sights["landing"] = json!(travel(way));
    }
    if !machine.mixes.is_empty() {
        let input = playback.shown_input();
        sights["spaces"] = machine
            .layers
            .ids()
            .filter_map(|layer| space(shown, layer, &input))
            .collect();
    }
    if program.frames.is_some() {
        let pose = shown.pose(Time::ZERO);
        sights["frames"] = pose
            .iter()
            .map(|track| program.frame(track.clip, track.time))
            .collect();
        let spans = |layer| {
            let spans = shown.window_spans(layer).into_iter();
            Value::from_iter(spans.map(|(window, ends)| {
                let [from, to] = ends.map(|end| milliseconds(end.units()));
                json!([machine.windows[window].0.text, from, to])
            }))
        };
        sights["spans"] = machine.layers.ids().map(spans).collect();
    }
    sights
}

fn space(shown: &Instance, layer: LayerId, input: &Input) -> Option<Value> {
    let sight = shown.space(layer, input)?;
    let axis = |own: &Axis| {
        let lever = own
            .lever
            .as_ref()
            .map(|own| lever(own, &shown.program().machine, input));
        json!({"now": rounded(real(own.now)), "goal": own.goal.map(real).map(rounded), "lever": lever})
    };
    Some(json!({
        "layer": layer.index(),
        "mix": sight.mix.index(),
        "sides": sight.sides,
        "weights": Value::from_iter(sight.weights.iter().map(|&own| rounded(own.into()))),
        "frozen": sight.is_frozen,
        "axes": Value::from_iter(sight.axes.iter().map(axis)),
    }))
}

fn lever(lever: &Lever, machine: &Machine, levels: &Input) -> Value {
    match *lever {
        Lever::Slide {
            input,
            axis,
            scale,
            offset,
        } => {
            let own = &machine.inputs[input];
            let mut lever = json!({"input": own.name.text, "scale": scale, "offset": offset});
            match levels.get(input) {
                Level::Vector(vector) => {
                    lever["vector"] =
                        json!(<[f32; 3]>::from(vector).map(|part| rounded(part.into())));
                    lever["part"] = axis.map(|axis| axis as usize).into();
                }
                Level::Integer(_) => lever["whole"] = json!(machine.range(&own.ty, own.bounds)),
                _ => {}
            }
            lever
        }
        Lever::Stops { input, ref values } => {
            let own = &machine.inputs[input];
            let names = match &own.ty {
                Type::Enum(of) => Vec::from_iter(of.names()),
                _ => vec!["false", "true"],
            };
            let stops = names
                .into_iter()
                .zip(values)
                .map(|(name, &value)| json!([name, real(value)]));
            json!({"input": own.name.text, "stops": Value::from_iter(stops)})
        }
    }
}
