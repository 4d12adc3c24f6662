"""`codriver bench`."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from harness.cli import flags
from harness.cli.console import err, out, print_json, printable
from harness.cli.signals import run_async

app = typer.Typer(help="Measure how many tasks a model really does.", no_args_is_help=True)


class Driver(StrEnum):
    direct = "direct"
    tmux = "tmux"


class Format(StrEnum):
    text = "text"
    markdown = "markdown"
    html = "html"
    json = "json"


_TASKS, _AGENT, _RESULTS = "Tasks", "Agent", "Results"
_SUITE_HELP = (
    "smoke, dev, test, everyday, practice, projects, careful, follow-ups, a YAML or JSON Lines file, "
    "or a folder of those or of Harbor tasks."
)

Suites = Annotated[list[str] | None, Option("--suite", help=_SUITE_HELP, rich_help_panel=_TASKS)]
Ids = Annotated[list[str] | None, Option("--task", help="Only these, as in 'git-*'.", rich_help_panel=_TASKS)]
Categories = Annotated[list[str] | None, Option("--category", help="Only these.", rich_help_panel=_TASKS)]
Levels = Annotated[list[str] | None, Option("--level", help="Only these.", rich_help_panel=_TASKS)]
Models = Annotated[
    list[str] | None,
    Option(
        "--model",
        metavar="MODEL",
        help="PROVIDER/NAME, a profile, or oracle: the tasks' own solutions. Repeat it to compare models.",
        rich_help_panel="Model",
    ),
]
Variables = Annotated[
    list[str] | None,
    Option("--env", metavar="NAME[=VALUE]", help="Fill a Harbor task's ${NAME}.", rich_help_panel=_TASKS),
]


@app.command(epilog="Example: codriver bench run --model starter-360m --model starter --name choice")
def run(
    model: Models = None,
    base_url: flags.BaseUrl = None,
    strategy: flags.Strategy = "auto",
    image: flags.Image = None,
    network: flags.Network = False,
    suite: Suites = None,
    task: Ids = None,
    category: Categories = None,
    level: Levels = None,
    env: Variables = None,
    repeats: Annotated[int, Option(min=1, max=1000, help="Trials a task.", rich_help_panel=_TASKS)] = 1,
    driver: Annotated[
        Driver, Option(help="tmux: through a real room.", rich_help_panel=_AGENT)
    ] = Driver.direct,
    without: Annotated[
        list[str] | None, Option(help="Switch a mechanism off, such as nudges.", rich_help_panel=_AGENT)
    ] = None,
    max_steps: Annotated[int | None, Option(help="Steps a trial.", rich_help_panel=_AGENT)] = None,
    max_nudges: Annotated[int | None, Option(help="Nudges a trial.", rich_help_panel=_AGENT)] = None,
    max_tokens: Annotated[int | None, Option(help="Tokens a trial.", rich_help_panel=_AGENT)] = None,
    timeout: Annotated[float | None, Option(help="Seconds a trial.", rich_help_panel=_AGENT)] = None,
    temperature: Annotated[
        float | None, Option(min=0, max=2, help="Sample, so that repeats differ.", rich_help_panel=_AGENT)
    ] = None,
    peer: Annotated[
        Path | None, Option(help="Run mini-swe-agent, from this virtual environment.", rich_help_panel=_AGENT)
    ] = None,
    peer_tokens: Annotated[
        int, Option(min=1, help="Tokens a reply of the peer.", rich_help_panel=_AGENT)
    ] = 1024,
    name: Annotated[str | None, Option(help="Name the run, or resume it.", rich_help_panel=_RESULTS)] = None,
    folder: Annotated[
        Path | None,
        Option("--out", help="Keep the results in this folder, or resume it.", rich_help_panel=_RESULTS),
    ] = None,
    cache: Annotated[
        bool, Option("--cache", help="Reuse the model's replies. No timings.", rich_help_panel=_RESULTS)
    ] = False,
    ray: Annotated[str | None, Option(help="Spread trials over the Ray cluster at HOST:PORT.")] = None,
    json: flags.Json = False,
) -> None:
    """Have models do a suite's tasks (default: smoke), each in a fresh container, and grade them."""
    from bench import options
    from bench.drivers.peer import find_peer
    from bench.plan import TrialPlan
    from bench.report import output
    from bench.results import store
    from bench.runner.run import describe_run
    from bench.runner.several_models import run_models
    from bench.tasks import downloads

    names, variables = suite or ["smoke"], options.variables(env)
    tasks = options.pick_tasks(names, task, category, level, variables)
    limits = {"max_steps": max_steps, "max_nudges": max_nudges, "max_tokens": max_tokens, "timeout": timeout}
    common = TrialPlan(
        model=None,
        settings=options.run_settings(without, strategy=strategy, **limits),
        driver=driver.value,
        peer=find_peer(peer, peer_tokens) if peer else None,
        image=image,
        network=network,
        temperature=temperature,
        cache=cache,
        secrets=tuple(variables.values()),
    )
    options.check_plan(common)
    plans = options.plans_for(model, base_url, common)
    folder = store.new_folder(name, folder)
    options.check_tasks(tasks, folder)
    options.tell_access(tasks, network)
    downloads.fetch_all(tasks)
    records = {
        label: describe_run(" + ".join(names), tasks, repeats, plan, options.command_line(plan))
        for label, plan in plans.items()
    }
    runs, gave_up = run_async(run_models(folder, plans, records, tasks, ray))
    if json:
        print_json(output.summary(runs) | {"folder": str(folder)})
    else:
        out.print()
        output.write_report(runs, "text", None, prompts=False)
        err.print(printable(f"Transcripts: codriver bench report {store.handle(folder)} --out report.html"))
    raise typer.Exit(gave_up or any(trial.verdict == "error" for results in runs for trial in results.trials))


