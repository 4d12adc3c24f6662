"""A small model works where it stands, whatever folder the step names. Notice that, and move the work."""

import posixpath
import re
import shlex

from harness.agent.strategies.steps.brief import Brief
from harness.agent.strategies.steps.rehearsal import Trial


def misplaced(trial: Trial, brief: Brief) -> str | None:
    folder = _missed_folder(trial, brief)
    return folder and f"what it makes is not in {brief.scene.shown(folder)}"


def in_its_place(command: str, trial: Trial, brief: Brief) -> str | None:
    if not (folder := _missed_folder(trial, brief)) or "<<" in command:
        return None
    scene = brief.scene
    for path in scene.named:
        name, whole = re.escape(shlex.quote(scene.shown(path))), shlex.quote(path).replace("\\", r"\\")
        command = re.sub(rf"(?<= ){name}(?![\w.-])", whole, command)
    moved = brief.placed(command, folder)
    return moved if scene.is_folder(folder) else f"mkdir -p {shlex.quote(scene.shown(folder))} && {moved}"


def _missed_folder(trial: Trial, brief: Brief) -> str | None:
    scene, changes = brief.scene, trial.changes
    here = [path for path in changes.added if posixpath.dirname(path.rstrip("/")) == scene.cwd]
    if not here or brief.base != scene.cwd or brief.says(r"here\b|home\b|current (?:folder|dir)"):
        return None
    if brief.place and posixpath.basename(brief.place) not in trial.command:
        return brief.place
    # Files were tidied out of their folder, into new ones that nobody named.
    left = [
        folder for folder in scene.named if any(path.startswith(f"{folder}/") for path in changes.deleted)
    ]
    is_tidied = brief.says("sub.?(?:folder|dir)") and all(path.endswith("/") for path in here)
    is_unnamed = any(posixpath.basename(path.rstrip("/")) not in scene.task for path in here)
    return left[0] if len(left) == 1 and is_tidied and is_unnamed else None
