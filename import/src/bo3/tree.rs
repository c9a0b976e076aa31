//! Reads an `.ai_bt`, and the fragments that it links to.

use super::files::Files;
use super::json::{Json, Object};
use crate::report::{Report, Word};
use sinew_dsl::{Code, Diagnostic, FileId, Span, limits};

const TYPES: &[&str] = &[
    "selector",
    "sequence",
    "parallel",
    "action",
    "condition_script",
    "condition_script_negate",
    "condition_service_script",
    "decorator_random",
    "link_node",
    "decorator_timer",
    "decorator_script",
    "probability_selector",
    "condition_blackboard",
    "behavior_state_machine",
];
const KEYS: &[&str] = &[
    "children",
    "scriptFunction",
    "interruptName",
    "cooldownMin",
    "cooldownMax",
    "percentChance",
    "ActionName",
    "StartFunction",
    "UpdateFunction",
    "TerminateFunction",
    "loopingAction",
    "actionTimeMax",
    "actionNotify",
];

pub struct Node {
    pub id: Option<Word>,
    pub span: Span,
    pub kind: Kind,
}

pub enum Kind {
    Selector(Vec<Node>),
    Sequence(Vec<Node>),
    Parallel(Vec<Node>),
    /// In percent.
    Chance(f64, Vec<Node>),
    Condition {
        function: Option<Word>,
        interrupt: Option<Word>,
        negated: bool,
    },
    /// The pause between calls is in milliseconds.
    Service {
        function: Option<Word>,
        pause: (f64, f64),
    },
    Action(Box<Action>),
    /// By its place among the fragments.
    Link(usize),
    /// It cannot be carried over, and fails.
    Lost(String),
}

pub struct Action {
    pub state: Word,
    /// A name for three script functions.
    pub registered: Option<Word>,
    /// For the start, each update and the end.
    pub hooks: [Option<Word>; 3],
    pub notify: Option<Word>,
    pub looping: bool,
    /// In milliseconds, or 0.
    pub timeout: f64,
}

pub struct Tree {
    pub root: Node,
    /// Each comes after those that it links to.
    pub fragments: Vec<(FileId, Node)>,
}

impl Tree {
    pub fn read(json: Json, files: &mut Files, report: &mut Report) -> Option<Self> {
        let mut reader = TreeReader {
            open: vec![json.span.file],
            files,
            report,
            fragments: Vec::new(),
            nodes: 0,
        };
        let root = reader.node(json, 0)?;
        Some(Self {
            root,
            fragments: reader.fragments,
        })
    }

    pub fn actions(&self) -> Vec<&Action> {
        let mut waiting = Vec::from_iter(self.fragments.iter().map(|(_, node)| node));
        let mut actions = Vec::new();
        waiting.push(&self.root);
        while let Some(node) = waiting.pop() {
            match &node.kind {
                Kind::Selector(children)
                | Kind::Sequence(children)
                | Kind::Parallel(children)
                | Kind::Chance(_, children) => {
                    waiting.extend(children.iter().rev());
                }
                Kind::Action(action) => actions.push(&**action),
                _ => {}
            }
        }
        actions
    }
}

struct TreeReader<'a, 'f> {
    files: &'a mut Files<'f>,
    report: &'a mut Report,
    fragments: Vec<(FileId, Node)>,
    /// The files being read, outermost first.
    open: Vec<FileId>,
    nodes: usize,
}

impl TreeReader<'_, '_> {
    fn node(&mut self, json: Json, depth: usize) -> Option<Node> {
        self.nodes += 1;
        if self.nodes > limits::TASKS {
            self.report.push(Diagnostic::limit(
                json.span,
                limits::TASKS,
                "nodes in one behavior",
            ));
            return None;
        } else if depth > limits::TREE_DEPTH {
            self.report.push(Diagnostic::limit(
                json.span,
                limits::TREE_DEPTH,
                "nodes and conditions inside one another",
            ));
            return None;
        }
        let mut fields = json.object(self.report)?;
        let ty = fields.required("type", self.report)?;
        let id = fields.word("id", self.report);
        let kind = self.kind(&ty, &mut fields, depth)?;
        fields.omit_rest(&format!("a node of type `{}`", ty.key()), KEYS, self.report);
        Some(Node {
            id,
            span: ty.span,
            kind,
        })
    }

