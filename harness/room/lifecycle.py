"""Opening and closing a room from outside its process."""

import os
import signal
import time
from contextlib import suppress

from harness.room.address import show_address
from harness.room.errors import RoomError
from harness.room.names import BEFORE_TASK
from harness.room.plan import RoomPlan
from harness.room.process import spawn
from harness.room.saved_work import earlier_work_waits, has_unapplied
from harness.room.storage.folder import RoomFolder, RoomRecord
from harness.room.unix import client
from harness.value import Value
from sandbox.errors import SandboxError, SandboxGone

_ANSWER_SECONDS = 10


class RoomListing(Value):
    name: str
    state: str
    address: str = "-"
    guests: tuple[str, ...] = ()
    workspace: str | None = None


def list_rooms() -> list[RoomListing]:
    """One room that is damaged or does not answer hides none of the others."""
    listings = []
    for folder in RoomFolder.every():
        listing = RoomListing(name=folder.name, state="unreadable")
        with suppress(RoomError):
            record = folder.record()
            listing = RoomListing(name=folder.name, state=folder.state(), workspace=record.workspace)
            if listing.state == "open":
                listing = listing.model_copy(update={"address": show_address(record.host, record.port)})
                listing = listing.model_copy(
                    update={"guests": tuple(client.request(folder, "guests", timeout=2))}
                )
        listings.append(listing)
    return listings


def open_room(plan: RoomPlan) -> list[str]:
    """Start the room's process and wait until it is ready. Returns what the owner should know."""
    folder = RoomFolder(plan.name)
    folder.create()
    notes = [earlier_work_waits(folder)] if has_unapplied(folder) else []
    return [*spawn("harness.room.host", plan, folder), *notes]


def killed_record(folder: RoomFolder) -> RoomRecord | None:
    """Of a room that was not closed. It comes back as it was."""
    return folder.record() if folder.exists() and not folder.record().closed else None


def ask_to_close(folder: RoomFolder) -> None:
    """Returns once the room's process is gone. It may have failed to close the room, or have been killed."""
    if folder.state() == "closed":
        raise RoomError(f"{folder} is not open, so there is nothing to close.")
    if folder.is_locked():
        try:
            client.request(folder, "close", timeout=_ANSWER_SECONDS)
        except RoomError as error:
            if isinstance(error.__cause__, TimeoutError) and folder.is_locked():
                os.kill(folder.record().pid, signal.SIGKILL)  # it hangs, and a killed room loses nothing
    wait_for_exit(folder)


def wait_for_exit(folder: RoomFolder) -> None:
    while folder.is_locked():
        time.sleep(0.05)


def close_if_killed(folder: RoomFolder) -> None:
    if folder.state() != "killed":
        return
    with folder.held():
        put_away_killed(folder)
        folder.save(folder.record().model_copy(update={"closed": True}))


def put_away_killed(folder: RoomFolder) -> None:
    """Store the work of a killed room's sandbox, or of what is left of it, and remove that."""
    from sandbox.lifecycle import snapshots
    from sandbox.lifecycle.manage import ManagedSandbox

    if not (record := folder.record()).borrowed:
        with suppress(SandboxGone), ManagedSandbox.open(record.sandbox) as sandbox:
            sandbox.store_and_discard(folder.place_for_work())
    with suppress(SandboxError):
        snapshots.forget(record.sandbox, BEFORE_TASK)
