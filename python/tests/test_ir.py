import copy
import dataclasses
import gc

import pytest

import mlirdb
from mlirdb import Attribute, Document, Type


def test_operations_values_and_blocks_lead_to_each_other(program, named):
    main = program.symbols["main"]
    entry, call, last = main.regions[0]
    multiply, branch = entry
    assert [value.name for value in multiply.results] == ["%low", "%high"]
    assert multiply.operands == (entry.arguments[1],) * 2 == multiply.operands_named("lhs") * 2
    assert multiply.results[0].owner == multiply and entry.arguments[0].owner == entry
    (use,) = multiply.results[0].uses
    assert (use.owner, use.operand_number) == (named(program, "func.call"), 0)
    assert branch.successors == (call, last) and last.predecessors == (entry, call)
    assert (last.label, last.owner, multiply.ancestors) == (
        "^exit",
        main,
        (main, program.operation),
    )
    assert str(multiply) == "%low, %high = arith.mulsi_extended %x, %x : i32"
    with pytest.raises(ValueError, match="2 results"):
        _ = multiply.result


def test_what_is_undefined_is_none():
    (add,) = Document.parse("%sum = arith.addi %a, %a : i32").body
    assert add.operands == (None, None) and str(add.op_operands[0].type) == "i32"


def test_handles_are_keys(program):
    depths = {}
    for op in program.operations():
        depths[op] = depths[op.parent] + 1 if op.parent else 0
    assert len(depths) == 10 and max(depths.values()) == 2
    assert program.operation not in set(Document.parse(str(program)).operations())
    assert {program.operation.document} == {program}


def test_handles_keep_their_document_alive():
    operations = Document.parse("%one = arith.constant 1 : i32").operations()
    next(operations)
    value = next(operations).result
    del operations
    gc.collect()
    assert (value.name, value.owner.parent.name) == ("%one", "builtin.module")


def test_symbols_and_calls(program, named):
    call, twice = named(program, "func.call"), program.symbols["twice"]
    assert call.callee == twice and call.referenced_symbols == (twice,)
    assert twice.symbol_users() == (call,) and program.calls() == ((call, twice),)
    assert (
        call.enclosing_symbol == program.entry_function == program.operation.lookup_symbol("main")
    )


def test_symbols_are_a_mapping_that_agrees_with_lookup(program):
    assert list(program.symbols) == ["twice", "main"] and len(program.symbols) == 2
    assert "thrice" not in program.symbols and 7 not in program.symbols
    twins = Document.parse("func.func private @f()\n" * 2)
    assert twins.symbols == {"f": twins.operation.lookup_symbol("f")}


def test_what_is_immutable_is_its_own_copy(program, named):
    add = named(program, "arith.addi")
    parts = [program, add, add.result, add.result.type, add.location, add.definition]
    assert copy.deepcopy(parts) == parts and copy.copy(add) is add
    assert dataclasses.asdict(program.statistics())["operations"]["func.func"] == 2
    assert add in [dataclasses.asdict(row)["operation"] for row in program.costs().operations()]


def test_a_definition_is_a_key(program, named):
    definitions = {op.definition for op in program.operations()}
    assert len(definitions) == len({op.name for op in program.operations()})
    assert named(program, "arith.addi").definition == program.dialects["arith.addi"]


@pytest.mark.parametrize("length", [4093, 4094, 4095, 20_000])
@pytest.mark.parametrize("letter", "a…")
def test_the_text_of_an_attribute_is_whole(length, letter):
    assert Attribute.parse(str(Attribute.get(letter * length))).value == letter * length


def test_dominance_stays_within_a_document(program):
    entry, call, last = program.symbols["main"].regions[0]
    assert entry.dominates(last) and not call.dominates(last)
    with pytest.raises(ValueError, match="another document"):
        entry.dominates(Document.parse("").body)


def test_attributes_are_a_read_only_mapping(program, named):
    call = named(program, "func.call")
    assert {name: it.value for name, it in call.attributes.items()} == {
        "callee": "twice",
        "note": "hot",
    }
    assert list(call.properties) == ["callee"] and list(call.discardable_attributes) == ["note"]
    assert named(program, "arith.addi").enum_value("overflowFlags").cases == ("nsw",)
    with pytest.raises(TypeError):
        call.attributes["note"] = Attribute.get(1)


def test_locations(program, named):
    add = named(program, "arith.addi")
    place = add.location.child_loc
    assert (add.location.kind, add.location.name_str, add.location.filename) == (
        "name",
        "double",
        None,
    )
    assert (place.filename, place.start_line, place.start_col) == ("lib.py", 3, 7)
    assert str(add.origin.place) == str(add.origin.user_frames[0]) == "lib.py:3:7"


