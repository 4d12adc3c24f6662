"""An edit or a rewrite leaves a file of one encoding and one line end, or is refused."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.agent.tools.text_files import edited, rewritten, shown
from sandbox.errors import FileError

MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
LINES = st.lists(st.text("abé€😀 \t", max_size=3), max_size=4)


@pytest.mark.parametrize(
    ("content", "old", "new", "wanted"),
    [
        (b"one\r\ntwo\r\n", "one", "one\nmore", b"one\r\nmore\r\ntwo\r\n"),
        (b"one\r\ntwo", "two", "two\nthree\n", b"one\r\ntwo\r\nthree\r\n"),
        (b"one\r\ntwo\r\n", "\ntwo", "", b"one\r\n"),
        (b"one\ntwo\n", "one", "1\r\n2", b"1\n2\ntwo\n"),
        (b"one\rtwo\r", "one\ntwo", "1\n2\n3", b"1\r2\r3\r"),
        (b"a\r\nb\r\nc\nd\r\n", "a\nb", "a\nx\nb", b"a\r\nx\r\nb\r\nc\nd\r\n"),
        (b"a\r\nb\r\nc\nd\r\n", "c", "c\nx", b"a\r\nb\r\nc\nx\nd\r\n"),
        (b"caf\xe9 one\r\n", "one", "1\n2", b"caf\xe9 1\r\n2\r\n"),
        (b"\xef\xbb\xbfone\n", "\ufeffone", "é", b"\xef\xbb\xbf\xc3\xa9\n"),
        (b"# coding: UTF-8\nx\n", "x", "é", "# coding: UTF-8\né\n".encode()),
        (b'open(f, encoding="latin-1")\nx\n', "x", "é", 'open(f, encoding="latin-1")\né\n'.encode()),
    ],
)
def test_an_edit_fits_the_file(content, old, new, wanted):
    assert edited("f", content, old, new) == wanted


@pytest.mark.parametrize(
    ("content", "old", "new", "hint"),
    [
        ("café\nthe\n".encode("latin-1"), "the", "thé", "iconv"),
        ("café\n".encode("latin-1"), "café", "tea", "iconv"),
        ("café\n".encode("latin-1"), "caf\ufffd", "tea", "iconv"),
        ("привет\nx\n".encode("cp1251"), "x", "мир", "iconv"),
        ("表\n".encode("shift-jis"), "\\", "/", "iconv"),
        ("one\n".encode("utf-16-le"), "o", "two", "iconv"),
        ("one\n".encode("utf-16") + b"x", "one", "two", "iconv"),
        (b"#!/bin/python\n# -*- coding: latin-1 -*-\nx\n", "x", "é", "iconv"),
        (b'<?xml version="1.0" encoding="ISO-8859-1"?>\n<a>b</a>', "b", "é", "iconv"),
        (b'<html>\n<head>\n<meta charset="windows-1252">\nx', "x", "é", "iconv"),
        (b"one\r\n", "one\r\n", "one\n", "sed"),
        (b"one\r\ntwo\r\n", "one\r", "1", "copy the text exactly"),
    ],
)
def test_an_edit_that_would_mix_or_break_is_refused_with_a_fix(content, old, new, hint):
    with pytest.raises(FileError, match=hint):
        edited("f", content, old, new)


@given(LINES, LINES, LINES, st.sampled_from(MARKED), st.sampled_from(["\n", "\r\n", "\r"]))
def test_a_marked_file_keeps_its_mark_encoding_and_line_end(above, new, below, codec, end):
    def stored(*lines):
        return ("\ufeff" + end.join(lines) + end).encode(codec)

    before, after = stored(*above, "OLD", *below), stored(*above, *new, "NEW", *below)
    assert edited("f", before, "OLD", "\n".join([*new, "NEW"])) == after
    assert rewritten("f", before, "\n".join([*above, *new, "NEW", *below, ""])) == after
    assert shown("f", before) == end.join([*above, "OLD", *below, ""])


@pytest.mark.parametrize("before", [b"", b"plain\n", b"no line end", b"\x89PNG\r\n\0", b"mixed\r\nends\n"])
def test_other_files_get_the_text_as_it_is(before):
    assert rewritten("f", before, "é\r\nb\n") == "é\r\nb\n".encode()


def test_what_was_read_from_a_latin_1_file_is_not_written_back_as_utf_8():
    content = "café\n".encode("latin-1")
    assert "not UTF-8" in shown("f", content)
    with pytest.raises(FileError, match="remove it first"):
        rewritten("f", content, "caf\ufffd\n")
    assert rewritten("f", content, "tea\n") == b"tea\n"
