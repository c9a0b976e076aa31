//! Compiles every spec that the tests know of, and joins each item to the common harness, so that
//! a spec cannot be added without also running on both back ends.

mod adapter;
mod game;
mod hashes;
mod loadout;
#[path = "../src/random/mod.rs"]
mod random;
mod roster;
mod varied;

use random::variants::Draft;
use random::{Kind, batch, spec};
use sinew_dsl::{Disk, names};
use sinew_import::Importer;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Each `.sinew` file directly in one of these becomes a module of `specs`, named for the file.
const FOLDERS: [&str; 2] = ["specs", "../examples/specs"];

/// Real archetypes, by their line in the corpus's list. No file of theirs may be committed.
const ARCHETYPES: [(&str, &str); 3] = [
    ("Dog", "stock/behavior/zm_factory_zombie_dog.ai_bt"),
    ("Zombie", "stock/behavior/zm_zombie.ai_bt"),
    ("Soldier", "/soldier.ai_am exported/animtables/cqb.ai_am"),
];

fn main() {
    // For the cases in `ui` the library is empty.
    println!("cargo::rustc-check-cfg=cfg(trybuild)");
    if env::var_os("CARGO_CFG_TRYBUILD").is_some() {
        println!("cargo::rerun-if-changed=build");
        return;
    }
    let [root, out] =
        ["CARGO_MANIFEST_DIR", "OUT_DIR"].map(|name| PathBuf::from(env::var_os(name).unwrap()));
    for folder in FOLDERS.iter().chain(&["assets"]) {
        println!("cargo::rerun-if-changed={folder}");
    }
    println!("cargo::rerun-if-env-changed=SINEW_SPECS");
    let specs = FOLDERS
        .iter()
        .flat_map(|folder| files(&root.join(folder), "sinew"));
    fs::write(out.join("specs.rs"), modules(specs)).unwrap();

    println!("cargo::rerun-if-env-changed=SINEW_CORPUS");
    let corpus =
        env::var_os("SINEW_CORPUS").map(|corpus| archetypes(&Path::new(&corpus).join("bo3"), &out));
    fs::write(out.join("corpus.rs"), modules(corpus.into_iter())).unwrap();

    println!(
        "cargo::rerun-if-env-changed=SINEW_RANDOM_SPECS\ncargo::rerun-if-env-changed=SINEW_RANDOM_SEED"
    );
    let random = random_specs(&out).chain(random_sheets(&out));
    fs::write(out.join("random.rs"), modules(random)).unwrap();
}

fn random_specs(out: &Path) -> impl Iterator<Item = PathBuf> {
    let kinds = [
        (Kind::TinyWeapon, 10),
        (Kind::TinyLoadout, 3),
        (Kind::Weapon, 4),
        (Kind::Character, 8),
        (Kind::Fighter, 4),
        (Kind::BlendedWeapon, 2),
        (Kind::BlendedCharacter, 5),
        (Kind::BlendedFighter, 1),
        (Kind::TimedWeapon, 2),
        (Kind::TimedCharacter, 2),
        (Kind::TimedFighter, 1),
        (Kind::TinyLayeredWeapon, 2),
        (Kind::TinyLayeredLoadout, 1),
        (Kind::LayeredWeapon, 2),
        (Kind::CharacterWithAssets, 2),
    ];
    kinds.into_iter().flat_map(move |(kind, count)| {
        batch(count)
            .map(move |seed| save(out.join(format!("{kind:?}{seed}.sinew")), &spec(kind, seed)))
    })
}

/// Random specs with variants.
fn random_sheets(out: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for kind in [Kind::Weapon, Kind::BlendedWeapon, Kind::BlendedCharacter] {
        for seed in batch(1) {
            let sheet = format!("Varied{kind:?}{seed}.csv");
            let path = out.join(&sheet).with_extension("sinew");
            if is_wanted(&path) {
                let draft = Draft::new(kind, seed);
                save(out.join(&sheet), &draft.sheet());
                paths.push(save(path, &draft.spec(&sheet, None)));
            }
        }
    }
    paths
}

fn save(path: PathBuf, text: &str) -> PathBuf {
    // Writing it again would make the next build compile it again.
    if fs::read_to_string(&path).ok().as_deref() != Some(text) {
        fs::write(&path, text).unwrap();
    }
    path
}

/// Writes a spec that uses the files where they are.
fn archetypes(folder: &Path, out: &Path) -> PathBuf {
    let list = fs::read_to_string(folder.join("archetypes.txt")).unwrap();
    let characters = ARCHETYPES.map(|(name, sign)| {
        let files = list
            .lines()
            .find(|line| line.contains(sign))
            .unwrap()
            .split(' ');
        let uses = String::from_iter(files.map(|file| format!("use {:?};\n", folder.join(file))));
        format!("#[allow(shadowed, not_imported)] pub character {name} {{\n{uses}}}\n")
    });
    save(out.join("archetypes.sinew"), &characters.concat())
}

/// Building every spec takes minutes, so `SINEW_SPECS` can list how the names of a few begin.
fn is_wanted(path: &Path) -> bool {
    let name = path.file_name().unwrap().to_string_lossy();
    env::var("SINEW_SPECS").map_or(true, |list| {
        list.split(',').any(|start| name.starts_with(start))
    })
}

fn modules(specs: impl Iterator<Item = PathBuf>) -> String {
    let mut modules = String::new();
    let mut visits = String::new();
    for path in specs.filter(|path| is_wanted(path)) {
        let module = names::module(path.file_stem().unwrap().to_str().unwrap());
        writeln!(
            modules,
            "pub mod {module} {{\nsinew::include_spec!({path:?});"
        )
        .unwrap();
        // Lints are off for the adapters alone, so that they still see the generated code.
        modules += "#[allow(unused, unreachable_code, clippy::all)] const _: () = {\n";
        let compilation =
            sinew_dsl::compile_file(&path, &mut Importer(&mut Disk::default())).unwrap();
        let Ok(checked) = compilation.outcome else {
            // The macro says what they are.
            modules += "compile_error!(\"this spec has errors\");\n};\n}\n";
            continue;
        };
        let programs = checked.programs;
        // An item of tables alone has nothing to step, and a variant has no type of its own.
        let running = programs.iter().filter(|program| program.runs());
        for program in running.filter(|program| program.machine.as_variant().is_none()) {
            let like = program.machine.header.like;
            let shares_host =
                like.is_some_and(|base| program.shares_host_with(&programs[base.index()]));
            modules += &adapter::generate(program, &path, !shares_host);
            let name = names::upper(&program.machine.name().text);
            writeln!(visits, "visitor.visit::<{module}::{name}>();").unwrap();
            if program.machine.is_weapon() || program.machine.is_character() {
                writeln!(visits, "visitor.visit_member::<{module}::{name}>();").unwrap();
            }
            if program.machine.varies() {
                modules += &varied::generate(&name);
                writeln!(visits, "visitor.visit_varied::<{module}::{name}>();").unwrap();
            }
        }
        modules += &format!("}};\n{}}}\n", game::generate(&checked.enums));
    }
    modules + &format!("pub fn each(visitor: &mut impl crate::Visitor) {{\n{visits}}}\n")
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    assert!(!paths.is_empty(), "{} has no specs", folder.display());
    paths.sort();
    paths
}
