"""The life of a sandbox's container, on podman-py. Blocking; call it from a thread."""

import json
import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sandbox.container import isolation
from sandbox.container.images import SAVED_REPOSITORY, containerfile_instruction
from sandbox.container.procfs import GONE, ContainerView
from sandbox.container.spec import LABEL, WORKSPACE, SandboxSpec, check_name, container_name
from sandbox.environment import Secrets
from sandbox.errors import SandboxError, SandboxGone
from sandbox.limits import CPU_PERIOD, MIB
from sandbox.podman.service import PodmanService
from sandbox.workspace.git.config_sync import REPOSITORY_MOUNT

FORK_LABEL = "codriver.fork-of"
_DELETED = 2
_USUAL_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"

# bash reaps orphans, and as process 1 with no child it outlasts any `pkill` or `kill -9 -1` from inside.
_INIT = "trap '' HUP INT QUIT TERM; exec 3<> <(:); while :; do read -ru3; done"


def require_free_name(service: PodmanService, name: str) -> None:
    with service.api("look for the sandbox") as client:
        if client.containers.exists(container_name(name)) or client.images.exists(
            f"{SAVED_REPOSITORY}:{name}"
        ):
            raise _taken(name)


def _taken(name: str) -> SandboxError:
    return SandboxError(f"The name {name} is taken. Choose another, or run `codriver sandbox down {name}`.")


def _variables(image: Any) -> dict[str, str]:
    return dict(pair.partition("=")[::2] for pair in image.attrs["Config"].get("Env") or ())


def _environment(client: Any, spec: SandboxSpec, image_id: str) -> dict[str, str]:
    variables = {**spec.env, **Secrets.load(spec.state_folder).values}
    if "$" in variables.get("PATH", ""):
        of_the_image = _variables(client.images.get(image_id)).get("PATH", _USUAL_PATH)
        variables["PATH"] = re.sub(r"\$PATH\b|\$\{PATH}", lambda _: of_the_image, variables["PATH"])
    return variables


