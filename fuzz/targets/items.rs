//! Items of every kind, for the targets that read something other than a spec.

use sinew_dsl::{Disk, Program, Source};
use sinew_interp::script::{Entry, Playback, Rate};
use sinew_runtime::Time;
use std::sync::{Arc, LazyLock};

const SPECS: [&str; 7] = [
    include_str!("../../tests/specs/arsenal.sinew"),
    include_str!("../../tests/specs/blending.sinew"),
    include_str!("../../tests/specs/menagerie.sinew"),
    include_str!("../../tests/specs/presses.sinew"),
    include_str!("../../tests/specs/saves.sinew"),
    include_str!("../../tests/specs/time.sinew"),
    include_str!("../../tests/specs/weapon_layers.sinew"),
];

pub fn rate() -> Rate {
    Rate::new(7).unwrap()
}

pub fn pick(byte: u8) -> &'static Arc<Program> {
    static ALL: LazyLock<Vec<Arc<Program>>> = LazyLock::new(|| {
        let programs = SPECS.iter().flat_map(|text| {
            let source = Source::from_bytes("spec.sinew".into(), text.as_bytes());
            let outcome = sinew_dsl::compile(source, &mut Disk::default()).outcome;
            outcome.ok().expect("the spec has no errors").programs
        });
        programs.filter(|own| own.runs()).collect()
    });
    &ALL[usize::from(byte) % ALL.len()]
}

pub fn playback(program: &Arc<Program>, entries: Vec<Entry>) -> Playback {
    Playback::new(Arc::clone(program), 0, rate(), entries)
}

pub fn play(playback: &mut Playback, ticks: u32) {
    for _ in 0..ticks {
        playback.step(&mut |_, _| {});
        playback.running().shown().map(|own| own.pose(Time::ZERO));
    }
}
