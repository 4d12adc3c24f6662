"""The one place where pyghostty is imported."""

from harness.room.errors import RoomError

__all__ = ["Terminal", "ffi", "init_sized", "lib", "read_buf", "union_fn"]

try:
    from pyghostty import Terminal, ffi, lib
    from pyghostty._ffi import union_fn
    from pyghostty.core import init_sized, read_buf
except (ImportError, OSError) as error:
    raise RoomError(
        "Rooms need pyghostty 0.1.3, which has wheels for Linux with glibc (x86-64, arm64) and for macOS on"
        f" arm64 ({error}). Open the room on one of those; guests need only ssh."
    ) from error
