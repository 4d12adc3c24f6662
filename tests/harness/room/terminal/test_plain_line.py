import pytest

from harness.room.terminal.keys import KeyDecoder
from harness.room.terminal.plain_line import PlainLine


@pytest.mark.parametrize(
    ("keys", "lines"),
    [
        ("/hinx\x7ft\r", ["/hint"]),
        ("/tutor é\x7fwhat's\x1b[200~ this\n\x1b[201~\r", ["/tutor what's this"]),
        ("ls\x03/hint\rls\x15/hand\r", ["/hint", "/hand"]),
        ("\x1b[A/reset\r/reset\t\r/goals\r", ["/goals"]),
    ],
)
def test_a_line_at_the_prompt_is_known_only_while_its_keys_are_plain(keys, lines):
    line = PlainLine()
    assert list(filter(None, map(line.add, KeyDecoder().feed(keys.encode())))) == lines
