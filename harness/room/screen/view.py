"""What one window is looking at. Nothing here is shared, so each person scrolls alone."""

from dataclasses import dataclass, field
from typing import Literal

from harness.room.core.chat import ChatLine
from harness.room.screen.editor import Editor
from harness.room.screen.layout import arrange, follow
from harness.room.terminal.emulator import Bookmark, Emulator
from harness.room.terminal.size import Size

_SIDEWAYS = 20


@dataclass
class View:
    size: Size
    in_shell: bool = False
    muted: bool = False
    """Drive was revoked in mid-line, and the rest of that line goes nowhere."""
    editor: Editor = field(default_factory=Editor)
    notice: str = ""
    """Words from the room for this window only."""
    page: Literal["room", "chat", "help"] = "room"
    page_scroll: int = 0
    """Rows back in the chat, or on in the help."""
    chat_end: ChatLine | None = None
    """While the chat is scrolled, the line that was newest when that began."""
    help: tuple[tuple[str, str], ...] = ()
    _mark: tuple[Bookmark, bool, Emulator] | None = None
    _top: int = 0
    _left: int | None = None

    def open_page(self, page: Literal["room", "chat", "help"]) -> None:
        self.page, self.page_scroll, self.chat_end = page, 0, None

    def go_live(self) -> None:
        self.open_page("room")
        self._mark, self._left, self.notice = None, None, ""

    def live_top(self, screen: Emulator, rows: int) -> int:
        if not screen.cursor_visible and (screen.full_screen or screen.application_cursor):
            return 0  # a display such as top parks its hidden cursor anywhere
        self._top = follow(self._top, screen.cursor[1], rows, screen.size[1])
        return self._top

    def scrolled_top(self, screen: Emulator, rows: int) -> int | None:
        """The first row shown, unless the view follows the cursor."""
        if self._mark is None or self._mark[1:] != (screen.full_screen, screen):
            return None
        return min(self._mark[0].row() - screen.history, max(0, screen.size[1] - rows))

    def left(self, screen: Emulator, cols: int) -> int:
        wanted = self._left
        if wanted is None:
            past_edge = screen.cursor[0] - cols + 2
            wanted = -(-past_edge // _SIDEWAYS) * _SIDEWAYS if screen.cursor_visible else 0
        return max(0, min(wanted, screen.size[0] - cols))

    def scroll(self, screen: Emulator, pages: int) -> None:
        rows = max(2, arrange(self.size, screen.size).pane[1])
        live, scrolled = self.live_top(screen, rows), self.scrolled_top(screen, rows)
        top = (live if scrolled is None else scrolled) + pages * (rows - 1)
        top = max(-screen.history, min(top, max(0, screen.size[1] - rows)))
        passed_live = scrolled is not None and min(top, scrolled) < live < max(top, scrolled)
        self._mark = (
            None if top == live or passed_live else (screen.bookmark(top), screen.full_screen, screen)
        )

    def pan(self, screen: Emulator, steps: int) -> None:
        self._left = self.left(screen, arrange(self.size, screen.size).pane[0]) + steps * _SIDEWAYS
