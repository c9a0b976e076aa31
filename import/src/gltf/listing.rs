//! A spec to start from, which gives every animation of a file a name.

use crate::naming::{self, Namespace};
use crate::writer::{Text, Writer};
use sinew_dsl::asset::Animation;
use sinew_runtime::Time;
use std::collections::HashMap;
use std::path::Path;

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

/// `path` leads from the spec to the file.
pub fn listing(path: &Path, animations: &[Animation]) -> String {
    let mut out = Writer::default();
    let mut names = Namespace::default();
    let faults: HashMap<usize, String> = naming_faults(animations).into_iter().collect();
    out.comment(
        "//",
        "Add `, loop` to the clips that loop, and remove those that the game does not play.",
    );
    out.open(format!("pub character {}", naming::character(path)), None);
    if let Some((_, root)) = animations
        .first()
        .and_then(|first| first.origin.root.as_ref())
    {
        out.comment(
            "//",
            &format!(
                "Root motion is that of the joint `{root}`. For another, add `, root \"name\"`."
            ),
        );
    }
    out.line(format!(
        "clips from {};",
        naming::quoted(&path.to_string_lossy().replace('\\', "/"))
    ));
    out.gap();
    let line = |(place, animation): (usize, &Animation)| {
        let name = animation
            .name
            .as_deref()
            .map_or_else(|| format!("animation_{place}"), naming::snake);
        let bound = animation
            .name
            .clone()
            .filter(|_| !faults.contains_key(&place))
            .unwrap_or_else(|| format!("#{place}"));
        let parts = [
            ("forward", "m"),
            ("right", "m"),
            ("up", "m"),
            ("turn", "deg"),
        ]
        .into_iter()
        .zip(animation.curve.last().map_or([0; 4], |end| end.motion));
        let motion = parts
            .filter(|&(_, amount)| amount != 0)
            .map(|((word, unit), amount)| {
                format!(
                    ", {word} {}{unit}",
                    naming::decimal((f64::from(amount) / 1e2).round() / 1e4)
                )
            });
        let remark = format!(
            "// {}{}",
            Time::from_units(animation.length),
            String::from_iter(motion)
        );
        (
            vec![
                Text::from(format!("clip {}", names.claim(name))),
                format!("= {};", naming::quoted(&bound)).into(),
                remark.into(),
            ],
            None,
        )
    };
    out.table(animations.iter().enumerate().map(line).collect());
    out.close();
    out.finish().0
}
