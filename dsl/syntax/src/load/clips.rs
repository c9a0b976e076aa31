//! Each `clips from`.

use super::Includer;
use crate::ast::{self, Clips};
use sinew_base::FileId;
use sinew_base::asset::{Cause, Root};
use sinew_base::limits;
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
        let identity = self.loader.identity(&full);
        let joint = format!("{root:?}");
        for (known, its_joint, animations) in &self.assets {
            if *known == identity && *its_joint == joint {
                clips.animations = animations.clone();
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
        let error = match self.loader.animations(&full, root) {
            Some(Ok(animations)) => {
                clips.animations = animations.into();
                self.assets
                    .push((identity, joint, clips.animations.clone()));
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
            None => Diagnostic::new(
                Code::Syntax,
                path.span,
                "reading glTF files is not switched on",
            )
            .help("turn on the feature `gltf` of `sinew`"),
        };
        self.report.push(error);
        false
    }
}
