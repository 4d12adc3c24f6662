"""The containers that run beside a sandbox, and that only it can reach. Blocking."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress

from sandbox import bridge
from sandbox.container import Container, find_image
from sandbox.errors import SandboxError, SandboxGone
from sandbox.home import LABEL, Spec, container_name
from sandbox.kernel import Inside
from sandbox.running import Running
from sandbox.service import Service


class Targets:
    """They outlast a `load` and a killed holder. One that was stopped starts again, or else is made anew."""

    def __init__(self, service: Service, spec: Spec) -> None:
        self._service, self._spec = service, spec
        self._waking: dict[str, Future[Running]] = {}
        self.running: dict[str, Running] = {}

    def wake(self) -> None:
        """In the background, while the sandbox's own container starts."""
        if self._spec.targets and not self._waking:
            pool = ThreadPoolExecutor(len(self._spec.targets))
            self._waking = {each.hostname: pool.submit(self._wake, each) for each in self._spec.target_specs}
            pool.shutdown(wait=False)

    def connect(self, sandbox: Inside) -> None:
        self.wake()
        waking, self._waking = self._waking, {}
        wait(waking.values())
        self.running = {name: future.result() for name, future in waking.items()}
        if self.running:
            insides = {name: running.inside for name, running in self.running.items()}
            bridge.connect(self._service.host, self._spec, sandbox, insides)

    def is_suspicious(self) -> bool:
        return any(running.watch.suspicious() for running in self.running.values())

    def stop_trouble(self) -> None:
        """Whoever breaks into a target can run a fork bomb there too, or fill the disk."""
        for running in self.running.values():
            if (trouble := running.watch.look()) and trouble != "memory":
                running.watch.stop(trouble)

    def remove(self) -> None:
        self.settle()
        self.running = {}
        with ThreadPoolExecutor() as pool:
            list(pool.map(self._remove, self._spec.target_specs))

    def settle(self) -> None:
        wait(self._waking.values())
        self._waking = {}

    def _wake(self, spec: Spec) -> Running:
        try:
            if (container := self._find(spec)) and container.spec.home != spec.home:
                container.remove()  # its sandbox was removed with podman itself
                container = None
            if container is None:
                self._service.host.remove_folder(spec.home)
                container = Container.create(self._service, spec, find_image(self._service, spec.image), None)
            spec.home.mkdir(parents=True, exist_ok=True)
            return Running(container, None)
        except SandboxError as error:
            raise SandboxError(f"The target {spec.hostname} does not start. {error}") from error

    def _remove(self, spec: Spec) -> None:
        if (container := self._find(spec)) and container.spec.home == spec.home:
            container.remove()

    def _find(self, spec: Spec) -> Container | None:
        with suppress(SandboxGone), self._service.api("look for the target") as client:
            handle = client.containers.get(container_name(spec.name))
            if LABEL in handle.labels and (found := Spec.from_json(handle.labels[LABEL])).is_target:
                return Container(self._service, found, handle)
        return None
