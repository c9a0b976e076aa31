//! Meters and smooth blends as data, and what a pose works out for itself.

use super::data::constant_list;
use crate::shared::Site;
use crate::shared::text::{Arms, Joined, parameter};
use sinew_lower::Program;

pub fn generate(program: &Program) -> String {
    let machine = &*program.machine;
    let flow = &program.layout.flow;
    let mut out = String::new();
    if flow.is_used {
        out += "const FLOWS: bool = true;";
    }
    if machine.blends_motion {
        out += "const BLENDS_MOTION: bool = true;";
    }
    let mut smooth = Joined::by(", ");
    for blend in &machine.smooth {
        smooth.push(&blend.index());
    }
    out += &constant_list("SMOOTH", "u32", &smooth);
    let mut meters = Joined::by(", ");
    for meter in machine.meters.values() {
        let [low, high, first] =
            [meter.bounds.low, meter.bounds.high, meter.start].map(|id| id.index());
        meters.push(&format!(
            "meter({:?}, {low}, {high}, {first})",
            meter.name.text
        ));
    }
    out += &constant_list("METERS", "MeterInfo", &meters);

    let site = Site::now(machine);
    let mut weights = Arms::default();
    for (layer, weight) in flow.weights.iter().enumerate() {
        if let Some(weight) = weight {
            weights.push(&layer, &site.read(weight));
        }
    }
    out += &method(
        "weight",
        "layer: usize) -> i64",
        &weights.matching("layer", "ONE"),
    );
    let mut fractions = Arms::default();
    for (node, fraction) in flow.fractions.iter().enumerate() {
        if let Some(fraction) = fraction {
            fractions.push(&node, &format!("Some({})", site.read(fraction)));
        }
    }
    out += &method(
        "fraction",
        "node: u32) -> Option<i64>",
        &fractions.matching("node", "None"),
    );
    let mut parameters = Arms::default();
    for (space, own) in flow.parameters.iter().enumerate() {
        if let Some(own) = own {
            parameters.push(&space, &site.pair(own));
        }
    }
    out + &method(
        "moving_parameters",
        "space: u32) -> [i64; 2]",
        &parameters.matching("space", "[0; 2]"),
    )
}

/// With no body, the runtime's default will do.
fn method(name: &str, rest: &str, body: &str) -> String {
    if body.is_empty() {
        return String::new();
    }
    let now = parameter("now", body);
    format!("#[inline] fn {name}({now}: &rt::Now<'_, Self>, {rest} {{ {body} }}")
}
