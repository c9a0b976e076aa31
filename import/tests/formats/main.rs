//! Each importer, from bytes to a checked spec.

mod aseprite;
mod bo3;
mod corpus;
mod damage;
mod dancer;
mod drawing;
mod exporters;
mod gltf;
mod hips;
mod saved;
mod sheets;
mod support;
mod torque;
