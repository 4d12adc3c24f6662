"""Have the model edit a passage of code. An edit touches only the lines that differ."""

import base64
import posixpath
import re
import shlex
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from harness.agent.facts.excerpts import split_lines
from harness.agent.facts.survey import Survey
from harness.agent.run import Run
from harness.agent.strategies.steps.passages import DEFINITION, Passage, block_around
from harness.agent.strategies.steps.prompts import ask_fenced
from harness.agent.tools import text_files
from harness.models import Message, NativeCall, Request
from sandbox import Sandbox
from sandbox.errors import FileError

_EDITOR = "You are a careful programmer. You make the smallest change that does what is asked."
_LANGUAGES = {".py": "python", ".sh": "bash", "": "makefile"}
_LONGEST_REWRITE = 600
"""Characters. A longer passage is edited by naming its wrong lines, which takes fewer tokens."""


@dataclass(frozen=True)
class CodeEdit:
    call: NativeCall
    script: str
    """Does the same in a fork."""


async def ask_edit(run: Run, survey: Survey, passage: Passage, evidence: str, seed: int) -> CodeEdit | None:
    """`evidence` is what shows the failure, if there is one."""
    question = "\n\n".join(filter(None, (evidence, _quoted(survey, passage), f"Request: {survey.request}")))
    request = Request(
        messages=(Message(role="system", text=_EDITOR), Message(role="user", text=question)),
        seed=seed,
        temperature=0.7 if seed else 0,
    )
    opening = f"The mistake in {survey.shown(passage.path)} is that"
    thinking = {"prefill": opening, "stop": ("\n", "```"), "max_tokens": 70}
    opening += (await run.ask(request.model_copy(update=thinking), shown=True)).text.rstrip()
    request = request.model_copy(update={"max_tokens": 150 + min(len(passage.text), _LONGEST_REWRITE) // 2})
    language = _language(passage)
    if len(passage.text) <= _LONGEST_REWRITE:
        # Its first line keeps the model to this passage. It would as soon rewrite the test.
        start = f"{passage.lines[0]}\n" if passage.lines[0].endswith((":", "{")) else ""
        opening += f"\n\nThe corrected code of {survey.shown(passage.path)}:\n"
        old, new = overlap(passage.lines, await ask_fenced(run, request, opening, language, start))
    else:
        opening += "\n\nThe wrong line:\n"
        old = await ask_fenced(run, request, opening, language)
        opening += f"```{language}\n{old}\n```\n\nReplace it with:\n"
        new = await ask_fenced(run, request, opening, language) if old else ""
    lines = replaced(passage.lines, old, new) if new else None
    return await _as_edit(run.box, passage, lines) if lines else None


def overlap(lines: tuple[str, ...], rewrite: str) -> tuple[str, str]:
    """Old text and new. A rewrite often stops after the mended definition, or goes on with the test."""
    written, old = rewrite.split("\n"), _definitions(lines)
    tests = (
        at
        for (name, n), at in _definitions(written).items()
        if name.startswith("test") and (name, n) not in old
    )
    written = "\n".join(written[: min(tests, default=None)]).rstrip().split("\n")
    written = _without_first_draft(written, old)
    new = _definitions(written)
    shared = [old[key] for key in new if key in old]
    stops_early = shared and block_around(written, max(new.values()))[1] == len(written)
    end = block_around(list(lines), max(shared))[1] if stops_early else None
    return "\n".join(lines[:end]), "\n".join(written)


def _without_first_draft(written: list[str], old: Collection[tuple[str, int]]) -> list[str]:
    """Given a definition's first line, the model can only change that line by writing the whole again."""
    found = list(_definitions(written).items())
    if len(found) < 2:
        return written
    ((name, _), first), (second, at) = found[:2]
    return written[at:] if not first and second == (name, 1) and second not in old else written


def _definitions(lines: Sequence[str]) -> dict[tuple[str, int], int]:
    """The line of each, by its name and by how many of that name come before it."""
    places: dict[tuple[str, int], int] = {}
    for at, line in enumerate(lines):
        if found := DEFINITION.match(line):
            places[found["name"], sum(name == found["name"] for name, _ in places)] = at
    return places


def replaced(lines: tuple[str, ...], old: str, new: str) -> tuple[str, ...] | None:
    """With `new` in the place of `old`, whatever the model did to their indentation."""
    wanted, written = [line.strip() for line in old.strip().split("\n")], new.split("\n")
    bare = [line.strip() for line in lines]
    places = [at for at in range(len(lines)) if bare[at : at + len(wanted)] == wanted]
    places = [at for at in places if lines[at] == old.split("\n")[0]] or places
    if len(places) != 1:
        return None
    at = places[0]
    margin, own_margin = (line[: len(line) - len(line.lstrip())] for line in (lines[at], written[0]))
    later = [line for line in written[1:] if line.strip()]
    if margin and all(line.startswith(margin) for line in later) and not written[0].rstrip().endswith(":"):
        written[0] = margin + written[0].lstrip()
    elif margin.startswith(own_margin):
        written = [margin + line.removeprefix(own_margin) if line.strip() else line for line in written]
    result = (*lines[:at], *written, *lines[at + len(wanted) :])
    return None if _without_comments(result) == _without_comments(lines) else result


def _without_comments(lines: tuple[str, ...]) -> list[str]:
    return list(filter(None, (re.sub(r"""(^|\s+)# [^'"]*$""", "", line) for line in lines)))


async def _as_edit(box: Sandbox, passage: Passage, lines: tuple[str, ...]) -> CodeEdit | None:
    try:
        content = await box.read_file(passage.path)
        before = split_lines(text_files.shown(passage.path, content))
        after = [*before[: passage.start], *lines, *before[passage.start + len(passage.lines) :]]
        old, new = smallest_edit(before, after)
        edited = text_files.edited(passage.path, content, old, new)
    except FileError:
        return None
    call = NativeCall(id="edit", name="edit_file", arguments={"path": passage.path, "old": old, "new": new})
    return CodeEdit(call, _splicing(passage.path, content, edited))


def smallest_edit(before: list[str], after: list[str]) -> tuple[str, str]:
    """The lines that differ, with just enough around them to occur once."""
    head = len(posixpath.commonprefix([before, after]))
    tail = len(posixpath.commonprefix([before[head:][::-1], after[head:][::-1]]))
    whole = "\n".join(before)
    while True:
        old, new = before[head : len(before) - tail], after[head : len(after) - tail]
        text = "\n".join(old)
        is_unique = bool(text.strip()) and whole.find(text) == whole.rfind(text)
        if (is_unique and new) or not (head or tail):
            return text, "\n".join(new)
        head, tail = max(head - 1, 0), max(tail - 1, 0)


def _splicing(path: str, before: bytes, after: bytes) -> str:
    head = len(posixpath.commonprefix([before, after]))
    tail = len(posixpath.commonprefix([before[head:][::-1], after[head:][::-1]]))
    middle, name = base64.b64encode(after[head : len(after) - tail]).decode(), shlex.quote(path)
    pieces = f"head -c {head} {name}; base64 -d <<<{middle or chr(34) * 2}; tail -c {tail} {name}"
    return f"{{ {pieces}; }} >/dev/shm/edited && cat /dev/shm/edited >{name}"


def _quoted(survey: Survey, passage: Passage) -> str:
    return f"From {survey.shown(passage.path)}:\n```{_language(passage)}\n{passage.text}\n```"


def _language(passage: Passage) -> str:
    ending = posixpath.splitext(passage.path)[1]
    return _LANGUAGES.get(ending, ending[1:])
