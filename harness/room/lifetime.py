"""Opening and closing a room from outside its process, and what it leaves behind."""

import os
import signal
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from harness.room.address import show_address
from harness.room.errors import RoomError
from harness.room.plan import Plan
from harness.room.process import spawn
from harness.room.storage.folder import RoomFolder
from harness.room.unix import client
from harness.value import Value
from sandbox.errors import SandboxError, SandboxGone

if TYPE_CHECKING:
    from sandbox.saved_work import SavedWork

_ANSWER_SECONDS = 10


class Listing(Value):
    name: str
    state: str
    address: str = "-"
    guests: tuple[str, ...] = ()
    workspace: str | None = None


def survey() -> list[Listing]:
    """One room that is damaged or does not answer hides none of the others."""
    listings = []
    for folder in RoomFolder.every():
        listing = Listing(name=folder.name, state="unreadable")
        with suppress(RoomError):
            record = folder.record()
            listing = Listing(name=folder.name, state=folder.state(), workspace=record.workspace)
            if listing.state == "open":
                listing = listing.model_copy(update={"address": show_address(record.host, record.port)})
                listing = listing.model_copy(
                    update={"guests": tuple(client.request(folder, "guests", patience=2))}
                )
        listings.append(listing)
    return listings


def open_room(plan: Plan) -> list[str]:
    """Start the room's process and wait until it is ready. Returns what the owner should know."""
    folder = RoomFolder(plan.name)
    folder.create()
    notes = _unapplied(folder)
    return [*spawn("harness.room.host", plan, folder), *notes]


def _unapplied(folder: RoomFolder) -> list[str]:
    with suppress(SandboxError):
        if any(work.only_here() for work in saved_work(folder)):
            return [f"Work from an earlier opening is waiting. See it with: codriver room diff {folder.name}"]
    return []


def ask_to_close(folder: RoomFolder) -> None:
    """Returns once the room's process is gone. It may have failed to close the room, or have been killed."""
    if folder.state() == "closed":
        raise RoomError(f"Room {folder.name} is not open, so there is nothing to close.")
    if folder.is_held():
        try:
            client.request(folder, "close", patience=_ANSWER_SECONDS)
        except RoomError as error:
            if isinstance(error.__cause__, TimeoutError) and folder.is_held():
                os.kill(folder.record().pid, signal.SIGKILL)  # it hangs, and a killed room loses nothing
    wait_for_exit(folder)


def wait_for_exit(folder: RoomFolder) -> None:
    while folder.is_held():
        time.sleep(0.05)


def close_killed(folder: RoomFolder) -> None:
    with folder.held():
        put_away_killed(folder)
        folder.save(folder.record().model_copy(update={"closed": True}))


def put_away_killed(folder: RoomFolder) -> None:
    """Store the work of a killed room's sandbox, or of what is left of it, and remove that."""
    from sandbox.manage import Managed

    if not (record := folder.record()).borrowed:
        with suppress(SandboxGone), Managed.open(record.sandbox) as sandbox:
            sandbox.put_away(folder.place_for_work())


def saved_work(folder: RoomFolder) -> "list[SavedWork]":
    """Of all its openings, oldest first."""
    from sandbox.saved_work import SavedWork

    return [SavedWork(place) for place in folder.places_of_work()]


def require_saved_work(folder: RoomFolder) -> "list[SavedWork]":
    state, record, works = folder.state(), folder.record(), saved_work(folder)
    if record.borrowed and not any(work.only_here() or work.applied for work in works):
        raise RoomError(f"The changes are in the room's sandbox. Run: codriver sandbox diff {record.sandbox}")
    if works:
        return works
    if state != "closed":
        raise RoomError(
            f"Room {folder.name} gives up its changes as it closes: codriver room close {folder.name}."
            f" To see them now: codriver sandbox diff {record.sandbox}"
        )
    raise RoomError(f"Room {folder.name} had no --workspace of its own, so it has no changes.")


def remove_room(folder: RoomFolder, *, force: bool = False) -> bool:
    """True if what was applied can still be undone, under the name of its sandbox."""
    from sandbox import safekeeping

    if folder.state() != "closed":
        raise RoomError(f"Room {folder.name} is not closed. First run: codriver room close {folder.name}")
    with folder.held():
        command = f"codriver room {{}} {folder.name}"
        return safekeeping.delete(folder.path, saved_work(folder), folder.name, command, force=force)
