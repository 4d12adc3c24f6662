"""Markdown code fences: where one ends, and the command in a shell one."""

import re
from typing import NamedTuple

from harness.recovery.parsing import CallSyntaxError, cut_off
from harness.shell_syntax import LineReader

START = r"`{3,}+|^[ \t]{0,8}~{3,}+"

SHELLS = {"bash", "sh", "shell", "zsh", "shellscript", "shell-script"}
SESSIONS = {"console", "terminal", "shell-session", "shellsession", "sh-session", "bash-session"}

_OPENING = re.compile(
    r"[ \t]*+(?P<bar>`++|~++)[ \t]*+(?P<language>[A-Za-z][\w+#\-]{0,30}+)?"
    r"""(?P<rest>(?:[ \t]++\w++=(?:"[^"\n]*+"|\S++))*+[ \t]*+\r?\n)?"""
)
_INLINE = re.compile(r"""(?<!\n)((?:[^`'"\n]++|'[^'\n]*+'|"[^"\n]*+")*+)`{3,}""")
_LINE = re.compile(r"([^\n]*)(?:\n|\Z)")
_PROMPT = re.compile(r"[ \t]*+(?:\$|(?:\(\w+\) )?\[?[\w.\-]++@[\w.\-]++[: ][^\s$#]*+ ?[$#]|└─[$#])(?: |\Z)")


class Opening(NamedTuple):
    bar: str
    language: str
    indent: int
    end: int


def opening_at(text: str, at: int) -> Opening:
    match = _OPENING.match(text, at)
    assert match is not None
    before = text[max(0, match.start("bar") - 16) : match.start("bar")].rpartition("\n")[2]
    language = (match["language"] or "").lower()
    indent = 0 if before.strip() else len(before)
    if match["rest"] or language in SHELLS or language in ("json", "xml", "tool_code"):
        return Opening(match["bar"], language, indent, match.end())
    return Opening(match["bar"], "", indent, match.end("bar"))


def starts_with_prompt(text: str, at: int) -> bool:
    return _PROMPT.match(text, at) is not None


def end_of(text: str, opening: Opening, at: int) -> int | None:
    """Where a fence of anything but shell ends. Labelled fences inside it nest, as their writer meant."""
    depth = 0
    bars = re.compile(rf"{re.escape(opening.bar[0])}{{3,}}+(?P<language>[A-Za-z])?")
    for bar in bars.finditer(text, at):
        starts_line = not text[max(at, bar.start() - 16) : bar.start()].rpartition("\n")[2].strip()
        ends_line = text[bar.end() : bar.end() + 1] in ("", "\n", "\r")
        one_line = text[opening.end - 1] != "\n"
        if len(bar[0].rstrip(bar["language"] or " ")) < len(opening.bar):
            continue
        if bar["language"]:
            depth += starts_line
        elif starts_line or ends_line or one_line:
            if depth == 0:
                return bar.end()
            depth -= 1
    return None


def read_shell(text: str, opening: Opening) -> tuple[str, int, bool]:
    """The command, where the fence ends, and whether made-up output followed the command.

    A line of backticks inside a here-document or a quoted string is part of the command.
    """
    if inline := _INLINE.match(text, opening.end):
        return _joined([inline[1]]), inline.end(), False
    script = _Script()
    for match in _LINE.finditer(text, opening.end):
        line = match[1].removesuffix("\r")
        line = line[min(opening.indent, len(line) - len(line.lstrip())) :]
        line, end = (line, None) if script.reader.in_text else _split_off_closing(line, opening, match)
        script.add(line)
        if end is not None:
            return _joined(script.lines), end, script.has_output
    raise cut_off(text)


class _Script:
    """The commands in a block, which may be a transcript with prompts and output."""

    def __init__(self) -> None:
        self.reader = LineReader()
        self.lines: list[str] = []
        self.has_output = False
        self._prompted = False
        self._marked: list[str] | None = []
        """This command's continuation lines as written, while they all start with bash's "> " prompt."""

    def add(self, line: str) -> None:
        if self.has_output:
            return
        if self.reader.unfinished:
            line = self._continuation(line) if self._prompted else line
        elif prompt := _PROMPT.match(line):
            line, self._prompted, self._marked = line[prompt.end() :], True, []
        elif line.startswith("DONE:") or (self._prompted and line.strip() and not line.startswith("#")):
            self.has_output = True
            return
        self.lines.append(line)
        self.reader.feed(line)

    def _continuation(self, line: str) -> str:
        if self._marked is not None and line.startswith(">"):
            self._marked.append(line)
            return line[1:].removeprefix(" ")
        if self._marked:
            self.lines[-len(self._marked) :] = self._marked
        self._marked = None
        return line


def _split_off_closing(line: str, opening: Opening, match: re.Match[str]) -> tuple[str, int | None]:
    mark = opening.bar[0]
    if line.lstrip().startswith(opening.bar):
        if re.fullmatch(r"[a-z]+", line.strip().lstrip(mark)):
            raise CallSyntaxError(
                "broken_envelope", match.start(), "another code block opens before it closes"
            )
        return "", match.end(1) - len(match[1].lstrip().lstrip(mark))
    if mark == "`" and line.rstrip().endswith(opening.bar):
        # In a comment or at the start of a string, backticks close nothing.
        reader = LineReader()
        reader.feed(line.rstrip().rstrip(mark))
        if not reader.in_text and "#" not in line:
            return line.rstrip().rstrip(mark), match.end(1)
    return line, None


def _joined(lines: list[str]) -> str:
    only_comments = all(not line.strip() or line.lstrip().startswith("#") for line in lines)
    return "" if only_comments else "\n".join(lines).strip()
