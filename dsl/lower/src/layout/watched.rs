//! The inputs that a crowd remembers for each instance, so that it can sleep until one changes.

use super::Mask;
use sinew_model::{Direction, Expr, InputId, Machine, Node, Rule, Table};

/// Each method adds the inputs that something reads, and gives the mask that wakes it for them.
#[derive(Clone, Debug, Default)]
pub struct Watched {
    /// Each is an input, or one part of a `vec3`.
    pub inputs: Vec<(InputId, Option<Direction>)>,
    /// Whether anything has been watched, even if it turned out to read no input.
    pub(super) is_awaited: bool,
}

impl Watched {
    fn add(&mut self, input: InputId, part: Option<Direction>) {
        if !self.inputs.contains(&(input, part)) {
            self.inputs.push((input, part));
        }
    }

    fn add_vector(&mut self, input: InputId) {
        for part in [Direction::Forward, Direction::Right, Direction::Up] {
            self.add(input, Some(part));
        }
    }

    pub(super) fn of(&mut self, expr: &Expr) -> Mask {
        self.is_awaited = true;
        for part in expr.parts() {
            match *part {
                // Only the game knows when its answer changes.
                Expr::Extern(_) => return Mask::Always,
                Expr::Input(input) => self.add(input, None),
                Expr::Component(input, part) => self.add(input, Some(part)),
                Expr::Magnitude(input) => self.add_vector(input),
                _ => {}
            }
        }
        Mask::Change
    }

    pub(super) fn of_rate(&mut self, rate: &Expr) -> Mask {
        match rate.reads_moving() {
            true => Mask::Always,
            false => self.of(rate),
        }
    }

    pub(super) fn of_rule(&mut self, rule: &Rule) -> Mask {
        let mut mask = Mask::Change;
        for guard in &rule.guards {
            widen(&mut mask, self.of(&guard.expr));
        }
        mask
    }

    pub(super) fn of_table(&mut self, table: &Table) -> Mask {
        if let Some(velocity) = table.ranking().and_then(|ranking| ranking.velocity) {
            self.add_vector(velocity);
        }
        let mut mask = Mask::Change;
        for column in &table.columns {
            widen(&mut mask, self.of(&column.expr));
        }
        mask
    }

    /// For all that can happen at a node.
    pub(super) fn of_node(&mut self, machine: &Machine, node: &Node) -> Mask {
        self.is_awaited = true;
        let mut mask = Mask::Change;
        for rules in [&node.urgent, &node.ongoing, &node.at_end] {
            for &rule in rules {
                widen(&mut mask, self.of_rule(&machine.rules[rule]));
            }
        }
        for asker in [Some(node), node.detour.map(|own| &machine.nodes[own])] {
            if let Some(table) = asker.and_then(|asker| machine.table_of(asker)) {
                widen(&mut mask, self.of_table(table));
            }
        }
        if let Some(rate) = &node.rate {
            widen(&mut mask, self.of_rate(&rate.expr));
        }
        mask
    }
}

fn widen(mask: &mut Mask, other: Mask) {
    if let Mask::Always = other {
        *mask = other;
    }
}
