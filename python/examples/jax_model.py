"""Lowers a small transformer block with JAX, says where its FLOPs go, and strips its weights so
that it can be shared. It needs `pip install jax`."""

import jax
import jax.numpy as jnp
import numpy as np
from jax.extend.mlir import ir
from jax.interpreters import mlir

import mlirdb

WIDTH = 128


def weights(rows: int, columns: int) -> np.ndarray:
    return np.random.default_rng(0).standard_normal((rows, columns), dtype=np.float32)


def model(tokens: jax.Array) -> jax.Array:
    queries, keys, values = jnp.split(tokens @ weights(WIDTH, 3 * WIDTH), 3, axis=-1)
    scores = jax.nn.softmax(queries @ keys.T / WIDTH**0.5)
    attended = tokens + scores @ values
    hidden = jax.nn.gelu(attended @ weights(WIDTH, 4 * WIDTH))
    return attended + hidden @ weights(4 * WIDTH, WIDTH)


def main() -> None:
    lowered = jax.jit(model).lower(jnp.zeros((64, WIDTH)))
    source = mlirdb.Source.parse(lowered)

    for row in source.document.costs().by("line")[:5]:
        print(f"{row.flops:>12,} FLOPs  {row.key}")

    stripped = source.strip(weights=True).source
    print(f"{len(source.text):,} characters with the weights, {len(stripped.text):,} without")

    with mlir.make_ir_context():
        ir.Module.parse(stripped.text).operation.verify()
    print("jaxlib accepts the stripped module")


if __name__ == "__main__":
    main()
