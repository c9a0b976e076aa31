//! Drives the server as an editor would.

mod client;
mod completion;
mod diagnostics;
mod fixes;
mod navigation;
mod protocol;
mod real_specs;
mod rename;
mod views;
