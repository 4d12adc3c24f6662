"""`codriver init` writes a file that loads, from what a project has."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.project.detection import Guess
from harness.project.file import load, parse
from harness.project.init import draft
from tests.support.commands import cli
from tests.support.projects import write

BUILT = '[build-system]\n[project]\nname = "a"\n'
GROUPS = '[dependency-groups]\nbase = ["x>=1"]\ntests = ["pytest", {include-group = "base"}]\n'
PYTEST = ("python -m pytest -q",)
KINDS = {
    "nothing": ({}, {}),
    "package": (
        {
            "pyproject.toml": f"\ufeff{BUILT}optional-dependencies.test = ['pytest']\r\n",
            "tests/test_a.py": "",
        },
        {"setup": ("pip install -e '.[test]'",), "verify": PYTEST},
    ),
    "groups": (
        {"pyproject.toml": BUILT + GROUPS, "test/test_a.py": ""},
        {"setup": ("pip install -e .", "pip install pytest 'x>=1'"), "verify": PYTEST},
    ),
    "locked": (
        {"pyproject.toml": BUILT + GROUPS, "uv.lock": ""},
        {
            "setup": (
                "pip install uv",
                "uv export --quiet --frozen --no-hashes --no-default-groups --group tests -o /tmp/locked.txt",
                "pip install -r /tmp/locked.txt",
            )
        },
    ),
    "flask": (
        {"requirements.txt": "flask", "app.py": "site = Flask(__name__)", "test_app.py": ""},
        {
            "setup": ("pip install -r requirements.txt", "pip install pytest"),
            "services": {"web": "flask --app app:site run --reload --port 5000"},
            "publish": ("5000",),
            "verify": PYTEST,
        },
    ),
    "vite": (
        {"package.json": json.dumps({"scripts": {"dev": "vite", "test": "vitest"}}), "package-lock.json": ""},
        {
            "packages": ("nodejs", "npm"),
            "setup": ("npm ci",),
            "services": {"web": "npm run dev"},
            "publish": ("5173",),
            "verify": ("npm test",),
        },
    ),
    "make": (
        {"Makefile": "test := no\ncheck: all\n", "src/a.c": ""},
        {"packages": ("build-essential",), "verify": ("make check",)},
    ),
    "broken": (
        {"pyproject.toml": "[project", "package.json": "[" * 100_000},
        {"packages": ("nodejs", "npm"), "setup": ("npm install --no-package-lock",)},
    ),
}


@pytest.mark.parametrize("kind", KINDS)
def test_it_writes_what_the_project_needs(tmp_path, kind):
    files, expected = KINDS[kind]
    write(tmp_path, files)
    cli("init", tmp_path)
    assert load(tmp_path).project.model_dump(exclude_defaults=True) == {"version": 1, **expected}


def test_it_never_replaces_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"codriver.yml": "mine"})
    refused = cli("init", check=False)
    assert refused.returncode == 2 and "is there already" in refused.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_path_that_can_be_no_folder_is_refused():
    refused = cli("init", "x" * 300, check=False)
    assert refused.returncode == 2 and "is not a folder" in refused.stderr.replace("\n", "")


def test_its_examples_are_sound(tmp_path):
    lines = draft(Guess()).splitlines()
    text = "\n".join(line[2:] if line[2:3].islower() and line.startswith("#") else line for line in lines)
    assert len(parse(tmp_path, text.encode()).project.model_fields_set) == 9


@given(st.text(st.sampled_from("a :#-'\"[{é😀\\~"), max_size=8))
def test_any_command_is_written_as_it_is(tail):
    command = f"pip {tail}".strip()
    assert parse("codriver.yaml", draft(Guess(setup=[command])).encode()).project.setup == (command,)
