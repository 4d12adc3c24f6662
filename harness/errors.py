"""The base of all our errors. It is defined in `sandbox`, the lowest layer, whose errors share it."""

from sandbox.errors import CodriverError

__all__ = ["CodriverError"]
