//! `mlirdb graph`: draws calls, control flow or data flow.

use anyhow::Context;
use itertools::Itertools;
use mlirdb::{Graph, GraphKind, Operation};

use crate::input::FileArguments;
use crate::{Status, output};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    file: FileArguments,
    /// What to draw [default: calls, or data-flow for model-explorer and with --line]
    #[arg(long, value_enum)]
    kind: Option<Kind>,
    /// Only what is inside the symbol of this name
    #[arg(long, value_name = "NAME", value_parser = super::symbol_name)]
    symbol: Option<String>,
    /// Only the surroundings of what stands on this line
    #[arg(long, value_name = "N")]
    line: Option<usize>,
    /// How many edges the surroundings reach
    #[arg(long, value_name = "N", default_value_t = 2, requires = "line")]
    depth: usize,
    /// How to write the graph
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Functions, and which calls which
    Calls,
    /// Blocks, their branches, and the regions that their operations hold
    ControlFlow,
    /// Operations and block arguments, and the values between them
    DataFlow,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    /// For Graphviz
    #[default]
    Dot,
    /// For Markdown pages
    Mermaid,
    /// One JSON object for each node, then for each edge
    Json,
    /// For Google's Model Explorer, which suits large graphs
    ModelExplorer,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let (source, status) = arguments.file.load()?;
    let mut roots = source.documents().iter().map(|document| document.root()).collect_vec();
    if let Some(name) = &arguments.symbol {
        roots = roots
            .into_iter()
            .flat_map(Operation::walk)
            .filter(|op| op.symbol_name() == Some(name))
            .collect();
        roots.first().with_context(|| format!("there is no `@{name}`"))?;
    }
    let mut graph = Graph::new(arguments.kind(), roots);
    if let Some(line) = arguments.line {
        let part = graph.around(line, arguments.depth);
        graph = part.with_context(|| format!("nothing of this graph stands on line {line}"))?;
    }
    if arguments.format == Format::Mermaid && !graph.fits_mermaid() {
        output::warn(
            "Mermaid draws at most 500 edges and 50,000 characters, and this graph has more; \
             narrow it with --symbol or --line, or use --format model-explorer",
        );
    }
    let text = match arguments.format {
        Format::Dot => graph.to_dot(),
        Format::Mermaid => graph.to_mermaid(),
        Format::Json => graph.to_json(),
        Format::ModelExplorer => graph.to_model_explorer(&arguments.file.input().name()),
    };
    output::print(text.as_bytes())?;
    Ok(status)
}

impl Arguments {
    fn kind(&self) -> GraphKind {
        match self.kind {
            Some(Kind::DataFlow) => GraphKind::DataFlow,
            Some(Kind::ControlFlow) => GraphKind::ControlFlow,
            None if self.format == Format::ModelExplorer || self.line.is_some() => {
                GraphKind::DataFlow
            }
            Some(Kind::Calls) | None => GraphKind::Calls,
        }
    }
}
