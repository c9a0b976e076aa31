//! The bytes are what `tuned.rs` is edited to, while a game runs on it.

#![no_main]

mod tuned;

use sinew::{Time, Vec3};
use sinew_dsl::Loader;
use sinew_live::{Reloader, Update};
use std::io;
use std::path::Path;
use tuned::{Skater, skater};

const PATH: &str = "tuned.rs";

struct Only<'a>(&'a [u8]);

impl Loader for Only<'_> {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let own = (path == Path::new(PATH)).then(|| self.0.to_vec());
        own.ok_or(io::ErrorKind::NotFound.into())
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut reloader = Reloader::<Skater>::new(PATH.into());
    let first = reloader.reload(&mut Only(include_bytes!("tuned.rs")));
    assert!(matches!(first, Update::Tuned { .. }), "{first}");
    let update = reloader.reload(&mut Only(bytes));
    assert!(!update.to_string().is_empty());
    let Update::Tuned { tuning, .. } = update else {
        return;
    };
    let input = |tick| skater::Input {
        velocity: Vec3::new(1.5, 0.5, 0.0),
        rail: Vec3::new(2.0, 0.0, 1.0),
        jump: tick % 6 == 2,
    };
    let (mut old, dt) = (Skater::new(0), Time::millis(170));
    for tick in 0..12 {
        old.step(dt, &input(tick), |_, _| {});
        let mut new = old;
        new.retune(&Skater::TUNING, &tuning);
        let _ = new.pose_tuned(Time::ZERO, &tuning);
        new.step_tuned(dt, &input(tick + 1), &tuning, |_, _| {});
        assert_eq!(Skater::from_bytes_tuned(&new.to_bytes(), &tuning), Ok(new));
    }
});
