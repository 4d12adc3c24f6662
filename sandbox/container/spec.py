"""The settings that a sandbox is made from, and the lock on its state folder."""

import fcntl
import json
import os
import re
import secrets
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import TextIO

from sandbox.capabilities import normalize_capabilities
from sandbox.container.user import Account
from sandbox.errors import InUse, SandboxError
from sandbox.limits import Limits
from sandbox.paths import state_dir
from sandbox.state_files import is_locked, write_error

LABEL = "codriver.sandbox"
WORKSPACE = "/workspace"
HOSTNAME = "sandbox"
BRIDGE = "lab0"
_VERSION = 1
_SPEC_FILE = "sandbox.json"
_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,47}")
_HOST_NAME = re.compile(rf"(?!(localhost|{HOSTNAME})$)[a-z][a-z0-9-]{{0,19}}")


def check_name(name: str, kind: str = "sandbox") -> str:
    if not _NAME.fullmatch(name):
        raise SandboxError(
            f"{name[:60]!r} cannot name a {kind}. Use up to 48 letters, digits, '-', '_' or '.', "
            "starting with a letter or digit."
        )
    return name


def container_name(name: str) -> str:
    return f"codriver-{name}"


@dataclass(frozen=True)
class TargetSpec:
    """A container that a sandbox reaches by this name."""

    name: str
    image: str
    env: Mapping[str, str] = field(default_factory=dict)
    services: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not _HOST_NAME.fullmatch(self.name):
            raise SandboxError(
                f"{self.name[:60]!r} cannot name a target. Use up to 20 lower-case letters, digits and '-'."
            )


@dataclass(frozen=True)
class SandboxSpec:
    """Kept in a label of the container, so that any process can take the sandbox over."""

    name: str
    image: str
    network: bool
    limits: Limits
    workspace: Path | None
    state_folder: Path
    """Its private folder on the host. Stored as `home`."""
    capabilities: tuple[str, ...] = ()
    """On top of podman's default set."""
    account: Account | None = None
    """Whom the terminal runs as. With none it is root, and nothing is set apart for them."""
    targets: tuple[TargetSpec, ...] = ()
    hostname: str = HOSTNAME
    allow: tuple[str, ...] = ()
    publish: tuple[str, ...] = ()
    """These two as they were at the start. What came later is in `network.grants`."""
    env: Mapping[str, str] = field(default_factory=dict)
    """Not the secret ones, which are in its state folder."""
    services: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)
    """Texts by their path, which root writes once, before any service starts."""

    @classmethod
    def new(
        cls,
        name: str,
        image: str,
        network: bool,
        limits: Limits,
        workspace: Path | None,
        capabilities: Iterable[str] = (),
    ) -> "SandboxSpec":
        state_folder = state_dir() / "sandboxes" / f"{check_name(name)}-{secrets.token_hex(4)}"
        return cls(
            name, image, network, limits, workspace, state_folder, normalize_capabilities(capabilities)
        )

    @classmethod
    def from_json(cls, text: str) -> "SandboxSpec":
        stored = json.loads(text)
        if stored["version"] > _VERSION:
            raise SandboxError(f"A newer codriver made the sandbox {stored['name']}. Upgrade codriver.")
        limits, workspace = Limits(**stored["limits"]), stored["workspace"] and Path(stored["workspace"])
        state_folder, capabilities = Path(stored["home"]), tuple(stored.get("capabilities", ()))
        spec = cls(
            stored["name"], stored["image"], stored["network"], limits, workspace, state_folder, capabilities
        )
        return replace(
            spec,
            account=Account(**stored["account"]) if stored.get("account") else None,
            targets=tuple(TargetSpec(**each) for each in stored.get("targets", ())),
            hostname=stored.get("hostname", HOSTNAME),
            allow=tuple(stored.get("allow", ())),
            publish=tuple(stored.get("publish", ())),
            env=stored.get("env", {}),
            services=stored.get("services", {}),
            files=stored.get("files", {}),
        )

    @classmethod
    def from_labels(cls, labels: Mapping[str, str] | None, container: str) -> "SandboxSpec | None":
        """None for a container that is no sandbox, even if its image handed the label down."""
        spec = cls.from_json(labels[LABEL]) if labels and labels.get(LABEL) else None
        return spec if spec and not spec.is_target and container_name(spec.name) == container else None

    def to_json(self) -> str:
        stored = {"home" if key == "state_folder" else key: value for key, value in asdict(self).items()}
        return json.dumps({"version": _VERSION, **stored}, default=str)

    @property
    def start_dir(self) -> str:
        if self.workspace or self.is_target:
            return WORKSPACE
        return self.account.home if self.account else "/root"

    @property
    def as_user(self) -> tuple[str, ...]:
        """The options of `podman exec` that run a program as the terminal's user."""
        return self.account.options if self.account else ()

    @property
    def allows_setuid(self) -> bool:
        return bool(self.account and self.account.setuid)

    @property
    def is_target(self) -> bool:
        return self.hostname != HOSTNAME

    @property
    def neighbours(self) -> dict[str, str]:
        """The names and addresses on the private network, if it has one."""
        names = [HOSTNAME, *(target.name for target in self.targets)] if self.targets else []
        return {name: f"10.77.0.{number}" for number, name in enumerate(names, 1)}

    @property
    def target_specs(self) -> list["SandboxSpec"]:
        return [
            SandboxSpec(
                *(f"{self.name}.target-{target.name}", target.image, False, self.limits, None),
                state_folder=self.state_folder / "targets" / target.name,
                account=Account("root"),
                targets=tuple(TargetSpec(each.name, each.image) for each in self.targets),
                hostname=target.name,
                env=target.env,
                services=target.services,
                files=target.files,
            )
            for target in self.targets
        ]

    @property
    def working_copy_folder(self) -> Path:
        """Where the workspace's working copy lives."""
        return self.state_folder / "workspace"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Be the one process with this sandbox's terminal. The kernel lets go for us if we are killed."""
        with ExitStack() as files:
            try:
                self.state_folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                lock = files.enter_context(open(self.state_folder / "lock", "a+"))
                if not _try_lock(lock):
                    lock.seek(0)
                    raise InUse(
                        f"The sandbox {self.name} is in use by process {lock.read()}. "
                        "End that shell, run or room first."
                    )
                lock.truncate(0)
                print(os.getpid(), end="", file=lock, flush=True)
                (self.state_folder / _SPEC_FILE).write_text(self.to_json())
            except OSError as error:
                raise write_error(self.state_folder, error) from error
            yield

    def is_locked(self) -> bool:
        return is_locked(self.state_folder / "lock")


def stored_specs() -> Iterator[SandboxSpec]:
    """Of all sandboxes that still have their folder, whatever became of the container."""
    for file in (state_dir() / "sandboxes").glob(f"*/{_SPEC_FILE}"):
        with suppress(OSError, ValueError):
            yield replace(SandboxSpec.from_json(file.read_text()), state_folder=file.parent)


def _try_lock(lock: TextIO) -> bool:
    for _ in range(20):  # someone may just be asking whether it is locked
        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        time.sleep(0.01)
    return False
