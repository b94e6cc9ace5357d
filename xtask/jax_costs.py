"""Holds `mlirdb stats` against JAX: FLOPs against the contractions in the jaxpr, and peak memory
beside XLA's memory analysis. It prints the table of docs/conformance.md.

Usage: python xtask/jax_costs.py PATH_OF_MLIRDB
"""

import json
import math
import subprocess
import sys
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax
from jax.extend import core


def main() -> None:
    for name, (function, *arguments) in programs().items():
        lowered = jax.jit(function).lower(*arguments)
        command = [sys.argv[1], "stats", "-", "--format", "json"]
        stats = json.loads(subprocess.check_output(command, input=lowered.as_text(), text=True))
        flops, peak = stats["contraction_flops"], stats["peak_bytes"]
        expected = 2 * multiply_adds(jax.make_jaxpr(function)(*arguments).jaxpr)
        if flops != expected:
            sys.exit(f"{name}: {flops} FLOPs, but the jaxpr has {expected}")

        memory: Any = lowered.compile().memory_analysis()
        xla = memory.argument_size_in_bytes + memory.output_size_in_bytes
        xla += memory.temp_size_in_bytes
        print(f"| {name} | {flops:,} | {peak:,} | {xla:,} | {peak / xla:.2f} |")


def multiply_adds(jaxpr: Any) -> int:
    total = 0
    for equation in jaxpr.eqns:
        if equation.primitive.name == "dot_general":
            (contracted, _), _ = equation.params["dimension_numbers"]
            depth = math.prod(equation.invars[0].aval.shape[axis] for axis in contracted)
            total += equation.outvars[0].aval.size * depth
        elif equation.primitive.name == "conv_general_dilated":
            total += convolution_products(equation)
        for inner in equation.params.values():
            if isinstance(inner, (core.ClosedJaxpr, core.Jaxpr)):
                total += multiply_adds(getattr(inner, "jaxpr", inner))
    return total


def convolution_products(equation: Any) -> int:
    """Tries every pair of a place in the output and one in the kernel."""
    parameters = equation.params
    values = [*equation.invars, *equation.outvars]
    image, kernel, output = (
        [value.aval.shape[axis] for axis in order]
        for value, order in zip(values, parameters["dimension_numbers"])
    )
    total: int = output[0] * output[1] * kernel[1]
    for axis, dilation in enumerate(parameters["lhs_dilation"]):
        stride, spread = parameters["window_strides"][axis], parameters["rhs_dilation"][axis]
        places = [
            place * stride + tap * spread - parameters["padding"][axis][0]
            for place in range(output[axis + 2])
            for tap in range(kernel[axis + 2])
        ]
        elements = range(0, image[axis + 2] * dilation, dilation)
        total *= sum(dilation == 1 or place in elements for place in places)
    return total


def programs() -> dict[str, tuple[Any, ...]]:
    """Each function, followed by its arguments."""

    def array(*shape: int) -> jax.Array:
        return jnp.zeros(shape, jnp.float32)

    def gradient(function: Callable[..., jax.Array], *positions: int) -> Any:
        return jax.value_and_grad(lambda *all: (function(*all) ** 2).sum(), positions)

    def mlp(weights: list[jax.Array], x: jax.Array) -> jax.Array:
        for weight in weights[:-1]:
            x = jax.nn.relu(x @ weight)
        return x @ weights[-1]

    def attention(q: jax.Array, k: jax.Array, v: jax.Array) -> jax.Array:
        scores = jax.nn.softmax(jnp.einsum("bhqd,bhkd->bhqk", q, k) / 8)
        return jnp.einsum("bhqk,bhkd->bhqd", scores, v)

    def conv(x: jax.Array, w: jax.Array, stride: int = 1, **options: Any) -> jax.Array:
        layout = ("NHWC", "HWIO", "NHWC")
        return lax.conv_general_dilated(
            x, w, (stride,) * 2, "SAME", dimension_numbers=layout, **options
        )

    def block(x: jax.Array, up: jax.Array, down: jax.Array) -> jax.Array:
        normal = (x - x.mean(-1, keepdims=True)) / jnp.sqrt(x.var(-1, keepdims=True) + 1e-5)
        return x + jax.nn.gelu(normal @ up) @ down

    layers = [array(256, 512), array(512, 512), array(512, 10)], array(64, 256)
    heads = [array(2, 4, 128, 64)] * 3
    return {
        "MLP": (mlp, *layers),
        "MLP, gradient": (gradient(mlp, 0), *layers),
        "Attention": (attention, *heads),
        "Attention, gradient": (gradient(attention, 0, 1, 2), *heads),
        "Two convolutions": (
            lambda x, first, second: conv(jax.nn.relu(conv(x, first)), second, 2),
            array(4, 32, 32, 3),
            array(3, 3, 3, 16),
            array(3, 3, 16, 32),
        ),
        "Strided convolution, gradient": (
            gradient(lambda x, w: conv(x, w, 2), 0, 1),
            array(4, 32, 32, 8),
            array(3, 3, 8, 16),
        ),
        "Depthwise dilated convolution": (
            lambda x, w: conv(x, w, feature_group_count=16, rhs_dilation=(2, 2)),
            array(4, 32, 32, 16),
            array(3, 3, 1, 16),
        ),
        "Transposed convolution": (
            lambda x, w: lax.conv_transpose(x, w, (3, 2), "VALID"),
            array(2, 9, 8, 8),
            array(4, 5, 8, 4),
        ),
        "Einsum of three, under `vmap`": (
            jax.vmap(lambda a, b, c: jnp.einsum("ij,jk,kl->il", a, b, c)),
            array(8, 32, 64),
            array(8, 64, 16),
            array(8, 16, 128),
        ),
        "Feed-forward block, gradient with `checkpoint`": (
            gradient(jax.checkpoint(block), 1, 2),
            array(128, 256),
            array(256, 1024),
            array(1024, 256),
        ),
    }


if __name__ == "__main__":
    main()
