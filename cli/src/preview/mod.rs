//! `sinew preview`: a page that plays and edits a spec, and the server behind it.
//!
//! The page keeps the recorded input and the unsaved text. The server compiles what it is sent, and
//! plays the script that comes with each request, so stepping back is only a matter of asking.

mod address;
mod assist;
mod controls;
mod edit;
mod files;
mod frames;
mod guard;
mod handles;
mod http;
mod readout;
mod reel;
mod scripts;
mod server;
mod session;
mod shelf;
mod stage;
mod tabs;
mod tick;
mod view;

use crate::failure::Failure;
use crate::report::{self, Reporter};
use crate::spec;
use sinew_dsl::foreign::Format;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;

#[derive(clap::Args)]
pub struct Args {
    /// A spec, a Rust file with specs, or the files of one Black Ops 3 or Torque asset
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The port to listen on, at 127.0.0.1. Without it, the same one each time for each spec
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub fn preview(args: &Args) -> Result<(), Failure> {
    let format = Format::of(&args.files[0]);
    if args
        .files
        .iter()
        .skip(1)
        .any(|file| format.is_none() || Format::of(file) != format)
    {
        let help = Some("name one spec, or the files of one asset".to_owned());
        return Err(Failure::Usage {
            message: "these files are not one asset".to_owned(),
            help,
        });
    }
    // The page shows errors in a spec, but there must be one to show.
    args.files
        .iter()
        .try_for_each(|file| spec::read(file, Reporter::Terminal).map(drop))?;
    let identity = address::identity(&args.files);
    let listener = address::listen(args.port, identity)?;
    let port = listener.local_addr()?.port();
    let session = &Mutex::new(session::Session::new(args.files.clone()));
    let spec = &format!("{identity:016x}");
    let address = format!("http://127.0.0.1:{port}/");
    writeln!(io::stdout(), "{address}")?;
    report::say("previewing until Ctrl+C");
    if !args.no_open && open::that_detached(&address).is_err() {
        report::say("open that address in a browser");
    }
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            let serve = move || {
                http::serve(&stream, |request| {
                    server::answer(request, port, spec, session)
                })
            };
            // A page that has gone away needs no answer, and one that gets none asks again.
            let _ = thread::Builder::new()
                .stack_size(sinew_live::STACK_BYTES)
                .spawn_scoped(scope, serve);
        }
    });
    Ok(())
}
