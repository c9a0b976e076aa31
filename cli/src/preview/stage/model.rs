//! A machine's glTF model, and its clips on that.

use super::{Assets, Gallery, about, fault, is_skeletal, refusal};
use crate::preview::http::Refusal;
use crate::preview::shelf::Shelf;
use serde_json::{Value, json};
use sinew_dsl::asset::Origin;
use sinew_dsl::model::{Clip, Machine};
use sinew_import::gltf::{Document, Fit, Frame, Joint, Meshes, Seam};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Arc;

impl Assets {
    fn document(&mut self, file: &Arc<Path>, shelf: &mut Shelf) -> Result<&Document, Refusal> {
        if !self.documents.contains_key(file) {
            let document = Document::open(file, shelf).map_err(refusal(file))?;
            self.documents.insert(file.clone(), document);
        }
        Ok(&self.documents[file])
    }

    /// The first of its clips' files that has a mesh, or else the first. It is then open.
    fn model<'a>(
        &mut self,
        machine: &'a Machine,
        shelf: &mut Shelf,
    ) -> Result<&'a Arc<Path>, Refusal> {
        let clips = machine.clips.values().filter(|clip| is_skeletal(clip));
        let mut first = None;
        for Origin { file, .. } in clips.flat_map(|clip| &*clip.origin) {
            if self.document(file, shelf)?.has_mesh() {
                return Ok(file);
            }
            first = first.or(Some(file));
        }
        first.ok_or_else(|| Refusal::bad("no clip is from a glTF file"))
    }

    fn meshes(&mut self, file: &Arc<Path>, shelf: &mut Shelf) -> Result<&Meshes, Refusal> {
        let read = || self.documents[file].meshes(&mut Gallery::new(shelf, &self.pictures));
        let meshes = self.meshes.entry(file.clone()).or_insert_with(read);
        meshes
            .as_ref()
            .map_err(|problem| Refusal::bad(fault(file, problem)))
    }

    pub(super) fn rig(&mut self, machine: &Machine, shelf: &mut Shelf) -> Result<Value, Refusal> {
        let file = self.model(machine, shelf)?;
        let mut edition = DefaultHasher::new();
        if let Ok(meshes) = self.meshes(file, shelf) {
            meshes.description.hash(&mut edition);
            for image in &meshes.images {
                let image = image.as_ref().map_err(|problem| fault(file, problem));
                image.hash(&mut edition);
            }
        }
        let document = &self.documents[file];
        document
            .buffers()
            .for_each(|buffer| buffer.hash(&mut edition));
        let joint = |own: &Joint| json!({"name": own.name, "parent": own.parent, "bounds": own.bounds, "node": own.node, "rest": own.rest()});
        let joints = document.joints().map_err(refusal(file))?;
        Ok(json!({
            "file": file.file_name().unwrap_or_default().to_string_lossy(),
            "edition": edition.finish().to_string(),
            "hasMesh": document.has_mesh(),
            "joints": Value::from_iter(joints.iter().map(joint)),
        }))
    }

    pub(super) fn description(
        &mut self,
        machine: &Machine,
        shelf: &mut Shelf,
    ) -> Result<Value, Refusal> {
        let file = self.model(machine, shelf)?;
        Ok(self.meshes(file, shelf)?.description.clone())
    }

    pub(super) fn buffer(
        &mut self,
        machine: &Machine,
        shelf: &mut Shelf,
        place: usize,
    ) -> Result<Vec<u8>, Refusal> {
        let file = self.model(machine, shelf)?;
        let buffer = self.documents[file].buffers().nth(place).flatten();
        buffer
            .map(<[u8]>::to_vec)
            .ok_or_else(|| Refusal::bad(format!("there is no data in buffer {place}")))
    }

    pub(super) fn image(
        &mut self,
        machine: &Machine,
        shelf: &mut Shelf,
        place: usize,
    ) -> Result<Vec<u8>, Refusal> {
        let file = self.model(machine, shelf)?;
        let image = self.meshes(file, shelf)?.images.get(place);
        let image = image.ok_or_else(|| Refusal::bad(format!("there is no image {place}")))?;
        image.clone().map_err(refusal(file))
    }

    pub(super) fn clip(
        &mut self,
        machine: &Machine,
        shelf: &mut Shelf,
        (clip, origin): (&Clip, &Origin),
    ) -> Result<Value, Refusal> {
        let (shown, file) = (self.model(machine, shelf)?, &origin.file);
        let model = self.documents[shown].joints().map_err(refusal(shown))?;
        let document = self.document(file, shelf)?;
        let mut joints = document.joints().map_err(refusal(file))?;
        let fit = match file == shown {
            true => Fit::same(&joints),
            false => Fit::new(&model, &mut joints),
        };
        // A weapon never moves, so all stays in its skeleton.
        let taken = if machine.is_character() {
            *clip.root
        } else {
            Some(sinew_runtime::RootParts::NONE)
        };
        let recording = document
            .record_on(joints, origin, taken)
            .map_err(refusal(file))?;
        let frame = |frame: &Frame| {
            let joint = |place: &Option<usize>| place.map(|place| shortened(&frame.joints[place]));
            json!({"time": frame.seconds * 1e3, "joints": Vec::from_iter(fit.places.iter().map(joint))})
        };
        let declared = clip.motion.map(|millionths| millionths as f64 / 1e6);
        Ok(json!({
            "frames": Value::from_iter(recording.frames.iter().map(frame)),
            "seam": seam(recording.seam(declared, clip.looping), declared),
            "notice": misfit(&fit).map(|words| about(file, words)),
        }))
    }
}

fn misfit(fit: &Fit) -> Option<&'static str> {
    if fit.places.iter().all(Option::is_none) {
        Some("has none of the model's joints, so its clips move nothing")
    } else {
        fit.is_loose.then_some(
            "has the model's joints under other parents. They are matched by name here, but not in Bevy",
        )
    }
}

/// To six digits, at any scale.
fn shortened(numbers: &[f64]) -> Vec<f64> {
    let short = |&number: &f64| {
        let scale = 10_f64.powi(5 - number.abs().max(1e-9).log10().floor().min(5.0) as i32);
        (number * scale).round() / scale
    };
    numbers.iter().map(short).collect()
}

fn seam(seam: Seam, declared: [f64; 4]) -> Value {
    let stretches = seam.stretches.iter();
    let stretches = stretches
        .map(|own| json!({"time": own.seconds * 1e3, "moved": own.moved, "jump": own.jump}));
    json!({
        "displaced": seam.displaced,
        "twisted": seam.twisted,
        "root": seam.root,
        "declared": declared,
        "unseen": seam.unseen,
        "leastJump": seam.least_jump,
        "stretches": Value::from_iter(stretches),
    })
}
