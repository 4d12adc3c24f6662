import shlex
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.shell_syntax import MAX_SCRIPT, LineReader, SimpleCommand, simple_commands


def test_commands_come_in_order_with_their_pipes_and_targets():
    assert simple_commands("cd 'a b' && A=1 ls -l | sort > \"$out\" # no\nf() { echo $(id); }") == [
        SimpleCommand(("cd", "a b")),
        SimpleCommand(("ls", "-l")),
        SimpleCommand(("sort",), writes=("$out",), piped=True),
        SimpleCommand(("echo", "$(id)"), function="f"),
        SimpleCommand(("id",), function="f"),
    ]


def test_a_here_document_is_text():
    assert simple_commands("cat <<E > a\nls\nE") == [SimpleCommand(("cat",), writes=("a",))]


def test_deep_nesting_is_read_and_a_long_script_is_not():
    assert simple_commands("( " * 2000 + "ls" + " )" * 2000) == [SimpleCommand(("ls",))]
    assert simple_commands("x" * (MAX_SCRIPT + 1)) is None
    assert simple_commands("a|" * 4000) is None


@given(st.lists(st.text("ab '\"$`\\;|#\n(é", max_size=8), max_size=4))
def test_quoted_words_come_back_as_they_were(words):
    script = shlex.join(["echo", *words])
    assert simple_commands(script) == [SimpleCommand(("echo", *words))]
    reader = LineReader()
    for line in script.split("\n"):
        reader.feed(line)
    assert not reader.unfinished


@pytest.mark.parametrize(
    "script",
    [
        "echo 'a\nb' \"c\nd\"",
        "echo $'it\\'s\n'",
        "cat <<A <<-'B'\n'\nA\n\tb\n\tB",
        "cat <<< a | # why\nwc",
        "echo $(\nls\n) $((1 << 2))",
        "if true; then\nfor f in a; do\necho done\ndone\nfi",
        "case a in\na) ls ;;\nesac",
        "f() {\nls &&\nid\n}",
        "echo it\\'s # it's",
    ],
)
def test_a_command_is_unfinished_exactly_while_bash_says_so(script):
    reader, lines = LineReader(), script.split("\n")
    for count, line in enumerate(lines, 1):
        reader.feed(line)
        bash = subprocess.run(["bash", "-n"], input="\n".join(lines[:count]), text=True, capture_output=True)
        assert reader.unfinished == bool(bash.stderr), line


def test_the_parser_is_loaded_only_for_a_fenced_command():
    script = "import sys, harness.recovery as r; r.recover('hello'); sys.exit('tree_sitter' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
