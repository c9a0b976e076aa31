//! A behavior as straight code: a function for each node that has children.
//!
//! Each takes `resume`, which says that the running `act` lies under it. The acts are numbered in
//! the order of the tree, so one comparison tells which child that is.

use super::Methods;
use crate::shared::text::{Arms, bits_of, optional, parameter};
use crate::shared::{Site, inlining};
use sinew_model::{Behavior, Effect, Gate, NumberId, Task, TaskKind, Test};

struct Tree<'a> {
    site: Site<'a>,
    behavior: &'a Behavior,
    functions: String,
    count: usize,
}

/// Adds the methods of `Rules`, and returns the functions that they call.
pub fn generate(methods: &mut Methods) -> String {
    let Some(behavior) = &methods.machine.behavior else {
        return String::new();
    };
    let mut tree = Tree {
        site: Site::in_step(methods.machine, 0),
        behavior,
        functions: String::new(),
        count: 0,
    };
    let root = tree.call(&behavior.root);
    let resume = format!("{}: bool", parameter("resume", &root));
    methods.add("behave", "&mut", &resume, "Status", &root);

    let mut untils = Arms::default();
    for (id, act) in behavior.acts.iter().enumerate() {
        if let Some(until) = &act.until {
            let guard = &until.guard.expr;
            untils.push(
                &id,
                &match tree.taking(until).as_str() {
                    "" => tree.site.read(guard),
                    taking => format!("{} && {{ {taking} true }}", tree.site.operand(guard)),
                },
            );
        }
    }
    methods.add(
        "until",
        "&mut",
        "act: u32",
        "bool",
        &untils.matching("act", "false"),
    );
    tree.functions
}

impl Tree<'_> {
    /// An expression that runs the node.
    fn call(&mut self, task: &Task) -> String {
        let body = match &task.kind {
            TaskKind::Act(act) => return format!("run.act({act}, resume)"),
            TaskKind::Effect(effect) => {
                self.site.effects(std::slice::from_ref(effect)) + "Status::Success"
            }
            TaskKind::List {
                select,
                services,
                children,
            } => self.list(*select, services, children),
            TaskKind::Random { weights, children } => self.random(*weights, children),
            TaskKind::Gated(gate, child) => self.gated(task, gate, child),
        };
        let name = format!("task_{}", self.count);
        self.count += 1;
        let inline = inlining(self.site.machine);
        let run = parameter("run", &body);
        let resume = parameter("resume", &body);
        put!(
            self.functions,
            "{inline} fn {name}<H: Host, M: Mode>({run}: &mut Run<'_, H, M>, {resume}: bool) \
            -> Status {{ {body} }}"
        );
        format!("{name}(run, resume)")
    }

    fn list(&mut self, select: bool, services: &[usize], children: &[Task]) -> String {
        let go_on = if select {
            "Status::Failure"
        } else {
            "Status::Success"
        };
        let mut out = String::new();
        for &service in services {
            out += &self.service(service);
        }
        let Some((last, others)) = children.split_last() else {
            return out + go_on;
        };
        if !others.is_empty() {
            out += "let running = run.running(); let mut resume = resume;";
        }
        for child in others {
            let end = child.acts.end;
            let watch = self.preemptions(child);
            let call = self.call(child);
            put!(
                out,
                "if !resume || running <= {end} {{
                    match {call} {{ {go_on} => resume = false, other => return other }}
                }}"
            );
            if !watch.is_empty() {
                put!(out, "else {{ {watch} }}");
            }
        }
        out + &self.call(last)
    }

    fn random(&mut self, weights: Option<NumberId>, children: &[Task]) -> String {
        let Some((last, others)) = children.split_last() else {
            return "Status::Failure".to_owned();
        };
        let mut out = String::new();
        if let Some(weights) = weights {
            let pick = format!("run.pick({}, {})", weights.index(), children.len());
            put!(
                out,
                "let picked = if resume {{ u32::MAX }} else {{ {pick} }};"
            );
        }
        for (place, child) in others.iter().enumerate() {
            let end = child.acts.end;
            let watch = self.preemptions(child);
            let call = self.call(child);
            put!(
                out,
                "if picked == {place} || (resume && run.running() <= {end}) {{ return {call}; }}"
            );
            if !watch.is_empty() {
                put!(out, "if resume {{ {watch} }}");
            }
        }
        out + &self.call(last)
    }

    fn service(&self, place: usize) -> String {
        let service = &self.behavior.services[place];
        let action = self.site.effects(&[Effect::Action(service.action)]);
        let Some((timer, least, most)) = service.every else {
            return format!("if run.serve({place}) {{ {action} }}");
        };
        let least = self.site.number(least);
        let most = most.map(|most| self.site.number(most));
        let most = optional(most.as_ref().map(|most| most as _));
        format!(
            "if run.serve_every({place}, {}, {least}, {most}) {{ {action} }}",
            timer.index()
        )
    }

    /// Whether a gate lets the tree in, leaving chance aside. It is safe beside `||`.
    fn is_open(&self, gate: &Gate) -> String {
        match gate {
            Gate::If(test) | Gate::While(test) | Gate::On(test) => self.holds(test),
            Gate::Chance(_) => "true".to_owned(),
            Gate::Cooldown(cooldown) => format!("!run.is_running({})", cooldown.timer.index()),
        }
    }

    /// Keeps the fields of the presses that a test uses up.
    fn taking(&self, test: &Test) -> String {
        self.site.effects(&self.site.machine.taking(&test.consumes))
    }
    fn holds(&self, test: &Test) -> String {
        match bits_of(&test.consumes) {
            0 => self.site.read(&test.guard.expr),
            heard => format!(
                "run.hears({heard:#b}) && {}",
                self.site.operand(&test.guard.expr)
            ),
        }
    }

    /// Aborts for any `on` in a node that lies before the running `act`.
    fn preemptions(&self, task: &Task) -> String {
        let mut inner = String::new();
        if let TaskKind::Gated(Gate::On(_), _) = task.kind {
            put!(inner, "return run.abort({:?});", *task.text);
        } else {
            for child in task.children() {
                inner += &self.preemptions(child);
            }
        }
        match &task.kind {
            TaskKind::Gated(gate, _) if !inner.is_empty() && !matches!(gate, Gate::Chance(_)) => {
                format!("if {} {{ {inner} }}", self.is_open(gate))
            }
            _ => inner,
        }
    }

    fn gated(&mut self, task: &Task, gate: &Gate, child: &Task) -> String {
        let is_open = match gate {
            // Only a `while` is asked again.
            Gate::While(_) => self.is_open(gate),
            &Gate::Chance(odds) => format!("resume || run.chance({})", self.site.number(odds)),
            _ => format!("resume || {}", self.is_open(gate)),
        };
        let text = &*task.text;
        let guard = gate.test().map_or(text, |test| &test.guard.text);
        let consumes = gate.test().map_or(0, |test| bits_of(&test.consumes));
        let mut taking = gate.test().map_or(String::new(), |test| self.taking(test));
        if !taking.is_empty() {
            taking = format!("if is_open && !resume {{ {taking} }}");
        }
        let mut call = self.call(child);
        if let Gate::Cooldown(cooldown) = gate {
            let cooldown = format!("({}, {})", cooldown.timer.index(), cooldown.length.index());
            call = format!("let status = {call}; run.cool_down(status, resume, {cooldown})");
        }
        format!(
            "let is_open = {is_open}; {taking}
            if let Some(status) = run.gate(is_open, resume, {text:?}, {guard:?}, \
            {consumes:#b}) {{ return status; }}
            {call}"
        )
    }
}
