//! An item's `Vars`, a loadout's `Pools` or a seat's `Fields`, as the runtime handles them.

use crate::shared::enums;
use crate::shared::text::{Joined, member, parameter};
use sinew_model::{Expr, Machine, Type, Var};

pub fn generate(machine: &Machine, ty: &str) -> String {
    let mut all = Joined::by(", ");
    let mut values = Joined::by(", ");
    let mut fields = Joined::by(", ");
    let mut count = 0;
    let mut kept = Vec::new();
    for (_, var) in machine.own_vars().chain(machine.field_vars()) {
        let name = match var.is_field() {
            true => (kept.len() + 1).to_string(),
            false => member(&var.name),
        };
        let value = format!("values[{count}]");
        let (out, back) = match &var.ty {
            Type::Bool => (format!("self.{name}.into()"), format!("{value} != 0")),
            Type::Enum(of) => (
                enums::place(of, &format!("self.{name}")),
                format!("entry({}, length({value}))", enums::values(of)),
            ),
            _ => (
                format!("self.{name}.to_number()"),
                format!("Integer::from_number({value})"),
            ),
        };
        all.push(&declaration(var));
        values.push(&out);
        match var.is_field() {
            true => kept.push(back),
            false => fields.push(&format!("{name}: {back}")),
        }
        count += 1;
    }
    let whole = match kept.is_empty() {
        true => format!("Self {{ {fields} }}"),
        false => format!("Self(Vars {{ {fields} }}, {})", kept.join(", ")),
    };
    format!(
        "impl rt::Variables for {ty} {{
            type Values = [i64; {count}];
            const ALL: &[rt::Var] = &[{all}];
            #[inline] fn values(&self) -> Self::Values {{ [{values}] }}
            #[inline] fn from_values({}: Self::Values) -> Self {{ {whole} }}
        }}",
        parameter("values", &whole)
    )
}

fn declaration(var: &Var) -> String {
    let name = &var.name.text;
    let first = match var.initial {
        Expr::Number(id) => id.index(),
        Expr::Variant(_, place) => place as usize,
        ref other => matches!(other, Expr::Bool(true)).into(),
    };
    match var.bounds {
        Some(bounds) => format!(
            "number({name:?}, {}, {}, {first})",
            bounds.low.index(),
            bounds.high.index()
        ),
        None => format!("word({name:?}, {}, {first})", var.ty.range().1),
    }
}