    fn children(&mut self, fields: &mut Object, mut depth: usize, nests: bool) -> Vec<Node> {
        let mut children = Vec::new();
        for json in fields.list("children", self.report) {
            let child = self.node(json, depth + 1);
            // Whatever follows a condition in a sequence ends up inside it.
            depth += usize::from(
                nests
                    && matches!(
                        child,
                        Some(Node {
                            kind: Kind::Condition { .. },
                            ..
                        })
                    ),
            );
            children.extend(child);
        }
        children
    }

    fn kind(&mut self, ty: &Word, fields: &mut Object, depth: usize) -> Option<Kind> {
        let report = &mut *self.report;
        Some(match &*ty.key() {
            "selector" => Kind::Selector(self.children(fields, depth, false)),
            "sequence" => Kind::Sequence(self.children(fields, depth, true)),
            "parallel" => Kind::Parallel(self.children(fields, depth, true)),
            "decorator_random" => Kind::Chance(
                fields.number("percentChance", report).min(100.0),
                self.children(fields, depth, true),
            ),
            own @ ("condition_script" | "condition_script_negate") => {
                let function = fields.word("scriptFunction", report);
                let interrupt = fields.word("interruptName", report);
                if function.is_none() && interrupt.is_none() {
                    report.omit(
                        ty.span,
                        "this condition has no function and no interrupt, so it is taken to hold",
                    );
                }
                Kind::Condition {
                    function,
                    interrupt,
                    negated: own.ends_with("negate"),
                }
            }
            "condition_service_script" => {
                let function = fields.word("scriptFunction", report);
                if function.is_none() {
                    report.omit(ty.span, "this service has no function, and is left out");
                }
                Kind::Service {
                    function,
                    pause: (
                        fields.number("cooldownMin", report),
                        fields.number("cooldownMax", report),
                    ),
                }
            }
            "action" => Kind::Action(Box::new(Action {
                state: fields.required("ASMStateName", report)?,
                registered: fields
                    .word("ActionName", report)
                    .filter(|name| !name.is("defaultAction")),
                hooks: ["StartFunction", "UpdateFunction", "TerminateFunction"]
                    .map(|key| fields.word(key, report)),
                notify: fields.word("actionNotify", report),
                looping: fields.flag("loopingAction", report),
                timeout: fields.number("actionTimeMax", report),
            })),
            "link_node" => {
                let name = fields.required("fileName", report)?;
                self.link(&name, depth)?
            }
            own @ ("decorator_timer" | "decorator_script") => {
                report.omit(
                    ty.span,
                    format!("what a `{own}` does is not in the file, so its child runs without it"),
                );
                Kind::Sequence(self.children(fields, depth, true))
            }
            "probability_selector" => {
                report.omit(
                    ty.span,
                    "the odds of a `probability_selector` are not known, so it tries its children in order",
                );
                Kind::Selector(self.children(fields, depth, false))
            }
            own if TYPES.contains(&own) => {
                report.omit(
                    ty.span,
                    format!("a `{own}` cannot be carried over, so this node always fails"),
                );
                Kind::Lost(format!("a `{own}`"))
            }
            _ => {
                report.unknown(ty, "type of node", TYPES.iter().copied());
                return None;
            }
        })
    }

    fn link(&mut self, name: &Word, depth: usize) -> Option<Kind> {
        let Some(file) = self.files.fragment(name, self.report) else {
            let warning = Diagnostic::new(
                Code::NotImported,
                name.span,
                format!("cannot find `{name}`, so this node always fails"),
            );
            self.report.push(warning.help(
                "name the fragment among the files, or put it in its folder under the tree's",
            ));
            return Some(Kind::Lost(format!("the fragment `{name}`")));
        };
        if self.open.contains(&file) {
            let error = Diagnostic::new(
                Code::DuplicateName,
                name.span,
                format!("`{name}` links back to itself"),
            );
            self.report
                .push(error.help("fragments cannot link to one another in a circle"));
            return None;
        } else if let Some(known) = self.fragments.iter().position(|&(known, _)| known == file) {
            return Some(Kind::Link(known));
        }
        self.open.push(file);
        let root = self
            .files
            .json(file, self.report)
            .and_then(|json| self.node(json, depth + 1));
        self.open.pop();
        // A fragment with errors is kept too, so that it is read only once.
        let broken = Node {
            id: None,
            span: name.span,
            kind: Kind::Lost(String::new()),
        };
        self.fragments.push((file, root.unwrap_or(broken)));
        Some(Kind::Link(self.fragments.len() - 1))
    }
}
