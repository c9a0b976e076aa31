//! A roster.

mod api;
mod core;
mod facade;

use super::{Item, snapshot};
use proc_macro2::TokenStream;
use sinew_lower::Program;
use sinew_model::Roster;
use sinew_runtime::Seat;

pub fn generate(item: &Item, program: &Program, roster: &Roster) -> TokenStream {
    [api::generate, core::generate, facade::generate]
        .map(|part| part(item, program, roster))
        .into_iter()
        .collect()
}

fn seat_bytes(program: &Program) -> usize {
    Seat::<()>::BYTES + snapshot::vars_size(&program.machine)
}
