import json

from hypothesis import given
from hypothesis import strategies as st

from harness.room.web.websocket import messages

_VALUES = st.recursive(st.none() | st.integers() | st.floats() | st.text(max_size=14), st.lists, max_leaves=3)
_FIELDS = st.dictionaries(
    st.sampled_from(["token", "key", "size", "data", "text", "bytes", "x"]), _VALUES, max_size=3
)


@given(st.sampled_from(["hello", "keys", "paste", "say", "resize", "ack", "ping", "x"]), _FIELDS)
def test_a_message_is_taken_as_it_was_sent_or_not_at_all(kind, fields):
    sent = {"type": kind, **fields}
    taken = messages.parse(json.dumps(sent))
    assert taken is None or taken.model_dump(mode="json", exclude_unset=True) == sent
