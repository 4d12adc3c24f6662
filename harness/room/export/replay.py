"""A room's journals as one page that replays them, and loads nothing."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Template

from harness.room.screen.layout import DEFAULT_WINDOW, clamp_window, terminal_size
from harness.room.storage.journal import ACTS, SCREEN, read_journal
from harness.room.terminal.emulator import Emulator
from harness.room.terminal.size import Size
from harness.room.text import escape_controls

_HERE = Path(__file__).parent
_STATIC = _HERE.parent / "web" / "static"
_STYLES = (_STATIC / "base.css", _STATIC / "vendor/xterm/xterm.css", _HERE / "replay.css")
# The terminal shows most of these. Private lines and who was invited are not for a page that is passed on.
_NOT_IN_CHAT = re.compile(r"typed|pressed|used a full|saw$|said to |invited$")


def replay(name: str, folder: Path) -> Iterator[str]:
    """In lines of ASCII. Both journals are opened before the first, so that an error leaves no half page."""
    chat, frames = list(_chat(folder)), list(_frames(folder))
    script = re.sub(r'(?<=from ")\.\./[^"]+', _inlined, (_HERE / "replay.js").read_text("ascii"))
    page = Template((_HERE / "replay.html").read_text("ascii")).substitute(
        title=html.escape(name),
        digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        licence=_ascii((_STATIC / "vendor/xterm/LICENSE").read_text("utf-8").replace("--", "-")),
        style=_css("\n".join(file.read_text("utf-8") for file in _STYLES)),
        script=script,
        chat=_json(chat),
        frames=_json(frames),
    )
    yield from page.splitlines()


def _chat(folder: Path) -> Iterator[object]:
    for entry in read_journal(folder / ACTS):
        if not _NOT_IN_CHAT.match(entry.act) and entry.who != "the proxy":
            yield [entry.time, *map(escape_controls, entry[1:])]


def _frames(folder: Path) -> Iterator[object]:
    """The terminal's part of the recorded window: each time, its size and the rows that changed."""
    window, size = Emulator(*DEFAULT_WINDOW, scrollback=0), terminal_size(DEFAULT_WINDOW)
    shown: tuple[Size, list[str]] | None = None
    for entry in read_journal(folder / SCREEN):
        if entry.act in ("size", "terminal") and (found := re.fullmatch(r"(\d{1,4})x(\d{1,4})", entry.text)):
            size = clamp_window((int(found[1]), int(found[2])))
            if entry.act == "size":  # all that the first release recorded
                window.resize(*size)
                size = terminal_size(size)
        elif entry.act == "frame":
            window.feed(entry.text.encode(errors="replace"))
            rows = [row.bare(size[0]).removesuffix("\x1b[0m").rstrip(" ") for row in window.rows(0, size[1])]
            before = dict(enumerate(shown[1])) if shown and shown[0] == size else {}
            if changed := [[y, row] for y, row in enumerate(rows) if before.get(y) != row]:
                yield [entry.time, *size, changed]
            shown = (size, rows)


def _inlined(path: re.Match[str]) -> str:
    return f"data:text/javascript;base64,{base64.b64encode((_HERE / path[0]).read_bytes()).decode()}"


def _json(items: Iterable[object]) -> str:
    """With no `<`, nothing in it can end its element."""
    return json.dumps(list(items), separators=(",", ":")).replace("<", "\\u003c")


def _ascii(text: str) -> str:
    return text.encode("ascii", "xmlcharrefreplace").decode()


def _css(text: str) -> str:
    return re.sub(r"[^\x00-\x7f]", lambda found: f"\\{ord(found[0]):06x}", text)
