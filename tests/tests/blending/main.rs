//! Meters, spaces, fades, layers and warps, against figures worked out by hand from their rules.

mod fades;
mod layers;
mod layouts;
mod meters;
mod spaces;
mod stage;
mod storage;
mod strides;
mod together;
mod warps;
