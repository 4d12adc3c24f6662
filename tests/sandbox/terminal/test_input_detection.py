"""Programs that wait for input, and programs that only look so."""

import asyncio
import signal

import pytest

from sandbox.errors import InputRefused, SandboxError
from tests.support.shells import command_lines
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="module")

ASKS = "python3 -c 'import select, getpass; {}; print(\"got\", {})'"


@pytest.mark.parametrize(
    ("command", "question", "answer", "outcome"),
    [
        ("touch f; rm -iv f", "remove regular empty file 'f'?", "y", "removed 'f'"),
        ("read -p 'Name: ' n; echo hi $n", "Name: ", "Zoë", "hi Zoë"),
        ("read -e -p 'Name: ' n; echo hi $n", "Name: ", "Ann", "hi Ann"),
        ("echo $(head -1)!", "", "x", "x!"),
        ("seq 500 | less; echo closed", "1\n2\n", "q", "closed"),
        ("python3 -q", ">>> ", "print(6 * 7); exit()", "42"),
        ("sh", "# ", "echo $((6 * 7)); exit", "42"),
        (ASKS.format("p = select.poll(); p.register(0, 1); p.poll()", "input()"), "", "x", "got x"),
        (ASKS.format("p = select.epoll(); p.register(0, 1); p.poll()", "input()"), "", "x", "got x"),
        ("su nobody -s /bin/bash -c 'read -sp Secret: s; echo got $s'", "Secret:", "x", "got x"),
        ("su nobody -s /bin/bash -c 'read -p Name: s; echo got $s'", "Name:", "x", "got x"),
    ],
)
async def test_a_waiting_program_is_noticed_and_answered(box, command, question, answer, outcome):
    asked = await box.run(command, timeout=20, detect_input=True)
    assert asked.waiting_for_input and asked.exit_code is None and not asked.timed_out
    assert question in asked.output and box.terminal.waiting_for_input
    answered = await box.send_input(answer, timeout=20)
    assert answered.exit_code == 0 and outcome in answered.output
    assert not box.terminal.waiting_for_input


async def test_a_password_is_asked_for_unseen(box):
    assert not await box.terminal.hides_input()
    await box.run(ASKS.format("s = getpass.getpass()", "len(s)"), timeout=20, detect_input=True)
    assert await box.terminal.hides_input()
    assert (await box.send_input("hunter2", timeout=20)).output == "\ngot 7\n"


@pytest.mark.parametrize(
    "command",
    [
        "sleep 0.9 | cat",
        "python3 -c 'import os, select; select.select([os.pipe()[0]], [], [], 0.9)'",
        "python3 -c 'import asyncio; asyncio.run(asyncio.sleep(0.9))'",
    ],
)
async def test_a_slow_program_is_not_taken_for_a_waiting_one(box, command):
    assert (await box.run(command, timeout=20, detect_input=True)).exit_code == 0


async def test_the_next_command_interrupts_a_waiting_program(box):
    assert (await box.run("kept=1; python3 -q; touch rest", detect_input=True)).waiting_for_input
    assert (await box.send_input("6 * 7")).output == "6 * 7\n42\n>>> "
    assert (await box.run("echo $kept; ls")).output == "1\n"
    assert "python3 -q" not in await command_lines(box.terminal)


async def test_pythons_repl_takes_a_block_as_it_is_indented(box):
    await box.run("python3 -q", detect_input=True)
    answer = await box.send_input("for n in (6,):\n    n += 1\n    print(n * 6)\n\n")
    assert "\n42\n" in answer.output and "Error" not in answer.output


async def test_a_repl_that_redraws_its_line_shows_it_once(box):
    await box.run("PYTHON_BASIC_REPL= python3 -q", detect_input=True)
    assert (await box.send_input("print(6 * 7)")).output.removeprefix(">>> ") == "print(6 * 7)\n42\n>>> "


async def test_answers_never_become_commands(box):
    await box.run("read", detect_input=True)
    await box.send_input("one\ntouch second")
    with pytest.raises(SandboxError, match="No program is waiting"):
        await box.send_input("touch third")
    await box.run("read; echo ended", detect_input=True)
    box.terminal.type(b"\r")
    await eventually(lambda: not box.terminal.waiting_for_input)
    late = await box.send_input("touch fourth")
    assert late.exit_code == 0 and "ended" in late.output
    assert (await box.run("ls")).output == ""


@pytest.mark.parametrize(
    "text",
    ["x" * 6000, "x" * 4096, "é" * 2048, "short\n" + "x" * 6000],
    ids=["6000", "4096", "bytes", "second"],
)
async def test_a_line_that_the_kernel_would_cut_is_refused_with_nothing_typed(box, text):
    await box.run("head -n 1", detect_input=True)
    with pytest.raises(InputRefused, match="Nothing was typed"):
        await box.send_input(text)
    assert box.terminal.waiting_for_input
    assert (await box.send_input("next")).output == "next\nnext\n"


async def test_many_lines_as_long_as_the_kernel_takes_arrive_whole(box):
    lines = ["x" * 4095, "€" * 1365, "y" * 4095, *(f"żółć {number}" for number in range(1000))]
    await box.run(f"head -n {len(lines)} > got", detect_input=True)
    assert (await box.send_input("\r\n".join(lines))).exit_code == 0
    assert (await box.read_file("got")).decode() == "\n".join(lines) + "\n"


@pytest.mark.parametrize(
    "reader", ["stty -icanon; head -n 1 > got; stty icanon", 'read -er a; echo "$a" > got']
)
async def test_a_long_line_arrives_whole_where_single_keys_are_read(box, reader):
    await box.run(reader, detect_input=True)
    with pytest.raises(InputRefused):  # by the second line, the program may have gone back to line mode
        await box.send_input("first\n" + "é" * 3000)
    assert (await box.send_input("é" * 3000)).exit_code == 0
    assert (await box.read_file("got")).decode() == "é" * 3000 + "\n"


async def test_a_long_line_is_not_handed_to_a_relay_whose_other_terminal_would_cut_it(box):
    await box.run("""python3 -c 'import pty; pty.spawn(["head", "-n1"])'""", detect_input=True)
    with pytest.raises(InputRefused):
        await box.send_input("x" * 6000)


async def test_more_input_than_a_tty_holds_blocks_nothing(box, watcher):
    lines = "touch leaked\n" * 50_000
    await box.run("kept=1; head -n 2000 | wc -l; sleep 500", detect_input=True)
    answering = asyncio.create_task(box.send_input(lines, timeout=30))
    await watcher.sees("2000\r\n")
    await box.terminal.interrupt()
    assert (await answering).stopped_by == "interrupt"

    box.terminal.type(b"sh -c 'echo $((6 * 7))s; exec sleep 500'\r")
    await watcher.sees("42s")
    podman = box.terminal._shell._exec._process
    podman.send_signal(signal.SIGSTOP)  # as on a busy host: the pieces pile up, then fill the tty at once
    box.terminal.type(lines.encode())
    await asyncio.sleep(0.5)
    podman.send_signal(signal.SIGCONT)
    await asyncio.sleep(0.3)
    box.terminal.type(b"\x03")
    assert (await asyncio.wait_for(box.run("echo $kept; ls"), 20)).output == "1\n"


async def test_read_asks_for_the_rest_of_a_line_without_our_marker(box):
    assert (await box.run('read line; echo "got $line"', detect_input=True)).waiting_for_input
    assert (await box.send_input("one\\")).output == "one\\\n> "
    assert (await box.send_input("two")).output == "two\ngot onetwo\n"
