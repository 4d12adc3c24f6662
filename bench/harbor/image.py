"""A Harbor task's image: which it is, getting it, and what it says about the container."""

import asyncio
import hashlib
from pathlib import Path

from pydantic import BaseModel, Field

from bench.podman import image_exists, podman
from bench.tasks.task import HarborFolder, SetupFailed, TaskRefused
from sandbox.container.images import DEFAULT_IMAGE
from sandbox.errors import SandboxError
from sandbox.limits import Limits
from sandbox.podman.host import PodmanHost, last_line

_BUILD_SECONDS = 3600


class ImageConfig(BaseModel):
    user: str = Field(default="", alias="User")
    workdir: str = Field(default="", alias="WorkingDir")
    entrypoint: list[str] | None = Field(default=None, alias="Entrypoint")


async def image_for(harbor: HarborFolder, base: str | None, network: bool) -> str:
    """`docker_image` wins over a Dockerfile, unless `base` is given. Nothing is fetched without `network`."""
    context = Path(harbor.path) / "environment"
    if harbor.image and not base:
        return await _prebuilt(harbor.image, network)
    if not (context / "Dockerfile").is_file():
        return base or DEFAULT_IMAGE
    tag = "localhost/codriver-task:" + hashlib.sha256(f"{harbor.digest} {base}".encode()).hexdigest()[:16]
    if not await image_exists(tag):
        flags = [f"--tag={tag}", "--layers=false", *PodmanHost.find().ulimit_flags(Limits())]
        # As in Docker: SHELL is obeyed, and the host's proxy variables, which can hold a password, stay out.
        flags += ["--format=docker", "--http-proxy=false"]
        flags += [f"--from={base}"] if base else []
        flags += [] if network else ["--pull=never", "--network=none"]
        hint = "" if network else " (--network lets it download; --image replaces its base)"
        await _run_or_fail(f"The task's image could not be built{hint}", "build", *flags, str(context))
    return tag


async def config_of(container: str) -> ImageConfig:
    ended = await podman("container", "inspect", "--format={{.Image}}", container)
    host, image = PodmanHost.find(), last_line(ended.output)
    if ended.exit_code != 0 or not (found := await asyncio.to_thread(host.inspect_images, image)):
        raise SandboxError(f"podman could not describe the task's image. {ended.describe()}")
    return ImageConfig.model_validate(found[0]["Config"])


def require_root(user: str, setting: str) -> None:
    if user not in ("", "root", "0", "root:root", "0:0"):
        raise TaskRefused(
            f"{setting} is {user[:60]!r}, and codriver's agent works as root. Run it in Harbor."
        )


def docker_name(image: str) -> str:
    """Docker takes a name with no registry from Docker Hub. podman may refuse it, or look elsewhere."""
    first, slash, _ = image.partition("/")
    names_registry = slash and (first == "localhost" or "." in first or ":" in first)
    return image if names_registry else f"docker.io/{image}"


async def _prebuilt(image: str, network: bool) -> str:
    if await image_exists(image):
        return image
    if not network:
        raise SetupFailed(f"The task's image {image} is not here. --network pulls it; --image replaces it.")
    # With docker:// the name cannot pick another of podman's transports, such as a folder of the host's.
    await _run_or_fail(f"{image} could not be pulled", "pull", "--quiet", f"docker://{docker_name(image)}")
    return image


async def _run_or_fail(message: str, *arguments: str) -> None:
    ended = await podman(*arguments, timeout=_BUILD_SECONDS)
    if ended.exit_code != 0:
        raise SetupFailed(f"{message}: {last_line(ended.output)}.")
