import doctest
import inspect
import re
import subprocess
import sys

import pytest

import mlirdb
from mlirdb import _data_flow, _errors, _native, _records


def python(*arguments, **options):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, check=False, **options
    )


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


def test_the_examples_of_the_manual(root, monkeypatch):
    for package in ["numpy", "ml_dtypes", "pandas"]:
        pytest.importorskip(package)
    monkeypatch.chdir(root)
    text = "\n".join([mlirdb.__doc__, *blocks(root / "docs/python.md", "pycon")])
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert failed == 0 < attempted


def test_the_example_of_the_readme(root):
    readme = (root / "README.md").read_text("utf-8")
    code, printed = re.search(
        r"```python\n(.*?)```\s*```text\n(.*?)```", readme, re.DOTALL
    ).groups()
    assert python("-c", code).stdout == printed


def test_the_stubs_match_the_module(tmp_path):
    pytest.importorskip("mypy")
    outcome = python("-m", "mypy.stubtest", "mlirdb._native", cwd=tmp_path)
    assert outcome.returncode == 0, outcome.stdout


def test_every_class_is_exported_and_all_of_it_documented():
    classes = {
        name: value
        for module in [_data_flow, _errors, _native, _records]
        for name, value in vars(module).items()
        if inspect.isclass(value) and value.__module__.startswith("mlirdb") and name[0] != "_"
    }
    assert {name: getattr(mlirdb, name) for name in mlirdb.__all__} == classes
    for name, value in classes.items():
        members = [member for key, member in vars(value).items() if key[0] != "_"]
        assert all(it.__doc__ for it in [value, *members]), name


def test_importing_loads_no_other_package():
    code = "import sys; known = set(sys.modules); import mlirdb; print(*set(sys.modules) - known)"
    assert {name.split(".")[0] for name in python("-c", code).stdout.split()} == {"mlirdb"}


def test_the_command(examples):
    outcome = python("-m", "mlirdb", "check", examples / "mistakes.mlir")
    assert outcome.returncode == 1 and "undefined-value" in outcome.stdout + outcome.stderr
    assert python("-m", "mlirdb", "print", "-", input="module {}").stdout.startswith("module {\n}")
    assert python("-m", "mlirdb", "--version").stdout == f"mlirdb {mlirdb.__version__}\n"


def test_the_command_ends_quietly_when_its_reader_does():
    pipes = {name: subprocess.PIPE for name in ["stdin", "stdout", "stderr"]}
    with subprocess.Popen([sys.executable, "-m", "mlirdb", "print", "-"], **pipes) as command:
        command.stdout.close()
        command.stdin.write(b"module {}\n" * 20_000)
        command.stdin.close()
        assert command.stderr.read() == b""
