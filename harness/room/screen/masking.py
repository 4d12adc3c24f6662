"""A scene without the sandbox's secret values, for the recording."""

from collections.abc import Callable
from dataclasses import replace

from rich.cells import chop_cells

from harness.room.core.chat import Chat
from harness.room.screen.frame import Scene
from harness.room.terminal.emulator import Emulator

_ROWS_ABOVE = 50


class SecretMask:
    """A frame cuts text into rows and colours, where a value could not be found. So it goes before that."""

    def __init__(self, hide: Callable[[str], str]) -> None:
        self._hide = hide
        self._chat = Chat(lambda *_: None, lambda: None)
        self._copied = 0

    def over(self, scene: Scene) -> Scene:
        for line in scene.chat.after(self._copied, None):
            self._chat.post(replace(line, text=self._hide(line.text)))
            self._copied = line.number
        state = replace(scene.state, pinned=self._hide(scene.state.pinned))
        return Scene(state, self._screen(scene.screen), self._chat)

    def _screen(self, screen: Emulator) -> Emulator:
        (cols, rows), above = screen.size, min(screen.history, _ROWS_ABOVE)
        redrawn: list[tuple[int, str]] = []
        line: list[str] = []
        for y, row in enumerate(screen.rows(-above, above + rows), -above):
            line.append(row.text())
            if row.width == cols and y < rows - 1:
                continue
            if (hidden := self._hide("".join(line))) != "".join(line):
                pieces = [*chop_cells(hidden, cols), *[""] * len(line)]
                redrawn += zip(range(y + 1 - len(line), y + 1), pieces, strict=False)
            line = []
        if not (moves := "".join(f"\x1b[{y + 1}H\x1b[2K{text}" for y, text in redrawn if y >= 0)):
            return screen
        copy = Emulator(cols, rows, scrollback=0)
        copy.feed(screen.picture() + f"\x1b7\x1b[0m\x1b(B{moves}\x1b8".encode())
        return copy
