"""Turns the flags of `bench run` into plans, and refuses those that do not go together."""

import os
import shlex
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import get_args

from bench.harbor.variables import NAME
from bench.plan import TrialPlan
from bench.results.records import ORACLE
from bench.suite import load_suite, select
from bench.tasks.task import Task
from harness.agent.settings import Mechanism, RunSettings
from harness.cli import flags
from harness.cli.console import err, printable, warn
from harness.config import resolve_model
from sandbox.errors import CodriverError

_PRIVATE_FLAGS = ("--base-url", "--env")

_Values = Sequence[str] | None
"""A flag that can be repeated, or hold several values with commas between them."""


def pick_tasks(
    suites: Sequence[str], ids: _Values, categories: _Values, levels: _Values, variables: Mapping[str, str]
) -> list[Task]:
    tasks = load_suite(*suites, variables=variables)
    return select(tasks, ids=split(ids), categories=split(categories), levels=split(levels))


def variables(given: Sequence[str] | None) -> dict[str, str]:
    """Of --env NAME[=VALUE]."""
    values = {}
    for name, equals, value in (each.partition("=") for each in given or ()):
        if not NAME.fullmatch(name):
            raise CodriverError("--env takes NAME or NAME=VALUE, with letters, digits and _ in NAME.")
        if not equals and name not in os.environ:
            raise CodriverError(f"--env {name}: it is not set. Export it, or give --env {name}=VALUE.")
        values[name] = value if equals else os.environ[name]
    return values


def check_tasks(tasks: Sequence[Task], folder: Path) -> None:
    if all(task.refusal for task in tasks):
        rest = " So are all the others: `codriver bench list` tells why." if tasks[1:] else ""
        raise CodriverError(f"The task {tasks[0].id!r} is refused. {tasks[0].refusal}{rest}")
    for task in tasks:
        if task.workspace and folder.resolve().is_relative_to(task.workspace):
            raise CodriverError(
                f"The agent could read the results in {folder}. Put --out outside the workspace."
            )


def tell_access(tasks: Sequence[Task], network: bool) -> None:
    """Say what of the host's the tasks get, and what they go without."""
    for workspace in dict.fromkeys(task.workspace for task in tasks if task.workspace):
        err.print(printable(f"Tasks work on copies of {workspace}."))
    if not network and (online := [task.id for task in tasks if task.harbor and task.harbor.network]):
        others = f" and {len(online) - 1} more" if online[1:] else ""
        warn(f"Harbor would give {online[0]}{others} the network. Here that takes --network.")


def plans_for(models: Sequence[str] | None, base_url: str | None, common: TrialPlan) -> dict[str, TrialPlan]:
    """A plan for each --model, by its name as it was given."""
    plans: dict[str, TrialPlan] = {}
    for given in [model.strip() for model in models] if models else [None]:
        if given and given.lower() == ORACLE:
            _refuse({"--driver tmux": common.driver == "tmux", "--peer": common.peer}, "--model oracle")
            name, plan = ORACLE, common.model_copy(update={"cache": False})
        else:
            model = resolve_model(given, base_url)
            if model.temperature is not None:  # it would win, and the results would name the flag's
                _refuse({"--temperature": common.temperature}, f"the `temperature` of {given or model.label}")
            words = (*(("--model", given) if given else ()), *(("--base-url", base_url) if base_url else ()))
            name, plan = (
                given or model.label,
                common.model_copy(update={"model": model, "model_flags": words}),
            )
        if any(plan.model == other.model for other in plans.values()):
            raise CodriverError(f"--model {name} is given twice. For more trials of it, use --repeats.")
        plans[name] = plan
    return plans


def split(values: _Values) -> list[str]:
    return [part.strip() for value in values or () for part in value.split(",") if part.strip()]


def run_settings(without: _Values, **given: object) -> RunSettings:
    known = get_args(Mechanism)
    names = sorted({name.lower().replace("-", "_") for name in split(without)})
    for name in names:
        if name not in known:
            raise CodriverError(f"There is no mechanism {name!r}. --without takes: {', '.join(known)}.")
    return flags.run_settings(without=names, **given)


def check_plan(plan: TrialPlan) -> None:
    usual, settings = RunSettings(), plan.settings
    ours = {"--without": settings.without, "--max-nudges": settings.max_nudges != usual.max_nudges}
    if plan.driver == "tmux":
        used = ours | {"--peer": plan.peer, "--cache": plan.cache, "--temperature": plan.temperature}
        _refuse(used | {"--max-tokens": settings.max_tokens, "--network": plan.network}, "--driver tmux")
        if not shutil.which("tmux"):
            raise CodriverError("--driver tmux needs tmux. Install it, as with `sudo apt install tmux`.")
    if plan.peer:
        _refuse(ours | {"--strategy": settings.strategy != usual.strategy}, "--peer")


def command_line(plan: TrialPlan) -> str:
    """This command, without any password in the server's address, or the values of --env."""
    words = ["codriver"]
    for word in sys.argv[1:]:
        flag, equals, value = word.partition("=")
        if words[-1] in _PRIVATE_FLAGS:
            word = _public(words[-1], word, plan)
        elif equals and flag in _PRIVATE_FLAGS:
            word = f"{flag}={_public(flag, value, plan)}"
        words.append(word)
    return shlex.join(words)


def _public(flag: str, value: str, plan: TrialPlan) -> str:
    if flag == "--env":
        return value.partition("=")[0]
    return (plan.model and plan.model.base_url) or "URL"


def _refuse(used: dict[str, object], other: str) -> None:
    for flag, value in used.items():
        if value:
            raise CodriverError(f"{flag} does not work with {other}. Drop one of them.")
