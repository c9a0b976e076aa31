//! The line of `--pose`. Its fields are the keys of the JSON.

use super::value::Fields;
use serde::Serialize;
use sinew_dsl::model::LayerId;
use sinew_interp::Instance;
use sinew_runtime::Time;
use std::fmt;

/// What shows at the end of a tick.
#[derive(Serialize)]
pub struct Still<'a> {
    /// The slot that a loadout has in hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    slot: Option<&'a str>,
    pose: Vec<Track<'a>>,
    layers: Vec<Layer<'a>>,
    meters: Fields<'a>,
}

#[derive(Serialize)]
struct Track<'a> {
    layer: u8,
    clip: &'a str,
    time: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    frame: Option<usize>,
    weight: f32,
}

#[derive(Serialize)]
#[serde(transparent)]
struct Layer<'a> {
    #[serde(skip)]
    name: &'a str,
    weight: f32,
}

impl<'a> Still<'a> {
    /// `shown` is `None` for a loadout with nothing in hand.
    pub fn new(slot: Option<&'a str>, shown: Option<&'a Instance>, meters: Fields<'a>) -> Self {
        let (mut pose, mut layers) = (Vec::new(), Vec::new());
        if let Some(shown) = shown {
            let machine = &shown.program().machine;
            let tracks = shown.pose(Time::ZERO).into_iter();
            pose.extend(tracks.filter(|own| own.weight > 0.0).map(|own| Track {
                layer: own.layer,
                clip: &machine.clips[own.clip].name.text,
                time: own.time.as_secs_f64(),
                frame: shown.program().frame(own.clip, own.time),
                weight: own.weight,
            }));
            let weights = shown.layer_weights(Time::ZERO).into_iter().enumerate();
            layers.extend(weights.map(|(place, weight)| Layer {
                name: &machine.layers[LayerId::new(place)].name.text,
                weight,
            }));
        }
        Self {
            slot,
            pose,
            layers,
            meters,
        }
    }

    fn tracks_of(&self, layer: usize) -> String {
        let tracks = self
            .pose
            .iter()
            .filter(|own| usize::from(own.layer) == layer);
        let tracks = Vec::from_iter(tracks.map(|own| {
            let frame = own
                .frame
                .map(|frame| format!(" frame {frame}"))
                .unwrap_or_default();
            format!(
                "{} {:.3}s{frame} {}%",
                own.clip,
                own.time,
                percent(own.weight)
            )
        }));
        if tracks.is_empty() {
            "nothing".to_owned()
        } else {
            tracks.join(", ")
        }
    }
}

impl fmt::Display for Still<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(slot) = self.slot {
            write!(f, "{slot}: ")?;
        }
        f.write_str(&self.tracks_of(0))?;
        for (place, Layer { name, weight }) in self.layers.iter().enumerate() {
            match place {
                0 if *weight == 1.0 => {}
                0 => write!(f, ", shown at {}%", percent(*weight))?,
                _ => write!(
                    f,
                    " | {name} at {}%: {}",
                    percent(*weight),
                    self.tracks_of(place)
                )?,
            }
        }
        if !self.meters.is_empty() {
            write!(f, " | {}", self.meters)?;
        }
        Ok(())
    }
}

fn percent(weight: f32) -> f32 {
    (weight * 1e3).round() / 10.0
}
