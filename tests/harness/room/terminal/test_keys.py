"""From a terminal's bytes to keys and pastes."""

from hypothesis import given
from hypothesis import strategies as st

from harness.room import limits
from harness.room.terminal.keys import PASTE_END, PASTE_START, Key, KeyDecoder


def decode(*chunks):
    decoder = KeyDecoder()
    return [key for chunk in chunks for key in decoder.feed(chunk)] + decoder.flush()


PIECES = st.sampled_from(
    [b"\x1b", b"[", b"O", b"A", b"1;5", b"~", b"\r", b"\x1d", b"x", b"\xe9", b"\xe6\xbc\xa2"]
)


@given(st.lists(st.one_of(PIECES, st.binary(max_size=3))))
def test_every_byte_that_is_typed_comes_out_as_it_went_in(chunks):
    assert b"".join(key.raw for key in decode(*chunks)) == b"".join(chunks)


@given(st.lists(PIECES).map(b"".join), st.integers(1, 9))
def test_a_paste_is_one_key_however_it_is_cut(pasted, size):
    data = PASTE_START + pasted + PASTE_END + b"\x1b[A"
    chunks = [data[at : at + size] for at in range(0, len(data), size)]
    assert decode(*chunks) == [Key("paste", pasted), Key("up", b"\x1b[A")]


def test_escape_does_not_swallow_the_toggle_after_it():
    assert [key.name for key in decode(b"\x1b\x1d\x1b\x1c")] == ["escape", "ctrl-]", "escape", "ctrl-\\"]


def test_a_paste_over_the_limit_is_dropped_whole():
    keys = decode(PASTE_START, b"x" * limits.PASTE_BYTES, b"rm -rf ~\r" * 9, PASTE_END, b"a")
    assert keys == [Key("paste-too-big", b""), Key("text", b"a")]
