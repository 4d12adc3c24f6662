"""A new container for a task, with the image, network, caps and workspace that it asks for."""

import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bench.harbor.image import image_for
from bench.harbor.stage import HarborStage
from bench.podman import image_exists
from bench.results import provenance
from bench.stage import Stage
from bench.tasks.downloads import workspace_of
from bench.tasks.task import Task, TaskRefused
from sandbox import Limits, Sandbox
from sandbox.container.container import DEFAULT_IMAGE, Container, find_image
from sandbox.container.state_folder import Spec, container_name
from sandbox.limits import MIB
from sandbox.podman.host import Host
from sandbox.podman.service import Service
from sandbox.threads import finish


@dataclass(frozen=True)
class Needs:
    image: str
    network: bool
    limits: Limits


def new_sandbox_name() -> str:
    return f"bench-{os.getpid()}-{secrets.token_hex(3)}"


async def require_image(image: str | None) -> None:
    """A missing image would otherwise fail every trial, one by one."""
    if not await image_exists(image or DEFAULT_IMAGE):
        with Service(Host.find()) as service:
            find_image(service, image or DEFAULT_IMAGE)


async def needs_of(task: Task, image: str | None, network: bool) -> Needs:
    """`image` and `network` are the user's. A task can close the network, and never open it."""
    if task.refusal:
        raise TaskRefused(task.refusal)
    if not (harbor := task.harbor):
        return Needs(image or DEFAULT_IMAGE, network, Limits())
    if harbor.limits.memory_mib > max(provenance.memory_bytes() / MIB, Limits().memory_mib):
        raise TaskRefused(
            f"It asks for {harbor.limits.memory_mib} MiB of memory. Use a machine with as much."
        )
    return Needs(await image_for(harbor, image, network), network and harbor.network, harbor.limits)


def stage_in(container: str, task: Task) -> Stage:
    return HarborStage(task, task.harbor, container) if task.harbor else Stage(task, container)


@asynccontextmanager
async def fresh_stage(task: Task, image: str | None, network: bool) -> AsyncIterator[tuple[Sandbox, Stage]]:
    """A new sandbox with the task's set-up done."""
    needs = await needs_of(task, image, network)
    async with Sandbox.start(
        image=needs.image,
        name=new_sandbox_name(),
        workspace=workspace_of(task),
        network=needs.network,
        limits=needs.limits,
    ) as box:
        box.discard()  # what a trial does to its copy of a workspace is never applied
        stage = stage_in(box.container_name, task)
        await stage.set_up()
        if stage.entry_command:
            await box.run(stage.entry_command)
        yield box, stage


@asynccontextmanager
async def bare_stage(task: Task, image: str | None, network: bool, service: Service) -> AsyncIterator[Stage]:
    """The same container with no terminal, which is quicker when no agent is to work in it."""
    if task.workspace or task.project:  # only a whole sandbox makes the copy
        async with fresh_stage(task, image, network) as (_, stage):
            yield stage
        return
    needs = await needs_of(task, image, network)
    spec = Spec.new(new_sandbox_name(), needs.image, needs.network, needs.limits, None)
    made: list[Container] = []

    def start() -> None:
        made.append(Container.create(service, spec, find_image(service, needs.image), None))
        made[0].wake()

    try:
        await finish(start)
        stage = stage_in(container_name(spec.name), task)
        await stage.set_up()
        yield stage
    finally:
        if made:
            await finish(made[0].remove)
