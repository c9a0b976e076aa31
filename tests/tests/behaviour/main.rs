//! What generated code does, against expected values that were not taken from it: the figures of
//! real games, and sums done by hand from the rules of the step.

mod both;
mod cafu;
mod crowds;
mod doom;
mod faults;
mod fuzz_targets;
mod half_life;
mod idle_handle;
mod inline;
mod interface;
mod live;
mod live_blending;
mod loadouts;
mod manual;
mod pose;
mod presses;
mod rejected;
mod requests;
mod rig;
mod rollback;
mod rosters;
mod sprites;
mod step;
mod switches;
mod sync;
mod tuning;
mod variants;
mod walking;
mod weapon_layers;
