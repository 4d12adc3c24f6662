"""A fork against a bare `podman exec` in the same run: python -m bench.speed.fork"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from bench.speed.timing import Timings, timed
from sandbox import Sandbox
from sandbox.podman.host import PodmanHost

ROUNDS = 15
TARGET = 2.0
_BARE, _FORK = "podman exec", "fork"
_COMMAND = "echo x > /tmp/new"
_MANY_FILES = "mkdir /srv/many && for i in {1..2000}; do head -c 50000 /dev/zero > /srv/many/$i; done"


async def _podman(*arguments: str) -> bytes:
    process = await asyncio.create_subprocess_exec(
        *PodmanHost.find().podman, *arguments, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await process.communicate()
    if process.returncode:
        sys.exit(f"podman {arguments[0]} failed")
    return output


async def _one_round(box: Sandbox, timings: Timings) -> None:
    with timed(timings, _BARE):
        await _podman("exec", box.container_name, "bash", "-c", "echo x")
    with timed(timings, "check"):
        await box.check("echo x")
    with timed(timings, _FORK):
        forked = await box.fork(_COMMAND)
    if forked.changes.added != ("/tmp/new",):
        sys.exit(f"The fork went wrong: {forked}")
    # A fork is removed in the background, which would slow the baseline down.
    while await asyncio.to_thread(
        PodmanHost.find().ps, "--all", "--quiet", f"--filter=name={box.container_name}.fork"
    ):
        pass
    await asyncio.sleep(0.1)


async def _measure(title: str, set_up: str, workspace: Path | None = None) -> bool:
    timings: Timings = defaultdict(list)
    started = time.perf_counter()
    async with Sandbox.start(workspace=workspace) as box:
        start = time.perf_counter() - started
        await box.run(set_up)
        for _ in range(ROUNDS):
            await _one_round(box, timings)
        for _ in range(ROUNDS):
            with timed(timings, "forks back to back"):
                await box.fork(_COMMAND)
    medians = {name: statistics.median(seconds) for name, seconds in timings.items()}
    print(f"{title}, median of {ROUNDS}")
    for name, seconds in (medians | {"start (once)": start}).items():
        print(f"  {name:<22}{seconds * 1000:>8.0f} ms{seconds / medians[_BARE]:>8.2f}x")
    return medians[_FORK] <= TARGET * medians[_BARE]


async def main() -> None:
    async with Sandbox.start():  # loads podman-py, which the first start would otherwise pay for
        pass
    with tempfile.TemporaryDirectory() as folder:
        for number in range(10_000):
            path = Path(folder, f"d{number // 25}", f"f{number}")
            path.parent.mkdir(exist_ok=True)
            path.write_text(f"{number}\n" * 200)
        met = [
            await _measure("A new sandbox", "true"),
            await _measure("After writing 2,000 files, 100 MB", _MANY_FILES),
            await _measure("With a workspace of 10,000 files", "true", Path(folder)),
        ]
    if not all(met):
        sys.exit(f"A fork took more than {TARGET:g}x.")


if __name__ == "__main__":
    asyncio.run(main())
