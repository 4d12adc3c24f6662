"""`bench run` with several models: a run for each, one after another, in folders of their own."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from bench.plan import TrialPlan
from bench.results import store
from bench.results.records import BenchRecord, BenchResults
from bench.runner.run import resume_hint, run_benchmark
from bench.tasks.task import Task
from harness.cli.console import err, printable, warn
from harness.models.connect import open_provider
from sandbox.errors import CodriverError, SandboxError


async def run_models(
    folder: Path,
    plans: Mapping[str, TrialPlan],
    records: Mapping[str, BenchRecord],
    tasks: Sequence[Task],
    ray_address: str | None,
) -> tuple[list[BenchResults], bool]:
    """The runs, and whether any was given up. `plans` and `records` are by the models' names as given."""
    folders = store.run_folders(folder, list(plans))
    with resume_hint(folder):
        if len(plans) > 1:
            for name, plan in plans.items():
                store.require_same_conditions(folders[name], records[name])
                # A mistake in the last model's name must not wait for the others' trials.
                if plan.model and not ray_address:
                    async with open_provider(plan.model) as provider:
                        await provider.info()
        runs, gave_up = [], False
        for number, (name, plan) in enumerate(plans.items(), 1):
            if len(plans) > 1:
                err.print(printable(f"Model {number} of {len(plans)}: {name}"), style="bold")
            try:
                runs.append(
                    await run_benchmark(folders[name], records[name], tasks, plan, ray_address, folder)
                )
            except CodriverError as error:
                if isinstance(error, SandboxError) or len(plans) == 1 or not store.has_trials(folders[name]):
                    raise
                # A model that is too large for the machine must not cost the others their turn.
                warn(f"{name} is given up. {error}")
                runs.append(store.read_results(folders[name]))
                gave_up = True
        return runs, gave_up
