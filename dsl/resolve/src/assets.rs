//! The animations that `clips from` brings in. One becomes a clip only when something names it, so
//! that reordering a file, or adding to it, changes nothing.

use super::machine::Resolver;
use super::playables::Playable;
use sinew_base::asset::Animation;
use sinew_base::wording;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Aside, Name};
use sinew_syntax::ast::{self, Clips, Member, MemberKind};
use std::collections::HashMap;

#[derive(Default)]
pub struct Assets<'a> {
    files: Vec<&'a Clips>,
    /// Each animation of a name, as a file and a place in it.
    by_name: HashMap<&'a str, Vec<(&'a Clips, usize)>>,
}

impl<'a> Assets<'a> {
    pub fn names(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.files
            .iter()
            .flat_map(|file| file.animations.iter())
            .filter_map(|found| found.name.as_deref())
    }

    /// Adds to the error for an unknown name what the animation may be called now.
    pub fn suggest(&self, name: &Name, mut error: Diagnostic) -> Diagnostic {
        if !error
            .help
            .iter()
            .any(|help| help.starts_with("did you mean"))
            && let Some(help) = wording::did_it_become(&name.text, self.names())
        {
            error.help = vec![help];
        }
        error
    }

    /// Every animation that `name` could mean. `#2` and `hero.glb#2` go by place.
    fn find(&self, name: &str) -> Vec<(&'a Clips, usize)> {
        self.by_name.get(name).cloned().unwrap_or_else(|| {
            let place = name
                .rsplit_once('#')
                .and_then(|(path, place)| Some((path, place.parse().ok()?)));
            let in_file = |&file: &&'a Clips| {
                let (path, place) = place?;
                ((path.is_empty() || path == file.path.text) && place < file.animations.len())
                    .then_some((file, place))
            };
            self.files.iter().filter_map(in_file).collect()
        })
    }

    fn label(&self, (file, place): (&Clips, usize)) -> String {
        format!(
            "{:?}",
            format!(
                "{}#{place}",
                if self.files.len() == 1 {
                    ""
                } else {
                    &file.path.text
                }
            )
        )
    }
}

impl<'a> Resolver<'a, '_> {
    pub fn assets(&mut self, members: &'a [Member]) {
        for member in members {
            let MemberKind::Clips(file) = &member.kind else {
                continue;
            };
            if !self.spend(file.animations.len(), file.path.span) {
                return;
            }
            let root = file
                .animations
                .first()
                .and_then(|first| first.origin.root.as_ref());
            if let (Some((_, joint)), true) = (root, self.assets.files.is_empty()) {
                self.machine.header.root_joint = Some(joint.clone());
            }
            self.assets.files.push(file);
            for (place, animation) in file.animations.iter().enumerate() {
                if let Some(name) = &animation.name {
                    self.assets
                        .by_name
                        .entry(name)
                        .or_default()
                        .push((file, place));
                }
            }
        }
        let names = members.iter().filter_map(|member| match &member.kind {
            MemberKind::Clip(clip) => clip.asset_name.as_ref(),
            _ => None,
        });
        let bound: Vec<_> = names
            .flat_map(|name| self.assets.find(&name.text))
            .collect();
        for &file in &self.assets.files {
            let is_bound = |place| {
                bound
                    .iter()
                    .any(|&(other, at)| std::ptr::eq(other, file) && at == place)
            };
            let unnamed =
                (0..file.animations.len()).filter(|&place| file.animations[place].name.is_none());
            let labels: Vec<_> = unnamed
                .filter(|&place| !is_bound(place))
                .map(|place| self.assets.label((file, place)))
                .collect();
            let Some(first) = labels.first() else {
                continue;
            };
            let help = format!(
                "name each in the program that made the file, or go by its place: `clip walk = {first};`"
            );
            let message = format!(
                "{:?} has animations without a name: {}",
                file.path.text,
                wording::list(labels, "and")
            );
            let warning = Diagnostic::new(Code::NotImported, file.path.span, message).help(help);
            self.machine.header.warnings.push(warning);
        }
    }

    /// The animation that a `clip … = "…"` is bound to.
    pub fn animation(&mut self, name: &ast::Path) -> Option<&'a Animation> {
        let error = match self.assets.find(&name.text)[..] {
            [(file, place)] => return Some(&file.animations[place]),
            [] if self.assets.files.is_empty() => Diagnostic::new(
                Code::UnknownName,
                name.span,
                format!("there is no file to take {:?} from", name.text),
            )
            .help("add `clips from \"hero.glb\";`, or write `extern clip` and give its length at run time"),
            [] => {
                let name = Name { text: name.text.clone(), span: name.span };
                self.assets
                    .suggest(&name, self.playables.unknown_among(&name, "animation", self.assets.names()))
            }
            ref several => {
                let labels = wording::list(several.iter().map(|&found| self.assets.label(found)), "or");
                Diagnostic::new(
                    Code::DuplicateName,
                    name.span,
                    format!("{} animations are called {:?}", several.len(), name.text),
                )
                .help(format!("give them names of their own, or bind a `clip` to one by its place: {labels}"))
            }
        };
        self.report(error);
        None
    }

    /// Declares the clip that a name stands for, if it is only the name of an animation.
    pub fn adopt(&mut self, name: &Name) {
        if self.playables.peek(&name.text).is_none()
            && self.assets.by_name.contains_key(&*name.text)
        {
            self.playables.define(
                name,
                Playable::Clip(self.machine.clips.next_id()),
                self.shared.report,
            );
            let written = ast::Clip {
                name: name.clone(),
                length: None,
                is_extern: false,
                asset_name: Some(ast::Path {
                    text: name.text.clone(),
                    span: name.span,
                }),
                looping: false,
                marks: Vec::new(),
                motion: Vec::new(),
            };
            self.clip(&written, Aside::default());
        }
    }
}
