//! A diagram as a Mermaid flowchart, which unlike its state diagram can style edges.

use super::diagram::{ClusterId, Diagram, EdgeKind, Role, Shape};
use super::style::{self, Pattern, Tint};
use std::io::{self, Write};

pub fn write(out: &mut impl Write, diagram: &Diagram) -> io::Result<()> {
    writeln!(out, "flowchart TB")?;
    for (id, cluster) in diagram.clusters.iter().enumerate() {
        let Tint { dark, light } = style::tint(diagram, Some(id));
        let pen = if cluster.role == Role::Centre { 3 } else { 1 };
        writeln!(out, "  subgraph g{id}[\"{}\"]", escape(&cluster.heading()))?;
        nodes(out, diagram, Some(id), "    ")?;
        writeln!(out, "  end")?;
        writeln!(
            out,
            "  style g{id} fill:{light},stroke:{dark},color:{dark},stroke-width:{pen}px"
        )?;
    }
    nodes(out, diagram, None, "  ")?;
    for (index, edge) in diagram.edges.iter().enumerate() {
        let stroke = style::stroke(edge.kind);
        let arrow = match stroke.pattern {
            Pattern::Solid => "-->",
            Pattern::Bold => "==>",
            Pattern::Dashed | Pattern::Dotted => "-.->",
        };
        let label = if edge.label.is_empty() {
            String::new()
        } else {
            format!("|{}|", label(&edge.lines()))
        };
        writeln!(out, "  n{} {arrow}{label} n{}", edge.from, edge.to)?;
        if edge.kind != EdgeKind::Rule {
            writeln!(out, "  linkStyle {index} stroke:{}", stroke.colour)?;
        }
    }
    Ok(())
}

/// What to do about a diagram that Mermaid, as it is set up by default, refuses to draw.
pub fn hint(diagram: &Diagram, text: &str) -> Option<String> {
    let limits = [
        ("maxEdges", "edges", diagram.edges.len(), 500),
        (
            "maxTextSize",
            "characters",
            text.encode_utf16().count(),
            50_000,
        ),
    ];
    let passed = limits.into_iter().filter(|(.., count, most)| count > most);
    let lines = Vec::from_iter(passed.map(|(setting, noun, count, most)| {
        format!(
            "hint: this has {count} {noun}, and Mermaid draws at most {most}; \
             raise its `{setting}`, or use `--format svg`"
        )
    }));
    (!lines.is_empty()).then(|| lines.join("\n"))
}

fn nodes(
    out: &mut impl Write,
    diagram: &Diagram,
    cluster: Option<ClusterId>,
    indent: &str,
) -> io::Result<()> {
    for (id, node) in diagram.members(cluster) {
        let (open, close) = match node.shape {
            Shape::State => ("(", ")"),
            Shape::Start => ("((", "))"),
            Shape::End => ("(((", ")))"),
            Shape::Table => ("[", "]"),
            Shape::Any | Shape::Task => ("([", "])"),
            Shape::Choice => ("{", "}"),
        };
        writeln!(out, "{indent}n{id}{open}{}{close}", label(&node.lines()))?;
    }
    Ok(())
}

fn label(lines: &[String]) -> String {
    format!(
        "\"{}\"",
        lines
            .iter()
            .map(|line| escape(line))
            .collect::<Vec<_>>()
            .join("<br>")
    )
}

/// A label is read as Mermaid, then as Markdown, then as HTML.
fn escape(text: &str) -> String {
    let safe = |c: char| {
        if "\"#&<>|`*\\%$".contains(c) {
            format!("#{};", u32::from(c))
        } else {
            c.to_string()
        }
    };
    // Markdown leaves an underscore alone inside a word.
    let edges_escaped = |word: &str| {
        let word: String = word.chars().map(safe).collect();
        if word.starts_with('_') || word.ends_with('_') {
            word.replace('_', "#95;")
        } else {
            word
        }
    };
    text.split(' ')
        .map(edges_escaped)
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_is_never_markup() {
        assert_eq!(
            super::escape("a_b <i> \"#| _c_"),
            "a_b #60;i#62; #34;#35;#124; #95;c#95;"
        );
    }
}
