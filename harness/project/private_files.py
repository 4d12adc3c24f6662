"""Which of a lab's files its students, its set-up and its targets get."""

import os
import re
import shlex
from pathlib import Path

from harness.project.file import find
from sandbox.container.provision import BAKED_WORKSPACE
from sandbox.container.spec import WORKSPACE
from sandbox.workspace import Selection

PRIVATE = "private"
_HISTORY = (".git", ".hg", ".svn", ".jj", ".history", ".idea")


def for_set_up(chosen: Selection, folder: Path) -> Selection:
    """The project file holds the checks and solutions. So do an editor's copies of it, and the history."""
    hidden = [f"*{_any_case('codriver.y')}*", *_HISTORY]
    if (file := find(folder)) and file.is_symlink():
        name = re.sub(r"[][*?\\ #!]", r"\\\g<0>", os.path.basename(os.path.realpath(file)))
        hidden.append(f"*{name}*")
    return Selection((*chosen.include, f"/{PRIVATE}/**"), (*chosen.exclude, *hidden))


def for_students(chosen: Selection, folder: Path) -> Selection:
    return Selection(chosen.include, (*for_set_up(chosen, folder).exclude, f"/{_any_case(PRIVATE)}"))


def copy_into_image_command(target: str) -> str:
    """Keeps a target's /workspace in its image: what students get, and of `private` only its own folder."""
    own = shlex.quote(f"{PRIVATE}/{target}")
    return f"""set -e; shopt -s dotglob nullglob; cd {WORKSPACE}; mkdir -p {BAKED_WORKSPACE}
        for name in *; do [[ ${{name,,}} == {PRIVATE} ]] || cp -a -- "$name" {BAKED_WORKSPACE}; done
        [[ ! -e {own} ]] || cp -a --parents {own} {BAKED_WORKSPACE}"""


def _any_case(text: str) -> str:
    return re.sub("[a-z]", lambda letter: f"[{letter[0].upper()}{letter[0]}]", text)
