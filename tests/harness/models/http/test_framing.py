import json

from hypothesis import given
from hypothesis import strategies as st

from harness.models.http.framing import payloads


@given(
    st.lists(st.dictionaries(st.text(max_size=4), st.text(max_size=8), max_size=3), min_size=1, max_size=4),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["lines", "events", "long events", "whole"]),
    st.integers(1, 9),
)
async def test_every_framing_gives_the_same_objects_however_it_is_cut(values, newline, framing, size):
    values = values[:1] if framing == "whole" else values
    indent = 1 if framing in ("long events", "whole") else None
    texts = [json.dumps(value, ensure_ascii=False, indent=indent) for value in values]
    if "events" in framing:
        texts = [
            ": hi\ndata: ping\n\nother: 1\ndata:" + text.replace("\n", "\ndata: ") + "\n" for text in texts
        ]
    wire = ("\ufeff" + "\n".join(texts)).replace("\n", newline).encode()

    async def chunks():
        for at in range(0, len(wire), size):
            yield wire[at : at + size]

    assert [json.loads(payload) async for payload in payloads(chunks())] == values
