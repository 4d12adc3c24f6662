"""The flags that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from sandbox.errors import CodriverError

if TYPE_CHECKING:
    from harness.agent import RunSettings

LIMITS = "Limits"
SANDBOX = "Sandbox"
_MODEL = "Model"


Model = Annotated[
    str | None,
    Option(
        "--model",
        metavar="MODEL",
        help="PROVIDER/NAME, or a profile from the config. Default: the starter model.",
        rich_help_panel=_MODEL,
    ),
]
BaseUrl = Annotated[
    str | None,
    Option("--base-url", metavar="URL", help="The model server's address.", rich_help_panel=_MODEL),
]
Strategy = Annotated[
    Literal["auto", "tools", "steps"],
    Option("--strategy", help="tools: the model leads. steps: the harness leads.", rich_help_panel=_MODEL),
]
Image = Annotated[
    str | None,
    Option(
        "--image",
        metavar="IMAGE",
        help="Any local image with bash. Default: codriver's own.",
        rich_help_panel=SANDBOX,
    ),
]
Network = Annotated[
    bool,
    Option("--network", help="Open the network, your LAN included.", rich_help_panel=SANDBOX),
]
Verify = Annotated[
    list[str] | None,
    Option("--verify", metavar="CMD", help="A command that must exit 0 when a task ends. Can be repeated."),
]
Approve = Annotated[
    Literal["ask", "never"] | None,
    Option("--approve", help="Whether you let each call run. Default: never, or ask with --network."),
]
MaxSteps = Annotated[
    int,
    Option("--max-steps", metavar="N", min=1, help="The model's turns in a task.", rich_help_panel=LIMITS),
]
Timeout = Annotated[
    float | None,
    Option("--timeout", metavar="SECONDS", help="The time for a whole task.", rich_help_panel=LIMITS),
]
Json = Annotated[bool, Option("--json", help="Print one JSON object, and nothing else, on stdout.")]
RunName = Annotated[str, Argument(metavar="RUN", help="A run's id, or `last`.")]
Full = Annotated[bool, Option("--full", help="Leave nothing out, and show the lines of what is held back.")]
Patch = Annotated[bool, Option("--patch", help="Print only a patch, for `git apply`.")]
ApplyPaths = Annotated[
    list[str] | None,
    Argument(
        metavar="[PATH]...", help="Only these, as the diff names them. Naming a held-back path takes it."
    ),
]
Keep = Annotated[
    Literal["mine", "sandbox", "both"] | None,
    Option("--keep", help="Whose side settles a conflict. both: with conflict markers."),
]
Saved = Annotated[
    int | None, Option("--saved", metavar="N", help="Only this saved work, as `diff` numbers it.")
]
FetchPaths = Annotated[
    list[str] | None, Argument(metavar="[PATH]...", help="Only these, by their paths in the sandbox.")
]
FetchTo = Annotated[Path | None, Option("--to", metavar="DIR", help="Where they go. Default: ./NAME-files.")]


def run_settings(**given: object) -> "RunSettings":
    """Each setting has the name of its flag. None leaves it at its default."""
    from pydantic import ValidationError

    from harness.agent import RunSettings

    try:
        settings = RunSettings.model_validate(
            {key: value for key, value in given.items() if value is not None}
        )
    except ValidationError as error:
        first = error.errors()[0]
        raise CodriverError(f"--{str(first['loc'][0]).replace('_', '-')}: {first['msg'].lower()}.") from None
    if not all(check.strip() for check in settings.verify):
        raise CodriverError("--verify is empty, so it would always pass. Give it a command.")
    return settings
