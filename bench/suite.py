"""Finds a suite by name or path, and picks tasks from it."""

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from bench.harbor import folder as harbor
from bench.tasks.suite_file import SUFFIXES, read_tasks
from bench.tasks.task import SuiteError, Task

_HERE = Path(__file__).parent / "suites"
_DEV, _TEST = _HERE / "everyday" / "dev", _HERE / "everyday" / "test"
_PROJECTS_DEV, _PROJECTS_TEST = _HERE / "projects" / "dev", _HERE / "projects" / "test"
_FOLLOW_UPS_DEV, _FOLLOW_UPS_TEST = _HERE / "follow-ups" / "dev.yaml", _HERE / "follow-ups" / "test.yaml"

BUILT_IN = {
    "smoke": (_HERE / "smoke.yaml",),
    "dev": (_DEV,),
    "test": (_TEST,),
    "everyday-dev": (_DEV,),
    "everyday-test": (_TEST,),
    "everyday": (_DEV, _TEST),
    "practice": (_HERE / "practice",),
    "projects-dev": (_PROJECTS_DEV,),
    "projects-test": (_PROJECTS_TEST,),
    "projects": (_PROJECTS_DEV, _PROJECTS_TEST),
    "careful": (_HERE / "careful.yaml",),
    "follow-ups-dev": (_FOLLOW_UPS_DEV,),
    "follow-ups-test": (_FOLLOW_UPS_TEST,),
    "follow-ups": (_FOLLOW_UPS_DEV, _FOLLOW_UPS_TEST),
}


def load_suite(*names: str, variables: Mapping[str, str] | None = None) -> list[Task]:
    """The tasks of built-in suites, files and folders, in order. `variables` are for Harbor tasks."""
    paths = dict.fromkeys(path for name in names for path in BUILT_IN.get(name, (Path(name),)))
    seen: dict[str, Path] = {}
    tasks = []
    for path in paths:
        try:
            found = list(_read_path(path, variables or {}))
        except OSError as error:
            raise SuiteError(f"{error.filename or path} cannot be read: {error.strerror}.") from None
        for origin, task in found:
            if task.id in seen:
                raise SuiteError(
                    f"{origin}: task {task.id!r}: id is already used in {seen[task.id]}. Rename one."
                )
            seen[task.id] = origin
            tasks.append(task)
    return tasks


def _read_path(path: Path, variables: Mapping[str, str]) -> Iterator[tuple[Path, Task]]:
    if not path.exists():
        raise SuiteError(f"There is no suite {str(path)!r}. Give a path, or one of: {', '.join(BUILT_IN)}.")
    if not path.is_dir():
        yield from ((path, task) for task in read_tasks(path))
    elif folders := harbor.task_folders(path):
        yield from ((folder, harbor.read_task(folder, variables)) for folder in folders)
    elif files := sorted(filter(_is_suite_file, path.iterdir())):
        yield from ((file, task) for file in files for task in read_tasks(file))
    else:
        raise SuiteError(f"{path} holds no YAML or JSON Lines files, and no Harbor tasks (task.toml).")


def _is_suite_file(path: Path) -> bool:
    """Editors and macOS leave hidden files with the same ending."""
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".")


def select(
    tasks: Sequence[Task],
    *,
    ids: Sequence[str] = (),
    categories: Sequence[str] = (),
    levels: Sequence[str] = (),
) -> list[Task]:
    """The tasks that pass every filter. A filter is a list of names or shell patterns."""
    chosen = list(tasks)
    for field, patterns in (("id", ids), ("category", categories), ("level", levels)):
        names = list(dict.fromkeys(getattr(task, field) for task in tasks))
        for pattern in patterns:
            if not any(matches(name, [pattern]) for name in names):
                known = ", ".join(names[:8]) + (", ..." if len(names) > 8 else "")
                raise SuiteError(f"No task has the {field} {pattern!r}. The suite has: {known}")
        chosen = [task for task in chosen if matches(getattr(task, field), patterns)]
    if not chosen:
        raise SuiteError("No task passes all of the filters together. Drop one.")
    return chosen


def matches(name: str, patterns: Sequence[str]) -> bool:
    """With no patterns, everything matches."""
    return not patterns or any(name == each or fnmatchcase(name.lower(), each.lower()) for each in patterns)