@app.command("list", epilog="Example: codriver bench list --suite dev --level hard")
def list_all(
    suite: Suites = None,
    task: Ids = None,
    category: Categories = None,
    level: Levels = None,
    env: Variables = None,
    json: flags.Json = False,
) -> None:
    """List the built-in suites, a suite's tasks (default: smoke) and the stored runs."""
    from bench import options
    from bench.report import listing
    from bench.report.output import write_tables

    names = suite or ["smoke"]
    tasks = listing.task_rows(options.pick_tasks(names, task, category, level, options.variables(env)))
    table = listing.tasks_table(" + ".join(names), tasks)
    if json:
        print_json({"suites": listing.suite_rows(), "tasks": tasks, "runs": listing.run_rows()})
    elif suite or task or category or level:
        write_tables([table], "text")
    else:
        write_tables([listing.suites_table(listing.suite_rows()), table], "text")
        out.print(printable(listing.runs_text(listing.run_rows())))


@app.command(epilog="Example: codriver bench check --suite my-tasks.yaml")
def check(
    suites: Annotated[list[str] | None, Argument(hidden=True)] = None,
    suite: Suites = None,
    task: Ids = None,
    category: Categories = None,
    level: Levels = None,
    image: flags.Image = None,
    network: flags.Network = False,
    env: Variables = None,
    jobs: Annotated[int, Option(min=1, max=64, help="Containers at once.", show_default="cores + 2")] = min(
        16, (os.cpu_count() or 1) + 2
    ),
    json: flags.Json = False,
) -> None:
    """Prove that each task (default: all built in) fails before its solution, and passes after it."""
    from bench import options
    from bench.runner.grader_check import check_tasks
    from bench.suite import BUILT_IN
    from bench.tasks import downloads

    names = [*(suites or ()), *(suite or ())] or list(BUILT_IN)
    tasks = options.pick_tasks(names, task, category, level, options.variables(env))
    options.tell_access(tasks, network)
    downloads.fetch_all(tasks)
    problems = run_async(check_tasks(tasks, image=image, network=network, jobs=jobs))
    if json:
        print_json({"tasks": len(tasks), "sound": len(tasks) - len(problems), "problems": problems})
    else:
        for name, problem in problems.items():
            out.print(printable(f"{name}: {problem}").replace("\n", "\n    "))
        out.print(f"{len(tasks) - len(problems)} of {len(tasks)} tasks are sound.")
    raise typer.Exit(bool(problems))


@app.command(epilog="Example: codriver bench compare tools-dev steps-dev")
def compare(
    first: Annotated[str, Argument(help="A run's name or folder.")],
    second: Annotated[str, Argument(help="Another.")] = "last",
    markdown: Annotated[bool, Option("--markdown", help="Print Markdown.")] = False,
    json: flags.Json = False,
) -> None:
    """Pair two runs task by task, and tell a real difference from noise."""
    from bench.report.output import write_tables
    from bench.report.tables import comparison_tables
    from bench.results.compare import compare
    from bench.results.store import find_folder, read_results

    comparison = compare(read_results(find_folder(first)), read_results(find_folder(second)))
    if json:
        print_json(comparison.model_dump(mode="json"))
    else:
        write_tables(comparison_tables(comparison), "markdown" if markdown else "text")


@app.command(epilog="Example: codriver bench report steps-dev --out report.html")
def report(
    runs: Annotated[list[str] | None, Argument(help="Names or folders. Default: the last run.")] = None,
    form: Annotated[
        Format | None, Option("--format", help="Default: by the ending of --out, or text.")
    ] = None,
    file: Annotated[Path | None, Option("--out", help="Write to this file.")] = None,
    failed: Annotated[
        bool, Option("--failed", help="Print the transcripts of trials that did not pass.")
    ] = False,
    task: Annotated[list[str] | None, Option(help="Print these tasks' transcripts, as in 'git-*'.")] = None,
    prompts: Annotated[bool, Option("--prompts", help="Put the model's prompts in transcripts.")] = False,
    json: flags.Json = False,
) -> None:
    """Show a run's figures or transcripts, or several runs side by side."""
    from bench.options import split
    from bench.report import output
    from bench.results.store import find_folders, read_results

    results = [read_results(folder) for name in runs or ["last"] for folder in find_folders(name)]
    if (failed or task) and not json:
        output.write(output.transcripts(results, split(task), failed=failed, prompts=prompts), file)
    else:
        output.write_report(results, "json" if json else form, file, prompts=prompts)
