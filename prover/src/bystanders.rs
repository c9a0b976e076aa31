//! The layers of a weapon that cannot affect a promise. A proof leaves them put away.
//!
//! A layer matters if it changes anything that the promise reads, or that a layer which matters
//! does. Values are not looked at, so a layer may be kept that makes no difference.

use super::character::Steps;
use super::cone::stockings;
use super::system::System;
use sinew_lower::Program;
use sinew_model::{Claim, Effect, EventId, Expr, Haven, LayerId, Length, Machine};
use sinew_model::{MeterId, Node, Pick, RequestId, TimerId, VarId};
use std::sync::Arc;

/// Something that one layer can change and another can notice. All but a variable, which goes by
/// the item's own id, are those of one slot.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fact {
    Var(VarId),
    State(usize, LayerId),
    Timer(usize, TimerId),
    Meter(usize, MeterId),
    Request(usize, RequestId),
    Event(usize, EventId),
    /// The generator, of which a script has to foretell each draw.
    Random(usize),
    Pause,
}

/// What one layer, or the item around its weapons, reads and changes.
struct Access<'a> {
    system: &'a System,
    slot: usize,
    reads: Vec<Fact>,
    writes: Vec<Fact>,
}

/// The system with the layers that are nothing to the claim asleep, if its weapons have layers.
pub fn without(system: &System, claim: &Claim) -> Option<System> {
    if system.item.machine.is_character() || !system.weapons.iter().any(has_layers) {
        return None;
    }
    let mut needed = of_claim(system, claim);
    let mut bystanders = Vec::new();
    for (slot, weapon) in system.weapons.iter().enumerate() {
        needed.push(Fact::State(slot, LayerId::new(0)));
        for layer in weapon.machine.layers.ids() {
            bystanders.push((layer, Access::of_layer(system, slot, layer)));
        }
    }
    let mut place = 0;
    while let Some((_, own)) = bystanders.get(place) {
        if own.writes.iter().any(|fact| needed.contains(fact)) {
            needed.append(&mut bystanders.remove(place).1.reads);
            place = 0;
        } else {
            place += 1;
        }
    }

    let mut item = Program::clone(&system.item);
    for (layer, own) in &bystanders {
        let weapon = match item.weapons.get_mut(own.slot) {
            Some(weapon) => Arc::make_mut(weapon),
            None => &mut item,
        };
        weapon.asleep.push(*layer);
    }
    Some(System::new(&Arc::new(item), Steps::Any))
}

fn has_layers(weapon: &Arc<Program>) -> bool {
    weapon.machine.layers.len() > 1
}

fn of_claim(system: &System, claim: &Claim) -> Vec<Fact> {
    let item = &*system.item.machine;
    let mut own = Access::new(system, 0);
    own.reads.push(Fact::Pause);
    match *claim {
        Claim::Apart { ref events, .. } => {
            for &(slot, event) in events {
                own.reads.push(Fact::Event(slot, event));
            }
        }
        Claim::Within { haven, .. } | Claim::Stays { haven, .. } => {
            if let Haven::Place(place) = haven {
                let layer = item.groups[item.group_at(place)].layer;
                own.reads.push(Fact::State(0, layer));
            }
        }
        Claim::Never(_) => {}
    }
    match claim.guard() {
        Some(guard) if item.is_weapon() => own.read(guard),
        Some(guard) => own.read_in_loadout(guard),
        None => {}
    }
    for stocking in &stockings(item) {
        if let Some(guard) = stocking.guard {
            own.read_in_loadout(guard);
        }
        for effect in Effect::flatten(stocking.effects) {
            for operand in effect.operands() {
                own.read_in_loadout(operand);
            }
            if let Effect::Move { from, to, .. } = *effect {
                own.reads.extend([Fact::Var(from), Fact::Var(to)]);
            }
        }
    }
    own.reads
}

fn add(facts: &mut Vec<Fact>, fact: Fact) {
    if !facts.contains(&fact) {
        facts.push(fact);
    }
}

impl<'a> Access<'a> {
    fn new(system: &'a System, slot: usize) -> Self {
        Self {
            system,
            slot,
            reads: Vec::new(),
            writes: Vec::new(),
        }
    }

