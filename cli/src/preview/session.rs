//! What the server remembers between requests.

use super::http::{Content, Refusal};
use super::reel::{Reels, Take};
use super::shelf::{Bounds, Shelf, canonical, has_extension};
use super::stage::{Assets, Want};
use super::tabs::{Build, Tabs};
use super::{edit, frames, scripts, view};
use crate::save;
use serde::Deserialize;
use serde_json::{Value, json};
use sinew_dsl::foreign::Format;
use sinew_dsl::{Compilation, Disk, Loader, Program, Source, Sources};
use sinew_import::Importer;
use sinew_live::Watched;
use std::collections::{HashMap, HashSet};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

pub struct Session {
    files: Vec<PathBuf>,
    bounds: Bounds,
    watched: Watched,
    /// Counts the changes on disk.
    version: u64,
    writable: HashSet<PathBuf>,
    reels: Reels,
    pub tabs: Tabs,
    assets: Assets,
}

#[derive(Deserialize)]
pub struct Unsaved {
    #[serde(default)]
    tab: String,
    #[serde(default)]
    unsaved: HashMap<PathBuf, String>,
}

/// One item of one build.
#[derive(Deserialize)]
pub struct Chosen {
    build: u64,
    item: usize,
}

/// A recording of an item, and what is wanted of it.
#[derive(Deserialize)]
pub struct Run<Wanted> {
    #[serde(flatten)]
    chosen: Chosen,
    #[serde(flatten)]
    take: Take,
    #[serde(flatten)]
    wanted: Wanted,
}

#[derive(Deserialize)]
pub struct Ticks {
    from: u64,
    to: u64,
}

#[derive(Deserialize)]
pub struct Lines {
    before: u64,
    count: usize,
}

#[derive(Deserialize)]
pub struct Length {
    ticks: u64,
}

#[derive(Deserialize)]
pub struct ScriptFile {
    #[serde(flatten)]
    chosen: Chosen,
    name: PathBuf,
    bytes: Vec<u8>,
}

#[derive(Deserialize)]
pub struct ChosenAsset {
    #[serde(flatten)]
    chosen: Chosen,
    machine: usize,
    #[serde(flatten)]
    want: Want,
}

#[derive(Deserialize)]
pub struct Saving {
    path: PathBuf,
    /// The hash of the bytes that the edit began from.
    base: String,
    text: String,
}

/// Each text file that was read, as it is on disk.
type Texts = Vec<(PathBuf, Vec<u8>)>;

/// The same in every run.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = sinew_runtime::Fingerprint::default();
    std::hash::Hasher::write(&mut hasher, bytes);
    std::hash::Hasher::finish(&hasher)
}

pub fn hash(bytes: &[u8]) -> String {
    format!("{:016x}", fingerprint(bytes))
}

fn compile(files: &[PathBuf], loader: &mut dyn Loader) -> io::Result<Vec<Compilation>> {
    match Format::of(&files[0]) {
        Some(format) => Ok(vec![sinew_dsl::compile_foreign(
            &Vec::from_iter(files.iter().map(|file| (format, &**file))),
            &mut Importer(loader),
        )]),
        None => sinew_live::compile(&files[0], loader),
    }
}

fn programs(compilations: &[Arc<Compilation>]) -> impl Iterator<Item = (&Arc<Program>, &Sources)> {
    compilations.iter().flat_map(|own| {
        own.outcome
            .iter()
            .flat_map(|checked| &checked.programs)
            .map(|program| (program, &own.sources))
    })
}

fn find_build<'a>(tabs: &'a Tabs, chosen: &Chosen) -> Result<&'a Build, Refusal> {
    tabs.build(chosen.build).ok_or_else(gone)
}

fn find<'a>(tabs: &'a Tabs, chosen: &Chosen) -> Result<(&'a Arc<Program>, &'a Sources), Refusal> {
    let mut all = programs(&find_build(tabs, chosen)?.compilations);
    all.nth(chosen.item).ok_or_else(gone)
}

fn gone() -> Refusal {
    Refusal(410, "that build is gone".to_owned())
}

fn is_playable(compilations: &[Arc<Compilation>]) -> bool {
    !compilations.is_empty() && compilations.iter().all(|own| own.outcome.is_ok())
}

fn playable(build: &Build) -> Value {
    let items = programs(&build.compilations)
        .map(|(program, _)| json!({"name": program.machine.name().text, "runs": program.runs()}));
    json!({"build": build.number, "items": Value::from_iter(items)})
}

impl Session {
    pub fn new(files: Vec<PathBuf>) -> Self {
        let mut watched = Watched::default();
        let _ = compile(&files, &mut watched);
        let folder = sinew_live::crate_folder(&files[0])
            .unwrap_or_else(|| save::folder(&files[0]).to_owned());
        let bounds = Bounds {
            known: watched.paths().map(canonical).collect(),
            folder: canonical(&folder),
        };
        // A page that has outlived an earlier run must not take this one's numbers for those it knows.
        let start = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        let (writable, assets) = (HashSet::new(), Assets::new(&bounds.known));
        Self {
            files,
            bounds,
            watched,
            version: start,
            writable,
            reels: Reels::default(),
            tabs: Tabs::new(start),
            assets,
        }
    }

    pub fn version(&mut self) -> u64 {
        if self.watched.has_changed() {
            self.version += 1;
            self.assets.forget();
        }
        self.version
    }

