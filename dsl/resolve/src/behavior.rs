//! Behavior trees.

use crate::context::Context;
use crate::expr::{self, Scope, calls, constant};
use crate::index::Kind;
use crate::names::Namespace;
use crate::nesting::Nesting;
use crate::playables::Playables;
use crate::{effects, members, random, unused};
use sinew_base::{Code, Span, limits};
use sinew_model::{Act, Aside, Behavior, Cooldown, Expr, Gate, Guard, Name, Place, Service};
use sinew_model::{StateId, Task, TaskKind, Test, TimerId, Type};
use sinew_runtime::arith;
use sinew_syntax::ast::{self, MemberKind, StatePath};

/// What the nodes of one tree share.
struct Tree<'t, 'a> {
    playables: &'t Playables<'a>,
    subtrees: Namespace<&'a ast::Task>,
    acts: Vec<Act>,
    services: Vec<Service>,
    /// Those around the current node.
    cooldowns: Vec<Cooldown>,
    /// Only one action runs at a time, so all share this.
    timeout: Option<TimerId>,
    size: usize,
}

pub fn read<'a>(cx: &mut Context<'a>, playables: &Playables<'a>) {
    let mut tree = Tree {
        playables,
        subtrees: Namespace::new("subtree", &cx.owner),
        acts: Vec::new(),
        services: Vec::new(),
        cooldowns: Vec::new(),
        timeout: None,
        size: 0,
    };
    for member in cx.members {
        match &member.kind {
            MemberKind::Subtree { name, body } => tree.declare(name, body),
            MemberKind::Behavior(root) => tree.declare_within(root),
            _ => {}
        }
    }
    let root = members::only(cx, "behavior", &|kind| {
        matches!(kind, MemberKind::Behavior(_))
    });
    if let Some(MemberKind::Behavior(root)) = root {
        cx.machine.behavior = Some(Behavior {
            root: tree.task(cx, root, &Nesting::TOP),
            acts: std::mem::take(&mut tree.acts),
            services: std::mem::take(&mut tree.services),
        });
    }
    let mut uncalled = Vec::new();
    for place in 0..tree.subtrees.len() {
        let (name, _) = tree.subtrees.entry(place);
        cx.machine.header.parts.push(name.span);
        if !tree.subtrees.is_used(place) {
            uncalled.push(place);
        }
    }
    for &place in &uncalled {
        let (name, body) = tree.subtrees.entry(place);
        unused::note(cx, name.clone(), Some("subtree"), &[]);
        unused::only_for_errors(cx, &mut |cx| {
            tree.task(cx, body, &Nesting::TOP);
        });
    }
}

