"""A window's whole picture, and the fewest bytes that get a terminal from one picture to the next."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from harness.room.core.chat import Chat, ChatLine
from harness.room.core.members.rights import Member
from harness.room.core.state import RoomState
from harness.room.screen import panels
from harness.room.screen.layout import SMALLEST_WINDOW, arrange
from harness.room.screen.view import View
from harness.room.terminal.emulator import Emulator
from harness.room.terminal.size import Size
from harness.room.text import DIM, fit

_DIVIDER = fit([("│", DIM)], 1)
_PLACEHOLDERS = {"chat": "type to chat", "shell": "your keys go to the shell", "off": "your keys are dropped"}


@dataclass(frozen=True)
class Scene:
    """What is the same for everyone."""

    state: RoomState
    screen: Emulator
    chat: Chat


@dataclass
class Frame:
    size: Size
    rows: list[tuple[str, str]]
    """Each row's left part and, where there is a side panel, its right part."""
    cursor: tuple[int, int] | None = None
    application_cursor: bool = False
    cuts_last_line: bool = False
    """Of the chat."""


def update(old: Frame | None, new: Frame) -> str:
    if old and old.size != new.size:
        old = None
    parts = [] if old else ["\x1b[0m\x1b[?7l\x1b[2J"]
    for y, (left, right) in enumerate(new.rows):
        was = old.rows[y] if old else ("", "")
        if left != was[0]:
            parts.append(f"\x1b[{y + 1};1H{left}")
        if right and right != was[1]:
            parts.append(f"\x1b[{y + 1}{right}")
    if not old or old.application_cursor != new.application_cursor:
        parts.append("\x1b[?1h" if new.application_cursor else "\x1b[?1l")
    if old and not parts and old.cursor == new.cursor:
        return ""
    cursor = f"\x1b[{new.cursor[1] + 1};{new.cursor[0] + 1}H\x1b[?25h" if new.cursor else ""
    return f"\x1b[?25l{''.join(parts)}{cursor}"


def compose(scene: Scene, view: View, me: Member | None) -> Frame:
    """`me` is None for the recording, which has no keys."""
    cols, rows = view.size
    if cols < SMALLEST_WINDOW[0] or rows < SMALLEST_WINDOW[1]:
        words = ["This window is", "too small.", *[""] * rows]
        return Frame(view.size, [(fit([(line, "")], cols), "") for line in words[:rows]])
    # Or chat could scroll the call away, and put a look-alike where the owner reads.
    approval, reader = scene.state.approval, me.name if me else None
    question = approval.line if approval and me and me.role == "owner" else None
    frame = _room(scene, view, reader, question) if view.page == "room" else _page(scene, view, reader)
    if me is None:
        line, keys, hint = _blank(cols), "", ""
    else:
        keys, hint = "shell" if view.in_shell else "off" if view.muted else "chat", _hint(scene, view, me)
        placeholder = "" if keys == "chat" and view.editor.text else _PLACEHOLDERS[keys]
        line, x = panels.input_line(me.name, view.editor.text, view.editor.cursor, placeholder, cols)
        if not view.in_shell:
            frame.cursor = (x, rows - 2)
    ai, status = scene.state.ai, scene.state.status
    doing = ai.status if not status else status if ai.mood == "calm" else f"{status} · {ai.status}"
    frame.rows += [(line, ""), (panels.status_line(doing, ai.mood, keys, hint, cols), "")]
    return frame


def _hint(scene: Scene, view: View, me: Member) -> str:
    if view.in_shell:
        return "ctrl-] for chat"
    if view.muted:
        return "Enter for chat"
    if me.role == "owner" and scene.state.approval:
        return "/approve or /reject"
    if me.drives:
        return "ctrl-] for the shell"
    return "you asked for drive" if me.asking else "watching; /ask for drive"


