//! A headless deathmatch under rollback.
//!
//! `cargo run -p deathmatch` plays a minute between two GGRS peers over UDP on loopback, and prints
//! the match. `cargo run -p deathmatch -- sync FRAMES` runs GGRS's sync test with 16 players.
//! `cargo run -p deathmatch -- desync FOLDER` plants a fault in one peer, and writes the snapshots that differ.

mod commentary;
mod game;
mod hands;
mod players;
mod session;
mod socket;

use std::error::Error;
use std::path::Path;

sinew::include_spec!("../specs/deathmatch.sinew");
sinew::include_spec!("../specs/modern.sinew");

const RATE: u32 = 60;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [] => {
            let mut commentary = commentary::Commentary::default();
            let [ours, theirs] = session::two_peers(60 * RATE, None, |fate, frame, news| {
                if let Some(line) = commentary.hear(fate, news) {
                    println!("{:6.2}s  {line}", f64::from(frame) / f64::from(RATE));
                }
            })?
            .map(|game| game.checksum());
            println!("\n{commentary}\nThe peers' checksums are {ours:016x} and {theirs:016x}.");
            if ours == theirs {
                Ok(())
            } else {
                Err("the peers have drifted apart".into())
            }
        }
        [mode, frames] if mode == "sync" => {
            let checksum = session::sync_test(frames.parse()?)?;
            println!("{frames} frames, each played again 8 times: checksum {checksum:016x}");
            Ok(())
        }
        [mode, folder] if mode == "desync" => {
            let games = session::two_peers(10 * RATE, Some(9 * RATE), |_, _, _| {})?;
            let [ours, theirs] = games.map(|game| game.hands());
            let mut pairs = ours.into_iter().zip(theirs).enumerate();
            let (seat, (ours, theirs)) = pairs
                .find(|(_, (ours, theirs))| ours != theirs)
                .ok_or("the peers agree")?;
            for (name, snapshot) in [("ours", ours), ("theirs", theirs)] {
                std::fs::write(Path::new(folder).join(name), snapshot)?;
            }
            println!("The peers disagree about the weapons of seat {seat}.");
            Ok(())
        }
        _ => Err("give no arguments, `sync FRAMES` or `desync FOLDER`".into()),
    }
}
