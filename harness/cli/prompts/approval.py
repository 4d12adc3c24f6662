"""The approver at a terminal: approve, edit, reject, take over or pause."""

import asyncio
import os
import shlex
import shutil
import sys
import tempfile
import termios
from contextlib import redirect_stdout
from pathlib import Path

from harness.agent import Decision
from harness.calls import Call, check_call
from harness.cli.console import err
from harness.cli.prompts.questions import read_line
from sandbox import Sandbox
from sandbox.results import FileChanges
from sandbox.terminal import hand_over

_CHOICES = "Run it? [y]es, [e]dit, [n]o, [t]ake over, [p]ause: "


class AskAtTerminal:
    """The run's view has already shown the call, its preview and its damage."""

    def __init__(self, box: Sandbox) -> None:
        self._box = box

    async def decide(self, call: Call, preview: FileChanges | None) -> Decision:
        termios.tcflush(sys.stdin, termios.TCIFLUSH)  # a key pressed earlier approves nothing
        while True:
            answer = await read_line(_CHOICES)
            match "p" if answer is None else answer.strip().lower():
                case "y" | "yes":
                    return Decision(action="approve")
                case "e" | "edit":
                    if edited := await _edit(call):
                        return Decision(action="approve", edited=edited)
                case "n" | "no":
                    return Decision(action="reject", comment=await _comment())
                case "t" | "take over":
                    await lend_terminal(self._box)
                    return Decision(action="taken_over", comment=await _comment())
                case "p" | "pause":
                    return Decision(action="pause")


async def lend_terminal(box: Sandbox) -> None:
    err.print("The terminal is yours. Hand it back with ctrl-] or `exit`.", style="blue")
    with redirect_stdout(sys.stderr):  # with --json, stdout may be a file
        await hand_over(box.terminal, leave_key=b"\x1d")
    if box.terminal.person_is_busy:
        await box.terminal.interrupt()
    err.print()


async def _comment() -> str:
    return (await read_line("A word for the model (or just Enter): ") or "").strip()


async def _edit(call: Call) -> Call | None:
    """Open the call's main text in the user's editor. None if that gave nothing to run."""
    key = list(call.arguments)[-1]
    text = call.arguments[key]
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or shutil.which("nano") or "vi"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{key}.txt")
        path.write_bytes(text.encode())
        process = await asyncio.create_subprocess_shell(
            f"exec {editor} {shlex.quote(str(path))}", stdout=sys.stderr
        )
        try:
            failed = await process.wait()
        finally:
            if process.returncode is None:
                process.terminate()
        if failed:
            err.print(f"{editor} failed, so nothing was changed. EDITOR names the editor.", style="red")
            return None
        edited = path.read_bytes().decode(errors="replace")
    if not text.endswith("\n"):
        edited = edited.removesuffix("\n")  # editors add one
    checked = check_call(
        call.name, call.arguments | {key: edited}, raw=edited, layer=call.layer, call_id=call.id
    )
    if isinstance(checked, Call):
        return checked
    err.print(checked.problem, style="red")
    return None
