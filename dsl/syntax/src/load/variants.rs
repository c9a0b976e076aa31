//! Each `variants from`.

use super::{Includer, RELATIVE_PATHS};
use crate::ast::{Path, Sheet};
use sinew_base::{Code, Diagnostic, FileId, Source, limits};

impl Includer<'_> {
    /// Only the resolver knows the item's constants, so the text is left for it to read.
    pub(super) fn open_sheet(&mut self, from: FileId, path: &Path) -> Option<Sheet> {
        if path.text.is_empty() {
            return None;
        }
        let Some(reader) = self.loader.sheet_reader() else {
            let message = "reading sheets is not switched on";
            let error = Diagnostic::new(Code::Syntax, path.span, message);
            self.report
                .push(error.help("turn on the feature `csv` of `sinew`"));
            return None;
        };
        match self.sheet_file(from, path) {
            Ok(file) => self.admit(file, path.span).then(|| Sheet {
                file,
                text: self.sources.get(file).text.as_str().into(),
                reader,
            }),
            Err(error) => {
                self.report.push(*error);
                None
            }
        }
    }

    fn sheet_file(&mut self, from: FileId, path: &Path) -> Result<FileId, Box<Diagnostic>> {
        let full = self.beside(from, path);
        let identity = self.loader.identity(&full);
        let too_many = |most, what| Err(Box::new(Diagnostic::limit(path.span, most, what)));
        if let Some(known) = self.known_file(&identity) {
            return Ok(known);
        } else if self.files.len() == limits::FILES {
            return too_many(limits::FILES, "files in one spec");
        }
        let error = match self.loader.read(&full) {
            Err(error) => {
                let message = format!("cannot read {:?}: {error}", path.text);
                Diagnostic::new(Code::UnknownName, path.span, message).help(RELATIVE_PATHS)
            }
            // The two containers that spreadsheets keep their own files in.
            Ok(bytes) if matches!(bytes[..], [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, ..]) => {
                let message = format!("{:?} is a workbook, and not a CSV file", path.text);
                Diagnostic::new(Code::Syntax, path.span, message)
                    .help("save or export the sheet as CSV")
            }
            Ok(bytes) if bytes.len() > limits::SHEET_BYTES => {
                return too_many(limits::SHEET_BYTES, "bytes in one sheet");
            }
            Ok(bytes) => {
                let source = Source::from_bytes(full, &bytes);
                let file = self.sources.add(source, path.span);
                self.files.push((identity, file));
                return Ok(file);
            }
        };
        Err(Box::new(error))
    }
}
