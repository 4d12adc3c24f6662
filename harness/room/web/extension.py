"""What a lab adds to the server."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web
from pydantic import JsonValue

from harness.room.core.presence import Presence
from harness.room.web.assets import address_of

PanelState = Callable[[Presence], JsonValue]


@dataclass(frozen=True)
class Extension:
    folder: Path | None = None
    """Under harness/. Its pages, scripts and styles are served to anyone."""
    panel: str | None = None
    """A module in it, which the room's page mounts. A style sheet of the same name comes with it."""
    panel_state: PanelState | None = None
    owner_page: str | None = None
    """A page in it, where the owner's link lands."""
    routes: Sequence[web.RouteDef] = ()

    def address(self, name: str | None, suffix: str | None = None) -> str | None:
        if not (self.folder and name):
            return None
        file = (self.folder / name).with_suffix(suffix) if suffix else self.folder / name
        return address_of(file) if file.exists() else None
