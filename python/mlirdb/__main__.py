"""The `mlirdb` command, also as `python -m mlirdb`."""

import signal
import sys

from ._native import _run_command


def main() -> None:
    # Python's own handler would run only once the command has ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_run_command(["mlirdb", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
