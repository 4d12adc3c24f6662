"""What a model is told about a project: the file's notes, its services, and AGENTS.md."""

import json
import os
from pathlib import Path

from harness.project.schema import Project
from sandbox.workspace import Selection

MOST_CHARACTERS = 8000
_AGENTS = "agents.md"


def notes_for(folder: Path, project: Project | None, selection: Selection) -> str:
    parts = [project.notes, _about_services(project)] if project else []
    text = "\n\n".join(part.strip() for part in (*parts, _agents_file(folder, selection)) if part.strip())
    return text if len(text) <= MOST_CHARACTERS else f"{text[: MOST_CHARACTERS - 4]}\n..."


def _about_services(project: Project) -> str:
    if not project.services or project.user:
        return ""
    return (
        f"These services are running already: {', '.join(project.services)}. "
        "`codriver-service restart NAME` restarts one, and `codriver-service log NAME` prints its output."
    )


def _agents_file(folder: Path, selection: Selection) -> str:
    """A link may lead only to other Markdown in the folder: a clone could aim one at a key."""
    try:
        name = min(name for name in os.listdir(folder) if name.lower() == _AGENTS)
        path = (folder / name).resolve(strict=True)
        inside = str(path.relative_to(folder))
        is_left_out = selection.excludes(name, folder) or selection.excludes(inside, folder)
        if is_left_out or path.suffix.lower() != ".md" or not path.is_file():
            return ""
        with path.open("rb") as file:
            content = file.read(4 * MOST_CHARACTERS + 8)
    except (OSError, ValueError, RuntimeError):  # there is none, or its link leaves the folder or loops
        return ""
    return content.decode(json.detect_encoding(content), "replace").replace("\r\n", "\n")
