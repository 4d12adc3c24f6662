"""The projects and wheels that tasks name. Each is fetched once, into the user's cache folder."""

import shutil
import tarfile
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath

import platformdirs.unix

from bench.tasks import package_index
from bench.tasks.pins import Pin
from bench.tasks.task import Task
from harness.cli.console import err
from sandbox.errors import CodriverError


def fetch_all(tasks: Iterable[Task]) -> None:
    """What cannot be had would otherwise fail every trial, one by one."""
    for task in tasks:
        workspace_of(task)
        wheels_of(task)


def workspace_of(task: Task) -> Path | None:
    return _cached(task.project, "projects", _unpack) if task.project else task.workspace


def wheels_of(task: Task) -> list[Path]:
    return [wheel for pin in task.packages for wheel in _cached(pin, "wheels", _keep_wheel).glob("*.whl")]


def _cached(pin: Pin, kind: str, fill: Callable[[Pin, Path], None]) -> Path:
    """The folder appears whole or not at all, whoever else is fetching it."""
    parent = platformdirs.unix.Unix("codriver").user_cache_path.absolute() / "bench" / kind
    folder = parent / f"{pin.name}-{pin.version}-{pin.sha256}"
    try:
        if not folder.is_dir():
            err.print(f"Fetching {pin}.")
            parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=parent, prefix=".part-") as scratch:
                (made := Path(scratch, "made")).mkdir()
                fill(pin, made)
                made.rename(folder)
    except OSError as error:
        if not folder.is_dir():
            hint = "Set XDG_CACHE_HOME to a folder that you can write."
            raise CodriverError(f"{pin} cannot be kept in {parent}: {error.strerror}. {hint}") from None
    return folder


def _keep_wheel(pin: Pin, folder: Path) -> None:
    package_index.download(pin, package_index.WHEEL, folder)


def _unpack(pin: Pin, folder: Path) -> None:
    """Without the sdist's top folder. tarfile's own safe filter came only with Python 3.11.4."""
    hint = "Unpack it yourself, and name the folder as a workspace."
    try:
        with tarfile.open(package_index.download(pin, package_index.SDIST, folder.parent)) as archive:
            for member in (member for member in archive if not member.isdir()):
                path = PurePosixPath(member.name)
                if not member.isfile() or path.is_absolute() or ".." in path.parts or len(path.parts) < 2:
                    problem = f"holds {member.name[:100]!r}, which is not a plain file in its top folder"
                    raise CodriverError(f"The sdist of {pin} {problem}. {hint}")
                target = folder.joinpath(*path.parts[1:])
                target.parent.mkdir(parents=True, exist_ok=True)
                source = archive.extractfile(member)
                assert source
                with target.open("wb") as file:
                    shutil.copyfileobj(source, file)
                target.chmod(0o755 if member.mode & 0o100 else 0o644)
    except (tarfile.TarError, EOFError):
        raise CodriverError(f"The sdist of {pin} is not a sound tar archive. {hint}") from None
