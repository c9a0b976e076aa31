//! The frames of an item's sprites, as [`Frames`] reads them.

use sinew_model::Machine;
use sinew_runtime::Frames;

/// Room comes in blocks of so many frames, so that a running game can mostly take one more or less.
const BLOCK: usize = 64;

/// Gives where they start, if the item has a sprite.
pub fn add(machine: &Machine, numbers: &mut Vec<i64>) -> Option<usize> {
    if !machine.header.has_sprite {
        return None;
    }
    let start = numbers.len();
    let first = machine.clips.len() + 1;
    let mut words = Vec::new();
    numbers.push(first as i64);
    for clip in machine.clips.values() {
        for frame in clip.frames.iter() {
            words.push(Frames::word(frame.number, frame.end));
        }
        numbers.push((first + words.len()) as i64);
    }
    words.resize(words.len().next_multiple_of(BLOCK), 0);
    numbers.append(&mut words);
    Some(start)
}
