import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.models.requests.prefill import after_prefill, before_stop

BLOCK = "```bash\n# make a\nmkdir a\n# list it\n"


@pytest.mark.parametrize(
    ("prefill", "reply", "rest"),
    [
        (BLOCK, BLOCK + "ls a\n", "ls a\n"),
        (BLOCK, "Sure:\n" + BLOCK + "  ls a\n", "  ls a\n"),
        (BLOCK, "```sh\n# make a\nmkdir a\n\n# list it \nls a\n", "ls a\n"),
        (BLOCK, "# list it\nls a\n", "ls a\n"),
        (BLOCK, "```bash\nls a\n```\nOr:\n```bash\nfind a\n```", "ls a\n```\nOr:\n```bash\nfind a\n```"),
        (BLOCK, "ls a\n", "ls a\n"),
        ("```bash\ncat ", "```sh\ncat notes", "notes"),
        ("\n", "a\nb", "a\nb"),
    ],
)
def test_whatever_part_of_the_prefill_is_repeated_comes_off(prefill, reply, rest):
    assert after_prefill(reply, prefill) == rest


@given(st.text(min_size=1), st.text())
def test_an_obedient_reply_gives_exactly_its_continuation(prefill, rest):
    assert after_prefill(prefill + rest, prefill) == rest


@given(st.text("ab\n"), st.lists(st.text("ab\n", min_size=1)))
def test_text_ends_before_its_first_stop(text, stops):
    kept = before_stop(text, tuple(stops))
    assert text.startswith(kept) and not any(stop in kept for stop in stops)
    assert kept == text or text[len(kept) :].startswith(tuple(stops))
