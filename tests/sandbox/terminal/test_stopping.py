"""Time limits, cancelling and interrupts."""

import asyncio

import pytest

from tests.support.shells import command_lines
from tests.support.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def begun(terminal, watcher, command):
    """Starts a command that prints `go` once it is set up."""
    running = asyncio.create_task(terminal.run(command, timeout=60))
    await watcher.sees("go\r\n")
    return running


@pytest.mark.parametrize(
    ("command", "step"),
    [
        ("echo go; sleep 301", "interrupt"),
        ("echo go; sleep 301 | cat | cat", "interrupt"),
        ("echo go; while :; do :; done", "interrupt"),
        ("echo go; x=$(sleep 301)", "interrupt"),
        ("echo go; read", "interrupt"),
        ("echo go; yes", "interrupt"),
        ("stty -isig; echo go; sleep 301", "interrupt"),
        ("sh -c \"trap '' INT; echo go; sleep 301\"", "kill"),
        ("x=$(trap '' INT; echo go >&2; sleep 301)", "kill"),
        ("trap '' INT; echo go; while :; do :; done", "new_shell"),
    ],
)
async def test_the_ladder_goes_no_further_than_it_must(terminal, watcher, command, step):
    await terminal.run("cd /usr; export KEPT=1; plain=2", timeout=30)
    running = await begun(terminal, watcher, f"{command}; touch /tmp/rest$$")
    await asyncio.sleep(0.1)
    await terminal.interrupt()
    result = await running
    assert (result.stopped_by, result.shell_replaced) == (step, step == "new_shell")
    assert result.exit_code in (130, 137) and not result.timed_out
    after = await terminal.run("echo $PWD $KEPT $plain; compgen -G '/tmp/rest*'", timeout=30)
    assert after.output == ("/usr 1\n" if step == "new_shell" else "/usr 1 2\n")
    assert "sleep 301" not in await command_lines(terminal)


async def test_a_time_limit_says_what_it_took_and_spares_background_jobs(terminal):
    await terminal.run("sleep 302 &", timeout=30)
    result = await terminal.run("wait", timeout=0.3)
    assert (result.timed_out, result.stopped_by, result.exit_code) == (True, "interrupt", 130)
    assert "sleep 302" in await command_lines(terminal)


async def test_a_time_limit_ends_a_scripts_workers_except_under_nohup(terminal):
    result = await terminal.run("sh -c 'sleep 301 & nohup sleep 303 >/dev/null 2>&1 & wait'", timeout=1)
    left = await command_lines(terminal)
    assert result.stopped_by == "kill" and "sleep 301" not in left and "sleep 303" in left


async def test_a_program_that_replaced_the_shell_is_stopped_too(terminal):
    result = await terminal.run("exec sleep 301", timeout=0.3)
    assert result.timed_out and result.shell_replaced
    assert (await terminal.run("echo fine", timeout=30)).output == "fine\n"


async def test_cancelling_stops_the_command_before_it_returns(terminal, watcher):
    running = await begun(terminal, watcher, "sh -c \"trap '' INT; echo go; sleep 301\"; touch rest")
    running.cancel()
    await asyncio.sleep(0.05)
    running.cancel()
    with pytest.raises(asyncio.CancelledError):
        await running
    assert "sleep 301" not in await command_lines(terminal)
    assert (await terminal.run("ls", timeout=30)).output == ""


async def test_a_cancel_or_a_limit_at_any_moment_leaves_the_next_command_alone(terminal):
    for tenths_of_ms in range(0, 60, 2):
        running = asyncio.create_task(terminal.run("echo early; /bin/true", timeout=30))
        await asyncio.sleep(tenths_of_ms / 10_000)
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)
        await terminal.run("echo early; /bin/true", timeout=tenths_of_ms / 20_000)
        result = await terminal.run("echo mine; (exit 3)", timeout=30)
        assert (result.output, result.exit_code) == ("mine\n", 3)


async def test_commands_sent_at_once_take_turns(terminal):
    results = await asyncio.gather(*(terminal.run(f"echo {n}; (exit {n})", timeout=30) for n in range(10)))
    assert [(result.output, result.exit_code) for result in results] == [(f"{n}\n", n) for n in range(10)]


async def test_output_streams_while_the_command_runs(terminal):
    pieces = []
    command = "printf '\\e[1mfirst\\e[0m\\npart'; until [[ -e go ]]; do sleep 0.02; done; echo ial"
    running = asyncio.create_task(terminal.run(command, timeout=30, on_output=pieces.append))
    await eventually(lambda: "".join(pieces) == "first\npart")
    await terminal.helper(f"touch {(await terminal.state()).cwd}/go", timeout=30)
    assert (await running).output == "".join(pieces) == "first\npartial\n"


async def test_a_streamed_flood_is_thinned_and_says_so(terminal):
    pieces = []
    await terminal.run("seq 400000", timeout=60, on_output=pieces.append)
    text = "".join(pieces)
    assert "bytes not shown ...]" in text and text.endswith("\n400000\n") and len(text) < 1_000_000
