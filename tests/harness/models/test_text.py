"""The pure parts: prefill emulation, arguments and history."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.models import Message, NativeCall
from harness.models.requests.prefill import after_prefill, before_stop
from harness.models.requests.tokens import estimate_text
from harness.models.tool_calls import parse_arguments, sendable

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


@given(st.dictionaries(st.text(), st.text(), min_size=1), st.integers(min_value=1))
def test_arguments_are_whole_or_stay_text(arguments, cut):
    text = json.dumps(arguments)
    assert parse_arguments(text) == arguments
    assert parse_arguments(text[: min(cut, len(text) - 1)]) == text[: min(cut, len(text) - 1)]


@pytest.mark.parametrize(
    "text", ['{"a": NaN}', '{"a": "\\ud83c"}', '{"a":' * 5000 + "1" + "}" * 5000], ids=len
)
def test_what_only_python_reads_as_json_stays_text(text):
    assert parse_arguments(text) == text


IDS = st.sampled_from(["", "a", "b"])
CALLS = st.builds(NativeCall, id=IDS, name=st.just("x"), arguments=st.text(max_size=3))
MESSAGES = st.one_of(
    st.builds(Message, role=st.just("assistant"), calls=st.lists(CALLS, max_size=3).map(tuple)),
    st.builds(Message, role=st.sampled_from(["tool", "user"]), call_id=IDS),
)


@given(st.lists(MESSAGES, max_size=8))
def test_any_history_is_sent_with_one_result_straight_after_each_call(history):
    owed = []
    for message in sendable(history):
        if message.role == "tool":
            assert message.call_id == owed.pop(0) != ""
        else:
            assert not owed and all(isinstance(call.arguments, dict) for call in message.calls)
            owed = [call.id for call in message.calls]
    assert not owed


@given(st.text(), st.text("0123456789"))
def test_each_digit_adds_a_token(text, digits):
    assert abs(estimate_text(f"{text}\n{digits}") - estimate_text(f"{text}\n") - len(digits)) <= 1
