"""Which work a `diff`, `apply` or `fetch` means, where there are several or none.

`command` is how the user reaches that work, with {} for the verb.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sandbox.errors import CodriverError, SandboxGone
from sandbox.lifecycle.manage import ManagedSandbox
from sandbox.lifecycle.outside_files import OutsideFiles
from sandbox.lifecycle.saved_work import SavedWork, list_kept_work, to_apply
from sandbox.workspace import ChangeSet


@contextmanager
def sandbox_if_up(name: str, saved: int | None) -> Iterator[ManagedSandbox | None]:
    """None if the user means the work that is saved under its name. `saved` is --saved."""
    with ExitStack() as opened:
        sandbox = None
        with suppress(SandboxGone) if list_kept_work(name) else ExitStack():
            sandbox = (
                opened.enter_context(ManagedSandbox.open(name, even_in_use=True)) if saved is None else None
            )
        yield sandbox


def for_diff(works: Sequence[SavedWork]) -> Sequence[SavedWork]:
    """Those that the user lacks, or else the last."""
    with_changes = [work for work in works if work.changes]
    return [work for work in works if work.describe_missing_work()] or with_changes[-1:] or works[-1:]


def for_patch(works: Sequence[SavedWork], command: str) -> ChangeSet:
    if not (sets := to_apply(works)):
        raise CodriverError(
            f"There was no workspace, so no patch. Get its files with: {command.format('fetch')}"
        )
    if len(sets) > 1:
        raise CodriverError(f"A patch holds one saved work. Name it: {command.format('diff')} --saved N")
    return sets[0]


def for_apply(works: Sequence[SavedWork], paths: Sequence[str], command: str) -> list[tuple[ChangeSet, str]]:
    """Each with the command that applies it alone: advice on one must not settle another's conflicts."""
    if not (sets := to_apply(works, paths)):
        raise CodriverError(
            f"There was no workspace to change. Get its files with: {command.format('fetch')}"
        )
    numbers = {work.place: number for number, work in enumerate(works, start=1)}
    return [
        (changes, command.format("apply") + f" --saved {numbers[changes.place]}" * (len(sets) > 1))
        for changes in sets
    ]


def for_fetch(
    works: Sequence[SavedWork], paths: Sequence[str], into: Path
) -> list[tuple[OutsideFiles, Path]]:
    """Each with a folder of its own, since two may have a file of one name."""
    stored = [work.files for work in works if work.files]
    if not stored:
        raise CodriverError("No file was made outside the workspace, so there is nothing to fetch.")
    if paths:
        stored = [files for files in stored if files.knows(paths)][-1:] or stored[-1:]
    due = [files for files in stored if files.unfetched] or stored[-1:]
    return [
        (files, into / str(number) if len(due) > 1 else into) for number, files in enumerate(due, start=1)
    ]
