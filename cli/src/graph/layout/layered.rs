//! A layout in ranks from top to bottom. dagre places nodes, labels and bends.

use super::{Layout, Point, Route, Segment, Size, Sizes};
use crate::graph::diagram::{Diagram, NodeId, Role, Shape};
use dagre::graph::{Graph, GraphOptions};
use dagre::layout::types::LabelPos;
use dagre::{EdgeLabel, GraphLabel, LayoutOptions, NodeLabel};
use std::collections::VecDeque;

/// The most places, of nodes and of edges passing a rank, that dagre is given. Its time grows
/// much faster than their number.
const MOST_PLACES: usize = 1_500;
/// The straight run at a node, which leaves room for an arrowhead.
const STUB: f64 = 7.0;
const PORT_SPACING: f64 = 14.0;

/// An edge, by the node that is drawn higher and the one that is drawn lower.
#[derive(Clone, Copy)]
struct Link {
    upper: NodeId,
    lower: NodeId,
}

/// `None` if the diagram is too large, or empty.
pub fn layout(diagram: &Diagram, sizes: &Sizes) -> Option<Layout> {
    let heights = heights(diagram);
    let links: Vec<Link> = (diagram.edges.iter())
        .map(|edge| {
            if heights[edge.from] < heights[edge.to] {
                (edge.from, edge.to)
            } else {
                (edge.to, edge.from)
            }
        })
        .map(|(upper, lower)| Link { upper, lower })
        .collect();
    if heights.is_empty() || places(&links, &heights) > MOST_PLACES {
        return None;
    }

    let graph = arrange(&links, sizes);
    let centre = |id: usize| {
        graph.node(&id.to_string()).and_then(|node| {
            Some(Point {
                x: node.x?,
                y: node.y?,
            })
        })
    };
    let nodes: Vec<Point> = (0..diagram.nodes.len())
        .map(centre)
        .collect::<Option<_>>()?;
    let mut tracks = Vec::new();
    for (id, link) in links.iter().enumerate() {
        let edge = graph.edge(
            &link.upper.to_string(),
            &link.lower.to_string(),
            Some(&id.to_string()),
        )?;
        // dagre's own ends aim at the centres of the nodes, and so crowd together.
        let inner = edge
            .points
            .get(1..edge.points.len().checked_sub(1)?)
            .filter(|inner| !inner.is_empty())?;
        let points: Vec<Point> = inner
            .iter()
            .map(|point| Point {
                x: point.x,
                y: point.y,
            })
            .collect();
        let label = edge
            .x
            .zip(edge.y)
            .map_or(points[0], |(x, y)| Point { x, y });
        tracks.push(Track { points, label });
    }

    let router = Router {
        sizes,
        nodes: &nodes,
        links: &links,
        tracks: &tracks,
    };
    let edges = diagram
        .edges
        .iter()
        .enumerate()
        .map(|(id, edge)| router.route(id, edge.from))
        .collect();
    let whole = graph.graph_label::<GraphLabel>()?;
    Some(Layout {
        size: Size {
            width: whole.width,
            height: whole.height,
        },
        nodes,
        edges,
    })
}

/// Each node's place in one order from top to bottom. The ways in and out go above the centre,
/// and the other states below it. A behavior is above all states, and tables are below.
/// Edges follow this order, so dagre sees no cycles.
fn heights(diagram: &Diagram) -> Vec<usize> {
    let mut steps = vec![None; diagram.nodes.len()];
    let mut onward = vec![Vec::new(); diagram.nodes.len()];
    diagram
        .edges
        .iter()
        .for_each(|edge| onward[edge.from].push(edge.to));
    let roots = diagram
        .nodes
        .iter()
        .enumerate()
        .filter(|(_, node)| matches!(node.shape, Shape::Start | Shape::Any));
    let mut waiting: VecDeque<(NodeId, isize)> = roots.map(|(id, _)| (id, 0)).collect();
    while let Some((id, count)) = waiting.pop_front() {
        if steps[id].is_none() {
            steps[id] = Some(count);
            waiting.extend(onward[id].iter().map(|&next| (next, count + 1)));
        }
    }

    let mut order: Vec<NodeId> = (0..diagram.nodes.len()).collect();
    let is_departure = |id: NodeId| diagram.role(&diagram.nodes[id]) == Some(Role::Departure);
    let ends_departure = |id| {
        diagram
            .edges
            .iter()
            .any(|edge| edge.to == id && is_departure(edge.from))
    };
    order.sort_by_cached_key(|&id| {
        let node = &diagram.nodes[id];
        let steps = steps[id].unwrap_or(isize::MAX);
        match (diagram.role(node), node.shape) {
            (Some(Role::Behavior), _) | (_, Shape::Start) => (0, None, 0),
            (_, Shape::End) if ends_departure(id) => (0, None, 0),
            (_, Shape::End) => (6, None, 0),
            (Some(Role::Arrival), _) => (1, None, steps),
            (Some(Role::Departure), _) => (2, None, -steps),
            (Some(Role::Centre), Shape::Any) | (None, _) => (4, None, 0),
            (Some(Role::Centre), _) => (3, None, steps),
            (Some(Role::Ordinary), _) => (5, node.cluster, steps),
            (Some(Role::Tables), _) => (7, None, 0),
        }
    });
    let mut heights = vec![0; order.len()];
    order
        .into_iter()
        .enumerate()
        .for_each(|(height, id)| heights[id] = height);
    heights
}

