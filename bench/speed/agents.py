"""`steps` against `tools` and mini-swe-agent, in one run: python -m bench.speed.agents PEER_VENV"""

import argparse
import asyncio
import math
import tempfile
from pathlib import Path
from typing import NamedTuple

from bench.drivers.peer import find_peer
from bench.plan import TrialPlan
from bench.results.figures import figures_of
from bench.runner.run import describe_run, run_benchmark
from bench.suite import load_suite
from harness.agent.settings import RunSettings
from harness.config import resolve_model
from sandbox.errors import CodriverError

MEDIAN_TARGET = 1 / 4
PASS_TARGET = 1 / 3
_PEER_STEPS, _PEER_TOKENS = 6, 250


class Speed(NamedTuple):
    passed: int
    median: float
    each_pass: float


async def _measure(name: str, plan: TrialPlan, suite: str, folder: Path) -> Speed:
    tasks = load_suite(suite)
    results = await run_benchmark(folder / name, describe_run(suite, tasks, 1, plan, name), tasks, plan)
    figures = figures_of(results)
    if figures.errors or not figures.seconds:
        raise CodriverError(f"{figures.errors} trials of {name} were errors. Run `codriver doctor`.")
    total = figures.seconds.mean * figures.trials
    return Speed(
        figures.passed, figures.seconds.median, total / figures.passed if figures.passed else math.inf
    )


async def _compare(options: argparse.Namespace, folder: Path) -> dict[str, Speed]:
    """One agent after another. Taking turns would cost each its cached prompt at every task."""
    model, seconds = resolve_model(options.model, options.base_url), options.timeout
    plans = {
        "steps": TrialPlan(model=model, settings=RunSettings(strategy="steps", timeout=seconds)),
        "tools": TrialPlan(model=model, settings=RunSettings(strategy="tools", timeout=seconds)),
        "mini-swe-agent": TrialPlan(
            model=model,
            settings=RunSettings(max_steps=_PEER_STEPS, timeout=seconds),
            peer=find_peer(options.peer, _PEER_TOKENS),
        ),
    }
    return {name: await _measure(name, plan, options.suite, folder) for name, plan in plans.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="a virtual environment with mini-swe-agent")
    parser.add_argument("--suite", default="smoke")
    parser.add_argument("--timeout", type=float, default=100, help="seconds a task")
    parser.add_argument("--model")
    parser.add_argument("--base-url")
    parser.add_argument("--out", type=Path, help="keep the three runs in this folder, or resume them")
    options = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory() as scratch:
            speeds = asyncio.run(_compare(options, options.out or Path(scratch)))
    except CodriverError as error:
        raise SystemExit(str(error)) from None
    print(f"{'':<16}{'passed':>7}{'median s':>10}{'s a pass':>10}")
    for name, speed in speeds.items():
        print(f"{name:<16}{speed.passed:>7}{speed.median:>10.1f}{speed.each_pass:>10.0f}")
    median = speeds["steps"].median / speeds["mini-swe-agent"].median
    each_pass = speeds["steps"].each_pass / speeds["tools"].each_pass
    is_cut_short = speeds["mini-swe-agent"].median >= options.timeout
    bound = "at most " if is_cut_short else ""
    print(f"median, to mini-swe-agent's: {bound}{median:.2f}x (target {MEDIAN_TARGET:.2f})")
    print(f"seconds a pass, to tools':   {each_pass:.2f}x (target {PASS_TARGET:.2f})")
    if is_cut_short and median >= MEDIAN_TARGET:
        raise SystemExit("The time limit stopped mini-swe-agent too early to tell. Raise --timeout.")
    if not (median < MEDIAN_TARGET and each_pass < PASS_TARGET):
        raise SystemExit("`steps` is over a target.")


if __name__ == "__main__":
    main()
