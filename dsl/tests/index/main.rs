//! The index from each name to its definition and its uses.

mod completeness;
mod meaning;

use sinew_dsl::asset::{Animation, Origin, Problem, Root};
use sinew_dsl::{Compilation, Loader, Source};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Texts in memory, in front of the disk. Every model has the same two animations.
#[derive(Default)]
struct Files(HashMap<PathBuf, String>);

impl Files {
    fn compile(&mut self, root: &Path) -> Compilation {
        let source = Source::from_bytes(root.to_owned(), &self.read(root).unwrap());
        sinew_dsl::compile(source, self)
    }
}

impl Loader for Files {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        match self.0.get(path) {
            Some(text) => Ok(text.clone().into_bytes()),
            None => fs::read(path),
        }
    }

    fn animations(&mut self, path: &Path, _: Root) -> Option<Result<Vec<Animation>, Problem>> {
        let animation = |name: &str| Animation {
            name: Some(name.to_owned()),
            length: 100_000,
            origin: Origin {
                file: path.into(),
                place: 0,
                root: None,
                joints: [].into(),
                path: None,
            },
        };
        Some(Ok(vec![animation("walk"), animation("run")]))
    }
}
