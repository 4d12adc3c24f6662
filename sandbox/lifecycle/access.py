"""A sandbox by its name, for work beside its terminal. It takes no lock, so a room can come and go."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sandbox.container.container import Container
from sandbox.container.procfs import GONE, ContainerView
from sandbox.container.spec import check_name
from sandbox.errors import InUse, SandboxGone
from sandbox.lifecycle import inventory
from sandbox.lifecycle.lease import SandboxLease
from sandbox.network import control


@contextmanager
def running_container(name: str) -> Iterator[tuple[Container, ContainerView]]:
    """One that is stopped or saved as an image is started first. Blocking."""
    with SandboxLease() as lease:
        found = inventory.find(lease.service, check_name(name))
        if found.status != "running":
            with suppress(InUse), SandboxLease() as starting:  # its owner starts it itself
                starting.attach(name)
                starting.running.start_services()
            found = inventory.find(lease.service, name)
        if not (found.container and found.container.pid):
            raise SandboxGone(GONE)
        view = ContainerView.of(found.container.pid, found.container.id)
        control.ensure_gateway(found.spec, view)
        yield found.container, view
