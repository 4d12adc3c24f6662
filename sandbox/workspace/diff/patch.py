"""A change set in git's own patch format, for `git apply`. Blocking."""

import base64
import hashlib
import os
import re
import zlib
from collections.abc import Callable, Iterator

from sandbox.display import some_of
from sandbox.workspace.apply.edits import Edit
from sandbox.workspace.changeset import ChangeSet
from sandbox.workspace.files.entries import Change, Entry, is_a
from sandbox.workspace.files.limits import describe_size
from sandbox.workspace.files.line_diff import hunks_between
from sandbox.workspace.git import command

LARGEST_FILE = 256 * 1024 * 1024
_BYTES_A_LINE = 52
_LENGTH_LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
# All that some file system would take for .git. One such path makes git refuse the whole patch.
_GITS_OWN = re.compile(r"(\A|[/\\])(\.git|git~1)[. ]*(\Z|[/\\:])", re.IGNORECASE)
_GITMODULES = re.compile(r"(\A|[/\\])(\.gitmodules|gitmod~[1-4])[. ]*(\Z|[/\\:])", re.IGNORECASE)
_NEEDS_QUOTES = re.compile(rb'[^!-~]|["\\]')


class _LeftOut(Exception):
    """The message says why a patch cannot hold a change."""


def write_patch(changes: ChangeSet, write: Callable[[bytes], object]) -> list[str]:
    """Returns a line for each kind of work that the patch lacks."""
    writer, left_out = _Writer(changes), dict[str, list[str]]()
    for edit in changes.edits():
        try:
            write(b"".join(writer.sections(edit)))
        except _LeftOut as why:
            left_out.setdefault(str(why), []).append(edit.path)
    if held := [each.path for each in changes.held if each.is_work]:
        left_out["what is held back"] = held
    return [f"The patch leaves out {why}: {some_of(paths)}." for why, paths in left_out.items()]


class _Writer:
    def __init__(self, changes: ChangeSet) -> None:
        self._changes = changes
        # Inside a repository, git reads a patch's paths from the top, and skips others without a word.
        self._prefix = command.output_or_empty(changes.folder, "rev-parse", "--show-prefix")
        is_sha256 = command.output_or_empty(changes.folder, "rev-parse", "--show-object-format") == "sha256"
        self._hash = "sha256" if is_sha256 else "sha1"

    def sections(self, edit: Edit) -> list[bytes]:
        """All of an edit, or none of it."""
        if edit.notes or edit.action == "history" or any(map(_git_refuses, edit.changes)):
            raise _LeftOut("git's own files, such as new commits")
        if edit.action == "moved":
            return [self._rename(edit.changes[1], edit.changes[0])]
        sections = [section for change in edit.changes for section in self._of_change(change)]
        if not sections:
            raise _LeftOut("empty folders, and permissions other than a file's x")
        return sections

    def _of_change(self, change: Change) -> Iterator[bytes]:
        old, new = (None if is_a("folder", side) else side for side in (change.before, change.after))
        if old and new and old.kind != new.kind:
            yield self._section(change.path, old, None)
            yield self._section(change.path, None, new)
        elif (old and (_mode(old), old.content)) != (new and (_mode(new), new.content)):
            yield self._section(change.path, old, new)

    def _rename(self, source: Change, target: Change) -> bytes:
        assert source.before and target.after
        return b"diff --git %s %s\n%ssimilarity index 100%%\nrename from %s\nrename to %s\n" % (
            *(self._name("a/", source.path), self._name("b/", target.path)),
            _mode_lines(source.before, target.after),
            *(self._name("", source.path), self._name("", target.path)),
        )

    def _section(self, path: str, old: Entry | None, new: Entry | None) -> bytes:
        a, b = self._name("a/", path), self._name("b/", path)
        head = b"diff --git %s %s\n%s" % (a, b, _mode_lines(old, new))
        if old and new and old.content == new.content:
            return head
        before, after = self._content(path, old), self._content(path, new)
        same_mode = b" " + _mode(old) if old and new and _mode(old) == _mode(new) else b""
        head += b"index %s..%s%s\n" % (self._id(old, before), self._id(new, after), same_mode)
        if before == after:  # an empty file comes or goes
            return head
        if b"\0" in before or b"\0" in after or (hunks := hunks_between(before, after)) is None:
            return head + b"GIT binary patch\n" + _literal(after) + _literal(before)
        return head + b"--- %s\n+++ %s\n" % (a if old else b"/dev/null", b if new else b"/dev/null") + hunks

    def _content(self, path: str, entry: Entry | None) -> bytes:
        if entry is None or entry.kind == "link":
            return os.fsencode(entry.content if entry else "")
        if entry.size > LARGEST_FILE:
            raise _LeftOut(f"files over {describe_size(LARGEST_FILE)}")
        if entry.kind != "file" or (content := self._changes.content(path, entry)) is None:
            raise _LeftOut("files whose old content your folder no longer has")
        return content

    def _id(self, entry: Entry | None, content: bytes) -> bytes:
        digest = hashlib.new(self._hash, b"blob %d\0" % len(content))
        digest.update(content)
        return digest.hexdigest().encode() if entry else b"00" * digest.digest_size

    def _name(self, side: str, path: str) -> bytes:
        name = os.fsencode(side + self._prefix + path)
        if not _NEEDS_QUOTES.search(name):
            return name
        return b'"%s"' % _NEEDS_QUOTES.sub(
            lambda odd: odd[0] if odd[0] == b" " else b"\\%03o" % odd[0][0], name
        )


def _git_refuses(change: Change) -> bool:
    return bool(
        _GITS_OWN.search(change.path) or (is_a("link", change.after) and _GITMODULES.search(change.path))
    )


def _mode(entry: Entry) -> bytes:
    if entry.kind == "link":
        return b"120000"
    return b"100755" if entry.mode & 0o100 else b"100644"


def _mode_lines(old: Entry | None, new: Entry | None) -> bytes:
    if old and new:
        return b"old mode %s\nnew mode %s\n" % (_mode(old), _mode(new)) * (_mode(old) != _mode(new))
    return b"".join(
        b"%s file mode %s\n" % (word, _mode(side))
        for word, side in ((b"deleted", old), (b"new", new))
        if side
    )


def _literal(content: bytes) -> bytes:
    """Deflated, then in base 85, with a letter for each line's length."""
    packed = zlib.compress(content)
    pieces = (packed[start : start + _BYTES_A_LINE] for start in range(0, len(packed), _BYTES_A_LINE))
    lines = (
        b"%c%s\n" % (_LENGTH_LETTERS[len(each) - 1], base64.b85encode(each, pad=True)) for each in pieces
    )
    return b"literal %d\n%s\n" % (len(content), b"".join(lines))
