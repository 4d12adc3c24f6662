"""The containers that run beside a sandbox, and that only it can reach. Blocking."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress

from sandbox.container import private_network
from sandbox.container.container import Container
from sandbox.container.images import find_image
from sandbox.container.procfs import ContainerView
from sandbox.container.spec import LABEL, SandboxSpec, container_name
from sandbox.errors import SandboxError, SandboxGone
from sandbox.lifecycle.running import RunningContainer
from sandbox.podman.service import PodmanService


class Targets:
    """They outlast a `load` and a killed owner. One that was stopped starts again, or else is made anew."""

    def __init__(self, service: PodmanService, spec: SandboxSpec) -> None:
        self._service, self._spec = service, spec
        self._starting: dict[str, Future[RunningContainer]] = {}
        self.running: dict[str, RunningContainer] = {}
        self.failures: list[str] = []

    def ensure_running(self) -> None:
        """In the background, while the sandbox's own container starts."""
        if self._spec.targets and not self._starting:
            pool = ThreadPoolExecutor(len(self._spec.targets))
            self._starting = {
                each.hostname: pool.submit(self._start, each) for each in self._spec.target_specs
            }
            pool.shutdown(wait=False)

    def connect(self, sandbox: ContainerView) -> None:
        self.ensure_running()
        starting, self._starting = self._starting, {}
        wait(starting.values())
        self.running, self.failures = {}, []
        for name, future in starting.items():
            try:
                self.running[name] = future.result()
            except SandboxError as error:
                self.failures.append(f"The target {name} does not start. {error}")
        if self.running:
            views = {name: running.view for name, running in self.running.items()}
            private_network.connect(self._service.host, self._spec, sandbox, views)

    def get(self, name: str) -> RunningContainer:
        if name not in self.running:
            raise SandboxError(f"The target {name} is not running. Start a new sandbox.")
        return self.running[name]

    def start_services(self) -> list[str]:
        """Those that do not run. Returns what the user should know."""
        living = {name: running for name, running in self.running.items() if running.view.alive()}
        with ThreadPoolExecutor(len(living) or 1) as pool:
            told = zip(living, pool.map(RunningContainer.start_services, living.values()), strict=True)
            return [f"In the target {name}: {warning}" for name, warnings in told for warning in warnings]

    def needs_check(self) -> bool:
        return any(running.watchdog.needs_check() for running in self.running.values())

    def stop_trouble(self) -> None:
        """Whoever breaks into a target can run a fork bomb there too, or fill the disk."""
        for running in self.running.values():
            if trouble := running.watchdog.check():
                running.watchdog.stop(trouble)
                running.start_services()

    def remove(self) -> None:
        self.wait_for_starts()
        self.running = {}
        with ThreadPoolExecutor() as pool:
            list(pool.map(self._remove, self._spec.target_specs))

    def wait_for_starts(self) -> None:
        wait(self._starting.values())
        self._starting = {}

    def _start(self, spec: SandboxSpec) -> RunningContainer:
        if (container := self._find(spec)) and container.spec.state_folder != spec.state_folder:
            container.remove()  # its sandbox was removed with podman itself
            container = None
        if container is None:
            self._service.host.remove_folder(spec.state_folder)
            container = Container.create(self._service, spec, find_image(self._service, spec.image), None)
        spec.state_folder.mkdir(parents=True, exist_ok=True)
        return RunningContainer(container, None)

    def _remove(self, spec: SandboxSpec) -> None:
        if (container := self._find(spec)) and container.spec.state_folder == spec.state_folder:
            container.remove()

    def _find(self, spec: SandboxSpec) -> Container | None:
        with suppress(SandboxGone), self._service.api("look for the target") as client:
            handle = client.containers.get(container_name(spec.name))
            if LABEL in handle.labels and (found := SandboxSpec.from_json(handle.labels[LABEL])).is_target:
                return Container(self._service, found, handle)
        return None
