"""A new container for a task, with the image, network, caps and workspace that it asks for."""

import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bench.environment import TaskEnvironment
from bench.harbor.environment import HarborEnvironment
from bench.harbor.image import image_for
from bench.podman import image_exists
from bench.results import provenance
from bench.tasks.downloads import workspace_of
from bench.tasks.task import Task, TaskRefused
from sandbox import Limits, Sandbox
from sandbox.container.container import Container
from sandbox.container.images import DEFAULT_IMAGE, find_image
from sandbox.container.spec import SandboxSpec, container_name
from sandbox.limits import MIB
from sandbox.podman.host import PodmanHost
from sandbox.podman.service import PodmanService
from sandbox.threads import run_in_thread


@dataclass(frozen=True)
class ContainerOptions:
    image: str
    network: bool
    limits: Limits


def new_sandbox_name() -> str:
    return f"bench-{os.getpid()}-{secrets.token_hex(3)}"


async def require_image(image: str | None) -> None:
    """A missing image would otherwise fail every trial, one by one."""
    if not await image_exists(image or DEFAULT_IMAGE):
        with PodmanService(PodmanHost.find()) as service:
            find_image(service, image or DEFAULT_IMAGE)


async def container_options(task: Task, image: str | None, network: bool) -> ContainerOptions:
    """`image` and `network` are the user's. A task can close the network, and never open it."""
    if task.refusal:
        raise TaskRefused(task.refusal)
    if not (harbor := task.harbor):
        return ContainerOptions(image or DEFAULT_IMAGE, network, Limits())
    if harbor.limits.memory_mib > max(provenance.memory_bytes() / MIB, Limits().memory_mib):
        raise TaskRefused(
            f"It asks for {harbor.limits.memory_mib} MiB of memory. Use a machine with as much."
        )
    return ContainerOptions(
        await image_for(harbor, image, network), network and harbor.network, harbor.limits
    )


def environment_in(container: str, task: Task) -> TaskEnvironment:
    return (
        HarborEnvironment(task, task.harbor, container) if task.harbor else TaskEnvironment(task, container)
    )


@asynccontextmanager
async def fresh_environment(
    task: Task, image: str | None, network: bool
) -> AsyncIterator[tuple[Sandbox, TaskEnvironment]]:
    """A new sandbox with the task's set-up done."""
    options = await container_options(task, image, network)
    async with Sandbox.start(
        image=options.image,
        name=new_sandbox_name(),
        workspace=workspace_of(task),
        network=options.network,
        limits=options.limits,
    ) as box:
        box.discard()  # what a trial does to its copy of a workspace is never applied
        task_env = environment_in(box.container_name, task)
        await task_env.set_up()
        if task_env.entry_command:
            await box.run(task_env.entry_command)
        yield box, task_env


@asynccontextmanager
async def bare_environment(
    task: Task, image: str | None, network: bool, service: PodmanService
) -> AsyncIterator[TaskEnvironment]:
    """The same container with no terminal, which is quicker when no agent is to work in it."""
    if task.workspace or task.project:  # only a whole sandbox makes the copy
        async with fresh_environment(task, image, network) as (_, task_env):
            yield task_env
        return
    options = await container_options(task, image, network)
    spec = SandboxSpec.new(new_sandbox_name(), options.image, options.network, options.limits, None)
    made: list[Container] = []

    def start() -> None:
        made.append(Container.create(service, spec, find_image(service, options.image), None))
        made[0].ensure_running()

    try:
        await run_in_thread(start)
        task_env = environment_in(container_name(spec.name), task)
        await task_env.set_up()
        yield task_env
    finally:
        if made:
            await run_in_thread(made[0].remove)
