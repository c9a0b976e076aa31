//! A walk over a tree, without recursion.

/// Gives each node before its children, in the order written.
pub(crate) struct Preorder<'a, T> {
    /// The nodes still to come at the current depth.
    siblings: &'a [T],
    /// The same for the depths above, where there are any. A small tree never allocates.
    above: Vec<&'a [T]>,
    children: fn(&T) -> &[T],
}

impl<'a, T> Preorder<'a, T> {
    pub fn new(root: &'a T, children: fn(&T) -> &[T]) -> Self {
        Self {
            siblings: std::slice::from_ref(root),
            above: Vec::new(),
            children,
        }
    }
}

impl<'a, T> Iterator for Preorder<'a, T> {
    type Item = &'a T;

    fn next(&mut self) -> Option<&'a T> {
        if self.siblings.is_empty() {
            self.siblings = self.above.pop()?;
        }
        let (next, rest) = self.siblings.split_first()?;
        self.siblings = (self.children)(next);
        if self.siblings.is_empty() {
            self.siblings = rest;
        } else if !rest.is_empty() {
            self.above.push(rest);
        }
        Some(next)
    }
}
