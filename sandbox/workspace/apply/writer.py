"""The only code that writes to the user's folder, or to a copy that a sandbox is using.

Each file appears by one rename, so a kill leaves it old or new and never half-written. A file is never
opened for writing, so another hard link to it, perhaps outside the folder, keeps its content and mode.
"""

import errno
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from sandbox.workspace.files.entries import Change, Entry, is_a, join, parent_of, tree_order
from sandbox.workspace.files.tree import Tree, write_all
from sandbox.workspace.store.blobs import BlobStore

_KEPT_ATTRIBUTES = ("user.", "system.posix_acl_access")
_MAX_SYNCED_SINGLY = 500


class FolderWriter:
    def __init__(self, folder: Tree, scratch_name: str, *, durable: bool = True) -> None:
        """With `durable`, all is on disk when `execute` returns, so a backup is no longer needed."""
        self._folder = folder
        self._durable = durable
        self._syncs_singly = False
        self._scratch_name = scratch_name
        root = os.fstat(folder.root_fd)
        self._new_owner = (root.st_uid, root.st_gid) if os.geteuid() == 0 else None

    def clear_scratch(self, paths: Iterable[str]) -> None:
        """Remove the temporary file that a killed writer may have left beside one of these."""
        for parent in sorted({parent_of(path) for path in paths}, key=tree_order):
            with suppress(PermissionError):
                scratch = join(parent, self._scratch_name)
                if entry := self._folder.look(scratch):
                    self._remove(scratch, entry)

    def execute(self, steps: list[Change], store: BlobStore) -> None:
        steps = sorted(steps, key=lambda step: tree_order(step.path))
        changes = [step for step in steps if step.before != step.after]
        self._syncs_singly = self._durable and len(changes) <= _MAX_SYNCED_SINGLY
        busy = {parent_of(step.path) for step in changes}
        for step in steps:
            if step.before and step.before.kind == "folder" and step.path in busy:
                with _at(step.path):
                    self._set_mode(step.path, step.before.mode | 0o700)
        for step in reversed(changes):
            if step.before and (not step.after or is_a("folder", step.before) != is_a("folder", step.after)):
                with _at(step.path):
                    self._remove(step.path, step.before)
        for step in changes:
            if step.after:
                with _at(step.path):
                    self._make(step.path, step.before, step.after, store)
        if self._syncs_singly:
            self._sync_folders(changes)
        elif self._durable:
            os.sync()  # for many files, one sync of all is quicker
        for step in reversed(steps):
            if step.after and step.after.kind == "folder":
                with _at(step.path):
                    self._set_mode(step.path, step.after.mode | step.after.set_id)

    def _sync_folders(self, changes: list[Change]) -> None:
        """A file's new name is on disk only once its folder is."""
        gone = {step.path for step in changes if not is_a("folder", step.after)}
        one_in_each = {parent_of(step.path): step.path for step in changes}
        for parent in sorted(one_in_each.keys() - gone, key=tree_order):
            with _at(parent):
                os.fsync(self._folder.locate(one_in_each[parent])[0])

    def _set_mode(self, path: str, mode: int) -> None:
        fd = self._folder.folder(path)
        now = os.fstat(fd).st_mode & 0o7777
        mode |= now & 0o6000  # a shared folder's set-gid bit is the user's own
        if mode != now:
            os.fchmod(fd, mode)

    def _remove(self, path: str, old: Entry) -> None:
        self._expect(path, old)
        fd, name = self._folder.locate(path)
        if old.kind == "folder":
            os.rmdir(name, dir_fd=fd)
        else:
            os.unlink(name, dir_fd=fd)

    def _make(self, path: str, old: Entry | None, new: Entry, store: BlobStore) -> None:
        fd, name = self._folder.locate(path)
        chown = partial(os.chown, self._scratch_name, dir_fd=fd, follow_symlinks=False)
        if new.kind == "folder":
            if not is_a("folder", old):
                # Made aside, so that it never stands there with the wrong owner.
                os.mkdir(self._scratch_name, 0o700, dir_fd=fd)
                self._set_owner(chown, new)
                self._expect(path, None)
                os.rename(self._scratch_name, name, src_dir_fd=fd, dst_dir_fd=fd)
            return
        if new.kind == "link":
            os.symlink(new.content, self._scratch_name, dir_fd=fd)
            self._set_owner(chown, new)
        else:
            self._write_scratch(fd, new, store, like=path if is_a("file", old) else None)
        self._expect(path, None if is_a("folder", old) else old)
        os.rename(self._scratch_name, name, src_dir_fd=fd, dst_dir_fd=fd)

    def _write_scratch(self, folder: int, new: Entry, store: BlobStore, like: str | None) -> None:
        fd = os.open(self._scratch_name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600, dir_fd=folder)
        try:
            for chunk in store.chunks(new):
                write_all(fd, chunk)
            if like:
                self._copy_attributes(like, fd)
            owned = self._set_owner(partial(os.fchown, fd), new)
            os.fchmod(fd, new.mode | (new.set_id if owned else 0))
            os.utime(fd, ns=(new.mtime_ns, new.mtime_ns))
            if self._syncs_singly:
                os.fsync(fd)
        finally:
            os.close(fd)

    def _copy_attributes(self, path: str, target: int) -> None:
        if hasattr(os, "listxattr"):
            with suppress(OSError), self._folder.reading(path) as source:
                for name in os.listxattr(source):
                    if name.startswith(_KEPT_ATTRIBUTES):
                        os.setxattr(target, name, os.getxattr(source, name))

    def _set_owner(self, chown: Callable[[int, int], None], new: Entry) -> bool:
        """Give the scratch entry its owner, or failing that its group."""
        if owner := new.owner or self._new_owner:
            for user in (owner[0], -1):
                with suppress(OSError):
                    chown(user, owner[1])
                    return user != -1
        return False

    def _expect(self, path: str, planned: Entry | None) -> None:
        """A last look, since a long apply gives the user time to save a file after it was checked."""
        if _stamp(self._folder.look(path)) != _stamp(planned):
            raise OSError(errno.EBUSY, "Something else has just written to it")


def _stamp(entry: Entry | None) -> object:
    if entry is None or entry.kind == "folder":
        return entry and entry.kind
    return entry.kind, entry.size, entry.mtime_ns


@contextmanager
def _at(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        error.filename = path
        raise
