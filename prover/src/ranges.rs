//! The numbers of a location in a search on ranges: how they go into a move, and come out of it.

use super::abstraction::Abstraction;
use super::cone::Stocking;
use super::detail::{Detail, Level, TINY, source};
use super::location::{Clock, Location};
use super::system::Decision;
use super::zone::{NOW, Origin};
use sinew_interp::explore::{Probe, Question};
use sinew_interp::ranges::{Number, Range, Sources, Unknowns, apply_stock, is_number};
use sinew_interp::script::Change;
use sinew_interp::{Call, Input};
use sinew_lower::layout::Deadline;
use sinew_model::{Type, VarId};

const ANY_TIME: Range = Range::of((0, u32::MAX as i64));

/// What a location knows besides. It is empty at the other precisions.
#[derive(Clone, Default)]
pub struct Outline {
    /// For each variable. Only those of numbers mean anything.
    vars: Vec<Range>,
    /// For each of the [`Detail`]'s timers, whether it can have any time left.
    is_forgotten: Vec<bool>,
    /// For each layer, the least that its play can last. Its memory has the most.
    shortest: Vec<u32>,
}

impl Outline {
    pub fn add_to(&self, key: &mut Vec<i64>) {
        for range in &self.vars {
            key.push(range.low);
            key.push(range.high);
        }
        for &is_forgotten in &self.is_forgotten {
            key.push(is_forgotten.into());
        }
        for &length in &self.shortest {
            key.push(length.into());
        }
    }
}

/// What an edge on ranges took for granted.
#[derive(Default)]
pub struct Assumptions {
    /// For each input and pool that it had a range for, what its answers left of that.
    pub ranges: Vec<(Question, Range)>,
    /// The clocks that it set, by their places, which can fall due up to so much sooner.
    pub slack: Vec<(usize, i64)>,
    /// Of its lengths, and of what it asked tables.
    pub sources: Sources,
}

/// The numbers that the game gives in one move.
pub type Given = Vec<(Question, Number)>;

