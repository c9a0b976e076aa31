//! Gives an item and its variants the same Rust types, with room for the widest.

use crate::log::Log;
use crate::values::types;
use sinew_model::{Arena, Expr, InputId, Machine, MachineId, Origin, Type};

/// The variants are all the machines after `item`.
pub fn widen(machines: &mut Arena<Machine>, item: MachineId, log: &Log) {
    let mut family = Vec::new();
    for place in item.index()..machines.len() {
        if !machines[MachineId::new(place)].header.broken {
            family.push(MachineId::new(place));
        }
    }
    for var in machines[item].vars.ids() {
        if matches!(machines[item].vars[var].ty, Type::Integer(_)) {
            let ty = widest(machines, &family, &|machine| machine.var_range(var));
            for &id in &family {
                machines[id].vars[var].ty = ty.clone();
            }
        }
    }
    for input in machines[item].inputs.ids() {
        let own = &machines[item].inputs[input];
        if matches!(own.origin, Origin::Game | Origin::Field) && own.bounds.is_some() {
            widen_input(machines, &family, input, log);
        }
    }
    for &id in &family {
        retype_columns(&mut machines[id]);
    }
}

fn widest(
    machines: &Arena<Machine>,
    family: &[MachineId],
    range: &dyn Fn(&Machine) -> (i64, i64),
) -> Type {
    let (mut least, mut most) = (i64::MAX, i64::MIN);
    for &id in family {
        let (low, high) = range(&machines[id]);
        (least, most) = (least.min(low), most.max(high));
    }
    types::narrowest(least, most)
}

/// A `like` has the `Input` of its base, so there the type is given and each range must fit it.
fn widen_input(machines: &mut Arena<Machine>, family: &[MachineId], input: InputId, log: &Log) {
    let range = |machine: &Machine| {
        let own = &machine.inputs[input];
        machine.range(&own.ty, own.bounds)
    };
    let ty = match machines[family[0]].header.like {
        Some(base) if input.index() < machines[base].inputs.len() => {
            machines[base].inputs[input].ty.clone()
        }
        _ => widest(machines, family, &range),
    };
    for &id in family {
        let machine = &mut machines[id];
        let ((low, high), (least, most)) = (range(machine), ty.range());
        let name = &machine.inputs[input].name;
        if low < least || most < high {
            let errors = log.count();
            let message = format!("`{name}` needs another Rust type here, but `Input` is shared");
            log.mismatch_with_help(name.span, &message, "give the input a type such as `u16`");
            log.since(errors)[0].variant = machine.as_variant().map(|_| id.index() as u32);
            machine.header.broken = true;
        }
        machine.inputs[input].ty = ty.clone();
        let default = *machine.inputs[input].default;
        let mut heir = id;
        while let Some(base) = machines[heir].header.like
            && input.index() < machines[base].inputs.len()
        {
            machines[base].inputs[input].share_default(default);
            heir = base;
        }
    }
}

/// A column has the type of what it reads.
fn retype_columns(machine: &mut Machine) {
    for table in machine.tables.ids() {
        for column in &mut machine.tables[table].columns {
            match column.expr {
                Expr::Var(id) => column.ty = machine.vars[id].ty.clone(),
                Expr::Input(id) => column.ty = machine.inputs[id].ty.clone(),
                _ => {}
            }
        }
    }
}
