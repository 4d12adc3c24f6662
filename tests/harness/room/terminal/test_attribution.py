"""Who typed what, as the screen showed it."""

import subprocess
import sys

import pytest

from harness.room.terminal.attribution import Attribution
from harness.room.terminal.emulator import Emulator


@pytest.mark.parametrize(
    ("keys", "output", "recorded"),
    [
        (b"ls\r", b"$ ls\r\nfile\r\n", [("typed", "$ ls")]),
        (b"\x1b[A\r", b"$ clear\r\n\x1b[H\x1b[2J", [("typed", "$ clear")]),
        (b"a\rb\r", b"$ a\r\nout\r\n$ b\r\n", [("typed", "$ a"), ("typed", "$ b")]),
        (b"x" * 50 + b"\r", b"x" * 50 + b"\r\n", [("typed", "x" * 50)]),
        (b"hunter2\r", b"Password: \r\nok\r\n", [("typed a line that was not echoed", "")]),
        (b"hunter3\x7f2\r", b"Password: \r\nok\r\n", [("typed", "Password:")]),
        (b"x" * 30 + b"\x01y\r", b"y" + b"x" * 30 + b"\x1b[A\n\r\n", [("typed", "y" + "x" * 30)]),
        (b"a\rb\r", b"\r\n\r\n", [("typed 2 lines that were not echoed", "")]),
        (b"hunter2", b"", [("typed without Enter", "")]),
    ],
)
def test_a_typed_line_is_recorded_as_the_screen_showed_it(keys, output, recorded):
    acts = []
    attribution = Attribution(Emulator(20, 5), lambda who, *act: acts.append(act))
    attribution.typed("ann", keys)
    attribution.show(output)
    attribution.finish()
    assert acts == recorded


def test_a_key_that_a_program_took_is_no_part_of_the_next_line():
    acts = []
    attribution = Attribution(Emulator(20, 5), lambda *act: acts.append(act))
    attribution.typed("ann", b"q")
    attribution.show(b"\r\n$ ")
    attribution.typed("bob", b"ls\r")
    attribution.show(b"ls\r\n$ ")
    attribution.typed("ann", b"p")
    attribution.show(b"[1] Done\r\n$ p")
    attribution.typed("bob", b"wd\r")
    attribution.show(b"wd\r\n")
    assert acts == [("bob", "typed", "$ ls"), ("ann, bob", "typed", "$ pwd")]


def test_without_the_emulator_the_error_names_the_platforms():
    script = "import sys; sys.modules['pyghostty'] = None; import harness.room.terminal.emulator"
    last = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr.splitlines()[
        -1
    ]
    assert "RoomError: Rooms need pyghostty" in last
