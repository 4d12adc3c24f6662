"""What a container gets before its services and terminal start: its user, and some files. Blocking."""

import os
import posixpath
import re
import shlex
from contextlib import suppress

from sandbox.container.container import Container
from sandbox.container.root_script import run_script
from sandbox.container.spec import WORKSPACE, SandboxSpec
from sandbox.errors import SandboxError
from sandbox.podman.host import last_line
from sandbox.workspace.files.tree import Tree

BAKED_WORKSPACE = "/var/lib/codriver/workspace"
"""Where a target's image has its files. While it was set up, a mount covered /workspace."""
_RECORD = "/var/cache/codriver-provisioned"
_SECONDS = 600  # giving a large workspace to its user takes a while
_LONGEST_RECORD = 1 << 20
_DIGEST_ACCOUNT = """sha256sum /etc/{passwd,group,shadow}
find /etc/skel -type f -exec sha256sum {} + | sed "s| /etc/skel/| $home/|";"""
_GIVE_WORKSPACE = f'[[ $(stat -c %u {WORKSPACE}) == "$uid" ]] || chown -hR "$uid:$gid" {WORKSPACE}'
_NMAP = "/usr/local/sbin/nmap"
_WRAP_NMAP = f"""
if [[ -x /usr/bin/nmap && -d /usr/local/sbin && ! -e {_NMAP} && ! -L {_NMAP} ]]; then
    printf '%s\\n' '#!/bin/sh' "# With no name server, newer nmaps do not find the names in /etc/hosts." \\
        'exec /usr/bin/nmap --system-dns "$@"' >{_NMAP}
    chmod 755 {_NMAP}
    made={_NMAP}
fi
"""
_LINK_WORKSPACE = f"""
if [[ -d {BAKED_WORKSPACE} && ! -L {WORKSPACE} ]] && rmdir {WORKSPACE}; then
    ln -s {BAKED_WORKSPACE} {WORKSPACE}
fi
[[ -e {WORKSPACE} || -L {WORKSPACE} ]] || mkdir {WORKSPACE}
"""


def provision(container: Container) -> None:
    if script := "\n".join(_steps(container.spec)):
        succeeded, output = run_script(container, f"set -e\n{script}", _SECONDS)
        if not succeeded:
            raise SandboxError(
                f"Could not make the container's user or write its flags: {last_line(output)}. "
                "A flag's path must be a file's, and the image needs grep and coreutils."
            )


def untouched_files(tree: Tree) -> set[str]:
    """Those that were written here and are still the same, so that they are nobody's work."""
    if not (record := tree.look(_RECORD[1:])) or record.kind != "file":
        return set()
    listed = os.fsdecode(b"".join(tree.chunks(_RECORD[1:], _LONGEST_RECORD)))
    found = set()
    for digest, path in re.findall(r"^([0-9a-f]{64})  /(.+)$", listed, re.MULTILINE):
        with suppress(OSError, ValueError):
            if (entry := tree.look(path)) and entry.kind == "file" and entry.size <= _LONGEST_RECORD:
                found |= {path} if tree.fingerprint(path, entry).content == digest else set()
    return found


def _steps(spec: SandboxSpec) -> list[str]:
    account = spec.account if spec.account and not spec.account.is_root else None
    steps = [_LINK_WORKSPACE] if spec.is_target else []
    steps += [account.script] if account else []
    steps += [_WRAP_NMAP] if spec.targets else []
    if account or spec.files or spec.targets:
        # Only once: later, a link of the user's could stand in a file's place.
        steps += [f"if [[ ! -e {_RECORD} ]]; then umask 022", *map(_write, spec.files, spec.files.values())]
        digests = f"sha256sum $made {shlex.join(spec.files)}; {_DIGEST_ACCOUNT if account else ''}"
        steps += [f"mkdir -p /var/cache; (umask 077; {{ {digests} }} >{_RECORD} 2>/dev/null || :)", "fi"]
    return steps + ([_GIVE_WORKSPACE] if account and spec.workspace else [])


def _write(path: str, text: str) -> str:
    """A file that the image has keeps its owner and its mode."""
    folder = shlex.quote(posixpath.dirname(path))
    return f"mkdir -p {folder}; printf %s {shlex.quote(text)} >{shlex.quote(path)}"
