"""A results folder: run.json, and one file a trial, each written whole or not at all."""

import fcntl
import hashlib
import json
import os
import re
import secrets
import shlex
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from bench.results.records import VERSION, BenchRecord, BenchResults, Conditions, Trial
from sandbox.errors import CodriverError
from sandbox.paths import state_dir

_Record = TypeVar("_Record", BenchRecord, Trial)

# How a model is reached does not make it another model.
_ROUTE = ("base_url", "needs_private_url", "key_env", "timeout")


def results_home() -> Path:
    return state_dir() / "bench"


def new_folder(name: str | None, out: Path | None) -> Path:
    if name and out:
        raise CodriverError("--name and --out both say where the results go. Give one of them.")
    if out:
        return out
    if name is not None and (name == "last" or not re.fullmatch(r"\w[\w.+-]{0,99}", name)):
        raise CodriverError(f"{name!r} cannot name a run. Use letters, digits, dots and dashes, or --out.")
    return results_home() / (name or f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}")


def run_folders(folder: Path, models: Sequence[str]) -> dict[str, Path]:
    """Where each model's run goes. Several make a series: a folder with a folder for each."""
    if len(models) == 1 and not _series_in(folder):
        return {models[0]: folder}
    if _is_run(folder):
        raise CodriverError(f"{folder} holds the run of one model. For several, pick another name.")
    folders: dict[Path, str] = {}
    for model in models:
        own = folder / (
            re.sub(r"[^\w.+]+", "-", model.lower(), flags=re.ASCII).strip(".-")[:100] or "default"
        )
        if folders.setdefault(own, model) != model:
            raise CodriverError(
                f"{folders[own]} and {model} would share a folder. Give one a profile's name."
            )
    return {model: own for own, model in folders.items()}


def find_folders(name: str) -> list[Path]:
    """The run or the series with this name, in this folder, or `last`."""
    for folder in (results_home() / name, Path(name)):
        if found := [folder] if _is_run(folder) else _series_in(folder):
            return found
    recent = ", ".join(map(handle, stored_runs()[::-1][:5]))
    hint = f"The latest are: {recent}." if recent else "Make one with `codriver bench run`."
    raise CodriverError(f"There is no benchmark run {name!r}. {hint}")


def find_folder(name: str) -> Path:
    folder, *others = find_folders(name)
    if others:
        hint = f"Name one, as in {handle(folder)}, or see them all with `codriver bench report`."
        raise CodriverError(f"{name} holds the runs of several models. {hint}")
    return folder


def stored_runs() -> list[Path]:
    """Oldest first."""
    named = [folder for folder in results_home().glob("*") if not folder.is_symlink()]
    return _in_order([run for folder in named for run in (folder, *folder.glob("*")) if _is_run(run)])


def handle(folder: Path) -> str:
    """What to type for this run."""
    is_named = folder.is_relative_to(results_home())
    return str(folder.relative_to(results_home())) if is_named else shlex.quote(str(folder))


def _is_run(folder: Path) -> bool:
    return os.path.isfile(folder / "run.json")


def _series_in(folder: Path) -> list[Path]:
    return _in_order(list(filter(_is_run, folder.glob("*")))) if os.path.isdir(folder) else []


def _in_order(runs: list[Path]) -> list[Path]:
    return sorted(runs, key=lambda run: (run / "run.json").stat().st_mtime_ns)


def read_results(folder: Path) -> BenchResults:
    """A trial of a task that has since been rewritten is left out."""
    run = _read(folder / "run.json", BenchRecord)
    order = {task: place for place, task in enumerate(run.tasks)}
    trials = (_read(file, Trial) for file in folder.glob("trials/*.json"))
    current = {
        (trial.task, trial.repeat): trial for trial in trials if run.tasks.get(trial.task) == trial.digest
    }
    ordered = sorted(current.values(), key=lambda trial: (order[trial.task], trial.repeat))
    return BenchResults(name=folder.resolve().name, run=run, trials=tuple(ordered))


