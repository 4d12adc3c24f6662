"""Names, text, addresses and limits."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from harness.room import limits
from harness.room.address import parse_address
from harness.room.errors import RoomError
from harness.room.names import guest_name
from harness.room.storage.invites import parse_duration
from harness.room.text import harmless, wrap


@pytest.mark.parametrize(
    "name",
    ["", "AI", "ａｉ", "all", "Room", "Olga", "a b", "-x", "x" * 25, "\x1b]0;t\x07", "a\u202eb", "bob\n"],
)
def test_names_that_could_mislead_are_refused(name):
    with pytest.raises(RoomError):
        guest_name(name, "olga")


def test_names_from_any_script_are_taken():
    assert [guest_name(name, "olga") for name in ("Zoe\u0308", "李雷", "o.neil-2")] == [
        "Zoë",
        "李雷",
        "o.neil-2",
    ]


@given(st.text("ab 漢\n", max_size=80), st.integers(0, 12), st.integers(4, 20))
def test_wrapping_fits_and_loses_only_spaces(text, first, width):
    lines = wrap(text, first, width)
    assert cell_len(lines[0]) <= first
    assert all(cell_len(line) <= width for line in lines[1:])
    assert "".join("".join(lines).split()) == "".join(text.split())


@given(st.text(st.characters(max_codepoint=0x2100)))
def test_harmless_text_has_no_control_characters(text):
    assert not any(ord(c) < 32 or 127 <= ord(c) < 160 for c in harmless(text).replace("\n", ""))


def test_durations_and_addresses():
    assert [parse_duration(text) for text in ("90", "1.5m", " 2H ", "7d")] == [90, 90, 7200, 604800]
    addresses = [parse_address(text) for text in ("2222", ":22", "0.0.0.0:1", "[::1]:0")]
    assert addresses == [("127.0.0.1", 2222), ("127.0.0.1", 22), ("0.0.0.0", 1), ("::1", 0)]
    for parse, text in [(parse_duration, "0"), (parse_duration, "soon"), (parse_address, "host:70000")]:
        with pytest.raises(RoomError):
            parse(text)


def test_a_rate_limit_frees_up_with_time():
    limit = limits.RateLimit(2, 10)
    limit.count(0)
    assert not limit.reached(1)
    limit.count(1)
    assert (limit.reached(9.9), limit.reached(10)) == (True, False)
