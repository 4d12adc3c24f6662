"""Who is in a class, stored so that a killed lab finds each student's machine and flags again."""

import re
import secrets
from pathlib import Path
from typing import Literal

from harness.project.ctf_flags import new_secret
from harness.room.storage.folder import read_stored, write_stored
from harness.value import Value

_FILE = "roll.json"


class Enrolment(Value):
    name: str
    sandbox: str
    secret: str
    """Their flags follow from it."""

    @classmethod
    def new(cls, lab: str, name: str) -> "Enrolment":
        # With a random end, so that it never names a sandbox that the user already has.
        plain = re.sub("[^A-Za-z0-9]", "", name)[:16] or "student"
        return cls(name=name, sandbox=f"{lab[:20]}-{plain}-{secrets.token_hex(3)}", secret=new_secret())


class SandboxFlags(Value):
    """The sandbox flags of `lab open`. Who joins after a reopening gets the same machine as the others."""

    image: str | None = None
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    capabilities: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    publish: tuple[str, ...] = ()
    env: tuple[str, ...] = ()
    """Only the names, since the values may be secret."""


class ClassRoster(Value):
    version: Literal[1] = 1
    goals: tuple[str, ...] = ()
    """Their titles. A score names a goal by its place here."""
    students: tuple[Enrolment, ...] = ()
    pinned: str = ""
    sandbox_flags: SandboxFlags = SandboxFlags()

    @classmethod
    def load(cls, opening: Path) -> "ClassRoster":
        return read_stored(opening / _FILE, cls) if (opening / _FILE).exists() else cls()

    def save(self, opening: Path) -> None:
        write_stored(opening / _FILE, self)


def folder_for(opening: Path, student: Enrolment) -> Path:
    """Where their room's journal is, and the work that their machine leaves."""
    return opening / "students" / student.sandbox
