//! The solver's examples, in the words of the spec.

use super::{Encoder, Symbol};
use crate::solver::Example;
use sinew_base::wording;
use sinew_model::Type;

impl Encoder<'_> {
    /// "`loaded` is 1 and `trigger` is false", or `None` if no value matters.
    pub fn describe(&self, example: &Example) -> Option<String> {
        let mut facts = Vec::new();
        for (&symbol, &term) in &self.unknowns {
            if let Some(value) = example.value(term) {
                facts.push(self.fact(symbol, value));
            }
        }
        (!facts.is_empty()).then(|| wording::list(facts, "and"))
    }

    fn fact(&self, symbol: Symbol, value: i64) -> String {
        let machine = self.machine;
        let not = if value == 0 { "not " } else { "" };
        match symbol {
            Symbol::Var(id) => format!(
                "`{}` is {}",
                machine.vars[id].name,
                machine.vars[id].ty.show(value)
            ),
            Symbol::Input(id, axis) => {
                let input = &machine.inputs[id];
                let axis = match axis {
                    Some(axis) => format!(".{}", axis.word()),
                    None => String::new(),
                };
                format!("`{}{axis}` is {}", input.name, input.ty.show(value))
            }
            Symbol::Meter(id) => format!(
                "`{}` is {}",
                machine.meters[id].name,
                Type::Real.show(value)
            ),
            Symbol::Elapsed(_) => format!("`elapsed` is {}", Type::Time.show(value)),
            Symbol::Magnitude(id) => format!(
                "`length({})` is {}",
                machine.inputs[id].name,
                Type::Real.show(value)
            ),
            Symbol::Request(id) => format!("`{}` is {not}requested", machine.requests[id].name),
            Symbol::Switch => format!("a switch is {not}pending"),
            Symbol::Timer(id) => format!("`{}` is {not}running", machine.timers[id].0),
            Symbol::Window(node, index) => {
                format!(
                    "`{}` is {not}open",
                    machine.windows[machine.nodes[node].windows[index].window].0
                )
            }
            Symbol::Extern(id) => format!("`{}()` is {}", machine.externs[id].name, value != 0),
            Symbol::Layer(layer) => format!(
                "the {} is in `{}`",
                if machine.is_weapon() {
                    "weapon"
                } else {
                    "character"
                },
                machine.states[self.layers[layer.index()][value as usize]].path
            ),
        }
    }
}
