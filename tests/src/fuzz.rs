//! What must hold for any bytes. The targets in `fuzz` call these.

use crate::{Log, Route, Subject, Visitor};
use sinew::Time;
use sinew_dsl::foreign::Format;
use sinew_dsl::{Compilation, Loader, Program, Source, codegen};
use sinew_import::Importer;
use sinew_interp::{Input, Running};
use std::io;
use std::path::Path;
use std::sync::{Arc, OnceLock};

/// Parts the files of one archetype.
pub const SEPARATOR: u8 = 0x1c;
/// What those files are taken to be called.
pub const ARCHETYPE: [&str; 6] = [
    "wolf.ai_bt",
    "wolf.ai_asm",
    "wolf.ai_ast",
    "wolf.ai_am",
    "lame.ai_am",
    "pack/Bite.json",
];

struct Files<'a>(Vec<(&'a str, &'a [u8])>);

impl Loader for Files<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let file = self.0.iter().find(|file| Path::new(file.0) == path);
        Ok(file.ok_or(io::ErrorKind::NotFound)?.1.to_vec())
    }
}

/// Shows each finding, generates the code, and plays each item for a while.
fn exercise(compilation: &Compilation) {
    assert_eq!(compilation.outcome.is_err(), compilation.has_errors());
    for finding in &compilation.diagnostics {
        assert!(
            finding
                .for_rustc(&compilation.sources, true)
                .contains(&finding.message)
        );
    }
    let code = codegen::generate(&compilation.outcome).to_rust();
    syn::parse_file(&code).expect("generated code parses");
    for program in compilation
        .outcome
        .iter()
        .flat_map(|checked| &checked.programs)
        .filter(|own| own.runs())
    {
        let mut item = crate::Interpreted(Running::new(program.clone(), 0));
        for dt in [Time::hz(60), Time::millis(300)] {
            item.step(dt, &Input::new(program), &Log::deaf());
            item.view(dt);
        }
    }
}

fn compile(text: &[u8], files: Vec<(&str, &[u8])>) -> Compilation {
    sinew_dsl::compile(
        Source::from_bytes("spec.sinew".into(), text),
        &mut Importer(&mut Files(files)),
    )
}

pub fn spec(bytes: &[u8]) {
    exercise(&compile(bytes, Vec::new()));
}

/// What imports without errors must also compile as the text that `sinew import` writes.
fn import(format: Format, files: Vec<(&str, &[u8])>) {
    let roots = files
        .iter()
        .filter(|file| !file.0.contains('/'))
        .map(|file| (format, Path::new(file.0)));
    let compilation = sinew_dsl::compile_foreign(
        &Vec::from_iter(roots),
        &mut Importer(&mut Files(files.clone())),
    );
    exercise(&compilation);
    if let (Ok(_), [text]) = (&compilation.outcome, &compilation.translations[..]) {
        let again = compile(compilation.sources.get(*text).text.as_bytes(), Vec::new());
        assert!(!again.has_errors(), "{:?}", again.diagnostics);
    }
}

pub fn black_ops(bytes: &[u8]) {
    import(
        Format::BlackOps3,
        ARCHETYPE
            .into_iter()
            .zip(bytes.split(|&byte| byte == SEPARATOR))
            .collect(),
    );
}

pub fn torque(bytes: &[u8]) {
    import(Format::Torque, vec![("scout.cs", bytes)]);
}

pub fn gltf(bytes: &[u8]) {
    exercise(&compile(
        b"character A { clips from \"a.glb\"; machine { group g { state s: Walk { hold; } } } }",
        vec![("a.glb", bytes)],
    ));
}

/// The bytes are read as what Aseprite saves, and as what it exports.
pub fn aseprite(bytes: &[u8]) {
    for file in ["a.aseprite", "a.json"] {
        let spec = format!(
            "character A {{
                clips from {file:?};
                clip first = \"#0\", loop;
                clip second = \"#1\";
                machine {{ group g {{
                    state s: second[1f..] reversed {{ window w 1f..2f; end -> t; }}
                    state t: first;
                }} }}
            }}"
        );
        exercise(&compile(spec.as_bytes(), vec![(file, bytes)]));
    }
}

