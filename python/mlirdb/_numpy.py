"""Attributes as NumPy arrays, and arrays as attributes."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _attributes
from ._native import Attribute, Type

# For each element type of MLIR, the name of the dtype that stores it in the same bytes. The
# exception is `i1`. Of two types with one dtype, an array becomes the first.
_NUMPY_NAMES = {
    "i1": "bool",
    **{f"i{width}": f"int{width}" for width in (8, 16, 32, 64)},
    **{f"si{width}": f"int{width}" for width in (8, 16, 32, 64)},
    **{f"ui{width}": f"uint{width}" for width in (8, 16, 32, 64)},
    "index": "int64",
    **{f"f{width}": f"float{width}" for width in (16, 32, 64)},
    "complex<f32>": "complex64",
    "complex<f64>": "complex128",
}
_ML_DTYPES_NAMES = {
    "bf16": "bfloat16",
    "f8E3M4": "float8_e3m4",
    "f8E4M3": "float8_e4m3",
    "f8E4M3B11FNUZ": "float8_e4m3b11fnuz",
    "f8E4M3FN": "float8_e4m3fn",
    "f8E4M3FNUZ": "float8_e4m3fnuz",
    "f8E5M2": "float8_e5m2",
    "f8E5M2FNUZ": "float8_e5m2fnuz",
    "f8E8M0FNU": "float8_e8m0fnu",
    "f6E2M3FN": "float6_e2m3fn",
    "f6E3M2FN": "float6_e3m2fn",
    "f4E2M1FN": "float4_e2m1fn",
    **{f"i{width}": f"int{width}" for width in (2, 4)},
    **{f"si{width}": f"int{width}" for width in (2, 4)},
    **{f"ui{width}": f"uint{width}" for width in (2, 4)},
}


def to_array(attribute: Attribute) -> NDArray[Any]:
    """What `Attribute.to_numpy` gives."""
    array = _flat_array(attribute)
    if attribute.type is not None and attribute.type.shape is not None:
        shape = _static_shape(attribute.type)
        array = np.broadcast_to(array[0], shape) if attribute.is_splat else array.reshape(shape)
    array.flags.writeable = False
    return array


def as_array(attribute: Attribute, dtype: DTypeLike | None, copy: bool | None) -> NDArray[Any]:
    """What `numpy.asarray` and `numpy.array` ask of an attribute."""
    array = to_array(attribute)
    if dtype is None or np.dtype(dtype) == array.dtype:
        return array.copy() if copy else array
    if copy is False:
        raise ValueError("another dtype needs a copy")
    return array.astype(dtype)


def from_array(value: Any, type: Type | None) -> Attribute:
    """Dense elements for an array, and a number for a scalar. `type` may be that of an element."""
    array = np.asarray(value)
    if type is None:
        type = type_of(array.dtype)
    if isinstance(value, np.generic) and type.kind != "complex":
        return _attributes.attribute_of(value.item(), type)
    if type.shape is None:
        type = Type.tensor(array.shape, type)
    if array.shape != type.shape:
        raise ValueError(f"an array of the shape {array.shape} cannot have the type {type}")

    assert type.element_type is not None
    dtype = _dtype_of(type.element_type)
    # NumPy would make numbers of strings and of `None`, and drop an imaginary part. The dtypes of
    # `ml_dtypes` have the kind `V`.
    if dtype is None or array.dtype.kind not in "biufV" + dtype.kind:
        return _attributes.dense(array.tolist(), type)
    stored = array.astype(dtype, copy=False)
    # Floats are rounded, but an integer that wraps around would be another number altogether.
    is_integer = type.element_type.kind in ("integer", "index")
    if is_integer and stored is not array and not _are_equal(stored, array):
        raise ValueError(f"the array has numbers that {type.element_type} cannot hold")
    if dtype == np.bool_:
        stored = np.packbits(stored, axis=None, bitorder="little")
    elif (width := type.element_type.width) is not None and width < 8:
        # The bits above a narrow number may be anything in an array, but would count in MLIR.
        stored = stored.view(np.uint8) & np.uint8(2**width - 1)
    attribute = Attribute._dense_from_bytes(stored.tobytes(), type)
    if attribute is None:
        raise ValueError(f"dense elements cannot have the type {type}")
    return attribute


def type_of(like: DTypeLike) -> Type:
    """The element type that a dtype stands for."""
    dtype = np.dtype(like)
    for text, name in (_NUMPY_NAMES | _ML_DTYPES_NAMES).items():
        if name == dtype.name:
            return Type.parse(text)
    raise TypeError(f"no type of MLIR stands for the dtype {dtype}")


def _are_equal(integers: NDArray[Any], original: NDArray[Any]) -> bool:
    # A number that changes only its sign comes back as it was.
    has_same_signs = np.array_equal(integers < 0, original < 0)
    return has_same_signs and np.array_equal(integers.astype(original.dtype), original)


def _flat_array(attribute: Attribute) -> NDArray[Any]:
    """The stored elements: one of a splat, or else all."""
    if attribute.kind == "dense-array":
        element_type = attribute._array_element_type()
        assert element_type is not None
        return _array_of(attribute.value, element_type)
    if attribute.kind not in ("dense-elements", "dense-resource"):
        raise TypeError(f"an attribute of the kind `{attribute.kind}` has no dense data")

    assert attribute.type is not None and attribute.type.element_type is not None
    dtype = _dtype_of(attribute.type.element_type)
    count = 1 if attribute.is_splat else math.prod(_static_shape(attribute.type))
    if attribute.kind == "dense-resource":
        return _resource_array(attribute, dtype, count)
    data = attribute._data()
    if data is None or dtype is None:
        return _array_of([attribute[index] for index in range(count)], attribute.type.element_type)
    if dtype == np.bool_:
        return np.unpackbits(np.asarray(data), count=count, bitorder="little").view(dtype)
    return np.asarray(data).view(dtype)


def _array_of(elements: Sequence[Any], type: Type) -> NDArray[Any]:
    """An array of Python's values, with a dtype that holds every value of `type` exactly."""
    dtype = _dtype_of(type)
    if dtype is not None:
        return np.array(elements, dtype)
    part = type.element_type if type.kind == "complex" else None
    width = (part or type).width or 0
    if type.kind == "integer" and width <= 64:
        return np.array(elements, np.int64)
    if type.kind == "float" and width <= 32:
        return np.array(elements, np.float32)
    if part is not None and part.kind == "float" and width <= 32:
        return np.array([complex(*parts) for parts in elements], np.complex64)
    if type.kind in ("float", "complex"):
        raise TypeError(f"no dtype stands for {type}")
    return np.array(elements, object)


