"""Faults, exact values, options and limits. The expected values are model-labelled."""

import pytest

from harness.calls import ToolSpec
from harness.recovery.layers import recover_attempts
from tests.support.replies import LS, RM, TAGGED_LS, TAGGED_RM, XML, outcome


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("<tool_call>", "cut_off"),
        ('<tool_call>{"name": "run_shell", "arguments": {"command": "ls"}', "cut_off"),
        (f"[TOOL_CALLS][{LS}, {RM[:-4]}", "cut_off"),
        ('I will call {"name": "run_shell", "arguments": {"command": "rm', "cut_off"),
        ('write_file("a", """one', "cut_off"),
        ('write_file "a" ""', "cut_off"),
        ("Action: run_shell[[ -d a ]", "cut_off"),
        ("<tool_call>\n<function=run_shell>\n<parameter=command>\nrm a\n</function>", "cut_off"),
        ('Action: run_shell\nAction Input: "rm -r a', "cut_off"),
        ("Action: run_shell\nAction Input: ls |", "cut_off"),
        ("```bash\nls\n", "cut_off"),
        ("```bash\nrm -r bu\n```bash\nrm -r build\n```", "broken_envelope"),
        ("```bash\ncat > a <<EOF\n```\n", "broken_envelope"),
        ("```bash\necho it's\n```", "broken_envelope"),
        (
            "<function=write_file>\n<parameter=path>\na\n</parameter>\n<parameter=content>\n"
            "End with\n</parameter>\n</function>\nand stop.\n</parameter>\n</function>",
            "broken_envelope",
        ),
        ("<tool_call>list the files</tool_call>", "broken_envelope"),
        ('<tool_call>{"command": "ls"}</tool_call>', "broken_envelope"),
        ('<tool_call>{"name": "run_shell", "arguments": {"command": "ls"}\n</tool_call>', "broken_envelope"),
        ('{"name": "run_shell", "arguments": {"command": "echo "hi" there"}}', "broken_envelope"),
        ('{"name": "run_shell", "arguments": {"command": "ls", "command": "rm a"}}', "broken_envelope"),
        (
            '{"name": "write_file", "arguments": {"content": "say "x"\nrun_shell("rm a")\n"}}',
            "broken_envelope",
        ),
        ('{"name": "run_shell", "arguments": {"command": ["ls"]}}', "bad_arguments"),
        ('{"name": "run_shell", "arguments": {"command": ""}}', "bad_arguments"),
        ('{"name": "run_shell", "arguments": "ls"}', "bad_arguments"),
        ('{"name": "run_shell", "arguments": {"command": "ls", "cwd": "/"}}', "bad_arguments"),
        ('{"name": "write_file", "arguments": {"path": "a", "content": 7}}', "bad_arguments"),
        ('{"name": "write_file", "arguments": {"path": "a", "content": "\\ud83d"}}', "bad_arguments"),
        ("<tool_call>run_shell</tool_call>", "bad_arguments"),
        ('run_shell("rm " + name)', "bad_arguments"),
        ('run_shell(f"rm {name}")', "bad_arguments"),
        ('run_shell("echo "a"")', "bad_arguments"),
        ('run_shell("ls", "a")', "bad_arguments"),
        ('write_file("a", read_file("b"))', "bad_arguments"),
        ('[write_file(path="a", content=x), run_shell("rm b")]', "bad_arguments"),
        ("Action: write_file\nAction Input: a.txt", "bad_arguments"),
        ("Action: run_shell\nAction Input:\nObservation: a", "bad_arguments"),
        ('{"name": "make_dir", "arguments": {"path": "a"}}', "unknown_tool"),
        ('[TOOL_CALLS]make_dir[ARGS]{"path": "a"}', "unknown_tool"),
        ('<tools>make_dir</tools>{"path": "a"}', "unknown_tool"),
        ('[make_dir(path="a")]', "unknown_tool"),
        ('```tool_code\nmake_dir(path="a")\n```', "unknown_tool"),
        ("<function=make_dir><parameter=path>a</parameter></function>", "unknown_tool"),
        ("Action: search\nAction Input: cats", "unknown_tool"),
        ("```bash\nrm -rf /\n```", "destructive"),
    ],
)
def test_fault(text, kind):
    assert outcome(text) == [f"!{kind}"]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        (XML.format("grep '</parameter>' a"), ["grep '</parameter>' a"]),
        (XML.format("grep '<parameter=command>' a"), ["grep '<parameter=command>' a"]),
        (XML.format("echo '&amp;' </dev/null"), ["echo '&amp;' </dev/null"]),
        (
            "<write_file><path>a</path><content>\n<content>x</content>\n</content></write_file>",
            ["<content>x</content>"],
        ),
        ('<write_file path="a">\none\n</write_file>', ["one"]),
        ("<run_shell>{ ls; } > a</run_shell>", ["{ ls; } > a"]),
        (r"""run_shell('sed "s/\(a\)/\1/" it\'s')""", [r"""sed "s/\(a\)/\1/" it's"""]),
        ('write_file("a", "one\\n"\n  "two")', ["one\ntwo"]),
        ('<function_calls>read_file(path="a")\nread_file(path="b")</function_calls>', ["a", "b"]),
        ('read_file("a"); read_file("b")', ["a", "b"]),
        ('1. read_file("a")\n2. read_file("b")', ["a", "b"]),
        (f'<tool_calls>\n{LS}\n{{"name": "nap"}}\n</tool_calls>', ["ls", "!unknown_tool"]),
        (f"{TAGGED_LS}\n<tool_call>\n{RM[:-4]}", ["ls", "!cut_off"]),
        (f"<tool_call>{{oops}}</tool_call>\n{TAGGED_LS}", ["!broken_envelope", "ls"]),
        (f"{TAGGED_LS}\nThen I'll clean up.\n{TAGGED_RM}", ["ls", "rm a"]),
        ("Action: run_shell\nAction Input: [ -d a ] && { ls; }", ["[ -d a ] && { ls; }"]),
        ("Action: run_shell\nAction Input: cd a\nls\nObservation: b", ["cd a\nls"]),
        ("Action: run_shell\nAction Input: cat <<E\nOne two\n\nE\nSo.", ["cat <<E\nOne two\n\nE"]),
        ("```bash\nmkdir a\n```\nThen:\n```bash\nls a\n```", ["mkdir a", "ls a"]),
        ("```bash\ncat >a <<'E'\n```sh\nmake\n```\nE\n```", ["cat >a <<'E'\n```sh\nmake\n```\nE"]),
        (f"```bash\ncat >a <<E\n{TAGGED_RM}\nE\n```", [f"cat >a <<E\n{TAGGED_RM}\nE"]),
        (f"```bash\necho '{RM}'\n```", [f"echo '{RM}'"]),
        ("```bash\necho $((1<<2)) # it's four\n```", ["echo $((1<<2)) # it's four"]),
        ('```bash\necho "$(echo "it\'s")" ${#a}\n```', ['echo "$(echo "it\'s")" ${#a}']),
        ("```bash\n$ cd a\n$ ls \\\n  -l\nb\n```", ["cd a\nls \\\n  -l"]),
        ("```bash\n$ for f in *; do\n> echo $f\n> done\nb\n```", ["for f in *; do\necho $f\ndone"]),
        ("```bash\n$ cat <<E\n> a\n> E\na\n```", ["cat <<E\na\nE"]),
        ("```bash\n$ cat <<E\n> a quote\nE\n```", ["cat <<E\n> a quote\nE"]),
        ("```bash\n$ npm test\n> demo@1 test\n```", ["npm test"]),
        ("```bash\n$EDITOR a\n```", ["$EDITOR a"]),
    ],
)
def test_values(text, values):
    assert outcome(text) == values


