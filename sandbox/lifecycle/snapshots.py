"""Saved copies of a sandbox's files, workspace, folder and exports. They outlive it. Blocking."""

import json
import secrets
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from sandbox.container.container import Container
from sandbox.container.images import release_image
from sandbox.container.spec import SandboxSpec, check_name
from sandbox.environment import Secrets
from sandbox.errors import SandboxError
from sandbox.paths import state_dir
from sandbox.podman.host import PodmanHost
from sandbox.podman.service import PodmanService
from sandbox.results import ShellState

_VERSION = 1
_REPOSITORY = "localhost/codriver-snapshot"
_FILE = "snapshot.json"


@dataclass(frozen=True)
class Snapshot:
    name: str
    spec: SandboxSpec
    """Of the sandbox that was saved."""
    state: ShellState
    saved: datetime
    folder: Path

    @property
    def image(self) -> str:
        return f"{_REPOSITORY}:{self.folder.name}"

    @property
    def working_copy_folder(self) -> Path:
        return self.folder / "workspace"


def list_snapshots() -> list[Snapshot]:
    """Oldest first."""
    files = (state_dir() / "snapshots").glob(f"*/{_FILE}")
    return sorted(map(_read, files), key=lambda snapshot: snapshot.saved)


def find(sandbox: str, name: str) -> Snapshot:
    """The sandbox's own snapshot of that name, or else another's if there is just one."""
    check_name(name, "snapshot")
    named = [snapshot for snapshot in list_snapshots() if snapshot.name == name]
    if own := [snapshot for snapshot in named if snapshot.spec.name == sandbox]:
        return own[-1]
    if len(named) == 1:
        return named[0]
    raise SandboxError(f"The sandbox {sandbox} has no snapshot called {name}. See `codriver sandbox list`.")


def save(container: Container, name: str, state: ShellState) -> None:
    """An earlier snapshot of the same name goes only once the new one is whole."""
    spec, earlier = container.spec, _own(container.spec.name, name)
    folder = state_dir() / "snapshots" / f"{spec.name}-{name}-{secrets.token_hex(4)}"
    snapshot = Snapshot(name, spec, Secrets.load(spec.state_folder).without(state), datetime.now(UTC), folder)
    with ExitStack() as undo:
        undo.callback(_remove, container.service, snapshot)
        try:
            folder.mkdir(mode=0o700, parents=True)
            with container.paused():
                container.commit(_REPOSITORY, folder.name)
                if spec.workspace:
                    container.host.copy_folder(spec.working_copy_folder, snapshot.working_copy_folder)
            _write(snapshot)
        except OSError as error:
            raise SandboxError(f"Cannot write to {folder}: {error.strerror}. Make room there.") from error
        undo.pop_all()
    for old in earlier:
        _remove(container.service, old)


def forget(sandbox: str, name: str) -> None:
    if not (own := _own(sandbox, name)):
        raise SandboxError(
            f"The sandbox {sandbox} has no snapshot called {name}. See `codriver sandbox list`."
        )
    with PodmanService(PodmanHost.find()) as service:
        for snapshot in own:
            _remove(service, snapshot)


def _own(sandbox: str, name: str) -> list[Snapshot]:
    check_name(name, "snapshot")
    return [each for each in list_snapshots() if (each.spec.name, each.name) == (sandbox, name)]


def _remove(service: PodmanService, snapshot: Snapshot) -> None:
    (snapshot.folder / _FILE).unlink(missing_ok=True)
    release_image(service, snapshot.image)
    service.host.remove_folder(snapshot.folder)


def _write(snapshot: Snapshot) -> None:
    stored = {
        "version": _VERSION,
        "name": snapshot.name,
        "sandbox": snapshot.spec.to_json(),
        "cwd": snapshot.state.cwd,
        "exports": dict(snapshot.state.exports),
        "saved": snapshot.saved.isoformat(),
    }
    draft = snapshot.folder / "draft"
    draft.write_text(json.dumps(stored))
    draft.replace(snapshot.folder / _FILE)


def _read(file: Path) -> Snapshot:
    try:
        stored = json.loads(file.read_text())
        if stored["version"] > _VERSION:
            raise SandboxError(f"A newer codriver saved the snapshot in {file.parent}. Upgrade codriver.")
        state, saved = ShellState(stored["cwd"], stored["exports"]), datetime.fromisoformat(stored["saved"])
        return Snapshot(stored["name"], SandboxSpec.from_json(stored["sandbox"]), state, saved, file.parent)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise SandboxError(f"The snapshot in {file.parent} is damaged. Delete that folder.") from error