@contextmanager
def open_run(folder: Path, run: BenchRecord) -> Iterator[None]:
    """Start a run in the folder or take up the one that is there, and keep other writers out."""
    is_new = not folder.exists()
    try:
        (folder / "trials").mkdir(parents=True, exist_ok=True)
        lock = (folder / "lock").open("w")
    except OSError as error:
        raise CodriverError(f"Results cannot be saved in {folder}: {error.strerror}.") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CodriverError(
                f"Another benchmark is writing to {folder}. Wait, or pick another name."
            ) from None
        if has_trials(folder):
            run = _continued(folder, _read(folder / "run.json", BenchRecord), run)
        _write(folder / "run.json", run)
        try:
            yield
        finally:
            if is_new and not has_trials(folder):
                shutil.rmtree(folder, ignore_errors=True)


def require_same_conditions(folder: Path, run: BenchRecord) -> None:
    if has_trials(folder):
        _continued(folder, _read(folder / "run.json", BenchRecord), run)


def has_trials(folder: Path) -> bool:
    return any(folder.glob("trials/*.json"))


def mark_as_last(folder: Path) -> None:
    link = results_home() / "last"
    with suppress(OSError):
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(folder.resolve())


def save_trial(folder: Path, trial: Trial) -> None:
    plain = re.sub(r"[^a-z0-9_-]", "_", trial.task)
    # Ids such as "a b" and "A/b" must not share a file.
    suffix = "" if plain == trial.task else "." + hashlib.sha256(trial.task.encode()).hexdigest()[:8]
    _write(folder / "trials" / f"{plain}{suffix}.{trial.repeat}.json", trial)


def differences(first: Conditions, second: Conditions) -> dict[str, tuple[object, object]]:
    """Each condition that differs, with both values."""

    def flat(conditions: Conditions) -> dict[str, object]:
        model = {f"model {key}": value for key, value in conditions.model.items() if key not in _ROUTE}
        return conditions.model_dump(exclude={"model", "settings"}) | model | dict(conditions.settings)

    before, after = flat(first), flat(second)
    return {key: (before[key], after[key]) for key in before if key in after and before[key] != after[key]}


def _continued(folder: Path, old: BenchRecord, new: BenchRecord) -> BenchRecord:
    if not any(trial.verdict != "error" for trial in read_results(folder).trials):
        return new
    for key, (before, after) in differences(old.conditions, new.conditions).items():
        raise CodriverError(
            f"{folder} was run with {key} {before!r}, not {after!r}. Use the same flags, or another name."
        )
    suite = old.suite if new.suite in old.suite.split(" + ") else f"{old.suite} + {new.suite}"
    wider = {"tasks": old.tasks | new.tasks, "repeats": max(old.repeats, new.repeats), "suite": suite}
    return old.model_copy(update=wider | {"command": new.command, "version": VERSION})


def _read(path: Path, kind: type[_Record]) -> _Record:
    try:
        content = json.loads(path.read_text(encoding="utf-8-sig"))
        if isinstance(content, dict) and content.get("version", VERSION) not in range(1, VERSION + 1):
            raise CodriverError(f"{path} was written by a newer codriver. Upgrade to read it.")
        return kind.model_validate(content)
    except (OSError, ValueError, RecursionError):
        what = "it" if kind is Trial else "its folder"
        raise CodriverError(
            f"{path} is damaged or unreadable. Delete {what} and run the benchmark again."
        ) from None


def _write(path: Path, record: BenchRecord | Trial) -> None:
    draft = path.with_suffix(".draft")
    try:
        draft.write_text(json.dumps(record.model_dump(), indent=1) + "\n")
        draft.replace(path)
    except OSError as error:
        raise CodriverError(
            f"{path} cannot be written: {error.strerror}. Earlier trials are saved."
        ) from None
