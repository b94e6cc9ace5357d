"""The exceptions. Each passes all its fields to `Exception`, so that it can be pickled."""


class Error(Exception):
    """The base of the exceptions of mlirdb."""

    __module__ = "mlirdb"
    # It becomes the base of `InternalError`, for which it must be laid out as `BaseException` is.
    __slots__ = ()

    def __init_subclass__(cls) -> None:
        # Tracebacks should name a class as users import it.
        if cls.__module__ == __name__:
            cls.__module__ = "mlirdb"

    def __str__(self) -> str:
        return str(self.args[0]) if self.args else ""


class ParseError(Error, ValueError):
    """A text is not the type or attribute that it should be."""


class DiagnosticError(Error):
    """A document cannot be printed or changed, because of the diagnostic with this `code`."""

    def __init__(self, message: str, code: str, line: int, column: int) -> None:
        super().__init__(message, code, line, column)
        self.code = code
        self.line = line
        self.column = column


class TableError(Error):
    """A dialect table cannot be read, or has a fault in the entry `key`.

    `is_gap` says that something is only not written yet.
    """

    def __init__(self, message: str, file: str, key: str | None, is_gap: bool) -> None:
        super().__init__(message, file, key, is_gap)
        self.file = file
        self.key = key
        self.is_gap = is_gap


class SettingsError(Error):
    """A project's settings cannot be read."""

    def __init__(self, message: str, file: str) -> None:
        super().__init__(message, file)
        self.file = file


class UnknownNameError(Error, LookupError):
    """A name stands for nothing. `suggestions` are known names that are like it."""

    def __init__(self, message: str, suggestions: tuple[str, ...]) -> None:
        super().__init__(message, suggestions)
        self.suggestions = suggestions


class LogError(Error):
    """A text is no log of passes, or does not have what was asked for."""


class RewriteError(Error):
    """A change cannot be made.

    Its `kind` is `conflict`, `still-used`, `out-of-scope`, `unknown`, `invalid` or `stale`.
    """

    def __init__(self, message: str, kind: str, span: slice | None) -> None:
        super().__init__(message, kind, span)
        self.kind = kind
        self.span = span


class RenameError(Error):
    """There is no name at that place, or the new one is invalid or taken."""


class HostError(Error):
    """A `Host` has no such file, or cannot make an edit."""


class CancelledError(HostError):
    """The host has changed since the snapshot was taken. Ask a new one."""
