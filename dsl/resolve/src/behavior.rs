//! Behavior trees.

use super::machine::Resolver;
use super::namespace::Namespace;
use super::sequences::recursion;
use sinew_base::Span;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic};
use sinew_model::{
    Act, Aside, Behavior, Cooldown, Effect, Expr, Gate, Guard, Name, Place, Service, StateId, Task,
    TaskKind,
};
use sinew_model::{Test, TimerId, Type};
use sinew_runtime::arith;
use sinew_syntax::ast::{self, Member, MemberKind, StatePath, Weighted};

/// What the nodes of one tree share.
struct Tree<'a> {
    subtrees: Namespace<&'a ast::Task>,
    acts: Vec<Act>,
    services: Vec<Service>,
    /// Those around the current node.
    cooldowns: Vec<Cooldown>,
    /// Only one action runs at a time, so all share this.
    timeout: Option<TimerId>,
    size: usize,
}

impl<'a> Resolver<'a, '_> {
    pub fn behavior(&mut self, members: &'a [Member]) {
        let subtrees = Namespace::new("subtree");
        let mut tree = Tree {
            subtrees,
            acts: Vec::new(),
            services: Vec::new(),
            cooldowns: Vec::new(),
            timeout: None,
            size: 0,
        };
        for member in members {
            match &member.kind {
                MemberKind::Subtree { name, body } => {
                    self.declare_subtrees(Some(name), body, &mut tree)
                }
                MemberKind::Behavior(root) => self.declare_subtrees(None, root, &mut tree),
                _ => {}
            }
        }
        if let Some(MemberKind::Behavior(root)) = self.only(members, "behavior", |kind| {
            matches!(kind, MemberKind::Behavior(_))
        }) {
            let root = self.task(root, &mut tree);
            self.machine.behavior = Some(Behavior {
                root,
                acts: std::mem::take(&mut tree.acts),
                services: std::mem::take(&mut tree.services),
            });
        }
        self.machine
            .header
            .parts
            .extend(tree.subtrees.iter().map(|(name, _)| name.span));
        let unused: Vec<(Name, &ast::Task)> = tree
            .subtrees
            .unused()
            .map(|(name, &body)| (name.clone(), body))
            .collect();
        for (name, body) in unused {
            self.only_for_errors(|resolver| drop(resolver.task(body, &mut tree)));
            self.machine
                .header
                .unused
                .extend(self.base.is_none().then_some(("subtree", name)));
        }
    }

    fn declare_subtrees(&mut self, name: Option<&Name>, task: &'a ast::Task, tree: &mut Tree<'a>) {
        if let Some(name) = name {
            tree.subtrees.define(name, task, self.shared.report);
        }
        match &task.kind {
            ast::TaskKind::Subtree { name, body } => self.declare_subtrees(Some(name), body, tree),
            ast::TaskKind::Block(children) | ast::TaskKind::Select(children) => {
                children
                    .iter()
                    .for_each(|child| self.declare_subtrees(None, child, tree));
            }
            ast::TaskKind::Random(arms) => arms
                .iter()
                .for_each(|(_, child)| self.declare_subtrees(None, child, tree)),
            ast::TaskKind::Gated(_, child) => self.declare_subtrees(None, child, tree),
            _ => {}
        }
    }

    fn task(&mut self, written: &ast::Task, tree: &mut Tree) -> Task {
        let first = tree.acts.len();
        let span = written.keyword;
        tree.size += 1;
        let kind = if tree.size > limits::TASKS {
            self.report(Diagnostic::limit(
                span,
                limits::TASKS,
                "nodes in one behavior, with every subtree written out",
            ));
            None
        } else if self.spend(1, span) && self.descend(span) {
            let kind = self.task_kind(written, tree);
            self.nesting -= 1;
            kind
        } else {
            None
        };
        let kind = kind.unwrap_or(TaskKind::List {
            select: false,
            services: Vec::new(),
            children: Vec::new(),
        });
        Task {
            span,
            text: Aside(written.kind.to_string()),
            acts: first..tree.acts.len(),
            kind,
        }
    }

    fn task_kind(&mut self, written: &ast::Task, tree: &mut Tree) -> Option<TaskKind> {
        Some(match &written.kind {
            ast::TaskKind::Block(children) => self.list(false, children, tree),
            ast::TaskKind::Select(children) => self.list(true, children, tree),
            ast::TaskKind::Service { .. } | ast::TaskKind::Subtree { .. } => {
                self.list(false, std::slice::from_ref(written), tree)
            }
            ast::TaskKind::Random(arms) => {
                if let Some((extra, _)) = arms.get(limits::CHOICES) {
                    self.report(Diagnostic::limit(
                        extra.span,
                        limits::CHOICES,
                        "choices in one `random`",
                    ));
                    return None;
                }
                let weights: Vec<_> = arms
                    .iter()
                    .map(|(weight, _)| Weighted {
                        weight: Some(weight.clone()),
                        choice: (),
                    })
                    .collect();
                TaskKind::Random {
                    weights: self.weights(&weights),
                    children: arms
                        .iter()
                        .map(|(_, child)| self.task(child, tree))
                        .collect(),
                }
            }
            ast::TaskKind::Gated(gate, child) => {
                let gate = self.gate(gate, written.keyword);
                let outer = tree.cooldowns.len();
                if let Gate::Cooldown(cooldown) = gate {
                    tree.cooldowns.push(cooldown);
                }
                let child = self.task(child, tree);
                tree.cooldowns.truncate(outer);
                TaskKind::Gated(gate, Box::new(child))
            }
            ast::TaskKind::Call(name) => {
                let body = *tree.subtrees.find(name, self.shared.report)?;
                if self.calls.contains(&body.keyword) {
                    self.report(recursion(name, "subtree"));
                    return None;
                }
                self.calls.push(body.keyword);
                let kind = self.task_kind(body, tree);
                self.calls.pop();
                kind?
            }
            ast::TaskKind::Effect(effect) => {
                TaskKind::Effect(self.effects(std::slice::from_ref(effect)).pop()?)
            }
            ast::TaskKind::Act(act) => {
                let act = self.act(act, written, tree)?;
                tree.acts.push(act);
                TaskKind::Act(tree.acts.len() - 1)
            }
        })
    }

    fn list(&mut self, select: bool, written: &[ast::Task], tree: &mut Tree) -> TaskKind {
        let mut services = Vec::new();
        let mut children = Vec::new();
        for child in written {
            // `task` counts the rest.
            let is_node = !matches!(
                child.kind,
                ast::TaskKind::Subtree { .. } | ast::TaskKind::Service { .. }
            );
            if tree.size > limits::TASKS || !self.spend(usize::from(!is_node), child.keyword) {
                break;
            }
            match &child.kind {
                ast::TaskKind::Subtree { .. } => {}
                ast::TaskKind::Service { action, every } => {
                    let every = every.as_ref().map(|(least, most)| {
                        let timer = self.hidden_timer("service", action.span);
                        let from = self.time_number(least);
                        let to = most.as_ref().map(|most| self.time_number(most));
                        if to.is_some_and(|to| self.machine.number(to) < self.machine.number(from))
                        {
                            self.mismatch(least.span, "the shorter time comes first", None);
                        }
                        (timer, from, to)
                    });
                    if let Some(Effect::Action(action)) = self.action(action) {
                        services.push(tree.services.len());
                        tree.services.push(Service { action, every });
                    }
                }
                _ => children.push(self.task(child, tree)),
            }
        }
        TaskKind::List {
            select,
            services,
            children,
        }
    }

    fn gate(&mut self, written: &ast::Gate, span: Span) -> Gate {
        match written {
            ast::Gate::If(guard) => Gate::If(test(self.guard(guard))),
            ast::Gate::While(guard) => Gate::While(test(self.guard(guard))),
            ast::Gate::On(request, guard) => {
                let pressed = self
                    .request(request)
                    .map_or(Expr::Bool(false), Expr::Request);
                Gate::On(test(match guard.as_ref().map(|guard| self.guard(guard)) {
                    Some(Guard { expr, span, text }) => Guard {
                        expr: Expr::All(vec![pressed, expr]),
                        span,
                        text: Aside(format!("{request} if {}", *text)),
                    },
                    None => Guard {
                        expr: pressed,
                        span: request.span,
                        text: Aside(request.text.clone()),
                    },
                }))
            }
            ast::Gate::Chance(odds) => {
                let value = self.constant(odds, &Type::Real).unwrap_or(0);
                if !(0..=arith::ONE).contains(&value) {
                    self.mismatch(
                        odds.span,
                        "a chance lies between 0% and 100%",
                        Some("write it as in `chance 25%`".to_owned()),
                    );
                }
                Gate::Chance(self.machine.numbers.push(value))
            }
            ast::Gate::Cooldown(time) => Gate::Cooldown(Cooldown {
                timer: self.hidden_timer("cooldown", span),
                length: self.time_number(time),
            }),
        }
    }

    fn act(&mut self, written: &ast::Act, task: &ast::Task, tree: &mut Tree) -> Option<Act> {
        let state = self.goal(&written.state, written.bridge_to.as_ref());
        let timeout = written.timeout.as_ref().map(|time| {
            let timer = *tree
                .timeout
                .get_or_insert_with(|| self.hidden_timer("timeout", time.span));
            Cooldown {
                timer,
                length: self.time_number(time),
            }
        });
        let until = written.until.as_ref().map(|guard| test(self.guard(guard)));
        let [enter, update, exit] =
            [&written.enter, &written.update, &written.exit].map(|hook| self.effects(hook));
        let text = Aside(task.kind.to_string());
        Some(Act {
            text,
            state: state?,
            looping: written.looping,
            until,
            timeout,
            enter,
            update,
            exit,
            cooldowns: tree.cooldowns.clone(),
        })
    }

    fn goal(&mut self, path: &StatePath, bridge_to: Option<&StatePath>) -> Option<StateId> {
        let name = &path.name;
        let is_place = self.groups.peek(&name.text).is_some()
            || self
                .states
                .iter()
                .any(|states| states.peek(&name.text).is_some());
        let playing = |&state: &StateId| {
            self.machine.states[state].caption.split(['[', ' ']).next() == Some(&name.text)
        };
        let is_bridge = !is_place
            && self
                .machine
                .bridges
                .iter()
                .map(|bridge| bridge.state)
                .any(|state| playing(&state));
        if bridge_to.is_some() || is_bridge {
            let span = path.span().to(bridge_to.unwrap_or(path).span());
            let error =
                Diagnostic::new(Code::LayerOrder, span, "a behavior cannot ask for a bridge");
            self.report(
                error.help("ask for the state beyond it; the machine plays the bridge on the way"),
            );
            return None;
        }
        if let Some(playable) = self
            .playables
            .get(&name.text)
            .filter(|_| !is_place && path.group.is_none())
        {
            let message = format!(
                "`{name}` is {}, and `act` asks for a state",
                playable.level().with_article()
            );
            self.report(
                Diagnostic::new(Code::UnknownName, name.span, message)
                    .help("name a state that plays it"),
            );
            return None;
        }
        Some(match self.place(path)? {
            Place::State(state) => state,
            Place::Group(group) => self.machine.groups[group].first(),
        })
    }
}

fn test(guard: Guard) -> Test {
    Test {
        consumes: Expr::requests_named([&guard.expr]),
        guard,
    }
}
