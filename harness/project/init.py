"""Writes a first project file from what a folder holds."""

import json
import os
import re
from pathlib import Path

from harness.project import file as project_file
from harness.project.detection import Guess, guess
from harness.project.file import FILE_NAME, ProjectError
from harness.project.schema import VERSION

_REMARKS = {
    "packages": "Of the image's own distribution.",
    "setup": "Run once, with the network, and again when a list of dependencies changes.",
    "services": "Kept running in the sandbox.",
    "env": "Variables. Pass secrets with --env instead.",
    "allow": "Hosts that the sandbox may reach after the set-up. With none, its network is closed.",
    "publish": "Ports to open on this machine's loopback.",
    "verify": "These must pass when a task ends.",
    "notes": "For the model. It reads AGENTS.md too.",
}
_EXAMPLES = {
    "packages": "[libpq-dev]",
    "setup": '["pip install -r requirements.txt"]',
    "services": '{web: "python -m http.server 8000"}',
    "env": "{APP_ENV: test}",
    "allow": "[github.com]",
    "publish": "[8000]",
    "verify": '["make test"]',
    "notes": "The tests need the web service.",
}


def write_draft(folder: Path) -> tuple[Path, str]:
    if not os.path.isdir(folder):
        raise ProjectError(f"{folder} is not a folder. Name your project's folder.")
    if existing := project_file.find(folder):
        raise ProjectError(f"{existing} is there already. Edit it, or delete it to start again.")
    path = folder / FILE_NAME
    try:
        text = draft(guess(folder))
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise ProjectError(f"Can't write {path}: {error.strerror}. Use a folder of your own.") from None
    return path, text


def draft(guessed: Guess) -> str:
    """A key with nothing guessed is an example in a comment."""
    lines = [f"version: {VERSION}"]
    for key, remark in _REMARKS.items():
        lines += ["", f"# {remark}"]
        value = getattr(guessed, key, None)
        if not value:
            lines.append(f"# {key}: {_EXAMPLES[key]}")
        elif isinstance(value, dict):
            lines += [f"{key}:", *(f"  {name}: {_scalar(each)}" for name, each in value.items())]
        elif key in ("packages", "publish"):
            lines.append(f"{key}: [{', '.join(dict.fromkeys(value))}]")
        else:
            lines += [f"{key}:", *(f"  - {_scalar(each)}" for each in dict.fromkeys(value))]
    return "\n".join(lines) + "\n"


def _scalar(text: str) -> str:
    is_plain = re.fullmatch(r"[\w/][ -~]*", text, re.ASCII) and not re.search(r": | #|[: ]$", text)
    return text if is_plain else json.dumps(text, ensure_ascii=False)
