"""Random commands, read at random boundaries, give what plain `bash -c` gives."""

import random
import shlex

import pytest

from sandbox.terminal import execs

pytestmark = pytest.mark.asyncio(loop_scope="module")

WORDS = [
    "a",
    "Bc",
    "it's",
    '"',
    "!",
    "!!",
    "$x",
    "`",
    "\\",
    "\\n",
    "%s",
    "~",
    "^",
    "<",
    "#",
    ";",
    "&",
    "\t",
    "\n",
]
WORDS += [" ", "é", "✓", "𝄞", "7770;", "]", "*", "EOF ", "x" * 200]


class RandomSize:
    def __init__(self, chance):
        self._chance = chance

    def __index__(self):
        return self._chance.choice([1, 1, 2, 3, 7, 20, 50, 4096])


def random_command(chance, depth=0):
    text = "".join(chance.choices(WORDS, k=chance.randrange(6)))
    word, code = shlex.quote(text), chance.choice([0, 1, 2, 126, 127, 255])
    simple = [
        f"printf %s {word}",
        f"echo {word} >&2",
        f'{{ v={word}; echo "${{#v}} $v"; }}',
        f"cat <<'END'\n{text}\nEND\n:",
        f"(exit {code})",
        f"seq {chance.randrange(60)}",
        f"echo {code} # it's ) a remark\n:",
        "false; echo $?",
    ]
    if depth > 2 or chance.random() < 0.25:
        return chance.choice(simple)
    first, second = random_command(chance, depth + 1), random_command(chance, depth + 1)
    return chance.choice(
        [
            f"{first}; {second}",
            f"{first}\n{second}",
            f"{first} && {second}",
            f"{first} || \\\n{second}",
            f"{{ {first}; }} 2>&1 | tr a-z A-Z",
            f"( {first} ) >/dev/null; {second}",
            f"( set -e; {first}; {second} )",
            f"if {first}; then {second}; fi",
            f"for i in 1 2; do {first}; done",
            f"{{ f{depth}() {{ {first}; return {code}; }}; f{depth}; }}",
        ]
    )


@pytest.mark.parametrize("seed", range(2))
async def test_random_commands_match_plain_bash(terminal, monkeypatch, seed):
    chance = random.Random(seed)
    commands = [random_command(chance) for _ in range(50)]
    expected = [await terminal.helper(f"bash -c {shlex.quote(text)} 2>&1", timeout=30) for text in commands]
    monkeypatch.setattr(execs, "_READ_BYTES", RandomSize(chance))
    for command, plain in zip(commands, expected, strict=True):
        streamed = []
        result = await terminal.run(command, timeout=30, on_output=streamed.append)
        assert (result.exit_code, result.output.encode()) == plain, command
        assert "".join(streamed) == result.output, command
