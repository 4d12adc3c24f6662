"""The user that a sandbox's terminal runs as."""

import re
from dataclasses import dataclass
from pathlib import Path

from sandbox.errors import SandboxError

_NAME = re.compile(r"[a-z_][a-z0-9_-]{0,31}")


@dataclass(frozen=True)
class Account:
    name: str
    setuid: bool = False
    """Whether set-uid programs, such as sudo, gain their owner's rights."""

    def __post_init__(self) -> None:
        if not _NAME.fullmatch(self.name):
            raise SandboxError(
                f"{self.name[:60]!r} cannot name a user. "
                "Use up to 32 small letters, digits, '-' or '_', starting with a letter."
            )

    @property
    def is_root(self) -> bool:
        return self.name == "root"

    @property
    def can_be_root(self) -> bool:
        return self.is_root or self.setuid

    @property
    def home(self) -> str:
        return "/root" if self.is_root else f"/home/{self.name}"

    @property
    def environment(self) -> tuple[str, ...]:
        """In place of the image's, which are root's."""
        return f"USER={self.name}", f"LOGNAME={self.name}", f"HOME={self.home}"

    @property
    def options(self) -> tuple[str, ...]:
        """For `podman exec` and `podman run`."""
        return f"--user={self.name}", *(f"--env={pair}" for pair in self.environment)

    @property
    def script(self) -> str:
        """Bash for root that makes the user where the image lacks them."""
        source = Path(__file__).with_name("user.bash").read_text(encoding="utf-8")
        return ":" if self.is_root else f"user={self.name}\n{source}"
