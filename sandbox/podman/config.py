"""The user's podman configuration, less what would let the host into a container. Blocking.

No option of a container takes away all that containers.conf adds, so podman gets a file of ours.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import tempfile
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from sandbox.errors import SandboxError
from sandbox.paths import config_dir, state_dir
from sandbox.podman.host import PodmanHost, start_error
from sandbox.state_files import write_error

Table = dict[str, Any]

_ISOLATED: Table = {
    "volumes": [],
    "mounts": [],
    "devices": [],
    "env": ["PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"],  # for an image with none
    "env_host": False,
    "http_proxy": False,
    "base_hosts_file": "none",  # by default, a copy of the host's /etc/hosts
    "annotations": [],  # they set off hooks, and can hand down the user's groups
    "privileged": False,
    "init": False,  # mounts a program of the host as process 1
    "read_only": False,  # brings mounts of its own
    **dict.fromkeys(("cgroupns", "ipcns", "netns", "pidns", "utsns"), "private"),
}
# For execs through the API, which would swallow ctrl-p, and leave a process behind for five minutes.
_ENGINE: Table = {"detach_keys": "", "exit_command_delay": 1}
_CONF, _OVERRIDE = "CONTAINERS_CONF", "CONTAINERS_CONF_OVERRIDE"


def isolated_podman(host: PodmanHost) -> tuple[str, ...]:
    """The start of a podman command line that creates or starts containers."""
    if _major_version(shutil.which("podman")) >= 5:
        # podman finds its files, and reads ours last. An earlier file may have set a list to append.
        lists = {
            key: [*value, {"append": False}] for key, value in _ISOLATED.items() if isinstance(value, list)
        }
        variable, files, closed = _OVERRIDE, _named_by(_OVERRIDE), _ISOLATED | lists
    else:
        # Early versions of podman 4 know no override, so ours takes the place of all files.
        variable, files, closed = _CONF, _podman_4_files(host) + _named_by(_OVERRIDE), _ISOLATED
    config: Table = {}
    for table in (*map(_read, files), {"containers": closed, "engine": _ENGINE}):
        _merge(config, table)
    return (
        *("env", "-u", _OVERRIDE, "-u", "NOTIFY_SOCKET", f"{variable}={_store(config)}"),
        *(*host.podman, f"--default-mounts-file={os.devnull}"),  # in place of mounts.conf
    )


@cache
def _major_version(program: str) -> int:
    done = subprocess.run([program, "--version"], capture_output=True, text=True, start_new_session=True)
    if not (version := re.search(r"version (\d+)\.", done.stdout)):
        raise start_error(done.stderr)
    return int(version[1])


def _named_by(variable: str) -> list[Path]:
    return [Path(name)] if (name := os.environ.get(variable)) else []


def _podman_4_files(host: PodmanHost) -> list[Path]:
    """In the order of containers.conf(5)."""
    files = [Path("/usr/share/containers/containers.conf")]
    for folder in (Path("/etc"), config_dir().parent) if host.rootless else (Path("/etc"),):
        files += [folder / "containers/containers.conf"]
        files += sorted(folder.glob("containers/containers.conf.d/*.conf"))
    return _named_by(_CONF) or [file for file in files if os.path.isfile(file)]


def _read(file: Path) -> Table:
    try:
        tables = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise SandboxError(f"Cannot read podman's {file}: {error}. Fix or remove it.") from error
    # podman takes a setting's name in any letter case.
    return {
        name.lower(): {key.lower(): value for key, value in table.items()}
        for name, table in tables.items()
        if isinstance(table, dict)
    }


def _merge(config: Table, later: Table) -> None:
    for key, value in later.items():
        earlier = config.get(key)
        if isinstance(earlier, dict) and isinstance(value, dict):
            _merge(earlier, value)
        elif isinstance(earlier, list) and isinstance(value, list) and {"append": True} in value:
            earlier += value
        else:
            config[key] = value


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False, default=str)


def _store(config: Table) -> Path:
    """It has to outlive us: podman reads it again when it cleans up after a container."""
    content = "".join(
        f"[{_toml(name)}]\n" + "".join(f"{_toml(key)} = {_toml(value)}\n" for key, value in table.items())
        for name, table in config.items()
    ).encode()
    file = state_dir() / "podman" / f"{hashlib.sha256(content).hexdigest()[:16]}.conf"
    try:
        if not (file.exists() and file.read_bytes() == content):
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:
                draft.write(content)
            os.replace(draft.name, file)
    except OSError as error:
        raise write_error(file.parent, error) from error
    return file