    fn read(&mut self, unsaved: HashMap<PathBuf, String>) -> (io::Result<Vec<Compilation>>, Texts) {
        let mut shelf = Shelf {
            bounds: &self.bounds,
            watched: &mut self.watched,
            unsaved,
            texts: Vec::new(),
        };
        (compile(&self.files, &mut shelf), shelf.texts)
    }

    pub fn compile(&mut self, Unsaved { tab, unsaved }: Unsaved) -> Value {
        let version = self.version();
        let (outcome, texts) = self.read(unsaved.clone());
        let files = texts.iter().map(|(path, bytes)| {
            let writable = Format::of(path).is_none() && (has_extension(path, &["sinew"]) || self.bounds.known.contains(path));
            self.writable.extend(writable.then(|| path.clone()));
            let name = pathdiff::diff_paths(path, &self.bounds.folder).unwrap_or_else(|| path.clone());
            let text = sinew_dsl::decode(bytes);
            let edition = hash(unsaved.get(path).unwrap_or(&text).as_bytes());
            json!({"path": path.to_string_lossy(), "name": name.to_string_lossy(), "text": text, "hash": hash(bytes), "edition": edition, "writable": writable})
        });
        let mut answer = json!({"version": version, "files": Vec::from_iter(files)});
        let compilations = outcome.unwrap_or_else(|error| {
            answer["failure"] =
                format!("cannot read `{}`: {error}", self.files[0].display()).into();
            Vec::new()
        });
        let compilations = Vec::from_iter(compilations.into_iter().map(|mut own| {
            own.prove(&self.files[0]);
            Arc::new(own)
        }));
        answer["findings"] = compilations
            .iter()
            .flat_map(|own| view::findings(own))
            .collect();
        self.tabs.open(&tab).compiled.replace(&compilations);
        if is_playable(&compilations) {
            let mut build = playable(self.tabs.add_build(&tab, compilations));
            (answer["build"], answer["items"]) = (build["build"].take(), build["items"].take());
        }
        answer
    }

    /// What a tab plays while its text has errors: its last build, or else one of the text given.
    pub fn fallback(&mut self, Unsaved { tab, unsaved }: Unsaved) -> Value {
        if let Some(build) = self.tabs.open(&tab).last_build() {
            return playable(build);
        }
        let compilations = self.read(unsaved).0.unwrap_or_default();
        let compilations = Vec::from_iter(compilations.into_iter().map(Arc::new));
        match is_playable(&compilations) {
            true => playable(self.tabs.add_build(&tab, compilations)),
            false => Value::Null,
        }
    }

    fn find(&self, chosen: &Chosen) -> Result<(&Arc<Program>, &Sources), Refusal> {
        find(&self.tabs, chosen)
    }

    pub fn item(&self, chosen: &Chosen) -> Result<Value, Refusal> {
        self.find(chosen)
            .map(|(program, sources)| view::item(program, sources))
    }

    pub fn frames(&mut self, run: &Run<Ticks>) -> Result<Value, Refusal> {
        let (program, sources) = find(&self.tabs, &run.chosen)?;
        let reel = self.reels.of(program, &run.take)?;
        frames::play(reel, sources, run.wanted.from..run.wanted.to)
    }

    pub fn log(&mut self, run: &Run<Lines>) -> Result<Value, Refusal> {
        let reel = self.reels.of(find(&self.tabs, &run.chosen)?.0, &run.take)?;
        frames::log(reel, run.wanted.before, run.wanted.count)
    }

    pub fn load(&self, file: &ScriptFile) -> Result<Value, Refusal> {
        self.find(&file.chosen)?;
        let build = find_build(&self.tabs, &file.chosen)?;
        let items = programs(&build.compilations).map(|(program, _)| program);
        let source = Source::from_bytes(file.name.clone(), &file.bytes);
        scripts::load(&source, &Vec::from_iter(items), file.chosen.item)
    }

    pub fn export(&mut self, run: &Run<Length>) -> Result<Value, Refusal> {
        let on_disk = self.read(HashMap::new()).0.unwrap_or_default();
        let reel = self.reels.of(find(&self.tabs, &run.chosen)?.0, &run.take)?;
        scripts::export(reel, run.wanted.ticks, &self.files, &on_disk)
    }

    pub fn asset(&mut self, wanted: &ChosenAsset) -> Result<Content, Refusal> {
        let program = Arc::clone(self.find(&wanted.chosen)?.0);
        let shown = view::machines(&program).nth(wanted.machine);
        let shown = shown.ok_or_else(|| Refusal::bad("there is no such weapon"))?;
        let mut shelf = Shelf {
            bounds: &self.bounds,
            watched: &mut self.watched,
            unsaved: HashMap::new(),
            texts: Vec::new(),
        };
        self.assets.give(wanted.want, &shown.machine, &mut shelf)
    }

    pub fn save(&mut self, Saving { path, base, text }: &Saving) -> Result<Value, Refusal> {
        if !self.writable.contains(path) || canonical(path) != *path {
            return Err(Refusal(
                403,
                "that is not a file of the spec that can be edited".to_owned(),
            ));
        }
        let failed = |error: io::Error| Refusal(500, format!("cannot save: {error}"));
        let old = Disk::default().read(path).map_err(failed)?;
        if hash(&old) != *base {
            return Err(Refusal(
                409,
                "the file has changed on disk since this edit began, so it was not saved"
                    .to_owned(),
            ));
        } else if path.metadata().map_err(failed)?.permissions().readonly() {
            return Err(Refusal(403, "the file is read-only".to_owned()));
        }
        let new = edit::apply(&old, text).map_err(Refusal::bad)?;
        save::save(path, &new, true).map_err(failed)?;
        Ok(hash(&new).into())
    }
}
