import os
import pty
import random
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.support.commands import cli
from tests.support.containers import inside, podman, unique_name
from tests.support.waiting import wait_until


@pytest.fixture
def box(attached_box):
    return attached_box


def command(name, script, *flags):
    return [sys.executable, "-m", "harness", "sandbox", "exec", name, *flags, "--", "bash", "-c", script]


def on_a_terminal(arguments, keys=b""):
    ours, theirs = pty.openpty()
    with subprocess.Popen(arguments, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        os.write(ours, keys)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    return process.returncode, shown


def test_the_streams_and_the_exit_code_are_the_commands_own(box):
    content = random.Random(1).randbytes(3_000_000) + b"\x10\x11"  # podman's keys to detach
    script = r"cat; printf '%s\0\e[2J' $PWD >&2; exit 125"
    done = subprocess.run(command(box.name, script), input=content, capture_output=True)
    assert (done.returncode, done.stderr) == (125, b"/workspace\0\x1b[2J")
    assert done.stdout == content


def test_a_terminal_gets_escape_sequences_as_text(box):
    script = r"printf 'caf\xc3\xa9\e]52;c;AAAA\a\xff\n'; printf '\e[2J\xc2\x9b' >&2"
    code, shown = on_a_terminal(command(box.name, script))
    assert code == 0
    assert "café\\x1b]52;c;AAAA\\x07\\xff\r\n" in shown.decode()
    assert b"\\x1b[2J\\x9b" in shown
    assert b"\x1b" not in shown


def test_with_tty_the_command_has_a_terminal_and_may_only_draw(box):
    script = r"read word; test -t 0 && printf '\e[1m<%s>\e]0;title\a' $word; exit 4"
    code, shown = on_a_terminal(command(box.name, script, "--tty"), b"typed\n")
    assert code == 4
    assert b"\x1b[1m<typed>" in shown
    assert b"title" not in shown


@pytest.mark.parametrize(
    ("script", "expected"),
    [("sleep 771 & echo ready; sleep 772; :", 130), ("trap '' INT; echo ready; sleep 773; :", 137)],
)
def test_ctrl_c_ends_the_command_and_its_children(box, script, expected):
    with subprocess.Popen(command(box.name, script), stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"ready\n"
        wait_until(lambda: inside(box.name, "pgrep -xf 'sleep 77[23]' || :"))
        process.send_signal(signal.SIGINT)
    assert process.returncode == expected
    assert inside(box.name, "pgrep -xf 'sleep 77.' || :") == ""


def test_a_reader_that_leaves_ends_the_command(box):
    with subprocess.Popen(
        command(box.name, "yes"), stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        assert process.stdout.readline() == b"y\n"
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141
    assert inside(box.name, "pgrep -x yes || :") == ""


def test_a_tool_that_lacks_a_capability_says_so(box):
    done = subprocess.run(command(box.name, "tcpdump -i lo"), capture_output=True, text=True)
    assert done.returncode == 1
    assert "--cap NET_RAW" in done.stderr


def test_a_missing_sandbox_or_user_is_one_line(box):
    missing = cli("sandbox", "exec", unique_name(), "--", "true", check=False)
    assert missing.returncode == 2
    assert "There is no sandbox called" in missing.stderr
    done = subprocess.run(command(box.name, "true", "--user", "nobody-here"), capture_output=True, text=True)
    assert done.returncode == 2
    assert "unable to find user nobody-here" in done.stderr


def test_a_stopped_sandbox_starts_and_its_terminal_stays_free():
    name = unique_name()
    cli("sandbox", "up", name)
    try:
        podman("stop", "--time=0", f"codriver-{name}")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command(name, "pwd; cat"), **pipes) as process:
            assert process.stdout.readline() == b"/root\n"
            assert "Removed" in cli("sandbox", "down", name).stdout  # it refuses one that is held
        assert process.returncode != 0
    finally:
        cli("sandbox", "down", name, "--force", check=False)
