//! The language server. [`analysis`] answers an editor's questions, and knows no protocol.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

pub mod analysis;
mod server;

pub use server::{Ending, serve};
