"""A project's packages and set-up commands: run once with the network, and kept until their inputs change."""

from sandbox.setup.build import prepare
from sandbox.setup.recipe import Setup
from sandbox.setup.steps import OnProgress, SetupProgress

__all__ = ["OnProgress", "Setup", "SetupProgress", "prepare"]
