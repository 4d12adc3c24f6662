"""A closed podman container with one lasting terminal, its files and its forks."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sandbox.errors import InputRefused, SandboxError
    from sandbox.limits import Limits
    from sandbox.network.grants import Published
    from sandbox.network.log import ConnectionLogReader, LoggedConnection
    from sandbox.results import CommandResult, FileChanges, ForkResult, ShellState
    from sandbox.sandbox import Sandbox
    from sandbox.terminal import Terminal, hand_over
    from sandbox.workspace import ChangeSet, Synced
    from sandbox.workspace.apply.transaction import Applied

__all__ = [
    "Applied",
    "ChangeSet",
    "CommandResult",
    "ConnectionLogReader",
    "FileChanges",
    "ForkResult",
    "InputRefused",
    "Limits",
    "LoggedConnection",
    "Published",
    "Sandbox",
    "SandboxError",
    "ShellState",
    "Synced",
    "Terminal",
    "hand_over",
]
_MODULES = {
    "errors": ("InputRefused", "SandboxError"),
    "limits": ("Limits",),
    "network.grants": ("Published",),
    "network.log": ("ConnectionLogReader", "LoggedConnection"),
    "results": ("CommandResult", "FileChanges", "ForkResult", "ShellState"),
    "sandbox": ("Sandbox",),
    "terminal": ("Terminal", "hand_over"),
    "workspace": ("ChangeSet", "Synced"),
    "workspace.apply.transaction": ("Applied",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Loaded on first use, so that importing the errors or results alone costs nothing."""
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"sandbox.{module}"), name)
        raise AttributeError(f"module 'sandbox' has no attribute {name!r}")
