//! What Rust is taken to ask of a character.

use sinew_model::{Machine, StateId};

/// The states that only Rust can ask for, and the first of each layer that has one. To count the
/// others would break nearly every promise on behalf of code that no game has.
pub fn goals(machine: &Machine) -> Vec<StateId> {
    let mut goals = Vec::new();
    if !machine.is_character() {
        return goals;
    }
    let mut is_cued = vec![false; machine.states.len()];
    for rule in machine.rules.values() {
        for target in &rule.targets {
            if let Some(state) = target.state
                && !machine.ends_bridge(rule)
                && machine.sole_home(rule) != Some(state)
            {
                is_cued[state.index()] = true;
            }
        }
    }
    if let Some(behavior) = &machine.behavior {
        for act in &behavior.acts {
            is_cued[act.state.index()] = true;
        }
    }
    for state in machine.goals() {
        let first = machine.layers[machine.layer_of(state)].start;
        if !is_cued[state.index()] && state != first {
            goals.push(state);
            if !goals.contains(&first) {
                goals.push(first);
            }
        }
    }
    goals
}
