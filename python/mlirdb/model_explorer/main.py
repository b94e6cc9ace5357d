"""Model Explorer looks for its extensions in a module of this name."""

import json
from pathlib import Path
from typing import Any

import dacite
from model_explorer import Adapter, AdapterMetadata, graph_builder

from .. import Source


# Model Explorer ships no types.
class MlirdbAdapter(Adapter):  # type: ignore[misc]
    """Shows the data flow of each document, with its types, source lines and costs."""

    metadata = AdapterMetadata(
        id="mlirdb",
        name="mlirdb",
        description="MLIR text or bytecode of any dialect, with costs and source lines",
        fileExts=["mlir", "mlirbc", "ttir", "ttgir", "fir"],
    )

    def convert(self, model_path: str, settings: dict[str, Any]) -> dict[str, Any]:
        documents = Source.from_path(model_path).documents
        graphs = []
        for number, document in enumerate(documents, start=1):
            errors = [found for found in document.diagnostics if found.severity == "error"]
            # The part that could be read is worth showing, but an empty picture is not.
            if errors and not any(op.reading != "broken" for op in document.body or ()):
                raise ValueError(f"{model_path}:{errors[0]}")
            title = Path(model_path).name if len(documents) == 1 else f"document {number}"
            if errors:
                title += " (has errors)"
            text = document.operation.graph("data-flow", format="model-explorer", title=title)
            graphs += json.loads(text)["graphs"]
        return {"graphs": [dacite.from_dict(graph_builder.Graph, graph) for graph in graphs]}
