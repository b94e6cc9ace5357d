import json

import pytest

import mlirdb
from mlirdb import Document, Log


class Inputs(mlirdb.ValueAnalysis):
    def bottom(self):
        return frozenset()

    def join(self, a, b):
        return a | b

    def outside(self, value):
        return frozenset([value.name])

    def transfer(self, op, states):
        return [frozenset().union(*states)] * len(op.results)


class HasRun(mlirdb.BlockAnalysis):
    def bottom(self):
        return frozenset()

    def join(self, a, b):
        return a | b

    def transfer(self, op, state):
        return state | {op.name}


def test_a_value_analysis_follows_branches_and_calls(program):
    states = program.solve(Inputs())
    assert states[program.symbols["main"].regions[0].blocks[2].arguments[0]] == {"%x", "%y"}
    assert set(states) == set(program.values())


def test_a_block_analysis_follows_calls(program, named):
    region = program.symbols["main"].regions[0]
    states = region.solve(HasRun())
    call = named(program, "func.call")
    assert states.at_start(region.blocks[0]) == frozenset()
    assert states.after(call) - states.before(call) == {"func.call", "arith.addi", "func.return"}
    with pytest.raises(KeyError):
        states.at_start(program.body)


def test_a_faulty_analysis_raises_its_own_exception(program):
    class Failing(Inputs):
        def join(self, a, b):
            raise OverflowError

    class Miscounting(Inputs):
        def transfer(self, op, states):
            return []

    with pytest.raises(OverflowError):
        program.solve(Failing())
    with pytest.raises(ValueError, match="gave 0 states"):
        program.solve(Miscounting())


def test_liveness(program):
    main = program.symbols["main"]
    entry, call, _ = main.regions[0]
    liveness = main.liveness()
    assert {value.name for value in liveness.live_in(call)} == {"%low"}
    assert not liveness.is_live_after(entry.arguments[1], entry.operations[0])


def test_a_slice_is_a_module_of_its_own(program, named):
    call = named(program, "func.call")
    sliced = call.backward_slice()
    assert [op.name for op in sliced] == ["arith.mulsi_extended", "func.call"]
    assert [value.name for value in sliced.inputs] == ["%x"]
    assert set(sliced.to_source().document.symbols) == {"slice", "twice"}
    assert len(call.backward_slice(depth=0)) == len(call.forward_slice()) == 1


def test_a_diff_ignores_names_and_syntax(program):
    assert not program.diff(Document.parse(program.get_asm(generic=True)))
    diff = program.diff(Document.parse(str(program).replace("addi", "muli")))
    assert [(it.kind, it.operation.name) for it in diff] == [
        ("removed", "arith.addi"),
        ("added", "arith.muli"),
    ]
    assert diff.changes[0].old.document == program and "+  %sum = arith.muli" in str(diff)


def test_costs_add_up(examples):
    document = Document.from_path(examples / "network.mlir")
    costs = document.costs()
    assert costs.total.flops.exact == 3 * 2 * 32 * 64 * 64 + 2 * 32 * 64 * 10
    for rows in [costs.by("line"), costs.by("operation"), costs.stacks("scope")]:
        assert sum(row.flops.exact for row in rows) == costs.total.flops.exact
    assert sum(it.total.flops.exact for it in costs.operations()) == costs.total.flops.exact
    assert (costs.entry.symbol_name, int(costs.total.flops)) == ("main", costs.total.flops.exact)
    peak = document.peak_memory()
    assert peak.bytes.exact == sum(size for _, size in peak.values)
    assert document.statistics().operations["stablehlo.dot"] == 2
    with pytest.raises(ValueError, match="not one of"):
        costs.by("file")


def test_a_cost_that_is_unknown_is_no_zero(valid):
    costs = valid(
        """func.func @main(%a: tensor<?x4xf32>, %b: tensor<4x4xf32>) {
          %0 = stablehlo.dot %a, %b : (tensor<?x4xf32>, tensor<4x4xf32>) -> tensor<?x4xf32>
          return
        }"""
    ).costs()
    assert (costs.total.flops.exact, str(costs.total.flops)) == (None, "at least 0")
    assert [it.reason for it in costs.uncounted] == ["dynamic-size"]
    with pytest.raises(ValueError, match="at least 0"):
        int(costs.total.flops)
    assert None in costs.columns()["flops"]


def test_graphs_loops_and_requirements(program, examples, named):
    rows = [
        json.loads(line) for line in program.operation.graph("calls", format="json").splitlines()
    ]
    assert len(rows) == 3 and program.operation.graph("control-flow").startswith("digraph")
    nest = named(Document.from_path(examples / "dense-layer.mlir"), "linalg.matmul").loop_nest
    assert (nest.loop_ranges, nest.iterator_types[-1]) == ((8, 4, 16), "reduction")
    needs = named(Document.from_path(examples / "shader.mlir"), "spirv.module").spirv_requirements()
    assert "Shader" in [it.name for it in needs.capabilities]


def test_a_log_answers_each_question_anew(examples):
    log = Log.from_path(examples / "passes.log")
    first, cse, canonicalize, *_ = log
    assert (first.changes, first.uncertainty, canonicalize.changes) == (None, "first-dump", ())
    assert (cse.number, cse.pass_argument, cse.symbol, cse.moment) == (2, "cse", "scale", "after")
    assert [op.name for op in cse.find(place=("scale.mlir", 5)).removed] == ["arith.mulf"]
    assert "-    %old.2 = arith.mulf" in cse.diff().text and not cse.find(dialect="scf")
    assert log.program_after("cse").source.text == log.program_after(cse).source.text
    assert log.source_of(2).text == cse.source.text
    assert "lower-affine" in log.report()
    assert [dump.title for dump in Log.parse((examples / "passes.log").read_bytes())] == [
        dump.title for dump in log
    ]
    with pytest.raises(mlirdb.LogError, match="no such dump"):
        log.program_after(99)


def test_a_log_names_the_pass_that_broke_the_ir():
    dump = "// -----// IR Dump After {0} ({0}) //----- //\nmodule {{\n  %c = arith.constant 1 : {1}\n}}\n\n"
    invalid = Log.parse(dump.format("good", "i8") + dump.format("bad", "f32")).first_invalid()
    assert invalid.cause.pass_argument == "bad" and invalid.dump.errors[0].line == 8


def test_what_is_no_log_is_refused(tmp_path):
    with pytest.raises(mlirdb.LogError, match="not a log"):
        list(Log.parse("module {}"))
    with pytest.raises(FileNotFoundError):
        Log.from_path(tmp_path / "absent.log")
