"""A whole run: works out which trials are left, has them made, and saves each as it ends."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from bench.plan import Job, TrialPlan
from bench.report.transcript import headline
from bench.results import store
from bench.results.records import BenchRecord, BenchResults, Trial
from bench.runner.progress import progress_bar
from bench.runner.worker import FailureStreak, open_worker
from bench.tasks.task import Task
from harness.cli.console import err, printable
from sandbox.errors import CodriverError

_STYLES = {"pass": "green", "fail": "", "error": "yellow"}


def describe_run(
    suite: str, tasks: Sequence[Task], repeats: int, plan: TrialPlan, command: str
) -> BenchRecord:
    return BenchRecord(
        suite=suite,
        started=datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC"),
        command=command,
        conditions=plan.conditions(),
        tasks={task.id: task.digest() for task in tasks},
        repeats=repeats,
    )


async def run_benchmark(
    folder: Path,
    run: BenchRecord,
    tasks: Sequence[Task],
    plan: TrialPlan,
    ray_address: str | None = None,
    series: Path | None = None,
) -> BenchResults:
    """Trials that the folder holds are kept, except for errors, which are made again."""
    with store.open_run(folder, run):
        verdicts = {(trial.task, trial.repeat): trial.verdict for trial in store.read_results(folder).trials}
        wanted = [Job(task, repeat) for repeat in range(1, run.repeats + 1) for task in tasks]
        # Errors go last, or three that come back every time would block the rest for ever.
        jobs = [
            job
            for verdict in (None, "error")
            for job in wanted
            if verdicts.get((job.task.id, job.repeat)) == verdict
        ]
        if len(jobs) < len(wanted):
            err.print(
                f"{len(wanted) - len(jobs)} of {len(wanted)} trials are already in {printable(str(folder))}."
            )
        with progress_bar(len(jobs)) as advance:

            def on_trial(trial: Trial) -> None:
                store.save_trial(folder, trial)
                store.mark_as_last(series or folder)
                advance(headline(trial), _STYLES[trial.verdict])

            if jobs and ray_address:
                from bench.runner.cluster import run_on_cluster

                await run_on_cluster(ray_address, plan, jobs, on_trial)
            elif jobs:
                await _run_here(plan, jobs, on_trial)
        return store.read_results(folder)


@contextmanager
def resume_hint(folder: Path) -> Iterator[None]:
    try:
        yield
    except BaseException:
        if any(map(store.has_trials, (folder, *folder.glob("*")))):
            flag = "--name" if folder.parent == store.results_home() else "--out"
            err.print(printable(f"To go on, run the same command with {flag} {store.handle(folder)}"))
        raise


async def _run_here(plan: TrialPlan, jobs: Sequence[Job], on_trial: Callable[[Trial], None]) -> None:
    async with open_worker(plan, try_image=jobs[0].task.uses_common_image) as worker:
        streak = FailureStreak()
        for job in jobs:
            trial = await worker.trial(job)
            on_trial(trial)
            if (problem := streak.after(trial)) and job is not jobs[-1]:
                raise CodriverError(problem)
