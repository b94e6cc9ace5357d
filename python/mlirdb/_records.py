"""The results that are only data. Later releases may add fields, so read them by name.

A `span` is a slice of the file's text.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from . import _notebook
from ._native import AffineMap, Constraint, Diagnostic, Dump, Operation, Source, Value

# The IR.


@dataclass(frozen=True, kw_only=True)
class EnumValue:
    """A case of an enum, or a set of bit flags. `str` gives it as it is written."""

    text: str
    bits: int
    cases: tuple[str, ...]
    """One case, or each flag."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class LoopNest:
    """The loops of a structured operation, the outermost first."""

    indexing_maps: tuple[AffineMap, ...]
    iterator_types: tuple[str, ...]
    """Each is `parallel` or `reduction`."""
    loop_ranges: tuple[int | None, ...]
    is_contraction: bool
    is_convolution: bool


@dataclass(frozen=True, kw_only=True)
class FilePlace:
    """A place in the program that the IR was made from. A line or column of 0 is not known."""

    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True, kw_only=True)
class Frame(FilePlace):
    """One place of a call stack."""

    function: str | None
    is_caller: bool
    """Whether it is the place of a call that led to the operation."""


@dataclass(frozen=True, kw_only=True)
class Origin:
    """What a `loc(…)` says to a reader: a name stack and a call stack."""

    text: str
    place: FilePlace | None
    """That of the operation itself, or else of the nearest call."""
    names: tuple[str, ...]
    scope: tuple[str, ...]
    """`jit(f)` and `dense` for the name `jit(f)/dense/add`."""
    frames: tuple[Frame, ...]
    """The innermost first."""
    user_frames: tuple[Frame, ...]
    """Those that are not in installed Python packages."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Note:
    """Another place that explains a diagnostic."""

    message: str
    span: slice
    line: int
    column: int


# The tables.


@dataclass(frozen=True, kw_only=True)
class PartSpec:
    """A named region or successor."""

    name: str
    arity: str
    """`single`, `optional` or `variadic`."""


@dataclass(frozen=True, kw_only=True)
class ValueSpec(PartSpec):
    """A named operand or result."""

    constraint: Constraint


@dataclass(frozen=True, kw_only=True)
class AttributeSpec:
    """An operation's inherent attribute, or a parameter of an attribute or type."""

    name: str
    required: bool
    constraint: Constraint | None
    spelling: str
    """How the custom form writes it, in the notation of the tables."""
    default: str | None
    cases: tuple[str, ...]
    """Those of the enum that it holds."""


@dataclass(frozen=True, kw_only=True)
class Effect:
    """Something that an operation does to memory."""

    kind: str
    """`read`, `write`, `allocate` or `free`."""
    target: str | None
    """The name of the operand, result or attribute that says which memory."""


@dataclass(frozen=True, kw_only=True)
class Availability:
    """The releases of MLIR that have a definition, and what a SPIR-V target must offer for it."""

    since_release: int | None
    until_release: int | None
    replacement: str | None
    min_version: str | None
    max_version: str | None
    capabilities: tuple[str, ...]
    extensions: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """Whether a constraint is met. It is true only if that is certain."""

    holds: bool | None
    """`None` if it cannot be told."""
    reason: str | None

    def __bool__(self) -> bool:
        return self.holds is True


@dataclass(frozen=True, kw_only=True)
class Gap:
    """Something that a table does not say, and how many operations of a document it affects."""

    kind: str
    name: str
    message: str
    affects_reading: bool
    operations: int
    first_span: slice


@dataclass(frozen=True, kw_only=True)
class TypeLayout:
    """The size and alignments of a type, in bytes."""

    size: int
    size_in_bits: int
    is_scalable: bool
    abi_alignment: int
    preferred_alignment: int


@dataclass(frozen=True, kw_only=True)
class Requirement:
    """A version, capability or extension of SPIR-V, and the first operation that needs it."""

    name: str
    operation: Operation
    implied_by: str | None


@dataclass(frozen=True, kw_only=True)
class Requirements:
    """The least that a target must offer to run a `spirv.module`."""

    version: Requirement
    capabilities: tuple[Requirement, ...]
    extensions: tuple[Requirement, ...]


# Costs.


@dataclass(frozen=True, kw_only=True)
class Count:
    """A number of which a part may be unknown. It shows as `12` or as `at least 12`.

    `int` and `float` give the number, or raise `ValueError` unless all of it is known.
    """

    counted: int
    """The part that is known."""
    exact: int | None
    """The number, if all of it is known."""

    def __str__(self) -> str:
        return format(self)

    def __int__(self) -> int:
        if self.exact is None:
            raise ValueError(f"the count is {self}: `counted` has the part that is known")
        return self.exact

    def __float__(self) -> float:
        return float(int(self))

    def __format__(self, spec: str) -> str:
        return ("at least " if self.exact is None else "") + format(self.counted, spec)


