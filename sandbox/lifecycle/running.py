"""A container that is up, with all that looks into it from the host. Blocking."""

import json

from sandbox.container import file_changes, limit_checks
from sandbox.container.container import Container
from sandbox.container.git_setup import imitate_host
from sandbox.container.provision import provision
from sandbox.container.rootfs import Live, bytes_used
from sandbox.container.watchdog import Watch
from sandbox.errors import SandboxError
from sandbox.forks.fork import Forks
from sandbox.lifecycle import services
from sandbox.network import control
from sandbox.results import FileChanges
from sandbox.workspace import WorkingCopy

_VERSION = 1


class Running:
    def __init__(self, container: Container, copy: WorkingCopy | None) -> None:
        self.container = container
        self.inside = container.wake()
        self.warnings = limit_checks.review(self.inside, container.spec) + control.wake(
            container.spec, self.inside
        )
        provision(container)
        if copy:
            imitate_host(self.inside.root, copy)
        services.install(self.inside, container.spec)
        self._live = Live.of(self.inside, container.overlay.get("UpperDir"))
        self._mark_file = container.spec.home / "mark.json"
        self.forks = Forks(container, self.inside, self._live, copy.tree if copy else None)
        self.watch = Watch(container.host, self.inside, self._live, container.spec.limits, self._baseline())
        if not self._mark_file.exists():
            self.mark()
        else:
            self.watch.accept_disk_use()

    def start_services(self) -> list[str]:
        return services.start(self.container, self.inside)

    def mark(self) -> None:
        self.inside.require_alive()
        self.container.host.as_owner(
            file_changes.write_mark, self._live, self.container.image_layers, self._mark_file
        )

    def changed_files(self) -> FileChanges:
        layers = self.container.image_layers
        self.inside.require_alive()
        found = self.container.host.as_owner(file_changes.since_mark, self._live, layers, self._mark_file)
        self.inside.require_alive()  # or everything would look deleted
        return found

    def _baseline(self) -> int:
        """What the files took up when the container was new. The disk limit comes on top of it."""
        file = self.container.spec.home / "disk.json"
        stored = json.loads(file.read_text() or "{}") if file.exists() else {}
        if stored.get("version", _VERSION) > _VERSION:
            raise SandboxError("A newer codriver has used this sandbox. Upgrade codriver.")
        if stored.get("container") != self.container.id:
            used = self.container.host.as_owner(bytes_used, self._live)
            stored = {"version": _VERSION, "container": self.container.id, "bytes": used}
            file.write_text(json.dumps(stored))
        return int(stored["bytes"])
