//! The animations that `clips from` brings in.

use crate::context::Context;
use crate::names::{self, NameSet};
use sinew_base::asset::Animation;
use sinew_base::sprite::Reel;
use sinew_base::{Code, Diagnostic, wording};
use sinew_model::Name;
use sinew_syntax::ast::{self, Clips, MemberKind};

/// An animation, as a file among the item's and a place in that.
#[derive(Clone, Copy, PartialEq)]
struct Location {
    file: usize,
    place: usize,
}

#[derive(Default)]
pub struct Assets<'a> {
    files: Vec<&'a Clips>,
    /// The span of each is the path of the first file that has it.
    names: NameSet,
    /// For each name, the animations that have it.
    locations: Vec<Vec<Location>>,
}

impl<'a> Assets<'a> {
    pub fn read(cx: &mut Context<'a>) -> Self {
        let mut assets = Self::default();
        for member in cx.members {
            let MemberKind::Clips(file) = &member.kind else {
                continue;
            };
            if !cx.spend(file.animations.len(), file.path.span) {
                return assets;
            }
            if let [first, ..] = &file.animations[..]
                && let Some((_, joint)) = &first.origin.root
                && assets.files.iter().all(|earlier| !earlier.reels.is_empty())
            {
                cx.machine.header.root_joint = Some(joint.clone());
            }
            cx.machine.header.has_sprite |= !file.reels.is_empty();
            cx.machine.header.animations.push(file.animations.clone());
            assets.add(file);
        }
        if !assets.files.is_empty() {
            assets.warn_of_unnamed(cx);
        }
        assets
    }

    fn add(&mut self, clips: &'a Clips) {
        let file = self.files.len();
        self.files.push(clips);
        for place in 0..clips.animations.len() {
            let Some(name) = &clips.animations[place].name else {
                continue;
            };
            let location = Location { file, place };
            match self.names.insert(names::made_up(name, clips.path.span)) {
                Some(earlier) => self.locations[earlier].push(location),
                None => self.locations.push(vec![location]),
            }
        }
    }

    /// An animation with no name can only be reached by a clip that is bound to its place.
    fn warn_of_unnamed(&self, cx: &mut Context) {
        let mut bound = Vec::new();
        for member in cx.members {
            if let MemberKind::Clip(clip) = &member.kind
                && let Some(name) = &clip.asset_name
            {
                bound.append(&mut self.find(&name.text));
            }
        }
        for file in 0..self.files.len() {
            let clips = self.files[file];
            let mut unreached = Vec::new();
            for place in 0..clips.animations.len() {
                let location = Location { file, place };
                if clips.animations[place].name.is_none() && !bound.contains(&location) {
                    unreached.push(location);
                }
            }
            let [first, ..] = unreached[..] else {
                continue;
            };
            let message = format!(
                "{:?} has animations without a name: {}",
                clips.path.text,
                self.labels(&unreached, "and")
            );
            let help = format!(
                "name each in the program that made the file, or go by its place: `clip walk = {};`",
                self.label(first)
            );
            let warning = Diagnostic::new(Code::NotImported, clips.path.span, message);
            cx.machine.header.warnings.push(warning.help(help));
        }
    }

    /// With repeats.
    pub fn names(&self) -> Vec<&'a str> {
        let mut names = Vec::new();
        for file in &self.files {
            for animation in file.animations.iter() {
                if let Some(name) = &animation.name {
                    names.push(name.as_str());
                }
            }
        }
        names
    }

    /// The name of an animation, placed at the path of its file.
    pub fn definition(&self, text: &str) -> Option<Name> {
        Some(self.names.names()[self.names.position(text)?].clone())
    }

    /// Adds to the error for an unknown name what the animation may have been renamed to.
    pub fn suggest(&self, name: &Name, mut error: Diagnostic) -> Diagnostic {
        let has_guess = matches!(&error.help[..], [help] if help.starts_with("did you mean"));
        if !has_guess
            && let Some(help) = wording::did_it_become(&name.text, self.names().into_iter())
        {
            error.help = vec![help];
        }
        error
    }

    /// The animation that a `clip … = "…"` is bound to. `unknown` gives the error for a bad name.
    pub fn animation(
        &self,
        cx: &Context,
        name: &ast::Path,
        unknown: &dyn Fn(&Name) -> Diagnostic,
    ) -> Option<&'a Animation> {
        match self.find(&name.text)[..] {
            [Location { file, place }] => return Some(&self.files[file].animations[place]),
            [] if self.files.is_empty() => cx.log.error_with_help(
                Code::UnknownName,
                name.span,
                &format!("there is no file to take {:?} from", name.text),
                "add `clips from \"hero.glb\";`, or write `extern clip` and give its length at run time",
            ),
            [] => {
                let name = names::made_up(&name.text, name.span);
                cx.log.report(self.suggest(&name, unknown(&name)));
            }
            ref several => {
                let labels = self.labels(several, "or");
                cx.log.error_with_help(
                    Code::DuplicateName,
                    name.span,
                    &format!("{} animations are called {:?}", several.len(), name.text),
                    &format!("give them names of their own, or bind a `clip` to one by its place: {labels}"),
                );
            }
        }
        None
    }

    /// The frames of that animation, if it is a sprite's.
    pub fn reel(&self, name: &ast::Path) -> Option<&'a Reel> {
        let &Location { file, place } = self.find(&name.text).first()?;
        self.files[file].reels.get(place)
    }

    /// Every animation that `name` could mean. `#2` and `hero.glb#2` go by place.
    fn find(&self, name: &str) -> Vec<Location> {
        if let Some(position) = self.names.position(name) {
            return self.locations[position].clone();
        }
        let mut found = Vec::new();
        if let Some((path, place)) = name.rsplit_once('#')
            && let Ok(place) = place.parse()
        {
            for file in 0..self.files.len() {
                let clips = self.files[file];
                if (path.is_empty() || path == clips.path.text) && place < clips.animations.len() {
                    found.push(Location { file, place });
                }
            }
        }
        found
    }

    /// How a spec names an animation by its place.
    fn label(&self, Location { file, place }: Location) -> String {
        let path = match self.files.len() {
            1 => "",
            _ => &self.files[file].path.text,
        };
        format!("{:?}", format!("{path}#{place}"))
    }

    fn labels(&self, locations: &[Location], last_word: &str) -> String {
        let mut labels = Vec::new();
        for &location in locations {
            labels.push(self.label(location));
        }
        wording::list(labels, last_word)
    }
}
