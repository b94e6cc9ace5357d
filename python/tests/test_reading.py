import io
import os

import pytest

import mlirdb
from mlirdb import Dialects, Document, Settings, Source, Table

CONSTANT = "%one = arith.constant 1 : i32\n"
TABLE = """format: 1
dialect: acme
ops:
  ping:
    operands: {input: i32}
    syntax: $input attr-dict `:` type($input)
"""


def names(document):
    return [op.name for op in document.operations()]


@pytest.mark.parametrize(
    "form",
    [
        str,
        str.encode,
        io.StringIO,
        lambda text: io.BytesIO(text.encode()),
        lambda text: bytearray(text.encode()),
        lambda text: memoryview(text.encode()),
        lambda text: text.encode("utf-16"),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        Source.parse,
    ],
)
def test_every_form_of_text_reads_the_same(form, valid):
    assert names(valid(form(CONSTANT))) == ["builtin.module", "arith.constant"]


@pytest.mark.parametrize("given", [None, 7, [CONSTANT], object()])
def test_what_holds_no_mlir_is_a_type_error(given):
    with pytest.raises(TypeError, match="cannot read MLIR from"):
        Source.parse(given)


def test_a_missing_file_is_reported_as_open_does(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        Source.parse(tmp_path / "absent.mlir")
    assert raised.value.strerror == os.strerror(raised.value.errno) or os.name != "posix"
    assert raised.value.filename == str(tmp_path / "absent.mlir")


def test_options_are_checked():
    with pytest.raises(TypeError, match="'dialect'"):
        Source.parse("", dialect=Dialects())
    with pytest.raises(ValueError, match="19"):
        Source.parse("", release=3)


def test_only_a_source_is_split():
    text = f"{CONSTANT}// -----\n%two = arith.constant 2 : i32\n"
    source = Source.parse(text)
    assert [str(document).strip() for document in source.documents] == [
        "%one = arith.constant 1 : i32",
        "%two = arith.constant 2 : i32",
    ]
    with pytest.raises(ValueError, match="2 documents"):
        _ = source.document
    assert len(Document.parse(text).body) == len(Source.parse(text, split=False).document.body) == 2


def test_the_text_is_copied_only_once(program):
    source = Source.parse(CONSTANT)
    assert program.source_text is program.source_text and source.text is source.text


def test_bytecode_is_written_and_read(program):
    data = program.to_bytecode()
    source = Source.parse(data)
    assert source.is_bytecode and bytes(source) == data
    assert source.document.get_asm(generic=True) == program.get_asm(generic=True)
    assert Source.parse(data[:20]).diagnostics[0].code == "bytecode"


def test_printing_follows_its_options(program):
    assert "%sum" in program.get_asm(keep_names=True) and "%sum" not in program.get_asm()
    assert '"model.mlir":5:1' in program.get_asm(locations=True, file_name="model.mlir")


def test_a_document_with_an_error_is_not_printed():
    with pytest.raises(mlirdb.DiagnosticError) as raised:
        Document.parse("\n%sum = arith.addi %a, %a : i32").get_asm()
    assert (raised.value.code, raised.value.line) == ("undefined-value", 2)


def test_spans_count_characters():
    source = Source.parse(f"// π ≈ 3 🙂\n{CONSTANT}{CONSTANT}")
    (error,) = source.diagnostics
    assert (source.text[error.span], error.line, error.column) == ("%one", 3, 1)
    assert (source.text[error.notes[0].span], error.notes[0].line) == ("%one", 2)
    assert source.operation_at(source.text.index("arith")).line == 2
    assert source.position(error.span.start) == (3, 1)


def test_expected_diagnostics_are_compared():
    text = "// expected-error@+1 {{undefined-value}}\n%sum = math.absi %a : i32\n"
    assert Source.parse(text).verify_diagnostics() == Source.parse(text).lit_diagnostics() == ()
    (missed,) = Source.parse(
        f"{CONSTANT}// -----\n// expected-error {{{{x}}}}\n"
    ).verify_diagnostics()
    assert missed.line == 3 and missed.document.span.start > 0


def test_a_path_is_read_with_its_project(tmp_path):
    (tmp_path / ".mlirdb/dialects").mkdir(parents=True)
    (tmp_path / ".mlirdb/dialects/acme.yaml").write_text(TABLE)
    (tmp_path / ".mlirdb/settings.yaml").write_text("format: 1\nrelease: 19\n")
    file = tmp_path / "a.mlir"
    file.write_text(f"{CONSTANT}acme.ping %one : i32\n")

    document = Document.from_path(file)
    assert (document.body.operations[1].reading, document.release) == ("exact", 19)
    assert Settings.for_path(file).release == 19
    assert Document.from_path(file, dialects=Dialects()).body.operations[1].reading == "partial"
    assert Dialects.for_path(file)["acme.ping"].locate()[1] == 4


def test_a_table_with_a_fault_is_refused():
    table = Table.parse(TABLE.replace("$input", "$output"), "acme.yaml")
    with pytest.raises(mlirdb.TableError) as raised:
        Dialects([table])
    assert (raised.value.file, raised.value.key) == ("acme.yaml", "ops.ping")
    assert [fault.key for fault in Dialects.faults([table])] == ["ops.ping"]
    with pytest.raises(mlirdb.SettingsError):
        Settings.parse("format: 1\nrelease: soon\n")


def test_definitions_answer_typing_queries():
    dialects = Dialects()
    add = dialects["arith.addi"]
    assert [(spec.name, spec.arity) for spec in add.operands] == [
        ("lhs", "single"),
        ("rhs", "single"),
    ]
    assert add.operands[0].constraint.check("i8").holds is True
    assert add.operands[0].constraint.check("f32").reason
    assert add.has_trait("Commutative") and add.effects == ()
    assert "slt" in dialects["arith.cmpi"].attributes[0].cases
    (inferred,) = dialects["arith.constant"].infer_result_types([], {"value": 0.5})
    assert str(inferred) == "f64"
    assert "!llvm.ptr" in dialects and "arith.addd" not in dialects
    with pytest.raises(mlirdb.UnknownNameError) as raised:
        dialects.explain("arith.addd")
    assert "arith.addi" in raised.value.suggestions
    assert mlirdb.DataLayout().of("!llvm.struct<(i8, i32)>").size == 8


def test_a_path_in_a_str_gets_a_warning(examples):
    with pytest.warns(UserWarning, match="from_path"):
        Document.parse(str(examples / "network.mlir"))


@pytest.mark.parametrize("name", ["stablehlo.add", "stablehlo.tanh", "chlo.erf"])
def test_an_elementwise_result_has_the_type_of_the_operands(name):
    definition = Dialects()[name]
    (result,) = definition.infer_result_types(["tensor<4xf32>"] * len(definition.operands))
    assert str(result) == "tensor<4xf32>"
