//! What the parts of the resolver share while they read one item.

use crate::enums::Enums;
use crate::expr::{Binding, Value};
use crate::graph::Places;
use crate::log::Log;
use crate::names::{self, Namespace, Owner};
use sinew_base::{Span, limits};
use sinew_model::{
    Arena, Bounds, EventId, Machine, MachineId, MachineKind, NumberId, Timer, TimerId, WindowId,
};
use sinew_syntax::Decimal;
use sinew_syntax::ast::Member;

/// The names of an item that expressions and effects can reach, its own or another item's.
pub struct Declarations {
    pub values: Namespace<Value>,
    pub events: Namespace<EventId>,
    /// The fields of each event, by the event's index.
    pub fields: Vec<Namespace<usize>>,
    pub places: Places,
    pub windows: Namespace<WindowId>,
    pub slots: Namespace<usize>,
    /// The weapons that each input of arms can show.
    pub arms: Vec<Vec<MachineId>>,
}

impl Declarations {
    pub fn new(owner: &Owner) -> Self {
        Self {
            values: Namespace::new("value", owner),
            events: Namespace::new("event", owner),
            fields: Vec::new(),
            places: Places::new(owner),
            windows: Namespace::new("window", owner),
            slots: Namespace::new("slot", owner),
            arms: Vec::new(),
        }
    }
}

/// The items of the spec but its enums.
pub struct Others {
    /// Has them all.
    pub kinds: Namespace<MachineKind>,
    /// Has those that are resolved.
    pub machines: Arena<Machine>,
    /// By the index of the machine.
    pub declarations: Vec<Declarations>,
}

impl Others {
    pub fn named(&self, text: &str) -> Option<MachineId> {
        self.machines.find(|machine| machine.name().text == text)
    }

    /// A variant has those of its item.
    pub fn names(&self, id: MachineId) -> &Declarations {
        let machine = &self.machines[id];
        let item = machine.as_variant().and(machine.header.like);
        &self.declarations[item.unwrap_or(id).index()]
    }
}

pub struct Context<'a> {
    pub log: &'a Log,
    pub enums: &'a mut Enums,
    pub others: &'a Others,
    /// Counts toward [`limits::EXPANDED_SIZE`], over all items.
    pub expanded: &'a mut usize,
    /// The item that this one is like.
    pub base: Option<&'a Machine>,
    /// With those that it inherits.
    pub members: &'a [&'a Member],
    /// The item, as the owner of its name spaces.
    pub owner: Owner,
    pub names: Declarations,
    pub bindings: Vec<Binding<'a>>,
    /// Its `fps`.
    pub frame_rate: Option<Decimal>,
    /// What is being built.
    pub machine: Machine,
}

impl Context<'_> {
    /// Counts work toward the limit for the whole spec, and says whether there was room for it.
    pub fn spend(&mut self, amount: usize, blame: Span) -> bool {
        let fitted = *self.expanded <= limits::EXPANDED_SIZE;
        *self.expanded += amount;
        if *self.expanded <= limits::EXPANDED_SIZE {
            return true;
        }
        if fitted {
            let what = "parts in one spec, with every `let`, `like` and alias written out";
            self.log.limit(blame, limits::EXPANDED_SIZE, what);
        }
        self.machine.header.broken = true;
        false
    }

    /// Gives a number a place in the tuning.
    pub fn number(&mut self, value: i64) -> NumberId {
        self.machine.numbers.push(value)
    }

    /// Adds numbers that are read together, and gives the first.
    pub fn number_run(&mut self, values: &[i64]) -> NumberId {
        let first = self.machine.numbers.next_id();
        for &value in values {
            self.number(value);
        }
        first
    }

    pub fn bounds(&mut self, (low, high): (i64, i64)) -> Bounds {
        Bounds {
            low: self.number(low),
            high: self.number(high),
        }
    }

    /// A timer that no name in the spec reaches.
    pub fn hidden_timer(&mut self, purpose: &str, span: Span) -> TimerId {
        let name = names::made_up(purpose, span);
        self.machine.timers.push(Timer(name))
    }
}
