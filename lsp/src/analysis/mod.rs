//! What an editor asks about specs, as plain functions of a [`File`] and an offset in bytes.
//!
//! ```
//! use sinew_lsp::analysis::{Page, Workspace, complete};
//!
//! let text = "weapon Gun { clip rest: 1s, loop; idle { state ready: ";
//! let page = Page::new("nowhere/gun.sinew".as_ref(), text);
//! let mut workspace = Workspace::default();
//! workspace.set(page.clone());
//! let file = workspace.file(&page.path).unwrap();
//! assert_eq!(complete(&file, text.len()).choices[0].label, "rest");
//! ```

mod compiled;
mod completion;
mod files;
mod fixes;
mod folding;
mod format;
mod highlight;
mod hover;
mod navigation;
mod outline;
mod page;
mod rename;
mod spec;
mod uses;
mod workspace;

pub use compiled::Compiled;
pub use completion::{Choice, Completions, Sort, complete};
pub use files::identity;
pub use fixes::{Fix, fixes};
pub use folding::{Fold, folds};
pub use format::format;
pub use highlight::{Colour, highlights};
pub use hover::{hover, noun};
pub use navigation::{definitions, references};
pub use outline::{Heading, outline};
pub use page::{Edit, Location, Page};
pub use rename::{OldName, Renaming, renamable, rename};
pub use spec::{Finding, Spec};
pub use workspace::{File, Workspace};