def test_types():
    memref = Type.parse("memref<4x?xui8, 3>")
    assert (memref.kind, memref.shape, memref.rank, memref.element_count) == (
        "memref",
        (4, None),
        2,
        None,
    )
    assert (memref.element_type.signedness, memref.memory_space.value) == ("unsigned", 3)
    assert Type.parse("vector<2x[4]xf32>").scalable_dims == (False, True)
    assert Type.parse("!llvm.ptr<1>").parameters["addressSpace"].value == 1
    torch_tensor = Type.parse("!torch.vtensor<[2],bf16>")
    assert str(torch_tensor.with_element_type("f32")) == "!torch.vtensor<[2],f32>"
    function = Type.function([Type.tensor([2, None], "f32")], ["f32"])
    narrow = function.convert(lambda part: "f16" if str(part) == "f32" else None)
    assert narrow == Type.parse("(tensor<2x?xf16>) -> f16")
    with pytest.raises(mlirdb.ParseError):
        Type.parse("tensor<4x>")
    with pytest.raises(ZeroDivisionError):
        function.convert(lambda part: 1 / 0)


@pytest.mark.parametrize(
    ("text", "kind", "value"),
    [
        ("true", "integer", True),
        ("-7 : i8", "integer", -7),
        (f"{2**200} : ui256", "integer", 2**200),
        ("0.5 : f16", "float", 0.5),
        ('"é"', "string", "é"),
        ('"\\FF"', "string", b"\xff"),
        ("i32", "type", Type.parse("i32")),
        ("@outer::@inner", "symbol-ref", ("outer", "inner")),
        ("array<i1: true>", "dense-array", (True,)),
        ("[1]", "array", (Attribute.parse("1"),)),
        ("{a = 1}", "dictionary", {"a": Attribute.parse("1")}),
        ("unit", "unit", None),
    ],
)
def test_an_attribute_has_a_plain_value(text, kind, value):
    attribute = Attribute.parse(text)
    assert (attribute.kind, attribute.value) == (kind, value)
    assert type(attribute.value) is type(value) or kind == "dictionary"


def test_affine_maps():
    (result,) = Attribute.parse("affine_map<(d0)[s0] -> (d0 floordiv 4)>").value.results
    assert (result.kind, result.lhs.position, result.rhs.value) == ("floor-div", 0, 4)


def test_an_array_is_a_sequence():
    array = Attribute.get([1, 2, 3])
    assert (len(array), array[1].value, array[-1].value) == (3, 2, 3)
    with pytest.raises(IndexError):
        array[3]


def test_dense_elements_are_a_lazy_sequence():
    dense = Attribute.parse("dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>")
    assert (list(dense), dense[-1], len(dense)) == ([1, 2, 3, 4], 4, 4)
    with pytest.raises(IndexError):
        dense[4]
    vast = Attribute.parse("dense<0.5> : tensor<1000000x1000000xf32>")
    assert vast.is_splat and next(iter(vast)) == vast[10**12 - 1] == 0.5
    with pytest.raises(TypeError, match="no members"):
        len(Attribute.get(1))
    assert Attribute.get(0) and Attribute.get([]) and not Attribute.get(False)


@pytest.mark.parametrize(
    ("value", "ty", "text"),
    [
        (None, None, "unit"),
        (True, None, "true"),
        (3, "index", "3 : index"),
        (3, "f32", "3.000000e+00 : f32"),
        (['a"b', Type.parse("i1")], None, '["a\\22b", i1]'),
        (0, "tensor<2xi8>", "dense<0> : tensor<2xi8>"),
        ([[1], [2]], "vector<2x1xi8>", "dense<[[1], [2]]> : vector<2x1xi8>"),
        (1j, "tensor<complex<f32>>", "dense<(0.000000e+00,1.000000e+00)> : tensor<complex<f32>>"),
    ],
)
def test_values_become_attributes(value, ty, text):
    assert str(Attribute.get(value, ty)) == text


@pytest.mark.parametrize(
    ("value", "ty"),
    [
        (300, "i8"),
        (0.5, "i8"),
        ([1, 2], "tensor<3xi8>"),
        (0, "tensor<?xi8>"),
        (object(), None),
        (2**63, None),
    ],
)
def test_a_value_that_does_not_fit_is_refused(value, ty):
    with pytest.raises((TypeError, ValueError)):
        Attribute.get(value, ty)
