//! What only the 32-bit platform does.

use sinew_dsl::{Loader, Source};
use sinew_import::Importer;
use std::io;
use std::path::Path;

#[allow(unsafe_code, reason = "`run-wasm.mjs` only reads the bytes")]
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn write_output(address: *const u8, length: usize);
    safe fn write_error(address: *const u8, length: usize);
}

pub fn print(text: &str) {
    write_output(text.as_ptr(), text.len());
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let text = format!("{panic}\n");
        write_error(text.as_ptr(), text.len());
    }));
}

/// The files that the spec names.
struct Files;

impl Loader for Files {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes: &[u8] = match path.extension().and_then(|own| own.to_str()) {
            Some("gltf") => include_bytes!("../../assets/dancer.gltf"),
            Some("json") => include_bytes!("../../assets/boxer.json"),
            _ => include_bytes!("../gatlings.csv"),
        };
        Ok(bytes.to_vec())
    }
}

/// The macro ran on the host for every target. This runs the compiler here, as another host would.
pub fn check_fingerprints(transcript: &str) {
    let source = Source::from_bytes("match.sinew".into(), include_bytes!("../match.sinew"));
    let compilation = sinew_dsl::compile(source, &mut Importer(&mut Files));
    let Ok(checked) = compilation.outcome else {
        panic!("the spec does not compile on wasm32");
    };
    for program in checked.programs {
        let name = &program.machine.name().text;
        let line =
            crate::record::identity(name, program.fingerprint(), program.tuning_fingerprint());
        assert!(transcript.contains(&line), "the host did not give {line}");
    }
}
