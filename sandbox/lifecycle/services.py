"""The programs that a sandbox keeps running beside its terminal, such as a development server. Blocking."""

import os
import re
import shlex
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from sandbox.container.container import Container
from sandbox.container.git_setup import SERVICE_SCRIPT, replace_file
from sandbox.container.procfs import ContainerView
from sandbox.container.root_script import run_script
from sandbox.container.rootfs import DiskRootfs
from sandbox.container.spec import SandboxSpec
from sandbox.environment import Secrets
from sandbox.errors import SandboxError
from sandbox.network.variables import PRELUDE

_FOLDER = "/dev/codriver-services"  # in memory: no snapshot or diff has it, and a restart empties it
_START_SECONDS = 60
_LAST_LINES = 8


def checked_services(services: Mapping[str, str] | None) -> dict[str, str]:
    for name in services or {}:
        check_name(name)
    return dict(services or {})


def check_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,31}", name):
        raise SandboxError(f"{name[:60]!r} cannot name a service. Use up to 32 letters, digits, - and _.")
    return name


def install(view: ContainerView, spec: SandboxSpec) -> None:
    """Write the `codriver-service` command, which runs them."""
    if not spec.services:
        return
    parts = {
        "COMMANDS": " ".join(f"[{name}]={shlex.quote(line)}" for name, line in spec.services.items()),
        "FOLDER": _FOLDER,
        "PRELUDE": PRELUDE,
        "RESTING_ROUNDS": "6" if spec.is_target else "40",
        "START_DIR": spec.start_dir,
    }
    template = Path(__file__).with_name("codriver-service.bash").read_text()
    script = re.sub(r"@([A-Z_]+)@", lambda found: parts[found[1]], template)
    replace_file(view.root, SERVICE_SCRIPT, os.fsencode(script), 0o700)


def start(container: Container, view: ContainerView) -> list[str]:
    """Start those that never ran, failed or were killed. Returns what the user should know."""
    before = {name: _state(view, name) for name in container.spec.services}
    if not (wanted := [name for name, state in before.items() if state not in ("running", "stopped", "0")]):
        return []
    starting = f'PATH={shlex.quote(container.path)} "$BASH" /{SERVICE_SCRIPT} start {shlex.join(wanted)}'
    run_script(container, f"{starting} &>/dev/null", _START_SECONDS)
    view.require_alive()
    warnings = []
    for name in wanted:
        if (state := _state(view, name)) != "running":
            warnings.append(_failure(view, name, state, Secrets.load(container.spec.state_folder)))
        elif before[name] != "new":
            warnings.append(f"The service {name} had ended, and was started again.")
    return warnings


def groups(view: ContainerView) -> set[int]:
    """The process groups of those that run."""
    names = [file.removesuffix(".pid") for file in view.names_in(_FOLDER) if file.endswith(".pid")][:100]
    pids = (_read(view, f"{name}.pid", 16) for name in names if not _read(view, f"{name}.end", 16))
    return {int(pid) for pid in pids if re.fullmatch(r"[0-9]+\n", pid)}


def _state(view: ContainerView, name: str) -> str:
    """`new`, `running`, `stopped`, `killed` or an exit code."""
    pid, end = (_read(view, f"{name}.{kind}", 16).strip() for kind in ("pid", "end"))
    if re.fullmatch(r"[0-9]{1,3}|stopped", end):
        return end
    if not pid:
        return "new"
    return "running" if any(str(p.pid) == pid and not p.ended for p in view.processes()) else "killed"


def _failure(view: ContainerView, name: str, state: str, secrets: Secrets) -> str:
    """Rooms, labs and MCP clients store this."""
    how = f"ended at once, with exit code {state}" if state.isdigit() else "could not be started"
    advice = " A service should stay in the foreground." if state == "0" else ""
    lines = secrets.hide(_read(view, f"{name}.log", 2 << 20)).strip().splitlines()[-_LAST_LINES:]
    said = "".join(f"\n    {line[:300]}" for line in lines)
    again = f"In the sandbox, `codriver-service restart {name}` tries again."
    return f"The service {name} {how}.{advice} {again}{said and ' It printed:'}{said}"


def _read(view: ContainerView, name: str, most: int) -> str:
    with suppress(PermissionError):
        return DiskRootfs(view.root).read(f"{_FOLDER}/{name}", most).decode(errors="replace")
    return ""
