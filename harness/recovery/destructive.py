"""The guard on fenced commands: a block in prose is too weak a sign of intent for wiping things out.

It prevents accidents only. The container is the security boundary.
"""

import posixpath
import re
from collections.abc import Sequence

from harness.shell_syntax import SimpleCommand, simple_commands

_CWD = "/workspace"
"""Stands for the shell's folder, which is not known here."""

_CRITICAL_PATH = re.compile(
    r"/(?:bin|boot|dev|etc|home|lib\w*|media|mnt|opt|proc|root|run|sbin|srv|sys|usr|var|workspace)?"
    r"|/(?:usr|home)/[^/]+|/var/lib|/(?:bin|boot|lib|sbin|usr/s?bin)/.*|/etc/(?:passwd|shadow|group|sudoers|fstab)"
    r"|/(?:root|workspace)/\.(?:git|ssh)"
)
_DISK = re.compile(r"/dev/(?:[shv]d[a-z]|xvd|nvme|mmcblk|loop|dm-|md\d|mapper/|r?disk|k?mem$)|/proc/sysrq")
_SHELLS = {"sh", "bash", "dash", "zsh", "ksh"}
_POWER = {"shutdown", "reboot", "halt", "poweroff"}
_DISK_TOOLS = re.compile(r"mkfs.*|mke2fs|mkswap|wipefs|blkdiscard|[cs]?fdisk|sgdisk|parted|shred")
_FIND_TESTS = re.compile(
    r"-(?:i?name|i?path|i?regex|i?wholename|[acm](?:time|min)|newer.*|size|empty|user|perm)"
)

# Programs that run another, each with its options that take a value.
_LAUNCHERS = {
    "sudo": "-u -g -C -D",
    "doas": "-u",
    "env": "-u -C",
    "nice": "-n",
    "ionice": "-c -n",
    "timeout": "-s -k",
    "xargs": "-I -n -P -d -L -a",
    **dict.fromkeys(("nohup", "time", "exec", "command", "builtin", "setsid", "stdbuf", "busybox"), ""),
}


def destructive_effect(script: str, depth: int = 0) -> str | None:
    """What the script would do that is hard to take back, or None."""
    commands = simple_commands(script)
    if commands is None or depth > 3:
        return "is too long or too deeply nested to check"
    folder, before = _CWD, SimpleCommand(())
    for written in commands:
        command = written._replace(words=_without_launchers(written.words))
        if command.program in ("cd", "pushd"):
            folder = _resolve(next(iter(_operands(command.words[1:])), "~"), folder)[:256]
        inner = _inner_script(command)
        found = destructive_effect(inner, depth + 1) if inner else None
        found = (
            found
            or _damage_to_files(command, before, folder)
            or _damage_to_machine(command, before)
            or _damage_to_git(command)
        )
        if found:
            return found
        before = command
    return None


def _without_launchers(words: Sequence[str]) -> tuple[str, ...]:
    at = 0
    while at < len(words) and (value_options := _LAUNCHERS.get(words[at].rpartition("/")[2])) is not None:
        at += 1
        while at < len(words) and re.match(r"-|\w+=|[\d.]+[smhd]?$", words[at]):
            if words[at - 1 : at + 1] == ("command", "-v"):
                return ()
            at += 2 if words[at] in value_options.split() else 1
    return tuple(words[at:])


def _inner_script(command: SimpleCommand) -> str | None:
    if command.program == "eval":
        return " ".join(command.words[1:])
    if command.program in _SHELLS or command.program == "su":
        pairs = zip(command.words, command.words[1:], strict=False)
        return next((script for flag, script in pairs if re.fullmatch(r"-[a-z]{0,4}c", flag)), None)
    return None


def _operands(arguments: Sequence[str]) -> list[str]:
    return [word for word in arguments if word and not word.startswith("-")]


def _has_flag(arguments: Sequence[str], letters: str, *long: str) -> bool:
    short = "".join(word for word in arguments if word.startswith("-") and not word.startswith("--"))
    return any(letter in short for letter in letters) or any(name in arguments for name in long)


def _resolve(path: str, folder: str) -> str:
    path = re.sub(r"^(?:~\w*|\$HOME\b|\$\{HOME\})", "/root", path)
    path = re.sub(r"^(?:\$PWD\b|\$\{PWD\}|\$\(pwd\)|`pwd`)", ".", path)
    path = re.sub(r"^\$(?:\w+|\{\w+\})(?=/\*?$)", "", path)  # "$dir/*" is "/*" if dir was never set
    return posixpath.normpath(posixpath.join(folder, path)).replace("//", "/")


