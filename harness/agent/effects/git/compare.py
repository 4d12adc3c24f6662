"""Compares the repositories of a sandbox with those of its fork. Blocking."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache, cached_property

from harness.agent.effects.git.directory import GitDir, git_dir_of, is_git_dir
from harness.agent.effects.git.history import left_behind, new_commits, tip_of, without_rewritten
from harness.agent.effects.git.objects import CommitObject
from harness.agent.effects.git.values import GitRole, GitState, Repository, Tip
from harness.agent.effects.paths import folders_above
from sandbox.container.rootfs import DiskRootfs
from sandbox.container.spec import WORKSPACE
from sandbox.workspace.git.config_sync import REPOSITORY_MOUNT

_MOST_STASHES = 20
_MOST_BLOBS_READ = 500
_MARKERS = (re.compile(rb"^<{7} ", re.MULTILINE), re.compile(rb"^>{7} ", re.MULTILINE))


class RepositoryComparison:
    def __init__(
        self,
        before: DiskRootfs,
        after: DiskRootfs,
        touched: Mapping[str, list[str]],
        rewritten: Collection[str],
    ) -> None:
        """`touched` has the changed paths in each git directory. Those in `rewritten` are not new or gone."""
        self._touched = touched
        self._pair = cache(lambda path: _Pair(before, after, path, touched.get(path, []), rewritten))
        self._git_dir_of = cache(lambda folder: git_dir_of(after, folder))
        # A workspace that is a subfolder of its repository is mounted at its place in that too.
        twins = (mount for mount in after.hidden if mount.startswith(f"{REPOSITORY_MOUNT}/"))
        self._prefix = next((f"{twin.removeprefix(f'{REPOSITORY_MOUNT}/')}/" for twin in twins), "")

    def role(self, path: str) -> GitRole | None:
        for folder in folders_above(path):
            if git_dir := self._git_dir_of(folder):
                prefix = self._prefix if folder == WORKSPACE else ""
                return self._pair(git_dir).role(path, prefix + path.removeprefix(f"{folder}/"))
        return None

    def changed(self) -> tuple[Repository, ...]:
        """Call it after `role`, which notices the stashes that were applied."""
        return tuple(filter(None, (self._pair(path).compare() for path in sorted(self._touched))))


class _Pair:
    """One git directory, before and after."""

    def __init__(
        self, before: DiskRootfs, after: DiskRootfs, path: str, touched: list[str], rewritten: Collection[str]
    ) -> None:
        self._before, self._after, self._path = before, after, path
        self._old = GitDir(before, path) if is_git_dir(before, path) else None
        self._new = GitDir(after, path) if is_git_dir(after, path) else None
        if self._old and not touched and not self._old.is_linked:
            self._new = self._old
        self._has_fetched = f"{path}/FETCH_HEAD" in touched
        self._has_bad_objects = any(
            each in rewritten
            and re.search(r"/objects/(\w\w/\w+|pack/.*\.pack)$", each)
            and before.digest(each) != after.digest(each)
            for each in touched
        )
        self._applied: set[str] = set()

    def role(self, path: str, inner: str) -> GitRole | None:
        old, new = self._old, self._new
        if not (old and new and old.index is not None and new.index is not None):
            return None
        had, has = old.blob_id(self._before, path), new.blob_id(self._after, path)
        was, staged = old.index.get(inner), new.index.get(inner)
        is_kept = (
            had is None
            or bool(was and (was.stage or (old.in_progress and was.blob == had)))  # a merge wrote it
            or had == old.objects.blob_at(old.refs.get("HEAD", ""), inner)
            or had in self._new_blobs
        )
        stashes = {name for name, files in self._stashed.items() if inner in files}
        self._applied |= stashes
        is_unstashed = any(self._stashed[name][inner] == has for name in stashes)
        if is_unstashed or (staged and staged.stage and not (was and was.stage)):
            return "checked_out" if is_kept else None
        if has != (staged.blob if staged else None) or had == has or (had is None and new is old):
            return None
        if has is None or old.objects.has(has) or self._has_fetched:
            return "checked_out" if is_kept else "discarded" if was and has else None
        return "committed" if is_kept else None

    def compare(self) -> Repository | None:
        old, new = self._old, self._new
        before = self._state(old, {}, is_corrupt=False) if old else None
        after = self._state(new, self._walks, is_corrupt=self._has_bad_objects) if new else None
        if before == after and not (old and new and old.reftables != new.reftables):
            return None
        if not new:
            return Repository(self._path, before, None)
        is_clone = not old and any(name.startswith("remote.") for name, _ in new.config)
        is_own = new.index and not (self._has_fetched or is_clone)
        made = list(self._walks.get(new.refs.get("HEAD", ""), {}).values()) if is_own else []
        return Repository(
            self._path,
            before,
            after,
            commits=tuple(commit.subject for commit in reversed(made)),
            lost_commits=tuple(commit.subject for commit in self._lost()),
            dropped_stashes=len(set(old.stash) - set(new.stash) - self._applied) if old else 0,
            conflict_markers=tuple(dict.fromkeys(self._marked(new, made))),
        )

    @staticmethod
    def _state(git: GitDir, walks: Mapping[str, dict[str, CommitObject]], *, is_corrupt: bool) -> GitState:
        def tip(name: str) -> Tip:
            return tip_of(name, walks.get(name, {}))

        head = git.refs.get("HEAD")
        is_corrupt = is_corrupt or git.index is None or bool(head and not git.objects.has(head))
        if git.is_linked:  # the rest is told once, for the directory that it shares
            return GitState(git.branch, {}, git.index or {}, (), (), git.in_progress, is_corrupt)
        refs, stash = {ref: tip(name) for ref, name in git.refs.items()}, tuple(map(tip, git.stash))
        return GitState(git.branch, refs, git.index or {}, stash, git.config, git.in_progress, is_corrupt)

    @cached_property
    def _walks(self) -> dict[str, dict[str, CommitObject]]:
        """The new commits under each tip that is new."""
        old, new = self._old, self._new
        if not new:
            return {}
        tips = {*new.refs.values(), *new.stash} - ({*old.refs.values(), *old.stash} if old else set())
        return {tip: new_commits(tip, new.objects, old.objects if old else None) for tip in tips}

    @cached_property
    def _new_commits(self) -> list[CommitObject]:
        return list({name: commit for walk in self._walks.values() for name, commit in walk.items()}.values())

    @cached_property
    def _new_blobs(self) -> set[str]:
        new = self._new
        return {blob for each in self._new_commits for _, blob in new.objects.written(each)} if new else set()

    @cached_property
    def _stashed(self) -> dict[str, dict[str, str]]:
        """The files in each stash. Its third parent has the untracked ones."""
        found: dict[str, dict[str, str]] = {}
        if old := self._old:
            for name in old.stash[-_MOST_STASHES:]:
                if stash := old.objects.commit(name):
                    commits = filter(None, (stash, *map(old.objects.commit, stash.parents[2:])))
                    found[name] = dict(file for commit in commits for file in old.objects.written(commit))
        return found

    def _lost(self) -> list[CommitObject]:
        old, new = self._old, self._new
        if not (old and new) or old.is_linked:
            return []
        own = {name for ref, name in old.refs.items() if not ref.startswith("refs/remotes/")}
        kept = set(new.refs.values())
        lost = left_behind(own - kept, kept, (new.objects, old.objects)) if own - kept else {}
        # What was pushed to a bare repository is other people's too, so no new commit stands in for it.
        return without_rewritten(lost, self._new_commits if new.index else [])

    def _marked(self, git: GitDir, made: list[CommitObject]) -> Iterator[str]:
        def has_markers(blob: str | None) -> bool:
            found = git.objects.read(blob) if blob else None
            return found is not None and all(marker.search(found[1]) for marker in _MARKERS)

        written = [(commit, *file) for commit in made for file in git.objects.written(commit)]
        for commit, path, blob in written[:_MOST_BLOBS_READ]:
            earlier = (git.objects.blob_at(parent, path) for parent in commit.parents)
            if commit.parents and has_markers(blob) and not any(map(has_markers, earlier)):
                yield posixpath.join(posixpath.dirname(self._path), path)
