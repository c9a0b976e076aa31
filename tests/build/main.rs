//! Compiles every spec that the tests know of, and joins each item to the common harness, so that
//! a spec cannot be added without also running on both back ends.

mod adapter;
mod outfit;

use sinew_dsl::{Disk, names};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Each `.sinew` file directly in one of these becomes a module of `specs`, named for the file.
const FOLDERS: [&str; 2] = ["specs", "../examples/specs"];

fn main() {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap());
    let (mut modules, mut visits) = (String::new(), String::new());
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        for path in files(&root.join(folder), "sinew") {
            let module = names::module(path.file_stem().unwrap().to_str().unwrap());
            writeln!(modules, "pub mod {module} {{\nsinew::include_spec!({path:?});").unwrap();
            // If the spec has errors, the macro reports them.
            let programs = sinew_dsl::compile_file(&path, &mut Disk::default())
                .unwrap()
                .outcome
                .map(|checked| checked.programs)
                .unwrap_or_default();
            // An item of tables alone has nothing to step.
            for program in programs.iter().filter(|program| program.runs()) {
                let shares_host = program
                    .machine
                    .header
                    .like
                    .is_some_and(|base| program.shares_host_with(&programs[base.index()]));
                modules += &adapter::generate(program, &path, !shares_host);
                writeln!(
                    visits,
                    "visitor.visit::<{module}::{}>();",
                    names::upper(&program.machine.name().text)
                )
                .unwrap();
            }
            modules += "}\n";
        }
    }
    writeln!(modules, "pub fn each(visitor: &mut impl crate::Visitor) {{\n{visits}}}").unwrap();
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("specs.rs"), modules).unwrap();
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    paths
}
