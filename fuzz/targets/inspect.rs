//! The first two bytes pick the item that writes a save, and the one that reads it. Each three after
//! them put a byte somewhere in that save, and in its snapshot.

#![no_main]

#[allow(dead_code)]
#[path = "../../cli/src/inspect/fields.rs"]
mod fields;
mod items;

use sinew_dsl::Program;
use sinew_interp::Running;
use sinew_runtime::save::Frame;
use std::sync::Arc;

fn edited(bytes: &[u8], edits: &[u8]) -> Vec<u8> {
    let mut edited = bytes.to_vec();
    for &[low, high, byte] in edits.as_chunks().0 {
        edited[usize::from(u16::from_le_bytes([low, high])) % bytes.len()] = byte;
    }
    edited
}

/// What `sinew inspect` and `sinew run --from` do with it.
fn open(program: &Arc<Program>, save: &[u8]) {
    let Ok(frame) = Frame::open(save) else { return };
    for row in fields::rows(&frame, true).into_iter().flatten() {
        let line = format!("{} {}", row.key, row.value);
        assert!(!line.contains(char::is_control), "{line:?}");
    }
    let restored = Running::restore(program.clone(), save, &mut |own| drop(own.to_string()));
    if let Ok(running) = restored {
        let mut playback = items::playback(program, Vec::new());
        playback.start_from(running);
        items::play(&mut playback, 2);
        playback.running().save();
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [writer, reader, edits @ ..] = bytes else {
        return;
    };
    let program = items::pick(*writer);
    let mut playback = items::playback(program, Vec::new());
    items::play(&mut playback, 1);
    let save = playback.running().save();

    let mut forged = edited(&save, edits);
    Frame::seal(&mut forged);
    open(program, &forged);
    open(items::pick(*reader), &forged);

    let snapshot = edited(Frame::open(&save).unwrap().body, edits);
    if let Ok(save) = sinew_interp::save_of(program, &snapshot) {
        open(program, &save);
    }
});
