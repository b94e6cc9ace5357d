"""The symbols of an operation as a mapping."""

from collections.abc import Iterator, Mapping

from ._native import Operation


class Symbols(Mapping[str, Operation]):
    """Looks each name up when it is asked for, so that `op.symbols[name]` is cheap in a loop."""

    def __init__(self, owner: Operation) -> None:
        self._owner = owner

    def __getitem__(self, name: str) -> Operation:
        symbol = self._owner.lookup_symbol(name) if isinstance(name, str) else None
        if symbol is None:
            raise KeyError(name)
        return symbol

    def __iter__(self) -> Iterator[str]:
        names = (op.symbol_name for region in self._owner.regions for op in region.operations)
        # Broken text may define a name twice.
        return iter(dict.fromkeys(name for name in names if name is not None))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))
