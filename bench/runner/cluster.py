"""Spreads trials over a Ray cluster: one worker a node, each with its own podman and model server.

Only this process keeps the queue and saves results. A trial leaves the queue for good when its result
arrives here, and goes back if its worker is lost first, so none is lost or counted twice.
"""

import asyncio
import logging
import os
import socket
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, redirect_stdout, suppress
from typing import Any

from bench.plan import Job, TrialPlan
from bench.results.records import Trial
from bench.runner.worker import FailureStreak, open_worker
from harness.cli.console import err, printable
from sandbox.errors import CodriverError

try:
    import ray
    from ray.exceptions import RayError
    from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy
except ImportError:
    raise CodriverError('--ray needs the ray extra. In the clone, run: pip install ".[ray]"') from None

_POLL_SECONDS = 2.0
_SECONDS_WITHOUT_WORKERS = 60
_MOST_LOSSES_A_NODE = 3


class _NodeWorker:
    """The Ray actor."""

    async def open(self, plan: TrialPlan, try_image: bool) -> str | None:
        """Why this node cannot work, if it cannot."""
        self._stack = AsyncExitStack()
        self._running: asyncio.Task[Trial] | None = None
        try:
            self._worker = await self._stack.enter_async_context(open_worker(plan, try_image=try_image))
        except CodriverError as error:
            return str(error)
        return None

    async def trial(self, job: Job) -> Trial:
        self._running = asyncio.create_task(self._worker.trial(job))
        return await self._running

    async def close(self) -> None:
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])
        await self._stack.aclose()


async def run_on_cluster(
    address: str, plan: TrialPlan, jobs: Sequence[Job], on_trial: Callable[[Trial], None]
) -> None:
    # Ray announces a dead node on stdout, whatever its log settings, and that is where --json goes.
    with redirect_stdout(sys.stderr):
        _connect(address)
        try:
            await _Dispatcher(plan, jobs, on_trial).run()
        finally:
            ray.shutdown()


def _connect(address: str) -> None:
    hint = "Give the HOST:PORT that `ray start --head` printed, from a machine of that cluster."
    if address == "local":  # Ray would start a cluster of its own
        raise CodriverError(f"--ray needs a running cluster. {hint}")
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    try:
        if address != "auto":
            host, _, port = address.removeprefix("ray://").rpartition(":")
            # Ray itself would go on trying for minutes.
            socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
        ray.init(address=address, log_to_driver=False, logging_level=logging.ERROR)
    except (OSError, ValueError, OverflowError, RuntimeError, RayError):
        raise CodriverError(f"No Ray cluster answers at {address}. {hint}") from None


class _Dispatcher:
    def __init__(self, plan: TrialPlan, jobs: Sequence[Job], on_trial: Callable[[Trial], None]) -> None:
        self._plan = plan
        self._try_image = jobs[0].task.uses_common_image
        self._on_trial = on_trial
        self._queue: asyncio.Queue[Job] = asyncio.Queue()
        for job in jobs:
            self._queue.put_nowait(job)
        self._node_tasks: dict[str, asyncio.Task[None]] = {}
        self._losses: Counter[str] = Counter()
        self._unfit: dict[str, str] = {}

    async def run(self) -> None:
        finished = asyncio.create_task(self._queue.join())
        last_had_worker = time.monotonic()
        try:
            while not finished.done():
                self._use_new_nodes()
                if self._node_tasks:
                    last_had_worker = time.monotonic()
                elif self._unfit or time.monotonic() - last_had_worker > _SECONDS_WITHOUT_WORKERS:
                    why = next(iter(self._unfit.values()), "Start a node that has CPUs.")
                    raise CodriverError(f"The cluster has no worker left. {why}")
                waiting_for = [finished, *self._node_tasks.values()]
                await asyncio.wait(waiting_for, timeout=_POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED)
                for node in [node for node, node_task in self._node_tasks.items() if node_task.done()]:
                    self._node_tasks.pop(node).result()
        finally:
            for task in (finished, *self._node_tasks.values()):
                task.cancel()
            await asyncio.gather(*self._node_tasks.values(), return_exceptions=True)

    def _use_new_nodes(self) -> None:
        for node in ray.nodes():
            name, cpus = node["NodeID"], node["Resources"].get("CPU", 0)
            if node["Alive"] and cpus and name not in self._node_tasks and name not in self._unfit:
                self._node_tasks[name] = asyncio.create_task(
                    self._run_node(name, cpus, node["NodeManagerAddress"])
                )

    async def _run_node(self, node: str, cpus: float, address: str) -> None:
        # It takes all the node's CPUs, so the runs of a sweep wait their turn and do not spoil timings.
        here = NodeAffinitySchedulingStrategy(node_id=node, soft=False)
        actor = ray.remote(_NodeWorker).options(num_cpus=cpus, scheduling_strategy=here).remote()
        opened = False
        try:
            problem = await actor.open.remote(self._plan, self._try_image)
            opened = True
            self._unfit[node] = problem or await self._dispatch_trials(actor)
            err.print(printable(f"The worker at {address} is left out. {self._unfit[node]}"), style="yellow")
        except RayError as error:
            self._losses[node] += 1
            if self._losses[node] == _MOST_LOSSES_A_NODE:
                self._unfit[node] = f"Ray says: {str(error).strip().splitlines()[-1]}"
            err.print(f"The worker at {address} was lost. Its trial goes to another.", style="yellow")
            await asyncio.sleep(_POLL_SECONDS)
        finally:
            if opened:
                with suppress(RayError, TimeoutError):
                    await asyncio.wait_for(actor.close.remote(), 30)
            ray.kill(actor)

    async def _dispatch_trials(self, actor: Any) -> str:
        """Returns only if the node's model server or podman keeps failing."""
        streak = FailureStreak()
        while True:
            job = await self._queue.get()
            try:
                trial: Trial = await actor.trial.remote(job)
            except RayError:
                self._queue.put_nowait(job)
                self._queue.task_done()
                raise
            self._on_trial(trial)
            self._queue.task_done()
            if problem := streak.after(trial):
                return problem
