//! A spec to start from, which gives every animation of a file a name.

use super::Division;
use crate::naming::{self, Namespace};
use crate::writer::Writer;
use sinew_dsl::asset::Animation;
use sinew_runtime::Time;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// For each animation that cannot be asked for by name, its place and the reason.
pub fn naming_faults(animations: &[Animation]) -> Vec<(usize, String)> {
    let mut counts = HashMap::<_, usize>::new();
    animations
        .iter()
        .for_each(|animation| *counts.entry(&animation.name).or_default() += 1);
    let fault = |(place, animation): (usize, &Animation)| match &animation.name {
        None => Some((place, format!("animation {place} has no name"))),
        Some(name) if counts[&animation.name] > 1 => Some((
            place,
            format!("animation {place} is not the only one called {name:?}"),
        )),
        Some(name) => name.contains(char::is_control).then(|| {
            (
                place,
                format!("the name of animation {place} cannot be written in a spec"),
            )
        }),
    };
    animations.iter().enumerate().filter_map(fault).collect()
}

/// Each path leads from the spec to a file. There is at least one.
pub fn listing(files: &[(PathBuf, Vec<Animation>)]) -> String {
    let mut out = Writer::default();
    out.comment(
        "//",
        "Add `, loop` to the clips that loop, and remove those that the game does not play.",
    );
    out.open(
        format!("pub character {}", naming::character(&files[0].0)),
        None,
    );
    let mut told = None;
    for (path, animations) in files {
        let advice = advice(animations);
        if advice != told {
            advice
                .iter()
                .flatten()
                .for_each(|line| out.comment("//", line));
            told = advice;
        }
        out.line(format!("clips from {};", naming::quoted(&written(path))));
    }
    out.gap();

    let mut counts = HashMap::<_, usize>::new();
    for animation in files.iter().flat_map(|(_, animations)| animations) {
        *counts.entry(&animation.name).or_default() += 1;
    }
    let mut names = Namespace::default();
    for (path, animations) in files {
        for (place, animation) in animations.iter().enumerate() {
            let own = animation.name.as_deref();
            let unique = own.filter(|_| counts[&animation.name] == 1);
            let (name, file) = match (files.len(), unique) {
                (1, _) | (_, Some(_)) => (own.map(str::to_owned), String::new()),
                // Mixamo gives every animation the same name, and a file of its own.
                _ => (Some(title(path)), written(path)),
            };
            let name = name.map_or_else(|| format!("animation_{place}"), |own| naming::snake(&own));
            let bound = match unique {
                Some(own) if !own.contains(char::is_control) => own.to_owned(),
                Some(_) if files.len() > 1 => format!("{}#{place}", written(path)),
                _ => format!("{file}#{place}"),
            };
            let length = Time::from_units(animation.length);
            let (name, bound) = (names.claim(name), naming::quoted(&bound));
            let mut line = format!("clip {name} = {bound}; // {length}");
            if super::is_gltf(path) {
                line += &format!(", {}", Division::of(&animation.origin, None));
            }
            out.line(line);
        }
    }
    out.close();
    out.finish().0
}

fn written(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// The file's name, or its folder's if it is one of the many `scene.gltf`.
fn title(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    let folder = path.parent().and_then(Path::file_name);
    let title = folder.filter(|_| stem == "scene").unwrap_or(stem);
    title.to_string_lossy().into_owned()
}

fn advice(animations: &[Animation]) -> Option<Vec<String>> {
    let (_, root) = animations.first()?.origin.root.as_ref()?;
    let mut lines = vec![format!(
        "Root motion is that of the joint `{root}`. For another, add `, root \"name\"`."
    )];
    let mut paths = animations.iter().filter_map(|own| own.origin.path.as_ref());
    if paths.any(|path| path.is_hips()) {
        lines.push(
            "It is the hips, so only travel is taken. A clip can choose, with `, root(forward, up)` or `, root none`.".to_owned(),
        );
    }
    Some(lines)
}
