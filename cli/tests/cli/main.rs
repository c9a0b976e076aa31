//! Runs the real `sinew` binary.

mod card;
mod check;
mod doom;
mod expand;
mod format;
mod graph;
mod graph_blending;
mod graph_characters;
mod import;
mod large_proofs;
#[cfg(target_os = "linux")]
mod limits;
mod loadouts_and_rosters;
mod meter_proofs;
mod page;
mod presses;
mod preview;
mod preview_assets;
mod preview_controls;
mod preview_editing;
mod preview_recordings;
mod promises;
mod released;
mod run;
mod run_blending;
mod run_characters;
mod saves;
mod script;
mod served;
mod sprites;
mod support;
mod time_proofs;
mod variants;
