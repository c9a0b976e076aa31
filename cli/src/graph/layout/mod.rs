//! Where the parts of a diagram go.

mod column;
mod layered;

use super::diagram::Diagram;

#[derive(Clone, Copy, Default)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

/// The room that each node, and each edge's label, needs.
pub struct Sizes {
    pub nodes: Vec<Size>,
    pub labels: Vec<Size>,
}

pub struct Layout {
    pub size: Size,
    /// The centre of each node.
    pub nodes: Vec<Point>,
    pub edges: Vec<Route>,
}

pub struct Route {
    /// Where it starts, on the border of a node.
    pub start: Point,
    pub segments: Vec<Segment>,
    /// The centre of its label.
    pub label: Point,
}

#[derive(Clone, Copy)]
pub enum Segment {
    Line(Point),
    /// An S-bend that leaves and arrives upright.
    Bend(Point),
}

pub fn layout(diagram: &Diagram, sizes: &Sizes) -> Layout {
    layered::layout(diagram, sizes).unwrap_or_else(|| column::layout(diagram, sizes))
}
