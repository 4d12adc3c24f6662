"""The values that a sandbox hands back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

StoppedBy = Literal["interrupt", "kill", "new_shell"]
Trouble = Literal["memory", "processes", "disk", "container_gone"]


@dataclass(frozen=True)
class CommandResult:
    """How a command ended, or that it waits for input."""

    exit_code: int | None
    """None while the command waits for input, and when the container is gone."""
    output: str
    """Clean text: LF line ends, no escape sequences, and only the head and tail of a flood."""
    timed_out: bool = False
    waiting_for_input: bool = False
    stopped_by: StoppedBy | None = None
    """The step that it took to stop the command, if it had to be stopped."""
    shell_replaced: bool = False
    """The shell ended. Its successor has the folder and exports, but no functions or plain variables."""
    trouble: Trouble | None = None
    """The cap that the command ran into, or the loss of the container."""
    cut_bytes: int = 0
    seconds: float = 0.0


@dataclass(frozen=True)
class ShellState:
    """As much of a shell as another shell can take over."""

    cwd: str
    exports: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class FileChanges:
    """Absolute paths in the container, sorted. A folder's path ends in a slash."""

    added: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()
    deleted: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.added or self.changed or self.deleted)


@dataclass(frozen=True)
class ForkResult:
    """What a command did in a throwaway copy of the sandbox."""

    result: CommandResult
    changes: FileChanges
    cwd: str = ""
    """The folder that the command ended in."""
    errors: str = ""
    """The standard error of an inspected fork. A plain one has it in the output."""


@dataclass(frozen=True)
class SetupResult:
    """The result of a set-up, for sandboxes to start from."""

    image: str
    place: Path
    """Holds what it wrote into the workspace."""
