//! Where a rule outweighs an `act`: what the graph alone says about that.
//!
//! A layer does not remember who sent it to its state, so this works out who could have.

use sinew_model::{Act, Behavior, Effect, Expr, GroupId, Machine, Rule, RuleId, StateId};
use sinew_model::{MeterId, TaskKind, Trigger, VarId};
use sinew_runtime::Ending;

/// It is empty for an item with no behavior.
#[derive(Clone, Debug, Default)]
pub struct Precedence {
    /// For each state, whether a layer that is bound for it can only end in a terminal state.
    pub fatal: Vec<bool>,
    /// For each `act`, the rules that might leave its state in the instant that it is entered.
    pub rivals: Vec<Vec<RuleId>>,
    /// For each rule. Only that of a rival has any states.
    pub aftermaths: Vec<Aftermath>,
}

/// The states in which a layer may be because a rule has fired.
#[derive(Clone, Debug, Default)]
pub struct Aftermath {
    pub states: Vec<StateId>,
    /// In the first so many of them, an `act` waits for the rule to let go.
    pub awaited: usize,
}

impl Precedence {
    pub(super) fn new(machine: &Machine) -> Self {
        let Some(behavior) = &machine.behavior else {
            return Self::default();
        };
        let graph = Graph::new(machine, behavior);
        let mut own = Self {
            fatal: graph.doomed(),
            rivals: Vec::new(),
            aftermaths: vec![Aftermath::default(); machine.rules.len()],
        };
        for act in &behavior.acts {
            let mut rivals = Vec::new();
            for rule in graph.rivals(act) {
                let aftermath = &mut own.aftermaths[rule.index()];
                if aftermath.states.is_empty() {
                    *aftermath = graph.aftermath(&machine.rules[rule], &own.fatal);
                }
                if !aftermath.states.is_empty() {
                    rivals.push(rule);
                }
            }
            own.rivals.push(rivals);
        }
        // No rule has sent a layer to where it starts.
        for layer in machine.layers.values() {
            own.fatal[layer.start.index()] = false;
        }
        for (id, state) in machine.states.iter() {
            own.fatal[id.index()] &= !state.is_bridge;
        }
        own
    }

    /// Whether anything can keep the `act` at this place from its state.
    pub fn is_contested(&self, machine: &Machine, place: usize, act: &Act) -> bool {
        let layer = machine.layer_of(act.state);
        let mut is_contested = !self.rivals[place].is_empty();
        for state in machine.states.ids() {
            is_contested |= self.fatal[state.index()]
                && machine.layer_of(state) == layer
                && can_be_called_back(machine, state);
        }
        is_contested
    }
}

struct Graph<'a> {
    machine: &'a Machine,
    behavior: &'a Behavior,
    /// For each state, the rules that can lead to another.
    exits: Vec<Vec<RuleId>>,
    /// For each state, whether it may play on for ever.
    lingers: Vec<bool>,
    written: Written,
}

/// What the behavior sets.
#[derive(Default)]
struct Written {
    vars: Vec<VarId>,
    meters: Vec<MeterId>,
}

impl<'a> Graph<'a> {
    fn new(machine: &'a Machine, behavior: &'a Behavior) -> Self {
        let mut exits = vec![Vec::new(); machine.states.len()];
        let mut lingers = vec![true; machine.states.len()];
        for node in machine.nodes.values() {
            let own: &mut Vec<RuleId> = &mut exits[node.state.index()];
            let stays = node.holds || machine.can_end(node, Ending::Loop);
            for id in node.rules() {
                let rule = &machine.rules[id];
                if targets(rule).is_empty() {
                    continue;
                } else if rule.trigger == Trigger::End && (rule.guards.is_empty() || !stays) {
                    lingers[node.state.index()] = false;
                }
                if !own.contains(&id) {
                    own.push(id);
                }
            }
        }
        Self {
            machine,
            behavior,
            exits,
            lingers,
            written: written_by(behavior),
        }
    }

    /// Where a state's own rules lead. An `anywhere` rule interrupts a way, and is no part of it.
    fn onward(&self, state: StateId) -> Vec<StateId> {
        let mut onward = Vec::new();
        for &id in &self.exits[state.index()] {
            let rule = &self.machine.rules[id];
            if rule.trigger != Trigger::Anywhere {
                onward.append(&mut targets(rule));
            }
        }
        onward
    }

    fn doomed(&self) -> Vec<bool> {
        let machine = self.machine;
        let mut doomed = Vec::new();
        let mut onward = Vec::new();
        for (id, state) in machine.states.iter() {
            doomed.push(state.terminal);
            onward.push(self.onward(id));
        }
        let mut is_growing = doomed.contains(&true);
        while std::mem::take(&mut is_growing) {
            // Rules mostly lead down the page.
            for place in (0..doomed.len()).rev() {
                let mut is_doomed = !doomed[place] && !self.lingers[place];
                for next in &onward[place] {
                    is_doomed &= doomed[next.index()];
                }
                doomed[place] |= is_doomed;
                is_growing |= is_doomed;
            }
            for (id, group) in machine.groups.iter() {
                if !is_growing && self.is_deathbed(id, &onward, &doomed) {
                    for state in &group.states {
                        is_growing |= !std::mem::replace(&mut doomed[state.index()], true);
                    }
                }
            }
        }
        doomed
    }