def _critical_path(paths: Sequence[str], folder: str, *, ignore_cwd: bool = False) -> str | None:
    for path in paths:
        whole = re.sub(r"/(?:\.?\*{1,2}|\*\.\*|\{.*,.*\})$", "", _resolve(path, folder)[:512]) or "/"
        picks_some = "," in path and whole not in ("/", "/usr")  # as in ~/{a,b}
        if _CRITICAL_PATH.fullmatch(whole) and not picks_some and not (ignore_cwd and whole == _CWD):
            return path[:60]
    return None


def _damage_to_files(command: SimpleCommand, before: SimpleCommand, folder: str) -> str | None:
    program, arguments = command.program, command.words[1:]
    operands, target = _operands(arguments), None
    if program in ("rm", "shred"):
        target = _critical_path(operands, folder)
        if not operands and command.piped and before.program == "find":
            target = _critical_find_root(before.words[1:], folder)
    elif program == "find" and {"-delete", "rm", "/bin/rm", "shred"} & set(arguments):
        target = _critical_find_root(arguments, folder)
    elif program == "mv":
        moved = [] if _has_flag(arguments, "t") else operands[:-1]
        target = _critical_path(moved, folder, ignore_cwd=operands[-1:] != ["/dev/null"])
    elif program == "rsync" and any(word.startswith("--delete") for word in arguments):
        target = _critical_path(operands[-1:], folder)
    elif program in ("chmod", "chown", "chgrp") and _has_flag(arguments, "R", "--recursive"):
        target = _critical_path(operands, folder, ignore_cwd=True)
        return f"changes the rights of everything in {target}" if target else None
    return f"wipes out {target}" if target else None


def _critical_find_root(arguments: Sequence[str], folder: str) -> str | None:
    """The critical path that a `find` lists whole. Any test narrows it to a chore, except from the root."""
    first_option = next((i for i, word in enumerate(arguments) if word.startswith(("-", "(", "!"))), None)
    places = arguments[:first_option] or ["."]
    if any(_FIND_TESTS.fullmatch(word) for word in arguments):
        return "/" if "/" in places else None
    return _critical_path(places, folder)


def _damage_to_machine(command: SimpleCommand, before: SimpleCommand) -> str | None:
    program, arguments = command.program, command.words[1:]
    written = [*command.writes, *(word[3:] for word in arguments if program == "dd" and word[:3] == "of=")]
    if program in ("tee", "truncate") or (_DISK_TOOLS.fullmatch(program) and "-l" not in arguments):
        written += arguments
    elif program == "cp":
        written += arguments[-1:]
    for path in written:
        unknown_disk = program.startswith("mkfs") and path.startswith("$")
        if unknown_disk or _DISK.match(path) or re.fullmatch("/etc/(?:passwd|shadow|sudoers)|/boot/.+", path):
            return f"writes over {path[:60]}"
    power = program in _POWER or (program == "systemctl" and _POWER & set(arguments))
    if power or (program in ("init", "telinit") and arguments in (("0",), ("6",))):
        return "shuts the machine down"
    if program == "killall5" or (program == "kill" and arguments[-1:] in (("-1",), ("1",))):
        return "kills every process"
    if command.piped and program == command.function:
        return "is a fork bomb"
    fetched = command.piped and before.program in ("curl", "wget")
    if program in _SHELLS and (fetched or any(re.match(r"[$<]\((?:curl|wget) ", word) for word in arguments)):
        return "runs a downloaded script unseen"
    return "removes every cron job" if program == "crontab" and "-r" in arguments else None


def _damage_to_git(command: SimpleCommand) -> str | None:
    if command.program != "git":
        return None
    at, words = 1, command.words
    while at < len(words) and words[at].startswith("-"):
        at += 2 if words[at] in ("-C", "-c") else 1
    verb, arguments = words[at] if at < len(words) else "", words[at + 1 :]
    forced = _has_flag(arguments, "f", "--force") and not _has_flag(arguments, "n", "--dry-run")
    if (verb == "reset" and "--hard" in arguments) or (verb == "clean" and forced):
        return "throws away uncommitted work"
    return "overwrites the remote's history" if verb == "push" and forced else None
