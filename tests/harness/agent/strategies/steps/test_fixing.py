"""Look, then act: edits and explanations of code."""

import pytest

from harness.models import Turn
from tests.support.attempts import attempt, printed
from tests.support.boxes import emptied_box, shared_box  # noqa: F401  (the box)

pytestmark = pytest.mark.asyncio(loop_scope="module")

FILLER = "for n in $(seq 800); do printf 'def f%s():\\n    return 1\\n\\n' $n; done"
PROJECT = f"""\
{{ {FILLER}; printf 'def double(x):\\n    return x + 2\\n\\n'; {FILLER}; }} | sed 's/$/\\r/' > big.py
printf 'from big import double\\ndef check():\\n    assert double(5) == 10\\ncheck()\\n' > test_big.py
cp big.py /tmp/before"""
RIGHT, WRONG = "def double(x):\n    return x * 2", "def double(x):\n    return x * 3"


async def fix(box, **replies):
    return await attempt(box, PROJECT, "the tests fail", "fix", prose=" it adds.", **replies)


async def test_only_the_line_at_stake_is_edited_and_the_run_is_repeated(box):
    played = await fix(box, bash="python3 test_big.py", edit=[WRONG, RIGHT])
    assert (played.ending, played.commands) == (("claimed", None), ["python3 test_big.py"])
    changed = await printed(box, "diff /tmp/before big.py | grep '^[<>]' | cat -A")
    assert changed.splitlines() == ["<     return x + 2^M$", ">     return x * 2^M$"]
    assert max(len(request.messages[-1].text) for request in played.requests) < 2000


async def test_an_edit_that_fixes_nothing_is_not_claimed(box):
    played = await fix(box, bash="python3 test_big.py", edit=WRONG)
    assert played.outcome.status == "stopped"


async def test_a_fix_that_rewrites_the_test_never_runs(box):
    played = await fix(box, bash=["python3 test_big.py", "sed -i s/10/7/ test_big.py"])
    assert (played.outcome.status, played.commands) == ("stopped", [])


@pytest.mark.parametrize(
    ("setup", "replies"),
    [
        ("printf 'ech a b c\\necho d' > b.sh", {"bash": "bash b.sh", "edit": "ech a b c d\necho d"}),
        ("echo '! test -s d' > b.sh", {"bash": ["bash b.sh", "bash b.sh", ": > d"]}),
        ("echo 'exit 1' > b.sh", {"bash": "rm d; bash b.sh", "edit": "exit 0"}),
    ],
    ids=["a complaint that stays", "data destroyed", "damage in the command that shows it"],
)
async def test_what_only_looks_like_a_fix_is_not_claimed(box, setup, replies):
    played = await attempt(box, f"echo x y z > d; {setup}", "fix b.sh", "fix", prose=" so.", **replies)
    assert (played.outcome.status, await printed(box, "cat d")) == ("stopped", "x y z")


async def test_a_change_that_no_script_manages_is_edited_and_a_fix_does_not_confirm_it(box):
    replies = {"bash": ["true", "bash b.sh"], "python": "pass", "edit": "echo a\nexit 0", "prose": " so."}
    played = await attempt(box, "printf 'echo a\\nexit 3\\n' > b.sh", "make b.sh louder", "change", **replies)
    assert (played.ending, await printed(box, "tail -1 b.sh")) == (("stopped", "unconfirmed"), "exit 0")


async def test_a_question_about_a_definition_is_answered_by_reading_when_no_attempts_agree(box):
    played = await attempt(
        box, PROJECT, "where is double()?", "answer", bash="grep -c x big.py", prose="At 2401."
    )
    assert (played.ending, played.outcome.answer, played.commands) == (
        ("stopped", "unconfirmed"),
        "At 2401.",
        [],
    )


async def test_an_explanation_reads_the_definition_and_is_never_claimed(box):
    played = await attempt(box, PROJECT, "what does double() do?", "explain", prose="It adds two.")
    assert (played.ending, played.outcome.answer) == (("stopped", "unconfirmed"), "It adds two.")
    assert "def double(x):\n    return x + 2\n```" in played.requests[-1].messages[-1].text
    assert "big.py, from line 2401" in played.outcome.summary


async def test_an_edit_that_only_silences_the_error_is_not_claimed(box):
    setup = "echo 1 > a; echo 2 > 'b c'; printf 'cp a a.bak\\ncp b c b.bak\\n' > go.sh"
    replies = {"bash": "bash go.sh", "edit": "cp a a.bak\ncp b c b.bak 2>/dev/null || true", "prose": " so."}
    played = await attempt(box, setup, "fix go.sh", "fix", **replies)
    assert played.ending == ("stopped", "unconfirmed")


@pytest.mark.parametrize(
    ("setup", "replies"),
    [
        ("echo 'grep x test.csv' > go.sh", {"bash": "bash go.sh", "edit": "grep -s x test.csv || true"}),
        (
            "printf '#!/bin/sh\\ngrep x absent\\n' > go",
            {"bash": ["sh go", Turn(finish="length"), "sed -i '2s/$/ || true/' go"]},
        ),
        (
            "mkdir d; echo 1 > 'd/b c'; echo 'for f in $(ls d); do cat d/$f; done' > go.sh",
            {"bash": ["bash go.sh", Turn(finish="length"), "mv 'd/b c' ."]},
        ),
    ],
    ids=["a program that writes no files", "a script with no extension", "its input moved away"],
)
async def test_a_failure_that_is_only_made_to_go_away_is_not_claimed(box, setup, replies):
    played = await attempt(box, setup, "fix the script", "fix", prose=" so.", **replies)
    assert played.ending == ("stopped", "unconfirmed")