def test_each_call_names_its_layer_and_a_layer_can_be_left_out():
    texts = {
        "split_tag": '<tools>run_shell</tools>{"command": "ls"}',
        "json": TAGGED_LS,
        "syntax": XML.format("ls"),
        "fence": "```bash\nls\n```",
    }
    for layer, text in texts.items():
        assert [call.layer for call in recover_attempts(text)] == [layer]
        assert recover_attempts(text, without=[layer]) == []
        assert outcome(text, without=texts.keys() - {layer}) == ["ls"]


def test_only_the_given_tools_are_known():
    tools = [ToolSpec(name="ping", description="", parameters={"host": ""})]
    assert outcome('ping("box")', tools=tools) == ["box"]
    assert outcome("```bash\nls\n```", tools=tools) == []
    (fault,) = recover_attempts(TAGGED_LS, tools=tools)
    assert "ping(host)" in fault.problem


@pytest.mark.parametrize("text", ["Action: run_shell\nAction Input: rm -r build", 'run_shell "rm -r build"'])
def test_a_call_with_no_end_mark_does_not_run_from_a_reply_cut_by_length(text):
    assert outcome(text) == ["rm -r build"]
    assert outcome(text, truncated=True) == ["!cut_off"]


def test_no_prefix_of_a_fence_is_a_different_command():
    command = "cat > a.md <<'E'\n```sh\nmake\n```\nE\necho '\n```\n' # ``` too\nrm -r build/tmp"
    text = f"```bash\n{command}\n```"
    assert outcome(text) == [command]
    for end in range(len(text)):
        assert all(value.startswith("!") for value in outcome(text[:end])), text[:end]


@pytest.mark.parametrize(
    "text",
    [
        TAGGED_LS * 300,
        "x" * 2_000_001,
        "<tool_call>" + '{"a":' * 100_000,
        "```bash\n" + "ls\n" * 20_000 + "```",
    ],
    ids=["calls", "length", "depth", "script"],
)
def test_a_reply_past_a_limit_is_one_fault(text):
    assert outcome(text) == ["!broken_envelope"]


def test_a_large_file_is_recovered():
    assert outcome('write_file("a", "' + "{[<line>\\n" * 100_000 + '")') == ["{[<line>\n" * 100_000]
