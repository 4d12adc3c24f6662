"""`sandbox cp` from the host: a file, or a folder with all that it holds. Blocking."""

import math
import os
import shutil
import tarfile
from pathlib import Path
from typing import IO

from sandbox.errors import FileError
from sandbox.files.transfer import WRITE, Copied, Transfer
from sandbox.limits import MIB
from sandbox.workspace.files import limits
from sandbox.workspace.files.entries import Entry
from sandbox.workspace.files.os_errors import describe_error, translate_os_errors
from sandbox.workspace.files.tree import UNREADABLE, TooLarge, Tree

# SIZE MODE REPLACE NAME
_FILE = f"[[ -d $path || $path == */ ]] && path=${{path%/}}/$5\n{WRITE}"
# NAME, or nothing for the folder's contents.
_FOLDER = """
[[ -d $path && $2 ]] && path=${path%/}/$2
[[ -e $path && ! -d $path ]] && refuse 'it is a file, and the source is a folder'
type -P tar >/dev/null || refuse 'the image has no tar'
mkdir -p -- "$path" && cd -- "$path" && tar -xo -f - && printf %s "$path"
"""


def copy_in(transfer: Transfer, source: str, target: str) -> Copied:
    """As `cp -r` places things. Files in the sandbox are replaced. The terminal's user writes them."""
    room = limits.SizeLimit(transfer.container.spec.limits.disk_mib * MIB, limits.OUTBOUND.entries)
    name = os.path.basename(source.rstrip("/"))
    with translate_os_errors(f"read {source}"):
        real = Path(source).resolve(strict=True)
        if real.is_dir():
            return _send_folder(transfer, real, "" if name in (".", "..") else name, target, room)
        if not real.is_file():
            raise FileError(f"Cannot copy {source}: it is no file or folder. Pipe it to `sandbox exec`.")
        with real.open("rb") as file:
            status = os.fstat(file.fileno())
            if status.st_size > room.size:
                raise _too_large(source, f"more than {limits.describe_size(room.size)}")
            arguments = str(status.st_size), f"{status.st_mode & 0o777:o}", "yes", name
            path = transfer.script(
                "write",
                _FILE,
                target,
                *arguments,
                feed=lambda pipe: shutil.copyfileobj(file, pipe),
                seconds=math.inf,
            )
    return Copied(os.fsdecode(path), 1, status.st_size)


def _send_folder(transfer: Transfer, folder: Path, name: str, target: str, room: limits.SizeLimit) -> Copied:
    with Tree(folder) as tree:
        try:
            entries = tree.scan(room)
        except TooLarge as error:
            raise _too_large(str(folder), str(error)) from None
    if unreadable := [path for path, entry in entries.items() if entry is UNREADABLE]:
        raise FileError(f"Nothing was copied: {folder / unreadable[0]} cannot be read.")
    left_out = {path: entry.content for path, entry in entries.items() if entry.kind == "other"}
    sent = {path: entry for path, entry in entries.items() if path not in left_out}
    failures: list[OSError] = []

    def feed(pipe: IO[bytes]) -> None:
        try:
            _write_archive(folder, sent, pipe)
        except BrokenPipeError:
            pass  # tar says why
        except OSError as error:
            failures.append(error)

    try:
        path = transfer.script("write", _FOLDER, target, name, feed=feed, seconds=math.inf)
    finally:
        if failures:
            raise FileError(f"Only a part of {folder} was copied: {describe_error(failures[0])}.")
    return Copied.of(os.fsdecode(path), sent.values(), left_out)


def _write_archive(folder: Path, entries: dict[str, Entry], pipe: IO[bytes]) -> None:
    with tarfile.open(fileobj=pipe, mode="w|", format=tarfile.GNU_FORMAT) as archive:
        for path in sorted(entries, key=lambda path: path.split("/")):
            archive.add(folder / path, path, recursive=False)


def _too_large(source: str, amount: str) -> FileError:
    return FileError(f"Nothing was copied: {source} holds {amount}, which is too much for the sandbox.")
