"""The sandboxes on this machine: finding and listing them. Blocking."""

from contextlib import suppress
from dataclasses import dataclass

from sandbox.container.container import SHELF, Container, list_images
from sandbox.container.state_folder import LABEL, Spec, homes
from sandbox.errors import SandboxError, SandboxGone
from sandbox.podman.host import Host
from sandbox.podman.service import Service


@dataclass(frozen=True)
class FoundSandbox:
    spec: Spec
    status: str
    """The container's state; `shelved` if it is kept as an image; `gone` if only its home is left."""
    container: Container | None = None


def find(service: Service, name: str) -> FoundSandbox:
    if container := Container.find(service, name):
        return FoundSandbox(container.spec, container.status, container)
    for found in (*_shelved(service), *_leftovers()):
        if found.spec.name == name:
            return found
    raise SandboxGone(f"There is no sandbox called {name}. See `codriver sandbox list`.")


def list_sandboxes() -> list[FoundSandbox]:
    with Service(Host.find()) as service, service.api("list the sandboxes") as client:
        rows = [each.attrs for each in client.containers.list(all=True, filters={"label": LABEL})]
        specs = [(Spec.from_labels(row["Labels"], row["Names"][0]), row["State"]) for row in rows]
        up = [FoundSandbox(spec, state) for spec, state in specs if spec]
        by_home = {found.spec.home: found for found in (*_leftovers(), *_shelved(service), *up)}
    return sorted(by_home.values(), key=lambda found: found.spec.name)


def _shelved(service: Service) -> list[FoundSandbox]:
    images = list_images(service, SHELF)
    specs = [(Spec.from_json(image.labels[LABEL]), image.tags) for image in images if LABEL in image.labels]
    return [FoundSandbox(spec, "shelved") for spec, tags in specs if f"{SHELF}:{spec.name}" in tags]


def _leftovers() -> list[FoundSandbox]:
    found = []
    for spec in homes():
        with suppress(SandboxError):
            if not spec.is_held():
                found.append(FoundSandbox(spec, "gone"))
    return found
