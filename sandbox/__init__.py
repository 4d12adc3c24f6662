"""A closed podman container with one lasting terminal, its files and its forks."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sandbox.errors import SandboxError
    from sandbox.limits import Limits
    from sandbox.results import CommandResult, FileChanges
    from sandbox.sandbox import Sandbox

__all__ = ["CommandResult", "FileChanges", "Limits", "Sandbox", "SandboxError"]
_MODULES = {
    "CommandResult": "results",
    "FileChanges": "results",
    "Limits": "limits",
    "Sandbox": "sandbox",
    "SandboxError": "errors",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Loaded on first use, so that importing the errors or results alone costs nothing."""
        if name not in _MODULES:
            raise AttributeError(f"module 'sandbox' has no attribute {name!r}")
        return getattr(import_module(f"sandbox.{_MODULES[name]}"), name)
