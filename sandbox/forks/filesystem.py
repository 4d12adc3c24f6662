"""Gives a fork the sandbox's files, by overlay or by copy, and detects an overlay's quirks. Blocking."""

import os
import re
import shlex
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from sandbox.container.container import Container
from sandbox.container.rootfs import DiskRootfs, LiveFilesystem
from sandbox.container.spec import WORKSPACE
from sandbox.results import ForkResult

ForkMethod = Literal["layers", "overlay", "copy"]

# How programs word EXDEV, and git's complaint about an inode number that changed on the first write.
_OVERLAY_ERRORS = re.compile(r"cross-device link|EXDEV|hardlink different from source", re.IGNORECASE)
_IN_TREE = f"{WORKSPACE}/"
# Without `volatile`, each unmount would sync the host's whole disk.
_MOUNT_OPTIONS = "redirect_dir=on,xino=on,index=off,volatile"


@dataclass(frozen=True)
class ForkFilesystem:
    options: list[str]
    """The last ones of `podman run`."""
    wrapper: tuple[str, ...] = ()
    """Goes before the podman command."""


def fork_methods(container: Container) -> list[ForkMethod]:
    """The best first. Only the real root may mount an overlay that can rename folders."""
    can_mount = not container.host.rootless and shutil.which("unshare")
    return ["layers", "overlay", "copy"] if can_mount else ["overlay", "copy"]


def prepare_filesystem(
    method: ForkMethod,
    container: Container,
    root_mount: str,
    tree: Path | None,
    scratch: Path,
    copy_tree: bool,
) -> ForkFilesystem:
    """`scratch` is an empty folder that goes with the fork. `root_mount` is the live root's mountinfo."""
    root, workspace = scratch / "root", scratch / "workspace"
    options, mounts = [], []
    if tree:
        source = str(workspace).replace('"', '""')  # podman reads this option as CSV
        targets = (target.replace('"', '""') for target in (WORKSPACE, container.subfolder_mount) if target)
        options = [f'--mount=type=bind,"source={source}","target={target}"' for target in targets]
        if (
            copy_tree or method == "copy" or (method == "overlay" and container.subfolder_mount)
        ):  # two overlays would differ
            container.host.copy_folder(tree, workspace)
        elif method == "layers":
            mounts.append(_mount(workspace, [str(tree)]))
        else:
            options = [f"--volume={tree}:{WORKSPACE}:O"]
    if method == "overlay":
        return ForkFilesystem([*options, "--rootfs", f"{container.rootfs}:O"])
    options += ["--rootfs", str(root)]
    if method == "copy":
        container.host.copy_folder(container.rootfs, root)
        return ForkFilesystem(options)

    # Inode numbers last only on an overlay of plain folders, so use the live overlay's own layers.
    flat = "upperdir=" in root_mount and "UpperDir" in container.overlay
    layers = [container.overlay["UpperDir"], *container.image_layers] if flat else [str(container.rootfs)]
    mounts.append(_mount(root, layers, ",metacopy=on" if "metacopy=on" in root_mount else ""))
    # In a mount namespace of their own, they end with the fork even if we are killed.
    return ForkFilesystem(
        options, ("unshare", "--mount", "sh", "-ec", "; ".join([*mounts, 'exec "$@"']), "sh")
    )


def hit_overlay_quirk(forked: ForkResult, original: LiveFilesystem, copied_tree: bool) -> bool:
    """Whether the command met one of the things that an overlay does differently."""
    changed = (path for path in forked.changes.changed if not (copied_tree and path.startswith(_IN_TREE)))
    return bool(_OVERLAY_ERRORS.search(forked.result.output + forked.errors)) or any(
        _has_hard_links(original.files, path) for path in changed
    )


def _has_hard_links(files: DiskRootfs, path: str) -> bool:
    """An overlay parts a file from its hard links when it is written."""
    status = None if path.endswith("/") else files.status(path)
    return status is not None and status.st_nlink > 1


def _mount(target: Path, layers: list[str], more: str = "") -> str:
    upper, work = target.with_suffix(".upper"), target.with_suffix(".work")
    for folder in (target, upper, work):
        folder.mkdir()
    top = os.stat(layers[0])  # the overlay's top folder is the upper one
    os.chown(upper, top.st_uid, top.st_gid)
    upper.chmod(top.st_mode)
    options = f"lowerdir={':'.join(layers)},upperdir={upper},workdir={work},{_MOUNT_OPTIONS}"
    return shlex.join(["mount", "-n", "-t", "overlay", "-o", options + more, "overlay", str(target)])
