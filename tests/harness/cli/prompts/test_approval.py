"""`--approve ask` at a real terminal."""

import asyncio
import os
import pty
import select
import shlex
import sys

from harness.calls import Call
from harness.cli.prompts.approval import AskAtTerminal
from tests.support.model_server import ModelServer
from tests.support.runs import CODRIVER, last_record, model_flags
from tests.support.scripted import shell
from tests.support.waiting import eventually, wait_until


def test_approve_edit_reject_and_take_over(pane):
    def answer(prompt, times, keys):
        wait_until(lambda: "\n".join(pane.capture_pane()).count(prompt) >= times)
        pane.send_keys(keys, literal=True)

    replies = [shell(command) for command in ("touch a", "touch wrong", "rm a", "rm -f a", "ls")]
    with ModelServer(*replies, "DONE") as server:
        command = shlex.join([*CODRIVER, "run", "chore", *model_flags(server), "--approve", "ask"])
        pane.send_keys(f"EDITOR='sed -i s/wrong/edited/' {command}; echo ended $?", literal=True)
        answer("Run it?", 1, "y")
        answer("Run it?", 2, "e")
        answer("Run it?", 3, "n")
        answer("A word for the model", 1, "a is precious")
        answer("Run it?", 4, "t")
        answer(":~#", 1, "touch mine; echo $((6*7))!")
        wait_until(lambda: "42!" in pane.capture_pane())
        pane.send_keys("C-]", enter=False)
        answer("A word for the model", 2, "")
        answer("Run it?", 5, "y")
        wait_until(lambda: "ended 0" in pane.capture_pane())
    assert "would delete: /root/a" in pane.capture_pane()
    assert "a is precious" in str(server.requests[3]) and "took over" in str(server.requests[4])
    assert last_record().history.commands[-1].output.split() == ["a", "edited", "mine"]


async def test_a_key_pressed_before_the_question_approves_nothing(monkeypatch, capsys):
    keyboard, terminal = pty.openpty()
    with open(keyboard), open(terminal) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        os.write(keyboard, b"y\n")
        assert select.select([stdin], [], [], 40)[0]
        call = Call(name="run_shell", arguments={"command": "rm a"})
        asking = asyncio.create_task(AskAtTerminal(None).decide(call, None))
        await eventually(lambda: "Run it?" in capsys.readouterr().err)
        os.write(keyboard, b"p\n")
        assert (await asking).action == "pause"
