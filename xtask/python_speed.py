"""Times the Python package beside jaxlib's bindings. It prints the table of docs/performance.md.

Usage: python xtask/python_speed.py FILE

Each run is a new process, so that neither has seen the file before. It parses and verifies the
text, and lists each operation's name. Importing, and making jaxlib's context, are timed apart.
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

RUNS = 7
SERIES = 3

Lister = Callable[[str], list[str]]


def load_mlirdb() -> Lister:
    import mlirdb

    return lambda text: [op.name for op in mlirdb.Document.parse(text).operations()]


def load_jaxlib() -> Lister:
    from jax.extend.mlir import ir
    from jax.interpreters import mlir

    context = mlir.make_ir_context()

    def names(text: str) -> list[str]:
        found = []

        def visit(op: Any) -> Any:
            found.append(op.name)
            return ir.WalkResult.ADVANCE

        module = ir.Module.parse(text, context)
        module.operation.walk(visit)
        return found

    return names


LOADERS = {"mlirdb": load_mlirdb, "jaxlib": load_jaxlib}


def run_once(package: str, file: str) -> None:
    with open(file, encoding="utf-8") as stream:
        text = stream.read()
    start = time.perf_counter()
    list_names = LOADERS[package]()
    loaded = time.perf_counter()
    names = list_names(text)
    end = time.perf_counter()
    print(json.dumps({"import": loaded - start, "read": end - loaded, "names": sorted(names)}))


def best_of_series(file: str) -> dict[tuple[str, str], float]:
    best: dict[tuple[str, str], float] = {}
    for _ in range(RUNS):
        runs = {
            package: json.loads(subprocess.check_output([sys.executable, __file__, file, package]))
            for package in LOADERS
        }
        if runs["mlirdb"]["names"] != runs["jaxlib"]["names"]:
            sys.exit("the two packages find different operations")
        for package, run in runs.items():
            for step in ("import", "read"):
                best[package, step] = min(run[step], best.get((package, step), run[step]))
    return best


def compare(file: str) -> None:
    series = [best_of_series(file) for _ in range(SERIES)]
    print("| | mlirdb | jaxlib | Ratio |\n| --- | --- | --- | --- |")
    for step, title in [("import", "Importing"), ("read", "Parsing, and listing each name")]:
        ours, theirs = (statistics.median(best[name, step] for best in series) for name in LOADERS)
        print(f"| {title} | {1e3 * ours:.1f} ms | {1e3 * theirs:.1f} ms | {theirs / ours:.1f}× |")


if __name__ == "__main__":
    match sys.argv[1:]:
        case [file]:
            compare(file)
        case [file, package]:
            run_once(package, file)
        case _:
            sys.exit(__doc__)
