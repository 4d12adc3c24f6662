"""The terminal against a bare `podman exec` in the same run: python -m bench.speed.terminal"""

import asyncio
import os
import resource
import statistics
import sys
import time
from collections.abc import Awaitable

from sandbox import Sandbox
from sandbox.podman.host import PodmanHost

MB = 1_000_000
FLOOD_LINE = "x" * 79
COMMANDS = 5_000


async def seconds(work: Awaitable[None]) -> float:
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


async def bare(box: Sandbox, command: str, *options: str) -> None:
    """Its output goes to /dev/null, so the baseline pays for no reader."""
    argv = [*PodmanHost.find().podman, "exec", *options, box.container_name, "bash", "-c", command]
    process = await asyncio.create_subprocess_exec(*argv, stdout=asyncio.subprocess.DEVNULL)
    if await process.wait():
        sys.exit(f"podman exec failed on: {command}")


async def ours(box: Sandbox, command: str, *, writes: int = 0) -> None:
    result = await box.run(command, timeout=600)
    if result.exit_code != 0 or abs(len(result.output) + result.cut_bytes - writes) > 100:
        sys.exit(f"{command} went wrong: exit code {result.exit_code}, {result.cut_bytes} bytes cut")


async def compare(
    box: Sandbox, command: str, *, rounds: int, each: int = 1, writes: int = 0
) -> tuple[float, float]:
    """Median seconds, ours and bare, taken in turns."""
    our_times, bare_times = [], []
    for _ in range(rounds):
        bare_times.append(await seconds(bare(box, command)))
        our_times += [await seconds(ours(box, command, writes=writes)) for _ in range(each)]
    return statistics.median(our_times), statistics.median(bare_times)


def flood(size: int, line: str = FLOOD_LINE) -> str:
    return f"yes {line} | head -c {size}"


def peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


async def open_resources(box: Sandbox) -> dict[str, int]:
    count = "f=(/proc/$$/fd/*) p=(/proc/[0-9]*); echo ${#f[@]} ${#p[@]}"
    descriptors, processes = map(int, (await box.run(count)).output.split())
    return {
        "host descriptors": len(os.listdir("/proc/self/fd")),
        "host tasks": len(asyncio.all_tasks()),
        "shell descriptors": descriptors,
        "container processes": processes,
    }


def report(what: str, our_time: float, bare_time: float, target: float | None = None) -> bool:
    ratio = our_time / bare_time
    met = target is None or ratio <= target
    verdict = f" (target {target}x: {'met' if met else 'MISSED'})" if target else ""
    print(
        f"{what}: {our_time * 1000:.1f} ms, bare {bare_time * 1000:.0f} ms, {ratio:.3f}x{verdict}", flush=True
    )
    return met


async def report_pty(box: Sandbox, command: str, our_time: float, *, rounds: int) -> None:
    """A PTY is slower than a pipe whoever reads it, and more so the shorter the lines."""
    times = [await seconds(bare(box, command, "--tty")) for _ in range(rounds)]
    report("  against `podman exec --tty`", our_time, statistics.median(times))


async def main() -> bool:
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} CPUs")
    async with Sandbox.start() as box:
        met = report("true", *await compare(box, "true", rounds=15, each=20), target=0.03)
        small, baseline = await compare(box, flood(20 * MB), rounds=5, writes=20 * MB)
        met &= report("20 MB flood, 80-byte lines", small, baseline, target=3)
        await report_pty(box, flood(20 * MB), small, rounds=3)
        short, baseline = await compare(box, flood(20 * MB, "y"), rounds=1, writes=20 * MB)
        report("20 MB flood, 2-byte lines", short, baseline)
        await report_pty(box, flood(20 * MB, "y"), short, rounds=1)

        memory = peak_mb()
        large = await seconds(ours(box, flood(200 * MB), writes=200 * MB))
        print(f"200 MB flood: {large:.1f} s, {large / small:.1f} times the 20 MB one")
        print(f"peak host memory: {memory:.1f} MB after 20 MB, {peak_mb():.1f} MB after 200 MB")

        before = await open_resources(box)
        for number in range(COMMANDS):
            await ours(box, "/bin/true" if number % 2 else "true")
        after = await open_resources(box)
        for name, count in before.items():
            print(f"{name}: {count} before {COMMANDS} commands, {after[name]} after")
    print(f"load average {os.getloadavg()[0]:.1f}")
    return met and all(after[name] <= count for name, count in before.items())


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(main()) else 1)