/// The bytes are the sheet of the rifles in `specs/variants.sinew`.
pub fn sheet(bytes: &[u8]) {
    let runners = include_bytes!("../specs/variants/runners.csv");
    exercise(&compile(
        include_bytes!("../specs/variants.sinew"),
        vec![
            ("variants/rifles.csv", bytes),
            ("variants/runners.csv", runners),
        ],
    ));
}

type Decoder = Box<dyn Fn(&[u8]) + Send + Sync>;

impl Visitor for Vec<Decoder> {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        let fresh = S::new(0).encode();
        self.push(Box::new(move |edits| {
            let mut bytes = fresh.clone();
            // Few edits of the header get any further.
            bytes
                .iter_mut()
                .rev()
                .zip(edits)
                .for_each(|(byte, edit)| *byte ^= edit);
            assert!(S::decode(edits).is_err() || edits.len() == bytes.len());
            let Ok(mut item) = S::decode(&bytes) else {
                return;
            };
            assert_eq!(item.encode(), bytes);
            for dt in [Time::from_units(1), Time::millis(700)] {
                item.read(Time::MAX);
                item.step(dt, &Input::new(&program), Route::Traced, &Log::deaf());
                assert_eq!(S::decode(&item.encode()), Ok(item));
            }
        }));
    }
}

/// The first byte picks an item, and the rest change a snapshot of it, from its end.
pub fn snapshot(bytes: &[u8]) {
    static DECODERS: OnceLock<Vec<Decoder>> = OnceLock::new();
    let decoders = DECODERS.get_or_init(|| {
        let mut decoders = Vec::new();
        crate::specs::each(&mut decoders);
        decoders
    });
    if let [item, edits @ ..] = bytes {
        decoders[usize::from(*item) % decoders.len()](edits);
    }
}

/// Bytes with the checksum that they should have are refused, or else can be stepped on both back ends.
pub fn forged<S: Subject>(program: &Arc<Program>, mut bytes: Vec<u8>) {
    sinew::__private::save::Frame::seal(&mut bytes);
    let input = Input::new(program);
    let steps = [Time::from_units(1), Time::millis(700)];
    if let Ok((mut item, _)) = S::restored(&bytes) {
        for dt in steps {
            item.read(Time::MAX);
            item.step(dt, &input, Route::Traced, &Log::deaf());
            assert_eq!(S::restored(&item.saved()), Ok((item, Vec::new())));
        }
    }
    if let Ok((mut item, _)) = crate::Interpreted::restored(program, &bytes) {
        for dt in steps {
            item.view(dt);
            item.step(dt, &input, &Log::deaf());
        }
    }
}

struct Restorers(Vec<Decoder>);

impl Visitor for Restorers {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        let mut item = S::new(0);
        item.step(
            Time::millis(50),
            &Input::new(&program),
            Route::Plain,
            &Log::deaf(),
        );
        let save = item.saved();
        self.0.push(Box::new(move |edits| {
            let mut bytes = save.clone();
            for &[low, high, byte] in edits.as_chunks().0 {
                bytes[usize::from(u16::from_le_bytes([low, high])) % save.len()] = byte;
            }
            assert!(bytes == save || S::restored(&bytes).is_err());
            assert!(edits == save || S::restored(edits).is_err());
            forged::<S>(&program, bytes);
        }));
    }
}

/// The first byte picks an item. Each three after it put a byte somewhere in its save.
pub fn save(bytes: &[u8]) {
    static ALL: OnceLock<Restorers> = OnceLock::new();
    let Restorers(all) = ALL.get_or_init(|| {
        let mut all = Restorers(Vec::new());
        crate::specs::each(&mut all);
        all
    });
    if let [item, edits @ ..] = bytes {
        all[usize::from(*item) % all.len()](edits);
    }
}
