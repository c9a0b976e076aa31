//! The `sinew` command.

mod asset;
mod check;
mod completions;
mod divisions;
mod expand;
mod failure;
mod figures;
mod format;
mod graph;
mod import;
mod inspect;
mod lsp;
mod preview;
mod report;
mod run;
mod save;
mod spec;
mod stored;

use clap::{CommandFactory, Parser};
use std::process::ExitCode;

/// Checks, plays, draws and imports Sinew specs.
#[derive(Parser)]
#[command(name = "sinew", version)]
#[command(after_help = "Exit status: 0 fine, 1 the input has errors, 2 the call is wrong.")]
enum Command {
    /// Check specs or other programs' files, and report what is wrong with them
    Check(check::Args),
    /// Format specs, and the `spec!` blocks of Rust files
    Fmt(format::Args),
    /// Play an item against scripted input, and print a timeline
    Run(run::Args),
    /// Print a snapshot or a save by name, or what differs between two
    Inspect(inspect::Args),
    /// Print the Rust that a spec generates
    Expand(expand::Args),
    /// Draw an item's states, rules, behavior and tables
    Graph(graph::Args),
    /// Make a spec of Black Ops 3, Torque, glTF or Aseprite files
    Import(import::Args),
    /// Play and edit a spec in the browser
    Preview(preview::Args),
    /// Serve an editor, in the Language Server Protocol on standard input and output
    Lsp(lsp::Args),
    /// Print a script that completes this command in a shell
    Completions(completions::Args),
}

fn main() -> ExitCode {
    sinew_live::on_a_large_stack(obey).unwrap_or_else(|error| {
        report::complain(&format!("cannot start a thread: {error}"), None);
        ExitCode::FAILURE
    })
}

fn obey() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Check(args) => check::check(&args),
        Command::Fmt(args) => format::format(&args),
        Command::Run(args) => run::run(&args),
        Command::Inspect(args) => inspect::inspect(&args),
        Command::Expand(args) => expand::expand(&args),
        Command::Graph(args) => graph::graph(&args),
        Command::Import(args) => import::import(&args),
        Command::Preview(args) => preview::preview(&args),
        Command::Lsp(args) => lsp::serve(&args),
        Command::Completions(args) => completions::print(&args, Command::command()),
    };
    outcome.map_or_else(failure::Failure::finish, |()| ExitCode::SUCCESS)
}
