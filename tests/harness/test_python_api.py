"""docs/python.md: its examples print what it says, its names are the ones exported, and they are closed."""

import importlib
import inspect
import re
import typing

import pytest
from pydantic import BaseModel

from harness.agent import CodriverError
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
@pytest.mark.integration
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


def table(heading):
    rows = PAGE.partition(f"| {heading} |")[2].partition("\n\n")[0]
    return {
        name: re.findall(r"`(\w+)`", cell)
        for name, cell in re.findall(r"^\| `([\w.]+)` \| (.*) \|$", rows, re.M)
    }


def exported():
    """With the classes of an exported module."""
    for package in table("import from"):
        module = importlib.import_module(package)
        for value in (getattr(module, name) for name in module.__all__):
            if inspect.ismodule(value):
                yield from (each for each in vars(value).values() if is_defined_in(each, value.__name__))
            else:
                yield value


def is_defined_in(value, *packages):
    prefixes = tuple(f"{package}." for package in packages)
    return inspect.isclass(value) and f"{value.__module__}.".startswith(prefixes)


def annotations_of(value):
    """Of its stable fields, parameters and results, each with where it stands."""
    if inspect.isroutine(value):
        hints = typing.get_type_hints(inspect.unwrap(value))
        for internal in table("function").get(value.__qualname__, ()):
            del hints[internal]
        yield from ((f"{value.__qualname__}: {name}", hint) for name, hint in hints.items())
    elif inspect.isclass(value):
        is_model = issubclass(value, BaseModel)
        fields = {name: each.annotation for name, each in value.model_fields.items()} if is_model else {}
        fields = fields or typing.get_type_hints(value)
        public = [name for name in (*vars(value), *fields) if not name.startswith("_")]
        for name in table("class").get(value.__name__, public):
            if name in fields:
                yield f"{value.__name__}.{name}", fields[name]
            else:
                member = getattr(value, name)
                yield from annotations_of(member.fget if isinstance(member, property) else member)
    else:
        yield "an alias", value


def classes_in(annotation):
    if isinstance(annotation, list):  # a Callable's parameters
        parts = annotation
    else:
        parts = typing.get_args(annotation)
        yield typing.get_origin(annotation) or annotation
    for part in parts:
        yield from classes_in(part)


def test_every_type_that_the_api_takes_or_returns_is_exported():
    stable = list(exported())
    used = {
        (where, each)
        for value in stable
        for where, annotation in annotations_of(value)
        for each in classes_in(annotation)
        if is_defined_in(each, "sandbox", "harness")
    }
    assert {"Sandbox.fork: return", "Outcome.commands", "run_task: on_event"} <= {where for where, _ in used}
    assert sorted(f"{where} is a {each.__name__}" for where, each in used if each not in stable) == []


def test_every_exported_error_is_a_codriver_error():
    errors = [each for each in exported() if inspect.isclass(each) and issubclass(each, BaseException)]
    assert len(errors) > 3 and all(issubclass(each, CodriverError) for each in errors)
