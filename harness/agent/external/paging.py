"""As much of a file or a diff as fits in one result, and how to ask for the rest."""

import re
from collections.abc import Iterable, Iterator

from harness.agent.describe import count, head_and_tail
from harness.models.requests.tokens import estimate_text
from sandbox.display import printable_line
from sandbox.errors import FileError
from sandbox.workspace import ChangeSet
from sandbox.workspace.apply.edits import Edit
from sandbox.workspace.diff.summary import file_diff, subject_of
from sandbox.workspace.files.entries import is_under

_LINE = re.compile(r"[^\n]*\n|[^\n]+")  # as grep and sed count them


def file_page(text: str, start: int, end: int | None, most_tokens: int) -> str:
    """The lines as they are, so that they can be copied into an edit. A part ends with its line numbers."""
    lines = _LINE.findall(text)
    if end is not None and end < start:
        raise FileError(f"end_line {end} comes before start_line {start}.")
    if start > max(len(lines), 1):
        raise FileError(f"There is no line {start}: the file has {count(len(lines), 'line')}.")
    wanted = lines[start - 1 : end]
    page, whole = _fitting(wanted, most_tokens)
    if whole and len(page) == len(lines):
        return text or "[the file is empty]"
    last = start + len(page) - 1
    rest = f"; go on with start_line {last + 1}" * (len(page) < len(wanted))
    return "".join(page).removesuffix("\n") + f"\n[lines {start}-{last} of {len(lines)}{rest}]"


def diff_page(changes: ChangeSet, under: str, most_tokens: int) -> str:
    """Every edit's name comes before any lines. `under` is a path in the workspace, or empty. Blocking."""
    every = changes.edits(fold_folders=not under)
    edits = [edit for edit in every if any(is_under(path, {under}) for path in edit.paths)]
    page, whole = _fitting((f"{line}\n" for line in _diff_lines(changes, edits, under)), most_tokens)
    cut = "" if whole else "[the rest is left out: give a path, or use read_file]"
    return ("".join(page) + cut).rstrip("\n")


def _diff_lines(changes: ChangeSet, edits: list[Edit], under: str) -> Iterator[str]:
    yield changes.summary(edits)
    yield from (
        f"{edit.action} {printable_line(edit.path) if edit.notes else subject_of(edit)}" for edit in edits
    )
    for held in changes.held:
        if held.is_work and is_under(held.path, {under}):
            yield f"held back {printable_line(held.path)}: {printable_line(held.reason)}"
    for diff in (file_diff(changes, edit) for edit in edits):
        if diff.lines or diff.action == "changed":
            yield from ("", f"--- {diff.subject} ({diff.details})", *diff.lines)


def _fitting(lines: Iterable[str], most_tokens: int) -> tuple[list[str], bool]:
    """The first lines that fit, and whether that is all. A first line that does not fit is cut."""
    page: list[str] = []
    room = most_tokens
    for line in lines:
        if (room := room - max(1, estimate_text(line[: 10 * most_tokens]))) < 0:
            return page or [head_and_tail(line, most_tokens)], False
        page.append(line)
    return page, True
