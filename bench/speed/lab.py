"""What a class costs: `python -m bench.speed.lab`.

Every student is a real `ssh` on a pseudo-terminal, so they share this machine's cores with the lab.
"""

import argparse
import asyncio
import itertools
import os
import random
import re
import secrets
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from bench.speed.crowd import ssh_without_keys
from bench.speed.room import TerminalClient
from harness.cli.flags.sandbox import NewSandboxFlags
from harness.lab import lifecycle
from harness.lab.definition import SHIPPED
from harness.lab.plan import LabFolder, LabPlan
from harness.lab.roster import ClassRoster
from harness.room.unix import client
from sandbox import Sandbox
from sandbox.podman.host import PodmanHost

_PROMPT = b"@sandbox"
_KEY_SECONDS = 0.2  # 60 words a minute, with no pause to think
_LINE = b"ls -l /etc/hostname /etc/hosts\r"
_ROUNDS = 3
_IDLE_SECONDS = 5


class LabUnderLoad:
    def __init__(self, stack: ExitStack, definition: str) -> None:
        self._stack = stack
        self.folder = stack.enter_context(_lab(definition))
        self.students: list[TerminalClient] = []

    async def add_student(self) -> float:
        """Seconds from starting ssh to the prompt."""
        [invite] = client.request(
            self.folder, "invite", students=[f"s{len(self.students)}"], host=None, way="ssh"
        )
        began = time.perf_counter()
        self.students.append(terminal := TerminalClient(ssh_without_keys(invite)))
        self._stack.callback(terminal.leave)
        return await terminal.sees(_PROMPT) - began

    def processes(self) -> set[int]:
        """The lab's own, podman's service, and each container's with its monitors."""
        names = [student.sandbox for student in ClassRoster.load(self.folder.opening()).students]
        listed = PodmanHost.find().ps("--no-trunc", "--format={{.ID}} {{.Names}}")
        ids = [line.split()[0] for line in listed if any(name in line for name in names)]
        parents, found = {}, {self.folder.record().pid}
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                parents[int(folder.name)] = int((folder / "stat").read_text().rpartition(")")[2].split()[1])
                arguments = (folder / "cmdline").read_text(errors="replace")
                found |= {int(folder.name)} if any(one in arguments for one in ids) else set()
        while children := {pid for pid, parent in parents.items() if parent in found} - found:
            found |= children
        return found

    def megabytes(self) -> float:
        """Proportional set sizes, so that a page which several processes share counts once."""
        total = 0
        for pid in self.processes():
            with suppress(FileNotFoundError, ProcessLookupError):
                total += sum(
                    map(int, re.findall(r"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M))
                )
        return total * 1024 / 1e6

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.folder.record().pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def _lab(definition: str) -> Iterator[LabFolder]:
    folder = LabFolder(f"speed-{secrets.token_hex(4)}")
    source = NewSandboxFlags(workspace=SHIPPED[definition], trust=True).source()
    lifecycle.open_lab(LabPlan(name=folder.name, source=source, has_model=False))
    try:
        yield folder
    finally:
        lifecycle.close(folder)
        lifecycle.remove(folder, force=True)


async def _plain_start() -> float:
    began = time.perf_counter()
    async with Sandbox.start():
        return time.perf_counter() - began


async def _keep_typing(terminal: TerminalClient, rng: random.Random) -> None:
    """Whole commands, so that the goals are checked too. Each starts at another place in its line."""
    terminal.type(b"\x15" + _LINE[: (at := rng.randrange(len(_LINE)))])
    while True:
        await asyncio.sleep(rng.uniform(0.5, 1.5) * _KEY_SECONDS)
        terminal.type(_LINE[at : at + 1])
        at = (at + 1) % len(_LINE)


async def _echoes(lab: LabUnderLoad, keys: int) -> list[float]:
    """Milliseconds for the first student, while all the others type."""
    (typist, *others), rng, times = lab.students, random.Random(0), []
    typing = [asyncio.create_task(_keep_typing(terminal, rng)) for terminal in others]
    # Not one letter again and again: erased and typed anew within a frame, it would never be drawn.
    for key in itertools.islice(itertools.cycle((b"Q", b"Z", b"Y", b"W")), keys):
        echo, began = typist.sees(key), typist.type(key)
        times.append((await echo - began) * 1000)
        await asyncio.sleep(_KEY_SECONDS)
        typist.type(b"\x7f")
        await asyncio.sleep(_KEY_SECONDS)
    for task in typing:
        task.cancel()
    await asyncio.sleep(1)
    return times


async def measure(definition: str, size: int, keys: int) -> bool:
    with ExitStack() as stack:
        one, many = LabUnderLoad(stack, definition), LabUnderLoad(stack, definition)
        await one.add_student()
        await many.add_student()
        await asyncio.sleep(_IDLE_SECONDS)
        small = many.megabytes()
        # In turns, so that both meet the same load.
        starts = [(await _plain_start(), await many.add_student()) for _ in range(size - 1)]
        plain, first = (statistics.median(column) * 1000 for column in zip(*starts, strict=True))
        rounds = [(await _echoes(one, keys), await _echoes(many, keys)) for _ in range(_ROUNDS)]
        alone, crowded = (statistics.median(ms for each in rounds for ms in each[side]) for side in (0, 1))
        await asyncio.sleep(_IDLE_SECONDS)
        busy = many.cpu_seconds()
        await asyncio.sleep(_IDLE_SECONDS)
        busy, large = (many.cpu_seconds() - busy) / _IDLE_SECONDS, many.megabytes()
    each = (large - small) / (size - 1)
    print(f"{f'the lab {definition}':32}{'baseline':>10}{f'{size} students':>13}{'ratio':>8}  target")
    print(f"{'key to echo, median ms':32}{alone:10.1f}{crowded:13.1f}{crowded / alone:8.2f}  at most 2")
    print(f"{'start to prompt, median ms':32}{plain:10.0f}{first:13.0f}{first / plain:8.2f}  at most 2")
    print(f"{'all processes, MB':32}{small:10.1f}{large:13.1f}")
    print(f"{'  an idle student':32}{'':10}{each:13.1f}{'':8}  under 30")
    print(f"{'the idle host, % of a core':32}{'':10}{busy * 100:13.1f}")
    print("The baseline is a lab with one student, and for the start a plain sandbox.")
    return crowded <= 2 * alone and first <= 2 * plain and each < 30


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lab", choices=SHIPPED, default="shell")
    parser.add_argument("--students", type=int, default=30, help="at least 2")
    parser.add_argument("--keys", type=int, default=25, help=f"in each of {_ROUNDS} rounds")
    options = parser.parse_args()
    sys.exit(0 if asyncio.run(measure(options.lab, max(2, options.students), options.keys)) else 1)


if __name__ == "__main__":
    main()
