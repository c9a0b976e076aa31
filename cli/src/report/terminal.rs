//! Findings in the style of rustc.

use super::FileError;
use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use sinew_dsl::{Diagnostic, Sources, Span};

/// The most bytes in one excerpt. Generated specs can be one enormous line.
const LONGEST_EXCERPT: usize = 16 << 10;

fn level(level: sinew_dsl::Level) -> Level<'static> {
    if level == sinew_dsl::Level::Error {
        Level::ERROR
    } else {
        Level::WARNING
    }
}

pub fn diagnostic(diagnostic: &Diagnostic, sources: &Sources) -> String {
    let level = level(diagnostic.level);
    let primary = diagnostic.span;
    let is_near = |span: Span| {
        span.file == primary.file
            && (span.start.abs_diff(primary.start) as usize) < LONGEST_EXCERPT / 2
    };
    let placed = diagnostic
        .notes
        .iter()
        .filter_map(|note| Some((note.span?, Some(note.text.as_str()))));
    let (mut near, far): (Vec<_>, Vec<_>) = placed.partition(|&(span, _)| is_near(span));
    near.insert(0, (primary, None));

    let notes = diagnostic.notes.iter().filter(|note| note.span.is_none());
    let group = (level
        .primary_title(&diagnostic.message)
        .id(diagnostic.code.name()))
    .elements(excerpt(&near, sources))
    .elements(far.chunks(1).flat_map(|label| excerpt(label, sources)))
    .elements(notes.map(|note| Level::NOTE.message(&note.text)))
    .elements(diagnostic.help.iter().map(|help| Level::HELP.message(help)));
    render(group) + "\n"
}

/// The lines that hold `labels`, which are in one file. The label without a text is the primary one.
fn excerpt<'a>(labels: &[(Span, Option<&'a str>)], sources: &'a Sources) -> Vec<Element<'a>> {
    let first = labels[0].0;
    let whole = labels.iter().fold(first, |whole, (span, _)| Span {
        start: whole.start.min(span.start),
        end: whole.end.max(span.end),
        ..whole
    });
    let source = sources.get(first.file);
    let covered = whole.range();
    let start = source.text[..covered.start]
        .rfind('\n')
        .map_or(0, |newline| newline + 1);
    let end = source.text[covered.end..]
        .find('\n')
        .map_or(source.text.len(), |rest| covered.end + rest);
    let path = source.path.to_string_lossy();

    if end - start > LONGEST_EXCERPT {
        let at = sources.position(first);
        let notes = labels
            .iter()
            .filter_map(|&(_, text)| Some(Level::NOTE.message(text?).into()));
        return [Origin::path(path)
            .line(at.line)
            .char_column(at.column)
            .into()]
        .into_iter()
        .chain(notes)
        .collect();
    }
    let annotations = labels.iter().map(|&(span, text)| {
        let kind = if text.is_some() {
            AnnotationKind::Context
        } else {
            AnnotationKind::Primary
        };
        kind.span(span.range().start - start..span.range().end - start)
            .label(text)
    });
    let snippet =
        Snippet::source(&source.text[start..end]).line_start(sources.position(whole).line);
    vec![snippet.path(path).annotations(annotations).into()]
}

pub fn file_error(error: &FileError) -> String {
    let origin = error
        .line
        .map(|line| Origin::path(error.path.to_string_lossy()).line(line));
    let group = level(error.level)
        .primary_title(&error.message)
        .id(error.code)
        .elements(origin);
    render(group.elements(error.help.iter().map(|help| Level::HELP.message(help)))) + "\n"
}

pub fn complaint(message: &str, help: Option<&str>) -> String {
    render(
        Level::ERROR
            .primary_title(message)
            .elements(help.map(|help| Level::HELP.message(help))),
    )
}

fn render(group: Group) -> String {
    Renderer::styled().render(&[group])
}
