"""Reading codriver.yaml: every key, files as people save them, and each mistake with its line."""

import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.project import trust
from harness.project.file import ProjectError, load, parse
from harness.project.notes import MOST_CHARACTERS, notes_for
from sandbox.workspace import Selection

WHOLE = """\
version: 1
image: localhost/codriver
packages: [libpq-dev]                    # of the image's own distribution
setup: ["pip install -e .[test]"]
services: {web: "python -m app"}
env: {APP_ENV: test}
allow: [github.com]
publish: [8000]
verify: [pytest -q]
notes: The tests need the web service.

user: student
targets:
  shop: {image: localhost/codriver, setup: ["make shop"], services: {web: "./shop"}}
goals:
  - title: Find the biggest log
    brief: Write its name into `~/answer`.
    hints: [Try `du`., "`sort -n` orders numbers."]
    check: grep -qx big.log /home/student/answer
    solution: echo big.log > ~/answer
  - title: Read the shop's secret
    brief: The shop answers at `http://shop/`.
    flag: {target: shop, path: /srv/flag}
    solution: curl -s 'http://shop/view?file=../flag'
"""


def read(text):
    return parse(Path("codriver.yaml"), text if isinstance(text, bytes) else text.encode()).project


def test_every_key_is_read_and_shown_in_the_question():
    project = read(WHOLE)
    assert project.is_lab and project.publish == ("8000",) and project.env == {"APP_ENV": "test"}
    assert project.goals[1].flag.path == "/srv/flag" and project.goals[0].hints[0] == "Try `du`."
    shown = str(trust.requests(project))
    for words in ("libpq-dev", ".[test]", "python -m app", "APP_ENV=test", "github.com", "8000", "pytest -q"):
        assert words in shown
    for words in ("need the web", "student", "make shop", "./shop", "grep -qx", "/srv/flag", "curl -s"):
        assert words in shown


