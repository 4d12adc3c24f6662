"""Finds, lists and removes podman's images. Blocking."""

import re
from contextlib import suppress
from typing import Any

from sandbox.errors import SandboxError, SandboxGone
from sandbox.podman.service import PodmanService

DEFAULT_IMAGE = "localhost/codriver"
SAVED_REPOSITORY = "localhost/codriver-shelved"


def find_image(service: PodmanService, image: str) -> str:
    """The id of a local image. Nothing is ever pulled unasked."""
    with service.api("look for the image") as client:
        if image.strip(" ./") and client.images.exists(image):
            return str(client.images.get(image).id)
    if image == DEFAULT_IMAGE:
        raise SandboxError("codriver's image is not built yet. Run `codriver image build`.")
    raise SandboxError(
        f"There is no local image {image[:200]!r}. Fetch it with `podman pull`, or see `podman images`."
    )


def list_images(service: PodmanService, repository: str) -> list[Any]:
    with service.api("list its images") as client:
        return list(client.images.list(filters={"reference": repository}))


def release_image(service: PodmanService, image: str) -> None:
    """Remove an image of ours. While a container needs it, it only loses its name."""
    with suppress(SandboxGone), service.api("remove the image") as client:
        try:
            client.images.remove(image)
        except OSError:
            if client.images.exists(image):
                service.host.run("untag", image)


def containerfile_instruction(kind: str, name: str, value: str) -> str:
    """As in a Containerfile."""
    quoted = re.sub(r'["$\\]', r"\\\g<0>", value).replace("\n", " ")
    return f'{kind} {name}="{quoted}"'
