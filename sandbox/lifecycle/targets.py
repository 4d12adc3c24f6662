"""The containers that run beside a sandbox, and that only it can reach. Blocking."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress

from sandbox.container import private_network
from sandbox.container.container import Container, find_image
from sandbox.container.kernel import ContainerView
from sandbox.container.state_folder import LABEL, Spec, container_name
from sandbox.errors import SandboxError, SandboxGone
from sandbox.lifecycle.running import Running
from sandbox.podman.service import Service


class Targets:
    """They outlast a `load` and a killed holder. One that was stopped starts again, or else is made anew."""

    def __init__(self, service: Service, spec: Spec) -> None:
        self._service, self._spec = service, spec
        self._waking: dict[str, Future[Running]] = {}
        self.running: dict[str, Running] = {}
        self.failures: list[str] = []

    def wake(self) -> None:
        """In the background, while the sandbox's own container starts."""
        if self._spec.targets and not self._waking:
            pool = ThreadPoolExecutor(len(self._spec.targets))
            self._waking = {each.hostname: pool.submit(self._wake, each) for each in self._spec.target_specs}
            pool.shutdown(wait=False)

    def connect(self, sandbox: ContainerView) -> None:
        self.wake()
        waking, self._waking = self._waking, {}
        wait(waking.values())
        self.running, self.failures = {}, []
        for name, future in waking.items():
            try:
                self.running[name] = future.result()
            except SandboxError as error:
                self.failures.append(f"The target {name} does not start. {error}")
        if self.running:
            insides = {name: running.inside for name, running in self.running.items()}
            private_network.connect(self._service.host, self._spec, sandbox, insides)

    def get(self, name: str) -> Running:
        if name not in self.running:
            raise SandboxError(f"The target {name} is not running. Start a new sandbox.")
        return self.running[name]

    def start_services(self) -> list[str]:
        """Those that do not run. Returns what the user should know."""
        living = {name: running for name, running in self.running.items() if running.inside.alive()}
        with ThreadPoolExecutor(len(living) or 1) as pool:
            told = zip(living, pool.map(Running.start_services, living.values()), strict=True)
            return [f"In the target {name}: {warning}" for name, warnings in told for warning in warnings]

    def is_suspicious(self) -> bool:
        return any(running.watch.suspicious() for running in self.running.values())

    def stop_trouble(self) -> None:
        """Whoever breaks into a target can run a fork bomb there too, or fill the disk."""
        for running in self.running.values():
            if trouble := running.watch.look():
                running.watch.stop(trouble)
                running.start_services()

    def remove(self) -> None:
        self.settle()
        self.running = {}
        with ThreadPoolExecutor() as pool:
            list(pool.map(self._remove, self._spec.target_specs))

    def settle(self) -> None:
        wait(self._waking.values())
        self._waking = {}

    def _wake(self, spec: Spec) -> Running:
        if (container := self._find(spec)) and container.spec.home != spec.home:
            container.remove()  # its sandbox was removed with podman itself
            container = None
        if container is None:
            self._service.host.remove_folder(spec.home)
            container = Container.create(self._service, spec, find_image(self._service, spec.image), None)
        spec.home.mkdir(parents=True, exist_ok=True)
        return Running(container, None)

    def _remove(self, spec: Spec) -> None:
        if (container := self._find(spec)) and container.spec.home == spec.home:
            container.remove()

    def _find(self, spec: Spec) -> Container | None:
        with suppress(SandboxGone), self._service.api("look for the target") as client:
            handle = client.containers.get(container_name(spec.name))
            if LABEL in handle.labels and (found := Spec.from_json(handle.labels[LABEL])).is_target:
                return Container(self._service, found, handle)
        return None
