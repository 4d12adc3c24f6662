"""Shows one student's terminal in the other rooms. They get a copy with the flags hidden."""

import asyncio

from harness.lab.student.room import StudentRoom
from harness.room.core.room import Room
from harness.room.terminal.emulator import Emulator

_FRAME_SECONDS = 0.05
_CLEAR = b"\x1b[?1049l\x1b[r\x1b[0m\x1b(B\x1b[4l\x1b[?7h\x1b[2J"


class ScreenShare:
    def __init__(self, source: StudentRoom) -> None:
        self.source = source
        self._screen = source.room.shared.screen
        self._copy = Emulator(*self._screen.size, scrollback=0)
        self._audience: list[Room] = []
        self._due: asyncio.TimerHandle | None = None
        self._is_on = True
        self._screen.listen(self._output_came, self._copy_soon)
        self._copy_now()

    def show_in(self, room: Room) -> None:
        if room is not self.source.room:
            self._audience.append(room)
            room.show(self._copy, f"{self.source.name}'s terminal")

    def stop(self) -> None:
        self._is_on = False
        for room in self._audience:
            room.show(None)

    def _output_came(self, output: bytes) -> None:
        self._copy_soon()

    def _copy_soon(self) -> None:
        if self._is_on and self._due is None:
            self._due = asyncio.get_running_loop().call_later(_FRAME_SECONDS, self._copy_now)

    def _copy_now(self) -> None:
        self._due = None
        source = self.source
        if self._copy.size != self._screen.size:
            self._copy.resize(*self._screen.size)
        picture = source.mask(source.room.box.secrets.hide(self._screen.picture().decode(errors="replace")))
        self._copy.feed(_CLEAR + picture.encode())
        for room in self._audience:
            room.repaint()
