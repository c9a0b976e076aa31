//! How the fields of a press get to whatever takes it.
//!
//! So far `hit.damage` has meant the last press taken. A guard that names `hit` is now made to read
//! the one that is waiting, and whatever uses that up to copy its fields first.

use crate::context::Context;
use crate::names;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Aside, Assign, Effect, Expr, Gate, Machine, Request, RequestId, Task, TaskKind};
use sinew_model::{Trigger, Var, VarId};

/// One field of a request.
struct Offer {
    request: RequestId,
    taken: VarId,
    /// Its value in the press that is waiting, if one is.
    waiting: Expr,
}

pub fn connect(cx: &mut Context) {
    let machine = &mut cx.machine;
    if !machine.requests.values().any(Request::has_fields) {
        return;
    }
    let mut offers = Vec::new();
    for id in machine.requests.ids() {
        add_offers(machine, id, &mut offers);
    }
    if cx.base.is_none() {
        warn_of_untaken(machine, &offers);
    }
    for id in machine.rules.ids() {
        let rule = &cx.machine.rules[id];
        let mut effects = cx.machine.taking(&rule.consumes);
        if !cx.spend(Effect::flatten(&effects).count(), rule.span) {
            return;
        }
        let rule = &mut cx.machine.rules[id];
        let mut reader = Reader::new(&offers);
        for guard in &rule.guards {
            reader.named |= named_in(&guard.expr);
        }
        for guard in &mut rule.guards {
            guard.expr = reader.read(&guard.expr);
        }
        effects.append(&mut rule.effects);
        rule.effects = effects;
    }
    if let Some(behavior) = &mut cx.machine.behavior {
        read_gates(&mut behavior.root, &offers);
        for act in &mut behavior.acts {
            if let Some(until) = &mut act.until {
                read_alone(&mut until.guard.expr, &offers);
            }
        }
    }
}

fn add_offers(machine: &mut Machine, request: RequestId, offers: &mut Vec<Offer>) {
    let can_wait = machine.buffered().any(|own| own == request);
    let span = machine.requests[request].name.span;
    let assign = |var, value| Effect::Assign {
        var,
        op: Assign::Set,
        value,
        span,
    };
    let mut on_press = Vec::new();
    let mut copies = Vec::new();
    for place in 0..machine.requests[request].press.fields.len() {
        let own = &machine.requests[request];
        let (input, taken) = (own.press.fields[place], own.press.taken[place]);
        let mut waiting = Expr::Input(input);
        if can_wait {
            let name = format!("pending({}).{}", own.name, machine.inputs[input].part());
            let twin = &machine.vars[taken];
            let buffer = machine.vars.push(Var {
                name: names::made_up(&name, twin.name.span),
                docs: Aside::default(),
                ty: twin.ty.clone(),
                initial: twin.initial.clone(),
                ..*twin
            });
            on_press.push(assign(buffer, waiting));
            waiting = Expr::Var(buffer);
        }
        copies.push(assign(taken, waiting.clone()));
        offers.push(Offer {
            request,
            taken,
            waiting,
        });
    }
    let press = &mut machine.requests[request].press;
    press.on_press = on_press;
    if !copies.is_empty() {
        // In `hit || tired`, the rule can fire with no press.
        press.on_take.push(Effect::If {
            branches: vec![(Expr::Pending(request), copies)],
            otherwise: Vec::new(),
        });
    }
}

/// An item with more requests than there are bits has an error.
fn bit(request: RequestId) -> u64 {
    1 << (request.index() % 64)
}

fn bits(requests: &[RequestId]) -> u64 {
    let mut bits = 0;
    for &request in requests {
        bits |= bit(request);
    }
    bits
}

fn named_in(guard: &Expr) -> u64 {
    let mut named = 0;
    for part in guard.parts() {
        if let Expr::Request(id) | Expr::Pending(id) = *part {
            named |= bit(id);
        }
    }
    named
}

