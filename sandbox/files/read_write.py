"""Reading and writing one file. The work is done inside the container, so a link can only lead there."""

import base64
import posixpath
import shlex

from sandbox.container.spec import WORKSPACE
from sandbox.errors import FileError
from sandbox.limits import MIB
from sandbox.terminal import Terminal

WRITABLE = (WORKSPACE, "/root", "/home", "/tmp", "/var/tmp", "/app", "/opt", "/srv")
LARGEST_FILE = 8 * MIB
_SECONDS = 60
_PIECE = MIB // 4  # bash needs many times a script's size in memory

_REFUSE = """
refuse() { printf %s "$1"; exit 1; }
if [[ -d $path ]]; then refuse 'it is a folder'; fi
if [[ -e $path && ! -f $path ]]; then refuse 'it is not a regular file'; fi
"""
_READ = f"""{_REFUSE}
[[ -e $path ]] || refuse 'there is no such file'
head -c {LARGEST_FILE + 1} 2>&1 <"$path"
"""
# Prints the real path of the part that exists, a NUL, and the rest.
_RESOLVE = """
rest=
while [[ $path && ! -e $path && ! -L $path ]]; do rest=/${path##*/}$rest; path=${path%/*}; done
readlink -fn -- "${path:-/}" || exit
printf '\\0%s' "$rest"
"""
_WRITE = f"""{_REFUSE}
exec 2>&1
mkdir -p -- "${{path%/*}}" || exit
printf %s "$content" | base64 -d >|"$path"
"""
_APPEND = _WRITE.replace(">|", ">>")


async def read_file(terminal: Terminal, path: str) -> bytes:
    status, content = await _run(terminal, _READ, path=await _absolute(terminal, path))
    if status:
        raise FileError(f"Cannot read {path}: {_cause(content)}.")
    if len(content) > LARGEST_FILE:
        raise FileError(f"Cannot read {path}: it is over {LARGEST_FILE // MIB} MiB. Use head, tail or grep.")
    return content


async def write_file(terminal: Terminal, path: str, content: bytes) -> None:
    if len(content) > LARGEST_FILE:
        raise FileError(f"Cannot write {path}: the content is over {LARGEST_FILE // MIB} MiB.")
    target = await _writable(terminal, path)
    for offset in range(0, len(content) or 1, _PIECE):
        piece = base64.b64encode(content[offset : offset + _PIECE]).decode()
        status, complaint = await _run(terminal, _APPEND if offset else _WRITE, path=target, content=piece)
        if status:
            raise FileError(f"Cannot write {path}: {_cause(complaint)}.")


async def _writable(terminal: Terminal, path: str) -> str:
    """The one check that every write goes through. Returns the path with its links resolved."""
    absolute = await _absolute(terminal, path)
    if absolute.endswith(("/", "/.")):
        raise FileError(f"Cannot write {path}: it names a folder. Add a file name.")
    status, answer = await _run(terminal, _RESOLVE, path=absolute)
    real, _, missing = answer.decode(errors="surrogateescape").partition("\0")
    if status or ".." in missing.split("/"):
        raise FileError(f"Cannot write {path}: it leads through a broken link or a missing folder.")
    target = posixpath.normpath(real.rstrip("/") + missing or "/")
    if not f"{target}/".startswith(tuple(f"{folder}/" for folder in WRITABLE)):
        shown = path if target == path else f"{path} (which is {target})"
        raise FileError(f"Cannot write {shown}. Files can be written under {', '.join(WRITABLE)}.")
    return target


async def _absolute(terminal: Terminal, path: str) -> str:
    if not path or "\0" in path or len(path) > 4096:
        raise FileError("That is not a path: it is empty, too long, or holds a NUL character.")
    state = await terminal.state()
    if path == "~" or path.startswith("~/"):
        path = state.exports.get("HOME", "/root") + path[1:]
    return posixpath.join(state.cwd, path)


async def _run(terminal: Terminal, script: str, **variables: str) -> tuple[int, bytes]:
    assignments = "".join(f"{name}={shlex.quote(value)}\n" for name, value in variables.items())
    return await terminal.helper(assignments + script, timeout=_SECONDS)


def _cause(complaint: bytes) -> str:
    return complaint[-500:].decode(errors="replace").strip().rpartition(": ")[2].lower() or "it failed"
