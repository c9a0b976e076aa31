//! Effects.

use super::expr::{Site, function, may_ask};
use super::text::{Joined, member, upper};
use sinew_model::{Arithmetic, Assign, Effect, EventId, Expr, Type, VarId};

impl Site<'_> {
    pub fn effects(self, effects: &[Effect]) -> String {
        let mut out = String::new();
        for effect in effects {
            out += &self.effect(effect);
        }
        out
    }

    fn effect(self, effect: &Effect) -> String {
        match *effect {
            Effect::Assign {
                var, op, ref value, ..
            } => match op {
                Assign::Set => self.set(var, &self.read(value)),
                Assign::Add => self.change(var, Arithmetic::Add, &self.read(value)),
                Assign::Subtract => self.change(var, Arithmetic::Subtract, &self.read(value)),
            },
            Effect::Adjust {
                meter,
                op,
                ref value,
            } => {
                let (meter, number) = (meter.index(), self.read(value));
                let (method, argument) = match op {
                    Assign::Set => ("set_meter", number),
                    Assign::Add => ("add_to_meter", number),
                    Assign::Subtract => ("add_to_meter", format!("sub(0, {number})")),
                };
                call(&format!("{method}({meter}, "), &argument, may_ask(value))
            }
            Effect::StartTimer(timer, ref length) => {
                let start = format!("start_timer({}, ", timer.index());
                call(&start, &self.read(length), may_ask(length))
            }
            Effect::Pause(ref length) => call("pause(", &self.read(length), may_ask(length)),
            // Only the first layer moves the character.
            Effect::Shift(_) if self.layer() != 0 => String::new(),
            Effect::Shift(first) => {
                let at = first.index();
                format!(
                    "run.shift([run.n[{at}], run.n[{}], run.n[{}], run.n[{}]]);",
                    at + 1,
                    at + 2,
                    at + 3
                )
            }
            Effect::Action(id) => {
                let name = member(&self.machine.externs[id].name);
                let action = format!("Host::{name}(&mut run.host);");
                // A behavior looks ahead at what entering a state would do.
                match self.machine.behavior {
                    Some(_) => format!("if run.is_live() {{ {action} }}"),
                    None => action,
                }
            }
            Effect::Emit(event, ref values) => call(
                "emit(",
                &self.event(event, values),
                values.iter().any(may_ask),
            ),
            Effect::Move {
                ref amount,
                from,
                to,
            } => self.transfer(amount, from, to),
            Effect::If {
                ref branches,
                ref otherwise,
            } => {
                let mut chain = Joined::by(" else ");
                for (guard, then) in branches {
                    chain.push(&format!(
                        "if {} {{ {} }}",
                        self.read(guard),
                        self.effects(then)
                    ));
                }
                if !otherwise.is_empty() {
                    chain.push(&format!("{{ {} }}", self.effects(otherwise)));
                }
                chain.or("")
            }
        }
    }

    fn event(self, id: EventId, values: &[Expr]) -> String {
        let event = &self.machine.events[id];
        let mut fields = Joined::by(", ");
        for (field, value) in event.fields.iter().zip(values) {
            let name = member(&field.name);
            let value = self.read(value);
            fields.push(&match field.ty {
                Type::Integer(_) => format!("{name}: Integer::from_number({value})"),
                Type::Real => format!("{name}: to_f32({value})"),
                _ => format!("{name}: {value}"),
            });
        }
        match fields.is_empty() {
            true => format!("Event::{}", upper(&event.name)),
            false => format!("Event::{} {{ {fields} }}", upper(&event.name)),
        }
    }

    fn transfer(self, amount: &Expr, from: VarId, to: VarId) -> String {
        let vars = &self.machine.vars;
        let (Some(of_source), Some(of_sink)) = (vars[from].bounds, vars[to].bounds) else {
            return String::new();
        };
        let wanted = self.read(amount);
        let source = format!(
            "{}, {}",
            self.read(&Expr::Var(from)),
            self.number(of_source.low)
        );
        let sink = format!(
            "{}, {}",
            self.read(&Expr::Var(to)),
            self.number(of_sink.high)
        );
        let take = self.change(from, Arithmetic::Subtract, "moved");
        let give = self.change(to, Arithmetic::Add, "moved");
        format!("let moved = movable({wanted}, {source}, {sink}); {take} {give}")
    }

    fn change(self, var: VarId, op: Arithmetic, by: &str) -> String {
        let old = self.read(&Expr::Var(var));
        self.set(var, &format!("{}({old}, {by})", function(op)))
    }

    fn set(self, id: VarId, value: &str) -> String {
        let place = self.var(id);
        match self.machine.vars[id].bounds {
            Some(bounds) => {
                let bounds = self.bounds(bounds);
                format!("let value = {value}; {place} = bounded(value, {bounds});")
            }
            None => format!("{place} = {value};"),
        }
    }
}

/// A method of `run`, up to its last argument. One that borrows `run` has to be worked out first.
fn call(start: &str, argument: &str, borrows: bool) -> String {
    match borrows {
        true => format!("let value = {argument}; run.{start}value);"),
        false => format!("run.{start}{argument});"),
    }
}
