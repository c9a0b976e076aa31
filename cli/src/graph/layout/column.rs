//! A layout in linear time for a diagram of any size: one column, in which each node is followed
//! by the labels of the edges that leave it. Edges run in lanes to the right.

use super::{Layout, Point, Route, Segment, Size, Sizes};
use crate::graph::diagram::Diagram;

const GAP: f64 = 10.0;
const INDENT: f64 = 28.0;
const LANE_WIDTH: f64 = 8.0;

pub fn layout(diagram: &Diagram, sizes: &Sizes) -> Layout {
    let mut leaving = vec![Vec::new(); diagram.nodes.len()];
    for (id, edge) in diagram.edges.iter().enumerate() {
        leaving[edge.from].push(id);
    }

    let mut widest = 0.0_f64;
    let mut bottom = 0.0;
    let mut place = |left: f64, size: Size| {
        let centre = Point {
            x: left + size.width / 2.0,
            y: bottom + size.height / 2.0,
        };
        (widest, bottom) = (widest.max(left + size.width), bottom + size.height + GAP);
        centre
    };
    let mut nodes = Vec::new();
    let mut labels = vec![Point::default(); diagram.edges.len()];
    for (&size, edges) in sizes.nodes.iter().zip(leaving) {
        nodes.push(place(0.0, size));
        edges
            .into_iter()
            .for_each(|edge| labels[edge] = place(INDENT, sizes.labels[edge]));
    }

    let lane = |index: usize| widest + INDENT + index as f64 * LANE_WIDTH;
    let edges = diagram.edges.iter().zip(labels).map(|(edge, label)| {
        let from = sizes.nodes[edge.from];
        let to = sizes.nodes[edge.to];
        let start = Point {
            x: from.width.min(INDENT) / 2.0,
            y: nodes[edge.from].y + from.height / 2.0,
        };
        // Edges share a lane only where they share a target.
        let x = lane(edge.to);
        let y = nodes[edge.to].y;
        let corners = [(start.x, label.y), (x, label.y), (x, y), (to.width, y)];
        Route {
            start,
            segments: corners.map(|(x, y)| Segment::Line(Point { x, y })).into(),
            label,
        }
    });
    Layout {
        edges: edges.collect(),
        size: Size {
            width: lane(nodes.len()),
            height: bottom,
        },
        nodes,
    }
}
