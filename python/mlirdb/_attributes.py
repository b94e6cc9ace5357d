"""Python's values as attributes."""

from collections.abc import Iterator, Mapping
from typing import Any

from ._native import Attribute, Type


def get(value: Any, type: Any) -> Attribute:
    """What `Attribute.get` gives."""
    if isinstance(type, str):
        type = Type.parse(type)
    elif not isinstance(type, Type | None):
        from . import _numpy

        type = _numpy.type_of(type)
    return attribute_of(value, type)


def attribute_of(value: Any, type: Type | None = None) -> Attribute:
    if hasattr(value, "__array__") and not isinstance(value, Attribute | str | bytes):
        from . import _numpy

        return _numpy.from_array(value, type)
    if type is None:
        return _untyped(value)
    if type.shape is not None:
        return dense(value, type)
    return number(value, type)


def number(value: object, type: Type) -> Attribute:
    """An integer or a float. One that the type has no room for is an error."""
    if type.kind in ("integer", "index") and isinstance(value, int):
        return Attribute.parse(f"{value:d} : {type}")
    attribute = Attribute._float(value, type) if isinstance(value, int | float) else None
    if attribute is None:
        raise TypeError(f"{value!r:.80} cannot have the type {type}")
    return attribute


def dense(value: object, type: Type) -> Attribute:
    """Dense elements from one number, or from nested lists of the type's shape."""
    element_type = type.element_type
    assert element_type is not None and type.shape is not None
    members = [value]
    if isinstance(value, list | tuple):
        for size in type.shape:
            rows = [row for row in members if isinstance(row, list | tuple) and len(row) == size]
            if len(rows) != len(members):
                raise ValueError(f"the lists do not have the shape of {type}")
            members = [member for row in rows for member in row]

    attribute = Attribute._dense([_element(member, element_type) for member in members], type)
    if attribute is None:
        raise ValueError(f"dense elements cannot have the type {type}")
    return attribute


def elements(attribute: Attribute) -> Iterator[Any]:
    """Each of its dense elements."""
    return (attribute[index] for index in range(len(attribute)))


def _element(value: object, type: Type) -> Attribute:
    # A scalar of NumPy.
    if hasattr(value, "item"):
        value = value.item()
    part = type.element_type
    if type.kind == "complex" and part is not None and isinstance(value, int | float | complex):
        return Attribute._array([number(value.real, part), number(value.imag, part)])
    return number(value, type)


def _untyped(value: object) -> Attribute:
    match value:
        case Attribute():
            return value
        case Type():
            return Attribute._of_type(value)
        case None:
            return Attribute._unit()
        case bool():
            return number(value, Type.parse("i1"))
        case int():
            # MLIR's text would take it for the bits of a negative number.
            if value >= 2**63:
                raise ValueError("the number is too large for i64: give it a type")
            return number(value, Type.parse("i64"))
        case float():
            return number(value, Type.parse("f64"))
        case str():
            return Attribute._string(value.encode())
        case bytes():
            return Attribute._string(value)
        case list() | tuple():
            return Attribute._array([attribute_of(member) for member in value])
        case Mapping():
            return Attribute._dictionary([(name, attribute_of(value[name])) for name in value])
        case _:
            raise TypeError(f"no attribute stands for {type(value).__name__!r}")
