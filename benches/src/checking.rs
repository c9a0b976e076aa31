//! How long a programmer waits for `sinew check`.

use crate::checkout::Checkout;
use crate::figures::{Figures, Unit};
use crate::process::{fastest, seconds};
use crate::race::Mode;
use crate::scratch;
use crate::shape::Shape;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The size of Black Ops 3's soldier.
pub const SOLDIER: Shape = Shape {
    states: 64,
    rows: 1_344,
    clips: 2_000,
};

/// Seconds, and then the most kilobytes in memory, which only GNU time tells.
fn check(sinew: &Path, files: &[PathBuf]) -> (f64, Option<f64>) {
    let once = |_| seconds(Command::new(sinew).arg("check").args(files));
    let [time] = fastest(10, [&once]);
    let timed = Command::new("time")
        .args(["-f", "%M"])
        .arg(sinew)
        .arg("check")
        .args(files)
        .output()
        .ok();
    (
        time,
        timed.and_then(|output| {
            String::from_utf8_lossy(&output.stderr)
                .lines()
                .last()?
                .parse()
                .ok()
        }),
    )
}

pub fn run(mode: Mode, figures: &mut Figures) {
    if mode == Mode::Check {
        return;
    }
    let sinew = Checkout::here().command();
    if let Some(folder) =
        env::var_os("SINEW_CORPUS").map(|corpus| Path::new(&corpus).join("bo3/exported"))
    {
        let files = [
            "behavior/soldier.ai_bt",
            "animstatemachines/soldier.ai_asm",
            "animtables/soldier.ai_ast",
            "animtables/soldier.ai_am",
            "animtables/cqb.ai_am",
        ];
        let (time, _) = check(&sinew, &files.map(|file| folder.join(file)));
        figures.add(
            "`sinew check` on the soldier of Black Ops 3",
            time * 1e3,
            Unit::Millis,
        );
    }
    let [(time, memory), (tenfold_time, tenfold_memory)] = [1, 10].map(|times| {
        let path = scratch::folder("checking").join("spec.sinew");
        fs::write(
            &path,
            Shape {
                states: SOLDIER.states * times,
                rows: SOLDIER.rows * times,
                clips: SOLDIER.clips * times,
            }
            .spec(100),
        )
        .unwrap();
        check(&sinew, &[path])
    });
    println!(
        "Checking a spec of that size: {:.0} ms, and {:.0} ms for ten times as much",
        time * 1e3,
        tenfold_time * 1e3
    );
    figures.add(
        "Ten times that size, in time",
        tenfold_time / time,
        Unit::Ratio,
    );
    if let Some((memory, tenfold)) = memory.zip(tenfold_memory) {
        figures.add("The same, in memory", tenfold / memory, Unit::Ratio);
    }
}
