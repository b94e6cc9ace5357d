"""Reads, types and verifies MLIR as `mlir-opt` does, without LLVM.

>>> import mlirdb
>>> document = mlirdb.Document.parse("%half = arith.constant 0.5 : f32")
>>> [op.name for op in document.operations()]
['builtin.module', 'arith.constant']

A `Document` is one module, and a `Source` is a file, which may hold several. A `Log` follows a
program through a compiler's passes, and a `Host` keeps files that change.
"""

from ._errors import (
    CancelledError,
    DiagnosticError,
    Error,
    HostError,
    LogError,
    ParseError,
    RenameError,
    RewriteError,
    SettingsError,
    TableError,
    UnknownNameError,
)
from ._native import (
    AffineExpr,
    AffineMap,
    Attribute,
    Block,
    BlockId,
    BlockStates,
    Constraint,
    Costs,
    DataLayout,
    Definition,
    Diagnostic,
    Dialects,
    Document,
    Dump,
    Edits,
    FileId,
    Host,
    InternalError,
    Liveness,
    Location,
    Log,
    Operation,
    OperationId,
    OpOperand,
    Place,
    Region,
    Rewrite,
    Settings,
    Slice,
    Snapshot,
    Source,
    SyntaxNode,
    Table,
    Type,
    Value,
    ValueId,
)
from ._native import __version__ as __version__

__all__ = [
    "AffineExpr",
    "AffineMap",
    "Attribute",
    "AttributeSpec",
    "Availability",
    "Block",
    "BlockAnalysis",
    "BlockId",
    "BlockStates",
    "CancelledError",
    "Change",
    "Completion",
    "Constraint",
    "Cost",
    "CostRow",
    "Costs",
    "Count",
    "DataLayout",
    "Definition",
    "Diagnostic",
    "DiagnosticError",
    "Dialects",
    "Diff",
    "Document",
    "Dump",
    "Edits",
    "Effect",
    "EnumValue",
    "Error",
    "FileId",
    "FilePlace",
    "Found",
    "Frame",
    "Gap",
    "Host",
    "HostError",
    "Hover",
    "InternalError",
    "Invalid",
    "Liveness",
    "Location",
    "Log",
    "LogError",
    "LoopNest",
    "Note",
    "OpOperand",
    "Operation",
    "OperationCost",
    "OperationId",
    "Origin",
    "ParseError",
    "Part",
    "PartSpec",
    "PeakMemory",
    "Place",
    "Program",
    "Reduction",
    "Region",
    "RenameError",
    "Requirement",
    "Requirements",
    "Rewrite",
    "RewriteError",
    "Settings",
    "SettingsError",
    "Slice",
    "Snapshot",
    "Source",
    "Statistics",
    "Stripped",
    "SyntaxNode",
    "Table",
    "TableError",
    "Type",
    "TypeLayout",
    "Uncounted",
    "UnknownNameError",
    "Value",
    "ValueAnalysis",
    "ValueId",
    "ValueSpec",
    "Verdict",
]

# Importing `typing` and `dataclasses` would take several times as long as all the rest. So the
# classes that need them are loaded when they are first asked for.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._data_flow import BlockAnalysis, ValueAnalysis
    from ._records import (
        AttributeSpec,
        Availability,
        Change,
        Completion,
        Cost,
        CostRow,
        Count,
        Diff,
        Effect,
        EnumValue,
        FilePlace,
        Found,
        Frame,
        Gap,
        Hover,
        Invalid,
        LoopNest,
        Note,
        OperationCost,
        Origin,
        Part,
        PartSpec,
        PeakMemory,
        Program,
        Reduction,
        Requirement,
        Requirements,
        Statistics,
        Stripped,
        TypeLayout,
        Uncounted,
        ValueSpec,
        Verdict,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'mlirdb' has no attribute {name!r}")
        from . import _data_flow, _records

        return getattr(_records, name, None) or getattr(_data_flow, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


del TYPE_CHECKING
