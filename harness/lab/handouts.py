"""Files that the instructor hands to all. They are kept, for those who join later and for a reset machine."""

import asyncio
import stat
from pathlib import Path, PurePosixPath

from harness.room.errors import RoomError
from sandbox import Sandbox
from sandbox.errors import FileError
from sandbox.files.transfer import LARGEST_TRANSFER

_NAMES_TRIED = 9


class Handouts:
    def __init__(self, opening: Path) -> None:
        self._folder = opening / "handouts"
        self.files = sorted(self._folder.glob("[0-9]*/*"))

    def add(self, name: str, content: bytes) -> None:
        if name in ("", ".", "..") or "/" in name or not name.isprintable() or len(name.encode()) > 200:
            raise RoomError(f"{name[:60]!r} cannot be a handout's name. Rename the file.")
        if len(content) > LARGEST_TRANSFER:
            raise too_large(name)
        file, draft = self._folder / f"{len(self.files):04}" / name, self._folder / "draft"
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(content)
            draft.replace(file)
        except OSError as error:
            raise RoomError(f"Cannot keep {name}: {error.strerror}. Free some space.") from error
        self.files.append(file)


def too_large(name: str) -> RoomError:
    return RoomError(f"{name} is over {LARGEST_TRANSFER >> 20} MB. Put it in the lab's folder instead.")


async def deliver(file: Path, box: Sandbox) -> str:
    """Into the student's home, under another name if they have a file of this one. Returns the path."""
    content, name = await asyncio.to_thread(file.read_bytes), PurePosixPath(file.name)
    failures = []
    for free in (name, *(name.with_stem(f"{name.stem}-{number}") for number in range(2, _NAMES_TRIED + 1))):
        try:
            return await box.upload(f"~/{free}", content)
        except FileError as error:
            failures.append(error)
    raise failures[0]


def read(file: Path) -> bytes:
    try:
        if not stat.S_ISREG((status := file.stat()).st_mode):
            raise RoomError(f"{file} is not a file. To hand out a folder, pack it with tar first.")
        if status.st_size > LARGEST_TRANSFER:
            raise too_large(file.name)
        return file.read_bytes()
    except OSError as error:
        raise RoomError(f"Cannot read {file}: {error.strerror}.") from error
