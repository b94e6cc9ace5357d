"""The base classes of data-flow analyses."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, Literal, TypeVar

from ._native import Block, Operation, Value

State = TypeVar("State")


class _Analysis(ABC, Generic[State]):
    direction: ClassVar[Literal["forward", "backward"]] = "forward"

    @abstractmethod
    def bottom(self) -> State:
        """The state of what nothing has reached yet."""

    @abstractmethod
    def join(self, a: State, b: State) -> State:
        """A state that covers both. The analysis ends only if states cannot grow for ever."""


class ValueAnalysis(_Analysis[State]):
    """Finds something out about each value, such as whether it is constant.

    It only says what single operations do: `Document.solve` carries the states through branches,
    regions and calls. States are compared with `==`, and must not be changed in place.
    """

    @abstractmethod
    def outside(self, value: Value) -> State:
        """The state of a value that comes from where the analysis cannot see.

        That is an argument of a public function, or the counter of a loop. Going backward, it is
        what such a function returns.
        """

    @abstractmethod
    def transfer(self, op: Operation, states: Sequence[State]) -> Sequence[State]:
        """A state for each result, from those of the operands; going backward, the other way."""


class BlockAnalysis(_Analysis[State]):
    """Finds something out about each point of a program, such as which buffers are written.

    It only says what single operations do: `Region.solve` carries the state through branches,
    regions and calls. States are compared with `==`, and must not be changed in place.
    """

    @abstractmethod
    def transfer(self, op: Operation, state: State) -> State:
        """The state across an operation, which counts as running before its regions."""

    def transfer_arguments(self, block: Block, state: State) -> State:
        """The state across the definition of a block's arguments."""
        return state

    def outside(self) -> State:
        """The state at the start of the region or, going backward, at its end."""
        return self.bottom()

    def follows(self, op: Operation) -> bool:
        """Whether the state goes through the regions or the callee of an operation."""
        return True
