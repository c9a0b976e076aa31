//! Meters, spaces, fades, layers, warps and time, against figures worked out by hand from their rules.

mod fades;
mod fighter;
mod layers;
mod layouts;
mod meters;
mod modern;
mod pauses;
mod rates;
mod saves;
mod spaces;
mod stage;
mod storage;
mod strides;
mod together;
mod warps;
