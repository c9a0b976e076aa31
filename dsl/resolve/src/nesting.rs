//! How deep in a sequence or a behavior something is, through every `call`.

use crate::log::Log;
use sinew_base::{Code, Span, limits};
use sinew_model::Name;

#[derive(Clone, Copy)]
pub struct Nesting<'n> {
    depth: usize,
    /// The innermost sequence or subtree that is being written out, and where that was called.
    call: Option<(Span, &'n Nesting<'n>)>,
}

impl Nesting<'_> {
    pub const TOP: Self = Self {
        depth: 0,
        call: None,
    };

    /// One level deeper, unless that is too deep.
    pub fn descend(&self, span: Span, log: &Log) -> Option<Self> {
        if self.depth >= limits::TREE_DEPTH {
            let what = "nodes or statements inside one another, through every `call`";
            log.limit(span, limits::TREE_DEPTH, what);
            return None;
        }
        Some(Self {
            depth: self.depth + 1,
            ..*self
        })
    }

    /// Inside the sequence or subtree that is written at `called`.
    pub fn inside(&self, called: Span) -> Nesting<'_> {
        Nesting {
            depth: self.depth,
            call: Some((called, self)),
        }
    }

    /// Whether calling `name`, which is written at `called`, would recur. It is reported if so.
    pub fn recurs(&self, name: &Name, called: Span, noun: &str, log: &Log) -> bool {
        let mut call = self.call;
        while let Some((underway, caller)) = call {
            if underway == called {
                log.error_with_help(
                    Code::LayerOrder,
                    name.span,
                    &format!("`{name}` would call itself"),
                    &format!("a {noun} cannot recur, directly or by way of others"),
                );
                return true;
            }
            call = caller.call;
        }
        false
    }
}