impl<'a> Tree<'_, 'a> {
    fn declare(&mut self, name: &Name, body: &'a ast::Task) {
        self.subtrees.define(name, Kind::Subtree, body);
        self.declare_within(body);
    }

    fn declare_within(&mut self, task: &'a ast::Task) {
        match &task.kind {
            ast::TaskKind::Subtree { name, body } => self.declare(name, body),
            ast::TaskKind::Block(children) | ast::TaskKind::Select(children) => {
                for child in children {
                    self.declare_within(child);
                }
            }
            ast::TaskKind::Random(arms) => {
                for (_, child) in arms {
                    self.declare_within(child);
                }
            }
            ast::TaskKind::Gated(_, child) => self.declare_within(child),
            _ => {}
        }
    }

    fn task(&mut self, cx: &mut Context, written: &ast::Task, nesting: &Nesting) -> Task {
        let first = self.acts.len();
        let span = written.keyword;
        let text = written.kind.to_string();
        let mut kind = None;
        self.size += 1;
        if self.size > limits::TASKS {
            let what = "nodes in one behavior, with every subtree written out";
            cx.log.limit(span, limits::TASKS, what);
        } else if cx.spend(1, span)
            && let Some(nesting) = nesting.descend(span, cx.log)
        {
            kind = self.kind(cx, written, &text, &nesting);
        }
        Task {
            span,
            text: Aside(text),
            acts: first..self.acts.len(),
            kind: match kind {
                Some(kind) => kind,
                None => self.list(cx, false, &[], nesting),
            },
        }
    }

    /// `text` is the node as written.
    fn kind(
        &mut self,
        cx: &mut Context,
        written: &ast::Task,
        text: &str,
        nesting: &Nesting,
    ) -> Option<TaskKind> {
        Some(match &written.kind {
            ast::TaskKind::Block(children) => self.list(cx, false, children, nesting),
            ast::TaskKind::Select(children) => self.list(cx, true, children, nesting),
            ast::TaskKind::Service { .. } | ast::TaskKind::Subtree { .. } => {
                self.list(cx, false, std::slice::from_ref(written), nesting)
            }
            ast::TaskKind::Random(arms) => return self.random(cx, arms, nesting),
            ast::TaskKind::Gated(own, child) => {
                let gate = gate(cx, own, written.keyword);
                let outer = self.cooldowns.len();
                if let Gate::Cooldown(cooldown) = gate {
                    self.cooldowns.push(cooldown);
                }
                let child = self.task(cx, child, nesting);
                self.cooldowns.truncate(outer);
                TaskKind::Gated(gate, Box::new(child))
            }
            ast::TaskKind::Call(name) => {
                let body = self.subtrees.find(name)?;
                if nesting.recurs(name, body.keyword, "subtree", cx.log) {
                    return None;
                }
                return self.kind(cx, body, text, &nesting.inside(body.keyword));
            }
            ast::TaskKind::Effect(effect) => {
                let effect = std::slice::from_ref(effect);
                TaskKind::Effect(effects::read(cx, &Scope::ITEM, effect).pop()?)
            }
            ast::TaskKind::Act(act) => return self.act(cx, act, text),
        })
    }

    fn random(
        &mut self,
        cx: &mut Context,
        arms: &[(ast::Expr, ast::Task)],
        nesting: &Nesting,
    ) -> Option<TaskKind> {
        if random::choices(cx, arms, |(weight, _)| weight.span).len() < arms.len() {
            return None;
        }
        let weights = random::weights(cx, &Scope::ITEM, arms, |(weight, _)| Some(weight));
        let mut children = Vec::new();
        for (_, child) in arms {
            children.push(self.task(cx, child, nesting));
        }
        Some(TaskKind::Random { weights, children })
    }

    fn list(
        &mut self,
        cx: &mut Context,
        select: bool,
        written: &[ast::Task],
        nesting: &Nesting,
    ) -> TaskKind {
        let mut services = Vec::new();
        let mut children = Vec::new();
        for child in written {
            // `task` counts the rest.
            let is_counted_here = matches!(
                child.kind,
                ast::TaskKind::Subtree { .. } | ast::TaskKind::Service { .. }
            );
            if self.size > limits::TASKS || !cx.spend(is_counted_here.into(), child.keyword) {
                break;
            }
            match &child.kind {
                ast::TaskKind::Subtree { .. } => {}
                ast::TaskKind::Service { action, every } => {
                    if let Some(service) = service(cx, action, every) {
                        services.push(self.services.len());
                        self.services.push(service);
                    }
                }
                _ => children.push(self.task(cx, child, nesting)),
            }
        }
        TaskKind::List {
            select,
            services,
            children,
        }
    }

    fn act(&mut self, cx: &mut Context, written: &ast::Act, text: &str) -> Option<TaskKind> {
        let scope = &Scope::ITEM;
        let state = goal(cx, self.playables, written);
        let mut timeout = None;
        if let Some(time) = &written.timeout {
            let timer = match self.timeout {
                Some(shared) => shared,
                None => *self.timeout.insert(cx.hidden_timer("timeout", time.span)),
            };
            let length = constant::tuned_time(cx, scope, time);
            timeout = Some(Cooldown { timer, length });
        }
        let until = expr::optional_guard(cx, scope, &written.until).map(test);
        let enter = effects::read(cx, scope, &written.enter);
        let update = effects::read(cx, scope, &written.update);
        let exit = effects::read(cx, scope, &written.exit);
        self.acts.push(Act {
            state: state?,
            text: Aside(text.to_owned()),
            looping: written.looping,
            until,
            timeout,
            enter,
            update,
            exit,
            cooldowns: self.cooldowns.clone(),
        });
        Some(TaskKind::Act(self.acts.len() - 1))
    }
}

