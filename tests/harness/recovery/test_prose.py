import pytest

from harness.recovery.prose import clean_summary, cut_invented, says_done

CALL = '<tool_call>{"name": "run_shell", "arguments": {"command": "ls"}}</tool_call>'


@pytest.mark.parametrize(
    "text",
    ["DONE: ok", "All good.\n\n**DONE:** ok", "done: ok", "It works. DONE: ok", "<think>x</think>DONE: ok"],
)
def test_done(text):
    assert says_done(text)


@pytest.mark.parametrize(
    "text",
    [
        "Not done: one is left.",
        "I will say DONE: when it is.",
        "End with `DONE:`.",
        "> DONE: ok",
        "```\nDONE: ok\n```",
        "<think>\nDONE: ok\n</think>Not yet.",
        "DONE: ok\n</think>Not yet.",
        f"{CALL}\nObservation: a\nDONE: ok",
    ],
)
def test_not_done(text):
    assert not says_done(text)


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("<think>Hm.</think>\nDONE: ok<|im_end|>", "DONE: ok"),
        ("Hm.\n</think>\n\nThree files.</tool_call>", "Three files."),
        (f"Looking.\n{CALL}\n<tool_response>a</tool_response>\nThere is a.", "Looking."),
        ("<|channel|>analysis<|message|>Hm<|end|><|start|>assistant<|channel|>final<|message|>Yes.", "Yes."),
        ("<answer>42</answer>", "42"),
        (f"DONE: ok {CALL}", "DONE: ok"),
    ],
)
def test_a_summary_loses_reasoning_and_leaks(text, summary):
    assert clean_summary(text) == summary


@pytest.mark.parametrize(
    "text",
    [
        "DONE: run it with\n```bash\n./a.sh\n```",
        "The <b>title</b> is in `<think>`, and a[0] < b.",
        "The log has [INFO] lines, and the file holds <name>Ada</name> and <result>3</result>.",
        "Usage: greet <name> [ARGS]",
        'It holds {"a": 1}.\nResult: 3',
    ],
)
def test_a_summary_keeps_all_else(text):
    assert clean_summary(text) == text


def test_history_is_cut_where_a_result_is_made_up():
    assert cut_invented(f"{CALL}\n<tool_response>a</tool_response>\nDONE: a") == CALL
    assert cut_invented("```bash\nls\n```\nOutput:\n```\na\n```") == "```bash\nls\n```"
    assert cut_invented("Output: 3 files\n") == "Output: 3 files\n"
