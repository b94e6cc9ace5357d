from pathlib import Path

import pytest

import mlirdb

ROOT = Path(__file__).parents[2]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def examples():
    return ROOT / "docs/examples"


@pytest.fixture
def valid():
    def parse(text, **options):
        document = mlirdb.Document.parse(text, **options)
        assert not document.has_errors, document.diagnostics
        return document

    return parse


@pytest.fixture
def named():
    return lambda document, name: next(op for op in document.operations() if op.name == name)


@pytest.fixture
def program(valid):
    return valid(
        """func.func private @twice(%n: i32) -> i32 {
  %sum = arith.addi %n, %n overflow<nsw> : i32 loc("double"("lib.py":3:7))
  return %sum : i32
}
func.func @main(%flag: i1, %x: i32, %y: i32) -> i32 {
  %low, %high = arith.mulsi_extended %x, %x : i32
  cf.cond_br %flag, ^call, ^exit(%y : i32)
^call:
  %doubled = call @twice(%low) {note = "hot"} : (i32) -> i32
  cf.br ^exit(%doubled : i32)
^exit(%result: i32):
  return %result : i32
}"""
    )
