import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.models import Message, NativeCall
from harness.models.tool_calls import parse_arguments, sendable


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
