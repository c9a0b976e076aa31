//! `sinew completions`.

use crate::failure::Failure;
use clap_complete::Shell;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {
    /// The shell to write them for
    shell: Shell,
}

pub fn print(args: &Args, mut command: clap::Command) -> Result<(), Failure> {
    // The generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "sinew", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
