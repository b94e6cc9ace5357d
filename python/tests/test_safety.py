import multiprocessing
import os
import pickle
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import mlirdb
from mlirdb import Attribute, Document, Source, _native

# Large enough to be read on several threads.
LARGE = "".join(f"%c{number} = arith.constant {number} : i32\n" for number in range(3000))
DUMP = "// -----// IR Dump After CSE (cse) //----- //\nmodule {}\n"

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="it needs fork and named pipes")
reading_a_pipe = pytest.mark.parametrize(
    "read", [Source.from_path, lambda path: mlirdb.Log.from_path(path).source_of(1)]
)


def count(text):
    return len(Document.parse(text).body)


@pytest.mark.parametrize("on_another_thread", [False, True])
def test_a_panic_is_an_ordinary_exception(on_another_thread):
    with pytest.raises(mlirdb.Error, match="asked for") as raised:
        _native._panic(on_another_thread)
    assert type(pickle.loads(pickle.dumps(raised.value))) is mlirdb.InternalError
    assert count(LARGE) == 3000


def test_exceptions_cross_processes():
    with pytest.raises(mlirdb.DiagnosticError) as raised:
        Document.parse("}").get_asm()
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (str(copy), copy.code, copy.line) == (str(raised.value), raised.value.code, 1)


def test_deep_values_do_not_overflow_the_stack():
    endless = []
    endless.append(endless)
    with pytest.raises(RecursionError):
        Attribute.get(endless)

    deep = Attribute.get(None)
    for _ in range(50_000):
        deep = Attribute.get([deep])
    assert str(deep).count("[") == 50_000 and len(repr(deep)) < 10_000


@on_unix
@reading_a_pipe
def test_long_work_lets_other_threads_run(tmp_path, read):
    # Reading cannot end before the other thread has written, which starts when this one waits.
    pipe = tmp_path / "pipe.mlir"
    os.mkfifo(pipe)
    threading.Timer(0.1, pipe.write_text, [DUMP]).start()
    assert read(pipe).text == DUMP


@on_unix
@reading_a_pipe
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_fork_does_not_wait_for_a_pipe(tmp_path, read):
    pipe = tmp_path / "pipe.mlir"
    os.mkfifo(pipe)
    with ThreadPoolExecutor() as pool:
        reading = pool.submit(read, pipe)
        # Opening ends only once the other thread is reading.
        with pipe.open("wb", buffering=0) as stream:
            writer = multiprocessing.get_context("fork").Process(
                target=stream.write, args=[DUMP.encode()]
            )
            writer.start()
            writer.join()
    assert reading.result().text == DUMP


@on_unix
@reading_a_pipe
def test_long_work_answers_ctrl_c(tmp_path, read):
    pipe = tmp_path / "pipe.mlir"
    os.mkfifo(pipe)
    is_over = threading.Event()

    def interrupt():
        with pipe.open("w"):
            signal.raise_signal(signal.SIGINT)
            is_over.wait()

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        read(pipe)
    is_over.set()
    signal.signal(signal.SIGINT, handler)


def test_threads_share_a_document():
    document = Document.parse(LARGE)
    with ThreadPoolExecutor(4) as pool:
        texts = set(pool.map(lambda _: document.get_asm(), range(8)))
    assert len(texts) == 1


@on_unix
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_process_reads_while_its_parent_does():
    assert count(LARGE) == 3000
    is_over = threading.Event()

    def keep_reading():
        while not is_over.is_set():
            count(LARGE)

    reader = threading.Thread(target=keep_reading, daemon=True)
    reader.start()
    with multiprocessing.get_context("fork").Pool(3) as pool:
        counts = pool.map_async(count, [LARGE] * 3).get(timeout=120)
    is_over.set()
    reader.join()
    assert counts == [3000] * 3


@on_unix
@pytest.mark.filterwarnings("ignore:.*fork")
def test_the_test_of_a_reduction_may_fork():
    def is_interesting(candidate):
        child = os.fork()
        if child == 0:
            os._exit(0 if count(candidate.text) > 0 else 1)
        return os.waitpid(child, 0)[1] == 0

    source = Source.parse("%a = arith.constant 1 : i8\n%b = arith.constant 2 : i8\n")
    assert source.reduce(is_interesting).operations == 1
