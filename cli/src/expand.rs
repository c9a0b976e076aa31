//! `sinew expand`.

use crate::failure::Failure;
use crate::report::{self, Reporter};
use crate::spec;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The spec
    file: PathBuf,
}

pub fn expand(args: &Args) -> Result<(), Failure> {
    let compilations = spec::compile(&args.file, Reporter::Terminal)?;
    let mut code = String::new();
    for compilation in &compilations {
        code += &sinew_dsl::codegen::generate(&compilation.outcome).to_rust();
    }
    let file = syn::parse_file(&code).map_err(|error| {
        report::complain(
            &format!("the generated code is not Rust: {error}"),
            Some("this is a bug in Sinew"),
        );
        Failure::Input
    })?;
    Ok(io::stdout().write_all(prettyplease::unparse(&file).as_bytes())?)
}
