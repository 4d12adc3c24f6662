"""A model writes UTF-8 with LF. This fits its text to the encoding and line ends that a file has.

Nothing is guessed: a file is in the encoding of its byte order mark, or UTF-8, or one that we don't know.
"""

import codecs
import re
from typing import NamedTuple

from sandbox.errors import FileError

# UTF-32's first, since one of them starts like one of UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_UNDECODED = re.compile("[\udc80-\udcff]")
# As Python, Ruby, Emacs, XML, HTML and CSS declare an encoding.
_DECLARES_ANOTHER = re.compile(
    r"""(\A(.*\n)?[ \t]*\#.*coding[:=] | -\*-.*coding: | \A<\?xml[^>]*encoding= | <meta\b[^>]*charset=
    | \A@charset) [ \t]*+ ["']?+ (?!utf[-_]?8)\w""",
    re.VERBOSE | re.IGNORECASE,
)
_LINE_END = re.compile(r"\r?\n")


class _File(NamedTuple):
    mark: bytes
    codec: str
    text: str
    """Bytes that are not UTF-8 are kept as surrogate escapes."""

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.codec, "surrogateescape")


def shown(path: str, content: bytes) -> str:
    return "".join(decoded(path, content))


def decoded(path: str, content: bytes) -> tuple[str, str]:
    """Its text, and what to say after it."""
    text, others = _UNDECODED.subn("\ufffd", _text_file(path, content).text)
    return text, "\n[this file is not UTF-8; \ufffd stands for its other bytes]" * bool(others)


def edited(path: str, content: bytes, old: str, new: str) -> bytes:
    file = _text_file(path, content)
    text = file.text
    if file.mark:
        old, new = old.removeprefix("\ufeff"), new.removeprefix("\ufeff")
    if _UNDECODED.search(text) and not old.isascii():
        raise _not_utf8(path)
    if old != new and _LINE_END.split(old) == _LINE_END.split(new):
        raise FileError(f"An edit keeps the line ends of {path}. Change them with `sed -i` in run_shell.")
    start, end = _only_place(path, text, old)
    # In Shift JIS, GBK and Big5, a character's second byte can be any ASCII from "0" up.
    if start and _UNDECODED.match(text[start - 1]) and text[start] >= "0":
        raise _not_utf8(path)
    line_end = _line_end(text, start)
    result = text[:start] + (line_end.join(_LINE_END.split(new)) if line_end else new) + text[end:]
    if not new.isascii() and _is_not_utf8(file, result):
        raise _not_utf8(path)
    return file.encode(result)


def rewritten(path: str, before: bytes, text: str) -> bytes:
    """`text` as the whole content of a file that held `before`."""
    if not before or (file := _decode(before)) is None:
        return text.encode()
    if not text.isascii() and _is_not_utf8(file, text):
        raise _not_utf8(path, "To replace it with a UTF-8 file, remove it first.")
    if file.text.count("\r\n") == file.text.count("\n") and (line_end := _line_end(file.text, 0)):
        text = line_end.join(_LINE_END.split(text))
    return file.encode(text.removeprefix("\ufeff") if file.mark else text) if text else b""


def _decode(content: bytes) -> _File | None:
    mark = next((mark for mark in _MARKS if content.startswith(mark)), b"")
    codec = _MARKS.get(mark, "utf-8")
    try:
        text = content[len(mark) :].decode(codec, "surrogateescape" if codec == "utf-8" else "strict")
    except UnicodeDecodeError:
        return None
    return None if "\0" in text else _File(mark, codec, text)


def _text_file(path: str, content: bytes) -> _File:
    if (file := _decode(content)) is None:
        raise FileError(
            f"{path} is a binary file of {len(content)} bytes, or UTF-16 with no byte order mark. "
            "Look at it with `file` or `od`, and convert text with `iconv`."
        )
    return file


def _is_not_utf8(file: _File, result: str) -> bool:
    """A file of plain ASCII shows no encoding, but may name one."""
    declares = not file.mark and file.text.isascii() and _DECLARES_ANOTHER.search(result[:1024])
    return bool(declares or _UNDECODED.search(file.text))


def _only_place(path: str, text: str, old: str) -> tuple[int, int]:
    """A line end in `old` stands for whichever the file has there."""
    line_end = "\r" if _line_end(text, 0) == "\r" else _LINE_END.pattern
    pattern = line_end.join(map(re.escape, _LINE_END.split(old)))
    places = [found.span() for found in re.finditer(rf"{pattern}(?!(?<=\r)\n)", text)] if old else []
    if not places:
        raise FileError(f"That text is not in {path}. Read the file, and copy the text exactly.")
    if len(places) > 1:
        raise FileError(f"That text occurs {len(places)} times in {path}. Include more of its surroundings.")
    return places[0]


def _line_end(text: str, at: int) -> str | None:
    """That of the line at `at`, or of the one before a last line that has none."""
    if "\n" not in text:
        return "\r" if "\r" in text else None
    newline = text.find("\n", at)
    return "\r\n" if text.endswith("\r", 0, text.rfind("\n") if newline < 0 else newline) else "\n"


def _not_utf8(path: str, hint: str = "Or edit only ASCII text, in whole words.") -> FileError:
    return FileError(
        f"{path} was left as it is: it is not UTF-8, and this change could break its other characters. "
        f"Convert it with `iconv -f ENCODING -t UTF-8`, change it, and convert it back. {hint}"
    )
