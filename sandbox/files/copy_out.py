"""`sandbox cp` to the host. The files are read from outside, and all are stored before any is written."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sandbox.display import some_of
from sandbox.errors import FileError
from sandbox.files.transfer import Copied, Transfer
from sandbox.workspace.apply.writer import FolderWriter
from sandbox.workspace.files import limits
from sandbox.workspace.files.entries import Change, Entry, is_a, join, name_of
from sandbox.workspace.files.os_errors import translate_os_errors
from sandbox.workspace.files.tree import UNREADABLE, TooLarge, Tree
from sandbox.workspace.store.blobs import BlobStore

_RESOLVE = """
[[ -e $path ]] || refuse 'there is no such file or folder'
readlink -fn -- "$path"
"""
_RESOLVED = re.compile(r"/|(/(?!\.\.?(/|\Z))[^/\0]+)+")
_NOT_ON_DISK = re.compile(r"/|/(proc|sys|dev(?!/shm(/|$)))(/.*)?", re.DOTALL)


def copy_out(transfer: Transfer, source: str, target: str, *, force: bool) -> Copied:
    """As `cp -r` places things. Only with `force` is a file replaced, and a folder never is. Blocking."""
    real = os.fsdecode(transfer.script("read", _RESOLVE, source))
    if not _RESOLVED.fullmatch(real):
        raise FileError(f"Cannot copy {source}: the sandbox's readlink gave no proper path for it.")
    if _NOT_ON_DISK.fullmatch(real):
        cause = "it is the whole sandbox" if real == "/" else "the kernel makes it up"
        raise FileError(f"Cannot copy {source}: {cause}. Name another path, or read it with `sandbox exec`.")
    container = transfer.container
    with (
        translate_os_errors(f"copy {source}"),
        tempfile.TemporaryDirectory(dir=container.spec.state_folder) as scratch,
    ):
        contents = Path(scratch, "contents")
        found = container.host.as_owner(_store, transfer.view.root, real.lstrip("/"), contents)
        if isinstance(found, str):
            raise FileError(f"Nothing was copied: {source} {found}.")
        transfer.view.require_alive()
        left_out = {path: why for path, entry in found.items() if (why := _objection(path, entry))}
        kept = {path: _sanitized(entry) for path, entry in found.items() if path not in left_out}
        place = _destination(source, target, kept[""])
        with translate_os_errors(f"write {place}"), BlobStore(contents) as store:
            _write(kept, store, place, force)
    paths = (path or place.name for path in kept)
    repositories = tuple(path for path in paths if name_of(path).lower() == ".git")
    return replace(Copied.of(str(place), kept.values(), left_out), repositories=repositories)


def _store(root: str, path: str, contents: Path) -> dict[str, Entry] | str:
    """All at and under `path`, by paths that start there. Or else why not."""
    with Tree(f"{root}/.") as tree, BlobStore(contents, write=True) as store:
        if not (top := tree.look(path)) or top.kind not in ("file", "folder"):
            return "is no file or folder"
        if top.size > limits.OUTBOUND.size:
            return f"is over {limits.describe_size(limits.OUTBOUND.size)}"
        if top.kind == "file":
            return {"": store.add_file(tree, path, top)}
        with Tree(f"/proc/self/fd/{tree.folder(path)}/.") as folder:
            try:
                entries = folder.scan(limits.OUTBOUND)
            except TooLarge as error:
                return f"holds {error}"
            if UNREADABLE in entries.values():
                raise PermissionError
            stored = {"": top}
            for inner, entry in entries.items():
                with suppress(FileNotFoundError):  # a job is still at work
                    stored[inner] = store.add_file(folder, inner, entry) if entry.kind == "file" else entry
            return stored


def _objection(path: str, entry: Entry) -> str:
    if entry.kind == "other":
        return entry.content
    if entry.kind != "link":
        return ""
    # A `..` after a name could follow another link, so only those at the start are counted.
    steps = [step for step in entry.content.split("/") if step not in ("", ".")]
    ups = steps.count("..")
    stays = not entry.content.startswith("/") and ups <= path.count("/") and ".." not in steps[ups:]
    return "" if stays else "it is a link that may lead out of the folder"


def _sanitized(entry: Entry) -> Entry:
    """The user's own, to read and to delete, and for no one else to write."""
    mode = {"file": entry.mode & 0o755 | 0o600, "folder": entry.mode & 0o755 | 0o700}.get(entry.kind, 0)
    return replace(entry, mode=mode, set_id=0, owner=(os.geteuid(), os.getegid()))


def _destination(source: str, target: str, top: Entry) -> Path:
    """Its name is the one that the user typed, never one that a link in the sandbox led to."""
    name, place = os.path.basename(source.rstrip("/")), Path(target).absolute()
    if place.is_dir() or (target.endswith("/") and top.kind == "file"):
        if top.kind == "folder" and name in ("", ".", "..", "~"):
            return place.resolve()
        place /= name
    if not place.parent.is_dir():
        raise FileError(f"Nothing was copied: there is no folder {place.parent}. Make it first.")
    return place.parent.resolve() / place.name


def _write(entries: dict[str, Entry], store: BlobStore, place: Path, force: bool) -> None:
    with Tree(place.parent) as folder:
        steps = []
        for inner, entry in entries.items():
            path = join(place.name, inner).rstrip("/")
            now = folder.look(path)
            if now and now.kind == entry.kind == "file" and now.size == entry.size:
                now = folder.fingerprint(path, now)
            if not (now and (now.kind, now.content) == (entry.kind, entry.content)):
                steps.append(Change(path, now, entry))
        _refuse_losses([step for step in steps if step.before], place.parent, force)
        writer = FolderWriter(folder, f".codriver-{secrets.token_hex(8)}")
        try:
            writer.execute(steps, store)
        except OSError:
            writer.clear_scratch(step.path for step in steps)
            added = (step.path for step in steps if not step.before)
            writer.execute([Change(path, now, None) for path in added if (now := folder.look(path))], store)
            raise


def _refuse_losses(steps: list[Change], folder: Path, force: bool) -> None:
    for step in steps:
        if is_a("folder", step.before) or is_a("folder", step.after) or is_a("other", step.before):
            there = folder / step.path
            raise FileError(f"Nothing was copied: {there} is in the way. Move it, or name another target.")
    if steps and not force:
        names = some_of(str(folder / step.path) for step in steps)
        raise FileError(f"Nothing was copied: it would replace {names}. Add --force, or name another target.")
