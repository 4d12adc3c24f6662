"""Look before asking: a short transcript of what a person would check first."""

import posixpath
import re
import shlex
from collections.abc import Iterator

from harness.agent.strategies.steps.scene import DATABASES, Scene, look
from sandbox import Sandbox

_MOST_NAMES = 10
_MOST_FILES = 2
_SMALL_FILE = 200
_MOST_CHARACTERS = 900
_ARCHIVES = (".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz")
_DATA = (".csv", ".tsv", ".json", ".jsonl", ".log", *DATABASES)


async def gather(box: Sandbox, scene: Scene, text: str, base: str, about: tuple[str, ...]) -> str:
    """Facts for the step `text`, with paths as seen from `base`. Every line costs the model time."""
    named = scene.named_in(text) or scene.named
    folders = [path for path in named if scene.is_folder(path)]
    files = list(about) or _telling_files(scene, folders or [base])
    listed = [] if base == scene.repository else folders[:2] if named else [base]
    # The names in a big folder are only a sample, and distract more than they tell.
    parts = [
        _listing(scene, folder, base) for folder in listed if len(scene.children(folder)) <= 3 * _MOST_NAMES
    ]
    is_relevant = base != scene.repository or "conflict" in text  # git seldom cares what is in a file
    looks = list(_git_looks(text)) if base == scene.repository else []
    looks += [_file_look(scene, path, base, text) for path in files[:_MOST_FILES] if is_relevant]
    for label, script in looks:
        output = await look(box, f"cd {shlex.quote(base)} && {{ {script}; }} | cut -c1-150 | head -c 450")
        if output.strip() and "\0" not in output:
            parts.append(f"$ {label}\n{output.rstrip()}")
    return "\n".join(part for part in parts if part)[:_MOST_CHARACTERS]


def _telling_files(scene: Scene, folders: list[str]) -> list[str]:
    """With no file named, one data file shows what its like are made of."""
    data = [path for folder in folders for path in scene.inside(folder) if path.endswith(_DATA)]
    return data[:1] if len({posixpath.splitext(path)[1] for path in data}) == 1 else []


def _listing(scene: Scene, folder: str, base: str) -> str:
    if f"{folder}/HEAD" in scene.sizes:  # the insides of a bare repository only mislead
        return ""
    inner = folder
    while len(only := scene.children(inner)) == 1 and scene.is_folder(only[0]) and scene.children(only[0]):
        inner = only[0]
    paths = [path for path in scene.children(inner) if not posixpath.basename(path).startswith(".")]
    names = [shlex.quote(scene.shown(path, folder)) + "/" * scene.is_folder(path) for path in paths]
    command = "ls" if folder == base else f"ls {shlex.quote(scene.shown(folder, base))}"
    return (
        f"$ {command}\n{' '.join(names[:_MOST_NAMES])}{' ...' * (len(names) > _MOST_NAMES)}" if names else ""
    )


def _git_looks(text: str) -> Iterator[tuple[str, str]]:
    if re.search(r"change|edit|stag|stash|conflict", text, re.IGNORECASE):
        yield "git status -s", "git status -s | head -n 8"
    if re.search(r"branch|merge|switch|rebase", text, re.IGNORECASE):
        yield "git branch", "git branch | head -n 8"
    if re.search(r"revert|cherry|undo|history|earlier|older|ago", text, re.IGNORECASE):
        yield "git log --oneline", "git log --oneline -n 6"
    if re.search(r"stash(?:es|ed)", text, re.IGNORECASE):
        yield "git stash list", "git stash list | head -n 6"


def _file_look(scene: Scene, path: str, base: str, text: str) -> tuple[str, str]:
    name, real = shlex.quote(scene.shown(path, base)), shlex.quote(path)
    if path.endswith(DATABASES):
        return (
            f"sqlite3 {name} .schema",
            f"sqlite3 -readonly {real} .schema | tr -s ' \\n' ' ' | sed 's/; /;\\n/g'",
        )
    if path.endswith(_ARCHIVES):
        return f"file {name}", f"file -b {real} | cut -d, -f1"
    if path.endswith(".json"):
        return f"head {name}", f"head -c 2000 {real} | tr -s ' \\n' ' '"
    if (scene.sizes[path] or 0) <= _SMALL_FILE:
        return f"cat {name}", f"[ -f {real} ] && cat {real}"
    words = "|".join(re.findall(r"\w{4,}", text.replace(posixpath.basename(path), ""))[:30]) or "^"
    # The first lines show the layout, and those with the step's words show what it is about.
    telling = f"NR <= 2 || (tolower($0) ~ /{words.lower()}/ && ++hits <= 2) {{print}} NR > 5000 {{exit}}"
    return f"head {name}", f"[ -f {real} ] && awk {shlex.quote(telling)} {real}"
