//! What the stage's canvas shows.

use super::Page;
use super::browser::eventually;
use serde::Deserialize;

/// The pixels of some colour. The edges are shares of the canvas.
#[derive(Debug, Deserialize, PartialEq)]
pub struct Patch {
    pub count: usize,
    pub top: f64,
    pub bottom: f64,
    /// Changes with their places and colours.
    pub digest: i64,
}

impl Page {
    /// `colour` is a condition on `r`, `g` and `b`. What is nearly transparent does not count.
    #[track_caller]
    pub fn patch(&self, colour: &str) -> Patch {
        self.settle();
        let script = format!(
            "(({{ data, width, height }}) => {{
                const patch = {{ count: 0, top: 1, bottom: 0, digest: 0 }};
                for (let at = 0; at < data.length; at += 4) {{
                    const [r, g, b, down] = [data[at], data[at + 1], data[at + 2], at / 4 / width / height];
                    if (data[at + 3] < 128 || !({colour})) continue;
                    patch.count += 1;
                    [patch.top, patch.bottom] = [Math.min(patch.top, down), down];
                    patch.digest = (patch.digest * 31 + at + r + 7 * g + 49 * b) | 0;
                }}
                return patch;
            }})(((own) => own.getContext('2d').getImageData(0, 0, own.width, own.height))($('#stage > canvas')))"
        );
        serde_json::from_value(self.evaluate(&script)).unwrap()
    }

    #[track_caller]
    pub fn wait_for_patch(&self, colour: &str, least: usize) -> Patch {
        eventually(
            || Some(self.patch(colour)).filter(|patch| patch.count >= least),
            || {
                format!(
                    "{:?} of {colour}, and {}",
                    self.patch(colour),
                    self.text("#stage")
                )
            },
        )
    }
}
