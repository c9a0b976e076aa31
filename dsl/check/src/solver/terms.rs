//! Finds the term that a node already is.
//!
//! This is the solver's busiest path, and the macro runs unoptimised. There a `HashMap` is several
//! times as slow, and it would keep each node twice.

use super::{Node, Term};

const FREE: u32 = u32::MAX;

/// A hash table of terms, with open addressing. It is a power of two long and at most half full.
pub struct Register(Vec<u32>);

impl Register {
    pub fn new() -> Self {
        Self(vec![FREE; 256])
    }

    pub fn find(&self, node: &Node, nodes: &[Node]) -> Option<Term> {
        let slots = &self.0[..];
        let mut slot = hash(node) & (slots.len() - 1);
        while slots[slot] != FREE {
            if nodes[slots[slot] as usize] == *node {
                return Some(Term(slots[slot]));
            }
            slot = (slot + 1) & (slots.len() - 1);
        }
        None
    }

    /// Enters the last of `nodes`, all the others of which it has.
    pub fn add_last(&mut self, nodes: &[Node]) -> Term {
        let last = nodes.len() - 1;
        let mut first = last;
        if 2 * nodes.len() > self.0.len() {
            self.0 = vec![FREE; 4 * self.0.len()];
            first = 0;
        }
        let slots = &mut self.0[..];
        for (index, node) in nodes[first..].iter().enumerate() {
            let mut slot = hash(node) & (slots.len() - 1);
            while slots[slot] != FREE {
                slot = (slot + 1) & (slots.len() - 1);
            }
            slots[slot] = (first + index) as u32;
        }
        Term(last as u32)
    }
}

fn hash(node: &Node) -> usize {
    let mut hash = match node {
        &Node::Known(value) => mix(1, value),
        &Node::Unknown { serial, range, .. } => {
            mix(mix(mix(2, serial.into()), range.0.into()), range.1.into())
        }
        Node::Sum(linear) => {
            let mut hash = mix(3, linear.offset);
            for &factor in &linear.factors {
                hash = mix(hash, factor);
            }
            hash
        }
        &Node::Apply(op, _) => mix(4, op as i128),
        &Node::AtMost(_, bound) => mix(5, bound),
        Node::If(_) => 6,
        Node::Not(_) => 7,
        Node::All(_) => 8,
    };
    for part in node.parts() {
        hash = mix(hash, part.0 as i128);
    }
    hash as usize
}

#[inline(always)]
fn mix(hash: u64, value: i128) -> u64 {
    const ODD: u128 = 0x9e37_79b9_7f4a_7c15;
    let low = (hash ^ value as u64) as u128 * ODD;
    let high = (low as u64 ^ (low >> 64) as u64).wrapping_add((value >> 64) as u64) as u128 * ODD;
    high as u64 ^ (high >> 64) as u64
}
