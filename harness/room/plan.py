"""What `room open` asks of the room's process."""

from typing import Literal

from harness.agent.settings import RunSettings
from harness.room.web.options import WebOptions
from harness.sandbox_source import SandboxSource
from harness.value import Value


class RoomPlan(Value):
    name: str
    model: str | None = None
    base_url: str | None = None
    settings: RunSettings = RunSettings()
    approve: Literal["ask", "never"] | None = None
    source: SandboxSource = SandboxSource()
    listen: tuple[str, int] | None = None
    web: WebOptions | None = None
