import pytest

import mlirdb
from mlirdb import Document, Host, Place, Source


def test_a_rewrite_gives_small_edits(valid):
    text = "// π\n%one = arith.constant 1 : i32  // kept\n"
    document = valid(text)
    rewrite = document.rewrite()
    rewrite.set_attribute(document.body.operations[0], "value", mlirdb.Attribute.get(7, "i32"))
    edits = rewrite.finish()
    assert [(text[span], new) for span, new in edits] == [("1", "7")]
    assert str(document.apply(edits)) == text.replace("1", "7")


def test_new_operations_can_be_built_on(program, named):
    add = named(program, "arith.addi")
    rewrite = program.rewrite()
    two = rewrite.insert(
        Place.before(add), "arith.constant", attributes={"value": mlirdb.Attribute.get(2, "i32")}
    )
    product = rewrite.insert(
        Place.before(add), "arith.muli", operands=[add.operands[0], *rewrite.results(two)]
    )
    assert rewrite.operands(product)[0] == mlirdb.ValueId(add.operands[0])
    rewrite.replace(add, rewrite.results(product))
    rewrite.rename_symbol(add.parent, "double")
    changed = program.apply(rewrite.finish())
    assert not changed.has_errors
    assert [op.name for op in changed.symbols["double"].regions[0].operations] == [
        "arith.constant",
        "arith.muli",
        "func.return",
    ]


def test_types_are_converted_by_a_function(examples):
    document = Document.from_path(examples / "dense-layer.mlir")
    rewrite = document.rewrite()
    rewrite.convert_types(lambda ty: "bf16" if str(ty) == "f32" else None)
    assert str(document.apply(rewrite.finish())) == str(document).replace("f32", "bf16")


def test_a_change_that_cannot_be_made_says_why(program, named):
    rewrite = program.rewrite()
    with pytest.raises(mlirdb.RewriteError, match="another document"):
        rewrite.erase(Document.parse("module {}").operation)
    rewrite.erase(named(program, "arith.addi"))
    with pytest.raises(mlirdb.RewriteError) as raised:
        rewrite.finish()
    assert raised.value.kind == "still-used"
    with pytest.raises(mlirdb.RewriteError, match="finished"):
        rewrite.finish()


def test_the_ids_of_another_rewrite_are_refused(program):
    mine, other = program.rewrite(), program.rewrite()
    mine.insert(Place.start_of(program.body), "acme.mine", results=[])
    foreign = other.insert(Place.start_of(program.body), "acme.other", results=[])
    with pytest.raises(mlirdb.RewriteError, match="another document or rewrite"):
        mine.erase(foreign)


def test_an_id_is_not_taken_for_one_of_a_later_document():
    def first(document):
        return mlirdb.OperationId(document.body.operations[0])

    # Each document is dropped at once, which leaves its memory to the next.
    ids = {first(Document.parse("%a = arith.constant 1 : i8")) for _ in range(200)}
    assert len(ids) == 200


def test_the_file_of_another_host_is_refused():
    mine, other = Host(), Host()
    mine.add_file("// mine")
    with pytest.raises(mlirdb.HostError, match="no such file"):
        mine.text(other.add_file("// other"))


def test_a_rewrite_that_stopped_halfway_is_not_used_again(program):
    rewrite = program.rewrite()
    with pytest.raises(mlirdb.RewriteError, match="in use"):
        rewrite.convert_types(lambda ty: rewrite.finish())
    with pytest.raises(mlirdb.RewriteError, match="interrupted"):
        rewrite.finish()


def test_edits_of_several_documents_add_up():
    source = Source.parse("%a = arith.constant 1 : i8\n// -----\n%b = arith.constant 2 : i8\n")
    all_edits = []
    for document in source.documents:
        rewrite = document.rewrite()
        rewrite.rename_value(document.body.operations[0].result, "c")
        all_edits.append(rewrite.finish())
    changed = source.apply(all_edits[0] + all_edits[1])
    assert changed.text.count("%c") == 2
    with pytest.raises(mlirdb.RewriteError) as raised:
        changed.apply(all_edits[0])
    assert raised.value.kind == "stale"


