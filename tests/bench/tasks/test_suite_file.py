import json
from collections import Counter
from contextlib import suppress

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bench.suite import load_suite, select
from bench.tasks.suite_file import MAX_BYTES
from bench.tasks.task import SuiteError

CLEAN = """\
version: 1
tasks:
  - id: one
    category: shell
    level: easy
    instruction: make café.txt
    verify: |
      set -e
      test -f café.txt
    question: true
"""
GOOD = "instruction: do it, verify: 'true'"


def load(folder, text, name="suite.yaml"):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_suite(str(folder / name))


def test_smoke_is_four_categories_by_three_levels():
    grid = Counter((task.category, task.level) for task in load_suite("smoke"))
    categories, levels = ("shell", "code", "git", "multi"), ("easy", "medium", "hard")
    assert grid == {(category, level): 1 for category in categories for level in levels}


def test_everyday_is_two_halves_that_share_no_task():
    dev, test = load_suite("dev"), load_suite("everyday-test")
    assert load_suite("everyday") == dev + test
    assert min(len(dev), len(test)) >= 60
    assert not {task.instruction for task in dev} & {task.instruction for task in test}
    assert sum(task.question for task in dev + test) >= len(dev + test) / 5


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("instruction", "Instruction").replace("tasks", "Tasks").replace("easy", "Easy"),
        CLEAN.removeprefix("version: 1\ntasks:\n"),
        CLEAN + "    setup:\n    solution: null\n  -\n\n",
        "shared: &easy {level: easy}\n" + CLEAN.replace("level: easy", "<<: *easy"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, text):
    (task,) = load(tmp_path, text)
    assert [task] == load(tmp_path, CLEAN)
    assert (task.verify, task.question, task.setup) == ("set -e\ntest -f café.txt", True, "")


def test_json_lines_read_like_yaml(tmp_path):
    line = json.dumps(yaml.safe_load(CLEAN)["tasks"][0])
    assert load(tmp_path, f"\ufeff{line}\r\n\r\n", "suite.JSONL") == load(tmp_path, CLEAN)
    assert load(tmp_path, line.encode("utf-16"), "suite.jsonl") == load(tmp_path, CLEAN)


def test_yaml_does_not_turn_commands_or_ids_into_other_types(tmp_path):
    first, second = load(tmp_path, "- {id: 007, instruction: no, verify: true}\n- {" + GOOD + "}")
    assert (first.id, first.instruction, first.verify, second.id) == ("007", "no", "true", "suite-2")


