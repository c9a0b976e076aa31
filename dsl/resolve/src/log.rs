//! Where findings and the index are written down.

use crate::index::{Index, Recorder};
use sinew_base::{Code, Diagnostic, Span};
use std::cell::{RefCell, RefMut};

/// Every name space holds the one log of its spec, so it is written through a shared reference.
pub struct Log {
    diagnostics: RefCell<Vec<Diagnostic>>,
    recorder: RefCell<Recorder>,
    /// In the `like` being resolved: each use of a `const` or a `let`, and where that is declared.
    reads: RefCell<Vec<(Span, Span)>>,
}

impl Log {
    pub fn new(earlier: Vec<Diagnostic>) -> Self {
        Self {
            diagnostics: RefCell::new(earlier),
            recorder: RefCell::default(),
            reads: RefCell::default(),
        }
    }

    pub fn take_diagnostics(&self) -> Vec<Diagnostic> {
        self.diagnostics.take()
    }

    pub fn take_index(&self) -> Index {
        self.recorder.take().finish()
    }

    pub fn recorder(&self) -> RefMut<'_, Recorder> {
        self.recorder.borrow_mut()
    }

    pub fn note_read(&self, used: Span, declared: Span) {
        self.reads.borrow_mut().push((used, declared));
    }

    pub fn take_reads(&self) -> Vec<(Span, Span)> {
        self.reads.take()
    }

    /// The findings that came after the first `count`, to change.
    pub fn since(&self, count: usize) -> RefMut<'_, [Diagnostic]> {
        RefMut::map(self.diagnostics.borrow_mut(), |all| &mut all[count..])
    }

    /// How many findings there are so far.
    pub fn count(&self) -> usize {
        self.diagnostics.borrow().len()
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        self.diagnostics.borrow_mut().push(diagnostic);
    }

    pub fn error(&self, code: Code, span: Span, message: &str) {
        self.report(Diagnostic::new(code, span, message));
    }

    pub fn error_with_help(&self, code: Code, span: Span, message: &str, help: &str) {
        self.report(Diagnostic::new(code, span, message).help(help));
    }

    pub fn mismatch(&self, span: Span, message: &str) {
        self.error(Code::TypeMismatch, span, message);
    }

    pub fn mismatch_with_help(&self, span: Span, message: &str, help: &str) {
        self.error_with_help(Code::TypeMismatch, span, message, help);
    }

    /// `what` is a plural, such as "states in one item".
    pub fn limit(&self, span: Span, limit: usize, what: &str) {
        self.report(Diagnostic::limit(span, limit, what));
    }

    /// Reports a name, or a keyword that can be given only once, where it comes again.
    pub fn duplicate(&self, word: &str, second: Span, first: Span) {
        let message = format!("`{word}` is defined twice");
        self.report(
            Diagnostic::new(Code::DuplicateName, second, message)
                .note_at(first, format!("`{word}` was first defined earlier"))
                .help("rename or remove one of them"),
        );
    }

    /// Gives other help to the finding that came after the first `count`, if one did.
    pub fn replace_help(&self, count: usize, help: String) {
        if let Some(finding) = self.diagnostics.borrow_mut().get_mut(count) {
            finding.help = vec![help];
        }
    }

    /// Whether one of the latest findings points at `span`.
    pub fn has_just_blamed(&self, span: Span) -> bool {
        const LATEST: usize = 64;
        let all = self.diagnostics.borrow();
        for finding in &all[all.len().saturating_sub(LATEST)..] {
            if finding.span == span {
                return true;
            }
        }
        false
    }
}
