//! `sinew graph`: a program becomes a [`Diagram`](diagram::Diagram), which three writers know.

mod build;
mod diagram;
mod dot;
mod layout;
mod mermaid;
mod style;
mod svg;
mod text;

use crate::failure::Failure;
use crate::report::{self, Reporter};
use crate::spec;
use std::io::{self, BufWriter, Write};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    item: spec::Item,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Svg)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A finished picture
    Svg,
    /// For Graphviz
    Dot,
    /// For Markdown pages
    Mermaid,
}

pub fn graph(args: &Args) -> Result<(), Failure> {
    let (program, sources) = args.item.load(Reporter::Terminal)?;
    let diagram = build::diagram(&program, &sources, build::Scope::Everything);
    let mut out = BufWriter::new(io::stdout().lock());
    match args.format {
        Format::Svg => svg::write(&mut out, &diagram, false),
        Format::Dot => dot::write(&mut out, &diagram),
        Format::Mermaid => {
            let mut text = Vec::new();
            mermaid::write(&mut text, &diagram)?;
            if let Some(hint) = mermaid::hint(&diagram, &String::from_utf8_lossy(&text)) {
                report::say(&hint);
            }
            out.write_all(&text)
        }
    }?;
    Ok(out.flush()?)
}

/// The states as SVG for the previewer, which finds them by their full names and rules by [`rule_key`].
pub fn keyed_svg(program: &sinew_dsl::Program, sources: &sinew_dsl::Sources) -> String {
    let mut out = Vec::new();
    svg::write(
        &mut out,
        &build::diagram(program, sources, build::Scope::States),
        true,
    )
    .expect("memory can be written");
    String::from_utf8_lossy(&out).into_owned()
}

/// The same for every copy of one written rule.
pub fn rule_key(rule: &sinew_dsl::model::Rule) -> String {
    format!("{:?}{}{:?}", rule.span.file, rule.span.start, rule.trigger)
}
