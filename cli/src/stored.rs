//! A file that holds a snapshot or a save.

use crate::failure::Failure;
use crate::report::{FileError, Reporter};
use sinew_dsl::{Level, Program, limits};
use sinew_interp::Running;
use sinew_runtime::SnapshotError;
use sinew_runtime::save::{Frame, SaveError};
use sinew_runtime::snapshot::{HEADER, Reader, VERSION};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

pub struct Stored<'a> {
    pub path: &'a Path,
    bytes: Vec<u8>,
    reporter: Reporter,
}

/// A file as an item of today's spec takes it.
pub struct Opened {
    /// A snapshot is made into one.
    pub save: Vec<u8>,
    pub running: Running,
    /// What was dropped, clamped or restarted.
    pub changes: Vec<String>,
}

impl<'a> Stored<'a> {
    pub fn read(path: &'a Path, reporter: Reporter) -> Result<Self, Failure> {
        let mut bytes = Vec::new();
        let most = limits::STORED_BYTES;
        if let Err(error) =
            File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
        {
            reporter.file_error(&FileError::unreadable(path, &error));
            return Err(Failure::Input);
        }
        let stored = Self {
            path,
            bytes,
            reporter,
        };
        match Frame::open(&stored.bytes) {
            _ if stored.bytes.len() > most => {
                Err(stored.refuse(&format!("it has over {most} bytes"), None))
            }
            Ok(_) => Ok(stored),
            Err(SaveError::NotASave) if stored.is_snapshot() => Ok(stored),
            Err(SaveError::NotASave) => Err(stored.refuse(
                "it is neither a snapshot nor a save",
                Some("write the bytes of `to_bytes()` or of `save()` to it, as they are"),
            )),
            Err(error) => Err(stored.refuse(&error.to_string(), None)),
        }
    }

    pub fn is_snapshot(&self) -> bool {
        self.bytes.len() >= HEADER && self.bytes[0] == VERSION
    }

    pub fn is_of(&self, program: &Program) -> bool {
        match Frame::open(&self.bytes) {
            Ok(frame) => program
                .machine
                .own_names()
                .iter()
                .any(|name| name.as_bytes() == frame.item),
            Err(_) => self.bytes[1..HEADER] == program.fingerprint().to_le_bytes(),
        }
    }

    pub fn is_of_variant(&self, program: &Program) -> bool {
        let row = program.machine.as_variant();
        row.zip(Frame::open(&self.bytes).ok())
            .is_some_and(|(row, frame)| row.name.as_bytes() == frame.variant)
    }

    pub fn open(&self, program: &Arc<Program>) -> Result<Opened, Failure> {
        let name = program.machine.item_name();
        let save = match self.is_snapshot() {
            true => self.as_save(program)?,
            false => self.bytes.clone(),
        };
        let mut changes = Vec::new();
        if program.machine.as_variant().is_none() {
            let lost = Frame::open(&save)
                .ok()
                .and_then(|frame| frame.without_variant());
            changes.extend(lost.map(|change| change.to_string()));
        }
        match Running::restore(Arc::clone(program), &save, &mut |change| {
            changes.push(change.to_string())
        }) {
            Ok(running) => Ok(Opened {
                save,
                running,
                changes,
            }),
            Err(SaveError::OtherItem { .. }) => {
                let found = self.item().unwrap_or_default();
                let help = format!("if that was its name, put `#[was({found})]` on `{name}`");
                Err(self.refuse(
                    &format!("it is a save of `{found}`, and not of `{name}`"),
                    Some(&help),
                ))
            }
            Err(_) if self.is_snapshot() => Err(self.out_of_range()),
            Err(error) => Err(self.refuse(&error.to_string(), None)),
        }
    }

    fn item(&self) -> Option<String> {
        let item = Frame::open(&self.bytes).ok()?.item;
        Some(String::from_utf8_lossy(item).escape_debug().to_string())
    }

    fn as_save(&self, program: &Program) -> Result<Vec<u8>, Failure> {
        let size = HEADER + program.layout.bytes;
        match Reader::new(&self.bytes, "", program.fingerprint(), size) {
            Ok(_) => sinew_interp::save_of(program, &self.bytes[HEADER..])
                .map_err(|_| self.out_of_range()),
            Err(SnapshotError::OtherSpec { .. }) => {
                let name = program.machine.item_name();
                let cause = format!(
                    "it is a snapshot of another item than `{name}`, or of another version of its spec"
                );
                Err(self.refuse(&cause, Some(OWN_BUILD)))
            }
            Err(error) => Err(self.refuse(&error.to_string(), None)),
        }
    }

    fn out_of_range(&self) -> Failure {
        self.refuse(
            "something in the snapshot has a value that it could never have",
            None,
        )
    }

    /// For a file that is of no item of a spec.
    pub fn refuse_as_stranger(&self, spec: &Path) -> Failure {
        let spec = spec.display();
        match self.item() {
            Some(item) => self.refuse(
                &format!("it is a save of `{item}`, which `{spec}` does not have"),
                None,
            ),
            None => self.refuse(
                &format!("it is a snapshot of no item that `{spec}` has now"),
                Some(OWN_BUILD),
            ),
        }
    }

    pub fn refuse(&self, cause: &str, help: Option<&str>) -> Failure {
        let message = format!("cannot open `{}`: {cause}", self.path.display());
        let error = FileError::stored(Level::Error, self.path, message, help.map(str::to_owned));
        self.reporter.file_error(&error);
        Failure::Input
    }

    /// Tells of each change, beside a command's own output.
    pub fn warn_of(&self, changes: &[String]) {
        for change in changes {
            let message = format!("restoring `{}`: {change}", self.path.display());
            Reporter::Terminal.file_error(&FileError::stored(
                Level::Warning,
                self.path,
                message,
                None,
            ));
        }
    }
}

const OWN_BUILD: &str = "a snapshot needs the spec that wrote it; only a save outlives a patch";
