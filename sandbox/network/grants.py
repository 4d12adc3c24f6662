"""What a sandbox has been allowed and has published so far. Its gateway writes this; anyone reads it."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from sandbox.errors import SandboxError
from sandbox.state_files import require_known_version

_VERSION = 1
_FILE = "network.json"


def has_grants(state_folder: Path) -> bool:
    return (state_folder / _FILE).exists()


@dataclass(frozen=True)
class Published:
    port: int
    host_port: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.host_port}"

    def __str__(self) -> str:
        return f"port {self.port} is at {self.url}"


@dataclass(frozen=True)
class Grants:
    allowed: tuple[str, ...] = ()
    published: tuple[Published, ...] = ()

    @classmethod
    def read(cls, state_folder: Path) -> "Grants | None":
        """None if the sandbox has never had a gateway."""
        try:
            stored = json.loads((state_folder / _FILE).read_bytes())
            require_known_version(stored["version"], _VERSION)
            return cls(tuple(stored["allowed"]), tuple(Published(**each) for each in stored["published"]))
        except FileNotFoundError:
            return None
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise SandboxError(f"{state_folder / _FILE} is damaged. Delete it.") from error

    def write(self, state_folder: Path) -> None:
        draft = state_folder / f"{_FILE}.draft"
        draft.write_text(json.dumps({"version": _VERSION, **asdict(self)}))
        draft.replace(state_folder / _FILE)
