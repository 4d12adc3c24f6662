"""Whether a file is sound in the format that its name promises."""

import ast
import csv
import io
import json
import posixpath
import re
import tomllib
import warnings
from collections.abc import Callable
from xml.parsers import expat

import yaml

from harness.shell_syntax import parses

_LONGEST_YAML = 300_000  # the parser takes seconds for a megabyte
_DELIMITERS = ",;\t|"
_PROGRAMS = frozenset(".py .sh .bash .js .mjs .ts .rb .pl .php .lua .awk .c .cpp .go .rs .java".split())
_SHEBANG = re.compile(r"#!\s*\S*/(?:env +)?(python|bash\b|sh\b)")


def extension(path: str) -> str:
    return posixpath.splitext(path)[1].lower()


def is_program(path: str, content: bytes | None) -> bool:
    return extension(path) in _PROGRAMS or (content or b"").startswith((b"#!", b"\x7fELF"))


def is_table(path: str) -> bool:
    return extension(path) in (".csv", ".tsv")


def rows(text: str, delimiter: str) -> list[list[str]] | None:
    """Without blank lines. None if the quoting is unsound."""
    field = rf'(?: *+"(?:[^"]++|"")*+"|[^"\r\n{delimiter}]*+)'
    if not re.fullmatch(rf"{field}(?:[\r\n{delimiter}]{field})*+", text):
        return None
    try:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        return [row for row in reader if row]
    except csv.Error:
        return None


def delimiter_of(text: str) -> str | None:
    """The one that makes it a regular table of the most columns, and of two at least."""
    widths = {delimiter: _width(text, delimiter) for delimiter in _DELIMITERS}
    best = max(widths, key=widths.__getitem__)
    return best if widths[best] > 1 else None


def newly_broken(path: str, old: str, new: str) -> str | None:
    """The name of the format, if the old text was sound in it and the new one is not."""
    if is_table(path):
        return extension(path)[1:].upper() if _table_broke(old, new) else None
    shebang = _SHEBANG.match(old)
    by_shebang = (".py" if shebang[1] == "python" else ".sh") if shebang else ""
    name, parse = _FORMATS.get(by_shebang or extension(path), ("", None))
    return name if parse and not _accepts(parse, new) and _accepts(parse, old) else None


def is_broken(path: str, text: str) -> bool:
    _, parse = _FORMATS.get(extension(path), ("", None))
    return parse is not None and not _accepts(parse, text)


def _width(text: str, delimiter: str) -> int:
    """0 unless all rows have the same."""
    widths = set(map(len, rows(text, delimiter) or ()))
    return widths.pop() if len(widths) == 1 else 0


def _table_broke(old: str, new: str) -> bool:
    delimiter = delimiter_of(old)
    if not delimiter or _width(new, delimiter):
        return False
    is_converted = delimiter not in new.partition("\n")[0] and delimiter_of(new)
    return not is_converted


def _accepts(parse: Callable[[str], object], text: str) -> bool:
    try:
        parse(text)
    except (ValueError, SyntaxError, RecursionError, MemoryError, yaml.YAMLError, expat.ExpatError):
        return False
    return True


def _python(text: str) -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        ast.parse(text)


def _shell(text: str) -> None:
    if parses(text) is False:
        raise SyntaxError


def _yaml(text: str) -> None:
    if len(text) <= _LONGEST_YAML:
        list(yaml.compose_all(text, yaml.SafeLoader))


def _json_lines(text: str) -> None:
    for line in filter(str.strip, text.split("\n")):
        json.loads(line)


def _xml(text: str) -> None:
    expat.ParserCreate().Parse(text, True)


_FORMATS: dict[str, tuple[str, Callable[[str], object]]] = {
    **dict.fromkeys((".json", ".ipynb"), ("JSON", json.loads)),
    **dict.fromkeys((".jsonl", ".ndjson"), ("JSON Lines", _json_lines)),
    **dict.fromkeys((".yaml", ".yml"), ("YAML", _yaml)),
    **dict.fromkeys((".xml", ".svg"), ("XML", _xml)),
    **dict.fromkeys((".sh", ".bash"), ("shell", _shell)),
    ".toml": ("TOML", tomllib.loads),
    ".py": ("Python", _python),
}
