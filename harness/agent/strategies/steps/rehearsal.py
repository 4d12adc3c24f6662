"""Try a command in a fork, and see what it did."""

import posixpath
import secrets
import shlex
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from harness.agent.describe import is_bookkeeping
from harness.agent.strategies.steps.scene import Scene
from harness.shell_syntax import SimpleCommand, simple_commands
from sandbox import Sandbox
from sandbox.results import CommandResult, FileChanges

_SECONDS = 20
_MOST_FILES_READ = 12
_MOST_BYTES_READ = 3000


class Edit(NamedTuple):
    before: str
    after: str


@dataclass(frozen=True)
class Trial:
    command: str
    result: CommandResult
    """Its output is the standard output alone."""
    errors: str = ""
    changes: FileChanges = field(default_factory=FileChanges)
    """Without caches and the insides of repositories."""
    changed_git: bool = False
    moved_refs: bool = False
    """Whether it changed more of a repository than its index."""
    contents: dict[str, str] = field(default_factory=dict)
    """How the files that it wrote begin."""
    edits: dict[str, Edit] = field(default_factory=dict)
    """Of the changed files that are short enough to read whole."""

    @property
    def output(self) -> str:
        return self.result.output.strip()

    @cached_property
    def simple_commands(self) -> list[SimpleCommand]:
        return simple_commands(self.command) or []


async def rehearse(box: Sandbox, command: str) -> Trial:
    mark = secrets.token_hex(8)
    errors = f"/dev/shm/{mark}"
    # Through a pipe, so that `exit` or `exec` in the command cannot skip the report.
    running = f"eval {shlex.quote(command)} 2>{errors} | cat; code=${{PIPESTATUS[0]}}"
    fork = await box.fork(f"{running}; printf {mark}; head -c 2000 {errors}; exit $code", timeout=_SECONDS)
    output, _, error_text = fork.result.output.partition(mark)
    result = CommandResult(fork.result.exit_code, output, fork.result.timed_out)
    every = fork.changes
    # A cache comes by itself, and goes only on purpose.
    deleted = tuple(path for path in every.deleted if "/.git/" not in path)
    changes = FileChanges(_work(every.added), _work(every.changed), deleted)
    in_git = [path for path in every.added + every.changed + every.deleted if _is_git_state(path)]
    changed_git, moved_refs = bool(in_git), any(not path.endswith("/index") for path in in_git)
    written = [path for path in changes.added + changes.changed if not path.endswith("/")]
    trial = Trial(command, result, error_text.strip(), changes, changed_git, moved_refs)
    return await _with_contents(box, trial, written) if written and result.exit_code == 0 else trial


async def after(box: Sandbox, scene: Scene, command: str, follower: str) -> Trial:
    """How `follower` fares once `command` has run."""
    return await rehearse(box, f"{_quietly(command)}\ncd {shlex.quote(scene.cwd)}\n{follower}")


async def _with_contents(box: Sandbox, trial: Trial, paths: list[str]) -> Trial:
    mark, paths = secrets.token_hex(8), paths[:_MOST_FILES_READ]
    share = _MOST_BYTES_READ * min(len(paths), 4) // len(paths)
    reads = [f"printf {mark}; head -c {share} {shlex.quote(path)} 2>/dev/null || echo ." for path in paths]
    fork = await box.fork("\n".join([*reads, _quietly(trial.command), *reads]), timeout=_SECONDS)
    texts = fork.result.output.split(mark)[1:]
    versions = dict(zip(paths, map(Edit, texts, texts[len(paths) :]), strict=False))
    edits = {
        path: edit
        for path, edit in versions.items()
        if path in trial.changes.changed and max(len(text.encode()) for text in edit) < share - 100
    }
    return replace(trial, contents={path: edit.after for path, edit in versions.items()}, edits=edits)


def _quietly(command: str) -> str:
    return f"(eval {shlex.quote(command)}) >/dev/null 2>&1"


def _work(paths: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(path for path in paths if not is_bookkeeping(path))


def _is_git_state(path: str) -> bool:
    scratch = ("ORIG_HEAD", "FETCH_HEAD", "COMMIT_EDITMSG")
    return "/.git/" in path and "/objects/" not in path and posixpath.basename(path) not in scratch
