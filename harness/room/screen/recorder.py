"""Records the room as a window that nobody sits at. Frames are safe to replay, and a flood makes few."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.room import limits
from harness.room.core.room import Room
from harness.room.screen.frame import Frame, Scene, compose, update
from harness.room.screen.layout import DEFAULT_WINDOW, window_for
from harness.room.screen.masking import SecretMask
from harness.room.screen.view import View
from harness.room.storage.journal import SCREEN, RoomJournal

_FRAME_SECONDS = 0.1


@contextmanager
def recording(room: Room, folder: Path) -> Iterator[None]:
    mask = SecretMask(lambda text: room.box.secrets.hide(text))

    def scene() -> Scene:
        plain = Scene(room.state(), room.shared.screen, room.chat)
        return mask.over(plain) if room.box.secrets else plain

    recorder = _Recorder(RoomJournal(folder / SCREEN, room.chat.warn), scene, room.chat.warn)
    room.redraws.add(recorder)
    try:
        yield
    finally:
        recorder.close()


class _Recorder:
    def __init__(
        self, journal: RoomJournal, scene: Callable[[], Scene], on_full: Callable[[str], None]
    ) -> None:
        self._view = View(DEFAULT_WINDOW)
        self._journal = journal
        self._scene = scene
        self._on_full = on_full
        self._frame: Frame | None = None
        self._due: asyncio.TimerHandle | None = None
        self._ended = False
        self._terminal_size = (0, 0)

    def paint(self) -> None:
        if self._due is None and not self._ended:
            self._due = asyncio.get_running_loop().call_later(_FRAME_SECONDS, self._record)

    def close(self) -> None:
        if self._due:
            self._due.cancel()
        self._record()
        self._ended = True
        self._journal.close()

    def _record(self) -> None:
        self._due = None
        if self._ended:
            return
        scene = self._scene()
        self._view.size = window_for(scene.screen.size)
        old, self._frame = self._frame, compose(scene, self._view, None)
        if not old or old.size != self._view.size:
            self._journal.write("room", "size", "{}x{}".format(*self._view.size))
        if scene.screen.size != self._terminal_size:
            self._terminal_size = scene.screen.size
            self._journal.write("room", "terminal", "{}x{}".format(*scene.screen.size))
        if picture := update(old, self._frame):
            self._journal.write("room", "frame", picture)
        if self._journal.size > limits.RECORDING_BYTES:
            self._ended = True
            self._on_full(
                f"The recording of the screen has reached {limits.RECORDING_BYTES >> 20} MB, and ends here."
            )