def _room(scene: Scene, view: View, reader: str | None, question: ChatLine | None) -> Frame:
    cols, rows = view.size
    layout = arrange(view.size, scene.screen.size)
    pane, cursor, mark = _pane(scene.screen, view, layout.pane)
    frame = Frame(view.size, [], cursor, view.in_shell and scene.screen.application_cursor)
    width = layout.side or cols
    mark = f"showing {scene.state.showing}" if scene.state.showing else mark
    head = panels.roster_rows(scene.state.name, scene.state.members, width) if layout.side else ()
    height = len(pane) - len(head) if layout.side else rows - 3 - len(pane)
    pinned = panels.pinned_rows(scene.state.pinned, width, height // 2)
    height -= len(pinned)
    last = question or next(scene.chat.newest_first(reader), None)
    if panels.height_of(last, width) > height - len(panels.notice_rows(view.notice, width)):
        frame.cuts_last_line, keys = True, "ctrl-] ctrl-o" if view.in_shell else "ctrl-o"
        mark = f"{mark} · {keys}" if mark else f"more: {keys}"
    earlier = (line for line in scene.chat.newest_first(reader) if line is not last)
    chat = [*pinned, *_chat(chain([last] if last else [], earlier), view, width, height)]
    if layout.side:
        place = f";{layout.pane[0] + 1}H{_DIVIDER}"
        frame.rows = [(left, place + right) for left, right in zip(pane, [*head, *chat], strict=True)]
        frame.rows.append((panels.rule((), mark, cols), ""))
    else:
        frame.rows = [(row, "") for row in (*pane, panels.rule(scene.state.members, mark, cols), *chat)]
    return frame


def _pane(screen: Emulator, view: View, size: Size) -> tuple[list[str], tuple[int, int] | None, str]:
    """The terminal's rows, the cursor if this window drives it, and a mark if not all of it is shown."""
    cols, rows = size
    live, scrolled = view.live_top(screen, rows), view.scrolled_top(screen, rows)
    top, left = live if scrolled is None else scrolled, view.left(screen, cols)
    x, y = screen.cursor
    seen = screen.cursor_visible and 0 <= y - top < rows and 0 <= x - left < cols
    shown = screen.rows(top, rows)
    drawn = [row.draw(left, cols) for row in shown] + [_blank(cols)] * (rows - len(shown))
    if seen and not view.in_shell:
        drawn[y - top] = shown[y - top].draw(left, cols, x)
    mark = ""
    if scrolled is not None:
        mark = f"scrolled {'↑' if top <= live else '↓'}{abs(live - top)} · Esc"
    elif cols < screen.size[0] or rows < screen.size[1]:
        mark = f"cropped from {screen.size[0]}x{screen.size[1]}"
    return drawn, (x - left, y - top) if seen and view.in_shell else None, mark


def _chat(newest_first: Iterable[ChatLine], view: View, width: int, height: int) -> list[str]:
    back = view.page_scroll if view.page == "chat" else 0
    rows = panels.chat_rows(newest_first, width, height + back)
    if back:
        view.page_scroll = min(back, max(0, len(rows) - height))
    rows = [*rows[:height], *panels.notice_rows(view.notice, width)][-height:]
    return rows + [_blank(width)] * (height - len(rows))


def _page(scene: Scene, view: View, reader: str | None) -> Frame:
    cols, height = view.size[0], view.size[1] - 3
    if view.page == "chat":
        lines = scene.chat.newest_first(reader, view.chat_end if view.page_scroll else None)
        rows = _chat(lines, view, cols, height)
        foot = panels.rule(scene.state.members, "any key" if view.in_shell else "chat: PgUp PgDn Esc", cols)
    else:
        whole = panels.help_rows(view.help, cols)
        view.page_scroll = min(view.page_scroll, max(0, len(whole) - height))
        rows = [*whole[view.page_scroll :], *[_blank(cols)] * height][:height]
        foot = panels.rule((), "PgDn for more" if len(whole) > height + view.page_scroll else "any key", cols)
    return Frame(view.size, [(row, "") for row in (*rows, foot)])


@lru_cache(maxsize=16)
def _blank(width: int) -> str:
    return " " * width
