"""Whether a command plainly only reads. A wrong no costs a fork, so whatever is in doubt gets one."""

import re

from harness.shell_syntax import SimpleCommand, parses, simple_commands

_READERS = frozenset(
    ": [ basename cat cd cmp column comm cut date df diff dirname du echo egrep exit export false fgrep free"
    " grep head hostname id jq ls md5sum nl od paste printenv printf ps pwd read readlink realpath rev seq"
    " sha1sum sha256sum sleep stat tac tail test tr true type uname wc which whoami yes".split()
)
_WRITING_OPTIONS = {
    "find": r"-(delete|exec|ok|fls|fprint).*",
    "sort": r"-[^-]*o.*|--(o|com).*",
    "tree": r"-[^-]*[oR].*",
    "git": r"--output.*|-O.*|--open.*",
}
_GIT_READERS = frozenset("blame diff grep log ls-files rev-parse shortlog show status".split())
_SED_PRINT = re.compile(r"[\d,$]+p")
_NO_FILES = ("/dev/null", "/dev/stdout", "/dev/stderr")
# Redirections that the parser does not count as writes: `>&file` and `<>file`.
_ODD_REDIRECTION = re.compile(r">&\s*+(?![\d-](?![^\s;|&)]))|<>")


def only_reads(command: str) -> bool:
    if not parses(command) or _ODD_REDIRECTION.search(command):
        return False
    if "<<" in command and re.search(
        r"`|\$\(", command
    ):  # the parser misses some of these in a here-document
        return False
    return all(map(_reads, simple_commands(command) or ()))


def _reads(command: SimpleCommand) -> bool:
    if not command.words or any(path not in _NO_FILES for path in command.writes):
        return False
    program, *arguments = command.words
    if program == "sed":
        is_print = arguments[:1] == ["-n"] and len(arguments) > 1 and _SED_PRINT.fullmatch(arguments[1])
        return bool(is_print) and not any(word.startswith(("-", "$", "`")) for word in arguments[2:])
    if program == "uniq":  # a second file would be its output
        return all(word.startswith("-") for word in arguments)
    if program == "git" and _GIT_READERS.isdisjoint(arguments[:1]):
        return False
    if writing := _WRITING_OPTIONS.get(program):
        return not any(re.fullmatch(rf"{writing}|[$`].*", word, re.DOTALL) for word in arguments)
    return program in _READERS
