//! A behavior in Sinew's own terms, and how to make sure that it always chooses a state.

use crate::writer::{Text, Writer};
use sinew_dsl::Span;

pub struct Branch {
    /// A comment to stand above it.
    pub label: Option<String>,
    pub span: Span,
    pub form: Form,
}

pub enum Form {
    Block(Vec<Branch>),
    Select(Vec<Branch>),
    Gate(Text, Vec<Branch>),
    Effect(Text),
    /// With its options.
    Act(Text, Vec<Text>),
    Call(Text, Endings),
    Fail,
}

/// The ways in which a branch may end before it has chosen a state.
#[derive(Clone, Copy)]
pub struct Endings {
    pub succeeds: bool,
    pub fails: bool,
}

/// Those of branches that run in turn.
pub fn endings(branches: &[Branch]) -> Endings {
    let mut all = Endings {
        succeeds: true,
        fails: false,
    };
    for branch in branches {
        if all.succeeds {
            let own = branch.endings();
            all = Endings {
                succeeds: own.succeeds,
                fails: all.fails || own.fails,
            };
        }
    }
    all
}

impl Branch {
    pub fn new(span: Span, form: Form) -> Self {
        Self {
            label: None,
            span,
            form,
        }
    }

    /// Branches that run in turn, as one.
    pub fn of(span: Span, mut branches: Vec<Self>) -> Self {
        match &branches[..] {
            // A service belongs to its block.
            [
                Self {
                    form: Form::Effect(_),
                    ..
                },
            ]
            | []
            | [_, _, ..] => Self::new(span, Form::Block(branches)),
            [_] => branches.remove(0),
        }
    }

    fn endings(&self) -> Endings {
        match &self.form {
            Form::Block(branches) => endings(branches),
            Form::Gate(_, branches) => Endings {
                fails: true,
                ..endings(branches)
            },
            Form::Select(branches) => branches.iter().map(Self::endings).fold(
                Endings {
                    succeeds: false,
                    fails: true,
                },
                |all, own| Endings {
                    succeeds: all.succeeds || (all.fails && own.succeeds),
                    fails: all.fails && own.fails,
                },
            ),
            Form::Effect(_) => Endings {
                succeeds: true,
                fails: false,
            },
            Form::Act(..) => Endings {
                succeeds: false,
                fails: false,
            },
            Form::Call(_, endings) => *endings,
            Form::Fail => Endings {
                succeeds: false,
                fails: true,
            },
        }
    }

    pub fn write(self, out: &mut Writer) {
        if let Some(label) = &self.label {
            out.comment("//", label);
        }
        let (head, branches) = match self.form {
            Form::Block(branches) => (Text::default(), branches),
            Form::Select(branches) => ("select".into(), branches),
            Form::Gate(head, branches) => (head, branches),
            Form::Effect(line) | Form::Call(line, _) => {
                return out.line(line.then(";").at(self.span));
            }
            Form::Act(head, options) => return out.statement(head, options, self.span),
            Form::Fail => {
                return out.line(Text::from("#[allow(shadowed)] if false {}").at(self.span));
            }
        };
        out.open(head, Some(self.span));
        branches.into_iter().for_each(|branch| branch.write(out));
        out.close();
    }
}

/// Adds `fallback` wherever `branches` could succeed without having chosen a state.
pub fn decide(branches: &mut Vec<Branch>, span: Span, fallback: &mut dyn FnMut(Span) -> Branch) {
    if !endings(branches).succeeds {
        return;
    }
    match branches.last_mut() {
        Some(Branch {
            form: Form::Block(inner) | Form::Gate(_, inner),
            span,
            ..
        }) => decide(inner, *span, fallback),
        Some(Branch {
            form: Form::Select(choices),
            ..
        }) => {
            for choice in choices {
                let placeholder = Branch::new(span, Form::Fail);
                let span = choice.span;
                let mut alone = vec![std::mem::replace(choice, placeholder)];
                decide(&mut alone, span, fallback);
                *choice = Branch::of(span, alone);
            }
        }
        _ => branches.push(fallback(span)),
    }
}
