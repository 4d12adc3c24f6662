"""What a workspace costs, as a ratio to `cp -a` of the same folder: python -m bench.speed.workspace"""

import random
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

from bench.speed.timing import Timings, print_ratios, timed
from sandbox.workspace import copy_in

FOLDER_SIZES = (1_000, 10_000)
ROUNDS = 3
_FILES_PER_FOLDER = 25
_BASELINE = "cp -a"


def make_folder(folder: Path, count: int) -> None:
    """Files of 0 to 16 KiB, like a source tree."""
    rng = random.Random(0)
    for number in range(count):
        path = folder / f"d{number // _FILES_PER_FOLDER}" / f"f{number}"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(rng.randbytes(rng.randrange(16 * 1024)))


def _one_round(folder: Path, scratch: Path, timings: Timings) -> None:
    with timed(timings, _BASELINE):
        subprocess.run(["cp", "-a", folder, scratch / "plain"], check=True)
    with timed(timings, "copy in"):
        copy = copy_in(folder, scratch / "home")
    files = sorted(copy.tree.glob("*/*"))
    for share, edited in (("1%", files[::100]), ("10%", files[::10])):
        for path in edited:
            with path.open("ab") as file:
                file.write(b"edit\n")
        with timed(timings, f"collect, {share} edited"):
            changes = copy.collect(scratch / share)
        if len(changes.edits()) != len(edited):
            raise SystemExit(f"Expected {len(edited)} changed files, and got: {changes.summary()}")
        with timed(timings, f"apply, {share} edited"):
            changes.apply()
        with timed(timings, f"undo, {share} edited"):
            changes.undo()


def main() -> None:
    for count in FOLDER_SIZES:
        timings: Timings = defaultdict(list)
        with tempfile.TemporaryDirectory() as root:
            folder = Path(root, "folder")
            make_folder(folder, count)
            for number in range(ROUNDS):
                # Kept until the end: ext4 is slow to make files where many were just deleted.
                (scratch := Path(root, str(number))).mkdir()
                _one_round(folder, scratch, timings)
        print(f"{count:,} files, median of {ROUNDS}")
        print_ratios(timings, _BASELINE)


if __name__ == "__main__":
    main()
