//! What the server holds for each tab of the browser, so that typing in one takes nothing from another.

use sinew_dsl::Compilation;
use sinew_lsp::analysis::Compiled;
use std::collections::VecDeque;
use std::sync::Arc;

/// A tab that has been forgotten sends its text again.
const KEPT_TABS: usize = 16;
/// A page goes on asking about one build while the next is on its way.
const KEPT_BUILDS: usize = 3;

pub struct Build {
    pub number: u64,
    pub compilations: Vec<Arc<Compilation>>,
}

#[derive(Default)]
pub struct Tab {
    name: String,
    /// Those without errors, oldest first.
    builds: VecDeque<Build>,
    /// The last, with errors or not.
    pub compiled: Compiled,
}

pub struct Tabs {
    /// The one that compiled last is at the back.
    tabs: VecDeque<Tab>,
    last_build: u64,
}

impl Tab {
    pub fn last_build(&self) -> Option<&Build> {
        self.builds.back()
    }
}

impl Tabs {
    /// Builds are numbered from after `last_build`.
    pub fn new(last_build: u64) -> Self {
        Self {
            tabs: VecDeque::new(),
            last_build,
        }
    }

    pub fn get(&self, name: &str) -> Option<&Tab> {
        self.tabs.iter().find(|tab| tab.name == name)
    }

    pub fn open(&mut self, name: &str) -> &mut Tab {
        let place = self.tabs.iter().position(|tab| tab.name == name);
        let mut tab = (place.and_then(|place| self.tabs.remove(place))).unwrap_or_default();
        name.clone_into(&mut tab.name);
        push(&mut self.tabs, tab, KEPT_TABS)
    }

    pub fn add_build(&mut self, tab: &str, compilations: Vec<Arc<Compilation>>) -> &Build {
        self.last_build += 1;
        let build = Build {
            number: self.last_build,
            compilations,
        };
        push(&mut self.open(tab).builds, build, KEPT_BUILDS)
    }

    pub fn build(&self, number: u64) -> Option<&Build> {
        let mut builds = self.tabs.iter().flat_map(|tab| &tab.builds);
        builds.find(|build| build.number == number)
    }
}

/// Drops the oldest to make room.
fn push<T>(list: &mut VecDeque<T>, newest: T, room: usize) -> &mut T {
    list.drain(..list.len().saturating_sub(room - 1));
    let place = list.len();
    list.push_back(newest);
    &mut list[place]
}
