//! Which variables, meters and timers are worth following through a layer.

use super::course::deciding_table;
use crate::Checker;
use crate::encoder::Symbol;
use sinew_model::{Effect, Expr, LayerId, Length, Machine, Node, Spec, VarId};
use sinew_runtime::Ending;

/// For each item, the variables that a loadout's pickups change, which can be at any time.
pub fn stocked(spec: &Spec) -> Vec<Vec<VarId>> {
    let mut stocked = vec![Vec::new(); spec.machines.len()];
    for machine in spec.machines.values() {
        let Some(loadout) = &machine.loadout else {
            continue;
        };
        let mut add = |effects: &[Effect]| {
            for effect in Effect::flatten(effects) {
                for var in effect.written() {
                    let Some((slot, own)) = machine.vars[var].of_slot else {
                        continue;
                    };
                    // A base is checked too, and may be there only for those that are like it.
                    let mut next = loadout.slots.get(slot).map(|slot| slot.weapon);
                    while let Some(weapon) = next {
                        stocked[weapon.index()].push(own);
                        next = spec.machines[weapon].header.like;
                    }
                }
            }
        };
        for slot in &loadout.slots {
            add(&slot.first);
            if let Some(again) = &slot.again {
                add(&again.effects);
            }
        }
        for pickup in &loadout.pickups {
            add(&pickup.stock.effects);
        }
    }
    // A variant can stand wherever its item does.
    for (id, machine) in spec.machines.iter() {
        if let Some(item) = machine.as_variant().and(machine.header.like) {
            stocked[id.index()] = stocked[item.index()].clone();
        }
    }
    stocked
}

/// Those that bear on a way out of the layer's nodes, and that nothing outside the layer changes.
pub fn in_layer(checker: &Checker, layer: LayerId) -> Vec<Symbol> {
    let machine = checker.machine;
    let mut symbols = Vec::new();
    for (_, node) in machine.nodes_in(layer) {
        if !machine.is_idle(node.state) {
            add_tested(machine, node, &mut symbols);
        }
    }
    if symbols.is_empty() {
        return symbols;
    }
    // What is written more often in the item than in the layer is written elsewhere too.
    let mut elsewhere = vec![0; symbols.len()];
    let mut count = |effect: &Effect, step: i32| {
        for (place, &symbol) in symbols.iter().enumerate() {
            if writes(effect, symbol) {
                elsewhere[place] += step;
            }
        }
    };
    for effect in machine.effects() {
        count(effect, 1);
    }
    let mut discount = |effects: &[Effect]| {
        for effect in Effect::flatten(effects) {
            count(effect, -1);
        }
    };
    for (id, state) in machine.states.iter() {
        if machine.layer_of(id) == layer {
            discount(&state.enter);
            discount(&state.exit);
        }
    }
    for (_, node) in machine.nodes_in(layer) {
        for at in &node.ats {
            discount(&at.effects);
        }
    }
    for rule in machine.rules.values() {
        if machine.layer_of_rule(rule) == layer {
            discount(&rule.effects);
        }
    }
    let mut own = Vec::new();
    for (place, &symbol) in symbols.iter().enumerate() {
        let is_pooled = matches!(symbol, Symbol::Var(var)
            if machine.is_weapon() && (machine.vars[var].shared || checker.stocked.contains(&var)));
        if elsewhere[place] == 0 && !is_pooled {
            own.push(symbol);
        }
    }
    own
}

/// Adds what the node's rules test, and what decides whether it has an end.
pub fn add_tested(machine: &Machine, node: &Node, symbols: &mut Vec<Symbol>) {
    let layer = machine.layer_of(node.state);
    let mut add = |expr: &Expr| add_read(machine, expr, layer, symbols);
    for rule in node.rules() {
        for guard in &machine.rules[rule].guards {
            add(&guard.expr);
        }
    }
    if machine.is_idle(node.state) {
        for start in &machine.starts {
            for guard in &machine.rules[start.rule].guards {
                add(&guard.expr);
            }
        }
    }
    if let Length::Measured(length) = &node.length
        && machine.can_end(node, Ending::Loop)
    {
        add(length);
    }
    if let Some(rate) = &node.rate {
        add(&rate.expr);
    }
    if let Some(table) = deciding_table(machine, node) {
        for column in &table.columns {
            add(&column.expr);
        }
    }
}

/// With a meter comes whatever steers it.
fn add_read(machine: &Machine, expr: &Expr, layer: LayerId, symbols: &mut Vec<Symbol>) {
    for part in expr.parts() {
        let symbol = match *part {
            Expr::Var(var) => Symbol::Var(var),
            Expr::Meter(meter) => Symbol::Meter(meter),
            Expr::Elapsed => Symbol::Elapsed(layer),
            Expr::Timer(timer) => Symbol::Timer(timer),
            _ => continue,
        };
        if symbols.contains(&symbol) {
            continue;
        }
        symbols.push(symbol);
        if let Symbol::Meter(meter) = symbol {
            add_read(machine, &machine.meters[meter].target, layer, symbols);
            add_read(machine, &machine.meters[meter].amount, layer, symbols);
        }
    }
}

fn writes(effect: &Effect, symbol: Symbol) -> bool {
    match (effect, symbol) {
        (&Effect::StartTimer(started, _), Symbol::Timer(timer)) => started == timer,
        (&Effect::Adjust { meter, .. }, Symbol::Meter(own)) => meter == own,
        (_, Symbol::Var(var)) => effect.written().any(|written| written == var),
        _ => false,
    }
}
