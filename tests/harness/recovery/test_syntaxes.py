"""What must hold in every family's syntax."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.calls import Call
from harness.recovery import recover
from harness.recovery.layers import recover_attempts
from harness.recovery.prose import clean_summary, cut_invented, says_done
from tests.support.call_syntaxes import ESCAPED, RAW, SYNTAXES

LIST = ("run_shell", {"command": "ls -la 'my files' | grep \"a\\.b\" && [ -d x ] > out"})
WRITE = ("write_file", {"path": "a b.txt", "content": "  one, {two}\n\t(três) 🎉\n"})
EDIT = ("edit_file", {"path": "n.py", "old": "42", "new": ""})
READ = ("read_file", {"path": "notes.md"})
NESTED = (
    "write_file",
    {
        "path": "calls.md",
        "content": '# Calls\n<tool_call>\n{"name": "run_shell", "arguments": {"command": "touch a"}}\n'
        "</tool_call>\n"
        '```bash\ntouch b\n```\nrun_shell("touch c")\n</think>\n<think>\nObservation: x\nDONE: y\n'
        "<tool_call>\n<function=run_shell>\n<parameter=command>\ntouch d\n</parameter>\n"
        "</function>\n</tool_call>\n",
    },
)

every_syntax = pytest.mark.parametrize("write", SYNTAXES.values(), ids=SYNTAXES)


def found(text, **options):
    return [(a.name, a.arguments) for a in recover_attempts(text, **options) if isinstance(a, Call)]


def kinds(text):
    return [getattr(attempt, "kind", "call") for attempt in recover_attempts(text)]


@every_syntax
def test_each_tool_is_recovered_alone_and_among_prose(write):
    for call in (LIST, WRITE, EDIT, READ):
        assert found(write(*call)) == [call]
        assert kinds(f"I'll do that now.\n\n{write(*call)}\n\nThen I will check.") == ["call"]


@every_syntax
def test_calls_keep_their_order(write):
    assert found("\n".join(write(*call) for call in (WRITE, LIST, READ))) == [WRITE, LIST, READ]


@every_syntax
def test_what_a_value_holds_is_only_text(write):
    assert found(write(*NESTED)) == [NESTED]
    assert not says_done(write(*NESTED))


@every_syntax
def test_a_call_after_a_made_up_result_is_void(write):
    for result in ("<tool_response>\nold\n</tool_response>", "Observation: old", "[TOOL_RESULTS]old"):
        assert found(f"{write(*READ)}\n{result}\n{write(*LIST)}") == [READ]


@every_syntax
def test_a_call_that_is_only_shown_is_nothing(write):
    assert kinds(f"For example, a call looks like this:\n\n{write(*LIST)}\n") == []
    assert kinds(f"````markdown\n{write(*LIST)}\n````") == []
    assert kinds("\n".join("> " + line for line in write(*LIST).splitlines())) == []


@every_syntax
def test_an_unknown_tool_never_runs(write):
    assert found(write("remove_all", {"command": "ls"})) == []


@every_syntax
def test_a_missing_argument_is_a_fault(write):
    assert kinds(write("write_file", {"path": "keep.txt"})) == ["bad_arguments"]


@every_syntax
def test_no_prefix_is_a_different_call(write):
    for call in (LIST, EDIT, NESTED):
        text = write(*call)
        for end in range(len(text)):
            assert found(text[:end]) in ([], [call]), text[:end]


@every_syntax
def test_a_call_cut_inside_a_value_is_a_fault_with_its_text(write):
    text = write(*WRITE)
    (fault,) = recover_attempts(text[: text.index("two")])
    assert (fault.kind, fault.name) == ("cut_off", "write_file")
    assert fault.raw.endswith("one, {")


FRAGMENTS = [
    *"{}[]()<>\"'`\\,:=\n #$",
    *("```", "```bash\n", "```json\n", "\n```\n", '"""', "~~~", "<<EOF\n", "\r\n", "DONE:", "Observation:"),
    *("<tool_call>", "</tool_call>", "<think>", "</think>", "<tools>", "</tools>", "<tool_response>"),
    *("run_shell", "read_file", "command", '"name"', '"arguments"', "Action: ", "Action Input: ", "print("),
    *("<function=run_shell>", "<parameter=command>", "</parameter>", "</function>", "<|message|>", "\\u"),
    *("to=functions.", "[TOOL_CALLS]", "<escape>", "rm -r ", "ls"),
]
awkward = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=4), max_size=12).map("".join)


@settings(max_examples=400)
@given(st.sampled_from(sorted(ESCAPED)), awkward, st.data())
def test_any_string_survives_and_no_prefix_changes_it(syntax, content, data):
    call = ("write_file", {"path": "f", "content": content})
    text = ESCAPED[syntax](*call)
    assert found(text) == [call]
    assert found(text[: data.draw(st.integers(0, len(text)))]) in ([], [call])


@settings(max_examples=300)
@given(st.sampled_from(sorted(RAW)), awkward, st.data())
def test_raw_text_survives_and_no_prefix_changes_it(syntax, content, data):
    content = "x" + content.replace("<escape>", "").replace("parameter", "other") + "x"
    call = ("write_file", {"path": "f", "content": content})
    text = RAW[syntax](*call)
    assert found(text) == [call]
    assert found(text[: data.draw(st.integers(0, len(text)))]) in ([], [call])


@settings(max_examples=600)
@given(st.lists(st.sampled_from([*FRAGMENTS, "\ud83d", "\0"]), max_size=30).map("".join))
def test_no_text_raises_and_every_result_can_be_stored(text):
    for attempt in recover_attempts(text):
        attempt.model_dump_json()
    assert text.startswith(cut_invented(text))
    assert len(clean_summary(text)) <= len(text)
    assert recover(f"<think>{text.replace('</think>', '')}") == []
