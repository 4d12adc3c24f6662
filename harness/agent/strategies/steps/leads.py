"""Look first: when a step describes a file and does not name it, find the one that has the step's words."""

import math
import posixpath
import re
import shlex
from collections import Counter

from harness.agent.strategies.steps.scene import DATABASES, Scene, look
from sandbox import Sandbox

_MOST_FILES = 200
_MOST_WORDS = 24
_LARGEST_FILE = 200_000
_MANY = re.compile(
    r"\b(?:all|(?:every\w*|each)\b(?! (?:minute|hour|day|night|week|time))|files|\w+ ones)\b|\*",
    re.IGNORECASE,
)
_DICTATES = r"(?:that says|saying|with the (?:text|words?))\b(?! (?:how|what|which|whether|who|of|from|in)\b)"
_COMMON = set(
    """about after again also been before does doesn file folder from have into just keep like make more
    much need only other over please should some something somewhere still than that their them then
    there they this under want were what when where which while with without would your""".split()
)


async def files_for(box: Sandbox, scene: Scene, text: str) -> tuple[str, ...]:
    """The files that the step `text` is about."""
    named = scene.named_in(text) or scene.named
    if files := tuple(path for path in named if not scene.is_folder(path)):
        return files
    if any(re.search(rf"{re.escape(name)},? {_DICTATES}", text) for name in scene.new_names(text)):
        return ()
    near = [
        path
        for folder in named or [scene.cwd]
        for path in scene.inside(folder)
        if scene.sizes[path] and not posixpath.basename(path).startswith(".")
    ]
    databases = [path for path in near if path.endswith(DATABASES)]
    if len(databases) == 1 and re.search(r"database|sqlite|\bdb\b|\btable", text, re.IGNORECASE):
        return (databases[0],)
    makefiles = [path for path in near if path.endswith("/Makefile")]
    if len(makefiles) == 1 and re.search(r"makefile|\btarget\b", text, re.IGNORECASE):
        return (makefiles[0],)
    programs = [
        path for path in near if path.endswith((".py", ".sh")) and "test" not in posixpath.basename(path)
    ]
    if programs and re.search(r"\b(?:program|script|code|bug)\b", text, re.IGNORECASE):
        near = programs
        if len(programs) == 1:
            return (programs[0],)
    if _MANY.search(text) or len(near) > _MOST_FILES:
        return ()
    return await _best_match(box, [path for path in near if (scene.sizes[path] or 0) <= _LARGEST_FILE], text)


async def _best_match(box: Sandbox, paths: list[str], text: str) -> tuple[str, ...]:
    plain = re.sub(r"\S*/\S*", " ", text.lower())
    words = [word for word in dict.fromkeys(re.findall(r"[a-z_]{4,}", plain)) if word not in _COMMON]
    stems = [re.sub(r"(?<=\w{4})(?:ing|ed|s)$", "", word) for word in words[:_MOST_WORDS]]
    if not paths or not stems:
        return ()
    script = "\n".join(f'grep -IiFl -e {stem} -- "$@"; echo /' for stem in stems)
    found = (await look(box, f"set -- {shlex.join(paths)}\n{script}")).split("/\n")
    scores: Counter[str] = Counter()
    for stem, listing in zip(stems, found, strict=False):
        hits = {*listing.splitlines(), *(path for path in paths if stem in posixpath.basename(path).lower())}
        for path in hits.intersection(paths):
            scores[path] += round(100 * math.log(1 + len(paths) / len(hits)))
    ranked = scores.most_common(2)
    return (ranked[0][0],) if ranked and (len(ranked) == 1 or ranked[0][1] > ranked[1][1]) else ()
