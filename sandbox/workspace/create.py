"""Making the copy of a user's folder."""

import os
import subprocess
import time
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from sandbox.errors import WorkspaceError
from sandbox.workspace.files.entries import Entry
from sandbox.workspace.files.os_errors import translate_os_errors
from sandbox.workspace.files.tree import UNREADABLE, TooLarge, Tree, write_all
from sandbox.workspace.git.external_git_dir import ExternalGitDir, HostFolder, find_external_git_dir
from sandbox.workspace.git.ignores import is_in_a_repository, tracks_files
from sandbox.workspace.inbound import translation
from sandbox.workspace.inbound.sync import bring_in, scan
from sandbox.workspace.store.baseline import Baseline
from sandbox.workspace.store.blobs import BlobStore
from sandbox.workspace.store.selection import Selection
from sandbox.workspace.working_copy import WorkingCopy

_DEFAULT_SELECTION = Selection()


def copy_in(
    folder: Path, state_folder: Path, *, selection: Selection = _DEFAULT_SELECTION, ours: Iterable[Path] = ()
) -> WorkingCopy:
    """Copy `folder` into `state_folder`. One over the limits is refused before a file is read."""
    with translate_os_errors(f"copy {folder}"):
        folder, state_folder = Path(os.path.realpath(folder)), state_folder.resolve()
        if not folder.is_dir():
            problem = "is not a folder" if folder.exists() else "does not exist"
            raise WorkspaceError(f"The workspace {folder} {problem}. Name a folder to work on.")
        state_folder.mkdir(parents=True, exist_ok=True)
        state_folder.chmod(0o700)  # the sandbox can leave set-uid programs in the copy
        places = (path.resolve() for path in (state_folder, *ours))
        inside = [str(path.relative_to(folder)) for path in places if path.is_relative_to(folder)]
        now = time.time_ns()
        baseline = Baseline(state_folder, folder, {}, now, os.geteuid() == 0, now, selection)
        found, warnings = _scan(baseline, inside)
        try:
            _fill(baseline, found)
        except BaseException:
            subprocess.run(["chmod", "-R", "u+rwx", state_folder], capture_output=True)
            subprocess.run(["rm", "-rf", "--", *state_folder.iterdir()], capture_output=True)
            raise
    copy = WorkingCopy.of(baseline)
    return replace(copy, warnings=copy.warnings + warnings)


def _scan(baseline: Baseline, ours: list[str]) -> tuple[dict[str, Entry], tuple[str, ...]]:
    enclosing = _enclosing(baseline.folder)
    try:
        with HostFolder(baseline.folder, enclosing) as host:
            return scan(host, baseline, ours), ()
    except TooLarge as error:
        too_much = error
    try:
        with HostFolder(baseline.folder, {}) as host:
            if enclosing:
                fix = "so git does not work in the copy"
                return scan(host, baseline, ours), (f"The repository's history is {too_much}, {fix}.",)
    except TooLarge as error:
        too_much = error
    fix = "Choose a smaller folder, or leave some out with --exclude GLOB."
    raise WorkspaceError(f"The workspace {baseline.folder} holds {too_much}. {fix}")


def _enclosing(folder: Path) -> dict[str, ExternalGitDir]:
    """The repository that the folder is a part of. That of the home folder has to track some of it."""
    outer = find_external_git_dir(folder, folder) if is_in_a_repository(folder) else None
    if not (outer and outer.prefix):
        return {}
    is_home = folder.parents[outer.prefix.count("/")] == Path(os.path.realpath(os.path.expanduser("~")))
    return {} if is_home and not tracks_files(folder) else {".git": outer}


def _fill(baseline: Baseline, found: dict[str, Entry]) -> None:
    (tree := baseline.state_folder / "tree").mkdir()
    tree.chmod(0o755)
    special = {
        p
        for p, entry in found.items()
        if entry.kind == "file" and translation.needs_adapting(p, found, baseline)
    }
    with baseline.open_folder() as host, Tree(tree) as copy:
        with baseline.originals() as originals:
            for path, entry in found.items():
                if path not in special:
                    baseline.entries[path] = _copy(host, path, entry, copy, originals)
        bring_in(list(special), found, host, baseline)
        for path, entry in reversed(found.items()):  # last, since a folder may be read-only
            if entry.kind == "folder":
                os.utime(copy.folder(path), ns=(entry.mtime_ns, entry.mtime_ns))
                os.fchmod(copy.folder(path), entry.mode)
    baseline.save()


def _copy(host: Tree, path: str, entry: Entry, copy: Tree, originals: BlobStore) -> Entry:
    folder, name = copy.locate(path)
    if entry.kind == "folder":
        os.mkdir(name, 0o700, dir_fd=folder)
    elif entry.kind == "link":
        os.symlink(entry.content, name, dir_fd=folder)
    elif entry.kind == "file":
        fd = os.open(name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600, dir_fd=folder)
        try:
            return _copy_file(host, path, entry, fd, originals)
        except (PermissionError, FileNotFoundError):
            os.unlink(name, dir_fd=folder)
            return UNREADABLE
        finally:
            os.close(fd)
    return entry


def _copy_file(host: Tree, path: str, entry: Entry, fd: int, originals: BlobStore) -> Entry:
    if translation.may_be_kept(path, entry):
        chunks: list[bytes] = []
        entry = host.fingerprint(path, entry, chunks.append)
        write_all(fd, content := b"".join(chunks))
        entry = originals.add_bytes(content, entry) if translation.is_kept(content, entry) else entry
    else:
        entry = host.fingerprint(path, entry, lambda chunk: write_all(fd, chunk))
    os.fchmod(fd, entry.mode)
    os.utime(fd, ns=(entry.mtime_ns, entry.mtime_ns))
    return entry
