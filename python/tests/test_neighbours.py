import gc
import html
import re
import subprocess
import sys

import pytest

import mlirdb
from mlirdb import Attribute, Document, Source

np = pytest.importorskip("numpy")

ELEMENT_TYPES = """i1 i2 i4 ui4 i8 ui8 i16 i24 i32 ui32 si64 index f16 f32 f64 bf16 tf32 f8E3M4 f8E4M3
f8E4M3FN f8E4M3FNUZ f8E4M3B11FNUZ f8E5M2 f8E5M2FNUZ f6E2M3FN f6E3M2FN f4E2M1FN"""
RESOURCE = """%w = arith.constant dense_resource<w> : tensor<2x{}>
{{-# dialect_resources: {{ builtin: {{ w: "0x02000000{}" }} }} #-}}"""


def constant(document):
    return document.body.operations[0].attributes["value"]


def address(array):
    return array.__array_interface__["data"][0]


@pytest.mark.parametrize("ty", ELEMENT_TYPES.split())
def test_arrays_have_the_numbers_of_the_attribute(ty):
    pytest.importorskip("ml_dtypes")
    low = 0 if ty == "i1" or ty.startswith("u") else -1
    numbers = [[1, 0, low], [0, 1, 1], [low, 1, 0]]
    attribute = Attribute.get(numbers, f"tensor<3x3x{ty}>")
    array = attribute.to_numpy()
    assert array.astype(float).tolist() == numbers
    assert Attribute.get(array, ty) == Attribute.get(np.array(numbers), ty) == attribute


@pytest.mark.parametrize(
    ("array", "text"),
    [
        (np.array([[1, 2], [3, 4]], np.int32).T, "dense<[[1, 3], [2, 4]]> : tensor<2x2xi32>"),
        (np.array([1, 2], ">u2"), "dense<[1, 2]> : tensor<2xui16>"),
        (np.array([True, False]), "dense<[true, false]> : tensor<2xi1>"),
        (np.ones(3, bool), "dense<true> : tensor<3xi1>"),
        (np.array(7, np.int8), "dense<7> : tensor<i8>"),
        (np.zeros((0, 2), np.float32), "dense<> : tensor<0x2xf32>"),
        (
            np.array([1j], np.complex64),
            "dense<(0.000000e+00,1.000000e+00)> : tensor<1xcomplex<f32>>",
        ),
    ],
)
def test_arrays_become_attributes_and_come_back(array, text):
    attribute = Attribute.get(array)
    assert str(attribute) == text
    assert attribute.to_numpy().shape == array.shape and (np.asarray(attribute) == array).all()


def test_scalars_and_dense_arrays():
    assert str(Attribute.get(np.int16(3))) == "3 : i16"
    assert list(Attribute.get(list(np.arange(2)), "tensor<2xi8>")) == [0, 1]
    array = Attribute.parse("array<i16: 1, 2>").to_numpy()
    assert (array.dtype, array.tolist()) == (np.int16, [1, 2])


@pytest.mark.parametrize(
    ("text", "dtype", "values"),
    [
        ("dense<> : tensor<0xi24>", np.int64, []),
        (f"dense<[{2**64 - 1}, 2]> : tensor<2xui65>", object, [2**64 - 1, 2]),
        (f"array<i128: {2**64 - 1}, 2>", object, [2**64 - 1, 2]),
        ("dense<(1.0, 2.0)> : tensor<2xcomplex<f16>>", np.complex64, [1 + 2j, 1 + 2j]),
        (
            "dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<bf16>>",
            np.complex64,
            [1 + 2j, 3 + 4j],
        ),
        ('dense<["a\\00", "b"]> : tensor<2x!acme.word>', object, ["a\0", "b"]),
    ],
)
def test_a_type_without_a_dtype_keeps_its_values(text, dtype, values):
    array = Attribute.parse(text).to_numpy()
    assert (array.dtype, array.tolist()) == (dtype, values)


