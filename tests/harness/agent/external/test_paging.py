import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.agent.external.calls import checked_call
from harness.agent.external.paging import diff_page, file_page
from harness.calls import Fault, check_call
from sandbox.errors import CodriverError, FileError
from tests.support.folders import Scene


def test_lines_are_counted_as_sed_counts_them():
    text = "one\r\ntwo\x0cstill two\u2028\nthree"
    assert file_page(text, 1, None, 100) == text
    assert file_page(text, 2, 2, 100) == "two\x0cstill two\u2028\n[lines 2-2 of 3]"
    assert file_page(text, 3, 99, 100) == "three\n[lines 3-3 of 3]"
    assert file_page("", 1, 5, 100) == "[the file is empty]"
    for start, end, cause in ((4, None, "has 3 lines"), (3, 2, "comes before")):
        with pytest.raises(FileError, match=cause):
            file_page(text, start, end, 100)


@given(st.lists(st.text("a 1", max_size=8), min_size=1, max_size=40))
def test_following_the_pages_reads_each_line_once(lines):
    text, read, start = "".join(f"{line}\n" for line in lines), [], "1"
    while start:
        *page, place = file_page(text, int(start), None, 20).split("\n")
        read += page
        start = place.partition("start_line ")[2].rstrip("]")
    assert read == lines


def test_one_huge_line_is_cut():
    page = file_page("x" * 1_000_000 + "\nnext\n", 1, None, 100)
    assert len(page) < 300
    assert page.endswith("go on with start_line 2]")


def test_a_long_diff_names_every_file_and_a_path_narrows_it(tmp_path):
    changes = Scene(tmp_path).play("mkdir d; echo old >d/z", "seq 999 >a; echo new >d/z")
    assert diff_page(changes, "d", 200).endswith(
        "changed d/z\n\n--- d/z (4 B -> 4 B)\n@@ -1 +1 @@\n-old\n+new"
    )
    whole = diff_page(changes, "", 200)
    assert whole.startswith("1 changed, 1 added\nchanged d/z\nadded a\n")
    assert whole.endswith("give a path, or use read_file]")


@pytest.mark.parametrize("value", [0, -1, 1.5, "2", True, float("nan"), float("inf"), 10**400, [1]])
def test_a_bad_line_number_is_refused(value):
    with pytest.raises(CodriverError, match="start_line must be a whole number from 1"):
        checked_call("read_file", {"path": "f", "start_line": value}, "id")


def test_only_an_outside_agent_has_the_optional_parameters():
    arguments = {"path": "f", "start_line": 2.0, "end_line": None}
    assert checked_call("read_file", arguments, "id").arguments == {"path": "f", "start_line": "2"}
    assert isinstance(check_call("read_file", arguments, raw=""), Fault)
