"""The SANDBOX FLAGS, declared once for every command that takes them."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from harness.cli.flags import SANDBOX, Image, Network

if TYPE_CHECKING:
    from harness.sandbox_source import SandboxSource

_Repeated = list[str] | None


def _flag(name: str, metavar: str | None, help: str) -> Any:
    return Option(name, metavar=metavar, help=help, rich_help_panel=SANDBOX)


@dataclass(frozen=True)
class NewSandboxFlags:
    image: Image = None
    workspace: Annotated[Path | None, _flag("--workspace", "DIR", "Work on a copy of this folder.")] = None
    include: Annotated[_Repeated, _flag("--include", "GLOB", "Copy these in, though git ignores them.")] = (
        None
    )
    exclude: Annotated[_Repeated, _flag("--exclude", "GLOB", "Leave these out of the copy too.")] = None
    network: Network = False
    allow: Annotated[
        _Repeated,
        _flag("--allow", "HOST[:PORT]", "Let it reach this name, *.name or address. Can be repeated."),
    ] = None
    publish: Annotated[
        _Repeated,
        _flag("--publish", "[HOST_PORT:]PORT", "Bring its port to this machine's loopback. Can be repeated."),
    ] = None
    env: Annotated[
        _Repeated,
        _flag("--env", "NAME[=VALUE]", "Set a variable, by default to your own value. Can be repeated."),
    ] = None
    cap: Annotated[
        _Repeated,
        _flag(
            "--cap", "NAME", "Add a Linux capability, such as NET_RAW for nmap and tcpdump. Can be repeated."
        ),
    ] = None
    trust: Annotated[bool, _flag("--trust", None, "Accept the folder's codriver.yaml as it stands.")] = False

    def source(self) -> "SandboxSource":
        """This reads the project file, and may ask whether the user trusts it."""
        from harness.cli.prompts.trust import require_trust
        from harness.sandbox_source import SandboxSource, variables
        from sandbox.capabilities import normalize_capabilities

        source = SandboxSource(
            sandbox=self.sandbox if isinstance(self, AnySandboxFlags) else None,
            image=self.image,
            workspace=self.workspace and str(self.workspace.resolve()),
            network=self.network,
            include=tuple(self.include or ()),
            exclude=tuple(self.exclude or ()),
            capabilities=normalize_capabilities(self.cap or ()),
            allow=tuple(self.allow or ()),
            publish=tuple(self.publish or ()),
            env=variables(self.env or ()),
        )
        return source.with_project(
            lambda file: require_trust(file, self.trust, can_exclude=not source.sandbox)
        )


@dataclass(frozen=True)
class AnySandboxFlags(NewSandboxFlags):
    sandbox: Annotated[str | None, _flag("--sandbox", "NAME", "Use this sandbox, which is up.")] = None


NO_FLAGS = AnySandboxFlags()


def with_sandbox_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Show typer the flags in place of a command's parameter `sandbox_flags`, which gets their values."""
    parameters = list(inspect.signature(command).parameters.values())
    at = [parameter.name for parameter in parameters].index("sandbox_flags")
    kind = parameters[at].annotation
    flags = inspect.signature(kind).parameters
    parameters[at : at + 1] = flags.values()

    @functools.wraps(command)
    def gathered(**given: Any) -> None:
        sandbox_flags = kind(**{name: given.pop(name) for name in flags})
        command(sandbox_flags=sandbox_flags, **given)

    vars(gathered)["__signature__"] = inspect.Signature(parameters)
    gathered.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return gathered