async def test_a_remedy_is_found_by_the_errors_words_and_starts_in_the_named_folder(box):
    setup = "mkdir site; printf 'all:\\n  touch done\\n' > site/Makefile"
    bash = ["make -C site", " -i 's/^  */\\t/' Makefile"]
    played = await attempt(box, setup, "site is broken", "fix", bash=bash)
    assert (played.ending, await printed(box, "ls site/done")) == (("claimed", None), "site/done")
    assert played.requests[-1].prefill.endswith("site && sed")


async def test_a_settings_file_that_the_error_names_and_that_does_not_parse_is_edited_first(box):
    setup = """echo '{"a": 1,}' > s.json; printf 'import json\\njson.load(open("s.json"))\\n' > go.py"""
    replies = {"bash": ["python3 go.py", Turn(finish="length")], "edit": '{"a": 1}', "prose": " so."}
    played = await attempt(box, setup, "go.py crashes", "fix", **replies)
    assert (played.ending, await printed(box, "cat s.json")) == (("claimed", None), '{"a": 1}')


async def test_a_broken_file_of_secrets_is_not_shown_to_the_model(box):
    program = 'import json\njson.load(open("secrets.json"))'
    setup = f"echo '[hunter2' > secrets.json; echo '{program}' > go.py"
    played = await attempt(box, setup, "go.py crashes", "fix", bash="python3 go.py", prose=" so.")
    assert any("From go.py" in one.messages[-1].text for one in played.requests)
    assert "hunter2" not in str(played.requests)


async def test_a_fix_that_completes_a_half_written_file_is_claimed(box):
    replies = {"bash": ["bash go.sh", Turn(finish="length")], "edit": "exec > out\necho a", "prose": " so."}
    played = await attempt(box, "printf 'exec > out\\nfalse\\n' > go.sh", "fix go.sh", "fix", **replies)
    assert (played.ending, await printed(box, "cat out")) == (("claimed", None), "a")


async def test_a_fix_that_writes_the_program_anew_never_runs(box):
    setup = "printf '%s\\n' 'a=1' 'b=2' 'c=3' 'd=4' 'echo $a $b $c $d' 'ech done' > b.sh"
    bash = ["bash b.sh", "echo 'echo a b c d 1 2 3 4 done' > b.sh"]
    played = await attempt(box, setup, "b.sh fails", "fix", bash=bash)
    assert played.of("rehearsed")[-1].objection == "it replaces most of the program"
    assert (played.outcome.status, played.commands) == ("stopped", [])


@pytest.mark.parametrize("output", ["", " > out"], ids=["printed", "written"])
async def test_for_a_wrong_result_the_edit_that_changes_it_and_breaks_nothing_runs(box, output):
    edits = ["print(2 +  3)", "print(2 * three)", "print(2 * 3)", "print(7)"]
    setup, bash = "echo 'print(2 + 3)' > p.py", f"python3 p.py{output}"
    played = await attempt(box, setup, "p.py should give 6", "fix", bash=bash, prose=" it adds.", edit=edits)
    assert (played.ending, await printed(box, "cat p.py")) == (("stopped", "unconfirmed"), "print(2 * 3)")
    objections = [one.objection for one in played.of("rehearsed")[1:]]
    assert objections == ["the program does the same after it", "the program fails after it", None]


async def test_an_edit_still_runs_if_the_models_own_command_never_showed_the_fault(box):
    setup = "printf 'def f():\\n    return 1\\n' > p.py"
    edit = "def f():\n    return 2"
    await attempt(box, setup, "f in p.py should give 2", "fix", bash="python3 p.py", prose=" 1.", edit=edit)
    assert await printed(box, "cat p.py") == edit


async def test_a_missing_command_inside_a_script_is_a_failure_that_an_edit_can_fix(box):
    played = await attempt(
        box, "echo 'ech hi' > b.sh", "b.sh fails", "fix", bash="bash b.sh", prose=" a typo.", edit="echo hi"
    )
    assert (played.ending, played.commands) == (("claimed", None), ["bash b.sh"])


async def test_an_edit_still_runs_if_the_program_then_logs_a_word_of_error(box):
    edit = "import sys\nprint(2 * 3)\nprint('0 errors', file=sys.stderr)"
    replies = {"bash": "python3 p.py", "prose": " it adds.", "edit": edit}
    await attempt(box, "echo 'print(2 + 3)' > p.py", "p.py should give 6", "fix", **replies)
    assert await printed(box, "cat p.py") == edit


async def test_a_first_command_that_fixes_at_once_keeps_its_place(box):
    replies = {"bash": "sed -i 's/+/*/' p.py", "prose": " it adds.", "edit": "print(2 + 4)"}
    await attempt(box, "echo 'print(2 + 3)' > p.py", "p.py should give 6", "fix", **replies)
    assert await printed(box, "cat p.py") == "print(2 * 3)"


async def test_a_fix_to_the_punctuation_of_every_line_is_no_new_program(box):
    edit = "\n".join(f"print({n})" for n in range(5))
    replies = {"bash": ["python3 p.py", Turn(finish="length")], "prose": " old.", "edit": edit}
    played = await attempt(box, "seq -f 'print %g' 0 4 > p.py", "p.py crashes", "fix", **replies)
    assert (played.ending, await printed(box, "cat p.py")) == (("claimed", None), edit)


async def test_a_wrong_result_is_not_fixed_by_a_new_program(box):
    setup = "printf '%s\\n' a=1 b=2 c=3 d=4 'print(a+b+c+d)' > p.py"
    replies = {"bash": "python3 p.py", "prose": " so.", "edit": "a,b,c,d=1,2,3,4\nprint(6)"}
    await attempt(box, setup, "p.py should give 6", "fix", **replies)
    assert await printed(box, "python3 p.py") == "10"
