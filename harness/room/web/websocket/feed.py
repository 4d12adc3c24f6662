"""What one page has yet to be sent. It is worked out when the page can take it, and never queued."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import lru_cache

from pydantic import JsonValue

from harness.room.core.presence import Presence
from harness.room.core.state import RoomState
from harness.room.web.extension import PanelState
from harness.room.web.websocket.messages import encode

_LINES_AT_ONCE = 50


class Feed:
    def __init__(self, presence: Presence, panel_state: PanelState | None) -> None:
        self._presence = presence
        self._panel_state = panel_state
        self._state: RoomState | None = None
        self._commands: list[tuple[str, str]] | None = None
        self._panel: JsonValue = None
        self._line = 0

    def news(self) -> Iterator[list[str | bytes]]:
        """Messages that belong together. What the caller does not take comes again the next time."""
        presence = self._presence
        if (state := presence.state()) is not self._state:
            self._state, commands = state, presence.commands()
            changed, self._commands = commands != self._commands, commands
            first = f'"commands":{encode(commands)},' if changed else ""
            yield [f'{{{first}"state":{_encoded(state)}}}']
        if self._panel_state and (panel := self._panel_state(presence)) != self._panel:
            self._panel = panel
            yield [encode({"panel": panel})]
        lines = presence.chat(after=self._line)
        for start in range(0, len(lines), _LINES_AT_ONCE):
            some = lines[start : start + _LINES_AT_ONCE]
            self._line = some[-1].number
            yield [encode({"chat": [asdict(line) for line in some]})]
        # Last, or a flood would take all that a slow link carries.
        if output := presence.output():
            yield [encode({"reset": output.size}), output.data] if output.reset else [output.data]


@lru_cache(maxsize=32)
def _encoded(state: RoomState) -> str:
    """Once for the whole crowd."""
    return encode(asdict(state))
