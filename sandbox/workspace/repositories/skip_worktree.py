"""Tracked files that git in the sandbox would get wrong: the index marks them as skipped."""

import os
import tempfile
from collections.abc import Collection
from pathlib import Path

from sandbox.errors import WorkspaceError
from sandbox.workspace.files.entries import join, name_of, parent_of
from sandbox.workspace.git import command
from sandbox.workspace.store.baseline import Baseline
from sandbox.workspace.store.selection import compile_patterns


class SkipWorktreeFiles:
    """Those outside a repository's subfolder and those that --exclude names, which it would take for deleted.

    And those with a filter, such as git-lfs or git-crypt, which it would commit unfiltered.
    """

    def __init__(self, baseline: Baseline, index_path: str) -> None:
        git_dir = parent_of(index_path)
        outer = baseline.external_git_dirs.get(git_dir)
        self._work = parent_of(git_dir)
        self._folder = baseline.folder / self._work
        self._prefix = f"{outer.prefix}/" if outer and outer.prefix else ""
        self._exclude = compile_patterns(baseline.selection.exclude, baseline.folder)
        self._has_filters = baseline.has_filters

    @staticmethod
    def concern(baseline: Baseline, path: str) -> bool:
        """Whether this is an index that may have some."""
        if name_of(path) != "index" or name_of(parent_of(path)) != ".git":
            return False
        outer = baseline.external_git_dirs.get(parent_of(path))
        return bool(baseline.selection.exclude or baseline.has_filters or (outer and outer.prefix))

    def marked(self, index: bytes) -> bytes:
        hidden = [path for path, (tag, _) in self._hidden_in(index).items() if tag == "H"]
        return self._updated(index, "--skip-worktree", hidden) if hidden else index

    def unmarked(self, index: bytes, original: bytes) -> bytes | None:
        """The sandbox's index without our marks. None if it changes a file that the copy lacks."""
        try:
            old, new = self._hidden_in(original), self._hidden_in(index)
            paths = [*old, *(path for path in new if not self._is_excluded(path))]
            if any(path not in old or path not in new or old[path][1] != new[path][1] for path in paths):
                return None
            return self._updated(index, "--no-skip-worktree", [path for path in old if old[path][0] == "H"])
        except WorkspaceError:
            return None

    def _hidden_in(self, index: bytes) -> dict[str, tuple[str, str]]:
        """By path: H, or S if it is skipped already; and what is staged."""
        listing = self._git(index, "ls-files", "-z", "-t", "--stage")[0]
        rows = (row.partition("\t") for row in command.fields(listing))
        entries = {path: (facts[0], facts[2:]) for facts, _, path in rows}
        filtered = self._filtered(index, entries) if self._has_filters else set()
        return {
            path: entry
            for path, entry in entries.items()
            if not path.startswith(self._prefix) or self._is_excluded(path) or path in filtered
        }

    def _is_excluded(self, path: str) -> bool:
        inside = join(self._work, path.removeprefix(self._prefix))
        return path.startswith(self._prefix) and self._exclude.match_file(inside)

    def _filtered(self, index: bytes, paths: Collection[str]) -> set[str]:
        """Those whose filter the user has set up. Without that, their git does not filter either."""
        drivers = command.output_or_empty(self._folder, "config", "--name-only", "--get-regexp", r"^filter\.")
        names = {key.partition(".")[2].rpartition(".")[0] for key in drivers.split("\n")}
        rows = command.fields(
            self._git(index, "check-attr", "-z", "--stdin", "filter", stdin=_lines(paths))[0]
        )
        return {path for path, name in zip(rows[::3], rows[2::3], strict=True) if name in names}

    def _updated(self, index: bytes, flag: str, paths: Collection[str]) -> bytes:
        return self._git(
            index, "update-index", "--no-split-index", flag, "-z", "--stdin", stdin=_lines(paths)
        )[1]

    def _git(self, index: bytes, *arguments: str, stdin: bytes = b"") -> tuple[str, bytes]:
        """In the user's own repository, on a scratch index."""
        top = self._folder.parents[self._prefix.count("/") - 1] if self._prefix else self._folder
        with tempfile.TemporaryDirectory() as scratch:
            (file := Path(scratch, "index")).write_bytes(index)
            env = {"GIT_INDEX_FILE": str(file)}
            if arguments[0] == "update-index":  # writing it may run a filter on a file that it can see
                env["GIT_WORK_TREE"] = scratch
            as_it_is = ("-c", "sparse.expectFilesOutsideOfPatterns=true")
            output = command.check_output(top, *as_it_is, *arguments, stdin=stdin, env=env)
            return output, file.read_bytes()


def _lines(paths: Collection[str]) -> bytes:
    return b"".join(os.fsencode(path) + b"\0" for path in paths)
