//! What an editor sends. A line is a method and its parameters, in which `$` is the one document.
//! Any other line is sent as it is, between the messages.

#![no_main]

use std::io;

fn framed(message: String) -> String {
    format!("Content-Length: {}\r\n\r\n{message}", message.len())
}

fn message(line: &str) -> String {
    let Some((method, parameters)) = line.split_once(' ') else {
        return format!("{line}\n");
    };
    let id = if method.contains("/did") {
        ""
    } else {
        r#""id":1,"#
    };
    let parameters = parameters.replace('$', r#""uri":"file:///nowhere/a.sinew""#);
    framed(format!(
        r#"{{{id}"method":"{method}","params":{parameters}}}"#
    ))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The server is to be told of no other file or folder.
    let lower = text.to_lowercase();
    if !["file", "root", "\"/", "\\/", "\\u"]
        .iter()
        .any(|own| lower.contains(own))
    {
        let input = String::from_iter(text.lines().map(message));
        sinew_lsp::serve(input.as_bytes(), io::sink()).expect("memory can be read");
    }
});
