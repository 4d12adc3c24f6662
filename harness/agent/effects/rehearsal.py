"""Try a command in a fork, and see what it did."""

import shlex
from dataclasses import dataclass, field

from harness.agent.effects.collect import read_changes
from harness.agent.effects.processes import without_wrappers
from harness.agent.effects.values import Effects
from sandbox import FileChanges, Sandbox


@dataclass(frozen=True)
class Rehearsal:
    exit_code: int | None
    timed_out: bool = False
    output: str = ""
    """The standard output alone."""
    errors: str = ""
    """The head and tail of the standard error."""
    effects: Effects = field(default_factory=Effects)
    changes: FileChanges = field(default_factory=FileChanges)
    """Every path, with caches and git's own files."""
    missed_network: bool = False
    """Whether it tried to reach a host or a server. A fork has neither."""


async def rehearse(box: Sandbox, command: str, *, timeout: float = 20) -> Rehearsal:
    seen = await box.inspect_fork(command, read_changes, timeout=timeout)
    files, repositories = seen.found or ((), ())
    processes = tuple(map(shlex.join, without_wrappers(seen.processes)))
    effects = Effects(seen.start, files, repositories, processes, seen.shell)
    fork, result = seen.fork, seen.fork.result
    return Rehearsal(
        result.exit_code,
        result.timed_out,
        result.output,
        fork.errors,
        effects,
        fork.changes,
        seen.missed_network,
    )
