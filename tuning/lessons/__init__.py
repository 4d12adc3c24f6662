"""The worked examples that the adapter learns from."""

from pathlib import Path
from typing import Literal

from harness.agent.strategies.steps.prompts import Kind
from harness.value import Value
from harness.yaml_files import read_yaml


class Lesson(Value):
    ask: str
    setup: str = ""


class AttemptLesson(Lesson):
    kind: Kind
    bash: str
    python: str


class RepairLesson(Lesson):
    show: str
    """The command that fails."""
    path: str
    mistake: str
    """Goes on from "The mistake in PATH is that"."""
    wrong: str
    right: str


class _LessonFile(Value):
    version: Literal["1"]
    lessons: tuple[AttemptLesson | RepairLesson, ...]


def read_lessons() -> list[AttemptLesson | RepairLesson]:
    paths = sorted(Path(__file__).parent.glob("*/*.yaml"))
    files = (_LessonFile.model_validate(read_yaml(path.read_bytes())) for path in paths)
    return [lesson for file in files for lesson in file.lessons]


def set_up(lesson: Lesson) -> str:
    """A script that removes what the last lesson left, and makes this one's files."""
    return (
        "cd /root; rm -rf /srv /opt /data; mkdir /srv /opt\n"
        "find . -mindepth 1 -maxdepth 1 ! -name .bashrc ! -name .profile -exec rm -rf {} +\n"
        f"(\n{lesson.setup or ':'}\n) </dev/null"
    )
