"""A container that is up, with all that looks into it from the host. Blocking."""

import json

from sandbox.container import file_changes, limit_checks
from sandbox.container.container import Container
from sandbox.container.git_setup import mirror_host_setup
from sandbox.container.provision import provision
from sandbox.container.rootfs import LiveFilesystem, bytes_used
from sandbox.container.watchdog import Watchdog
from sandbox.forks.fork import ForkRunner
from sandbox.lifecycle import services
from sandbox.network import control
from sandbox.results import FileChanges
from sandbox.state_files import require_known_version
from sandbox.workspace import WorkingCopy

_VERSION = 1


class RunningContainer:
    def __init__(self, container: Container, copy: WorkingCopy | None) -> None:
        self.container = container
        self.view = container.ensure_running()
        self.warnings = limit_checks.check_container(self.view, container.spec) + control.ensure_gateway(
            container.spec, self.view
        )
        provision(container)
        if copy:
            mirror_host_setup(self.view.root, copy)
        services.install(self.view, container.spec)
        self._live = LiveFilesystem.of(self.view, container.overlay.get("UpperDir"))
        self._mark_file = container.spec.state_folder / "mark.json"
        self.forks = ForkRunner(container, self.view, self._live, copy.tree if copy else None)
        self.watchdog = Watchdog(
            container.host, self.view, self._live, container.spec.limits, self._baseline()
        )
        if not self._mark_file.exists():
            self.mark()
        else:
            self.watchdog.accept_disk_use()

    def start_services(self) -> list[str]:
        return services.start(self.container, self.view)

    def mark(self) -> None:
        self.view.require_alive()
        self.container.host.as_owner(
            file_changes.write_mark, self._live, self.container.image_layers, self._mark_file
        )

    def changed_files(self) -> FileChanges:
        layers = self.container.image_layers
        self.view.require_alive()
        found = self.container.host.as_owner(file_changes.since_mark, self._live, layers, self._mark_file)
        self.view.require_alive()  # or everything would look deleted
        return found

    def _baseline(self) -> int:
        """What the files took up when the container was new. The disk limit comes on top of it."""
        file = self.container.spec.state_folder / "disk.json"
        stored = json.loads(file.read_text() or "{}") if file.exists() else {}
        require_known_version(stored.get("version", _VERSION), _VERSION)
        if stored.get("container") != self.container.id:
            used = self.container.host.as_owner(bytes_used, self._live)
            stored = {"version": _VERSION, "container": self.container.id, "bytes": used}
            file.write_text(json.dumps(stored))
        return int(stored["bytes"])
