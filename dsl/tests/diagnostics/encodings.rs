//! How a file was saved changes nothing.

use crate::support::{self, SHOTGUN};

fn saved_every_way(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let commented = |comment: &[u8]| {
        text.lines()
            .flat_map(|line| [line.as_bytes(), comment])
            .collect::<Vec<_>>()
            .concat()
    };
    let code_comments = text.lines().map(|line| {
        if line.contains("///") {
            line.to_owned()
        } else {
            format!("{line} /* 散弾銃 🔫 {{ */")
        }
    });
    vec![
        ("a byte order mark", format!("\u{feff}{text}").into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("tabs", text.replace("    ", "\t").into()),
        ("no-break spaces", text.replace("    ", "\u{a0}").into()),
        ("no last line end", text.trim_end().into()),
        (
            "UTF-16LE",
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ),
        (
            "UTF-16BE",
            windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ),
        (
            "non-ASCII comments",
            code_comments.collect::<Vec<_>>().join("\n").into(),
        ),
        ("Windows-1252 comments", commented(b"\n// d\xe9j\xe0 vu\n")),
    ]
}

#[test]
fn the_generated_code_is_the_same() {
    for spec in [SHOTGUN, support::EVERYTHING] {
        let spec = spec.replace("\r\n", "\n");
        // The code holds the structure's fingerprint and every number.
        let expected = support::rust(&support::compile(&spec));
        for (way, bytes) in saved_every_way(&spec) {
            let compilation = support::compile(bytes);
            assert_eq!(support::shown(&compilation), "", "with {way}");
            assert!(
                support::rust(&compilation) == expected,
                "the code differs with {way}"
            );
        }
    }
}

#[test]
fn an_error_stays_on_its_token() {
    for (way, bytes) in saved_every_way(
        &SHOTGUN
            .replace("\r\n", "\n")
            .replace("-> closing", "-> clsoing"),
    ) {
        let compilation = support::compile(bytes);
        let tokens: Vec<_> = compilation
            .diagnostics
            .iter()
            .map(|found| compilation.sources.text(found.span))
            .collect();
        assert_eq!(tokens, ["clsoing"], "with {way}");
    }
}

#[test]
fn columns_count_characters() {
    let compilation = support::compile("\u{feff}\r\n/* é */ wepon");
    assert!(
        support::shown(&compilation)
            .contains("spec.sinew:2:9\n2 | /* é */ wepon\n  |         ^^^^^\n")
    );
}
