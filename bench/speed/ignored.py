"""What ignored files add to `codriver sandbox up`: python -m bench.speed.ignored"""

import secrets
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from bench.speed.timing import Timings, print_ratios, timed
from bench.speed.workspace import make_folder
from sandbox.lifecycle.manage import remove_sandbox

TRACKED = 1_000
IGNORED = 200_000
ROUNDS = 7
_BASELINE = "no ignored files"
_LAYOUTS: dict[str, Callable[[int], str] | None] = {
    _BASELINE: None,
    "in node_modules": lambda number: f"node_modules/p{number // 50}/f{number}.js",
    "beside the sources": lambda number: f"d{number % 40}/f{number}.o",
}


def _make_project(folder: Path, path_of: Callable[[int], str] | None) -> None:
    make_folder(folder, TRACKED)
    (folder / ".gitignore").write_text("node_modules/\n*.o\n")
    script = "git init -q; git add .; git -c user.name=b -c user.email=b@localhost commit -qm first"
    subprocess.run(["sh", "-ec", script], cwd=folder, check=True)
    for path in (folder / path_of(number) for number in range(IGNORED)) if path_of else ():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()


def _start(folder: Path, name: str, timings: Timings) -> None:
    sandbox = f"speed-{secrets.token_hex(4)}"
    up = [sys.executable, "-m", "harness", "sandbox", "up", sandbox, "--workspace", str(folder)]
    try:
        with timed(timings, name):
            subprocess.run(up, check=True, capture_output=True)
    finally:
        remove_sandbox(sandbox)


def main() -> None:
    timings: Timings = defaultdict(list)
    with tempfile.TemporaryDirectory() as root:
        folders = {name: Path(root, str(number)) for number, name in enumerate(_LAYOUTS)}
        for name, folder in folders.items():
            _make_project(folder, _LAYOUTS[name])
        for _ in range(ROUNDS):
            for name, folder in folders.items():
                _start(folder, name, timings)
    print(f"{TRACKED:,} tracked and {IGNORED:,} ignored files, median of {ROUNDS}")
    print_ratios(timings, _BASELINE)


if __name__ == "__main__":
    main()
