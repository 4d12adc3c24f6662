from itertools import pairwise

import pytest

from harness.models import ContextOverflow, ToolsRejected
from harness.models.requests.tokens import estimate_tokens
from tests.support.runs import play
from tests.support.scripted import shell

LEAK = '<tool_call>{"name": "run_shell", "arguments": {"command": "touch made"}}</tool_call>'


@pytest.mark.parametrize("native", [True, False])
async def test_a_long_run_fits_the_window_keeps_the_task_and_mostly_extends_its_prefix(box, native):
    turns = [shell(f"seq {n}000 {n}040") for n in range(1, 41)]
    info = {"context_tokens": 4096, "native_tools": native}
    played = await play(box, *turns, "DONE", task="remember the walrus", info=info, max_steps=50)
    assert played.ending == ("claimed", None)
    for request in played.requests:
        assert estimate_tokens(request) + request.max_tokens <= 4096
        assert "remember the walrus" in request.messages[1].text
    breaks = sum(new.messages[: len(old.messages)] != old.messages for old, new in pairwise(played.requests))
    assert 1 <= breaks == len(played.of("elided")) <= 8


async def test_output_that_is_dense_in_tokens_is_cut_to_fit_not_elided(box):
    played = await play(box, shell("printf '語%.0s' {1..3000}"), "DONE", info={"context_tokens": 4096})
    assert "語語" in played.heard() and not played.of("elided")


async def test_an_overflow_that_the_estimate_missed_elides_and_goes_on(box):
    played = await play(box, shell("echo $((1000+1))"), shell("echo two"), ContextOverflow("full"), "DONE")
    assert played.ending == ("claimed", None)
    assert ["1001" in str(request.messages) for request in played.requests[-2:]] == [True, False]


async def test_a_model_that_rejects_tools_moves_to_the_text_protocol(box):
    played = await play(box, ToolsRejected("no tools"), LEAK, "DONE")
    assert [bool(request.tools) for request in played.requests] == [True, False, False]
    assert "<tool_call>" in played.requests[1].messages[0].text
    assert played.commands == ["touch made"]


async def test_made_up_results_are_not_sent_back(box):
    played = await play(box, f"{LEAK}\n<tool_response>all fine</tool_response>", "DONE")
    assert "all fine" not in str(played.requests[1].messages)
