//! Specs, compiled for the interpreter.

use sinew_dsl::{Compilation, Disk, Program, Source};
use sinew_import::Importer;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

/// Compiles the text of a spec.
pub fn compile(text: &str) -> Compilation {
    sinew_dsl::compile(
        Source::from_bytes("test.sinew".into(), text.as_bytes()),
        &mut Disk::default(),
    )
}

/// The item called `name` in a spec that has no errors.
pub fn program(compilation: Compilation, name: &str) -> Arc<Program> {
    named(&programs(compilation), name)
}

/// The same for a file, which is compiled once for all its items and all tests.
pub fn in_file(path: &'static str, name: &str) -> Arc<Program> {
    static COMPILED: Mutex<BTreeMap<&str, Vec<Arc<Program>>>> = Mutex::new(BTreeMap::new());
    let mut compiled = COMPILED.lock().unwrap();
    let items = compiled.entry(path).or_insert_with(|| {
        let loader = &mut Importer(&mut Disk::default());
        programs(sinew_dsl::compile_file(path.as_ref(), loader).unwrap())
    });
    named(items, name)
}

fn programs(compilation: Compilation) -> Vec<Arc<Program>> {
    match compilation.outcome {
        Ok(checked) => checked.programs,
        Err(_) => panic!("{:#?}", compilation.diagnostics),
    }
}

fn named(programs: &[Arc<Program>], name: &str) -> Arc<Program> {
    let found = programs
        .iter()
        .find(|program| program.machine.name().text == name);
    found.expect("no such item").clone()
}
