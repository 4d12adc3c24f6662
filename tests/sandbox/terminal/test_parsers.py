"""The readers of what the container sends, which may be anything."""

import os
import re
import struct
import subprocess
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sandbox.terminal.input_detection import Foreground
from sandbox.terminal.protocol import MarkerScanner, ShellMarker, escape
from sandbox.terminal.screen import EscapeFilter
from sandbox.terminal.session import Session
from sandbox.terminal.state import parse_state
from sandbox.terminal.text import KEPT_BYTES, Capture, clean

START = b"\x1b]7770;1;"
NOISE = st.lists(
    st.sampled_from(
        [b"\x1b", b"]", b"[", b"\x1b]7770;", b"\x07", b"\\", b"\r", b"\n", b"\b", b"52;", b"\xc2", b"\x9d"]
    )
    | st.binary(max_size=4)
).map(b"".join)
CUTS = st.lists(st.integers(0, 200))


def pieces(data, cuts):
    edges = sorted({0, len(data), *(cut for cut in cuts if cut < len(data))})
    return [data[start:end] for start, end in pairwise(edges)]


@given(st.lists(st.tuples(NOISE, st.integers(0, 255))), CUTS)
def test_markers_and_output_come_apart_wherever_reads_end(parts, cuts):
    stream = b"".join(noise + START + b"END;%d\x07" % code for noise, code in parts)
    scanner, output, found = MarkerScanner("7770;1"), b"", []
    for piece in (piece for chunk in pieces(stream, cuts) for piece in scanner.feed(chunk)):
        if isinstance(piece, ShellMarker):
            found.append((output, int(piece.fields[0])))
            output = b""
        else:
            output += piece
    assert found == parts


def test_a_marker_that_is_cut_short_or_endless_holds_nothing_up():
    scanner = MarkerScanner("7770;1")
    assert scanner.feed(START + b"EN^C" + START + b"TAKEN\x07") == [b"^C", ShellMarker("TAKEN")]
    assert scanner.feed(START + b"A" * 1080) == [b"A" * 1000]


@given(st.lists(st.lists(st.sampled_from(["VACANT", "PROMPT", "END", "LINE", "ASK", "", "0", "999", "X"]))))
def test_no_marker_breaks_a_session(markers):
    sent = []
    session = Session(sent.append)
    for fields in markers:
        session.feed(f"\x1b]{session.mark};{';'.join(fields)}\x07".encode())
    assert not sent


@pytest.mark.parametrize(
    ("raw", "text"),
    [
        ("a\r\nb\r\r\n", "a\nb\n"),
        ("10%\r55%\r\x1b[K100%\r\n", "100%\n"),
        ("10%\x1b[1G\x1b[Kdone", "done"),
        ("N\bNa\bam_\be", "Name"),
        ("\x1b]8;;http://x\x1b\\link\x1b]8;;\x07", "link"),
        ("\x1b(B\x1b[mplain\x1b=\x00\x07", "plain"),
        ("\x1b[H\x1b[2Jtop\x1b[2;1Hnext", "top\nnext"),
        ("\x1b]never ends\nseen", "never ends\nseen"),
        (">>> \x1b[4D>>> p\x1b[5D>>> pr\x1b[6D>>> pri\n", ">>> pri\n"),  # Python's REPL
        (">>> 日\x1b[2D日本\x1b[2D\x1b[K語", ">>> 日語"),
        ("$ ac\r\x1b[C\x1b[C\x1b[C\x1b[1@b", "$ abc"),  # readline
        ("abxc\b\b\x1b[P", "abc"),
        ("> 6 * 7\x1b[3G\x1b[0J42", "> 42"),  # node
        ("kept\r\na 1%\r\nb 1%\r\n\x1b[2Aa 100%\r\nb 100%\r\n", "kept\na 100%\nb 100%\n"),
        ("kept\r\none\r\ntwo\r\x1b[2K\x1b[1A\x1b[2Kdone\r\n", "kept\ndone\n"),  # rich
        ("name\x1b[9G[ok]", "name    [ok]"),
        ("output\r\n\x1b[2J\x1b[3J", "output\n"),
    ],
)
def test_cleaning(raw, text):
    assert clean(raw) == text


def test_going_up_counts_the_rows_of_a_wrapped_line():
    assert clean(f"kept\r\n{'x' * 15}\r\n\x1b[2A\x1b[Jdone\r\n", cols=10) == "kept\ndone\n"


@given(
    st.lists(st.sampled_from([*"a日\n\r\b", *(f"\x1b[{n}{m}" for n in (1, 99999) for m in "ABCDFGJKPX@")]))
)
def test_no_move_of_the_cursor_makes_much_of_little(pieces):
    assert len(clean("".join(pieces), cols=10)) <= 501 * len(pieces)


