"""A small model works where it stands, whatever place the step names. Notice that, and move the work."""

import posixpath
import re
import shlex

from harness.agent.strategies.steps.brief import Brief
from harness.agent.strategies.steps.rehearsal import Trial

_MAKING_VERBS = ("", "create", "extract", "generate", "make", "set", "touch", "unpack", "unzip", "write")
_GIVES_A_PLACE = r"(?:in|into|inside|under|on|at|to|for|beside|there|where|every|each|temp\w*|tmp|home)\b"


def misplaced(trial: Trial, brief: Brief) -> str | None:
    if _links_backwards(trial, brief):
        return "it links the wrong way round"
    if stray := _in_an_invented_folder(trial, brief):
        return f"the task does not name {brief.scene.shown(posixpath.dirname(stray))}"
    folder = _missed_folder(trial, brief) or _missed_destination(trial, brief)
    return folder and f"what it makes is not in {brief.scene.shown(folder)}"


def in_its_place(command: str, trial: Trial, brief: Brief) -> str | None:
    if _links_backwards(trial, brief):
        return re.sub(r"^(ln -\w+) (\S+) (\S+)$", r"\1 \3 \2", command)
    if stray := _in_an_invented_folder(trial, brief):
        name = posixpath.basename(stray)
        return re.sub(rf"[\w~./-]*/{re.escape(name)}(?![\w.-])", lambda _: name, command)
    if not (folder := _missed_folder(trial, brief)) or "<<" in command:
        return None
    scene = brief.scene
    for path in scene.named:
        name, whole = re.escape(shlex.quote(scene.shown(path))), shlex.quote(path).replace("\\", r"\\")
        command = re.sub(rf"(?<= ){name}(?![\w.-])", whole, command)
    moved = brief.placed(command, folder)
    return moved if scene.is_folder(folder) else f"mkdir -p {shlex.quote(scene.shown(folder))} && {moved}"


def _links_backwards(trial: Trial, brief: Brief) -> bool:
    """Of two paths in a step, the one that is not there yet can only be the link."""
    scene = brief.scene
    links = [one.words[-2:] for one in trial.simple_commands if one.program == "ln"]
    return any(
        target.startswith(("/", "~"))
        and scene.absolute(target) not in scene.sizes
        and scene.absolute(link, brief.base) in scene.named
        for target, link in (pair for pair in links if len(pair) == 2)
        if not brief.says(rf"(?:at|to) {re.escape(target)}(?![\w/-])")
    )


def _in_an_invented_folder(trial: Trial, brief: Brief) -> str | None:
    """A new thing for which the task gives no place belongs here."""
    scene = brief.scene
    called = re.findall(r"\b(?:folder|directory) (?:called|named) ([\w-]+)(?![\w/-]|\.\w)", brief.step.clause)
    if brief.step.verb not in ("create", "make") or brief.says(_GIVES_A_PLACE):
        return None
    near = {scene.cwd, brief.base, *scene.named, *map(posixpath.dirname, scene.named)}
    for path in (path.rstrip("/") for path in trial.changes.added):
        folder, name = posixpath.split(path)
        hint = posixpath.basename(folder).lower().lstrip(".").removesuffix("s")  # "a test" may go in tests
        is_said = folder in near or hint in scene.task.lower()
        if name in called + brief.new_names and f"/{name}" in trial.command and not is_said:
            return path
    return None


def _missed_destination(trial: Trial, brief: Brief) -> str | None:
    """Something must arrive in the folder that a copy or a move goes to."""
    scene = brief.scene
    targets = re.findall(r"\b(?<!next )(?:to|into) ([\w~./-]*\w)/?(?=[.,;]?$|[.,;] )", brief.step.clause)
    if brief.step.verb not in ("copy", "move") or len(targets) != 1 or trial.changed_git:
        return None
    folder = scene.absolute(targets[0], brief.base)
    is_a_place = scene.is_folder(folder) or targets[0].startswith(("/", "~"))
    arrivals = [path for path in trial.changes.added + trial.changes.changed if not path.endswith("/")]
    # By its name, since the folder may be a link, or be meant from somewhere else.
    has_arrived = any(f"/{posixpath.basename(folder)}/" in f"{path}/" for path in arrivals)
    has_arrived |= bool(re.fullmatch(rf"(?:cp|mv) (?!-\w*t).* {re.escape(targets[0])}/?", trial.command))
    return folder if is_a_place and arrivals and not has_arrived else None


def _missed_folder(trial: Trial, brief: Brief) -> str | None:
    scene, changes = brief.scene, trial.changes
    here = [path for path in changes.added if posixpath.dirname(path.rstrip("/")) == scene.cwd]
    if not here or brief.base != scene.cwd or brief.says(r"here\b|home\b|current (?:folder|dir)"):
        return None
    is_source = brief.step.verb not in _MAKING_VERBS and not brief.says("into|called|named")
    if brief.place and not is_source and posixpath.basename(brief.place) not in trial.command:
        return brief.place
    # Files were tidied out of their folder, into new ones that nobody named.
    left = [
        folder for folder in scene.named if any(path.startswith(f"{folder}/") for path in changes.deleted)
    ]
    is_tidied = brief.says("sub.?(?:folder|dir)") and all(path.endswith("/") for path in here)
    is_unnamed = any(posixpath.basename(path.rstrip("/")) not in scene.task for path in here)
    return left[0] if len(left) == 1 and is_tidied and is_unnamed else None