@pytest.mark.parametrize("ty", ["f128", "complex<i64>"])
def test_values_are_not_rounded_to_fit_a_dtype(ty):
    with pytest.raises(TypeError, match="no dtype"):
        Attribute.get([1, 2], f"tensor<2x{ty}>").to_numpy()


@pytest.mark.parametrize(
    ("array", "ty"),
    [
        (np.array([-1], np.int8), "ui8"),
        (np.array([-1]), "ui64"),
        (np.array([255], np.uint8), "si8"),
        (np.array([1j]), "f32"),
        (np.array(["1"]), "f32"),
        (np.array([None]), "f32"),
    ],
)
def test_an_array_does_not_become_other_numbers(array, ty):
    with pytest.raises((TypeError, ValueError), match="cannot"):
        Attribute.get(array, ty)


def test_only_the_bits_of_a_narrow_number_count():
    narrow = np.array([-1, 1], np.int8).view(pytest.importorskip("ml_dtypes").int4)
    assert Attribute.get(narrow) == Attribute.parse("dense<[-1, 1]> : tensor<2xi4>")
    assert Attribute.get(narrow, "i8") == Attribute.parse("dense<[-1, 1]> : tensor<2xi8>")


def test_what_does_not_fit_is_refused():
    with pytest.raises(ValueError, match="cannot hold"):
        Attribute.get(np.array([1, 300]), "i8")
    with pytest.raises(ValueError, match="shape"):
        Attribute.get(np.zeros(3), "tensor<4xf32>")
    with pytest.raises(TypeError, match="no dense data"):
        Attribute.get("text").to_numpy()
    with pytest.raises(ValueError, match="do not fit"):
        constant(Document.parse(RESOURCE.format("i16", "0100"))).to_numpy()
    with pytest.raises(LookupError, match="`w`"):
        Attribute.parse("dense_resource<w> : tensor<2xi8>").to_numpy()


def test_resources_are_arrays():
    assert constant(Document.parse(RESOURCE.format("i16", "01000200"))).to_numpy().tolist() == [
        1,
        2,
    ]
    assert constant(Document.parse(RESOURCE.format("i1", "0001"))).to_numpy().tolist() == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    "text",
    [f"%w = arith.constant {Attribute.get(np.arange(1000.0))}", RESOURCE.format("i16", "01000200")],
    ids=["dense", "resource"],
)
def test_an_array_shares_and_keeps_the_memory_of_bytecode(text):
    expected = constant(Document.parse(text)).to_numpy().tolist()
    document = Document.parse(Document.parse(text).to_bytecode())
    array = constant(document).to_numpy()
    assert address(array) == address(constant(document).to_numpy())
    with pytest.raises(ValueError):
        array.flags.writeable = True
    del document
    gc.collect()
    assert array.tolist() == expected


def test_a_splat_takes_one_element_and_a_copy_is_writable():
    vast = Attribute.parse("dense<0.5> : tensor<1000000x1000000xf32>").to_numpy()
    assert (vast.strides, vast[-1, -1]) == ((0, 0), 0.5)
    assert np.array(Attribute.get(np.arange(2))).flags.writeable


@pytest.mark.parametrize("package", ["pandas", "polars"])
def test_columns_make_a_data_frame(package, examples):
    frame = pytest.importorskip(package).DataFrame
    document = Document.from_path(examples / "network.mlir")
    operations = frame(document.columns())
    assert list(operations["name"]) == [op.name for op in document.operations()]
    dot = list(operations["name"]).index("stablehlo.dot")
    assert (operations["source_line"][dot], list(operations["result_types"][dot])) == (
        4,
        ["tensor<32x64xf32>"],
    )
    costs = document.costs()
    for by in [None, "scope"]:
        assert frame(costs.columns(by))["flops"].sum() == costs.total.flops.exact


