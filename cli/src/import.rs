//! `sinew import`.

use crate::failure::Failure;
use crate::report::{self, Reporter};
use crate::{asset, save, spec};
use sinew_dsl::foreign::Format;
use sinew_import::gltf;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// The files of one Black Ops 3 archetype, Torque scripts, or the glTF or `.aseprite` files of one character
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write the spec to this file, and not to standard output
    #[arg(short, long, value_name = "OUT.sinew")]
    output: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

fn usage(message: String, help: &str) -> Failure {
    Failure::Usage {
        message,
        help: Some(help.to_owned()),
    }
}

pub fn import(args: &Args) -> Result<(), Failure> {
    let Some(output) = &args.output else {
        return Ok(io::stdout().write_all(formatted(&args.files, Path::new("."))?.as_bytes())?);
    };
    let exists = || {
        usage(
            format!("`{}` exists already", output.display()),
            "add `--force` to replace it",
        )
    };
    if Format::of(output).is_some() || asset::is_asset(output) {
        return Err(usage(
            format!("`{}` would not be taken for a spec", output.display()),
            "end its name in `.sinew`",
        ));
    } else if output.is_file() && !args.force {
        return Err(exists());
    }
    save::save(
        output,
        formatted(&args.files, save::folder(output))?.as_bytes(),
        args.force,
    )
    .map_err(|error| {
        if error.kind() == io::ErrorKind::AlreadyExists {
            return exists();
        }
        report::complain(
            &format!("cannot write `{}`: {error}", output.display()),
            None,
        );
        Failure::Input
    })
}

fn formatted(files: &[PathBuf], folder: &Path) -> Result<String, Failure> {
    sinew_fmt::spec(&translate(files, folder)?).map_err(|errors| {
        report::complain(
            &format!("cannot write the spec: {}", errors[0].message),
            None,
        );
        Failure::Input
    })
}

/// The text of a spec that is to stand in `folder`.
fn translate(files: &[PathBuf], folder: &Path) -> Result<String, Failure> {
    if files.iter().all(|file| asset::is_asset(file)) {
        let read = |file: &PathBuf| {
            let found = asset::read(file, Reporter::Terminal)?;
            let [from, to] = [folder, save::folder(file)]
                .map(|folder| fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned()));
            let path = pathdiff::diff_paths(&to, from)
                .unwrap_or(to)
                .join(file.file_name().unwrap_or_default());
            Ok((path, found.animations))
        };
        let files: Result<Vec<_>, Failure> = files.iter().map(read).collect();
        return Ok(gltf::listing(&files?));
    }
    if let Some(stray) = files
        .iter()
        .find(|file| Format::of(file).is_none() && !asset::is_asset(file))
    {
        let help = "it takes `.ai_bt`, `.ai_asm`, `.ai_ast`, `.ai_am`, `.json`, `.cs`, `.tscript`, `.glb`, `.gltf`, `.aseprite` and `.ase`";
        return Err(usage(
            format!("`sinew import` does not know what `{}` is", stray.display()),
            help,
        ));
    }
    let Some(format) = Format::of(&files[0])
        .filter(|&first| files.iter().all(|file| Format::of(file) == Some(first)))
    else {
        return Err(usage(
            "these files are not one asset".to_owned(),
            "import one asset at a time",
        ));
    };
    let compilation = spec::read_foreign(
        format,
        &Vec::from_iter(files.iter().map(PathBuf::as_path)),
        Reporter::Terminal,
    )?;
    let compilation = spec::sound(compilation, Reporter::Terminal)?;
    Ok(compilation
        .translations
        .iter()
        .map(|&file| compilation.sources.get(file).text.as_str())
        .collect())
}
