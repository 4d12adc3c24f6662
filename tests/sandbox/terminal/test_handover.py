"""A person at a real terminal, which here is tmux."""

import shlex
import sys
import tempfile

import libtmux
import pytest

from sandbox.errors import SandboxError
from sandbox.terminal import hand_over
from tests.support.waiting import eventually

LENDER = """
import asyncio
from sandbox import Sandbox
from sandbox.terminal import hand_over

async def lend():
    async with Sandbox.start() as box:
        await box.run("PS1='box> '")
        await hand_over(box.terminal, leave_key=b"\\x1d")
        print("left:", (await box.run("cat note; echo $mine")).output)
        await hand_over(box.terminal)

asyncio.run(lend())
"""


async def test_a_person_edits_resizes_leaves_and_exits():
    with tempfile.TemporaryDirectory() as folder:
        server = libtmux.Server(socket_path=f"{folder}/tmux", config_file="/dev/null")
        lend = shlex.join([sys.executable, "-c", LENDER])
        command = f'before=$(stty -g); {lend}; [ "$before" = "$(stty -g)" ] && echo restored; cat'
        window = server.new_session(
            x=90, y=25, window_command=shlex.join(["sh", "-c", command])
        ).active_window
        pane = window.active_pane

        async def press(keys, then):
            pane.send_keys(keys, enter=False, literal=True)
            await eventually(lambda: then in "\n".join(pane.capture_pane()), seconds=60)

        try:
            await press("", "box>")
            await press("mine=kept; nano note\r", "GNU nano")
            await press("written\x0f\r", "Wrote 1 line")
            await press("\x18", "box> mine=kept")
            window.resize(width=70, height=20)
            await press("until stty size | grep '20 70'; do sleep .1; done\r", "\n20 70\nbox>")
            await press("\x1d", "left: written\nkept\n\nbox>")
            await press("exit\r", "restored")
        finally:
            server.kill()


async def test_it_needs_a_terminal():
    with pytest.raises(SandboxError, match="needs a terminal"):
        await hand_over(None)
