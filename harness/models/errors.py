"""What a provider raises, whichever server is behind it."""

from sandbox.errors import CodriverError


class ModelError(CodriverError):
    """The server or the model is missing, or failed beyond retrying."""


class ContextOverflow(ModelError):
    """The prompt does not fit in the model's context."""


class ToolsRejected(ModelError):
    """The model or its server does not take native tools."""
