"""Finds every translatable message in the Python source and the templates."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

ROOT = Path(__file__).parents[1]
_PACKAGES = ("cybertable", "web_admin", "controller", "hardware", "sounds", "sentences")
_FORMS = {"text": 1, "ntext": 2, "ptext": 2}
_KEYWORDS: dict[str, Any] = {
    **DEFAULT_KEYWORDS,
    "text": (1,),
    "ntext": (1, 2),
    "ptext": ((1, "c"), 2),
}
_JINJA = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}


def sources(suffix: str) -> list[Path]:
    return [path for name in _PACKAGES for path in sorted((ROOT / name).rglob(f"*{suffix}"))]


def message_calls(source: bytes) -> Iterator[tuple[ast.Call, str, list[ast.expr]]]:
    """Each call of `text`, `ntext` or `ptext`, its name, and its arguments in English."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name(id=name)) if name in _FORMS:
                yield node, name, node.args[: _FORMS[name]]


def extracted() -> Catalog:
    """The English messages, each with the files that it stands in."""
    catalogue = Catalog(project="cybertable", charset="utf-8")
    methods: dict[str, Any] = {".py": _from_python, ".html": "jinja2.ext:babel_extract"}
    for suffix, method in methods.items():
        for path in sources(suffix):
            found = extract_from_file(method, path, _KEYWORDS, options=_JINJA)
            for _, message, _, context in sorted(found, key=lambda entry: entry[0]):
                # With no line numbers, a catalogue changes only when its words do.
                place = (path.relative_to(ROOT).as_posix(), 0)
                catalogue.add(message, locations=[place], context=context)
    return catalogue


def _from_python(
    file: IO[bytes], *_: object, **__: object
) -> Iterator[tuple[int, str, object, list[str]]]:
    """Babel's own reader goes by tokens, so it would take `canvas.text(...)` for a message."""
    for call, name, forms in message_calls(file.read()):
        english = tuple(form.value if isinstance(form, ast.Constant) else None for form in forms)
        yield call.lineno, name, english, []
