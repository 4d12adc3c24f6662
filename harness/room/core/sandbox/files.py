"""Uploads and downloads. Paths start at the shell's folder."""

import posixpath

from harness.room.core.context import RoomContext
from harness.room.errors import RoomError
from sandbox.display import printable_line


async def upload(room: RoomContext, who: str, name: str, content: bytes) -> str:
    if name in ("", ".", "..") or "/" in name or not name.isprintable():
        raise RoomError(f"{name[:60]!r} cannot be a file's name. Rename it, and upload it again.")
    path = await room.box.upload(await _from_shell(room, name), content)
    room.chat.announce(who, "uploaded", printable_line(path))
    return path


async def download(room: RoomContext, who: str, path: str) -> bytes:
    if not path or not path.isprintable():
        raise RoomError("Give the path of a file to download.")
    whole = path if path.startswith("~/") else await _from_shell(room, path)
    content = await room.box.download(whole)
    room.chat.announce(who, "downloaded", printable_line(whole))
    return content


async def _from_shell(room: RoomContext, path: str) -> str:
    await room.jobs.wait_for_exclusive()
    return posixpath.join((await room.box.shell_state()).cwd, path)