def _resource_array(attribute: Attribute, dtype: np.dtype[Any] | None, count: int) -> NDArray[Any]:
    data = attribute._data()
    name = attribute.resource_name
    if data is None:
        raise LookupError(f"the document does not have the data of the resource `{name}`")
    if dtype is None:
        raise TypeError(f"no dtype stands for the elements of {attribute.type}")
    # Unlike dense elements, a resource has a byte for each `i1`. Nothing has verified its size.
    stored = np.asarray(data)
    if stored.size != count * dtype.itemsize:
        raise ValueError(f"the {stored.size} bytes of `{name}` do not fit {attribute.type}")
    return stored.view(dtype)


def _static_shape(type: Type) -> tuple[int, ...]:
    shape = tuple(size for size in type.shape or () if size is not None)
    if shape != type.shape:
        raise ValueError(f"{type} has no static shape")
    return shape


def _dtype_of(type: Type) -> np.dtype[Any] | None:
    text = str(type)
    if text in _NUMPY_NAMES:
        return np.dtype(_NUMPY_NAMES[text]).newbyteorder("<")
    if text in _ML_DTYPES_NAMES:
        try:
            import ml_dtypes
        except ImportError as error:
            raise ImportError(f"an array of {text} needs the package ml_dtypes") from error
        dtype: np.dtype[Any] = np.dtype(getattr(ml_dtypes, _ML_DTYPES_NAMES[text]))
        return dtype
    return None
