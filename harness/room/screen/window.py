"""One person's window on the room: where their keys go, and what their terminal was last sent."""

import asyncio
import codecs
import logging
from contextlib import suppress

from harness.room import limits
from harness.room.core.chat import ChatLine
from harness.room.core.lobby import Lobby
from harness.room.core.members.connection import Farewell
from harness.room.core.presence import Presence
from harness.room.errors import RoomError
from harness.room.names import EVERYONE
from harness.room.screen.frame import Frame, Scene, compose, update
from harness.room.screen.layout import clamp_window, terminal_size
from harness.room.screen.transport import TerminalTransport
from harness.room.screen.view import View
from harness.room.terminal.keys import Key, KeyDecoder
from harness.room.terminal.size import Size

_NOTICE_SECONDS = 10
_PAGES = {"page-up": -1, "page-down": 1}
_PANS = {"shift-left": -1, "shift-right": 1}
_KEYS = (
    ("Keys, while yours go to the chat", ""),
    ("PgUp PgDn", "scroll the terminal, for you alone; Esc returns"),
    ("shift-← shift-→", "pan a terminal that is wider than your window"),
    ("ctrl-o", "the whole chat, and back"),
    ("↑ ↓  Tab", "your earlier lines; complete a command or a name"),
)


class Window:
    """A room's `RoomClient`, for a terminal at the end of a transport."""

    presence: Presence

    def __init__(self, transport: TerminalTransport, size: Size) -> None:
        self.view: View = View(clamp_window(size))
        self._transport = transport
        self._decoder = KeyDecoder()
        self._text = codecs.getincrementaldecoder("utf-8")("replace")
        self._frame: Frame | None = None
        self._has_answer = False  # to their last line. It gets the whole window if it needs that
        self._flush: asyncio.TimerHandle | None = None
        self._fade: asyncio.TimerHandle | None = None

    async def enter(self, lobby: Lobby, name: str, visit: str | None = None) -> None:
        presence = self.presence = await lobby.enter(name, self, terminal_size(self.view.size), visit=visit)
        member = presence.member
        self.view.in_shell = presence.state().starts_in_shell and member.granted
        self.notify(presence.first_steps, seconds=20)

    def receive(self, data: bytes) -> None:
        if self._flush:
            self._flush.cancel()
        with suppress(RoomError), self.presence.reading(len(data)):  # the transport pauses long before
            self._press_all(self._decoder.feed(data))
        if flush_delay := self._decoder.flush_delay:
            loop = asyncio.get_running_loop()
            self._flush = loop.call_later(flush_delay, lambda: self._press_all(self._decoder.flush()))

    def resize(self, size: Size) -> None:
        self.view.size, self._frame = clamp_window(size), None
        with suppress(RoomError):
            self.presence.resize(terminal_size(self.view.size))

    def paint(self) -> None:
        presence = self.presence
        if not presence.is_open or self._transport.congested:
            return
        try:
            scene = Scene(presence.state(), presence.screen, presence.backlog)
            old, self._frame = self._frame, compose(scene, self.view, presence.member)
            if self._has_answer and self._frame.cuts_last_line:
                self.view.open_page("chat")
                self._frame = compose(scene, self.view, presence.member)
            self._has_answer = False
            if picture := update(old, self._frame):
                self._transport.send(picture)
        except Exception:
            logging.exception("A window could not be drawn")
            presence.leave(Farewell("failed", "The room could not draw your window. Join again."))

    def notify(self, words: str, seconds: float = _NOTICE_SECONDS) -> None:
        self.view.notice = words
        if self._fade:
            self._fade.cancel()
        if words:
            self._fade = asyncio.get_running_loop().call_later(seconds, self.notify, "")
        self.presence.repaint()

    def drive_changed(self, drives: bool) -> None:
        view = self.view
        if drives:
            view.muted = False
            self.notify("You have drive. ctrl-] sends your keys to the shell.")
            return
        # They may be in the middle of a password, and would finish it in the chat.
        view.muted, view.in_shell = view.in_shell and self.presence.may_be_typing_a_secret, False
        self.notify(
            f"Your drive was revoked. {'After Enter, your' if view.muted else 'Your'} keys go to the chat."
        )

    async def check(self, seconds: float) -> None:
        await self._transport.check(seconds)

    def end(self, farewell: Farewell) -> None:
        self._transport.end(farewell.words)

    def _toggle_keys(self) -> None:
        self.presence.require("drive")
        self.view.in_shell = not self.view.in_shell
        self.view.go_live()

    def _press_all(self, keys: list[Key]) -> None:
        for key in keys:
            if not self.presence.is_open:
                return
            before = self._newest()
            try:
                self._press(key)
            except RoomError as error:
                self.notify(str(error))
            if (answer := self._newest()) is not before and answer and answer.who != self.presence.name:
                self._has_answer = answer.kind == "said"
        self.presence.repaint()

    def _newest(self) -> ChatLine | None:
        return next(self.presence.backlog.newest_first(self.presence.name), None)

    def _press(self, key: Key) -> None:
        if key.name == "ctrl-\\" and self.presence.member.role == "owner":
            self.presence.press(key)
        elif self.view.muted:
            self.view.muted = key.name not in ("enter", "escape", "ctrl-c", "ctrl-]")
        elif key.name == "ctrl-]":
            self._toggle_keys()
        elif self.view.in_shell:
            self._type(key)
        elif key.name == "paste-too-big":
            raise RoomError(limits.PASTE_TOO_BIG)
        elif not self._look_around(key.name):
            self._edit(key)

    def _type(self, key: Key) -> None:
        """A page that an answer opened goes with the next key."""
        was_reading = self.view.page != "room"
        if was_reading and key.name in _PAGES:
            self._turn_page(_PAGES[key.name])
            return
        if was_reading:
            self.view.go_live()
        if not (was_reading and key.name in ("escape", "enter")):
            self.presence.press(key)

    def _look_around(self, key: str) -> bool:
        view, screen = self.view, self.presence.screen
        if key in _PAGES:
            self._turn_page(_PAGES[key])
        elif key in _PANS:
            view.pan(screen, _PANS[key])
        elif key == "ctrl-o":
            view.open_page("room" if view.page == "chat" else "chat")
        elif key == "escape":
            view.go_live()
        elif key == "ctrl-l":
            self._frame = None
        else:
            if view.page == "help":
                view.open_page("room")
            return False
        return True

    def _turn_page(self, pages: int) -> None:
        view = self.view
        if view.page == "room":
            view.scroll(self.presence.screen, pages)
            return
        if not view.page_scroll:
            view.chat_end = self._newest()
        rows = pages * max(1, view.size[1] - 5)
        view.page_scroll = max(0, view.page_scroll + (rows if view.page == "help" else -rows))

    def _edit(self, key: Key) -> None:
        editor = self.view.editor
        if key.name in ("text", "paste"):
            editor.insert(self._text.decode(key.raw).replace("\r\n", "\n").replace("\r", "\n"))
        elif key.name == "enter":
            self._submit(editor.take())
        elif key.name == "tab":
            fitting = editor.complete(self._completions(editor.text[: editor.cursor]))
            self.notify(" ".join(fitting[:20]) if len(fitting) > 1 else "")
        elif key.name in ("ctrl-c", "ctrl-d") and not editor.text:
            self.notify(f"/quit leaves the room{', and /ai stop stops the AI' * self.presence.may('/ai')}.")
        elif key.name == "ctrl-c":
            editor.take()
        else:
            editor.press(key.name)

    def _submit(self, line: str) -> None:
        self.view.notice, self.view.page_scroll = "", 0
        match line.lower().split():
            case ["/drive", *_]:
                self._toggle_keys()
            case ["/help", *_]:
                self.view.help = (*self.presence.help_topics(), *_KEYS)
                self.view.open_page("help")
            case _:
                self.presence.say(line)

    def _completions(self, before_cursor: str) -> list[str]:
        if " " not in before_cursor and before_cursor.startswith("/"):
            return [usage.split()[0] for usage, _ in self.presence.commands()]
        names = [member.name for member in self.presence.state().members]
        return [*names, *[EVERYONE] * before_cursor.startswith("/")]