@given(NOISE)
def test_clean_text_has_no_control_characters(noise):
    assert not re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", clean(noise.decode(errors="replace")))


@given(st.sampled_from(["a", "é", "✓\n", "word\n"]), st.integers(0, 100_000), st.integers(500, 70_000))
def test_a_capture_accounts_for_every_byte(unit, count, size):
    written = (unit * count).encode()
    raw, capture = written.replace(b"\n", b"\r\n"), Capture()
    for start in range(0, len(raw), size):
        capture.add(raw[start : start + size])
    text, cut = capture.text()
    if cut:
        head, tail = text.encode().split(b"[... %d bytes cut ...]\n" % cut)
        head = head if "\n" in unit else head.removesuffix(b"\n")
        assert written.startswith(head) and written.endswith(tail)
        assert len(head) + cut + len(tail) == len(written) > 2 * KEPT_BYTES
    else:
        assert text.encode() == written and len(written) <= 2 * KEPT_BYTES


@given(NOISE, CUTS)
def test_no_string_sequence_reaches_a_persons_own_terminal(noise, cuts):
    drawing = EscapeFilter()
    shown = b"".join(map(drawing.feed, pieces(noise, cuts))).decode()
    assert not re.search(r"\x1b(?![ -~])|\x1b[\]PX^_k]|[\x80-\x9f]", shown)


@given(CUTS)
def test_drawing_reaches_a_persons_own_terminal(cuts):
    drawing, stream = EscapeFilter(), "\x1b[1mé\x1b]52;c;aGk=\x1b\\\x1b(B\x1b]0;title\x07!".encode()
    assert b"".join(map(drawing.feed, pieces(stream, cuts))).decode() == "\x1b[1mé\x1b(B!"


@settings(max_examples=40)
@given(NOISE.map(lambda noise: noise.replace(b"\0", b'"$`')), st.sampled_from(["C", "C.UTF-8"]))
def test_any_value_goes_into_bash_and_comes_back(value, locale):
    text = value.decode(errors="surrogateescape")
    script = b"printf -v V %b \"$1\"; export V; printf '/\\0'; export -p; printf '\\0whole\\0'"
    environment = {"LC_ALL": locale, "PATH": os.defpath}
    saved = subprocess.check_output(["bash", "-c", script, "-", escape(text)], env=environment)
    assert parse_state(saved).exports["V"] == text
    assert parse_state(saved[:-1]) is None


FACTS = st.sampled_from(["thread 1 S 0", "terminal 1", "epoll 1", "process 1", "modes"])
NUMBERS = st.lists(st.sampled_from(["0", "7", "23", "40", "232", "-1", "0xffffffffffffffff", "x", "running"]))


@given(st.lists(st.tuples(FACTS, NUMBERS)), st.binary(min_size=512, max_size=512))
def test_no_probe_report_breaks_its_reader(lines, memory):
    report = "\n".join(" ".join([fact, *numbers]) for fact, numbers in lines)
    foreground = Foreground.parse(f"machine x86_64\nprocess 1 bash\nterminal 1 0\n{report}".encode())
    assert all(0 < length <= 512 for _, _, length in foreground.spans())
    assert foreground.waits_for_input({span: memory[: span[2]] for span in foreground.spans()}) in (
        True,
        False,
    )


@pytest.mark.parametrize(
    ("machine", "modes", "thread", "waits"),
    [
        ("aarch64", "icanon echo", "S wait_woken 63 0x0 0x1 0x1", True),
        ("aarch64", "icanon echo", "S pipe_read 63 0x3 0x1 0x1", False),
        ("aarch64", "icanon echo", "S do_sys_poll 73 0x1000 0x1 0x0", True),
        # With ptrace restricted, the system call cannot be read.
        ("x86_64", "icanon echo", "S wait_woken\nreader", True),
        ("x86_64", "icanon echo", "S wait_woken", False),
        ("x86_64", "icanon -echo", "S wait_woken", True),
        ("x86_64", "-icanon -echo", "S do_select", True),
        ("x86_64", "-icanon -echo", "S do_epoll_wait", True),
        ("x86_64", "icanon echo", "S do_select", False),
        ("x86_64", "-icanon -echo", "S hrtimer_nanosleep", False),
        ("x86_64", "-icanon -echo", "R 0", False),
    ],
)
def test_waiting_on_other_kernels(machine, modes, thread, waits):
    foreground = Foreground.parse(
        f"machine {machine}\nmodes {modes}\nprocess 9 x\nthread 9 {thread}\nterminal 9 0".encode()
    )
    assert foreground.waits_for_input({(9, 0x1000, 8): struct.pack("<ihh", 0, 1, 0)}) == waits
