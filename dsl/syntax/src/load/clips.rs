//! Each `clips from`.

use super::Includer;
use crate::ast::{self, Clips};
use sinew_base::FileId;
use sinew_base::asset::{Cause, Root};
use sinew_base::limits;
use sinew_base::sprite;
use sinew_base::{Code, Diagnostic};

impl Includer<'_> {
    /// Fills in the animations, and says whether it could.
    pub(super) fn read_clips(&mut self, from: FileId, clips: &mut Clips) -> bool {
        let path = &clips.path;
        let full = self.beside(from, &clips.path);
        let (root, root_span) = match &clips.root {
            ast::Root::Guess => (Root::Guess, path.span),
            ast::Root::Joint(joint) => (Root::Joint(&joint.text), joint.span),
            ast::Root::None => (Root::None, path.span),
        };
        let format = sprite::Format::of(&full);
        if format.is_some() && matches!(root, Root::Joint(_)) {
            let message = format!("{:?} is a sprite, which has no joints", path.text);
            let error = Diagnostic::new(Code::UnknownName, root_span, message);
            self.report.push(error.help("remove the `root`"));
            return false;
        }
        let identity = self.loader.identity(&full);
        let joint = format!("{root:?}");
        for (known, its_joint, animations, reels) in &self.assets {
            if *known == identity && *its_joint == joint {
                clips.animations = animations.clone();
                clips.reels = reels.clone();
                return true;
            }
        }
        if self.assets.len() == limits::FILES {
            self.report.push(Diagnostic::limit(
                path.span,
                limits::FILES,
                "files in one spec",
            ));
            return false;
        }
        let found = match format {
            Some(format) => match self.loader.sprite(&full, format) {
                Some(Ok(sprite)) => {
                    clips.reels = sprite.reels.into();
                    Some(Ok(sprite.animations))
                }
                Some(Err(problem)) => Some(Err(problem)),
                None => None,
            },
            None => self.loader.animations(&full, root),
        };
        let error = match found {
            Some(Ok(animations)) => {
                clips.animations = animations.into();
                self.assets.push((
                    identity,
                    joint,
                    clips.animations.clone(),
                    clips.reels.clone(),
                ));
                return true;
            }
            Some(Err(problem)) => {
                let code = problem.cause.code();
                let span = if problem.cause == Cause::Root {
                    root_span
                } else {
                    path.span
                };
                Diagnostic::new(code, span, format!("{:?} {}", path.text, problem.message))
                    .maybe_help(problem.help)
            }
            None => {
                let (files, feature) = match format {
                    Some(_) => ("Aseprite", "aseprite"),
                    None => ("glTF", "gltf"),
                };
                let message = format!("reading {files} files is not switched on");
                Diagnostic::new(Code::Syntax, path.span, message)
                    .help(format!("turn on the feature `{feature}` of `sinew`"))
            }
        };
        self.report.push(error);
        false
    }
}
