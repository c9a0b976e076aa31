//! What is particular to an item's step: its guards, its effects and the shape of its behavior.

mod behavior;
mod flow;
mod loadout;
mod roster;
mod rules;
mod tables;
mod wake;

use crate::shared::text::parameter;
use crate::shared::{Item, inlining};
use sinew_model::{Machine, names};

pub fn generate(item: &Item, earlier: &[Item]) -> String {
    let machine = item.machine;
    let Some(program) = item.program else {
        return String::new();
    };
    if machine.loadout.is_some() {
        return loadout::generate(machine, &item.slots(earlier));
    } else if let Some(own) = &machine.roster {
        return roster::generate(machine, own);
    } else if !item.runs() {
        return String::new();
    }
    let mut methods = Methods {
        machine,
        text: String::new(),
    };
    rules::generate(&mut methods);
    wake::generate(&mut methods, &program.layout.wake);
    tables::generate(&mut methods);
    flow::generate(&mut methods, &program.layout.flow);
    let tasks = behavior::generate(&mut methods);
    format!(
        "type Run<'a, H, M> = rt::Run<'a, Logic, H, M>;
        impl<H: Host> rt::Rules<H> for Logic {{
            const ON_EVENT: fn(&mut H, rt::Time, Event) = Host::{};
            {}
        }}
        {tasks}",
        names::ON_EVENT,
        methods.text
    )
}

/// The methods of `Rules` that an item has a use for.
struct Methods<'a> {
    machine: &'a Machine,
    text: String,
}

impl Methods<'_> {
    /// `run` is how it takes the step: `&` or `&mut`. With no body, the runtime's default will do.
    fn add(&mut self, name: &str, run: &str, parameters: &str, result: &str, body: &str) {
        if body.is_empty() {
            return;
        }
        let inline = inlining(self.machine);
        let own = parameter("run", body);
        let result = if result.is_empty() {
            String::new()
        } else {
            format!("-> {result}")
        };
        put!(
            self.text,
            "{inline} fn {name}<M: Mode>({own}: {run} Run<'_, H, M>, {parameters}) {result} \
            {{ {body} }}"
        );
    }
}
