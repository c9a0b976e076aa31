//! What an importer has to say about the files that it reads.

use sinew_dsl::{Code, Diagnostic, Level, Span, limits, wording};

/// Looking for a near name reads them all, so a file with countless errors gets only so many.
const SUGGESTIONS: usize = 50;

/// A piece of a file, such as a name or a cell.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub span: Span,
}

impl Word {
    /// What it is compared by, since these formats ignore case.
    pub fn key(&self) -> String {
        self.text.to_ascii_lowercase()
    }

    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }
}

/// Cut short, because a damaged file can be one enormous word.
impl std::fmt::Display for Word {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let shown: String = self
            .text
            .chars()
            .take(100)
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect();
        write!(
            f,
            "{shown}{}",
            if self.text.chars().nth(100).is_some() {
                "…"
            } else {
                ""
            }
        )
    }
}

#[derive(Default)]
pub struct Report {
    findings: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
    /// What cannot be carried over, each with every place where it stands.
    omissions: Vec<(String, Vec<Span>)>,
}

impl Report {
    pub fn errors(&self) -> usize {
        self.errors
    }

    /// Whether something could not be understood, so that checking the rest would mislead.
    pub fn has_misread(&self) -> bool {
        self.findings
            .iter()
            .any(|finding| finding.code == Code::Syntax)
    }

    pub fn push(&mut self, finding: Diagnostic) {
        let count = match finding.level {
            Level::Error => &mut self.errors,
            _ => &mut self.warnings,
        };
        *count += 1;
        // One more than is shown is kept, from which the compiler learns that there are more.
        if *count <= limits::DIAGNOSTICS + 1 {
            self.findings.push(finding);
        }
    }

    /// Reports a file that cannot be understood. The result is for `?`.
    pub fn syntax<T>(&mut self, span: Span, message: impl Into<String>, help: &str) -> Option<T> {
        let help = (!help.is_empty()).then(|| help.to_owned());
        self.push(Diagnostic::new(Code::Syntax, span, message).maybe_help(help));
        None
    }

    pub fn suggestion<'a>(
        &self,
        name: &Word,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Option<String> {
        let is_cheap = self.findings.len() < SUGGESTIONS && name.text.len() <= limits::NAME_LENGTH;
        is_cheap
            .then(|| wording::did_you_mean(&name.text, known))
            .flatten()
    }

    pub fn unknown<'a>(
        &mut self,
        name: &Word,
        kind: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) {
        let error = Diagnostic::new(
            Code::UnknownName,
            name.span,
            format!("there is no {kind} named `{name}`"),
        );
        self.push(error.maybe_help(self.suggestion(name, known)));
    }

    pub fn duplicate(&mut self, kind: &str, second: &Word, first: Span) {
        let error = Diagnostic::new(
            Code::DuplicateName,
            second.span,
            format!("the {kind} `{second}` is there twice"),
        );
        self.push(
            error
                .note_at(first, "this is the first")
                .help("rename or remove one of them"),
        );
    }

    /// Warns that something is not carried over. Repeats of a message in one file make one warning.
    pub fn omit(&mut self, span: Span, message: impl Into<String>) {
        let message = message.into();
        let same = self
            .omissions
            .iter_mut()
            .find(|(known, places)| *known == message && places[0].file == span.file);
        if let Some((_, places)) = same {
            places.push(span);
        } else if self.omissions.len() <= limits::DIAGNOSTICS {
            self.omissions.push((message, vec![span]));
        }
    }

    pub fn finish(mut self) -> Vec<Diagnostic> {
        for (message, mut places) in self.omissions {
            places.sort();
            places.dedup();
            let mut warning = Diagnostic::new(Code::NotImported, places[0], message);
            if places.len() > 1 {
                warning = warning.note(format!(
                    "this is the first of {} such places in the file",
                    places.len()
                ));
            }
            self.findings.push(warning);
        }
        self.findings
    }
}