class Container:
    def __init__(self, service: PodmanService, spec: SandboxSpec, handle: Any) -> None:
        self.service = service
        self.host = service.host
        self.spec = spec
        self.id: str = handle.id
        self._handle = handle
        self._pausing = threading.RLock()

    @classmethod
    def create(
        cls,
        service: PodmanService,
        spec: SandboxSpec,
        image_id: str,
        tree: Path | None,
        subfolder_mount: str | None = None,
    ) -> "Container":
        """`tree` is the host folder to show at /workspace, and at `subfolder_mount` too."""
        host, limits = service.host, spec.limits
        options = isolation.options(host, spec)
        if "memory" in host.controllers:
            options |= {"mem_limit": limits.memory_mib * MIB, "memswap_limit": limits.memory_mib * MIB}
        if "pids" in host.controllers:
            options |= {"pids_limit": limits.processes}
        if "cpu" in host.controllers:
            options |= {"cpu_period": CPU_PERIOD, "cpu_quota": limits.cpu_quota}
        if not spec.network:
            options |= {"network_mode": "none"}
        if tree:
            mount = {"type": "bind", "source": str(tree), "relabel": "z"}
            options |= {
                "mounts": [mount | {"target": target} for target in (WORKSPACE, subfolder_mount) if target]
            }
        ulimits = host.ulimits(limits, isolation.process_ulimit(host, spec)).items()
        with service.api("create the container") as client:
            try:
                handle = client.containers.create(
                    image_id,
                    name=container_name(spec.name),
                    entrypoint=["bash", "--norc", "-c", _INIT],
                    command=["codriver-init"],
                    labels={LABEL: spec.to_json()},
                    hostname=spec.hostname,
                    user="0:0",
                    working_dir="/",
                    no_new_privileges=not spec.allows_setuid,
                    environment=_environment(client, spec, image_id),
                    cap_add=list(spec.capabilities),
                    use_config_proxy=False,
                    image_volume_mode="ignore",
                    log_config={"Type": "none"},
                    stop_signal=9,
                    ulimits=[{"Name": name, "Soft": soft, "Hard": hard} for name, (soft, hard) in ulimits],
                    **options,
                )
            except OSError as error:
                if "already in use" in str(error):
                    raise _taken(spec.name) from error
                raise
        return cls(service, spec, handle)

    @classmethod
    def find(cls, service: PodmanService, name: str) -> "Container | None":
        wanted = container_name(check_name(name))
        with suppress(SandboxGone), service.api("look for the sandbox") as client:
            handle = client.containers.get(wanted)
            if handle.name != wanted:
                return None
            if spec := SandboxSpec.from_labels(handle.labels, wanted):
                return cls(service, spec, handle)
            raise SandboxError(f"The container {wanted} is not a sandbox. Choose another name.")
        return None

    @property
    def status(self) -> str:
        return str(self._handle.status)

    @property
    def pid(self) -> int:
        """The host's id of its first process, or 0 if it does not run."""
        return int(self._handle.attrs["State"]["Pid"])

    @property
    def image_id(self) -> str:
        return str(self._handle.attrs["Image"])

    @property
    def overlay(self) -> dict[str, str]:
        """Where the storage driver keeps the files. Empty unless it is an overlay."""
        return dict(self._handle.attrs["GraphDriver"].get("Data") or {})

    @property
    def rootfs(self) -> Path:
        """Where podman has mounted the running container's files, whatever the storage driver."""
        with suppress(OSError, ValueError, KeyError):
            config = json.loads(Path(self._handle.attrs["OCIConfigPath"]).read_bytes())
            return Path(config["root"]["path"])
        if "MergedDir" not in self.overlay:
            raise SandboxError("podman does not tell where the sandbox's files are. Run `codriver doctor`.")
        return Path(self.overlay["MergedDir"])

    @property
    def selinux_level(self) -> str:
        """What another container needs to read this one's files. Empty without SELinux."""
        return "".join(self._handle.attrs.get("ProcessLabel", "").split(":", 3)[3:])

    @property
    def image_layers(self) -> list[str]:
        return [layer for layer in self.overlay.get("LowerDir", "").split(":") if layer]

    @property
    def environment(self) -> list[str]:
        return list(self._handle.attrs["Config"]["Env"])

    @property
    def path(self) -> str:
        return next((pair[5:] for pair in self.environment if pair.startswith("PATH=")), _USUAL_PATH)

    @property
    def root_variables(self) -> tuple[str, ...]:
        """For our own shells of root's. The container's PATH may start with a folder of its user's."""
        return "BASH_ENV=", f"PATH={_USUAL_PATH}:{self.path}"

    @property
    def subfolder_mount(self) -> str | None:
        """The second place at which it shows the workspace."""
        targets = (mount["Destination"] for mount in self._handle.attrs["Mounts"])
        return next((target for target in targets if target.startswith(f"{REPOSITORY_MOUNT}/")), None)

    def written_paths(self, since: str | None = None) -> list[str]:
        """What it has added or changed since an image: by default, the one from before any snapshot."""
        with self.service.api("list the container's changes") as client:
            image = client.images.get(since or self._handle.attrs["Image"])
            while not since and image.labels.get(LABEL) and image.attrs["Parent"]:
                image = client.images.get(image.attrs["Parent"])
            asked = {"parent": image.id, "diffType": "all"}
            reply = client.api.get(f"/containers/{self.id}/changes", params=asked)
            reply.raise_for_status()
            return [change["Path"] for change in reply.json() or () if change["Kind"] != _DELETED]

    def refresh(self) -> bool:
        """Learn how it stands now, since someone else may have stopped it. False if it was removed."""
        with suppress(SandboxGone), self.service.api("look at the container"):
            self._handle.reload()
            return True
        return False

    def ensure_running(self) -> ContainerView:
        """Get it running, whether it is new, paused, or was stopped by a reboot."""
        with self.service.api("start the container"):
            try:
                if self._handle.status == "paused":
                    self._handle.unpause()
                elif self._handle.status != "running":
                    self._handle.start()
            except OSError as error:
                if "bash" in str(error) and "not found" in str(error):
                    raise SandboxError(
                        f"The image {self.spec.image} has no bash. Install bash in it, or use another image."
                    ) from error
                raise
            self._handle.reload()
        if not (pid := self._handle.attrs["State"]["Pid"]):
            raise SandboxGone(GONE)
        return ContainerView.of(pid, self.id)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Freeze its processes, if there are any and this host can."""
        with self._pausing:  # or the end of a diff would let them run on in the middle of a snapshot
            frozen = False
            if "freezer" in self.host.controllers:
                with suppress(SandboxError), self.service.api("pause the container"):
                    self._handle.pause()
                    frozen = True
            try:
                yield
            finally:
                if frozen:
                    with suppress(SandboxGone), self.service.api("unpause the container"):
                        self._handle.unpause()

    def commit(self, repository: str, tag: str, instructions: Sequence[str] = ()) -> str:
        """In the image, each secret variable is as it was without the secret."""
        with self.service.api("save the container's files") as client:
            changes = list(instructions)
            if secret := Secrets.load(self.spec.state_folder).values:
                before = _variables(client.images.get(self.image_id))
                changes += [containerfile_instruction("ENV", name, before.get(name, "")) for name in secret]
            return str(self._handle.commit(repository, tag, pause=False, changes=changes).id)

    def remove(self) -> None:
        """Remove the container, and the forks that a killed owner left. Its state folder stays."""
        with self.service.api("remove the container") as client:
            forks = client.containers.list(all=True, filters={"label": f"{FORK_LABEL}={self.id}"})
            for handle in (*forks, self._handle):
                self._remove(client, handle)
            # An image that was released while we ran on it has waited for this.
            with suppress(OSError):
                image = client.images.get(self._handle.attrs["Image"])
                if LABEL in image.labels and not image.tags:
                    image.remove()

    @staticmethod
    def _remove(client: Any, handle: Any) -> None:
        with suppress(OSError):
            handle.unpause()
        try:
            handle.remove(force=True, v=True)
        except OSError:
            if client.containers.exists(handle.id):
                handle.remove(force=True, v=True)  # podman stumbles over execs that end at the same moment