def test_a_notebook_shows_text_as_text():
    tag = "<script>alert(1)</script>"
    source = Source.parse(f'"acme.say"(%gone) {{text = "{tag}"}} : (i1) -> () // {tag}\n')
    document = source.document
    dump = f"// -----// IR Dump After {tag} (a) //----- //\nmodule {{}}\n"
    diff = Document.parse("").diff(document)
    error = next(it for it in source.diagnostics if it.severity == "error")
    for shown in [
        source,
        document,
        document.body.operations[0],
        error,
        diff,
        *mlirdb.Log.parse(dump),
    ]:
        page = shown._repr_html_()
        assert "<script" not in page and tag in html.unescape(re.sub("<[^>]*>", "", page)), shown
    assert '<u><span class="variable">%gone</span></u>' in error._repr_html_()
    assert '<span class="added">+' in diff._repr_html_()


def test_a_notebook_shows_only_the_start_of_a_large_operation():
    page = Document.parse("module {}\n" * 10_000)._repr_html_()
    assert page.count("module<") <= 2000 and "80,000 more characters" in page


def test_what_jax_makes_is_read_as_it_is():
    jax = pytest.importorskip("jax")
    function = jax.jit(lambda x: x @ x.T)
    argument = np.zeros((4, 8), np.float32)
    lowered = function.lower(argument)
    exported = jax.export.export(function)(argument)
    module = lowered.compiler_ir()
    for given in [lowered, exported, exported.serialize(), module, module.body.operations[0]]:
        (row, *_) = Document.parse(given).costs().by("line")
        assert (row.flops.exact, "test_neighbours.py:" in row.key) == (256, True), type(given)
    with pytest.raises(TypeError):
        Document.parse(lowered.compile())
    assert (
        str(Attribute.get(jax.numpy.ones(2, "bfloat16"))) == "dense<1.000000e+00> : tensor<2xbf16>"
    )


def test_the_jax_example(root):
    pytest.importorskip("jax")
    script = root / "python/examples/jax_model.py"
    *rows, sizes, verdict = subprocess.check_output(
        [sys.executable, script], text=True
    ).splitlines()
    assert [row.split()[0] for row in rows] == [
        "8,388,608",
        "8,388,608",
        "6,291,456",
        "1,048,576",
        "1,048,576",
    ]
    assert all("jax_model.py:" in row for row in rows)
    before, after = (int(size.replace(",", "")) for size in re.findall(r"\d[\d,]*\d", sizes))
    assert after < before / 50 and verdict == "jaxlib accepts the stripped module"


def test_model_explorer_opens_files_through_the_adapter(examples, tmp_path):
    manager = pytest.importorskip("model_explorer.extension_manager").ExtensionManager
    extensions = manager(["mlirdb.model_explorer"])
    extensions.load_extensions()
    command = {"extensionId": "mlirdb", "cmdId": "convert", "settings": {}}
    (graph,) = extensions.run_cmd({**command, "modelPath": str(examples / "network.mlir")})[
        "graphs"
    ]
    assert [node["label"] for node in graph["nodes"]].count("stablehlo.dot") == 2

    (tmp_path / "prose.mlir").write_text("?!")
    with pytest.raises(ValueError, match=r"prose\.mlir:1:1: error"):
        extensions.run_cmd({**command, "modelPath": str(tmp_path / "prose.mlir")})


def test_a_large_mask_goes_from_jax_and_back():
    jax = pytest.importorskip("jax")
    from jax.extend.mlir import ir
    from jax.interpreters import mlir

    mask = np.tril(np.ones((16, 16), bool))
    function = jax.jit(lambda x: x & mask)
    for given in [function.lower(mask), jax.export.export(function)(mask)]:
        document = Document.parse(given)
        op = next(op for op in document.operations() if op.name == "stablehlo.constant")
        assert (op.attributes["value"].to_numpy() == mask).all()
        rewrite = document.rewrite()
        rewrite.set_attribute(op, "value", ~mask)
        changed = document.apply(rewrite.finish())
        for written in [str(changed), changed.get_asm(), changed.to_bytecode()]:
            with mlir.make_ir_context():
                assert not changed.diff(Document.parse(ir.Module.parse(written)))


def test_a_dtype_stands_for_a_type():
    assert Attribute.get(np.arange(2), np.float16) == Attribute.get([0, 1], "tensor<2xf16>")
