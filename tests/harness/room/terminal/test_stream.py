"""The terminal's bytes for a window with an emulator of its own, checked by playing them into one."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from harness.room import limits
from harness.room.terminal.emulator import Emulator
from harness.room.terminal.stream import Reader, Stream

PIECES = [
    *("word ", "x" * 25, "漢", "\r\n", "\r\n" * 5, "\x1b[31;1m", "\x1b[0m", "\x1b[44m\x1b[K", "\x1b[3;4H"),
    *("\x1b[2;5r", "\x1b[r", "\x1b[?1049h", "\x1b[?1049l", "\x1b[?1h", "\x1b[?25l", "\x1b[?2004h", "\x1b[2J"),
    *("\x1b]52;c;aGk=\x07", "\x1b]8;;http://x\x1b\\", "\x1bP+q544e\x1b\\", "\x1b[6n", "\x1b[>c", "\x1b[21t"),
    *("\x1b[?2026$p", "\x1b[?u", "\x1b[?1004h", "\x1b(0q\x1b(B"),
]


class Copy:
    def __init__(self, stream):
        self.reader, self.replies, self.data, self.resets = Reader(stream), [], b"", 0
        self.pull()

    def pull(self):
        if output := self.reader.read():
            if output.reset:
                self.screen = Emulator(*output.size, on_reply=self.replies.append)
                self.resets += 1
            self.screen.feed(output.data)
            self.data += output.data


def looks(screen):
    rows = [row.draw(0, screen.size[0]) for row in screen.rows(0, screen.size[1])]
    modes = (screen.full_screen, screen.application_cursor, screen.cursor_visible, screen.bracketed_paste)
    return rows, screen.cursor, modes


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.integers(1, 9), st.integers(0, 120))
def test_whenever_a_reader_joins_it_ends_with_the_same_screen_and_is_never_asked_anything(text, size, joins):
    screen, data = Emulator(20, 6), text.encode()
    stream = Stream(screen)
    screen.feed(data[:joins])
    copy = Copy(stream)
    for at in range(joins, len(data), size):
        screen.feed(data[at : at + size])
        copy.pull()
    assert looks(copy.screen) == looks(screen)
    assert copy.replies == []
    assert not re.search(rb"\x1b[\]P_]|1004h", copy.data)


def test_a_late_reader_gets_the_scrollback_with_its_colours_and_wrapped_lines():
    screen = Emulator(20, 6)
    stream = Stream(screen)
    screen.feed(b"".join(b"\x1b[32m%d\x1b[m\r\n" % n for n in range(3000)) + b"y" * 30)
    copy = Copy(stream)
    assert copy.screen.history == limits.CATCH_UP_LINES
    assert [row.bare() for row in copy.screen.rows(-2000, 2006)] == [
        r.bare() for r in screen.rows(-2000, 2006)
    ]
    assert copy.screen.cursor_line() == "y" * 30


def test_a_reader_who_fell_behind_or_was_resized_starts_over_and_the_others_do_not():
    screen = Emulator(20, 6)
    stream = Stream(screen)
    quick, frozen = Copy(stream), Copy(stream)
    for n in range(40):
        screen.feed(b"line %d\r\n" % n * 2000)
        quick.pull()
    frozen.pull()
    assert (quick.resets, frozen.resets) == (1, 2)
    assert len(frozen.data) < limits.STREAM_BYTES < len(quick.data)
    screen.resize(30, 8)
    for copy in (quick, frozen):
        copy.pull()
        assert looks(copy.screen) == looks(screen)
