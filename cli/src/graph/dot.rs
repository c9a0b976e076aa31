//! A diagram in Graphviz's language.

use super::diagram::{ClusterId, Diagram, Role, Shape};
use super::style::{self, Pattern, Tint};
use std::io::{self, Write};

pub fn write(out: &mut impl Write, diagram: &Diagram) -> io::Result<()> {
    writeln!(out, "digraph \"{}\" {{", escape(&diagram.title))?;
    // Without this, ranking each cluster apart can put the start at the bottom.
    writeln!(out, "  newrank=true; labeljust=l;")?;
    for part in ["graph", "node", "edge"] {
        writeln!(out, "  {part} [fontname=monospace, fontsize=11];")?;
    }
    for (id, cluster) in diagram.clusters.iter().enumerate() {
        let Tint { dark, light } = style::tint(diagram, Some(id));
        let pen = if cluster.role == Role::Centre { 3 } else { 1 };
        writeln!(out, "  subgraph cluster_{id} {{")?;
        writeln!(
            out,
            "    label=\"{}\"; style=\"rounded,filled\"; penwidth={pen};",
            escape(&cluster.heading())
        )?;
        writeln!(
            out,
            "    color=\"{dark}\"; fontcolor=\"{dark}\"; fillcolor=\"{light}\";"
        )?;
        nodes(out, diagram, Some(id), "    ")?;
        writeln!(out, "  }}")?;
    }
    nodes(out, diagram, None, "  ")?;
    for edge in &diagram.edges {
        let style::Stroke {
            colour, pattern, ..
        } = style::stroke(edge.kind);
        let style = match pattern {
            Pattern::Solid => "solid",
            Pattern::Bold => "bold",
            Pattern::Dashed => "dashed",
            Pattern::Dotted => "dotted",
        };
        write!(
            out,
            "  n{} -> n{} [label=\"{}\", ",
            edge.from,
            edge.to,
            label(&edge.lines())
        )?;
        writeln!(
            out,
            "style={style}, color=\"{colour}\", fontcolor=\"{colour}\"];"
        )?;
    }
    writeln!(out, "}}")
}

fn nodes(
    out: &mut impl Write,
    diagram: &Diagram,
    cluster: Option<ClusterId>,
    indent: &str,
) -> io::Result<()> {
    for (id, node) in diagram.members(cluster) {
        let look = match node.shape {
            Shape::State if node.is_terminal => {
                "shape=box, style=\"rounded,filled\", fillcolor=white, peripheries=2"
            }
            Shape::State => "shape=box, style=\"rounded,filled\", fillcolor=white",
            Shape::Start => "shape=point, width=0.15",
            Shape::End => "shape=box, style=rounded, peripheries=2",
            Shape::Any => "shape=box, style=\"rounded,dashed\"",
            Shape::Choice => "shape=diamond",
            Shape::Task => "shape=box, style=rounded",
            Shape::Table => "shape=box, style=filled, fillcolor=white",
        };
        writeln!(
            out,
            "{indent}n{id} [label=\"{}\", {look}];",
            label(&node.lines())
        )?;
    }
    Ok(())
}

/// `\l` ends a line that is flush left.
fn label(lines: &[String]) -> String {
    lines.iter().map(|line| escape(line) + "\\l").collect()
}

/// Graphviz reads entities even in plain strings.
fn escape(text: &str) -> String {
    text.replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;")
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_cannot_end_its_string() {
        assert_eq!(super::escape(r#"a"\ &lt;"#), r#"a\"\\ &amp;lt;"#);
    }
}
