"""docs/python.md: its examples print what it says, and its names are the ones exported."""

import importlib
import re

import pytest

from harness.config import config_path
from tests.support.checkout import ROOT
from tests.support.model_server import ModelServer
from tests.support.scripted import shell

PAGE = (ROOT / "docs" / "python.md").read_text()
EXAMPLES = re.findall(r"^## ([^\n]+)\n.*?```python\n(.*?)```\n\n```text\n(.*?)```", PAGE, re.S | re.M)
DEFAULT_MODELS_COMMAND = {
    "Run a task": "sort -o names.txt names.txt",
    "Bring your own approver": "rm old.log",
}


@pytest.mark.parametrize(("title", "program", "output"), EXAMPLES, ids=[title for title, *_ in EXAMPLES])
def test_an_example_prints_what_the_page_says(title, program, output, capsys):
    with ModelServer(shell(DEFAULT_MODELS_COMMAND.get(title, "false")), "DONE: finished") as server:
        config_path().parent.mkdir(parents=True)
        profile = f"{{model: ollama/x, base_url: '{server.url}'}}"
        config_path().write_text(f"default: scripted\nprofiles: {{scripted: {profile}}}\n")
        exec(compile(program, title, "exec"), {"__name__": "__main__"})
        assert bool(server.bodies("/api/chat")) == (title in DEFAULT_MODELS_COMMAND)
    assert capsys.readouterr().out == output


def test_the_page_names_just_what_is_exported():
    assert len(EXAMPLES) == PAGE.count("```python") > 0
    rows = dict(re.findall(r"^\| `(sandbox|harness\.\w+)` \| (.*) \|$", PAGE, re.M))
    assert list(rows) == ["sandbox", "harness.agent", "harness.models", "harness.recovery"]
    for package, names in rows.items():
        module = importlib.import_module(package)
        assert sorted(re.findall(r"`(\w+)`", names)) == sorted(module.__all__)
        assert all(hasattr(module, name) for name in module.__all__)