/// No fewer than dagre will make, since it keeps edges at least as short in all as this ranking does.
fn places(links: &[Link], heights: &[usize]) -> usize {
    let mut downward = links.to_vec();
    downward.sort_by_key(|link| heights[link.upper]);
    let mut ranks = vec![0; heights.len()];
    for link in downward {
        // Every other rank holds labels.
        ranks[link.lower] = ranks[link.lower].max(ranks[link.upper] + 2);
    }
    heights.len()
        + links
            .iter()
            .map(|link| ranks[link.lower] - ranks[link.upper])
            .sum::<usize>()
}

fn arrange(links: &[Link], sizes: &Sizes) -> Graph<NodeLabel, EdgeLabel> {
    let mut graph = Graph::with_options(GraphOptions {
        directed: true,
        multigraph: true,
        compound: false,
    });
    for (id, &Size { width, height }) in sizes.nodes.iter().enumerate() {
        graph.set_node(
            id.to_string(),
            Some(NodeLabel {
                width,
                height,
                ..NodeLabel::default()
            }),
        );
    }
    for (id, (link, &Size { width, height })) in links.iter().zip(&sizes.labels).enumerate() {
        let label = EdgeLabel {
            width,
            height,
            labelpos: LabelPos::Center,
            ..EdgeLabel::default()
        };
        graph.set_edge(
            link.upper.to_string(),
            link.lower.to_string(),
            Some(label),
            Some(&id.to_string()),
        );
    }
    let options = LayoutOptions {
        nodesep: 36.0,
        edgesep: 20.0,
        ranksep: 60.0,
        ..LayoutOptions::default()
    };
    dagre::layout(&mut graph, Some(options));
    graph
}

/// Where an edge passes each rank between its ends, from the top down.
struct Track {
    points: Vec<Point>,
    label: Point,
}

struct Router<'a> {
    sizes: &'a Sizes,
    nodes: &'a [Point],
    links: &'a [Link],
    tracks: &'a [Track],
}

impl Router<'_> {
    /// Runs straight through each rank and bends only between ranks, where there is nothing to hit.
    fn route(&self, id: usize, from: NodeId) -> Route {
        let Link { upper, lower } = self.links[id];
        let track = &self.tracks[id];
        let top = self.nodes[upper].y;
        let bottom = self.nodes[lower].y;
        let upright = |x, from, to| [Point { x, y: from }, Point { x, y: to }];
        let mut runs = vec![upright(
            self.port(id, upper, |link| link.upper, |points| points[0]),
            top + self.sizes.nodes[upper].height / 2.0,
            top + self.reach(top) + STUB,
        )];
        runs.extend(
            track
                .points
                .iter()
                .map(|&Point { x, y }| upright(x, y - self.reach(y), y + self.reach(y))),
        );
        runs.push(upright(
            self.port(
                id,
                lower,
                |link| link.lower,
                |points| points[points.len() - 1],
            ),
            bottom - self.reach(bottom) - STUB,
            bottom - self.sizes.nodes[lower].height / 2.0,
        ));

        let mut points = runs.concat();
        if from == lower {
            points.reverse();
        }
        let kinds = [Segment::Line, Segment::Bend].into_iter().cycle();
        let segments = kinds
            .zip(&points[1..])
            .map(|(kind, &point)| kind(point))
            .collect();
        Route {
            start: points[0],
            segments,
            label: track.label,
        }
    }

    /// Half the height of the rank whose middle is at `y`.
    fn reach(&self, y: f64) -> f64 {
        let labels = self
            .tracks
            .iter()
            .map(|track| &track.label)
            .zip(&self.sizes.labels);
        let in_rank = self
            .nodes
            .iter()
            .zip(&self.sizes.nodes)
            .chain(labels)
            .filter(|(at, _)| (at.y - y).abs() < 1.0);
        in_rank
            .map(|(_, size)| size.height / 2.0)
            .fold(0.0, f64::max)
    }

    /// Where an edge meets one side of a node: as near as can be to where it is heading, in the
    /// same order as the others on that side, and apart from them.
    fn port(
        &self,
        id: usize,
        node: NodeId,
        end: fn(&Link) -> NodeId,
        next: fn(&[Point]) -> Point,
    ) -> f64 {
        let heading = |edge: usize| next(&self.tracks[edge].points).x;
        let sharing = || (0..self.links.len()).filter(|&edge| end(&self.links[edge]) == node);
        let before = sharing()
            .filter(|&edge| heading(edge) < heading(id))
            .count() as f64;
        let after = sharing()
            .filter(|&edge| heading(edge) > heading(id))
            .count() as f64;
        let half = (self.sizes.nodes[node].width / 2.0 - 18.0).max(0.0);
        let spacing = PORT_SPACING.min(2.0 * half / (before + after).max(1.0));
        let centre = self.nodes[node].x;
        heading(id)
            .max(centre - half + before * spacing)
            .min(centre + half - after * spacing)
    }
}