PIN = "a==1 --hash=sha256:" + "0" * 64
MERGE_BOMB = "m0: &m0 {a: b}\n" + "".join(f"m{n + 1}: &m{n + 1} {{<<: [*m{n}, *m{n}]}}\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("- {id: a, instruction: do it}", "task 'a': verify is missing"),
        ("- {" + GOOD + "}\n- {verify: x, instruction: ' '}", "task 2: instruction is missing or empty"),
        ("- {id: a, set_up: x, " + GOOD + "}", "task 'a': there is no field 'set_up'"),
        ("- id: a\n  instruction: x\n  verify: [ -f x ]", "task 'a': verify must be text"),
        ("- {id: a, question: maybe, " + GOOD + "}", "task 'a': question is wrong"),
        ('- {id: a, setup: "\\0", ' + GOOD + "}", "task 'a': setup holds a NUL"),
        (("- {id: a, " + GOOD + "}\n") * 2, "task 'a': id is already used"),
        ("- id: a\n  verify: x\n  verify: y", "line 3 repeats 'verify'"),
        ("- id: a\n\tverify: x", "line 2 is not YAML"),
        ("- instruction: x\n  verify: ! grep -q a b", "line 2 has a value that starts with !"),
        ("- verify: x\n  instruction: close bug #3", "line 2 has a #, which would cut instruction"),
        ("- {setup: !!binary aGk=, " + GOOD + "}", "a value that starts with !"),
        ("- {id: a, workspace: nowhere, " + GOOD + "}", "nowhere' is not a folder"),
        ("- {id: a, workspace: ~/, " + GOOD + "}", "holds your home folder"),
        ("- {project: bottle==1, " + GOOD + "}", "project has 'bottle==1'. Write it as NAME==VERSION --hash"),
        (f"- {{packages: '../{PIN}', {GOOD}}}", "packages has '../a==1"),
        (f'- {{project: "{PIN}\\n{PIN}", {GOOD}}}', "project must be one"),
        (f"- {{project: '{PIN}', workspace: ., {GOOD}}}", "workspace and project each give"),
        ("- {helpers: suite.yaml, " + GOOD + "}", "suite.yaml' is not a .sh or .bash file"),
        ("- {id: a, refusal: x, " + GOOD + "}", "there is no field 'refusal'"),
        ("version: 2\ntasks: []", "Upgrade codriver"),
        ("tasks: {a: b}", "must be a list"),
        ("- just words", "task 1 must have fields"),
        ("", "holds no tasks"),
        (CLEAN.encode("latin-1"), "not UTF-8"),
        (CLEAN + "    Verify: ls\n", "'Verify' is given twice"),
        ("[" * 1000, "over 16 levels"),
        (MERGE_BOMB + "tasks: [*m40]", "suite.yaml: "),
        ("- {setup: " + "x" * 200_001 + "}", "task 1: setup is over 200,000 characters"),
        ("#" * (MAX_BYTES + 1), "is over 4 MB"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_bad_suite_is_refused_with_file_task_and_field(tmp_path, text, words):
    with pytest.raises(SuiteError) as refusal:
        load(tmp_path, text)
    assert words in str(refusal.value)
    assert str(refusal.value).startswith(str(tmp_path / "suite.yaml"))
    assert "\n" not in str(refusal.value)


def test_a_folders_hidden_files_are_passed_over_and_an_impossible_path_is_refused(tmp_path):
    (tmp_path / "._suite.yaml").write_bytes(b"\0\5\26\7\xff")
    assert load(tmp_path, CLEAN) == load_suite(str(tmp_path))
    with pytest.raises(SuiteError, match=r"cannot be read|There is no suite"):
        load_suite("x" * 300)


def test_a_bad_json_line_is_named(tmp_path):
    with pytest.raises(SuiteError, match="line 3 is not JSON"):
        load(tmp_path, '{"instruction": "a", "verify": "b"}\n\n{"id": \n', "suite.jsonl")


KEYS = st.sampled_from(["id", "instruction", "verify", "question", "level", "tasks", "version", "harbor"])
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)


@given(DATA.map(json.dumps) | st.text("-:[]{}&*!?<a \n'\"|", max_size=20))
def test_any_file_gives_tasks_or_a_refusal(tmp_path_factory, text):
    for name in ("any.yaml", "any.jsonl"):
        with suppress(SuiteError):
            assert all(
                task.instruction and task.verify for task in load(tmp_path_factory.getbasetemp(), text, name)
            )


@given(
    st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\r"), min_size=1).map(str.strip)
)
def test_a_script_comes_through_unchanged(tmp_path_factory, script):
    entry = {"instruction": "x", "verify": "x", "setup": script}
    folder = tmp_path_factory.getbasetemp()
    assert load(folder, json.dumps(entry, ensure_ascii=False), "same.jsonl")[0].setup == script
    assert load(folder, yaml.safe_dump([entry]), "same.yaml")[0].setup == script


def test_filters_combine_and_a_wrong_one_is_refused():
    smoke = load_suite("smoke")
    assert [task.id for task in select(smoke, ids=["git-*", "code-easy"], levels=["Easy"])] == [
        "code-easy",
        "git-easy",
    ]
    with pytest.raises(SuiteError, match=r"No task has the category 'gti'\. The suite has: shell, code"):
        select(smoke, categories=["git", "gti"])
    with pytest.raises(SuiteError, match="together"):
        select(smoke, ids=["git-easy"], levels=["hard"])
