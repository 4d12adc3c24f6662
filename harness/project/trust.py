"""Which project files the user has accepted. A clone can bring one, and a run can change one."""

import hashlib
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from harness.project.file import ProjectError, ProjectFile
from harness.project.schema import Machine, Project
from sandbox.paths import state_dir

_VERSION = 1


class TrustRequest(NamedTuple):
    """One thing that a file asks for."""

    heading: str
    what: str


def is_trusted(file: ProjectFile) -> bool:
    """Only for these very bytes, in this very folder."""
    return bool(_record(file).get("digest") == file.digest)


def accept(file: ProjectFile) -> None:
    asked = [_digest(request) for request in requests(file.project)]
    record = {"version": _VERSION, "file": str(file.path), "digest": file.digest, "requests": asked}
    path = _record_path(file)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        (draft := path.with_suffix(f".{os.getpid()}")).write_text(json.dumps(record))
        draft.replace(path)
    except OSError as error:
        fix = "Set XDG_STATE_HOME to a folder that you can write."
        raise ProjectError(f"Cannot write to {path.parent}: {error.strerror}. {fix}") from None


def new_requests(file: ProjectFile) -> set[TrustRequest] | None:
    """What it did not ask for when it was last accepted. None if it never was."""
    if (known := _record(file).get("requests")) is None:
        return None
    known = set(known)
    return {request for request in requests(file.project) if _digest(request) not in known}


def requests(project: Project) -> list[TrustRequest]:
    """All of it, so that nothing can hide behind a cut."""
    asked = [
        *_of_machine(project, ""),
        *(TrustRequest("Let the sandbox reach", host) for host in project.allow),
        *(TrustRequest("Open on this machine's loopback", port) for port in project.publish),
        *(TrustRequest("Check each task with", command) for command in project.verify),
        *([TrustRequest("Tell the model", project.notes.strip())] if project.notes.strip() else []),
        *([TrustRequest("Run the terminal as", project.user)] if project.user else []),
        *(
            [TrustRequest("Let programs gain rights", "sudo, su and all that is set-uid")]
            if project.setuid
            else []
        ),
    ]
    asked += (TrustRequest("Start more containers", name) for name in project.targets)
    for name, target in project.targets.items():
        asked += _of_machine(target, f" (in {name})")
    for goal in project.goals:
        flag = goal.flag and f"{goal.flag.path} in {goal.flag.target or 'the sandbox'}"
        lines = {"check": goal.check, "in": goal.target, "flag": flag, "solution": goal.solution}
        details = "".join(f"\n{key}: {text}" for key, text in lines.items() if text)
        asked.append(TrustRequest("Set the goals", goal.title + details))
    return asked


def _of_machine(machine: Machine, where: str) -> Iterator[TrustRequest]:
    asked = {
        "Start from the image": [machine.image] if machine.image else [],
        "Install": [" ".join(machine.packages)] if machine.packages else [],
        "Run once, with the network and a copy of your files": list(machine.setup),
        "Keep running": [f"{name}: {command}" for name, command in machine.services.items()],
        "Set": [f"{name}={value}" for name, value in machine.env.items()],
    }
    return (TrustRequest(heading + where, what) for heading, all_ in asked.items() for what in all_)


def _digest(request: TrustRequest) -> str:
    return hashlib.sha256(json.dumps(request).encode()).hexdigest()[:32]


def _record_path(file: ProjectFile) -> Path:
    return state_dir() / "trust" / f"{hashlib.sha256(os.fsencode(file.path.parent)).hexdigest()[:32]}.json"


def _record(file: ProjectFile) -> dict[str, Any]:
    """One that is damaged, or of another version, grants nothing."""
    try:
        record = json.loads(_record_path(file).read_bytes())
    except (OSError, ValueError):
        return {}
    return record if isinstance(record, dict) and record.get("version") == _VERSION else {}
