//! Which of a rig's files a path in the spec stands for.

use bevy::prelude::*;
use sinew::Machine;
use std::path::{Component, Path};

pub struct File<'a> {
    pub handle: &'a Handle<Gltf>,
    pub gltf: &'a Gltf,
}

impl File<'_> {
    /// A spec's paths start from the spec and Bevy's from the assets, so only their ends can agree.
    /// This is how many parts do, and then whether those are all of `written`.
    fn likeness(&self, written: &str) -> (usize, bool) {
        let parts = |path| {
            let parts = Path::components(path).rev();
            parts.filter(|part| matches!(part, Component::Normal(_)))
        };
        let own = self.handle.path().map_or(Path::new(""), |own| own.path());
        let written = Path::new(written);
        let same = parts(own)
            .zip(parts(written))
            .take_while(|(a, b)| a == b)
            .count();
        (same, same == parts(written).count())
    }
}

/// `#2` is the third animation, and `walk.glb#2` the third of that file.
pub fn by_place<'a, M: Machine>(
    name: &str,
    files: &[File<'a>],
) -> Result<Option<&'a Handle<AnimationClip>>, String> {
    let Some((path, place)) = split(name) else {
        return Ok(None);
    };
    if path.is_empty() {
        return Ok(files
            .iter()
            .find_map(|file| file.gltf.animations.get(place)));
    }
    let fits_best = |file: &&File| {
        let mut others = M::clips(M::tuning()).filter_map(|info| split(info.asset_name));
        let own = file.likeness(path);
        own.0 > 0 && others.all(|(other, _)| file.likeness(other) <= own)
    };
    let mut meant = Vec::from_iter(files.iter().filter(fits_best));
    let best = meant.iter().map(|file| file.likeness(path)).max();
    meant.retain(|file| Some(file.likeness(path)) == best);
    match meant[..] {
        [] => Err(format!(
            "none of its files is the `{path}` of `{name}`; add that with `clips_from`"
        )),
        [file, ..] if meant.iter().all(|other| other.handle == file.handle) => {
            Ok(file.gltf.animations.get(place))
        }
        _ => Err(format!(
            "`{name}` could be in {} of its files; name the folder too",
            meant.len()
        )),
    }
}

fn split(name: &str) -> Option<(&str, usize)> {
    let (path, place) = name.rsplit_once('#')?;
    Some((path, place.parse().ok()?))
}
