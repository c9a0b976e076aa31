//! The first byte picks an item, and the rest are a script for `sinew run`.

#![no_main]

mod items;

use sinew_dsl::Source;
use sinew_interp::{Running, script};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [item, text @ ..] = bytes else { return };
    let program = items::pick(*item);
    let source = Source::from_bytes("script.txt".into(), text);
    let sound = script::entries(&source, program).filter_map(|(_, entry)| entry.ok());
    let entries = script::schedule(sound.collect(), items::rate());
    let mut playback = items::playback(program, entries);
    items::play(&mut playback, 10);

    let save = playback.running().save();
    let restored = Running::restore(program.clone(), &save, &mut |change| panic!("{change}"));
    restored.expect("what a script leads to can be restored");
});
