"""The folder and exports that pass from one shell to the next."""

import re
import shlex
from pathlib import PurePosixPath

from sandbox.network.variables import without_ours
from sandbox.results import ShellState

_NAME = re.compile(r"(?!__codriver)[A-Za-z_][A-Za-z0-9_]*")
_NOT_CARRIED = {"_", "PWD", "OLDPWD", "SHLVL", "HOSTNAME", "LINES", "COLUMNS", "PS0", "PS2", "PROMPT_COMMAND"}
_EXPORT = re.compile(
    rb"""^(?:export|declare\ -[a-z]+)\ (\w+)= (?: "((?:[^"\\]|\\.)*+)" | \$'((?:[^'\\]|\\.)*+)' )$""",
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_QUOTED_ESCAPE = re.compile(rb'\\(["\\$`])')
_ANSI_ESCAPE = re.compile(rb"\\([0-3][0-7]{2}|.)", re.DOTALL)
_ANSI_LETTERS = bytes.maketrans(b"abEefnrtv", b"\a\b\x1b\x1b\f\n\r\t\v")


def _is_carried(name: str) -> bool:
    return name not in _NOT_CARRIED and _NAME.fullmatch(name) is not None


def _unescape(escape: re.Match[bytes]) -> bytes:
    return bytes([int(escape[1], 8)]) if len(escape[1]) == 3 else escape[1].translate(_ANSI_LETTERS)


def parse_state(saved: bytes) -> ShellState | None:
    """Reads what the prompt hook saved: the folder, `export -p` and a closing word, each ended by NUL."""
    match saved.split(b"\0"):
        case [cwd, listing, b"whole", b""] if cwd.startswith(b"/"):
            exports = {}
            for name, quoted, ansi in _EXPORT.findall(listing):
                value = _QUOTED_ESCAPE.sub(rb"\1", quoted) + _ANSI_ESCAPE.sub(_unescape, ansi)
                if b"\0" not in value:
                    exports[name.decode()] = value.decode(errors="surrogateescape")
            carried = {name: value for name, value in without_ours(exports).items() if _is_carried(name)}
            return ShellState(cwd.decode(errors="surrogateescape"), carried)
    return None


def restore_script(state: ShellState) -> str:
    """Bash that takes the state over. A folder that is gone gives way to its nearest parent."""
    folder = PurePosixPath(state.cwd)
    enter = " || ".join(f"\\builtin cd -- {shlex.quote(str(path))}" for path in (folder, *folder.parents))
    exports = (
        f"\\builtin export {name}={shlex.quote(value)}"
        for name, value in state.exports.items()
        if _is_carried(name)
    )
    return "\n".join(["{", enter, *exports, "} 2>/dev/null"])
