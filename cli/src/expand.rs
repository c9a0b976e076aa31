//! `sinew expand`.

use crate::failure::Failure;
use crate::report::{self, Reporter};
use crate::spec;
use quote::quote;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The spec
    file: PathBuf,
}

pub fn expand(args: &Args) -> Result<(), Failure> {
    let compilations = spec::compile(&args.file, Reporter::Terminal)?;
    // A spec without errors has no unknown types.
    let tokens = compilations
        .iter()
        .map(|own| sinew_dsl::codegen::generate(&own.outcome, &quote!(::sinew), &quote!()))
        .collect();
    let file = syn::parse2(tokens).map_err(|error| {
        report::complain(
            &format!("the generated code is not Rust: {error}"),
            Some("this is a bug in Sinew"),
        );
        Failure::Input
    })?;
    Ok(io::stdout().write_all(prettyplease::unparse(&file).as_bytes())?)
}
