//! How a save knows again what has no name. Stored saves are compared with these, so a change here
//! makes each of them a worse guide.

use sinew_model::{
    At, Effect, Expr, Gate, Machine, Moment, Node, NodeId, Renamed, Task, TaskKind, TimerId,
};
use sinew_runtime::save::schema::{self, Likeness};
use sinew_runtime::save::token;

pub fn digest(text: &str) -> u32 {
    token(text.as_bytes(), false)
}

pub fn at(machine: &Machine, at: &At) -> schema::At {
    let mut text = String::new();
    let mut touches = 0;
    for effect in Effect::flatten(&at.effects) {
        let value = |name| machine.names_of(Renamed::Value, name);
        let mut names = match *effect {
            Effect::Adjust { meter, .. } => value(&machine.meters[meter].name),
            Effect::StartTimer(timer, _) => value(&machine.timers[timer].0),
            Effect::Action(function) => vec![machine.externs[function].name.text.clone()],
            Effect::Emit(event, _) => vec![machine.events[event].name.text.clone()],
            Effect::Pause(_) => vec!["pause".to_owned()],
            _ => Vec::new(),
        };
        for var in effect.written() {
            names.append(&mut machine.var_names(&machine.vars[var]));
        }
        for name in &names {
            touches |= 1 << (digest(name) >> 27);
        }
        text += names.first().map_or("if", String::as_str);
        for operand in effect.operands() {
            describe(machine, operand, &mut text);
        }
        text.push(';');
    }
    schema::At {
        moment: match at.moment {
            Moment::Time(time, _) => *time,
            Moment::Mark(mark, _) => digest(&machine.marks[mark].0.text),
        },
        effects: digest(&text),
        touches,
    }
}

fn describe(machine: &Machine, expr: &Expr, text: &mut String) {
    for part in expr.parts() {
        *text += &match *part {
            Expr::Number(id) => format!(" {}", machine.number(id)),
            Expr::Bool(truth) => format!(" {truth}"),
            Expr::Var(id) => format!(" {}", machine.vars[id].name),
            Expr::Input(id) => format!(" {}", machine.inputs[id].name),
            _ => continue,
        };
    }
}

/// Its first clip, and which way that runs.
fn subject(machine: &Machine, node: &Node) -> String {
    match node.clip_set.takes.first() {
        Some(take) => format!("{} {}", machine.clips[take.clip].name, take.reversed),
        None => String::new(),
    }
}

/// For the nodes of one state, in their order.
pub fn parts(machine: &Machine, nodes: &[NodeId]) -> Vec<Likeness> {
    let mut all = Vec::new();
    for &id in nodes {
        let node = &machine.nodes[id];
        let subject = subject(machine, node);
        let mut text = format!(
            "{subject} {} {:?}",
            node.role as u8,
            node.fixed_length(None)
        );
        for &rule in node.at_end.iter().chain(&node.ongoing) {
            text += &machine.rules[rule].caption;
        }
        all.push((subject, [digest(&text), 0, 0]));
    }
    for place in 1..all.len() {
        all[place].1[1] = all[place - 1].1[0];
        all[place - 1].1[2] = all[place].1[0];
    }
    among_twins(&all)
}

/// Each has what makes twins of two, and its digests.
fn among_twins(all: &[(String, [u32; 3])]) -> Vec<Likeness> {
    let mut counts = std::collections::HashMap::new();
    let mut likenesses = Vec::new();
    for (key, [own, before, after]) in all {
        let count = counts.entry(key).or_insert(0_u16);
        likenesses.push(Likeness {
            own: *own,
            before: *before,
            after: *after,
            place: *count,
            twins: 0,
        });
        *count += 1;
    }
    for (likeness, (key, _)) in likenesses.iter_mut().zip(all) {
        likeness.twins = counts[key];
    }
    likenesses
}

/// Those of the acts, and those of the timers that have no name.
#[derive(Default)]
pub struct Nameless {
    pub acts: Vec<Likeness>,
    pub timers: Vec<(TimerId, Likeness)>,
}

impl Nameless {
    pub fn of(machine: &Machine) -> Self {
        let mut found = Found {
            machine,
            acts: Vec::new(),
            timers: Vec::new(),
            ids: Vec::new(),
        };
        for (id, layer) in machine.layers.iter() {
            for timer in [layer.dwell, layer.beat].into_iter().flatten() {
                found.timer(timer, [digest(&machine.layer_names(id)[0]), 0, 0]);
            }
        }
        if let Some(behavior) = &machine.behavior {
            found.task(&behavior.root, "", "");
            for service in &behavior.services {
                if let Some((timer, ..)) = service.every {
                    let name = digest(&machine.externs[service.action].name.text);
                    found.timer(timer, [name, name, name]);
                }
            }
            if let Some(timeout) = behavior.acts.iter().find_map(|act| act.timeout) {
                found.timer(timeout.timer, [0; 3]);
            }
        }
        Self {
            acts: among_twins(&found.acts),
            timers: found
                .ids
                .into_iter()
                .zip(among_twins(&found.timers))
                .collect(),
        }
    }
}

struct Found<'a> {
    machine: &'a Machine,
    acts: Vec<(String, [u32; 3])>,
    timers: Vec<(String, [u32; 3])>,
    ids: Vec<TimerId>,
}

impl Found<'_> {
    fn timer(&mut self, timer: TimerId, digests: [u32; 3]) {
        self.ids.push(timer);
        self.timers
            .push((self.machine.timers[timer].0.text.clone(), digests));
    }

    /// `around` is the text of the gates that it lies in, and `before` that of its elder sibling.
    fn task(&mut self, task: &Task, around: &str, before: &str) {
        let machine = self.machine;
        let acts = machine
            .behavior
            .as_ref()
            .map_or(&[][..], |behavior| &behavior.acts);
        let path = |act: usize| {
            acts.get(act)
                .map_or("", |act| &machine.states[act.state].path)
        };
        let mut within = around.to_owned();
        match &task.kind {
            &TaskKind::Act(act) => {
                self.acts.push((
                    path(act).to_owned(),
                    [around, &task.text, before].map(digest),
                ));
            }
            TaskKind::Gated(gate, _) => {
                if let Gate::Cooldown(cooldown) = gate {
                    self.timer(
                        cooldown.timer,
                        [path(task.acts.start), &task.text, around].map(digest),
                    );
                }
                within = format!("{} {}", digest(around), *task.text);
            }
            _ => {}
        }
        let mut before = "";
        for child in task.children() {
            self.task(child, &within, before);
            before = &child.text;
        }
    }
}
