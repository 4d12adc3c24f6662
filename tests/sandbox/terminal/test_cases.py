"""Each case is a few commands in one fresh shell."""

import json
from pathlib import Path

import pytest
import yaml

pytestmark = pytest.mark.asyncio(loop_scope="module")

HERE = Path(__file__).parent
CASES = {
    case["id"]: case["steps"] for case in map(json.loads, (HERE / "shell.jsonl").read_bytes().splitlines())
}
MORE_CASES = yaml.safe_load((HERE / "more_cases.yaml").read_bytes())


@pytest.mark.parametrize("name", CASES)
async def test_shell_case(box, name):
    await follow(box, CASES[name])


@pytest.mark.parametrize("name", MORE_CASES)
async def test_further_case(box, name):
    await follow(box, MORE_CASES[name])


async def follow(box, steps):
    assert steps
    for step in steps:
        assert step.keys() <= {"command", "timeout", "exit", "timed_out", "output", "replaced", "contains"}
        result = await box.run(step["command"], timeout=step.get("timeout", 30))
        seen = f"{step['command'][:200]!r} gave {result}"
        if "exit" in step or "timed_out" in step:
            assert result.timed_out == step.get("timed_out", False), seen
        if step.get("exit") == "nonzero":
            assert result.exit_code, seen
        elif "exit" in step:
            assert result.exit_code == step["exit"], seen
        if "output" in step:
            assert result.output.rstrip("\n") == step["output"], seen
        if "replaced" in step:
            assert result.shell_replaced == step["replaced"], seen
        assert step.get("contains", "") in result.output, seen


async def test_a_large_command_arrives_whole(box):
    lines = "".join(f"line {number} ~<é\\t!\n" for number in range(12_000))
    result = await box.run(f"wc -c <<'EOF'\n{lines}EOF")
    assert result.output == f"{len(lines.encode())}\n"


async def test_a_command_over_the_limit_is_not_run(box):
    result = await box.run("touch ran #" + "x" * 2**20)
    assert result.exit_code == 2 and "over 1 MB" in result.output
    assert (await box.run("ls")).output == ""


async def test_a_flood_keeps_its_ends_and_counts_the_rest(box):
    result = await box.run("seq 100000")
    head, tail = result.output.split(f"[... {result.cut_bytes} bytes cut ...]\n")
    whole = "".join(f"{number}\n" for number in range(1, 100_001))
    assert whole.startswith(head) and whole.endswith("\n" + tail)
    assert len(head) + result.cut_bytes + len(tail) == len(whole)
    assert 15_000 < len(result.output) < 17_000


async def test_state_holds_awkward_folders_and_values(box):
    value = "a \"b\" 'c' $d `e` \\ \n\t\x01\x1b\x7f é"
    await box.run("mkdir $'odd\\n one' && cd odd*; export PLAIN='x\"$y\\z' EMPTY= UNSET; hidden=1")
    await box.run(f"IFS= read -rd '' ODD <<'EOF'\n{value}\nEOF\nexport ODD BYTES=$'\\xff'")
    state = await box.shell_state()
    assert state.cwd.endswith("/odd\n one")
    expected = {"PLAIN": 'x"$y\\z', "EMPTY": "", "ODD": value + "\n", "BYTES": "\udcff"}
    assert expected.items() <= state.exports.items()
    assert not {"hidden", "UNSET", "PWD", "GIT_PAGER"} & set(state.exports)
    await box.run("exit")
    assert await box.shell_state() == state