@pytest.mark.parametrize(
    "saved",
    [
        WHOLE.replace("\n", "\r\n").encode("utf-8-sig"),
        WHOLE.encode("utf-16"),
        WHOLE.replace("setup:", "Setup:").replace("version", "VERSION").replace("title:", "Title:").encode(),
        WHOLE.replace("[pytest -q]", "pytest -q").replace("[github.com]", "\n- github.com\n-\n").encode(),
    ],
    ids=["windows", "utf-16", "letter-case", "loose-lists"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert read(saved) == read(WHOLE)


def test_values_stay_as_they_were_written(monkeypatch):
    monkeypatch.setenv("KEY", "of the host")
    project = read("version: 1\nsetup:\nverify: [true]\npublish: [8080:22]\nenv: {A: 1.10, no: no, C: $KEY}")
    assert (project.setup, project.verify, project.publish) == ((), ("true",), ("8080:22",))
    assert project.env == {"A": "1.10", "no": "no", "C": "$KEY"}


@pytest.mark.parametrize(
    ("text", "line", "fix"),
    [
        ("", 1, "Add the line `version: 1`"),
        ("# new\nversion: 2\nshiny: yes", 2, "Upgrade codriver"),
        ("version: one", 1, "Write `version: 1`"),
        ("- a list", 1, "`key: value`"),
        ("version: 1\n\nservice: {a: b}", 3, "Did you mean services?"),
        ("version: 1\nsetup: [a]\nsetup: [b]", 3, "Keep one"),
        ("version: 1\nsetup:\n  - make\n  - echo a: b", 4, "in quotes"),
        ("version: 1\nsetup:\n\t- make", 3, "indent"),
        ("version: 1\nverify: ['  ']", 2, "Fill it in"),
        ("version: 1\nverify:\n- ! grep -r TODO .", 3, "Quote it"),
        ("version: 1\nenv:\n  A: b\n  TOKEN:", 4, "--env NAME"),
        ("version: 1\nenv: [A=b]", 2, "`name: value`"),
        ("version: 1\nenv:\n  'KEY*': x", 3, "letters, digits"),
        ("version: 1\npackages:\n- git\n- --force", 4, "not a package's name"),
        ("version: 1\nservices:\n  ../up: x", 3, "letters, digits"),
        ('version: 1\nnotes: "a\\0b"', 2, "NUL"),
        ("version: 1\nallow:\n- a.org\n- https://b.org/x", 4, "Write b.org"),
        ("version: 1\nallow: ['*']", 2, "Name each one"),
        ("version: 1\npublish: [web]", 2, "HOST_PORT:PORT"),
        ("version: 1\nuser: Big Boss", 2, "such as student"),
        ("version: 1\ntargets:\n  shop:\n    allow: [a.org]", 4, "no such key"),
        ("version: 1\ngoals:\n- title: a\n  check: b\n- title: c", 5, "exactly one"),
        ("version: 1\ngoals:\n- title: a\n  flag: {path: srv/../flag}", 4, "/srv/flag"),
        (
            "version: 1\ntargets: {shop: }\ngoals:\n- title: a\n  flag: {target: shp, path: /f}",
            5,
            "mean shop?",
        ),
    ],
)
def test_a_mistake_gets_its_line_and_the_fix(text, line, fix):
    with pytest.raises(ProjectError, match=rf"^codriver.yaml[,:] line {line}\b") as refused:
        read(text)
    assert fix in str(refused.value)


@pytest.mark.parametrize("text", ["notes: " + "x" * 300_000, "[" * 100], ids=["large", "deep"])
def test_too_much_is_refused(text):
    with pytest.raises(ProjectError, match="over"):
        read(text)


@given(st.integers(0, len(WHOLE)), st.integers(0, 30), st.text(":-[]{},&*!~?<\"'\n ab1\0", max_size=6))
def test_any_damage_gives_a_project_or_a_message(at, cut, inserted):
    try:
        assert read(WHOLE[:at] + inserted + WHOLE[at + cut :]).version == 1
    except ProjectError as error:
        assert str(error).startswith("codriver.yaml")


def test_only_one_real_file_in_the_folder_counts(tmp_path):
    (folder := tmp_path / "app").mkdir()
    assert load(folder) is None
    (tmp_path / "outside").write_text("version: 1")
    (folder / "Codriver.YML").symlink_to("../outside")
    with pytest.raises(ProjectError, match="leaves its folder"):
        load(folder)
    os.mkfifo(folder / "codriver.yaml")
    with pytest.raises(ProjectError, match="Keep one"):
        load(folder)
    (folder / "Codriver.YML").unlink()
    with pytest.raises(ProjectError, match="is no file"):
        load(folder)


def test_trust_is_for_one_content_in_one_folder(tmp_path):
    first = parse(tmp_path / "a/codriver.yaml", b"version: 1\nsetup: [make]")
    assert not trust.is_trusted(first) and trust.new_requests(first) is None
    trust.accept(first)
    assert trust.is_trusted(first)
    assert not trust.is_trusted(parse(tmp_path / "b/codriver.yaml", first.content))
    changed = parse(first.path, first.content + b"\nallow: [example.org]")
    assert not trust.is_trusted(changed)
    assert [request.what for request in trust.new_requests(changed)] == ["example.org"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_notes_come_before_agents_md_and_are_bounded(tmp_path, encoding):
    project, agents = read("version: 1\nnotes: Mine."), tmp_path / "AGENTS.md"
    agents.write_bytes("Use tabs.\r\nAlways.".encode(encoding))
    assert notes_for(tmp_path, project, Selection()) == "Mine.\n\nUse tabs.\nAlways."
    assert notes_for(tmp_path, None, Selection(exclude=("*.md",))) == ""
    agents.write_text("é" * 1_000_000)
    assert len(notes_for(tmp_path, project, Selection())) == MOST_CHARACTERS


@pytest.mark.parametrize(("target", "told"), [("CLAUDE.md", "text"), (".env", ""), ("../mine.md", "")])
def test_agents_md_may_link_only_to_markdown_in_the_folder(tmp_path, target, told):
    (folder := tmp_path / "app").mkdir()
    (folder / target).write_text("text")
    (folder / "AGENTS.md").symlink_to(target)
    assert notes_for(folder, None, Selection()) == told
