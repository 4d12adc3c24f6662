"""The command line as a whole: help, the reference, completion, and how it starts."""

import os
import shlex
import subprocess
import sys

import pytest

from docs import command_reference
from harness.cli import help
from tests.support.runs import CODRIVER, codriver
from tests.support.waiting import start_on_a_clear_screen, wait_until


def python(script, *arguments):
    return subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True)


def test_every_help_has_examples_that_parse():
    everything = {context.command_path: (command, context) for command, context in command_reference.walk()}
    assert {"codriver mcp", "codriver bench run", "codriver room open"} < set(everything)
    for path, (command, context) in everything.items():
        assert f"Examples:\n  {path}" in command.get_help(context), path
        for example in help.examples(command):
            words = shlex.split(example.partition(" <")[0].partition(" >")[0].removesuffix(" --help"))
            depth = max(n for n in (1, 2, 3) if " ".join(words[:n]) in everything)
            everything[" ".join(words[:depth])][0].make_context(path, words[depth:])


def test_the_reference_is_up_to_date():
    fix = "Run `python -m docs.command_reference`."
    assert command_reference.PAGE.read_text() == command_reference.render(), fix


def test_help_loads_nothing_heavy():
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); import harness.__main__"
    done = python(script, "--help")
    assert done.returncode == 0 and done.stdout.startswith("Usage: codriver") and done.stdout.isascii()
    assert {"rich", "pydantic", "httpx", "asyncio", "podman"}.isdisjoint(done.stdout.splitlines()[-1].split())


def test_ctrl_c_during_the_imports_prints_nothing():
    interrupt = "lambda event, about: event == 'import' and about[0] == 'typer' and signal.raise_signal(2)"
    done = python(f"import signal, sys; sys.addaudithook({interrupt}); import harness.__main__", "--help")
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")


@pytest.mark.parametrize(
    ("typed", "offered"), [("ru", "run runs"), ("room wi", "withdraw"), ("run --strategy st", "steps")]
)
def test_completion(typed, offered):
    asked = {"COMP_WORDS": f"codriver {typed}", "COMP_CWORD": str(len(typed.split()))}
    done = codriver(env=os.environ | asked | {"_CODRIVER_COMPLETE": "complete_bash"})
    assert done.stdout.split() == offered.split()


@pytest.mark.parametrize(
    ("arguments", "stdin", "code", "said"),
    [
        ([], None, 0, "Usage: codriver"),
        (["--version"], None, 0, "codriver 0."),
        (["--network", "run", "chore"], None, 2, "Flags go after the command"),
        (["count the files"], None, 2, 'codriver run "TASK"'),
        (["run"], None, 2, "The task is empty"),
        pytest.param(["run"], "x" * 4_000_001, 2, "over 4 MB", id="long task"),
    ],
)
def test_short_answers(arguments, stdin, code, said):
    done = codriver(*arguments, stdin=stdin)
    assert done.returncode == code and said in done.stdout + done.stderr


def test_a_closed_stdin_is_like_an_empty_one():
    done = subprocess.run(["sh", "-c", '"$@" <&-', "sh", *CODRIVER], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "") and done.stdout.startswith("Usage: codriver")


def test_no_color_takes_the_colour_off_a_terminal(pane):
    command = shlex.join([*CODRIVER, "runs", "show", "last"])
    start_on_a_clear_screen(pane, f"env -u NO_COLOR {command}; NO_COLOR=1 {command}; echo ended $?")
    wait_until(lambda: "ended 2" in pane.capture_pane(), pane.capture_pane)
    coloured, plain = [line for line in pane.capture_pane(escape_sequences=True) if "no runs" in line]
    assert "\x1b[31m" in coloured and "\x1b[31m" not in plain


def test_a_room_without_pyghostty_is_refused_in_one_line(tmp_path, monkeypatch):
    (tmp_path / "pyghostty.py").write_text("raise ImportError('no wheel')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = codriver("room", "open", "nowhere", "--headless", "--model", "ollama/x")
    assert done.returncode == 2 and "Rooms need pyghostty" in done.stderr and done.stderr.count("\n") == 1
