"""Writes the files that make git and symlinks work in a sandbox as in the user's folder. Blocking."""

import os
import re
import shlex
from contextlib import suppress
from pathlib import Path

from sandbox.container.spec import WORKSPACE
from sandbox.workspace import WorkingCopy
from sandbox.workspace.files.entries import ancestors, is_under, join
from sandbox.workspace.files.tree import Tree, write_all
from sandbox.workspace.git import config_sync

_CONFIG, _IGNORE = "root/.config/git/config", "root/.config/git/ignore"
_GIT = "usr/local/sbin/git"
SERVICE_SCRIPT = "usr/local/bin/codriver-service"
OUR_FILES = (_CONFIG, _IGNORE, _GIT, SERVICE_SCRIPT)
_NO_PLACE_FOR_LINKS = (WORKSPACE[1:], config_sync.REPOSITORY_MOUNT[1:], "proc", "sys", "dev")


def subfolder_mount_of(copy: WorkingCopy | None) -> str | None:
    """Where the copy is mounted a second time, so that git finds it at its place in the repository."""
    return f"{config_sync.REPOSITORY_MOUNT}/{copy.prefix}" if copy and copy.prefix else None


def mirror_host_setup(root: str, copy: WorkingCopy) -> None:
    """`root` is where the host sees the container's files. What is there already stays as it is."""
    with Tree(f"{root}/.") as tree:
        if not tree.look(_CONFIG):
            config, ignore = config_sync.user_settings(copy.folder)
            _create(tree, _CONFIG, config, 0o644)
            _create(tree, _IGNORE, ignore + _ignoring_installed(copy), 0o644)
        if subfolder_mount := subfolder_mount_of(copy):
            script = Path(__file__).with_name("git-in-subfolder.bash").read_text()
            _create(tree, _GIT, os.fsencode(script.replace("TWIN", shlex.quote(subfolder_mount))), 0o755)
        for alias in (alias.lstrip("/") for alias in copy.aliases):
            if not is_under(alias, _NO_PLACE_FOR_LINKS):
                with suppress(OSError):
                    folder, name = _make_parents(tree, alias)
                    os.symlink(WORKSPACE, name, dir_fd=folder)


def replace_file(root: str, path: str, content: bytes, mode: int) -> None:
    """With no content, it is only removed."""
    with Tree(f"{root}/.") as tree:
        with suppress(OSError):
            folder, name = tree.locate(path)
            os.unlink(name, dir_fd=folder)
        _create(tree, path, content, mode)


def _ignoring_installed(copy: WorkingCopy) -> bytes:
    """Or `git add -A` would commit the packages of a set-up."""
    paths = (re.sub(r"[][*?\\ ]", r"\\\g<0>", join(copy.prefix, path)) for path in copy.installed)
    return os.fsencode("".join(f"\n/{path}/" for path in paths))


def _create(tree: Tree, path: str, content: bytes, mode: int) -> None:
    if not content:
        return
    with suppress(FileExistsError, NotADirectoryError, PermissionError):  # the image or the sandbox decides
        folder, name = _make_parents(tree, path)
        with open(os.open(name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, dir_fd=folder), "wb") as file:
            write_all(file.fileno(), content)
            os.fchmod(file.fileno(), mode)


def _make_parents(tree: Tree, path: str) -> tuple[int, str]:
    for folder in reversed(list(ancestors(path))):
        if not tree.look(folder):
            parent, name = tree.locate(folder)
            os.mkdir(name, 0o755, dir_fd=parent)
    return tree.locate(path)
