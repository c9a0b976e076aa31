//! Edit `examples/specs/shotgun.sinew` while this runs: `cargo run --example live --features live`.
//!
//! Try the length of `shoot`, then a typo, then a new state. An argument names a copy to watch instead.

use sinew::Time;
use sinew::live::{Live, Update};
use std::time::Duration;

sinew::include_spec!("examples/specs/shotgun.sinew");

fn main() -> std::io::Result<()> {
    let live = std::env::args_os()
        .nth(1)
        .map_or_else(Live::<Shotgun>::watch, Live::watch_file)?;
    let mut gun = Shotgun::new(0);
    let mut tuning = Shotgun::TUNING;
    let trigger = shotgun::Input {
        trigger: true,
        reload: false,
    };
    let full = gun.vars();
    let tick = Time::hz(50);
    let mut since_shot = None;
    loop {
        if let Some(update) = live.poll() {
            println!("{update}");
            if let Update::Tuned { tuning: new, .. } = update {
                gun.retune(&tuning, &new);
                tuning = new;
            }
        }
        gun.step_tuned(tick, &trigger, &tuning, |at: Time, event| {
            if let shotgun::Event::Shot { .. } = event {
                let gap = since_shot
                    .replace(-at.as_secs_f64())
                    .map(|before| before + at.as_secs_f64());
                println!(
                    "bang{}",
                    gap.map(|gap| format!(", after {gap:.3} s"))
                        .unwrap_or_default()
                );
            }
        });
        gun.set_vars_tuned(full, &tuning);
        since_shot = since_shot.map(|seconds| seconds + tick.as_secs_f64());
        std::thread::sleep(Duration::from_millis(20));
    }
}