impl Abstraction<'_> {
    /// That of the first location, while the simulator is as new.
    pub fn first_outline(&self, detail: &Detail) -> Outline {
        let mut outline = Outline::default();
        let active = self.simulator.held().map(|held| held.0);
        for (index, &value) in self.simulator.vars().iter().enumerate() {
            outline
                .vars
                .push(self.widened(detail, VarId::new(index), active, Range::only(value)));
        }
        outline.is_forgotten = vec![true; detail.timers.len()];
        for weapon in &self.system.weapons {
            while outline.shortest.len() < weapon.machine.layers.len() {
                outline.shortest.push(u32::MAX);
            }
        }
        outline
    }

    /// Gives the probe its unknowns, and puts their places in `vars`.
    pub fn load_ranges(
        &self,
        outline: &Outline,
        decisions: &[Decision],
        vars: &mut [i64],
        probe: &mut Probe,
    ) -> Given {
        let machine = &self.system.item.machine;
        let mut given = Given::new();
        if self.detail.is_none() && !self.partitions.flows {
            return given;
        }
        let mut unknowns = Unknowns::default();
        unknowns.has_vars = self.detail.is_some();
        unknowns.follows_examples = self.is_walk;
        for (index, var) in machine.vars.values().enumerate() {
            if !unknowns.has_vars || !is_number(&var.ty) {
                continue;
            }
            let number = unknowns.any(outline.vars[index], source(index));
            vars[index] = unknowns.store(number);
            if var.shared && machine.loadout.is_none() {
                given.push((Question::Var(VarId::new(index)), number));
            }
        }
        for (place, &is_forgotten) in outline.is_forgotten.iter().enumerate() {
            if is_forgotten && let Some(detail) = self.detail {
                let (slot, timer) = detail.timers[place];
                let left = unknowns.any(ANY_TIME, source(vars.len() + place));
                unknowns.timers.push((slot, timer, left));
            }
        }
        for &(question, range) in &self.ranged_inputs {
            if let Question::Input(id, axis) = question {
                let number = unknowns.any(range, 0);
                unknowns
                    .inputs
                    .push((machine.inputs[id].name.text.clone(), axis, number));
                given.push((question, number));
            }
        }
        for &(question, answer) in decisions {
            if let (Question::Draw(place @ Question::FIRST_TEST..), 1) = (question, answer) {
                unknowns.passed.push(place - Question::FIRST_TEST);
            }
        }
        probe.unknowns = Some(unknowns);
        given
    }

    /// The inputs that something computes with. One value of each class will do for the others,
    /// and each value for those that have no more than `few`.
    pub fn inputs_for_ranges(&self, few: u64) -> Vec<(Question, Range)> {
        let machine = &self.system.item.machine;
        let mut inputs = Vec::new();
        for id in machine.inputs.ids() {
            let ty = &machine.inputs[id].ty;
            let axes = if matches!(ty, Type::Vector) {
                Question::LENGTH + 1
            } else {
                1
            };
            for axis in 0..axes {
                let question = Question::Input(id, axis);
                if let Some(partition) = self.partitions.get(question)
                    && partition.is_discrete
                    && partition.count() > few
                    && is_number(ty)
                {
                    inputs.push((question, Range::of(partition.range)));
                }
            }
        }
        inputs
    }

    /// Makes a call. A loadout would stock itself with no probe to tell it what its numbers are.
    pub fn call_on_ranges(&mut self, from: &Location, change: Change, probe: &mut Probe) -> bool {
        let item = &self.system.item;
        let stocking = match (change, &item.machine.loadout) {
            (Change::Call(Call::PickUp(slot)), Some(loadout)) if from.configuration.has(slot) => {
                loadout.slots[slot].again.as_ref().map(Stocking::of)
            }
            (Change::Call(Call::PickUp(slot)), Some(loadout)) => {
                Some(Stocking::unguarded(&loadout.slots[slot].first))
            }
            (Change::Call(Call::Collect(pickup)), Some(loadout)) => {
                Some(Stocking::of(&loadout.pickups[pickup].stock))
            }
            _ => None,
        };
        let Some(Stocking { guard, effects }) = stocking else {
            return self.simulator.call(change);
        };
        let before = self.simulator.vars();
        let after = apply_stock(
            item,
            before.clone(),
            &Input::new(item),
            guard,
            effects,
            Some(probe),
        );
        let switches = self.simulator.call(change);
        self.simulator.set_vars(after.unwrap_or(before));
        switches
    }

    /// Stops the timers that are not kept of a weapon that the move has put away.
    pub fn forget_timers(&mut self, from: &Location, unknowns: &Unknowns) {
        let Some(detail) = self.detail else { return };
        let active = self.simulator.held().map(|held| held.0);
        for &(slot, timer) in &detail.timers {
            let mut may_run = from.configuration.active() == Some(slot);
            for started in &unknowns.started {
                may_run |= started.0 == slot;
            }
            if may_run && active != Some(slot) {
                let weapon = &self.system.weapons[slot];
                self.simulator
                    .weapon_mut(slot)
                    .set_time_left(weapon, Deadline::Timer(timer), 0);
            }
        }
    }

    /// The outline after a move. A clock that it set gets the latest origin that it can have.
    pub fn read_ranges(
        &self,
        detail: &Detail,
        before: &Outline,
        (target, origins): (&Location, &mut [Origin]),
        unknowns: &Unknowns,
    ) -> (Outline, Assumptions) {
        let machine = &self.system.item.machine;
        let active = target.configuration.active();
        let mut outline = before.clone();
        let places = self.simulator.vars();
        for (index, var) in machine.vars.values().enumerate() {
            if detail.vars[index] != Level::Nothing && is_number(&var.ty) {
                let range = unknowns.range(unknowns.stored(places[index]));
                outline.vars[index] = self.widened(detail, VarId::new(index), active, range);
            }
        }
        for (place, &(slot, timer)) in detail.timers.iter().enumerate() {
            for started in &unknowns.started {
                outline.is_forgotten[place] &= (started.0, started.1) != (slot, timer);
            }
            outline.is_forgotten[place] |= active != Some(slot);
        }
        for &(layer, lengths) in &unknowns.measured {
            outline.shortest[layer] = lengths.low as u32;
        }

        let mut times = vec![None; outline.shortest.len()];
        if let Some((slot, memory)) = target.held() {
            let weapon = &self.system.weapons[slot];
            for layer in weapon.machine.layers.ids() {
                let shortest = outline.shortest[layer.index()];
                if shortest != u32::MAX {
                    times[layer.index()] = memory.time_range(weapon, layer, shortest);
                }
            }
        }
        for (layer, time) in times.iter().enumerate() {
            if time.is_none() {
                outline.shortest[layer] = u32::MAX;
            }
        }

        let mut assumptions = Assumptions {
            sources: unknowns.other_sources,
            ..Assumptions::default()
        };
        for (place, clock) in target.clocks.iter().enumerate() {
            let mut time = None;
            if let Clock::Own {
                deadline: Deadline::Playhead(layer),
                ..
            } = clock
            {
                time = times[layer.index()];
            }
            for &(slot, timer, lengths) in &unknowns.started {
                if *clock == Clock::of_timer(slot, timer) {
                    time = Some(lengths);
                }
            }
            if let Some(Range { low, high }) = time
                && origins[place].0 == NOW
                && low < high
            {
                origins[place].1 = high;
                assumptions.slack.push((place, high - low));
            }
        }
        (outline, assumptions)
    }

    /// What is kept of a variable's range, while this slot is in hand.
    fn widened(&self, detail: &Detail, var: VarId, active: Option<usize>, range: Range) -> Range {
        let level = detail.vars[var.index()];
        let is_kept = match (level, active) {
            (Level::Always, _) => true,
            (Level::Nothing, _) | (_, None) => false,
            (_, Some(slot)) => self.system.names[slot].vars.contains(&var),
        };
        match self.partitions.of_var(var) {
            Some(partition) if is_kept => {
                if level >= Level::Values && (range.is_single() || partition.count() <= TINY) {
                    range
                } else {
                    partition.classes_around(range)
                }
            }
            _ => Range::of(self.system.item.machine.var_range(var)),
        }
    }
}
