"""Yama hides /proc/PID/syscall from all but a process's ancestors. Here the probe's read of it fails."""

import pytest
import pytest_asyncio

pytestmark = pytest.mark.asyncio(loop_scope="module")

# A blocking TCP read sleeps in the same kernel function as a read of the terminal.
CONNECT = (
    "import socket, threading, time; server = socket.create_server(('127.0.0.1', 0)); "
    "client = socket.create_connection(server.getsockname()); peer, _ = server.accept()"
)


@pytest_asyncio.fixture(autouse=True, loop_scope="module")
async def hidden_system_calls(box):
    probe = 'eval "$(declare -f probe | sed s,/syscall,/hidden,)"; declare -f probe'
    _, source = await box.terminal._shell.out_of_band._helper.ask(probe, timeout=20)
    assert b"$task/hidden" in source


async def test_a_download_is_not_taken_for_a_prompt(box):
    download = f"{CONNECT}; threading.Timer(3, peer.send, [b'data']).start(); print(client.recv(4))"
    result = await box.run(f'python3 -c "{download}"', detect_input=True)
    assert (result.exit_code, result.output) == (0, "b'data'\n")


@pytest.mark.parametrize(
    "command",
    ["head -n1", f'python3 -c "{CONNECT}; print(input())"', 'read -e a; echo "$a"'],
    ids=["plain", "with a socket open", "line editor"],
)
async def test_a_prompt_is_still_noticed(box, command):
    assert (await box.run(command, timeout=20, detect_input=True)).waiting_for_input
    assert (await box.send_input("answer")).output == "answer\nanswer\n"
