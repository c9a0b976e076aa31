//! The inputs that set the pace of a space, a `rate` or a `by`. Where a search only has bounds for
//! that, a script tries values until one is bad enough.

use super::partition::FAR;
use super::system::System;
use sinew_interp::Input;
use sinew_interp::script::{Change, Entry};
use sinew_model::{Expr, InputId, Machine, Type};
use sinew_runtime::arith::ONE;
use std::slice::from_ref;

const MOST_SETTINGS: usize = 48;

/// Ways to set them as a script begins. The first sets none. There is none if nothing has such a pace.
pub fn settings(system: &System) -> Vec<Vec<Entry>> {
    let (mut of_spaces, mut of_rates) = (vec![Vec::new()], vec![Vec::new()]);
    let mut is_paced = false;
    for (slot, weapon) in system.weapons.iter().enumerate() {
        let machine = &*weapon.machine;
        is_paced |= !machine.mixes.is_empty();
        for mix in machine.mixes.values() {
            let space = &machine.spaces[mix.space];
            let mut places = Vec::new();
            for point in &mix.points {
                places.push(match space.by_motion {
                    Some(_) => machine
                        .velocity(&point.take)
                        .map(|own| own.saturating_mul(16)),
                    None => *point.place,
                });
            }
            places.extend_from_slice(&[[FAR; 2], [-FAR; 2]]);
            for place in &places {
                add_setting(system, slot, &space.parameters, place, &mut of_spaces);
            }
        }
        for node in machine.nodes.values() {
            let rate = node.rate.as_ref().map(|rate| &rate.expr);
            let rate = rate.filter(|rate| rate.reads_moving() || machine.plays_space(node));
            if let Some(expr) = rate.or(node.fraction.as_ref()) {
                is_paced = true;
                for &value in &[FAR, -FAR] {
                    add_setting(system, slot, from_ref(expr), &[value], &mut of_rates);
                }
            }
        }
    }
    let mut settings = Vec::new();
    for of_rate in &of_rates {
        for of_space in &of_spaces {
            if is_paced && settings.len() < MOST_SETTINGS {
                settings.push([&of_space[..], &of_rate[..]].concat());
            }
        }
    }
    settings
}

/// Adds the setting that gives each expression's inputs its value, if they have any.
fn add_setting(
    system: &System,
    slot: usize,
    exprs: &[Expr],
    values: &[i64],
    settings: &mut Vec<Vec<Entry>>,
) {
    let machine = &*system.weapons[slot].machine;
    let mut input = Input::new(&system.item);
    let mut setting = Vec::new();
    for (expr, &value) in exprs.iter().zip(values) {
        let mut levers = Vec::new();
        add_levers(machine, expr, &mut levers);
        for &(own, axis) in &levers {
            let ty = &machine.inputs[own].ty;
            let (low, high) = machine.range(ty, machine.inputs[own].bounds);
            let level = match ty {
                Type::Real | Type::Vector => value,
                _ => value / ONE,
            };
            let id = system.names[slot].inputs[own.index()];
            system.set_level(&mut input, id, axis, level.clamp(low, high));
            let change = Change::Set(id, input.get(id));
            setting.push(Entry { tick: 0, change });
        }
    }
    if !setting.is_empty() {
        settings.push(setting);
    }
}

/// Each with its axis.
fn add_levers(machine: &Machine, expr: &Expr, levers: &mut Vec<(InputId, usize)>) {
    match *expr {
        Expr::Input(id) | Expr::Magnitude(id) => levers.push((id, 0)),
        Expr::Component(id, axis) => levers.push((id, axis as usize)),
        Expr::Meter(id) => add_levers(machine, &machine.meters[id].target, levers),
        _ => {}
    }
    for child in expr.children() {
        add_levers(machine, child, levers);
    }
}
