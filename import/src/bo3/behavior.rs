//! Writes the tree as a behavior, and its fragments as subtrees.

use super::Spec;
use super::branch::{self, Branch, Endings, Form};
use super::interface::Role;
use super::tree::{Action, Kind, Node, Tree};
use crate::naming::{self, Namespace};
use crate::report::Word;
use crate::writer::{Text, Writer};
use sinew_dsl::{Code, Diagnostic, Level, Sources, Span};

/// How often the game evaluates a tree.
const PERIOD: &str = "50ms";

struct Converter<'a, 's> {
    spec: &'a mut Spec<'s>,
    fragments: Vec<(String, Endings)>,
    /// The interrupts of the `on`s around the current node. Those have used them up, but in the
    /// game they still hold.
    taken: Vec<String>,
    /// The interrupts that some branch so far could use up and then fail.
    spent: Vec<String>,
}

pub fn write(tree: &Tree, sources: &Sources, spec: &mut Spec, out: &mut Writer) {
    let mut converter = Converter {
        spec,
        fragments: Vec::new(),
        taken: Vec::new(),
        spent: Vec::new(),
    };
    let mut names = Namespace::default();
    let mut subtrees = Vec::new();
    for (file, node) in &tree.fragments {
        let name = names.claim(naming::snake(
            &sources
                .get(*file)
                .path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy(),
        ));
        let body = converter.in_turn(&[node], false);
        converter
            .fragments
            .push((name.clone(), branch::endings(&body)));
        subtrees.push((format!("subtree {name}"), node.span, body));
    }
    let root = converter.root(&tree.root);
    for (head, span, body) in [("behavior".to_owned(), tree.root.span, root)]
        .into_iter()
        .chain(subtrees)
    {
        out.gap();
        out.open(head, Some(span));
        body.into_iter().for_each(|branch| branch.write(out));
        out.close();
    }
}

fn is_guard(node: &Node) -> bool {
    matches!(node.kind, Kind::Condition { .. } | Kind::Service { .. })
}

impl Converter<'_, '_> {
    /// The game lets a tree choose nothing, and Sinew does not.
    fn root(&mut self, root: &Node) -> Vec<Branch> {
        let mut body = self.in_turn(&[root], false);
        let can_fail = branch::endings(&body).fails;
        let mut fallback = |span| {
            let warning = Diagnostic::new(
                Code::UndecidedBehavior,
                span,
                "the tree can end here without choosing a substate",
            );
            let warning = warning
                .note("the pose then stays as it is")
                .help("end it with an action that has no condition");
            self.spec.report.push(Diagnostic {
                level: Level::Warning,
                ..warning
            });
            let act = format!("#[allow(shadowed)] act {}", self.spec.places.fallback());
            Branch::new(
                span,
                Form::Act(act.into(), vec![format!("timeout {PERIOD}").into()]),
            )
        };
        branch::decide(&mut body, root.span, &mut fallback);
        match &mut body[..] {
            _ if !can_fail => {}
            [
                Branch {
                    form: Form::Select(choices),
                    ..
                },
            ] => choices.push(fallback(root.span)),
            _ => {
                body = vec![Branch::new(
                    root.span,
                    Form::Select(vec![Branch::of(root.span, body), fallback(root.span)]),
                )]
            }
        }
        body
    }

    /// The children of a sequence or, if `watching`, of a parallel. Conditions enclose what follows.
    fn in_turn(&mut self, nodes: &[&Node], watching: bool) -> Vec<Branch> {
        let mut branches = Vec::new();
        for (place, node) in nodes.iter().enumerate() {
            if let Kind::Condition { .. } = node.kind {
                let rest = &nodes[place..];
                let count = rest
                    .iter()
                    .take_while(|node| matches!(node.kind, Kind::Condition { .. }))
                    .count();
                let outer = self.taken.len();
                let heads = self.gates(&rest[..count], watching);
                let inner = self.in_turn(&rest[count..], watching);
                let own = self.taken.split_off(outer);
                self.spent
                    .extend(own.into_iter().filter(|_| branch::endings(&inner).fails));
                branches.extend(heads.into_iter().rev().fold(inner, |inner, head| {
                    vec![Branch::new(node.span, Form::Gate(head, inner))]
                }));
                break;
            }
            branches.extend(self.branch(node, watching));
        }
        branches
    }

    fn gates(&mut self, conditions: &[&Node], watching: bool) -> Vec<Text> {
        let mut requests = Vec::new();
        let mut tests = Vec::new();
        for node in conditions {
            let Kind::Condition {
                function,
                interrupt,
                negated,
            } = &node.kind
            else {
                continue;
            };
            if let Some(name) = interrupt
                .as_ref()
                .filter(|name| !self.taken.contains(&name.key()))
            {
                if self.spent.contains(&name.key()) {
                    let message = format!(
                        "an earlier branch can use up `{}` and then fail, and this one then misses it",
                        name.key()
                    );
                    self.spec.report.omit(name.span, message);
                }
                self.taken.push(name.key());
                requests.push(self.spec.interface.name(Role::Request, name));
            }
            let call = function
                .as_ref()
                .map(|name| self.spec.interface.name(Role::Condition, name).then("()"));
            tests.extend(call.map(|call| Text::from(if *negated { "!" } else { "" }).then(call)));
        }
        let gate = |word: &str, tests: Vec<Text>| {
            (!tests.is_empty()).then(|| Text::from(word).then(Text::join(tests, " && ")))
        };
        let on = requests.split_first().map(|(first, others)| {
            Text::from("on ")
                .then(first.clone())
                .then(gate(" if ", [others, &tests].concat()).unwrap_or_default())
        });
        let plain = if watching {
            gate("while ", tests)
        } else {
            gate("if ", tests).filter(|_| on.is_none())
        };
        on.into_iter().chain(plain).collect()
    }

