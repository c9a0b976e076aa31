//! A diagram as a finished picture. It brings its own paper, so it reads the same on any page.

use super::diagram::{Diagram, Edge, EdgeKind, Node, Role, Shape};
use super::layout::{self, Point, Route, Segment, Size, Sizes};
use super::style::{self, FAINT_INK, FRAME, INK, PAPER, Pattern, Stroke, Tint};
use super::text::width;
use std::io::{self, Write};

const FONT: &str = "ui-monospace, SFMono-Regular, Menlo, Consolas, 'DejaVu Sans Mono', monospace";
const FONT_SIZE: f64 = 12.0;
/// The width of a character in the widest of those fonts, so that text needs no measuring.
const ADVANCE: f64 = FONT_SIZE * 0.605;
const LINE: f64 = 16.0;
const PADDING: f64 = 10.0;
const BAND: f64 = 24.0;
const MARGIN: f64 = 24.0;
const HEADING: f64 = 52.0;
const HUB_PER_EDGE: f64 = 52.0;
const DOT: f64 = 14.0;

/// With `keyed`, each state and rule is in a group that has its key.
pub fn write(out: &mut impl Write, diagram: &Diagram, keyed: bool) -> io::Result<()> {
    let sizes = sizes(diagram);
    let layout = layout::layout(diagram, &sizes);
    let content = layout
        .size
        .width
        .max(width(&diagram.title) as f64 * ADVANCE * 1.5);
    let width = (content + 2.0 * MARGIN).ceil();
    let height = (layout.size.height + HEADING + MARGIN).ceil();
    let title = escape(&diagram.title);

    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#
    )?;
    writeln!(
        out,
        r#"viewBox="0 0 {width} {height}" font-family="{FONT}" font-size="{FONT_SIZE}">"#
    )?;
    writeln!(out, "<title>{title}</title>")?;
    arrowheads(out, diagram)?;
    let paper = Size {
        width: width - 1.0,
        height: height - 1.0,
    };
    rectangle(
        out,
        Point { x: 0.5, y: 0.5 },
        paper,
        12.0,
        &format!(r#"fill="{PAPER}" stroke="{FRAME}""#),
    )?;
    writeln!(
        out,
        r#"<text x="{MARGIN}" y="34" font-size="18" font-weight="bold" fill="{INK}">{title}</text>"#
    )?;
    writeln!(out, r#"<g transform="translate({MARGIN} {HEADING})">"#)?;
    for (edge, route) in diagram.edges.iter().zip(&layout.edges) {
        group(out, keyed, &edge.keys, |out| path(out, edge, route))?;
    }
    for ((edge, route), &size) in diagram.edges.iter().zip(&layout.edges).zip(&sizes.labels) {
        group(out, keyed, &edge.keys, |out| {
            label(out, edge, corner(route.label, size), size)
        })?;
    }
    for ((shown, &centre), &size) in diagram.nodes.iter().zip(&layout.nodes).zip(&sizes.nodes) {
        group(out, keyed, shown.key.as_slice(), |out| {
            node(out, diagram, shown, corner(centre, size), size)
        })?;
    }
    writeln!(out, "</g>\n</svg>")
}

fn group<W: Write>(
    out: &mut W,
    keyed: bool,
    keys: &[String],
    draw: impl FnOnce(&mut W) -> io::Result<()>,
) -> io::Result<()> {
    if !keyed {
        return draw(out);
    }
    write!(
        out,
        r#"<g data-keys="{}">"#,
        escape(&keys.join(",")).replace('"', "&quot;")
    )?;
    draw(out)?;
    writeln!(out, "</g>")
}

fn sizes(diagram: &Diagram) -> Sizes {
    let mut degrees = vec![0_u32; diagram.nodes.len()];
    diagram
        .edges
        .iter()
        .flat_map(|edge| [edge.from, edge.to])
        .for_each(|end| degrees[end] += 1);
    let nodes = diagram.nodes.iter().zip(degrees).map(|(node, degree)| {
        let size = node_size(diagram, node);
        // A hub is widened, so that its edges can leave side by side.
        let hub = if node.shape == Shape::State {
            f64::from(degree.min(10)) * HUB_PER_EDGE
        } else {
            0.0
        };
        Size {
            width: size.width.max(hub),
            ..size
        }
    });
    Sizes {
        nodes: nodes.collect(),
        labels: diagram.edges.iter().map(label_size).collect(),
    }
}

fn corner(centre: Point, size: Size) -> Point {
    Point {
        x: centre.x - size.width / 2.0,
        y: centre.y - size.height / 2.0,
    }
}

fn text_size(lines: &[String]) -> Size {
    let columns = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    Size {
        width: (columns as f64 * ADVANCE).ceil(),
        height: lines.len() as f64 * LINE,
    }
}

fn label_size(edge: &Edge) -> Size {
    let text = text_size(&edge.lines());
    if edge.label.is_empty() {
        text
    } else {
        Size {
            width: text.width + 8.0,
            height: text.height + 4.0,
        }
    }
}

fn node_size(diagram: &Diagram, node: &Node) -> Size {
    match node.shape {
        Shape::Start => Size {
            width: DOT,
            height: DOT,
        },
        Shape::State | Shape::Table => {
            let body = text_size(
                &[
                    node.caption_lines(),
                    node.note_lines(),
                    node.listing_lines(),
                ]
                .concat(),
            );
            let band = text_size(&[node.title.clone() + &suffix(diagram, node)]);
            let padding = if is_divided(node) {
                2.0 * PADDING
            } else {
                PADDING
            };
            let height = if body.height == 0.0 {
                BAND
            } else {
                BAND + body.height + padding
            };
            Size {
                width: body.width.max(band.width) + 2.0 * PADDING,
                height,
            }
        }
        Shape::End | Shape::Any | Shape::Choice | Shape::Task => {
            let text = text_size(&node.lines());
            Size {
                width: text.width + 3.0 * PADDING,
                height: text.height + PADDING,
            }
        }
    }
}

/// What follows a state's name in its full name.
fn suffix(diagram: &Diagram, node: &Node) -> String {
    let group = node.cluster.filter(|_| node.shape == Shape::State);
    group
        .map(|cluster| format!("@{}", diagram.clusters[cluster].heading()))
        .unwrap_or_default()
}

fn arrowheads(out: &mut impl Write, diagram: &Diagram) -> io::Result<()> {
    writeln!(out, "<defs>")?;
    for kind in EdgeKind::ALL
        .into_iter()
        .filter(|&kind| diagram.edges.iter().any(|edge| edge.kind == kind))
    {
        let Stroke { name, colour, .. } = style::stroke(kind);
        write!(
            out,
            r#"<marker id="arrow-{name}" markerWidth="10" markerHeight="10" refX="9" refY="5" "#
        )?;
        write!(out, r#"markerUnits="userSpaceOnUse" orient="auto">"#)?;
        writeln!(
            out,
            r#"<path d="M0 0.5L10 5L0 9.5z" fill="{colour}"/></marker>"#
        )?;
    }
    writeln!(out, "</defs>")
}

fn path(out: &mut impl Write, edge: &Edge, route: &Route) -> io::Result<()> {
    let mut at = route.start;
    write!(out, r#"<path d="M{:.1} {:.1}"#, at.x, at.y)?;
    for &segment in &route.segments {
        let (Segment::Line(to) | Segment::Bend(to)) = segment;
        let Point { x, y } = to;
        let middle = f64::midpoint(at.y, to.y);
        match segment {
            Segment::Line(_) => write!(out, "L{x:.1} {y:.1}"),
            Segment::Bend(_) => write!(
                out,
                "C{:.1} {middle:.1} {x:.1} {middle:.1} {x:.1} {y:.1}",
                at.x
            ),
        }?;
        at = to;
    }
    let Stroke {
        name,
        colour,
        pattern,
    } = style::stroke(edge.kind);
    let pen = match pattern {
        Pattern::Solid => r#"stroke-width="1.3""#,
        Pattern::Bold => r#"stroke-width="2.4""#,
        Pattern::Dashed => r#"stroke-width="1.8" stroke-dasharray="7 4""#,
        Pattern::Dotted => r#"stroke-width="1.5" stroke-dasharray="2 3""#,
    };
    writeln!(
        out,
        r#"" fill="none" stroke="{colour}" {pen} marker-end="url(#arrow-{name})"/>"#
    )
}

fn label(out: &mut impl Write, edge: &Edge, at: Point, size: Size) -> io::Result<()> {
    if edge.label.is_empty() {
        return Ok(());
    }
    rectangle(
        out,
        at,
        size,
        4.0,
        &format!(r#"class="label" fill="{PAPER}""#),
    )?;
    let lines = edge.lines();
    let centred = lines
        .iter()
        .map(|line| line.trim_start().to_owned())
        .collect::<Vec<_>>();
    let look = format!(
        r#"fill="{}" text-anchor="middle""#,
        style::stroke(edge.kind).colour
    );
    text(
        out,
        Point {
            x: at.x + size.width / 2.0,
            y: at.y + 2.0,
        },
        &centred,
        &look,
    )
}

fn node(
    out: &mut impl Write,
    diagram: &Diagram,
    node: &Node,
    at: Point,
    size: Size,
) -> io::Result<()> {
    let Tint { dark, light } = style::tint(diagram, node.cluster);
    let (look, ink) = match node.shape {
        Shape::State | Shape::Table => return card(out, diagram, node, at, size),
        Shape::Start => {
            return rectangle(
                out,
                at,
                size,
                DOT / 2.0,
                &format!(r#"class="node" fill="{INK}""#),
            );
        }
        Shape::End => (format!(r#"fill="{INK}""#), PAPER),
        Shape::Any => (
            format!(r#"fill="{light}" stroke="{dark}" stroke-dasharray="4 3""#),
            dark,
        ),
        Shape::Task => (format!(r#"fill="{light}" stroke="{dark}""#), dark),
        Shape::Choice => (format!(r#"fill="{PAPER}" stroke="{dark}""#), dark),
    };
    rectangle(out, at, size, 13.0, &format!(r#"class="node" {look}"#))?;
    let origin = Point {
        x: at.x + 1.5 * PADDING,
        y: at.y + PADDING / 2.0,
    };
    text(out, origin, &node.lines(), &format!(r#"fill="{ink}""#))
}

/// A card: a name on a band of its group's colour, then what it plays, does or holds.
fn card(
    out: &mut impl Write,
    diagram: &Diagram,
    node: &Node,
    at: Point,
    size: Size,
) -> io::Result<()> {
    const RADIUS: f64 = 7.0;
    let Tint { dark, light } = style::tint(diagram, node.cluster);
    if diagram.role(node) == Some(Role::Centre) {
        let halo =
            format!(r#"fill="none" stroke="{dark}" stroke-width="12" stroke-opacity="0.22""#);
        rectangle(out, at, size, RADIUS, &halo)?;
    }
    if node.is_terminal {
        const GAP: f64 = 3.0;
        let outer = Size {
            width: size.width + 2.0 * GAP,
            height: size.height + 2.0 * GAP,
        };
        let ring = format!(r#"fill="none" stroke="{dark}""#);
        rectangle(
            out,
            Point {
                x: at.x - GAP,
                y: at.y - GAP,
            },
            outer,
            RADIUS + GAP,
            &ring,
        )?;
    }
    rectangle(
        out,
        at,
        size,
        RADIUS,
        &format!(r#"class="node" fill="{light}" stroke="{dark}""#),
    )?;
    let solid = format!(r#"fill="{dark}""#);
    rectangle(
        out,
        at,
        Size {
            height: BAND,
            ..size
        },
        RADIUS,
        &solid,
    )?;
    if size.height > BAND {
        // Squares the band's lower corners.
        rectangle(
            out,
            Point {
                y: at.y + BAND - RADIUS,
                ..at
            },
            Size {
                height: RADIUS,
                ..size
            },
            0.0,
            &solid,
        )?;
    }

    let x = at.x + PADDING;
    let name = escape(&node.title);
    let group = escape(&suffix(diagram, node));
    write!(
        out,
        r#"<text x="{x:.1}" y="{:.1}" fill="{PAPER}">"#,
        at.y + LINE
    )?;
    writeln!(
        out,
        r#"<tspan font-weight="bold">{name}</tspan>{group}</text>"#
    )?;
    let mut y = at.y + BAND + PADDING / 2.0;
    for (lines, ink) in [(node.caption_lines(), INK), (node.note_lines(), FAINT_INK)] {
        text(out, Point { x, y }, &lines, &format!(r#"fill="{ink}""#))?;
        y += text_size(&lines).height;
    }
    if is_divided(node) {
        let at = Point {
            y: y + PADDING / 2.0,
            ..at
        };
        let size = Size {
            height: 1.0,
            ..size
        };
        rectangle(
            out,
            at,
            size,
            0.0,
            &format!(r#"{solid} fill-opacity="0.3""#),
        )?;
        y += PADDING;
    }
    text(
        out,
        Point { x, y },
        &node.listing_lines(),
        &format!(r#"fill="{INK}""#),
    )
}

/// Whether a line sets a card's listing apart from what is above it.
fn is_divided(node: &Node) -> bool {
    !(node.listing.is_empty() || node.caption.is_empty() && node.notes.is_empty())
}

fn rectangle(
    out: &mut impl Write,
    at: Point,
    size: Size,
    radius: f64,
    look: &str,
) -> io::Result<()> {
    let Point { x, y } = at;
    let Size { width, height } = size;
    writeln!(
        out,
        r#"<rect x="{x:.1}" y="{y:.1}" width="{width}" height="{height}" rx="{radius}" {look}/>"#
    )
}

/// `at` is on the top of the first line.
fn text(out: &mut impl Write, at: Point, lines: &[String], look: &str) -> io::Result<()> {
    for (index, line) in lines.iter().enumerate() {
        let baseline = at.y + index as f64 * LINE + FONT_SIZE;
        // Some renderers drop leading spaces of every kind.
        let words = line.trim_start();
        let x = at.x + (width(line) - width(words)) as f64 * ADVANCE;
        writeln!(
            out,
            r#"<text x="{x:.1}" y="{baseline:.1}" {look}>{}</text>"#,
            escape(words)
        )?;
    }
    Ok(())
}

/// XML has no way at all to write most control characters.
fn escape(text: &str) -> String {
    text.replace(char::is_control, " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