fn offer_of<'a>(offers: &'a [Offer], expr: &Expr) -> Option<&'a Offer> {
    let &Expr::Var(var) = expr else { return None };
    // Their variables are in a row.
    offers.get(var.index().checked_sub(offers[0].taken.index())?)
}

/// Rewrites the guards of one rule, in order.
#[derive(Clone, Copy)]
struct Reader<'a> {
    offers: &'a [Offer],
    /// The requests that they name.
    named: u64,
    /// Those that must be waiting, for a test to get this far.
    sure: u64,
}

impl<'a> Reader<'a> {
    fn new(offers: &'a [Offer]) -> Self {
        Self {
            offers,
            named: 0,
            sure: 0,
        }
    }

    fn read(&mut self, expr: &Expr) -> Expr {
        match (expr, offer_of(self.offers, expr)) {
            _ if self.named == 0 => return expr.clone(),
            (&Expr::Request(id) | &Expr::Pending(id), _) => self.sure |= bit(id),
            (_, Some(offer)) if self.sure & bit(offer.request) != 0 => {
                return offer.waiting.clone();
            }
            (_, Some(offer)) if self.named & bit(offer.request) != 0 => {
                let is_waiting = Expr::Pending(offer.request);
                return Expr::If(Box::new([is_waiting, offer.waiting.clone(), expr.clone()]));
            }
            _ => {}
        }
        let before = self.sure;
        let mut children = Vec::new();
        for child in expr.children() {
            children.push(self.read(child));
            if !matches!(expr, Expr::All(_)) {
                self.sure = before;
            }
        }
        expr.with_children(children)
    }
}

fn read_alone(guard: &mut Expr, offers: &[Offer]) {
    let mut reader = Reader::new(offers);
    reader.named = named_in(guard);
    *guard = reader.read(guard);
}

fn read_gates(task: &mut Task, offers: &[Offer]) {
    match &mut task.kind {
        TaskKind::Gated(gate, child) => {
            if let Gate::If(test) | Gate::While(test) | Gate::On(test) = gate {
                read_alone(&mut test.guard.expr, offers);
            }
            read_gates(child, offers);
        }
        TaskKind::List { children, .. } | TaskKind::Random { children, .. } => {
            for child in children {
                read_gates(child, offers);
            }
        }
        TaskKind::Effect(_) | TaskKind::Act(_) => {}
    }
}

/// `when hit.damage > 50` looks as if it took a press. Warns of it where an earlier press is unlikely
/// to be meant: outside any state, ahead of a rule that does take it, or if nothing does.
fn warn_of_untaken(machine: &mut Machine, offers: &[Offer]) {
    let mut taken_later = vec![0; machine.rules.len()];
    let mut taken = 0;
    for node in machine.nodes.values() {
        let mut later = 0;
        for &id in Vec::from_iter(node.rules()).iter().rev() {
            taken_later[id.index()] |= later;
            later |= bits(&machine.rules[id].consumes);
        }
        taken |= later;
    }
    if machine.behavior.is_some() {
        taken = u64::MAX;
    }
    for (id, rule) in machine.rules.iter() {
        let mut doubted = match rule.trigger {
            Trigger::Anywhere | Trigger::Activity => u64::MAX,
            Trigger::When => taken_later[id.index()] | !taken,
            Trigger::End | Trigger::Start => continue,
        };
        for guard in &rule.guards {
            doubted &= !named_in(&guard.expr);
        }
        // Any other guard is an activity's `if`.
        let Some(guard) = rule.guards.first() else {
            continue;
        };
        for part in guard.expr.parts() {
            if let Some(offer) = offer_of(offers, part)
                && doubted & bit(offer.request) != 0
            {
                let request = &machine.requests[offer.request].name;
                let field = &machine.vars[offer.taken].name;
                let message = format!(
                    "this rule does not take `{request}`, so `{field}` is that of an earlier press"
                );
                let help = format!("to take a new one, write `{request} && …`");
                let warning = Diagnostic::new(Code::Unused, guard.span, message);
                machine.header.warnings.push(warning.help(help));
                break;
            }
        }
    }
}
