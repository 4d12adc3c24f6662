"""Files that people hand in and take out. Paths start at the shell's folder."""

import posixpath

from harness.room.core.context import RoomContext
from harness.room.errors import RoomError
from sandbox.messages import shown


async def upload(stage: RoomContext, who: str, name: str, content: bytes) -> str:
    if name in ("", ".", "..") or "/" in name or not name.isprintable():
        raise RoomError(f"{name[:60]!r} cannot be a file's name. Rename it, and upload it again.")
    path = await stage.box.upload(await _from_shell(stage, name), content)
    stage.chat.announce(who, "uploaded", shown(path))
    return path


async def download(stage: RoomContext, who: str, path: str) -> bytes:
    if not path or not path.isprintable():
        raise RoomError("Give the path of a file to download.")
    whole = path if path.startswith("~/") else await _from_shell(stage, path)
    content = await stage.box.download(whole)
    stage.chat.announce(who, "downloaded", shown(whole))
    return content


async def _from_shell(stage: RoomContext, path: str) -> str:
    await stage.jobs.until_none_sole()
    return posixpath.join((await stage.box.shell_state()).cwd, path)
