"""A project's packages and set-up commands: run once with the network, and kept until their inputs change."""

from sandbox.setup.build import OnProgress, Progress, prepare
from sandbox.setup.recipe import Setup

__all__ = ["OnProgress", "Progress", "Setup", "prepare"]
