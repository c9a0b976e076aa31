//! Runs a test in a process of its own, since Bevy's threads and the allocator are a whole process's.

use bevy::tasks::{ComputeTaskPool, TaskPoolBuilder};
use std::process::Command;
use std::{env, thread};

const THREADS: &str = "SINEW_TEST_THREADS";
const MARK: &str = "outcome: ";

/// Does `work` once with each number of worker threads, and hands `judge` what came of them.
pub fn on_threads<const N: usize>(
    counts: [usize; N],
    work: impl FnOnce(usize) -> String,
    judge: impl FnOnce([String; N]),
) {
    if let Ok(count) = env::var(THREADS) {
        let count = count.parse().unwrap();
        ComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(count).build());
        return println!("{MARK}{}", work(count));
    }
    judge(counts.map(|count| {
        let output = Command::new(env::current_exe().unwrap())
            .args([thread::current().name().unwrap(), "--exact", "--nocapture"])
            .env(THREADS, count.to_string())
            .output()
            .unwrap();
        let [out, errors] =
            [&output.stdout, &output.stderr].map(|own| String::from_utf8_lossy(own));
        assert!(output.status.success(), "on {count} threads: {errors}");
        let outcome = out.lines().find_map(|line| line.split_once(MARK));
        outcome.expect("the test did not run").1.to_owned()
    }));
}
