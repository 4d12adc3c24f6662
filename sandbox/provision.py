"""What a container gets before its services and terminal start: its user and planted files. Blocking."""

import posixpath
import shlex

from sandbox.container import Container
from sandbox.errors import SandboxError
from sandbox.home import WORKSPACE, Spec
from sandbox.host import last_line

BAKED_WORKSPACE = "/var/lib/codriver/workspace"
"""Where a target's image has its files. While it was set up, a mount covered /workspace."""
_PLANTED = "/var/cache/codriver-planted"
_GIVE_WORKSPACE = f'[[ $(stat -c %u {WORKSPACE}) == "$uid" ]] || chown -hR "$uid:$gid" {WORKSPACE}'
_LINK_WORKSPACE = f"""
if [[ -d {BAKED_WORKSPACE} && ! -L {WORKSPACE} ]] && rmdir {WORKSPACE}; then
    ln -s {BAKED_WORKSPACE} {WORKSPACE}
fi
[[ -e {WORKSPACE} || -L {WORKSPACE} ]] || mkdir {WORKSPACE}
"""


def provision(container: Container) -> None:
    if script := "\n".join(_steps(container.spec)):
        command = ("exec", "--interactive", "--env=BASH_ENV=", container.id, "bash", "-es")
        done = container.host.attempt(*command, stdin=f"{{\n{script}\n}} </dev/null".encode())
        if done.returncode:
            raise SandboxError(
                f"Could not make the container's user or write its flags: {last_line(done.stderr)}. "
                "A flag's path must be a file's, and the image needs grep and coreutils."
            )


def _steps(spec: Spec) -> list[str]:
    steps = [_LINK_WORKSPACE] if spec.is_target else []
    if spec.account and not spec.account.is_root:
        steps.append(spec.account.script)
    if spec.files:
        # Only once: later, a link of the user's could stand in a file's place.
        writes = (_write(path, text) for path, text in (*spec.files.items(), (_PLANTED, "")))
        steps += [f"if [[ ! -e {_PLANTED} ]]; then umask 022", *writes, "fi"]
    if spec.account and not spec.account.is_root and spec.workspace:
        steps.append(_GIVE_WORKSPACE)
    return steps


def _write(path: str, text: str) -> str:
    """A file that the image has keeps its owner and its mode."""
    folder = shlex.quote(posixpath.dirname(path))
    return f"mkdir -p {folder}; printf %s {shlex.quote(text)} >{shlex.quote(path)}"
