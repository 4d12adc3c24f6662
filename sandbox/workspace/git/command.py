"""Running the host's git: on the user's repositories, or on scratch files with no settings at all.

It is never pointed at a git directory in the copy, whose config it would obey.
"""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from sandbox.errors import WorkspaceError

_SECONDS = 120
# Nothing that a repository names is run. That makes it safe to read one that another user owns.
_INERT = ("-c", "core.fsmonitor=false", "-c", "core.hooksPath=/dev/null", "-c", "safe.directory=*")
_USERS_VARIABLES = ("GIT_CONFIG_", "GIT_AUTHOR_", "GIT_COMMITTER_", "GIT_CEILING_", "GIT_EXEC_PATH")
NO_SETTINGS = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
_NOT_INSTALLED = 255


def run(
    folder: Path, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None
) -> "subprocess.CompletedProcess[bytes]":
    # GIT_DIR and its kin, as a hook that starts codriver has them, would point at another repository.
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("GIT_") or name.startswith(_USERS_VARIABLES)
    }
    command = ["git", "-C", str(folder), *_INERT, *arguments]
    environment |= {"LC_ALL": "C", "GIT_OPTIONAL_LOCKS": "0", **(env or {})}
    try:
        return subprocess.run(command, input=stdin, capture_output=True, env=environment, timeout=_SECONDS)
    except FileNotFoundError:
        return subprocess.CompletedProcess(command, _NOT_INSTALLED, b"", b"git is not installed")
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, 128, b"", b"it took too long")


def check_output(
    folder: Path, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None
) -> str:
    done = run(folder, *arguments, stdin=stdin, env=env)
    if done.returncode:
        cause = os.fsdecode(done.stderr).strip().rpartition("\n")[2].removeprefix("fatal: ")
        raise WorkspaceError(f"git fails in {folder}: {cause}. Fix that, and try again.")
    return os.fsdecode(done.stdout)


def output_or_empty(folder: Path, *arguments: str) -> str:
    """What git prints, or nothing if it fails."""
    done = run(folder, *arguments)
    return "" if done.returncode else os.fsdecode(done.stdout).removesuffix("\n")


def fields(output: str) -> list[str]:
    """Of output that was asked for with -z."""
    return output.split("\0")[:-1]
