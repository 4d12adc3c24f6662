"""People and commands in the same terminal."""

import asyncio
import re

import pytest

from tests.support.shells import Watcher
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def free(terminal):
    await asyncio.wait_for(terminal.until_free(), 20)


async def test_people_see_the_real_command_and_bytes_and_no_plumbing(terminal, watcher):
    await terminal.run("PS1='$ '", timeout=30)
    await terminal.run("printf '\\e[31mred\\e[0m\\n'", timeout=30)
    await terminal.run("cat <<EOF\nbody\nEOF", timeout=30)
    await terminal.run("kill -KILL $$", timeout=30)
    assert "$ printf '\\e[31mred\\e[0m\\n'\nred\n$ cat <<EOF\n> body\n> EOF\nbody\n$ kill" in watcher.text
    assert b"\x1b[31mred\x1b[0m\r\n" in watcher.bytes
    assert not re.search(rb"codriver|builtin|[\[\]]777", watcher.bytes)


async def test_a_command_cannot_hide_part_of_itself(terminal, watcher):
    await terminal.run("true secret #\r\x1b[Kls", timeout=30)
    assert "true secret #\\r\\x1b[Kls\n" in watcher.text


async def test_a_late_watcher_gets_the_prompt_and_a_gone_one_nothing(terminal, watcher):
    await terminal.run("PS1='here''> '", timeout=30)
    await watcher.sees("here> ")
    late = Watcher(terminal)
    late.stop()
    await terminal.run("echo more", timeout=30)
    assert late.text == "here> "


async def test_both_sides_share_one_shell_and_one_history(terminal, watcher):
    await terminal.run("n=20", timeout=30)
    await terminal.run("echo $((n += 1))", timeout=30)
    assert terminal.type(b"\x1b[A\r")
    await watcher.sees("22\r\n")
    terminal.type(b"cd /usr; export THEIRS=$n; echo [$GIT_PAGER$PAGER]; false\r")
    assert (await terminal.run("echo $? $PWD $THEIRS", timeout=30)).output == "1 /usr 22\n"
    assert "\n[]\n" in watcher.text
    assert (await terminal.state()).exports["THEIRS"] == "22"


@pytest.mark.parametrize(
    ("begin", "finish"),
    [
        (b"echo half", b"\r"),
        (b"echo half", b"\x15"),
        (b"ab", b"\x7f\x7f"),
        (b"echo half", b"\x03"),
        (b"for i in 1; do\r", b"true; done\r"),
        (b"\x12ech", b"\x07"),
        (b"cat\r", b"\x04"),
        (b"true\rcat\r", b"\x03"),
        (b"true\recho half", b"\r"),
        (b"less /etc/passwd\r", b"q"),
        (b"nano\r", b"\x18"),
    ],
)
async def test_a_command_waits_for_a_busy_person(terminal, watcher, begin, finish):
    # Until the prompt shows, the tty and not readline would take a ctrl-r.
    await terminal.run("PS1=ready'> '", timeout=30)
    await watcher.sees("ready> ")
    terminal.type(begin)
    running = asyncio.create_task(terminal.run("echo mine", timeout=30))
    await asyncio.sleep(0.35)
    assert terminal.person_is_busy and not running.done()
    assert terminal.type(finish)
    result = await asyncio.wait_for(running, 20)
    assert (result.output, result.shell_replaced) == ("mine\n", False)


@pytest.mark.parametrize("keys", [b"\r", b"\x0c", b"\x1b[D", b"exec bash\r", b"unset PROMPT_COMMAND\r"])
async def test_a_person_back_at_an_empty_prompt_is_free(terminal, watcher, keys):
    terminal.type(keys)
    await free(terminal)
    assert (await terminal.run("echo mine", timeout=30)).output == "mine\n"
    assert b"codriver" not in watcher.bytes


async def test_a_persons_exit_brings_a_new_shell(terminal, watcher):
    await terminal.run("cd /usr; PS1='ready''> '", timeout=30)
    await watcher.sees("ready> ")  # until then, the tty takes ctrl-d for itself
    exited = asyncio.create_task(terminal.until_exit())
    await asyncio.sleep(0)
    terminal.type(b"\x04")
    await asyncio.wait_for(exited, 20)
    result = await terminal.run("pwd", timeout=30)
    assert (result.output, result.shell_replaced) == ("/usr\n", True)


async def test_during_a_command_only_ctrl_c_passes(terminal, watcher):
    running = asyncio.create_task(terminal.run("yes flood", timeout=60))
    await watcher.sees("flood\r\nflood")
    assert not terminal.type(b"touch typed\r")
    assert terminal.type(b"touch typed\r\x03")
    result = await running
    assert (result.exit_code, result.stopped_by, result.timed_out) == (130, "interrupt", False)
    assert (await terminal.run("ls", timeout=30)).output == ""


async def test_a_person_may_answer_a_waiting_program(terminal):
    running = asyncio.create_task(terminal.run("read name; echo hi $name", timeout=30))
    await eventually(lambda: terminal.waiting_for_input)
    assert terminal.type(b"Ann\rtouch typed\rtouch half")
    assert "hi Ann\n" in (await running).output
    assert (await terminal.run("ls", timeout=30)).output == ""


async def test_an_emulators_reply_reaches_a_program_but_not_the_prompt(terminal, watcher):
    running = asyncio.create_task(terminal.run("read -rsd R -p $'\\e[6n' at; echo ${at#*[}", timeout=30))
    await watcher.sees("\x1b[6n")
    terminal.answer(b"\x1b[3;7R")
    assert (await running).output == "3;7\n"
    terminal.answer(b"touch typed\r")
    assert not terminal.person_is_busy and (await terminal.run("ls", timeout=30)).output == ""


async def test_a_person_edits_in_vim_while_a_command_waits(terminal, watcher):
    terminal.type(b"vim note\r")
    running = asyncio.create_task(terminal.run("cat note", timeout=30))
    await watcher.sees("[New]")
    terminal.type(b"ihello")
    await watcher.sees("INSERT")
    terminal.type(b"\x1b:wq\r")
    assert (await asyncio.wait_for(running, 20)).output == "hello\n"


async def test_interrupt_stops_a_persons_program(terminal, watcher):
    terminal.type(b"less /etc/passwd\r")
    await watcher.sees("nobody")
    await terminal.interrupt()
    await free(terminal)
    assert not (await terminal.run("true", timeout=30)).shell_replaced


async def test_keys_never_overtake_a_resize_that_podman_holds_up(terminal, watcher, monkeypatch):
    monkeypatch.setattr("sandbox.terminal.execs.Exec.resize", lambda *_: None)
    for cols, rows in ((63, 17), (120, 40)):
        terminal.resize(90, 30)
        terminal.resize(cols, rows)
        terminal.type(b"stty size\r")
        await watcher.sees(f"{rows} {cols}")
        await free(terminal)


async def test_resizing_reaches_programs(terminal):
    for cols, rows in ((77, 21), (120, 40)):
        terminal.resize(cols, rows)
        result = await terminal.run(
            f"until [[ $(stty size) == '{rows} {cols}' ]]; do sleep .02; done", timeout=20
        )
        assert result.exit_code == 0
