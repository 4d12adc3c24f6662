"""The base of all our errors, and what can go wrong with a sandbox."""

import shlex
from collections.abc import Sequence


class CodriverError(Exception):
    """Something that the user can fix. The message is one line: the cause, then what to do."""


class SandboxError(CodriverError):
    """podman, the image or the container is not in a state to do what was asked."""


class SandboxGone(SandboxError):
    """The container has stopped, or was removed."""


class InUse(SandboxError):
    """Another process holds the sandbox's terminal."""


class FileError(SandboxError):
    """One file could not be read or written. The sandbox itself is fine."""


class InputRefused(SandboxError):
    """The text could not have arrived whole, so none of it was typed. The program still waits."""


class WorkspaceError(SandboxError):
    """A folder could not be copied in, or its changes could not be applied or undone."""


class NeedsChoice(WorkspaceError):
    """An apply was refused, and only the user can say how to go on. `fix` has {} for the command."""

    def __init__(self, cause: str, fix: str, paths: Sequence[str] = ()) -> None:
        self._cause, self._fix, self._paths = cause, fix, paths
        super().__init__(self.advice("apply", ()))

    def advice(self, command: str, paths: Sequence[str]) -> str:
        """`paths` are those that the user named."""
        named = shlex.join(f"./{path}" if path.startswith("-") else path for path in self._paths or paths)
        return f"{self._cause} {self._fix.format(f'{command} {named}'.rstrip())}"


class WouldLoseWork(SandboxError):
    """Something was not removed, because it holds the only copy of some work."""
