//! Code that is being mended.

use super::Faults;
use std::ops::Range;

/// A stretch of code, in which some brackets may have been blanked and others inserted.
#[derive(Clone, Default)]
pub struct Draft {
    pub code: String,
    /// Where it starts in the text.
    start: usize,
    /// Where in `code` each inserted bracket is, in order.
    inserted: Vec<usize>,
}

impl Draft {
    pub fn new(code: &str, range: Range<usize>) -> Self {
        Self {
            start: range.start,
            code: code[range].to_owned(),
            inserted: Vec::new(),
        }
    }

    /// The offset in the text of an offset in the code.
    pub fn original(&self, at: usize) -> usize {
        if self.inserted.is_empty() {
            return self.start + at;
        }
        self.start + at - self.inserted_before(at)
    }

    /// The end of the last token before `at`.
    pub fn end_before(&self, at: usize) -> usize {
        self.code[..at].trim_end().len()
    }

    pub fn blank(&mut self, range: Range<usize>) {
        let spaces = " ".repeat(range.len());
        self.code.replace_range(range, &spaces);
    }

    pub fn insert(&mut self, at: usize, bracket: char) {
        self.code.insert(at, bracket);
        let earlier = self.inserted_before(at);
        for later in &mut self.inserted[earlier..] {
            *later += 1;
        }
        self.inserted.insert(earlier, at);
    }

    /// Pairs the braces the plain way: drops each spare one, and closes the rest at the end.
    pub fn balance(&mut self, faults: &Faults) {
        for &closer in &faults.spare {
            self.blank(closer..closer + 1);
        }
        let end = self.end_before(self.code.len());
        for _ in &faults.unclosed {
            self.insert(end, '}');
        }
    }

    pub fn append(&mut self, next: &Self) {
        for &at in &next.inserted {
            self.inserted.push(self.code.len() + at);
        }
        self.code.push_str(&next.code);
    }

    fn inserted_before(&self, at: usize) -> usize {
        self.inserted.partition_point(|&inserted| inserted < at)
    }
}
