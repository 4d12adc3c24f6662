"""A lab from outside its process: opening it, looking at it, closing it, and the work that it leaves."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from harness.lab.plan import LabFolder, LabPlan
from harness.lab.results.progress import entries, fold
from harness.lab.results.status import ClassStatus, StudentStatus
from harness.lab.roster import ClassRoster, Enrolment, folder_for
from harness.room.address import show_address
from harness.room.errors import RoomError
from harness.room.lifecycle import ask_to_close
from harness.room.names import name_key
from harness.room.process import spawn
from harness.room.unix import client
from harness.value import Value
from sandbox.errors import SandboxError, SandboxGone, WouldLoseWork

if TYPE_CHECKING:
    from sandbox.lifecycle.saved_work import SavedWork

_ANSWER_SECONDS = 30
_AT_ONCE = 4


class LabListing(Value):
    name: str
    state: str
    address: str = "-"
    students: tuple[str, ...] = ()
    workspace: str | None = None


def list_labs() -> list[LabListing]:
    """One lab that is damaged hides none of the others."""
    listings = []
    for folder in LabFolder.every():
        listing = LabListing(name=folder.name, state="unreadable")
        with suppress(RoomError):
            record, state = folder.record(), folder.state()
            listing = LabListing(
                name=folder.name,
                state=state,
                address=show_address(record.host, record.port) if state == "open" else "-",
                students=tuple(student.name for student in ClassRoster.load(folder.opening()).students),
                workspace=record.workspace,
            )
        listings.append(listing)
    return listings


def open_lab(plan: LabPlan) -> list[str]:
    """Start the lab's process and wait until it is ready. Returns what the instructor should know."""
    folder = LabFolder(plan.name)
    folder.create()
    is_again = folder.exists() and folder.state() == "closed"
    notes = spawn("harness.lab.host", plan, folder)
    earlier = f"This is a new class. The last one's results: codriver lab export {plan.name} --earlier 1"
    return notes + [earlier] * is_again


def status(folder: LabFolder) -> ClassStatus:
    if (state := folder.state()) == "open":
        return ClassStatus.model_validate(client.request(folder, "status", timeout=_ANSWER_SECONDS))
    roster, progress, now = ClassRoster.load(folder.opening()), fold(entries(folder.opening())), time.time()
    students = (
        StudentStatus.of(each.name, progress[each.name], len(roster.goals), now) for each in roster.students
    )
    return ClassStatus(name=folder.name, state=state, goals=roster.goals, students=tuple(students))


def close(folder: LabFolder) -> list[str]:
    """Store each student's work and remove their machine. Returns those who left some.

    A machine whose work cannot be stored stays, and the lab then counts as killed.
    """
    from sandbox.podman.service import shared_service

    ask_to_close(folder)
    opening = folder.opening()
    with folder.held(), shared_service(), ThreadPoolExecutor(_AT_ONCE) as pool:
        students = ClassRoster.load(opening).students
        if failures := list(filter(None, pool.map(partial(put_away, opening), students))):
            hint = f"Those machines are still up. Fix that, and run again: codriver lab close {folder.name}"
            raise RoomError("\n".join([*failures, hint]))
        folder.save(folder.record().model_copy(update={"closed": True}))
    return [
        each.name
        for each in students
        if any(work.describe_missing_work() for work in _work_of(opening, each))
    ]


def put_away(opening: Path, student: Enrolment) -> str | None:
    """Store a student's work and remove their machine. Returns what went wrong, if anything did."""
    from sandbox.lifecycle.manage import ManagedSandbox

    try:
        with suppress(SandboxGone), ManagedSandbox.open(student.sandbox) as sandbox:
            (place := folder_for(opening, student)).mkdir(parents=True, exist_ok=True)
            # Named by the sandbox's home: a second try replaces the first, and a later machine does not.
            sandbox.store_and_discard(place / f"work-{sandbox.lease.spec.state_folder.name}")
    except (SandboxError, OSError) as error:
        return f"The work of {student.name} could not be stored: {error}"
    return None


def _work_of(opening: Path, student: Enrolment) -> "list[SavedWork]":
    from sandbox.lifecycle.saved_work import SavedWork

    places = sorted(folder_for(opening, student).glob("work-*"), key=lambda place: place.stat().st_mtime)
    return [SavedWork(place) for place in places]


def saved_work(folder: LabFolder, name: str, earlier: int = 0) -> "list[SavedWork]":
    opening = folder.opening(earlier)
    student = next(
        (one for one in ClassRoster.load(opening).students if name_key(one.name) == name_key(name)), None
    )
    if student is None:
        raise RoomError(f"{folder} had no student called {name[:40]}. See: codriver lab status {folder.name}")
    if works := _work_of(opening, student):
        return works
    if not earlier and folder.state() != "closed":
        raise RoomError(
            f"{folder} stores its students' work as it closes. To see it now:"
            f" codriver sandbox diff {student.sandbox}"
        )
    raise RoomError(f"{student.name} never joined, so there is no work.")


def remove(folder: LabFolder, *, force: bool) -> None:
    from sandbox.lifecycle import unapplied_work
    from sandbox.lifecycle.saved_work import SavedWork

    if folder.state() != "closed":
        raise RoomError(f"{folder} is not closed. First run: codriver lab close {folder.name}")
    with folder.held():
        works = [SavedWork(place) for place in folder.path.glob("*/students/*/work-*")]
        command = f"codriver lab {{}} {folder.name} STUDENT"
        try:
            unapplied_work.delete(folder.path, works, folder.name, command, force=force)
        except WouldLoseWork as error:  # whose words would list every student's files
            hint = f"See `{command.format('diff')}`, or add --force to lose it."
            raise RoomError(f"{folder} holds students' work. {hint}") from error