    /// Whether a group is one death, even if a state of it waits, as a fall does for the ground. An
    /// idle loop whose only rule leads to a terminal state looks the same, but for who goes there.
    fn is_deathbed(&self, id: GroupId, onward: &[Vec<StateId>], doomed: &[bool]) -> bool {
        let machine = self.machine;
        let group = &machine.groups[id];
        let mut has_terminal = false;
        for &state in &group.states {
            let own = &machine.states[state];
            has_terminal |= own.terminal;
            if own.is_bridge || doomed[state.index()] {
                continue;
            } else if onward[state.index()].is_empty() {
                return false;
            }
            for &next in &onward[state.index()] {
                if !doomed[next.index()] && machine.states[next].group != id {
                    return false;
                }
            }
        }
        for act in &self.behavior.acts {
            if machine.states[act.state].group == id && !doomed[act.state.index()] {
                return false;
            }
        }
        has_terminal && machine.states[machine.layers[group.layer].start].group != id
    }

    fn rivals(&self, act: &Act) -> Vec<RuleId> {
        let machine = self.machine;
        let mut rivals = Vec::new();
        for &id in &self.exits[act.state.index()] {
            // An `act` that ends with its state has not been overruled by that end.
            let counts = act.looping || machine.rules[id].trigger != Trigger::End;
            if counts && targets(&machine.rules[id]) != [act.state] {
                rivals.push(id);
            }
        }
        // No rule applies in a terminal state, but some do on a bridge to it.
        for &state in &machine.group_of(act.state).states {
            if machine.states[state].is_bridge && machine.states[act.state].terminal {
                for &id in &machine.nodes[machine.states[state].node].urgent {
                    if !rivals.contains(&id) && !targets(&machine.rules[id]).is_empty() {
                        rivals.push(id);
                    }
                }
            }
        }
        rivals
    }

    fn aftermath(&self, rule: &Rule, doomed: &[bool]) -> Aftermath {
        let machine = self.machine;
        let mut states = Vec::new();
        let mut is_known = vec![false; machine.states.len()];
        let mut add = |states: &mut Vec<StateId>, state: StateId| {
            let is_new = !std::mem::replace(&mut is_known[state.index()], true);
            if is_new
                && can_be_called_back(machine, state)
                && Some(state) != machine.sole_home(rule)
            {
                states.push(state);
            }
        };
        if rule.trigger == Trigger::Anywhere {
            for target in targets(rule) {
                for &state in &machine.group_of(target).states {
                    add(&mut states, state);
                }
            }
        }
        // A behavior that waited for what it has yet to do itself would wait for ever.
        let awaited = if self.is_up_to_behavior(rule) {
            0
        } else {
            states.len()
        };
        for target in targets(rule) {
            add(&mut states, target);
        }
        let mut next = 0;
        while let Some(&state) = states.get(next) {
            next += 1;
            for &id in &self.exits[state.index()] {
                let exit = &machine.rules[id];
                if exit.trigger != Trigger::Anywhere || !doomed[state.index()] {
                    for target in targets(exit) {
                        add(&mut states, target);
                    }
                }
            }
        }
        Aftermath { states, awaited }
    }

    fn is_up_to_behavior(&self, rule: &Rule) -> bool {
        rule.guards
            .iter()
            .any(|guard| self.reads_written(&guard.expr))
    }

    /// To steer a meter is to set it.
    fn reads_written(&self, expr: &Expr) -> bool {
        expr.parts().any(|part| match *part {
            Expr::Var(var) => self.written.vars.contains(&var),
            Expr::Meter(id) => {
                let meter = &self.machine.meters[id];
                self.written.meters.contains(&id)
                    || self.reads_written(&meter.target)
                    || self.reads_written(&meter.amount)
            }
            _ => false,
        })
    }
}

/// Whether a goal could take a layer that is bound for this state elsewhere.
fn can_be_called_back(machine: &Machine, state: StateId) -> bool {
    let own = &machine.states[state];
    let mut is_open = !own.terminal;
    if own.terminal {
        for &other in &machine.group_of(state).states {
            is_open |= machine.states[other].is_bridge;
        }
    }
    is_open && !own.is_bridge
}

fn targets(rule: &Rule) -> Vec<StateId> {
    let mut states = Vec::new();
    for target in &rule.targets {
        states.extend(target.state);
    }
    states
}

fn written_by(behavior: &Behavior) -> Written {
    let mut written = Written::default();
    let mut add = |effects: &[Effect]| {
        for effect in Effect::flatten(effects) {
            for var in effect.written() {
                written.vars.push(var);
            }
            if let Effect::Adjust { meter, .. } = *effect {
                written.meters.push(meter);
            }
        }
    };
    for act in &behavior.acts {
        add(&act.enter);
        add(&act.update);
        add(&act.exit);
    }
    for task in behavior.root.nodes() {
        if let TaskKind::Effect(effect) = &task.kind {
            add(std::slice::from_ref(effect));
        }
    }
    written
}
