"""One process's exclusive use of a sandbox: creates or acquires it, then keeps or removes it. Blocking."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

from sandbox.container.container import Container, require_free_name
from sandbox.container.git_setup import mirror_host_setup, subfolder_mount_of
from sandbox.container.images import SAVED_REPOSITORY, find_image, release_image
from sandbox.container.spec import SandboxSpec
from sandbox.environment import Secrets
from sandbox.errors import InUse, SandboxError, SandboxGone
from sandbox.lifecycle import inventory
from sandbox.lifecycle.running import RunningContainer
from sandbox.lifecycle.saved_work import interrupted_applies
from sandbox.lifecycle.setup_result import copy_with_setup_files
from sandbox.lifecycle.snapshots import Snapshot
from sandbox.lifecycle.targets import Targets
from sandbox.network import control
from sandbox.paths import state_dir
from sandbox.podman.host import PodmanHost
from sandbox.podman.service import PodmanService
from sandbox.results import SetupResult
from sandbox.workspace import ChangeSet, Selection, Synced, WorkingCopy, copy_in

OnRelease = Literal["keep", "shelve", "discard"]
_DEFAULT_SELECTION = Selection()


class SandboxLease:
    """Whatever fails, and when, `release` undoes as much as was done."""

    spec: SandboxSpec

    def __init__(self) -> None:
        self.host = PodmanHost.find()
        self.service = PodmanService.shared or PodmanService(self.host)
        self.on_release: OnRelease = "keep"
        self.copy: WorkingCopy | None = None
        self.container: Container | None = None
        self._running: RunningContainer | None = None
        self._targets: Targets | None = None
        self._lock = ExitStack()
        self._owns_state_folder = self._is_image = False
        self.warnings: tuple[str, ...] = ()

    def __enter__(self) -> "SandboxLease":
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    @property
    def running(self) -> RunningContainer:
        if self._running is None:
            raise SandboxGone("The sandbox is closed. Start or attach to it again.")
        return self._running

    @property
    def targets(self) -> Targets:
        self._targets = self._targets or Targets(self.service, self.spec)
        return self._targets

    def create(
        self,
        spec: SandboxSpec,
        *,
        selection: Selection = _DEFAULT_SELECTION,
        snapshot: Snapshot | None = None,
        prepared: SetupResult | None = None,
        secrets: Secrets | None = None,
    ) -> None:
        self.on_release = "discard"
        self._lock_state_folder(spec)
        (secrets or Secrets()).save(spec.state_folder)
        base = prepared.image if prepared else spec.image
        with ThreadPoolExecutor(1) as pool:  # while podman's service starts
            filling = pool.submit(self._fill_workspace, selection, snapshot, prepared)
            image = self._image_of(snapshot) if snapshot else find_image(self.service, base)
            require_free_name(self.service, spec.name)
            self.targets.ensure_running()
            filling.result()
        self._start(self.replace_container(image))
        if self.targets.failures and not snapshot:  # saved work must open, even with a target's image gone
            raise SandboxError(self.targets.failures[0])

    def acquire(self, found: inventory.FoundSandbox, *, even_in_use: bool = False) -> None:
        self.spec, self._owns_state_folder = found.spec, even_in_use
        with suppress(InUse) if even_in_use else ExitStack():
            self._lock_state_folder(found.spec)
        self.container, self._is_image = found.container, found.status == "shelved"
        if WorkingCopy.exists(
            found.spec.working_copy_folder
        ):  # a removal or a load that was killed leaves none
            self.copy = WorkingCopy.open(found.spec.working_copy_folder)

    def attach(self, name: str) -> None:
        found = inventory.find(self.service, name)
        if found.status == "gone":
            raise SandboxGone(f"The container of {name} was removed. Run `codriver sandbox down {name}`.")
        self.acquire(found)
        if container := self.restored_container():
            self._start(container)

    def restored_container(self) -> Container | None:
        """Its container, made anew if it was kept as an image. None if it is gone."""
        if self._is_image:
            self.replace_container(find_image(self.service, f"{SAVED_REPOSITORY}:{self.spec.name}"))
            self._release_saved_image()  # now the image goes when the container does
        return self.container

    def replace_container(self, image: str) -> Container:
        self._remove_container()
        tree = self.copy.tree if self.copy else None
        self.container = Container.create(self.service, self.spec, image, tree, subfolder_mount_of(self.copy))
        return self.container

    def prepare_load(self, snapshot: Snapshot) -> str:
        """Do all that can fail while the sandbox is still whole. Returns the image."""
        if snapshot.spec.workspace != self.spec.workspace:
            theirs = f"the workspace {snapshot.spec.workspace}" if snapshot.spec.workspace else "no workspace"
            raise SandboxError(
                f"The snapshot {snapshot.name} has {theirs}, unlike {self.spec.name}. "
                "Load it under a new sandbox name."
            )
        image = self._image_of(snapshot)
        if self.spec.workspace:
            self._receive(snapshot)
        return image

    def load(self, snapshot: Snapshot, image: str) -> None:
        self._remove_container()
        self._release_saved_image()
        if self.spec.workspace:
            self._swap_copy()
        (self.spec.state_folder / "mark.json").unlink(missing_ok=True)
        self.spec = replace(self.spec, image=snapshot.spec.image)
        self._start(self.replace_container(image))

    def start_services(self) -> list[str]:
        """The targets' first, since its own may need them."""
        return self.targets.start_services() + self.running.start_services()

    def collect_changes(self, into: Path) -> ChangeSet:
        """Needs only the sandbox's state folder, so it works when the container is gone."""
        with self.container.paused() if self.container else ExitStack():
            return self._require_copy().collect(into, self.host)

    def sync(self) -> Synced:
        if interrupted_applies(self.spec.name):
            raise SandboxError(f"An apply was cut short. Run `codriver sandbox undo {self.spec.name}`.")
        self.copy, synced = self._require_copy().sync(self.host)
        if self._running and synced.brought:
            mirror_host_setup(self._running.view.root, self.copy)
        return synced

    def release(self) -> None:
        with self.service, self._lock:
            if self._running:
                self._running.forks.wait()
            if self.on_release == "shelve" and self.container:
                with suppress(SandboxGone):
                    release_image(self.service, f"{SAVED_REPOSITORY}:{self.spec.name}")
                    self.container.commit(SAVED_REPOSITORY, self.spec.name)
            if self._targets:
                self._targets.wait_for_starts()
            if self.on_release != "keep":
                if self._owns_state_folder:
                    self.targets.remove()
                self._remove_container()
            if self.on_release == "discard" and self._owns_state_folder:
                if self._is_image:
                    self._release_saved_image()
                WorkingCopy.invalidate(self.spec.working_copy_folder)
                self.host.remove_folder(self.spec.state_folder)
            self._running, self._owns_state_folder = None, False

    @property
    def _incoming(self) -> Path:
        return self.spec.state_folder / "incoming"

    def _require_copy(self) -> WorkingCopy:
        if self.copy is None:
            raise SandboxError(f"The sandbox {self.spec.name} has no workspace. Start one with --workspace.")
        return self.copy

    def _fill_workspace(
        self, selection: Selection, snapshot: Snapshot | None, prepared: SetupResult | None
    ) -> None:
        if self.spec.workspace and snapshot:
            self._receive(snapshot)
            self._swap_copy()
        elif folder := self.spec.workspace:
            copying = partial(
                copy_in, folder, self.spec.working_copy_folder, selection=selection, ours=[state_dir()]
            )
            self.copy = copy_with_setup_files(copying, prepared, self._incoming, self.host)

    def _receive(self, snapshot: Snapshot) -> None:
        self.host.remove_folder(self._incoming)
        self.host.copy_folder(snapshot.working_copy_folder, self._incoming)

    def _swap_copy(self) -> None:
        WorkingCopy.invalidate(self.spec.working_copy_folder)
        self.host.remove_folder(self.spec.working_copy_folder)
        self._incoming.rename(self.spec.working_copy_folder)
        self.copy = WorkingCopy.open(self.spec.working_copy_folder)

    def _release_saved_image(self) -> None:
        release_image(self.service, f"{SAVED_REPOSITORY}:{self.spec.name}")
        self._is_image = False

    def _lock_state_folder(self, spec: SandboxSpec) -> None:
        self._lock.enter_context(spec.locked())
        self.spec, self._owns_state_folder = spec, True

    def _image_of(self, snapshot: Snapshot) -> str:
        with self.service.api("look for the snapshot") as client:
            if client.images.exists(snapshot.image):
                return snapshot.image
        raise SandboxError(
            f"The image of the snapshot {snapshot.name} was removed from podman. Save it again."
        )

    def _start(self, container: Container) -> None:
        self.targets.ensure_running()
        self._running = RunningContainer(container, self.copy)
        self.targets.connect(self._running.view)
        self.warnings = self._running.warnings + (self.copy.warnings if self.copy else ())
        self.warnings += tuple(self.targets.failures)

    def _remove_container(self) -> None:
        if self._running:
            self._running.forks.wait()
        if self.container:
            self.container.remove()
            control.wait_for_end(self.spec)
        self.container = self._running = None
