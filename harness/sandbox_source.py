"""Where an agent works: in a sandbox that is up, or in a new one, made by the flags and the project file."""

import os
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from harness.project import file as project_file
from harness.project import private_files
from harness.project.ctf_flags import flag_files, new_secret
from harness.project.file import ProjectFile
from harness.project.notes import notes_for
from harness.project.schema import VERSION, Machine, Project
from sandbox import Limits, Sandbox, environment
from sandbox.container.images import DEFAULT_IMAGE
from sandbox.container.spec import TargetSpec, stored_specs
from sandbox.container.user import Account
from sandbox.errors import CodriverError, SandboxError
from sandbox.network import rules
from sandbox.results import SetupResult
from sandbox.setup import OnProgress, Setup, prepare
from sandbox.workspace import Selection, WorkingCopy

_DEFAULT_LIMITS = Limits()


@dataclass(frozen=True)
class SandboxSource:
    sandbox: str | None = None
    image: str | None = None
    workspace: Path | str | None = None
    network: bool = False
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    capabilities: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    publish: tuple[str, ...] = ()
    env: dict[str, str] = field(default_factory=dict, repr=False)
    """Those of --env. They may be secret, so a SandboxSource is never stored."""
    project: Project | None = None
    """Only ever a trusted one."""
    notes: str = ""

    def __post_init__(self) -> None:
        selects = bool(self.include or self.exclude)
        describes_a_new_one = self.image is not None or self.workspace is not None or self.network or selects
        if self.sandbox is not None and (describes_a_new_one or self.capabilities or self.env):
            raise CodriverError(
                "A --sandbox that is up has its own image, workspace, network, variables and capabilities. "
                "Drop those flags."
            )
        if selects and self.workspace is None:
            raise CodriverError("--include and --exclude choose among a folder's files. Add --workspace DIR.")
        # Now, and not after a set-up of minutes. Parsing refuses the `*` that only a set-up may have.
        rules.clean_allow((str(rules.parse_allow(host)) for host in self.allow), network=self.network)
        rules.clean_publish(self._project.publish + self.publish)

    def with_project(self, require_trust: Callable[[ProjectFile], None]) -> "SandboxSource":
        """With what its folder's project file and AGENTS.md say. `require_trust` raises if it may not."""
        if (found := self._folder()) is None:
            return self
        folder, selection = found
        path = project_file.find(folder)
        file = project_file.load(folder) if path and not selection.excludes(path.name, folder) else None
        if file:
            require_trust(file)
        project = file.project if file else None
        return replace(self, project=project, notes=notes_for(folder, project, selection))

    @property
    def base_image(self) -> str:
        return (self._project.image or DEFAULT_IMAGE) if self.image is None else self.image

    @property
    def selection(self) -> Selection:
        return self._selection(private_files.for_students)

    @property
    def verify(self) -> tuple[str, ...]:
        return self._project.verify

    def setup_of(self, machine: Machine, role: str = "", limits: Limits = _DEFAULT_LIMITS) -> Setup | None:
        """Of the project, or with a `role` of the target of that name. None if there is nothing to do."""
        if self.workspace is None or not (machine.packages or machine.setup or (role and machine.services)):
            return None
        user = None if role or self._project.user == "root" else self._project.user
        return Setup(
            image=(machine.image or DEFAULT_IMAGE) if role else self.base_image,
            workspace=Path(os.path.realpath(self.workspace)),
            packages=machine.packages,
            commands=machine.setup,
            before=((f"make the user {user}", Account(user).script),) if user else (),
            after=(("keep its files", private_files.copy_into_image_command(role)),) if role else (),
            env=machine.env,
            secrets=self.env,
            selection=self._selection(private_files.for_set_up),
            role=role,
            all_inputs=self._project.is_lab,
            network=self.network,
            allow=self._allowed,
            capabilities=self.capabilities,
            limits=limits,
        )

    async def prepare(
        self, on_progress: OnProgress = lambda _: None, limits: Limits = _DEFAULT_LIMITS
    ) -> dict[str, SetupResult]:
        """Run the set-ups whose results are not kept, as `open` does. By target, the project's under ""."""
        if self._prepared_ahead:
            return self._prepared_ahead.pop()
        machines: dict[str, Machine] = {"": self._project, **self._project.targets}
        setups = {role: self.setup_of(machine, role, limits) for role, machine in machines.items()}
        return {role: await prepare(setup, on_progress) for role, setup in setups.items() if setup}

    async def prepare_ahead(self, on_progress: OnProgress) -> None:
        """Just before `open`, which then need not read the set-up's inputs again. Later ones do."""
        self._prepared_ahead.append(await self.prepare(on_progress))

    @cached_property
    def _prepared_ahead(self) -> list[dict[str, SetupResult]]:
        return []

    @asynccontextmanager
    async def open(
        self,
        name: str | None = None,
        limits: Limits = _DEFAULT_LIMITS,
        on_progress: OnProgress = lambda _: None,
        flag_secret: str | None = None,
    ) -> AsyncIterator[Sandbox]:
        """The arguments are for a new one."""
        if self.sandbox is not None:
            async with Sandbox.attach(self.sandbox) as box:
                for host in self.allow:
                    await box.allow(host)
                for port in self.publish:
                    await box.publish(port)
                yield box
            return
        project, secret = self._project, flag_secret or new_secret()
        prepared = await self.prepare(on_progress, limits)
        targets = [
            TargetSpec(
                role,
                prepared[role].image if role in prepared else target.image or DEFAULT_IMAGE,
                target.env,
                target.services,
                flag_files(secret, project.goals, role),
            )
            for role, target in project.targets.items()
        ]
        async with Sandbox.start(
            image=self.base_image,
            name=name,
            workspace=self.workspace,
            network=self.network,
            limits=limits,
            include=self.selection.include,
            exclude=self.selection.exclude,
            capabilities=self.capabilities,
            allow=self._allowed,
            publish=self._project.publish + self.publish,
            env=self._project.env,
            secrets=self.env,
            services=self._project.services,
            prepared=prepared.get(""),
            user=project.user or ("root" if project.is_lab else None),
            setuid=project.setuid,
            targets=targets,
            planted=flag_files(secret, project.goals, None),
        ) as box:
            yield box

    @property
    def _project(self) -> Project:
        return self.project or Project(version=VERSION)

    @property
    def _allowed(self) -> tuple[str, ...]:
        return self.allow + (() if self.network else self._project.allow)

    def _selection(self, in_a_lab: Callable[[Selection, Path], Selection]) -> Selection:
        chosen = Selection(self.include, self.exclude)
        return in_a_lab(chosen, Path(self.workspace)) if self.workspace and self._project.is_lab else chosen

    def _folder(self) -> tuple[Path, Selection] | None:
        if self.workspace is not None:
            return Path(os.path.realpath(self.workspace)), Selection(self.include, self.exclude)
        for spec in stored_specs() if self.sandbox is not None else ():
            if spec.name == self.sandbox and spec.workspace and WorkingCopy.exists(spec.working_copy_folder):
                return spec.workspace, WorkingCopy.open(spec.working_copy_folder).selection
        return None


def variables(flags: Iterable[str]) -> dict[str, str]:
    """What the --env flags set. A bare NAME has the value that it has in this process."""
    found = {}
    for name, has_value, value in (flag.partition("=") for flag in flags):
        try:
            environment.check_name(name)
            if not has_value and name not in os.environ:
                raise SandboxError(f"{name} is not set here. Export it, or write --env {name}=VALUE.")
            found[name] = environment.check_value(value if has_value else os.environ[name])
        except SandboxError as error:
            raise CodriverError(f"--env: {error}") from None
    return found
