//! Writes a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

pub fn folder(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Without `replace`, a file that exists is an error of kind [`io::ErrorKind::AlreadyExists`].
pub fn save(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    // A link stays a link, and a file keeps its permissions.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    let mut file =
        tempfile::Builder::new().make_in(folder(path), |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    if replace {
        file.persist(path)?
    } else {
        file.persist_noclobber(path)?
    };
    Ok(())
}
