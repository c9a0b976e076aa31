//! An item and its variants are one Rust type, so they must have one structure.

use crate::Shape;
use crate::tuning::Tuning;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Digest, Machine, Spec};
use std::hash::{Hash, Hasher};

/// For each machine, the most clips that each mix shows at once in its item or any variant of that.
/// It is empty where there are no variants.
pub fn widths(spec: &Spec) -> Vec<Vec<usize>> {
    let mut all = vec![Vec::new(); spec.machines.len()];
    let item_of = |id, machine: &Machine| match machine.as_variant() {
        Some(_) => machine.header.like.unwrap_or(id),
        None => id,
    };
    for (id, machine) in spec.machines.iter() {
        if machine.varies() && !machine.mixes.is_empty() && !machine.header.broken {
            widen(
                &mut all[item_of(id, machine).index()],
                &Tuning::new(machine, &[]).widths,
            );
        }
    }
    for (id, machine) in spec.machines.iter() {
        all[id.index()] = all[item_of(id, machine).index()].clone();
        all[id.index()].truncate(machine.mixes.len());
    }
    all
}

pub fn widen(widths: &mut Vec<usize>, others: &[usize]) {
    widths.resize(widths.len().max(others.len()), 0);
    for (width, &other) in widths.iter_mut().zip(others) {
        *width = other.max(*width);
    }
}

/// An error for each variant that differs from its item in more than numbers. The machines that
/// are not broken must have passed their checks.
pub fn misfits(spec: &Spec) -> Vec<Diagnostic> {
    let widths = widths(spec);
    let mut errors = Vec::new();
    let mut latest = None;
    for (id, machine) in spec.machines.iter() {
        if !machine.varies() || machine.header.broken {
            continue;
        }
        let structure = Shape::of(machine, &[], &widths[id.index()]).structure;
        match latest {
            _ if machine.as_variant().is_none() => latest = Some((machine, structure)),
            Some((item, its_own)) if its_own != structure => {
                let mut error = difference(item, machine);
                error.variant = Some(id.index() as u32);
                errors.push(error);
            }
            _ => {}
        }
    }
    errors
}

fn difference(item: &Machine, variant: &Machine) -> Diagnostic {
    let name = item.name();
    let error = |span, what: String, help: &str| {
        let message = format!("this changes {what}, but all variants of `{name}` share one code");
        Diagnostic::new(Code::TypeMismatch, span, message).help(help)
    };
    for (own, other) in item.tables.values().zip(variant.tables.values()) {
        let mut digests = [Digest::default(), Digest::default()];
        own.hash(&mut digests[0]);
        other.hash(&mut digests[1]);
        if digests[0].finish() != digests[1].finish() {
            let what = format!("what the rows of `{}` match", own.name);
            let help = "compare with the `const` in a `let`, and make that the column";
            return error(own.name.span, what, help);
        }
    }
    for (own, other) in item.nodes.values().zip(variant.nodes.values()) {
        for (take, its_take) in own.plays().zip(other.plays()) {
            let state = &item.states[own.state];
            if item.schedule(own, take).len() != variant.schedule(other, its_take).len() {
                let what = format!("how many marks, windows and `at`s `{}` plays", state.path);
                let help = "keep them all inside what it plays, or make this row a `like`";
                return error(state.name.span, what, help);
            }
        }
    }
    let what = match item.tracks == variant.tracks {
        true => "more than numbers",
        false => "the room for `tracks`",
    };
    error(name.span, what.to_owned(), "make this row a `like`")
}