@dataclass(frozen=True, kw_only=True)
class Cost:
    """What running operations takes."""

    flops: Count
    """Two for each multiply-add of a contraction, a convolution or attention."""
    bytes: Count
    """The size of the tensors and memrefs that they make."""
    operations: Count


@dataclass(frozen=True, kw_only=True)
class CostRow(Cost):
    """The costs of all operations that have one line, scope or name."""

    key: str
    """`(none)` for the operations that have none."""


@dataclass(frozen=True, kw_only=True)
class OperationCost:
    """What one operation takes, without those inside it and those that it calls."""

    operation: Operation
    runs: Count
    each: Cost
    total: Cost


@dataclass(frozen=True, kw_only=True)
class Uncounted:
    """An operation that a count leaves out."""

    operation: Operation
    reason: str
    """Such as `dynamic-size` or `dynamic-trip-count`."""


@dataclass(frozen=True, kw_only=True)
class PeakMemory:
    """The most bytes that are live at once, if operations run in the order of the text."""

    bytes: Count
    operation: Operation | None
    """The first at which they are live."""
    values: tuple[tuple[Value, int], ...]
    """Those that are live there with their bytes, the largest first."""
    uncounted: tuple[Uncounted, ...]


@dataclass(frozen=True, kw_only=True)
class Statistics:
    """Counts over a whole document."""

    operations: Mapping[str, int]
    """How often each occurs, the most frequent first."""
    constant_bytes: int
    uncounted_constants: int
    largest_tensors: tuple[tuple[Value, int], ...]
    """The first value of each tensor or memref type with its bytes, the largest first."""
    unsized_tensors: int


# Differences and logs.


@dataclass(frozen=True, kw_only=True)
class Change:
    """One operation that differs."""

    kind: str
    """`removed`, `added`, or `rewired` if it is alike but uses other values or blocks."""
    operation: Operation
    """The new one, or the old one if it was removed."""
    old: Operation | None
    new: Operation | None


@dataclass(frozen=True, kw_only=True)
class Diff:
    """How two pieces of IR differ. Iterating gives the changes, and `str` a unified diff."""

    changes: tuple[Change, ...]
    text: str

    def __iter__(self) -> Iterator[Change]:
        return iter(self.changes)

    def __len__(self) -> int:
        return len(self.changes)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Diff of {len(self)} changes>"

    def _repr_html_(self) -> str:
        return _notebook.diff(self.text)


@dataclass(frozen=True, kw_only=True)
class Found:
    """What one pass did to some operations. It is true if it has any."""

    removed: tuple[Operation, ...]
    added: tuple[Operation, ...]
    present: tuple[Operation, ...]
    """Those that are there already when a dump first shows their part of the program."""

    def __bool__(self) -> bool:
        return bool(self.removed or self.added or self.present)


@dataclass(frozen=True, kw_only=True)
class Invalid:
    """The first dump of a log that has an error."""

    dump: Dump
    cause: Dump | None
    """That of the pass which made the error; `None` if the error may be older."""


@dataclass(frozen=True, kw_only=True)
class Program:
    """The whole program after the dump with this `number`."""

    source: Source
    number: int
    target: str
    """What that pass ran on. Other operations may not have had it yet."""
    is_complete: bool
    """Whether the log shows all of the program."""


# Shrinking and sharing.


@dataclass(frozen=True, kw_only=True)
class Stripped:
    """A file after `Source.strip`."""

    source: Source
    unstripped: tuple[slice, ...]
    """The names of the operations that keep a string or constant, since they need it."""
    unread: tuple[slice, ...]
    """The names of what keeps bare words, such as a path, since no table says what they mean."""


@dataclass(frozen=True, kw_only=True)
class Reduction:
    """The smallest interesting file so far, and how often the test has run."""

    source: Source
    operations: int
    runs: int


@dataclass(frozen=True, kw_only=True)
class Part:
    """A function or an operation as a module of its own."""

    name: str
    span: slice
    """Where it first occurs."""
    count: int
    source: Source | None
    error: Diagnostic | None
    """Why there is no source."""


# For editors.


@dataclass(frozen=True, kw_only=True)
class Hover:
    """A description of one token."""

    span: slice
    summary: str
    details: str
    origin: Origin | None


@dataclass(frozen=True, kw_only=True)
class Completion:
    """A `label` that may be written in place of `span`."""

    span: slice
    label: str
    kind: str
    detail: str