    fn machine(&self) -> &'a Machine {
        &self.system.weapons[self.slot].machine
    }

    fn var(&self, own: VarId) -> Fact {
        Fact::Var(self.system.var(Some(self.slot), own))
    }

    fn of_layer(system: &'a System, slot: usize, layer: LayerId) -> Self {
        let mut own = Self::new(system, slot);
        let machine = own.machine();
        own.writes.push(Fact::State(slot, layer));
        for (_, node) in machine.nodes_in(layer) {
            own.play(node);
        }
        for rule in machine.rules.values() {
            if machine.layer_of_rule(rule) != layer {
                continue;
            }
            for guard in &rule.guards {
                own.read(&guard.expr);
            }
            for &request in &rule.consumes {
                own.share(Fact::Request(slot, request));
            }
            if rule.weights.is_some() {
                own.share(Fact::Random(slot));
            }
            own.perform(&rule.effects);
        }
        own
    }

    /// Something that it uses up, and so both reads and changes.
    fn share(&mut self, fact: Fact) {
        add(&mut self.reads, fact);
        add(&mut self.writes, fact);
    }

    fn play(&mut self, node: &Node) {
        let machine = self.machine();
        self.perform(&machine.states[node.state].enter);
        self.perform(&machine.states[node.state].exit);
        for at in &node.ats {
            self.perform(&at.effects);
        }
        if let Length::Measured(length) = &node.length {
            self.read(length);
        }
        if let Some(rate) = &node.rate {
            self.read(&rate.expr);
        }
        // The next state may carry on from there.
        if let Some(fraction) = &node.fraction {
            self.read(fraction);
        }
        for take in &node.clip_set.takes {
            if let Some(mix) = take.mix {
                for parameter in &machine.spaces[machine.mixes[mix].space].parameters {
                    self.read(parameter);
                }
            }
        }
        let mut choices = Vec::new();
        if let Pick::Choice(choice) = &node.clip_set.pick {
            choices.push(choice);
        } else if let Some(table) = machine.table_of(node) {
            for column in &table.columns {
                self.read(&column.expr);
            }
            for row in &table.rows {
                choices.push(&row.choice);
            }
        }
        for choice in choices {
            if choice.draws.iter().any(|draw| draw.count > 1) {
                self.share(Fact::Random(self.slot));
            }
        }
    }

    fn perform(&mut self, effects: &[Effect]) {
        let slot = self.slot;
        for effect in Effect::flatten(effects) {
            for operand in effect.operands() {
                self.read(operand);
            }
            let written = match *effect {
                Effect::Assign { var, .. } => self.var(var),
                Effect::Adjust { meter, .. } => Fact::Meter(slot, meter),
                Effect::StartTimer(timer, _) => Fact::Timer(slot, timer),
                Effect::Emit(event, _) => Fact::Event(slot, event),
                Effect::Pause(_) => Fact::Pause,
                // How much is moved depends on both ends.
                Effect::Move { from, to, .. } => {
                    self.share(self.var(from));
                    self.share(self.var(to));
                    continue;
                }
                Effect::Action(_) | Effect::Shift(_) | Effect::If { .. } => continue,
            };
            add(&mut self.writes, written);
        }
    }

    fn read(&mut self, expr: &Expr) {
        let (machine, slot) = (self.machine(), self.slot);
        for part in expr.parts() {
            let fact = match *part {
                Expr::Var(var) => self.var(var),
                Expr::Timer(timer) => Fact::Timer(slot, timer),
                Expr::Request(request) | Expr::Pending(request) => Fact::Request(slot, request),
                Expr::InGroup(group) => Fact::State(slot, machine.groups[group].layer),
                Expr::InState(state) => Fact::State(slot, machine.layer_of(state)),
                Expr::Meter(id) if !self.reads.contains(&Fact::Meter(slot, id)) => {
                    let meter = &machine.meters[id];
                    for course in [&meter.target, &meter.amount, &meter.per] {
                        self.read(course);
                    }
                    Fact::Meter(slot, id)
                }
                _ => continue,
            };
            add(&mut self.reads, fact);
        }
    }

    /// An expression of the loadout's own, in which the variables after the last are the states in hand.
    fn read_in_loadout(&mut self, expr: &Expr) {
        let system = self.system;
        let vars = system.item.machine.vars.len();
        for part in expr.parts() {
            match part {
                &Expr::Var(var) => add(&mut self.reads, Fact::Var(var)),
                Expr::Request(request) | Expr::Pending(request) => {
                    for (slot, names) in system.names.iter().enumerate() {
                        if let Some(own) = names.requests.iter().position(|id| id == request) {
                            add(&mut self.reads, Fact::Request(slot, RequestId::new(own)));
                        }
                    }
                }
                Expr::Compare(_, sides) => {
                    if let [Expr::Var(var), Expr::Fixed(number)] = **sides
                        && let Some(layer) = var.index().checked_sub(vars)
                    {
                        let slot = slot_of_state(system, number as usize);
                        add(&mut self.reads, Fact::State(slot, LayerId::new(layer)));
                    }
                }
                _ => {}
            }
        }
    }
}

/// The states of all the slots are counted in a row, from 1.
fn slot_of_state(system: &System, mut number: usize) -> usize {
    let mut slot = 0;
    while number > system.weapons[slot].machine.states.len() {
        number -= system.weapons[slot].machine.states.len();
        slot += 1;
    }
    slot
}
