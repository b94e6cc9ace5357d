"""Gets the MLIR out of what other packages make. None of them is imported."""

import os
from pathlib import Path
from typing import Any

from ._native import Source


def content_of(given: Any) -> str | bytes | Path:
    """The text, the bytes or the file that an object stands for. Its locations are kept."""
    if isinstance(given, os.PathLike):
        return Path(os.fsdecode(given))
    if isinstance(given, bytearray | memoryview):
        return bytes(given)

    content = _ask(given)
    if not isinstance(content, str | bytes):
        raise TypeError(
            f"cannot read MLIR from {type(given).__name__!r}: give text, bytes, a path, a file, "
            "a JAX Lowered or Exported, or a module of MLIR's bindings"
        )
    return content


def _ask(given: Any) -> object:
    # JAX's Exported.
    if hasattr(given, "mlir_module_serialized"):
        return given.mlir_module_serialized
    # JAX's Lowered. A Compiled has `as_text` too, but that is HLO.
    if hasattr(given, "compiler_ir"):
        return given.as_text(debug_info=True)
    if hasattr(given, "read"):
        return given.read()
    if isinstance(given, Source):
        return bytes(given)
    # A module or an operation of MLIR's own bindings, which each project ships a copy of.
    if hasattr(getattr(given, "operation", None), "get_asm"):
        return given.operation.get_asm(enable_debug_info=True)
    # Triton and xDSL have classes of their own, which show as their MLIR.
    if type(given).__name__ in ("module", "ModuleOp") and hasattr(given, "walk"):
        return str(given)
    return None
