"""How things show in Jupyter. All text of a document is escaped, here or by the library."""

import textwrap
from html import escape

from ._native import Diagnostic, Document, Dump, Operation, Source

# A browser cannot show a whole model, and a notebook should not store one.
_MOST_CHARACTERS = 20_000
# How much of its line is shown on either side of what a diagnostic marks.
_EXCERPT_REACH = 100

_STYLE_SHEET = """<style>
.mlir .removed { background: #f8514926 }
.mlir .added { background: #2ea04326 }
.mlir .error { color: #d1242f; font-weight: bold }
.mlir .warning { color: #9a6700; font-weight: bold }
.mlir u { text-decoration: underline wavy #d1242f }
</style>"""


def operation(op: Operation) -> str:
    if op.parent is None:
        return _block(_highlighted(op.document, op.document.span if op.is_implicit else op.span))
    if op.is_implicit:
        return _block(escape(f"{op.name} (implicit)"))
    # Its first line starts where it stands, so that all lines lose the same indentation.
    _, column = op.document.position(op.span.start)
    indent = " " * min(column - 1, _EXCERPT_REACH)
    return _block(textwrap.dedent(indent + _highlighted(op.document, op.span)))


def document(shown: Document) -> str:
    return _block(_highlighted(shown, shown.span))


def source(shown: Source) -> str:
    documents = shown.documents
    if len(documents) == 1:
        return document(documents[0])
    first = _highlighted(documents[0], documents[0].span)
    return _block(first + _remark(f"the first of {len(documents)} documents"))


def diagnostic(shown: Diagnostic) -> str:
    title = f'<span class="{shown.severity}">{shown.severity}[{shown.code}]</span>'
    lines = [f"{shown.line}:{shown.column}: {title}: {escape(shown.message[:_MOST_CHARACTERS])}"]
    lines.append(_excerpt(shown.document, shown.span))
    if shown.suggestion is not None:
        lines.append(escape(f"did you mean `{shown.suggestion}`?"))
    for note in shown.notes:
        lines.append(f"{note.line}:{note.column}: note: {escape(note.message)}")
        lines.append(_excerpt(shown.document, note.span))
    return _block("\n".join(lines))


def diff(text: str) -> str:
    return _block(_changed_lines(text))


def dump(shown: Dump) -> str:
    title = escape(f"{shown.number}. {shown.title}: {shown.summary}")
    return _block(f"<b>{title}</b>\n{_changed_lines(shown.diff().text)}")


def _changed_lines(text: str) -> str:
    classes = {"-": "removed", "+": "added", "@": "comment"}
    lines = text[:_MOST_CHARACTERS].splitlines()
    html = [f'<span class="{classes.get(line[:1], "")}">{escape(line)}</span>' for line in lines]
    return "\n".join(html) + _rest(len(text))


def _highlighted(shown: Document, span: slice) -> str:
    stop = min(span.stop, span.start + _MOST_CHARACTERS)
    return shown._html(slice(span.start, stop)) + _rest(span.stop - span.start)


def _excerpt(shown: Document, span: slice) -> str:
    """The line in which `span` starts, with that underlined."""
    start = span.start
    stop = min(span.stop, start + _EXCERPT_REACH)
    # No token holds a line break, so the HTML can be cut at one.
    before = shown._html(slice(max(0, start - _EXCERPT_REACH), start)).rpartition("\n")[2]
    marked, line_break, _ = shown._html(slice(start, stop)).partition("\n")
    after = "" if line_break else shown._html(slice(stop, stop + _EXCERPT_REACH)).partition("\n")[0]
    return f"{before}<u>{marked}</u>{after}"


def _rest(length: int) -> str:
    rest = length - _MOST_CHARACTERS
    return _remark(f"and {rest:,} more characters") if rest > 0 else ""


def _remark(text: str) -> str:
    return f"\n<i>… {text}</i>"


def _block(html: str) -> str:
    return f'{Document._STYLE_SHEET}{_STYLE_SHEET}<pre class="mlir">\n{html}</pre>'
