"""Turn changes to the copy into changes to the user's folder, where the two differ on purpose."""

import posixpath
from dataclasses import replace

from sandbox.display import some_of
from sandbox.workspace.files import git_index
from sandbox.workspace.files.entries import Change, Entry, HeldBack, Severity, is_a, parent_of
from sandbox.workspace.files.tree import Tree
from sandbox.workspace.git import config, config_sync
from sandbox.workspace.inbound import translation
from sandbox.workspace.repositories.skip_worktree import SkipWorktreeFiles
from sandbox.workspace.store.baseline import Baseline
from sandbox.workspace.store.blobs import BlobStore

_MOUNT = "/workspace"
_MOST_EDITS = 200
_MOST_NAMED = 5


class OutboundTranslator:
    def __init__(self, baseline: Baseline, copy: Tree, store: BlobStore) -> None:
        self._baseline, self._copy, self._store = baseline, copy, store
        self.adapted: dict[str, Entry] = {}
        self.obstacles: dict[str, str] = {}
        """By git directory."""
        self.settings: list[Change] = []
        """Edits of a config that are known to be harmless."""
        self.held: list[HeldBack] = []

    def translate(self, changes: list[Change]) -> list[Change]:
        """Returns those that are yet to be filtered."""
        translated = (self._translate(change) for change in changes if not self._sort_settings(change))
        return [c for c in translated if c.before != c.after or (c.after and c.after.set_id)]

    def new_config(self, change: Change) -> Change:
        """A new repository needs a config, so it gets one with only the harmless settings."""
        assert change.after
        whole = self._store.add_file(self._copy, change.path, change.after)
        text, dropped = config.keep_harmless(b"".join(self._copy.chunks(change.path, config.MAX_SIZE)))
        tamed = self._store.add_bytes(text, change.after)
        if dropped:
            reason = f"it comes back without {dropped}"
            self.held.append(HeldBack(change.path, reason, (replace(change, after=whole),), "work"))
        return replace(change, after=tamed)

    def _translate(self, change: Change) -> Change:
        path, after = change.path, change.after
        if after and after.kind == "link" and f"{after.content}/".startswith(f"{_MOUNT}/"):
            target = posixpath.relpath(after.content, posixpath.join(_MOUNT, parent_of(path)))
            translated = replace(after, content=target)
        elif (
            after
            and after.kind == "file"
            and change.before
            and SkipWorktreeFiles.concern(self._baseline, path)
        ):
            translated = self._index(path, after)
        else:
            return change
        self.adapted[path] = after
        return replace(change, after=translated)

    def _index(self, path: str, after: Entry) -> Entry:
        original = self._baseline.original(path, git_index.MAX_SIZE)
        index = b"".join(self._copy.chunks(path, git_index.MAX_SIZE))
        if original and (unmarked := SkipWorktreeFiles(self._baseline, path).unmarked(index, original)):
            return self._store.add_bytes(unmarked, after)
        self.obstacles[parent_of(path)] = (
            "it changes files that are not in the workspace, or need a filter such as git-lfs"
        )
        return after

    def _sort_settings(self, change: Change) -> bool:
        """Part an edited config into what comes back and what is held. False for any other change."""
        path, before = change.path, change.before
        if not (
            before and is_a("file", change.after) and translation.is_config(path, self._baseline.entries)
        ):
            return False
        if (original := self._baseline.original(path, config.MAX_SIZE)) is None:
            return False
        users = config.parse(original)
        old = config.parse(translation.config_for_the_copy(path, original, self._baseline))
        new = config.parse(b"".join(self._copy.chunks(path, config.MAX_SIZE)))
        if users is None or old is None or new is None:
            return False
        edits = {
            key: now for key, now in config_sync.differences(old, new).items() if now != users.get(key, [])
        }
        if sum(len(values) + 1 for values in edits.values()) > _MOST_EDITS:
            return False

        def with_edits(chosen: config.Settings) -> Change:
            return Change(path, before, self._store.add_bytes(config_sync.edited(original, chosen), before))

        if harmless := config_sync.harmless(edits, users):
            self.settings.append(with_edits(harmless))
        if rest := {key: values for key, values in edits.items() if key not in harmless}:
            weight: Severity = "essential" if config_sync.changes_layout(rest) else "work"
            named = some_of((key[:80] for key in rest), _MOST_NAMED)
            reason = f"git settings can run commands on your machine ({named})"
            self.held.append(HeldBack(path, reason, (with_edits(edits),), weight))
        return True
