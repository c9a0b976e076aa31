//! The thread that waits for edits.

use crate::variants::are_as_built;
use crate::{Reloader, STACK_BYTES, Update, Watched, on_a_large_stack};
use sinew_runtime::Item;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;
use std::{io, thread};

const PERIOD: Duration = Duration::from_millis(50);

/// The last numbers that have not been taken yet, and then what has gone wrong since.
type News<I> = Mutex<[Option<Update<<I as Item>::Tuning>>; 2]>;

/// Watches the source of the generated type `I`, and every file that it uses, until it is dropped.
///
/// All the work is done on a thread of its own, so [`poll`](Self::poll) can be called every frame.
#[derive(Debug)]
pub struct Live<I: Item>(Arc<News<I>>);

impl<I: Item> Live<I> {
    /// Watches the Rust file that has its `spec!` or `include_spec!`, where that was when it was built.
    ///
    /// # Errors
    /// If there is no such file.
    pub fn watch() -> io::Result<Self> {
        Self::watch_file(Reloader::<I>::origin())
    }

    /// Watches a `.sinew` file or a Rust file that has the item.
    ///
    /// # Errors
    /// If there is no such file.
    pub fn watch_file(path: impl Into<PathBuf>) -> io::Result<Self> {
        let path = std::path::absolute(path.into())?;
        path.metadata().map_err(|error| {
            io::Error::new(
                error.kind(),
                format!("cannot watch `{}`: {error}", path.display()),
            )
        })?;
        // The first reading is done here, so that no edit made after this call can pass for the original.
        let mut reloader = Reloader::<I>::new(path);
        let mut files = Watched::default();
        let news = Arc::default();
        match on_a_large_stack(|| reloader.reload(&mut files))? {
            Update::Tuned {
                tuning, variants, ..
            } if tuning == *I::tuning() && are_as_built::<I>(&variants) => {}
            update => tell::<I>(&news, update),
        }
        let listener = Arc::downgrade(&news);
        thread::Builder::new()
            .name("sinew live".to_owned())
            .stack_size(STACK_BYTES)
            .spawn(move || run(reloader, files, &listener))?;
        Ok(Self(news))
    }

    /// What has come of the edits since the last call. It never waits for the compiler.
    pub fn poll(&self) -> Option<Update<I::Tuning>> {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .iter_mut()
            .find_map(Option::take)
    }
}

fn tell<I: Item>(news: &News<I>, update: Update<I::Tuning>) {
    let mut news = news.lock().unwrap_or_else(PoisonError::into_inner);
    match update {
        Update::Tuned { .. } => *news = [Some(update), None],
        _ => news[1] = Some(update),
    }
}

fn run<I: Item>(mut reloader: Reloader<I>, mut files: Watched, listener: &Weak<News<I>>) {
    let mut is_stale = false;
    while let Some(news) = listener.upgrade() {
        // An editor may save in several steps, so the files must first hold still for a period.
        if files.has_changed() {
            is_stale = true;
        } else if std::mem::take(&mut is_stale) {
            files = Watched::default();
            tell::<I>(&news, reloader.reload(&mut files));
        }
        drop(news);
        thread::sleep(PERIOD);
    }
}
