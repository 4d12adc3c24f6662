"""A change set in words and lines, for whatever shows it. Blocking."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass

from sandbox.display import printable, printable_line
from sandbox.workspace.apply.edits import Action, Edit
from sandbox.workspace.changeset import ChangeSet
from sandbox.workspace.files.entries import Entry, is_a, name_of, parent_of
from sandbox.workspace.files.limits import describe_size
from sandbox.workspace.files.line_diff import unified_diff
from sandbox.workspace.git.config_sync import redacted


@dataclass(frozen=True)
class FileDiff:
    """One edit. Its control characters are escaped."""

    action: Action
    subject: str
    details: str
    lines: tuple[str, ...]
    """Its hunks or, for a git history, what happened to the branches."""


def file_diffs(changes: ChangeSet) -> Iterator[FileDiff]:
    for edit in changes.edits(fold_folders=True):
        yield file_diff(changes, edit)


def file_diff(changes: ChangeSet, edit: Edit) -> FileDiff:
    if edit.notes:
        return FileDiff(
            edit.action,
            f"{printable_line(edit.path or '.')}/",
            "git history",
            tuple(map(printable_line, edit.notes)),
        )
    lines = tuple(map(printable, without_crlf(lines_of(changes, edit))))
    return FileDiff(edit.action, subject_of(edit), details_of(edit), lines)


def without_crlf(lines: list[str]) -> list[str]:
    """A CR at the end of every line is the file's style. On only some lines, it is the change."""
    crlf = all(line.endswith("\r") for line in lines if line[:1] in "+- ")
    return [line.removesuffix("\r") for line in lines] if crlf else lines


def lines_of(changes: ChangeSet, edit: Edit) -> list[str]:
    if edit.notes or edit.action in ("moved", "deleted"):
        return []
    lines = []
    for change in edit.changes if edit.action == "replaced" else edit.changes[:1]:
        old, new = change.before if is_a("file", change.before) else None, change.after
        if new is None or new.kind != "file" or (old and old.content == new.content):
            continue
        old_text, new_text = changes.text(old) if old else b"", changes.text(new)
        hunks = None if new_text is None else unified_diff(old_text or b"", new_text)
        if change.path != edit.path:
            lines.append(f"@@ {printable_line(change.path)} @@")
        if hunks and "/.git/" in f"/{change.path}" and name_of(change.path).startswith("config"):
            hunks = list(map(redacted, hunks))
        if old_text is None and hunks:
            lines.append("(the old lines cannot be shown; these replace them all)")
        why_not = "(binary, or over 1 MiB)" if new_text is None else "(the lines cannot be compared)"
        lines += [why_not] if hunks is None else hunks
    return lines


def subject_of(edit: Edit) -> str:
    if edit.action == "moved":
        return f"{printable_line(edit.changes[1].path)} -> {printable_line(edit.path)}"
    change = edit.changes[0]
    return printable_line(edit.path) + "/" * is_a("folder", change.before or change.after)


def details_of(edit: Edit) -> str:
    return ", ".join(_details(edit))


def _details(edit: Edit) -> Iterator[str]:
    old, new = edit.changes[edit.action == "moved"].before, edit.changes[0].after
    if old and new and old.kind == new.kind:
        if old.kind == "link":
            yield f"was a link to {printable_line(old.content)}, now {_describe(edit, new)}"
        elif old.content != new.content:
            yield f"{describe_size(old.size)} -> {describe_size(new.size)}"
        if old.mode != new.mode:
            yield f"mode {old.mode:03o} -> {new.mode:03o}"
    elif old and new:
        yield f"was {_describe(edit, old)}, now {_describe(edit, new)}"
    elif entry := old or new:
        yield describe_size(entry.size) if entry.kind == "file" else _describe(edit, entry)
        if is_a("file", new) and entry.mode & 0o111:
            yield "executable"


def _describe(edit: Edit, entry: Entry) -> str:
    if entry.kind == "file":
        return f"a file of {describe_size(entry.size)}"
    if entry.kind == "folder":
        inside = [change.before or change.after for change in edit.changes[1:]]
        files = sum(not is_a("folder", entry) for entry in inside)
        return f"a folder with {files:,} file{'s' * (files != 1)}" if inside else "an empty folder"
    target = posixpath.normpath(posixpath.join(parent_of(edit.path), entry.content))
    outside = target.partition("/")[0] in ("", "..")
    return f"a link to {printable_line(entry.content)}" + ", outside the folder" * outside
