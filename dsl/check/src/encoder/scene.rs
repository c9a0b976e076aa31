//! What guards can read, and what it holds at one point of a question.

use crate::solver::Term;
use sinew_model::{
    Direction, ExternId, InputId, LayerId, Machine, MeterId, NodeId, RequestId, TimerId, VarId,
};
use std::collections::BTreeMap;

/// Something that a guard can read. Messages name them in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Var(VarId),
    Meter(MeterId),
    Elapsed(LayerId),
    Input(InputId, Option<Direction>),
    Magnitude(InputId),
    Request(RequestId),
    Switch,
    Timer(TimerId),
    Window(NodeId, usize),
    Extern(ExternId),
    /// The state of a layer other than the one in question.
    Layer(LayerId),
}

/// A machine in some node, with what is known to have changed since the question began.
#[derive(Clone)]
pub struct Scene {
    pub node: NodeId,
    pub changed: BTreeMap<Symbol, Term>,
    /// Whether it is earlier than the question, when only the variables were the same.
    pub earlier: bool,
    /// Whether `node` means anything. A behavior is in none.
    pub placed: bool,
}

impl Scene {
    pub fn new(node: NodeId) -> Self {
        Self {
            node,
            changed: BTreeMap::new(),
            earlier: false,
            placed: true,
        }
    }

    /// At an end or a wrap, where every window has closed.
    pub fn at_end(machine: &Machine, node: NodeId) -> Self {
        let mut scene = Self::new(node);
        scene.close_windows(machine);
        scene
    }

    pub fn nowhere() -> Self {
        Self {
            placed: false,
            ..Self::new(NodeId::new(0))
        }
    }

    /// The `elapsed` that is read here. A behavior reads the first layer's.
    pub fn elapsed(&self, machine: &Machine) -> Symbol {
        Symbol::Elapsed(match self.placed {
            true => machine.layer_of(machine.nodes[self.node].state),
            false => LayerId::new(0),
        })
    }

    pub fn close_windows(&mut self, machine: &Machine) {
        for window in 0..machine.nodes[self.node].windows.len() {
            self.changed
                .insert(Symbol::Window(self.node, window), Term::FALSE);
        }
    }

    pub fn use_up(&mut self, requests: &[RequestId]) {
        for &request in requests {
            self.changed.insert(Symbol::Request(request), Term::FALSE);
        }
    }
}
