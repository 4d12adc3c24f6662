"""Model providers: one adapter each, all giving the same Turn."""

from harness.calls import ToolSpec
from harness.models.errors import ContextOverflow, ModelError, ToolsRejected
from harness.models.turn import Message, ModelInfo, NativeCall, Provider, Request, Turn, Usage

__all__ = [
    "ContextOverflow",
    "Message",
    "ModelError",
    "ModelInfo",
    "NativeCall",
    "Provider",
    "Request",
    "ToolSpec",
    "ToolsRejected",
    "Turn",
    "Usage",
]
