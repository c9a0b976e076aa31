//! What steering reads: the courses of meters, latches, parameters, rates, crossings and landings.

use super::Methods;
use crate::shared::Site;
use crate::shared::text::{Arms, Joined, optional};
use sinew_lower::layout::{Crossing, Flow};
use sinew_model::{Direction, Expr, Machine, Moving};

pub fn generate(methods: &mut Methods, flow: &Flow) {
    let machine = methods.machine;
    let rates = rates(machine).matching("node", "None");
    methods.add("rate", "&mut", "node: u32", "Option<(i64, bool)>", &rates);
    if !flow.is_used {
        return;
    }
    methods.add("aim", "&mut", "", "", &aims(machine, flow));

    let mut parameters = Arms::default();
    for (id, space) in machine.spaces.iter() {
        if flow.parameters[id.index()].is_none() {
            parameters.push(
                &id.index(),
                &Site::in_step(machine, 0).pair(&space.parameters),
            );
        }
    }
    methods.add(
        "parameters",
        "&mut",
        "space: u32",
        "[i64; 2]",
        &parameters.matching("space", "[0; 2]"),
    );

    let mut crossings = Arms::default();
    for (id, node) in machine.nodes.iter() {
        let layer = machine.layer_of(node.state).index();
        crossings.push_block(
            &id.index(),
            &soonest(machine, layer, &flow.crossings[id.index()]),
        );
    }
    methods.add(
        "crossing",
        "&mut",
        "node: u32",
        "u32",
        &crossings.matching("node", "u32::MAX"),
    );
    let landings = landings(machine).matching("node", "rt::Landing::default()");
    methods.add("landing", "&mut", "node: u32", "rt::Landing", &landings);
}

// Each value is worked out before it is handed over, since asking the game borrows all of `run`.
fn aims(machine: &Machine, flow: &Flow) -> String {
    let site = Site::in_step(machine, 0);
    let mut out = String::new();
    for (id, meter) in machine.meters.iter() {
        let [target, amount, per] =
            [&meter.target, &meter.amount, &meter.per].map(|own| site.read(own));
        put!(
            out,
            "let course = [{target}, {amount}, {per}]; run.aim({}, course);",
            id.index()
        );
    }
    for (place, latch) in flow.latches.iter().enumerate() {
        put!(
            out,
            "let value = {}; run.latch({place}, value);",
            site.as_number(latch)
        );
    }
    out
}

fn soonest(machine: &Machine, layer: usize, crossings: &[Crossing]) -> String {
    let site = Site::in_step(machine, layer);
    let mut values = Joined::by(", ");
    let mut times = String::new();
    for (place, Crossing { moving, below }) in crossings.iter().enumerate() {
        values.push(&site.read(below));
        let time = match moving {
            Moving::Meter(meter) => format!("run.until_meter({}, below[{place}])", meter.index()),
            Moving::Elapsed => format!("run.until_elapsed({layer}, below[{place}])"),
        };
        match place {
            0 => times = time,
            _ => put!(times, ".min({time})"),
        }
    }
    match crossings {
        [] => times,
        _ => format!("let below = [{values}]; {times}"),
    }
}

fn rates(machine: &Machine) -> Arms {
    let mut arms = Arms::default();
    for (id, node) in machine.nodes.iter() {
        let Some(rate) = &node.rate else {
            continue;
        };
        let mut is_moving = Joined::by(" || ");
        let mut seen = Vec::new();
        for part in rate.expr.parts() {
            if let Some(moving) = part.as_moving()
                && !seen.contains(&moving)
            {
                seen.push(moving);
                if let Moving::Meter(meter) = moving {
                    is_moving.push(&format!("run.is_meter_moving({})", meter.index()));
                }
            }
        }
        let is_moving = match seen.contains(&Moving::Elapsed) {
            true => "true".to_owned(),
            false => is_moving.or("false"),
        };
        let rate = Site::in_step(machine, machine.layer_of(node.state).index()).read(&rate.expr);
        arms.push(&id.index(), &format!("Some(({rate}, {is_moving}))"));
    }
    arms
}

fn landings(machine: &Machine) -> Arms {
    let site = Site::in_step(machine, 0);
    let mut arms = Arms::default();
    for (id, node) in machine.nodes.iter() {
        let Some(warp) = &node.warp else {
            continue;
        };
        let mut place = Joined::by(", ");
        for axis in Direction::AXES {
            place.push(&site.read(&Expr::Component(warp.target, axis)));
        }
        let facing = warp.facing.as_ref().map(|facing| site.read(facing));
        let up_to = warp.up_to.map(|cap| site.number(cap));
        let [facing, up_to] = [facing, up_to].map(|own| optional(own.as_ref().map(|own| own as _)));
        arms.push(
            &id.index(),
            &format!("rt::Landing {{ place: [{place}], facing: {facing}, up_to: {up_to} }}"),
        );
    }
    arms
}
