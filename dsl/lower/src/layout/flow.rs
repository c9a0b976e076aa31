//! What an item needs between instants: when its guards next turn, and how a pose follows a meter
//! without the inputs.

use sinew_model::{Arithmetic, Comparison, Edge, Expr, Machine, Moving};

#[derive(Clone, Debug, Default)]
pub struct Flow {
    /// Whether the item has anything to steer between instants.
    pub is_used: bool,
    /// The still parts of the three lists below, which are read whenever the machine settles.
    pub latches: Vec<Expr>,
    /// For each layer. These read only numbers, meters, `elapsed` and latches.
    pub weights: Vec<Option<Expr>>,
    /// The same for each space that moves with time.
    pub parameters: Vec<Option<Vec<Expr>>>,
    /// The same for each node with `by`.
    pub fractions: Vec<Option<Expr>>,
    /// For each node.
    pub crossings: Vec<Vec<Crossing>>,
}

/// A guard may turn when a moving value passes between `below` and the next value above.
#[derive(Clone, Debug)]
pub struct Crossing {
    pub moving: Moving,
    pub below: Expr,
}

impl Flow {
    pub(super) fn new(machine: &Machine) -> Self {
        let mut flow = Self::default();
        for layer in machine.layers.values() {
            let weight = layer.style.weight.as_ref();
            let weight = weight.map(|weight| flow.latched(machine, weight));
            flow.weights.push(weight);
        }
        for space in machine.spaces.values() {
            let mut latched = Vec::new();
            if space.parameters.iter().any(Expr::reads_moving) {
                for parameter in &space.parameters {
                    latched.push(flow.latched(machine, parameter));
                }
            }
            flow.parameters
                .push((!latched.is_empty()).then_some(latched));
        }
        for node in machine.nodes.values() {
            let fraction = node.fraction.as_ref();
            let fraction = fraction.map(|fraction| flow.latched(machine, fraction));
            flow.fractions.push(fraction);
        }
        let has_moving = !machine.meters.is_empty() || machine.counts_elapsed;
        flow.is_used = has_moving || machine.blends_motion || !flow.latches.is_empty();
        for node in machine.nodes.values() {
            flow.is_used |= node.warp.is_some() || machine.plays_space(node);
            let mut crossings = Vec::new();
            if has_moving {
                for edge in machine.edges(node) {
                    add_crossings(edge, &mut crossings);
                }
            }
            flow.crossings.push(crossings);
        }
        flow
    }

    /// `expr`, with a latch for each greatest part that is still but no constant.
    fn latched(&mut self, machine: &Machine, expr: &Expr) -> Expr {
        let mut children = Vec::new();
        if expr.reads_moving() {
            for child in expr.children() {
                children.push(self.latched(machine, child));
            }
            return expr.with_children(children);
        }
        match *expr {
            Expr::Bool(_) | Expr::Number(_) | Expr::Fixed(_) => return expr.clone(),
            Expr::Variant(_, place) => return Expr::Fixed(place.into()),
            _ => {}
        }
        let latch = Expr::Latched(self.latches.len());
        self.latches.push(expr.clone());
        match machine.form_of(expr) {
            sinew_model::Form::Bool => {
                Expr::Compare(Comparison::NotEqual, Box::new([latch, Expr::Fixed(0)]))
            }
            _ => latch,
        }
    }
}

fn add_crossings(
    Edge {
        moving,
        op,
        threshold,
    }: Edge,
    crossings: &mut Vec<Crossing>,
) {
    if !matches!(op, Comparison::AtMost | Comparison::Greater) {
        let sides = Box::new([threshold.clone(), Expr::Fixed(1)]);
        let below = Expr::Arithmetic(Arithmetic::Subtract, sides);
        crossings.push(Crossing { moving, below });
    }
    if !matches!(op, Comparison::Less | Comparison::AtLeast) {
        crossings.push(Crossing {
            moving,
            below: threshold,
        });
    }
}
