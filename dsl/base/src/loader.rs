//! How the compiler gets at files.

use crate::asset::{Animation, Problem, Root};
use crate::foreign::{Job, Translation};
use crate::sprite::{self, Sprite};
use crate::{limits, sheet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Reads the files that a spec names.
pub trait Loader {
    /// The file's bytes. It need give no more than one byte past [`limits::SOURCE_BYTES`].
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>>;

    /// The same for a file that is not text, and [`limits::ASSET_BYTES`].
    fn read_asset(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.read(path)
    }

    /// The names in a folder, for formats that ignore the case of file names.
    fn list(&mut self, _folder: &Path) -> Vec<OsString> {
        Vec::new()
    }

    /// A name that is the same for every path to one file.
    fn identity(&mut self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    /// Makes a spec of another program's files, if this loader knows how.
    fn import(&mut self, _job: Job<'_>) -> Option<Translation> {
        None
    }

    /// What reads the text of a sheet of variants, if this loader knows how.
    fn sheet_reader(&self) -> Option<sheet::Reader> {
        None
    }

    /// The tags of a file of Aseprite's, if this loader knows how to read one.
    fn sprite(&mut self, _path: &Path, _format: sprite::Format) -> Option<Result<Sprite, Problem>> {
        None
    }

    /// The animations of a glTF file in its own order, if this loader knows how to read one.
    fn animations(
        &mut self,
        _path: &Path,
        _root: Root<'_>,
    ) -> Option<Result<Vec<Animation>, Problem>> {
        None
    }
}

/// Reads from the file system, and remembers what it read.
#[derive(Debug, Default)]
pub struct Disk {
    /// Every file that was read to its end.
    pub files: Vec<PathBuf>,
}

impl Disk {
    fn read_at_most(&mut self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        // Opening a pipe could block for ever, and a device could have no end.
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?
            .take(limit as u64 + 1)
            .read_to_end(&mut bytes)?;
        if bytes.len() <= limit {
            self.files.push(path.to_owned());
        }
        Ok(bytes)
    }
}

impl Loader for Disk {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.read_at_most(path, limits::SOURCE_BYTES)
    }

    fn read_asset(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        if fs::metadata(path)?.len() > limits::ASSET_BYTES as u64 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.read_at_most(path, limits::ASSET_BYTES)
    }

    fn list(&mut self, folder: &Path) -> Vec<OsString> {
        let mut names = Vec::new();
        if let Ok(entries) = fs::read_dir(Path::new(".").join(folder)) {
            for entry in entries.flatten() {
                names.push(entry.file_name());
            }
        }
        names
    }

    fn identity(&mut self, path: &Path) -> PathBuf {
        fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
    }
}

/// Text from UTF-8, or from UTF-16 with a byte order mark.
///
/// A byte that is neither becomes U+FFFD, which is harmless in a comment (an editor may have
/// saved one in a legacy code page) and an error anywhere else.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xff, 0xfe, units @ ..] => utf16(units, u16::from_le_bytes),
        [0xfe, 0xff, units @ ..] => utf16(units, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let text = text.trim_start_matches('\u{feff}');
    if !text.as_bytes().contains(&b'\r') {
        return text.to_owned();
    }
    text.replace("\r\n", "\n").replace("\r", "\n")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let mut units = Vec::new();
    for &pair in bytes.as_chunks().0 {
        units.push(unit(pair));
    }
    String::from_utf16_lossy(&units)
}
