//! What the server remembers between requests.

use super::http::Refusal;
use super::reel::{Reels, Take};
use super::shelf::{Bounds, Shelf, canonical, has_extension};
use super::{edit, frames, scripts, view};
use crate::save;
use serde::Deserialize;
use serde_json::{Value, json};
use sinew_dsl::foreign::Format;
use sinew_dsl::model::Id;
use sinew_dsl::{Compilation, Disk, Loader, Program, Source, Sources};
use sinew_import::Importer;
use sinew_import::gltf::Document;
use sinew_live::Watched;
use std::collections::{HashMap, HashSet, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Builds that pages can still play. Each page goes on with its last good one.
const KEPT_BUILDS: usize = 8;

pub struct Session {
    files: Vec<PathBuf>,
    bounds: Bounds,
    watched: Watched,
    /// Counts the changes on disk.
    version: u64,
    writable: HashSet<PathBuf>,
    reels: Reels,
    builds: VecDeque<(u64, Vec<Compilation>)>,
    documents: HashMap<Arc<Path>, Document>,
}

#[derive(Deserialize)]
pub struct Unsaved {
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
pub struct ChosenClip {
    #[serde(flatten)]
    chosen: Chosen,
    machine: usize,
    clip: usize,
}

#[derive(Deserialize)]
pub struct Saving {
    path: PathBuf,
    /// The hash of the bytes that the edit began from.
    base: String,
    text: String,
}

fn hash(bytes: &[u8]) -> String {
    let mut hasher = sinew_runtime::Fingerprint::default();
    std::hash::Hasher::write(&mut hasher, bytes);
    format!("{:016x}", std::hash::Hasher::finish(&hasher))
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

fn programs(compilations: &[Compilation]) -> impl Iterator<Item = (&Arc<Program>, &Sources)> {
    compilations.iter().flat_map(|own| {
        own.outcome
            .iter()
            .flat_map(|checked| &checked.programs)
            .map(|program| (program, &own.sources))
    })
}

fn find<'a>(
    builds: &'a VecDeque<(u64, Vec<Compilation>)>,
    chosen: &Chosen,
) -> Result<(&'a Arc<Program>, &'a Sources), Refusal> {
    let build = builds.iter().find(|(build, _)| *build == chosen.build);
    build
        .and_then(|(_, compilations)| programs(compilations).nth(chosen.item))
        .ok_or_else(|| Refusal(410, "that build is gone".to_owned()))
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
        let (writable, builds, documents) = Default::default();
        Self {
            files,
            bounds,
            watched,
            version: 0,
            writable,
            reels: Reels::default(),
            builds,
            documents,
        }
    }

    pub fn version(&mut self) -> u64 {
        if self.watched.has_changed() {
            self.version += 1;
            self.documents.clear();
        }
        self.version
    }

    pub fn compile(&mut self, Unsaved { unsaved }: Unsaved) -> Value {
        let version = self.version();
        let mut shelf = Shelf {
            bounds: &self.bounds,
            watched: &mut self.watched,
            unsaved,
            texts: Vec::new(),
        };
        let outcome = compile(&self.files, &mut shelf);
        let texts = shelf.texts;
        let files = texts.iter().map(|(path, bytes)| {
            let writable = Format::of(path).is_none() && (has_extension(path, &["sinew"]) || self.bounds.known.contains(path));
            self.writable.extend(writable.then(|| path.clone()));
            let name = pathdiff::diff_paths(path, &self.bounds.folder).unwrap_or_else(|| path.clone());
            json!({"path": path.to_string_lossy(), "name": name.to_string_lossy(), "text": sinew_dsl::decode(bytes), "hash": hash(bytes), "writable": writable})
        });
        let mut answer = json!({"version": version, "files": Vec::from_iter(files)});
        let mut compilations = outcome.unwrap_or_else(|error| {
            answer["failure"] =
                format!("cannot read `{}`: {error}", self.files[0].display()).into();
            Vec::new()
        });
        compilations
            .iter_mut()
            .for_each(|own| own.prove(&self.files[0]));
        answer["findings"] = compilations.iter().flat_map(view::findings).collect();
        if !compilations.is_empty() && compilations.iter().all(|own| own.outcome.is_ok()) {
            let build = self.builds.back().map_or(0, |(last, _)| last + 1);
            answer["items"] = programs(&compilations)
                .map(|(program, _)| json!({"name": program.machine.name().text, "runs": program.runs()}))
                .collect();
            answer["build"] = build.into();
            self.builds
                .drain(..self.builds.len().saturating_sub(KEPT_BUILDS - 1));
            self.builds.push_back((build, compilations));
        }
        answer
    }

    fn find(&self, chosen: &Chosen) -> Result<(&Arc<Program>, &Sources), Refusal> {
        find(&self.builds, chosen)
    }

    pub fn item(&self, chosen: &Chosen) -> Result<Value, Refusal> {
        self.find(chosen)
            .map(|(program, sources)| view::item(program, sources))
    }

    pub fn frames(&mut self, run: &Run<Ticks>) -> Result<Value, Refusal> {
        let (program, sources) = find(&self.builds, &run.chosen)?;
        let reel = self.reels.of(program, &run.take)?;
        frames::play(reel, sources, run.wanted.from..run.wanted.to)
    }

    pub fn log(&mut self, run: &Run<Lines>) -> Result<Value, Refusal> {
        let reel = self
            .reels
            .of(find(&self.builds, &run.chosen)?.0, &run.take)?;
        frames::log(reel, run.wanted.before, run.wanted.count)
    }

    pub fn load(&self, file: &ScriptFile) -> Result<Value, Refusal> {
        self.find(&file.chosen)?;
        let build = self
            .builds
            .iter()
            .filter(|(build, _)| *build == file.chosen.build);
        let items = build.flat_map(|(_, compilations)| crate::spec::programs(compilations));
        let source = Source::from_bytes(file.name.clone(), &file.bytes);
        scripts::load(&source, &Vec::from_iter(items), file.chosen.item)
    }

    pub fn export(&mut self, run: &Run<Length>) -> Result<Value, Refusal> {
        let mut shelf = Shelf {
            bounds: &self.bounds,
            watched: &mut self.watched,
            unsaved: HashMap::new(),
            texts: Vec::new(),
        };
        let on_disk = compile(&self.files, &mut shelf).unwrap_or_default();
        let reel = self
            .reels
            .of(find(&self.builds, &run.chosen)?.0, &run.take)?;
        scripts::export(reel, run.wanted.ticks, &self.files, &on_disk)
    }

    pub fn clip(&mut self, wanted: &ChosenClip) -> Result<Value, Refusal> {
        let program = Arc::clone(self.find(&wanted.chosen)?.0);
        let machine = &view::machines(&program)
            .nth(wanted.machine)
            .ok_or_else(|| Refusal::bad("there is no such weapon"))?
            .machine;
        let clip =
            (wanted.clip < machine.clips.len()).then(|| &machine.clips[Id::new(wanted.clip)]);
        let (clip, origin) = clip
            .and_then(|clip| Some((clip, clip.origin.as_ref()?)))
            .ok_or_else(|| Refusal::bad("that clip is not from a glTF file"))?;
        let refuse = |problem: sinew_dsl::asset::Problem| {
            Refusal::bad(format!("`{}` {}", origin.file.display(), problem.message))
        };
        if !self.documents.contains_key(&origin.file) {
            let mut shelf = Shelf {
                bounds: &self.bounds,
                watched: &mut self.watched,
                unsaved: HashMap::new(),
                texts: Vec::new(),
            };
            self.documents.insert(
                origin.file.clone(),
                Document::open(&origin.file, &mut shelf).map_err(refuse)?,
            );
        }
        // A weapon never moves, so all stays in its skeleton.
        let parts = if machine.is_character() {
            *clip.root
        } else {
            Some([false; 4])
        };
        Ok(view::recording(
            &self.documents[&origin.file]
                .record(origin, parts)
                .map_err(refuse)?,
            clip,
        ))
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
