#![no_main]

#[path = "../../fmt/tests/format/laws.rs"]
mod laws;

libfuzzer_sys::fuzz_target!(|text: &str| {
    laws::hold(text);
});
