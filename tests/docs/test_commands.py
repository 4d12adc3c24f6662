"""Every `codriver` command line in the manual names a real command, with flags that it takes."""

import re

from docs.command_reference import walk
from tests.support.checkout import ROOT

COMMAND_LINE = re.compile(r"(?:^ *|`|&& )(codriver(?: [^`#|>&\n]*)?)", re.MULTILINE)
CODE = re.compile(r"```sh\n.*?```|`codriver[^`\n]*`", re.DOTALL)
COMMANDS = {context.command_path: command for command, context in walk()}


def mistakes(line):
    words = re.sub(r"\"[^\"]*\"|'[^']*'", "TEXT", line).partition(" -- ")[0].split()
    path = words.pop(0)
    while hasattr(COMMANDS[path], "commands") and words and words[0][0].islower():
        path += " " + words.pop(0)
        if path not in COMMANDS:
            return [path]
    flags = {"--help", *(flag for each in COMMANDS[path].params for flag in each.opts + each.secondary_opts)}
    return [f"{path} {word}" for word in words if word.startswith("--") and word not in flags]


def test_the_manuals_commands_and_flags_exist():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
    code = "\n".join(block for page in pages for block in CODE.findall(page.read_text()))
    lines = COMMAND_LINE.findall(code)
    assert len(lines) > 100
    assert [mistake for line in lines for mistake in mistakes(line)] == []


def test_a_wrong_command_or_flag_is_found():
    assert mistakes("codriver room shut demo") == ["codriver room shut"]
    assert mistakes('codriver run "ls --all" --json --fast') == ["codriver run --fast"]
