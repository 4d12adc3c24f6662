from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from harness.room.text import escape_controls, wrap


@given(st.text("ab 漢\n", max_size=80), st.integers(0, 12), st.integers(4, 20))
def test_wrapping_fits_and_loses_only_spaces(text, first, width):
    lines = wrap(text, first, width)
    assert cell_len(lines[0]) <= first
    assert all(cell_len(line) <= width for line in lines[1:])
    assert "".join("".join(lines).split()) == "".join(text.split())


@given(st.text(st.characters(max_codepoint=0x2100)))
def test_escaped_text_has_no_control_characters(text):
    assert not any(ord(c) < 32 or 127 <= ord(c) < 160 for c in escape_controls(text).replace("\n", ""))
