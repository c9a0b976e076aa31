use std::cell::Cell;

/// Counts what a test has looked at, so that it fails if it was given too little.
pub struct Tally {
    what: &'static str,
    count: Cell<usize>,
}

impl Tally {
    pub fn of(what: &'static str) -> Self {
        Self {
            what,
            count: Cell::new(0),
        }
    }

    pub fn add(&self, count: usize) {
        self.count.set(self.count.get() + count);
    }

    #[track_caller]
    pub fn assert_at_least(&self, least: usize) {
        let count = self.count.get();
        assert!(count >= least, "only {count} {}, not {least}", self.what);
    }
}
