"""A lab as its folder describes it: what each student's machine is made from, and the goals."""

import io
import os
import tarfile
from pathlib import Path

from harness.project.private_files import PRIVATE
from harness.project.schema import Goal, Project
from harness.sandbox_source import SandboxSource
from sandbox import Limits
from sandbox.errors import CodriverError

CLASS_LIMITS = Limits(memory_mib=512, processes=128, cpus=1.0, disk_mib=512, strict_disk=True)
"""Of a student's own container, and of each of their targets."""
_SHIPPED = Path(os.path.realpath(__file__)).with_name("shipped")
SHIPPED = {file.parent.name: file.parent for file in sorted(_SHIPPED.glob("*/codriver.yaml"))}
_LARGEST_CHECK_FILES = 1024 * 1024


def folder_of(word: str | Path) -> Path:
    """A folder's path, or a shipped lab's name. A folder of that name wins."""
    if os.path.isdir(word):
        return Path(os.path.realpath(word))
    if shipped := SHIPPED.get(str(word).lower()):
        return shipped
    raise CodriverError(
        f"There is no folder {str(word)[:200]!r}. "
        f"Name a lab's folder, or a lab that comes with codriver: {', '.join(SHIPPED)}."
    )


def is_shipped(folder: Path) -> bool:
    return folder in SHIPPED.values()


class LabDefinition:
    def __init__(self, source: SandboxSource, limits: Limits = CLASS_LIMITS) -> None:
        if source.workspace is None:
            raise CodriverError(f"A lab needs --workspace: a folder, or one of {', '.join(SHIPPED)}.")
        if source.project is None or not source.project.is_lab:
            raise CodriverError(
                f"{source.workspace} is no lab: it needs a codriver.yaml with `goals`, `targets` or `user`. "
                f"For an example, see {SHIPPED['shell']}/codriver.yaml."
            )
        self.source, self.limits, self.folder = source, limits, Path(source.workspace)
        self.project: Project = source.project
        self.goals: tuple[Goal, ...] = source.project.goals
        self.target_count = len(source.project.targets)
        self.check_files = _pack(self.folder / PRIVATE / "checks")
        """A tar archive, of the folder as it was when the lab opened."""

    async def prepare(self) -> None:
        await self.source.prepare()


def _pack(folder: Path) -> bytes:
    packed, size = io.BytesIO(), 0

    def counted(member: tarfile.TarInfo) -> tarfile.TarInfo:
        nonlocal size
        if (size := size + member.size + tarfile.BLOCKSIZE) > _LARGEST_CHECK_FILES:
            raise CodriverError(
                f"{folder} holds over 1 MiB, and is unpacked for each check. Make it smaller."
            )
        return member

    try:
        with tarfile.open(fileobj=packed, mode="w", format=tarfile.GNU_FORMAT) as archive:
            if folder.is_dir():
                archive.add(folder.resolve(), ".", filter=counted)
    except OSError as error:
        raise CodriverError(f"Can't read {error.filename}: {error.strerror}. Fix or remove it.") from None
    return packed.getvalue()
