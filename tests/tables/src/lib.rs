//! Seeded random specs. The build script writes them out, and the tests make them again from the
//! same seeds, so that they know each row without asking the compiler.

pub mod actor;
pub mod cell;
pub mod column;
pub mod giant;
pub mod random;
pub mod selector;