    fn branch(&mut self, node: &Node, watching: bool) -> Option<Branch> {
        let span = node.span;
        let label = node.id.as_ref().map(Word::to_string);
        let labelled = |branch: Branch| Branch {
            label: label.clone().or(branch.label),
            ..branch
        };
        Some(match &node.kind {
            Kind::Selector(children) => {
                let choices = children
                    .iter()
                    .map(|child| Branch::of(child.span, self.in_turn(&[child], false)));
                labelled(Branch::new(
                    span,
                    if children.is_empty() {
                        Form::Fail
                    } else {
                        Form::Select(choices.collect())
                    },
                ))
            }
            Kind::Sequence(children) => labelled(Branch::of(
                span,
                self.in_turn(&Vec::from_iter(children), false),
            )),
            Kind::Parallel(children) => {
                let (guards, running): (Vec<_>, Vec<_>) =
                    children.iter().partition(|child| is_guard(child));
                if let Some(second) = running.get(1) {
                    self.spec.report.omit(
                        second.span,
                        "only one action can run at a time, so this runs after the one before it",
                    );
                }
                labelled(Branch::of(
                    span,
                    self.in_turn(&[guards, running].concat(), true),
                ))
            }
            Kind::Chance(percent, children) => {
                let head = format!("chance {}%", naming::decimal(*percent));
                Branch::new(
                    span,
                    Form::Gate(head.into(), self.in_turn(&Vec::from_iter(children), false)),
                )
            }
            Kind::Service { function, pause } => {
                self.service(function.as_ref()?, *pause, watching, span)
            }
            Kind::Action(action) => Branch::new(span, self.action(action)),
            &Kind::Link(fragment) => {
                let (name, endings) = &self.fragments[fragment];
                Branch::new(span, Form::Call(format!("call {name}").into(), *endings))
            }
            Kind::Lost(what) => Branch {
                label: Some(format!("Not imported: {what}.")),
                span,
                form: Form::Fail,
            },
            Kind::Condition { .. } => return None,
        })
    }

    /// In a sequence it runs only on the way in, which is how long a block of its own lasts.
    fn service(
        &mut self,
        function: &Word,
        (least, most): (f64, f64),
        watching: bool,
        span: Span,
    ) -> Branch {
        let call = self.spec.interface.name(Role::Action, function).then("()");
        let every = match (naming::decimal(least), naming::decimal(most)) {
            (from, to) if most > least => format!(" every {from}ms..{to}ms"),
            (from, _) if least > 0.0 => format!(" every {from}ms"),
            _ if watching => String::new(),
            _ => return Branch::new(span, Form::Effect(call)),
        };
        let service = Branch::new(
            span,
            Form::Effect(Text::from("service ").then(call).then(every)),
        );
        if watching {
            service
        } else {
            Branch::new(span, Form::Block(vec![service]))
        }
    }

    fn action(&mut self, action: &Action) -> Form {
        let Spec {
            interface,
            places,
            report,
            ..
        } = &mut *self.spec;
        let state = if action.state.text.contains('>') {
            let error = Diagnostic::new(
                Code::LayerOrder,
                action.state.span,
                format!(
                    "`{}` is a transition, which a tree cannot ask for",
                    action.state
                ),
            );
            report.push(error.help(
                "ask for the substate where it leads; the state machine plays the transition on the way",
            ));
            None
        } else {
            places.find(&action.state, false, report)
        };
        let mut options = Vec::from_iter(action.looping.then(|| Text::from("loop")));
        options.extend(
            (action.timeout > 0.0)
                .then(|| format!("timeout {}ms", naming::decimal(action.timeout)).into()),
        );
        for (place, (word, part)) in [
            ("enter ", "start"),
            ("update ", "update"),
            ("exit ", "terminate"),
        ]
        .into_iter()
        .enumerate()
        {
            let registered = action.registered.as_ref().map(|name| {
                let stem = if name.text.contains(char::is_lowercase) {
                    name.text.clone()
                } else {
                    name.key()
                };
                Word {
                    text: format!("{stem}_{part}"),
                    span: name.span,
                }
            });
            let functions = registered.iter().chain(&action.hooks[place]);
            let mut effects =
                Vec::from_iter(functions.map(|name| interface.name(Role::Action, name).then("()")));
            effects.extend(
                action
                    .notify
                    .as_ref()
                    .filter(|_| place == 0)
                    .map(|name| Text::from("emit ").then(interface.name(Role::Event, name))),
            );
            options.extend(match effects.len() {
                0 => None,
                1 => Some(Text::from(word).then(effects.remove(0))),
                _ => Some(
                    Text::from(word)
                        .then("{ ")
                        .then(Text::join(effects, "; "))
                        .then("; }"),
                ),
            });
        }
        Form::Act(
            Text::from("act ").then(state.unwrap_or_else(|| places.fallback().into())),
            options,
        )
    }
}
