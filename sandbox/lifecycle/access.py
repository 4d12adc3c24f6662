"""A sandbox by its name, for work beside its terminal. It takes no hold, so a room can come and go."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sandbox.container.container import Container
from sandbox.container.kernel import GONE, ContainerView
from sandbox.container.state_folder import check_name
from sandbox.errors import InUse, SandboxGone
from sandbox.lifecycle import inventory
from sandbox.lifecycle.ownership import Ownership
from sandbox.network import control


@contextmanager
def reach(name: str) -> Iterator[tuple[Container, ContainerView]]:
    """One that is stopped or shelved is started first. Blocking."""
    with Ownership() as hold:
        found = inventory.find(hold.service, check_name(name))
        if found.status != "running":
            with suppress(InUse), Ownership() as starting:  # a holder starts it itself
                starting.take_over(name)
                starting.running.start_services()
            found = inventory.find(hold.service, name)
        if not (found.container and found.container.pid):
            raise SandboxGone(GONE)
        inside = ContainerView.of(found.container.pid, found.container.id)
        control.wake(found.spec, inside)
        yield found.container, inside
