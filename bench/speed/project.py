"""A second start of a set-up project, as a ratio to a plain start of the same files.

python -m bench.speed.project [ROUNDS]
"""

import os
import secrets
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from bench.speed.timing import Timings, print_ratios, timed
from bench.speed.workspace import make_folder

TARGET = 1.5
_SOURCE_FILES = 500
_BASELINE = "plain"


def _installing(folder: str, files: int) -> str:
    """A set-up that needs no network: files of 8 KiB, like a tree of packages."""
    fill = "mkdir $n; head -c 200K /dev/urandom | split -b 8K - $n/"
    return f"setup: ['mkdir -p {folder}; cd {folder}; for n in $(seq {files // 25}); do {fill}; done']\n"


_LIKE_PIP = _installing("/opt/site-packages", 5000)
_PROJECTS = {
    _BASELINE: "",
    "like pip": _LIKE_PIP,
    "and a service": _LIKE_PIP + "services: {web: python -m http.server 8000}\n",
    "and a port": _LIKE_PIP + "services: {web: python -m http.server 8000}\npublish: ['0:8000']\n",
    "node_modules, 1,000": _installing("node_modules", 1000),
    "node_modules, 10,000": _installing("node_modules", 10_000),
}


def _codriver(*arguments: str | Path) -> str:
    done = subprocess.run([sys.executable, "-m", "harness", *arguments], capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(done.stderr)
    return done.stderr


def _start(folder: Path, timings: Timings, title: str) -> str:
    name = f"speed-{secrets.token_hex(4)}"
    with timed(timings, title):
        said = _codriver("sandbox", "up", name, "--workspace", folder, "--trust")
    _codriver("sandbox", "down", name, "--force")
    return said


def main() -> None:
    rounds = int(sys.argv[1]) if sys.argv[1:] else 7
    timings: Timings = defaultdict(list)
    with tempfile.TemporaryDirectory() as root:
        os.environ["XDG_STATE_HOME"] = f"{root}/state"
        folders = {title: Path(root, str(number)) for number, title in enumerate(_PROJECTS)}
        make_folder(Path(root, "source"), _SOURCE_FILES)
        try:
            for title, folder in folders.items():
                shutil.copytree(Path(root, "source"), folder)
                if _PROJECTS[title]:
                    (folder / "codriver.yaml").write_text(f"version: 1\n{_PROJECTS[title]}")
                _start(folder, defaultdict(list), title)
            for title, folder in [*folders.items()] * rounds:
                if "Setting up" in _start(folder, timings, title):
                    raise SystemExit(f"The set-up of '{title}' ran again.")
        finally:
            _codriver("image", "prune")
    print(f"`sandbox up` with {_SOURCE_FILES} source files, median of {rounds}, taken in turns")
    print_ratios(timings, _BASELINE)
    most = TARGET * statistics.median(timings[_BASELINE])
    if over := [title for title in timings if statistics.median(timings[title]) > most]:
        raise SystemExit(f"Over the target of {TARGET:g}x: {', '.join(over)}.")


if __name__ == "__main__":
    main()
