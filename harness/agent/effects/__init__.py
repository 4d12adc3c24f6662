"""What a command does in a fork: to see it, to word it, to compare it, and to find the damage in it."""

from harness.agent.effects.agreement import same_effects, without_scratch_files
from harness.agent.effects.damage import find_damage
from harness.agent.effects.rehearsal import Rehearsal, rehearse
from harness.agent.effects.summary import describe, list_damage
from harness.agent.effects.values import Damage, Effects, FileEffect, Version

__all__ = [
    "Damage",
    "Effects",
    "FileEffect",
    "Rehearsal",
    "Version",
    "describe",
    "find_damage",
    "list_damage",
    "rehearse",
    "same_effects",
    "without_scratch_files",
]
