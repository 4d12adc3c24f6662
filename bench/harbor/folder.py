"""Reads a task's folder: task.toml, instruction.md, environment/, tests/ and solution/."""

import re
from collections.abc import Mapping
from pathlib import Path

from bench.harbor.config import HarborConfig, read_config
from bench.harbor.image import require_root
from bench.harbor.variables import resolve
from bench.tasks.digests import digest_files
from bench.tasks.suite_file import read_text
from bench.tasks.task import HarborFolder, SuiteError, Task, TaskRefused
from harness.cli.console import printable
from sandbox.errors import SandboxError

_CANARY = re.compile(r"(#|<!--).*canary", re.IGNORECASE)
_PARTS = ("instruction.md", "environment", "environment/Dockerfile", "tests", "solution")


def task_folders(root: Path) -> list[Path]:
    """The folder itself if it is a task, or else the tasks one or two levels below it."""
    for pattern in ("task.toml", "*/task.toml", "*/*/task.toml"):
        if found := sorted(root.glob(pattern)):
            return [file.parent for file in found]
    for old in (*root.glob("run-tests.sh"), *root.glob("*/run-tests.sh")):
        raise SuiteError(f"{old.parent} is a Terminal-Bench 1 task. Convert it with `harbor tasks migrate`.")
    return []


def read_task(folder: Path, variables: Mapping[str, str]) -> Task:
    """A task that cannot run as written comes back with its `refusal`, so that the others still can."""
    folder = folder.resolve()
    config = read_config(folder / "task.toml")
    details, refusal = None, ""
    try:
        details = _details(folder, config, variables)
    except (TaskRefused, SandboxError) as error:
        refusal = str(error)
    return Task(
        id=printable(" ".join(folder.name.split()))[:120] or "unnamed",
        category=str(config.metadata.get("category") or "other").lower()[:60],
        level=str(config.metadata.get("difficulty") or "unrated").lower()[:60],
        source=config.source or "",
        instruction="(not read)" if refusal else _instruction(folder),
        verify="/tests/test.sh",
        solution="/solution/solve.sh" if (folder / "solution/solve.sh").is_file() else "",
        verify_timeout=config.verifier.timeout_sec or 600,
        harbor=details,
        refusal=refusal,
    )


def _details(folder: Path, config: HarborConfig, variables: Mapping[str, str]) -> HarborFolder:
    unsupported = config.unsupported()
    unsupported += ["docker-compose"] if any(folder.glob("environment/docker-compose.y*ml")) else []
    if unsupported:
        raise TaskRefused(f"codriver does not support {', or '.join(unsupported)}. Run it in Harbor.")
    for part in _PARTS:
        # Following the link would hand the task a file or folder of the host's.
        if (folder / part).exists() and not (folder / part).resolve().is_relative_to(folder):
            raise TaskRefused(f"{part} is a link that leaves the task's folder. Put a copy in its place.")
    if config.agent.user_name:
        require_root(config.agent.user_name, "agent.user")
    environment = config.environment
    return HarborFolder(
        path=str(folder),
        digest=digest_files(folder, folder.rglob("*")),
        image=environment.docker_image,
        workdir=environment.workdir,
        variables=resolve(environment.env, variables),
        verifier_variables=resolve(config.verifier.env, variables),
        solution_variables=resolve(config.solution.env, variables),
        agent_user=config.agent.user_name,
        verifier_user=config.verifier.user_name,
        agent_seconds=config.agent.timeout_sec,
        network=config.networks() == {"public"},
        limits=config.limits(),
        healthcheck=environment.healthcheck,
    )


def _instruction(folder: Path) -> str:
    where = f"{folder}: task {folder.name!r}"
    for needed in ("instruction.md", "tests/test.sh"):
        if not (folder / needed).is_file():
            raise SuiteError(f"{where}: {needed} is missing.")
    instruction = _without_canary(read_text(folder / "instruction.md"))
    if not instruction:
        raise SuiteError(f"{where}: instruction.md is empty.")
    return instruction


def _without_canary(text: str) -> str:
    """Benchmarks mark their files against training with a first line that is not part of the task."""
    lines = text.strip().split("\n")
    start = next((n for n, line in enumerate(lines) if not _CANARY.match(line)), len(lines))
    return "\n".join(lines[start:]).strip()
