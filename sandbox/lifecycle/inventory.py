"""The sandboxes on this machine: finding and listing them. Blocking."""

from contextlib import suppress
from dataclasses import dataclass

from sandbox.container.container import Container
from sandbox.container.images import SAVED_REPOSITORY, list_images
from sandbox.container.spec import LABEL, SandboxSpec, stored_specs
from sandbox.errors import SandboxError, SandboxGone
from sandbox.podman.host import PodmanHost
from sandbox.podman.service import PodmanService


@dataclass(frozen=True)
class FoundSandbox:
    spec: SandboxSpec
    status: str
    """The container's state; `shelved` if saved as an image; `gone` if only its state folder is left."""
    container: Container | None = None


def find(service: PodmanService, name: str) -> FoundSandbox:
    if container := Container.find(service, name):
        return FoundSandbox(container.spec, container.status, container)
    for found in (*_saved_as_images(service), *_leftovers()):
        if found.spec.name == name:
            return found
    raise SandboxGone(f"There is no sandbox called {name}. See `codriver sandbox list`.")


def list_sandboxes() -> list[FoundSandbox]:
    with PodmanService(PodmanHost.find()) as service, service.api("list the sandboxes") as client:
        rows = [each.attrs for each in client.containers.list(all=True, filters={"label": LABEL})]
        specs = [(SandboxSpec.from_labels(row["Labels"], row["Names"][0]), row["State"]) for row in rows]
        up = [FoundSandbox(spec, state) for spec, state in specs if spec]
        by_folder = {
            found.spec.state_folder: found for found in (*_leftovers(), *_saved_as_images(service), *up)
        }
    return sorted(by_folder.values(), key=lambda found: found.spec.name)


def _saved_as_images(service: PodmanService) -> list[FoundSandbox]:
    images = list_images(service, SAVED_REPOSITORY)
    specs = [
        (SandboxSpec.from_json(image.labels[LABEL]), image.tags) for image in images if LABEL in image.labels
    ]
    return [
        FoundSandbox(spec, "shelved") for spec, tags in specs if f"{SAVED_REPOSITORY}:{spec.name}" in tags
    ]


def _leftovers() -> list[FoundSandbox]:
    found = []
    for spec in stored_specs():
        with suppress(SandboxError):
            if not spec.is_locked():
                found.append(FoundSandbox(spec, "gone"))
    return found