def test_strip_takes_out_what_is_named(program):
    source = Source.parse(str(program))
    without_locations = source.strip(locations=True).source.text
    assert "lib.py" not in without_locations and "@twice" in without_locations
    assert "twice" not in source.strip().source.text
    with_names = source.strip(names=False).source.text
    assert "lib.py" not in with_names and "@twice" in with_names
    assert source.strip(weights=False, locations=False, names=False).source.text == source.text
    assert "@twice" in source.strip(keep=["twice"]).source.text


def test_split(program):
    parts = program.split_by_function()
    assert [(part.name, set(part.source.document.symbols)) for part in parts] == [
        ("twice", {"twice"}),
        ("main", {"twice", "main"}),
    ]
    assert "arith.addi" in [part.name for part in program.split_by_operation()]


@pytest.mark.parametrize("jobs", [1, 3])
def test_reduce_keeps_what_is_interesting(program, jobs):
    seen = []
    source = Source.parse(str(program))
    best = source.reduce(lambda it: "mulsi" in it.text, jobs=jobs, progress=seen.append)
    assert "mulsi" in best.source.text and best.operations <= 3
    assert seen[0].operations > best.operations and seen[-1].runs <= best.runs


@pytest.mark.parametrize("jobs", [1, 3])
def test_reduce_passes_on_an_exception_of_its_test(program, jobs):
    source = Source.parse(str(program))
    with pytest.raises(ZeroDivisionError):
        source.reduce(lambda it: it.text == source.text or 1 / 0, jobs=jobs)


def test_reduce_can_be_stopped_and_needs_an_interesting_file(program):
    source = Source.parse(str(program))
    assert source.reduce(lambda it: True, progress=lambda best: True).runs == 1
    with pytest.raises(ValueError, match="not interesting"):
        source.reduce(lambda it: False)


def test_a_host_edits_by_characters():
    host = Host()
    text = "// π\n%one = arith.constant 1 : i32"
    file = host.add_file(text)
    before = host.snapshot()
    old = before.source(file)
    host.edit(file, slice(text.index("i32"), None), "f32")
    assert host.text(file) == text.replace("i32", "f32")
    assert host.source(file).has_errors and not old.has_errors
    with pytest.raises(mlirdb.CancelledError):
        before.source(file)
    with pytest.raises(mlirdb.HostError):
        host.edit(file, slice(3, 1), "")
    host.remove_file(file)
    with pytest.raises(mlirdb.HostError, match="no such file"):
        host.text(file)


def test_what_an_editor_asks(program):
    source = Source.parse("// é\n" + str(program))
    text = source.text
    use = text.rindex("%sum")
    assert source.definition_at(use).start == text.index("%sum")
    assert [text[span] for span in source.references_at(use)] == ["%sum", "%sum"]
    assert [new for _, new in source.rename_at(use, "total")] == ["%total", "%total"]
    with pytest.raises(mlirdb.RenameError):
        source.rename_at(use, "n")
    assert source.hover_at(use).summary == "%sum: i32"
    assert "%sum" in [it.label for it in source.completions_at(use + 2)]
    assert [(text[span], kind) for span, kind in source.highlights(slice(0, 4))] == [
        ("// é", "comment")
    ]
    assert [place.file for _, place in source.links()] == ["lib.py"]


def test_a_syntax_tree_has_all_the_text(program):
    source = Source.parse(str(program))

    def text_of(node):
        return "".join(map(text_of, node.children)) or source.text[node.span]

    assert text_of(source.syntax_tree()) == source.text
    assert Source.parse("module   {\n}\n").format() == "module {\n}\n"


def test_a_wrong_argument_is_named_in_plain_words(program, named):
    add = named(program, "arith.addi")
    with pytest.raises(TypeError, match="expected Value or ValueId, not 'Operation'"):
        program.rewrite().insert(Place.after(add), "math.absi", operands=[add])
    with pytest.raises(mlirdb.RewriteError, match="no table has `math.absii`"):
        program.rewrite().insert(Place.after(add), "math.absii", operands=[add.result])
    with pytest.raises(TypeError, match="expected a list, not 'str'"):
        Source.parse("").strip(keep="main")
    with pytest.raises(TypeError, match="an instance of ValueAnalysis"):
        program.solve(mlirdb.ValueAnalysis)
    with pytest.raises(ValueError, match="None if it is dynamic"):
        mlirdb.Type.tensor([-1], "f32")
