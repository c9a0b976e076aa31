//! Runs other programs, and times them.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

/// What a command prints. It must succeed.
pub fn output(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

pub fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    output(command);
    start.elapsed().as_secs_f64()
}

/// Cargo with its defaults, whatever those of the run around it are.
pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command
        .env_remove("CARGO_TARGET_DIR")
        .env_remove("CARGO_INCREMENTAL")
        .current_dir(folder);
    command
}

/// The least that each rival measures. They take turns, so that a slow spell of the computer falls
/// on all of them. Each is told the round.
pub fn fastest<const N: usize>(rounds: u32, rivals: [&dyn Fn(u32) -> f64; N]) -> [f64; N] {
    let mut least = [f64::MAX; N];
    for round in 0..rounds {
        for (least, measure) in least.iter_mut().zip(rivals) {
            *least = least.min(measure(round));
        }
    }
    least
}
