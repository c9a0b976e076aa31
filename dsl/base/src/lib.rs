//! What every stage of the compiler shares: files, places in them, diagnostics and limits.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

pub mod asset;
mod diagnostic;
pub mod foreign;
pub mod limits;
mod loader;
pub mod order;
pub mod sheet;
mod source;
pub mod sprite;
pub mod terms;
pub mod wording;

pub use diagnostic::{Code, Diagnostic, Level, Note, Script};
pub use loader::{Disk, Loader, decode};
pub use source::{FileId, Position, Source, Sources, Span};