fn service(
    cx: &mut Context,
    action: &Name,
    period: &Option<(ast::Expr, Option<ast::Expr>)>,
) -> Option<Service> {
    let mut every = None;
    if let Some((least, most)) = period {
        let timer = cx.hidden_timer("service", action.span);
        let from = constant::tuned_time(cx, &Scope::ITEM, least);
        let to = constant::optional_time(cx, &Scope::ITEM, most);
        if let Some(to) = to
            && cx.machine.number(to) < cx.machine.number(from)
        {
            cx.log.mismatch(least.span, "the shorter time comes first");
        }
        every = Some((timer, from, to));
    }
    let action = effects::action(cx, &Scope::ITEM, action)?;
    Some(Service { action, every })
}

fn gate(cx: &mut Context, written: &ast::Gate, span: Span) -> Gate {
    let scope = &Scope::ITEM;
    match written {
        ast::Gate::If(guard) => Gate::If(test(expr::guard(cx, scope, guard))),
        ast::Gate::While(guard) => Gate::While(test(expr::guard(cx, scope, guard))),
        ast::Gate::On(request, guard) => Gate::On(test(pressed(cx, request, guard))),
        ast::Gate::Chance(odds) => {
            let value = constant::known(cx, scope, odds, &Type::Real).unwrap_or(0);
            if !(0..=arith::ONE).contains(&value) {
                cx.log.mismatch_with_help(
                    odds.span,
                    "a chance lies between 0% and 100%",
                    "write it as in `chance 25%`",
                );
            }
            Gate::Chance(cx.number(value))
        }
        ast::Gate::Cooldown(time) => Gate::Cooldown(Cooldown {
            timer: cx.hidden_timer("cooldown", span),
            length: constant::tuned_time(cx, scope, time),
        }),
    }
}

/// The guard of `on request if guard`.
fn pressed(cx: &mut Context, request: &Name, guard: &Option<ast::Expr>) -> Guard {
    let pressed = match calls::request(cx, &Scope::ITEM, request) {
        Some(id) => Expr::Request(id),
        None => Expr::Bool(false),
    };
    match expr::optional_guard(cx, &Scope::ITEM, guard) {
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
    }
}

fn test(guard: Guard) -> Test {
    Test {
        consumes: expr::consumed(std::slice::from_ref(&guard)),
        guard,
    }
}

/// The state that an `act` asks for.
fn goal(cx: &Context, playables: &Playables, written: &ast::Act) -> Option<StateId> {
    let path @ StatePath { name, group } = &written.state;
    let is_place = cx.names.places.has(&name.text);
    if written.bridge_to.is_some() || !is_place && is_played_by_a_bridge(cx, &name.text) {
        let last = written.bridge_to.as_ref().unwrap_or(path);
        cx.log.error_with_help(
            Code::LayerOrder,
            path.span().to(last.span()),
            "a behavior cannot ask for a bridge",
            "ask for the state beyond it; the machine plays the bridge on the way",
        );
        return None;
    }
    // A sequence that only shares its name with the state is still unplayed.
    if !is_place
        && let Some(playable) = playables.names.excuse(&name.text)
        && group.is_none()
    {
        let what = playable.level().with_article();
        cx.log.error_with_help(
            Code::UnknownName,
            name.span,
            &format!("`{name}` is {what}, and `act` asks for a state"),
            "name a state that plays it",
        );
        return None;
    }
    Some(match cx.names.places.find(cx, path)? {
        Place::State(state) => state,
        Place::Group(group) => cx.machine.groups[group].first(),
    })
}

fn is_played_by_a_bridge(cx: &Context, text: &str) -> bool {
    cx.machine.bridges.iter().any(|bridge| {
        let caption = cx.machine.states[bridge.state].caption.as_bytes();
        // A slice or `reversed` may follow the name.
        matches!(
            caption.strip_prefix(text.as_bytes()),
            Some([] | [b'[' | b' ', ..])
        )
    })
}
