"""Put names where a step says "it" or "the copy", since the model does not look back."""

import posixpath
import re
import shlex
from dataclasses import replace

from harness.agent.strategies.steps.brief import Done
from harness.agent.strategies.steps.clauses import Step
from harness.agent.strategies.steps.scene import Scene

_IN_THAT_FOLDER = (
    r"\b(in|into|inside) (?:it|there|(?:the|that) (?:\w+ one|(?:new )?(?:folder|directory)))"
    r"(?=[.,;]|$| (?:with|saying|containing|that says)\b)"
)
_THAT_FILE = r"(?i)\b(ignore|untrack|tracking|unstage) (?:just |only )?(?:it|th(?:at|is) (?:one|file))\b"
_REPORTING_VERBS = ("count", "export", "list", "save", "store", "write")
_DROPPED_IN = re.compile(
    r"(?i)\b(?P<verb>drop|toss|throw) (?P<what>\S+) (?:in|into|inside) (?:the |my )?(?P<where>\S*\w)"
)
_RENAMED = re.compile(r"(?i)\b(?:copy|rename) \S+ (?:to|as) (\S+\.\w+)$")


def spelled_out(step: Step, scene: Scene, base: str, done: tuple[Done, ...]) -> Step:
    """The step with its names as they must be typed."""
    step = _as_a_move(step, scene, base, done)
    text = _without_references(scene.with_quotes(step.text), scene, base, done)
    if base != scene.cwd and step.verb in _REPORTING_VERBS:
        for name in scene.new_names(step.clause):  # a report on a repository does not belong in it
            text = text.replace(name, shlex.quote(scene.absolute(name)))
    return replace(step, text=text, clause=_without_references(step.clause, scene, base, done))


def _as_a_move(step: Step, scene: Scene, base: str, done: tuple[Done, ...]) -> Step:
    """To drop a file in a folder is not to delete anything, unless it is in there already."""
    found = _DROPPED_IN.search(step.clause)
    if not found or found["verb"].lower() != step.verb or re.search(r"(?i)\b(?:keep|copy|too)\b", step.text):
        return step
    renamed = _RENAMED.search(done[-1].text) if done and found["what"] == "it" else None
    what = renamed[1] if renamed else found["what"]
    path, folder = scene.absolute(what, base), scene.absolute(found["where"], base)
    is_outside = what == "it" or (path in scene.sizes and not path.startswith(f"{folder}/"))
    if not (is_outside and scene.is_folder(folder)):
        return step
    order = f"move {what} into {found['where']}"
    return Step(step.text.replace(found[0], order), step.clause.replace(found[0], order), "move")


def _without_references(text: str, scene: Scene, base: str, done: tuple[Done, ...]) -> str:
    """With names for "the original", "the copy" and "it", taken from the task and the step before."""
    if len(files := [path for path in scene.named if not scene.is_folder(path)]) == 1:
        only = shlex.quote(scene.shown(files[0], base))
        text = re.sub(_THAT_FILE, lambda found: f"{found[1]} {only}", text)
    if not done or not (earlier := scene.named_in(done[-1].text)):
        return text
    earlier.sort(key=lambda path: _position(path, done[-1].text, scene))
    first, last = (shlex.quote(scene.shown(path, base)) for path in (earlier[0], earlier[-1]))
    text = re.sub(r"the original\b(?: file)?", lambda _: first, text)
    if first != last:
        text = re.sub(r"the (?:copy|new (?:file|one))\b", lambda _: last, text)
    if done[-1].command.startswith("mkdir") and scene.is_folder(earlier[-1]):
        text = re.sub(_IN_THAT_FOLDER, lambda found: f"{found[1]} {last}", text)
    return text


def _position(path: str, text: str, scene: Scene) -> int:
    """By the longest spelling that is there, since a copy often has the original's name."""
    spellings = (path, scene.shown(path), posixpath.basename(path))
    places = (re.search(rf"{re.escape(name)}(?![\w-]|\.\w)", text) for name in spellings)
    return next((place.start() for place in places if place), -1)
