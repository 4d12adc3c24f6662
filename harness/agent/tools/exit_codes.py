"""What an exit code means."""

import re

from harness.shell_syntax import SimpleCommand, deciding_commands
from sandbox.results import CommandResult

_HINTS = {
    2: "That usually means a syntax error, a wrong option or a missing file. Correct the command.",
    124: "It timed out. Make it do less, or run it in the background.",
    126: "The file is not executable: run chmod +x on it, or run it with its interpreter.",
    127: "The command was not found: check its spelling, put ./ before a script, or use another program.",
    128: "git refused. Check that you are inside the repository, and read its message.",
    130: "It was interrupted. Try a way that ends by itself.",
    137: "It was killed, most likely for using too much memory. Work on less at a time.",
    139: "It crashed with a segmentation fault. Look for the bug, or use another program.",
}

# For these, exit code 1 is the answer "no".
_PREDICATES = {"grep", "egrep", "fgrep", "zgrep", "rg", "pgrep", "diff", "cmp", "test", "[", "[[", "which"}
_GIT_PREDICATE = re.compile(r"git(?: -[Cc] \S+| --\S+)* (?:diff|grep|check-ignore)\b")
# These never fail without naming themselves, so silence clears them.
_NAME_THEMSELVES = {
    "cd",
    "echo",
    "printf",
    "cat",
    "ls",
    "mkdir",
    "touch",
    "cp",
    "mv",
    "rm",
    "sort",
    "wc",
    "head",
}


def exit_code_hint(exit_code: int) -> str:
    return _HINTS.get(exit_code, "Read its error message, fix the cause, and try again.")


def answered_no(command: str, result: CommandResult) -> bool:
    """Whether exit code 1 came from a `grep`, `diff` or `test` that did its job."""
    if result.exit_code != 1 or result.timed_out:
        return False
    suspects = deciding_commands(command)
    if not any(map(_is_predicate, suspects)) or not all(
        _is_predicate(one) or one.program in _NAME_THEMSELVES for one in suspects
    ):
        return False
    names = "|".join({"bash", *_NAME_THEMSELVES})
    return not re.search(rf"(?m)^-?(?:{names}): ", result.output)


def _is_predicate(command: SimpleCommand) -> bool:
    program = command.words[0].removeprefix("/usr").removeprefix("/bin/") if command.words else ""
    return program in _PREDICATES or bool(_GIT_PREDICATE.match(" ".join(command.words)))
