//! `sinew lsp`.

use crate::failure::Failure;
use crate::report;
use sinew_lsp::Ending;
use std::io;

#[derive(clap::Args)]
pub struct Args {
    /// Changes nothing. Some editors pass it to every server
    #[arg(long)]
    stdio: bool,
}

pub fn serve(_: &Args) -> Result<(), Failure> {
    match sinew_lsp::serve(io::stdin().lock(), io::stdout()) {
        Ok(Ending::Orderly) => Ok(()),
        // The protocol asks for status 1.
        Ok(Ending::Abrupt) => Err(Failure::Input),
        Err(error) => {
            report::complain(&format!("cannot serve the editor: {error}"), None);
            Err(Failure::Input)
        }
    }
}
