//! Which playheads can change an item's course. A proof keeps no clock for the others.

use super::{goals, hands_on_place};
use crate::lane::Lane;
use sinew_lower::Program;
use sinew_model::{Claim, Effect, Machine, Node, NodeId, Pick};
use sinew_runtime::Ending;

/// Whether nothing but marks depends on where a layer is in its play.
pub(super) fn is_unseen(lane: &Lane, program: &Program) -> bool {
    let machine = &*program.machine;
    let node = &machine.nodes[lane.node];
    if is_watched(machine, node) {
        return false;
    }
    let mut can_wait_for_wrap = node.follow.is_some();
    if let Pick::Table { table, .. } = node.clip_set.pick {
        for row in &machine.tables[table].rows {
            can_wait_for_wrap |= row.finish;
        }
    }
    let loops = program.plays[lane.play as usize].ending == Ending::Loop;
    loops && !can_wait_for_wrap || is_untimed(program, lane.node)
}

/// Whether it makes no difference to a character which clip a node plays, or how fast.
pub fn is_untimed(program: &Program, id: NodeId) -> bool {
    let machine = &*program.machine;
    let node = &machine.nodes[id];
    if !machine.is_character() || is_watched(machine, node) {
        return false;
    }
    let mut can_end = false;
    for take in 0..node.clip_set.takes.len() {
        can_end |= program.plays[program.first_play(id) as usize + take].ending == Ending::Once;
    }
    // A state that has played to its end starts again when it is asked for.
    let state = &machine.states[node.state];
    let restart_shows = !state.enter.is_empty()
        || !state.exit.is_empty()
        || state.node != id
        || node.detour.is_some();
    if !can_end || state.terminal || !restart_shows {
        return true;
    }
    if let Some(behavior) = &machine.behavior {
        for act in &behavior.acts {
            if act.state == node.state {
                return false;
            }
        }
    }
    !goals(machine).contains(&node.state)
}

/// Whether effects only tell the game what no promise is about, as a footstep does.
fn is_unheard(machine: &Machine, effects: &[Effect]) -> bool {
    for effect in Effect::flatten(effects) {
        match *effect {
            Effect::Emit(event, _) => {
                for promise in &machine.header.promises {
                    if matches!(&promise.claim, Claim::Apart { events, .. } if events.contains(&(0, event)))
                    {
                        return false;
                    }
                }
            }
            Effect::Action(_) | Effect::Shift(_) | Effect::If { .. } => {}
            _ => return false,
        }
    }
    true
}

fn is_watched(machine: &Machine, node: &Node) -> bool {
    is_waited_for(machine, node) || hands_on_place(machine, node)
}

/// Whether a clause, a rule or an `act` waits for some moment of a node's play.
pub(super) fn is_waited_for(machine: &Machine, node: &Node) -> bool {
    if !node.at_end.is_empty() || !node.windows.is_empty() {
        return true;
    }
    for at in &node.ats {
        // A loadout or a report can ask about any event of a weapon.
        if !machine.is_character() || !is_unheard(machine, &at.effects) {
            return true;
        }
    }
    if let Some(behavior) = &machine.behavior {
        for act in &behavior.acts {
            if act.state == node.state && (!act.looping || machine.states[act.state].terminal) {
                return true;
            }
        }
    }
    false
}
