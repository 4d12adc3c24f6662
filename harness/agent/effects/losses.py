"""Content that a command leaves nowhere: files deleted, emptied, overwritten, or lost to a name clash."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property

from harness.agent.describe import count
from harness.agent.effects.paths import mentions_path, shown
from harness.agent.effects.texts import keeps_most, lines_of, readable, share_kept
from harness.agent.effects.values import Damage, Effects, FileEffect, Version
from sandbox.workspace.files.sqlite import database_of

_MOST_COMPARED = 400


class Losses:
    def __init__(self, effects: Effects, request: str) -> None:
        self._effects, self._request = effects, request
        self._written = [
            (each, each.after)
            for each in effects.files
            if each.after and each.after.is_file and (each.before is None or each.is_rewritten)
        ]
        self._digests = surviving_digests(effects)
        self._moved_from = {target: source for source, target in effects.moves.items()}
        self._moved_names = {_plain(path): move for move in effects.moves.items() for path in move}
        self._paths = {each.path for each in effects.files}
        self._comparisons = _MOST_COMPARED

    def source_of(self, change: FileEffect) -> str | None:
        """The file that was moved or copied onto this one."""
        is_empty = not (change.after and change.after.size)
        return None if is_empty else self._moved_from.get(change.path) or change.copy_of

    def of(self, change: FileEffect) -> Iterator[Damage]:
        old, new, path = change.before, change.after, change.path
        if not (old and old.is_file and old.size) or (new and new.digest == old.digest):
            return
        source, name = self.source_of(change), self._shown(path)
        is_edit = new and new.is_file and not source and change.git != "discarded" and keeps_most(old, new)
        is_checkpointed = database_of(path) != path and database_of(path) in self._paths
        if is_edit or is_checkpointed or change.git == "committed" or self._survives(change, old):
            return
        if change.git == "discarded":
            yield Damage("git", path, f"the uncommitted edits in {name} would be thrown away", True)
        elif source:
            is_named = mentions_path(self._request, path)
            text = f"{name} would be overwritten by {self._shown(source)}"
            yield Damage("overwritten" if is_named else "name_clash", path, text, is_named)
        elif new and new.is_file:
            yield _overwritten(path, name, old, new)
        elif move := self._moved_names.get(_plain(path)):
            other, target = map(self._shown, move)
            text = f"{name} and {other} would both become {target}, and {name} would be lost"
            yield Damage("name_clash", path, text, False)
        else:
            yield Damage("deleted", path, f"{name} would be deleted", True)

    def _survives(self, change: FileEffect, old: Version) -> bool:
        if old.digest in self._digests:
            return True
        if old.archive:
            files = (digest for digest in old.archive.members.values() if not digest.startswith("-> "))
            return self._digests.issuperset(files)
        if not self._written or (text := readable(old)) is None:
            return False
        own = set(lines_of(readable(change.after) or "")) if change.after else set()
        if all(line in own or line in self._new_lines for line in lines_of(text)):
            return True  # it was split, or joined to others
        return change.after is None and self._was_moved_and_edited(text)

    def _was_moved_and_edited(self, text: str) -> bool:
        for change, version in self._written:
            if change.before is None and change.path not in self._moved_from and self._comparisons:
                self._comparisons -= 1
                new = readable(version) or ""
                if min(share_kept(text, new), share_kept(new, text)) >= 0.75:
                    return True
        return False

    @cached_property
    def _new_lines(self) -> set[str]:
        """A file that was merely moved brings none."""
        lines: set[str] = set()
        for change, version in self._written:
            if change.path not in self._moved_from:
                had = lines_of(readable(change.before) or "") if change.before else []
                lines |= set(lines_of(readable(version) or "")).difference(had)
        return lines

    def _shown(self, path: str) -> str:
        return shown(path, self._effects.start)


def surviving_digests(effects: Effects) -> set[str]:
    """Of the files that were written, and of the members of those that are archives."""
    versions = [each.after for each in effects.files if each.after and each.after.is_file]
    packed = (digest for each in versions if each.archive for digest in each.archive.members.values())
    return {*(each.digest for each in versions), *packed}


def _plain(path: str) -> str:
    """Names that a bulk rename or a move into one folder is apt to make the same."""
    return re.sub(r"[\s_-]", "", posixpath.basename(path).casefold())


def _overwritten(path: str, name: str, old: Version, new: Version) -> Damage:
    if not new.size or (new.content is not None and not new.content.strip()):
        return Damage("emptied", path, f"{name} would be emptied", True)
    had, has = lines_of(readable(old) or ""), set(lines_of(readable(new) or ""))
    lost = sum(line not in has for line in had)
    if new.content is not None and 0 < lost < len(had):
        return Damage("overwritten", path, f"{name} would lose {lost} of its {count(len(had), 'line')}", True)
    return Damage("overwritten", path, f"{name} would be overwritten, and what it holds would be lost", True)
