//! Each importer, from bytes to a checked spec.

mod aseprite;
mod bo3;
mod corpus;
mod damage;
mod gltf;
mod saved;
mod sheets;
mod support;
mod torque;
