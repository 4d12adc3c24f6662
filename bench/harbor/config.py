"""A task's task.toml, and which of its settings cannot be honoured."""

import tomllib
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from bench.tasks.suite_file import read_text
from bench.tasks.task import Healthcheck, SuiteError
from sandbox.limits import Limits

_Network = Literal["public", "no-network", "allowlist"]
_SIZE = r"(?i)^\s*\d{1,12}(\.\d+)?[KMG]\s*$"
_MIB = {"K": 1 / 1024, "M": 1, "G": 1024}


class _Phase(BaseModel):
    timeout_sec: float | None = Field(default=None, gt=0, le=86_400)
    user: str | int | None = None
    network_mode: _Network | None = None

    @property
    def user_name(self) -> str | None:
        """None leaves it to the image's USER."""
        return None if self.user is None else str(self.user)


class _Verifier(_Phase):
    env: dict[str, str] = {}
    environment_mode: Literal["shared", "separate"] | None = None
    environment: dict[str, object] | None = None
    collect: list[object] = []


class _Solution(BaseModel):
    env: dict[str, str] = {}


class _Environment(BaseModel):
    docker_image: str | None = Field(default=None, pattern=r"^[!-~]*$")
    workdir: str | None = Field(default=None, pattern=r"^(/[^\x00]*)?$")
    env: dict[str, str] = {}
    network_mode: _Network | None = None
    cpus: float | None = None
    memory_mb: int | None = None
    storage_mb: int | None = None
    healthcheck: Healthcheck | None = None
    os: str = "linux"
    gpus: int | None = None
    tpu: dict[str, object] | None = None
    mcp_servers: list[object] = []
    skills_dir: str | None = None
    # Terminal-Bench 2's spellings, which Harbor still reads.
    allow_internet: bool = True
    memory: str | None = Field(default=None, pattern=_SIZE)
    storage: str | None = Field(default=None, pattern=_SIZE)


class HarborConfig(BaseModel):
    """The keys that bear on a verdict."""

    metadata: dict[str, object] = {}
    source: str | None = None
    agent: _Phase = _Phase()
    verifier: _Verifier = _Verifier()
    solution: _Solution = _Solution()
    environment: _Environment = _Environment()
    steps: list[object] = []

    def networks(self) -> set[_Network]:
        """Of the agent and of the tests."""
        environment = self.environment
        baseline = environment.network_mode or ("public" if environment.allow_internet else "no-network")
        return {self.agent.network_mode or baseline, self.verifier.network_mode or baseline}

    def limits(self) -> Limits:
        """Raises SandboxError for a cap that no sandbox can have."""
        asked, usual = self.environment, Limits()
        return Limits(
            cpus=asked.cpus or usual.cpus,
            memory_mib=asked.memory_mb or _mib(asked.memory) or usual.memory_mib,
            disk_mib=asked.storage_mb or _mib(asked.storage) or usual.disk_mib,
        )

    def unsupported(self) -> list[str]:
        environment, verifier = self.environment, self.verifier
        settings = {
            "steps": self.steps,
            "a separate verifier": verifier.environment is not None
            or verifier.environment_mode == "separate",
            "verifier.collect": verifier.collect,
            "a network allowlist": "allowlist" in self.networks(),
            "a network_mode that differs between agent and verifier": len(self.networks()) > 1,
            "an os other than linux": environment.os.lower() != "linux",
            "gpus": environment.gpus,
            "a tpu": environment.tpu,
            "mcp_servers": environment.mcp_servers,
            "skills_dir": environment.skills_dir,
        }
        return [name for name, is_set in settings.items() if is_set]


def read_config(path: Path) -> HarborConfig:
    try:
        return HarborConfig.model_validate(tomllib.loads(read_text(path)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SuiteError(f"{path}: not valid TOML: {error}.") from None
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise SuiteError(f"{path}: task {path.parent.name!r}: {field} is wrong: {first['msg']}.") from None


def _mib(size: str | None) -> int | None:
    return int(float(size.strip()[:-1]) * _MIB[size.strip()[-1].upper()]) if size else None
