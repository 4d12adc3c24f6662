"""Many sandboxes in one process, on one podman service."""

import asyncio
import subprocess

from hypothesis import given
from hypothesis import strategies as st

from sandbox import Sandbox
from sandbox.podman.exec_api import Frames
from sandbox.podman.service import shared_service
from tests.support.waiting import eventually


async def test_a_terminal_needs_no_podman_process_and_outlasts_another_sandbox():
    with shared_service():
        async with Sandbox.start() as box:
            async with Sandbox.start() as other:
                await other.write_file("big", bytes(range(256)) * 1000)
                assert await other.read_file("big") == bytes(range(256)) * 1000
            processes = subprocess.check_output(
                ["ps", "-eww", "-o", "args"], text=True, errors="replace"
            ).splitlines()
            assert not [line for line in processes if " exec " in line and box.container_name in line]

            assert (await box.run("echo once >>count")).exit_code == 0
            prompts = box.terminal.prompts
            box.terminal.resize(71, 23)
            box.terminal.type(b"\x10\r")  # ctrl-p, which podman would take as the start of its detach keys
            await eventually(lambda: box.terminal.prompts > prompts)
            result = await asyncio.wait_for(box.run("cat count; stty size"), 60)
            assert result.output.split() == ["once", "once", "23", "71"]


@given(st.lists(st.binary(max_size=300)), st.integers(1, 40))
def test_frames_are_joined_however_they_are_cut(parts, size):
    stream = b"".join(b"\1\0\0\0" + len(part).to_bytes(4, "big") + part for part in parts)
    frames = Frames()
    pieces = [frames.feed(stream[at : at + size]) for at in range(0, len(stream), size)]
    assert b"".join(pieces) == b"".join(parts)
