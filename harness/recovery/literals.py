"""One reader for JSON as models write it, Python literals and Gemma's quote tokens.

It forgives what has a single meaning: other quotes, bare keys, trailing commas, comments, raw line breaks,
stray backslashes. It never supplies a missing quote or bracket. `json` forgives too little, repair libraries
complete what was cut off, and `ast` can't say where a value ends in the middle of prose.
"""

import re

from harness.recovery.parsing import CallSyntaxError, cut_off, expected, set_argument

MAX_DEPTH = 32

_SPACE = re.compile(r"(?:\s+|//[^\n]*|#[^\n]*|/\*[^*]{0,200}+\*/)*+")
_QUOTE = re.compile(r"""<escape>|<\|"\|>|“|(?P<raw>[rR])?(?P<quote>\"\"\"|'''|"|')""")
_BODY = {
    quote: re.compile(rf"(?:[^\\{quote[0]}]+|\\.|(?!{quote}){quote[0]})*+", re.DOTALL)
    for quote in ('"', "'", '"""', "'''", "”")
}
_BARE_KEY = re.compile(r"[A-Za-z_][\w\-]*")
_SCALAR = re.compile(r"(?:-?\d[\d.eE+\-]*+|true|false|null|True|False|None)(?!\w)")

_SURROGATE_PAIR = r"u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}"
_JSON_ESCAPE = re.compile(rf'\\({_SURROGATE_PAIR}|u[0-9a-fA-F]{{4}}|["\\/bfnrt])')
# No octal escapes: a model's \1 is meant for sed, and its \033 for printf.
_PYTHON_ESCAPE = re.compile(
    rf"\\({_SURROGATE_PAIR}|u[0-9a-fA-F]{{4}}|U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{{4}}|x[0-9a-fA-F]{{2}}"
    r"""|["'\\bfnrt\n])"""
)
_LETTERS = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "\n": ""}


def skip_space(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at


def starts_string(text: str, at: int) -> bool:
    return _QUOTE.match(text, at) is not None


def read_value(text: str, at: int, *, python: bool = False, depth: int = 0) -> tuple[object, int]:
    """The value that starts at `at`, and where it ends. Numbers and booleans all come back as 0."""
    if depth > MAX_DEPTH:
        raise CallSyntaxError("broken_envelope", at, f"it is nested more than {MAX_DEPTH} deep")
    if text.startswith("{{", at):  # some chat templates show their example with doubled braces
        value, end = read_value(text, at + 1, python=python, depth=depth + 1)
        return value, end + text.startswith("}", end)
    if text.startswith("{", at):
        return _read_object(text, at, python, depth)
    if text.startswith("[", at):
        return _read_list(text, at, python, depth)
    if opening := _QUOTE.match(text, at):
        return _read_string(text, opening, python)
    if scalar := _SCALAR.match(text, at):
        return (None if scalar[0] in ("null", "None") else 0), scalar.end()
    raise expected("a quoted value", text, at)


def after_item(text: str, at: int, closer: str) -> int:
    """From the end of an item to the next item or the closing bracket."""
    at = skip_space(text, at)
    if text.startswith(",", at):
        return skip_space(text, at + 1)
    if text.startswith(closer, at):
        return at
    raise expected(f"',' or '{closer}'", text, at)


def _read_object(text: str, at: int, python: bool, depth: int) -> tuple[object, int]:
    fields: dict[str, object] = {}
    at = skip_space(text, at + 1)
    while not text.startswith("}", at):
        if opening := _QUOTE.match(text, at):
            key, at = _read_string(text, opening, python)
        elif bare := _BARE_KEY.match(text, at):
            key, at = bare[0], bare.end()
        else:
            raise expected("a key", text, at)
        at = skip_space(text, at)
        if not text.startswith(":", at):
            raise expected("':'", text, at)
        value, at = read_value(text, skip_space(text, at + 1), python=python, depth=depth + 1)
        set_argument(fields, key, value, at)
        at = after_item(text, at, "}")
    return fields, at + 1


def _read_list(text: str, at: int, python: bool, depth: int) -> tuple[object, int]:
    items = []
    at = skip_space(text, at + 1)
    while not text.startswith("]", at):
        item, at = read_value(text, at, python=python, depth=depth + 1)
        items.append(item)
        at = after_item(text, at, "]")
    return items, at + 1


def _read_string(text: str, opening: re.Match[str], python: bool) -> tuple[str, int]:
    start = opening.end()
    if opening[0].startswith("<"):
        end = text.find(opening[0], start)
        if end < 0:
            raise cut_off(text)
        return text[start:end], end + len(opening[0])
    quote = opening["quote"] or "”"
    body = _BODY[quote].match(text, start)
    if body is None or not text.startswith(quote, body.end()):
        raise cut_off(text)
    escape = _PYTHON_ESCAPE if python or quote[0] == "'" else _JSON_ESCAPE
    return (body[0] if opening["raw"] else _unescaped(body[0], escape)), body.end() + len(quote)


def _unescaped(body: str, escape: re.Pattern[str]) -> str:
    """Whoever wrote \\d with one backslash meant \\b as a word boundary too, and not as a backspace."""
    kept = ("b", "f") if ("\\b" in body or "\\f" in body) and "\\" in escape.sub("", body) else ()
    return escape.sub(lambda match: match[0] if match[1] in kept else _unescape(match), body)


def _unescape(match: re.Match[str]) -> str:
    escape = match[1]
    if len(escape) == 1:
        return _LETTERS.get(escape, escape)
    if "\\" in escape:
        return bytes.fromhex(escape[1:].replace("\\u", "")).decode("utf-16-be")
    return chr(int(escape[1:], 16))
