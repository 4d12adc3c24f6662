"""One file's bytes into or out of a sandbox, as the terminal's user and without the terminal. Blocking."""

import threading
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from sandbox.container.container import Container
from sandbox.container.procfs import ContainerView
from sandbox.errors import FileError
from sandbox.exec.programs import InputWriter, Program
from sandbox.limits import MIB
from sandbox.workspace.files.entries import Entry
from sandbox.workspace.files.limits import describe_size

LARGEST_TRANSFER = 64 * MIB
_SECONDS = 120
_LONGEST_PATH = 4096

_PREPARE = """
refuse() { printf %s "$1" >&2; exit 1; }
path=$1
case $path in /*) ;; '~' | '~/'*) path=$HOME${path:1} ;; *) path=${PWD%/}/$path ;; esac
"""
# SIZE MODE REPLACE. The size tells a whole file from one whose sender died.
WRITE = """
[[ $path == */ || -d $path ]] && refuse 'it is a folder'
[[ -e $path && ! -f $path ]] && refuse 'it is not a regular file'
[[ -z $4 && ( -e $path || -L $path ) ]] && refuse 'it exists'
[[ -e $path && ! -w $path ]] && refuse 'permission denied'
[[ -L $path ]] && IFS= read -rd '' path < <(readlink -fn -- "$path")
[[ $path ]] || refuse 'it is a broken link'
mkdir -p -- "${path%/*}/" || exit
draft=${path%/*}/.codriver-$$-$RANDOM
trap 'rm -f -- "$draft"' EXIT
[[ -e $path ]] && { cp -p -- "$path" "$draft" || exit; }
cat >"$draft" || exit
(($(wc -c <"$draft") == $2)) || refuse 'not all of it arrived'
[[ -z $3 || -e $path ]] || chmod "$3" -- "$draft" || exit
mv -f -- "$draft" "$path" && printf %s "$path"
"""
_READ = """
[[ -d $path ]] && refuse 'it is a folder'
[[ -e $path && ! -f $path ]] && refuse 'it is not a regular file'
head -c "$2" <"$path"
"""


@dataclass(frozen=True)
class Copied:
    """What a `cp` did."""

    path: str
    files: int
    size: int
    left_out: Mapping[str, str] = field(default_factory=dict)
    """By path, why."""
    repositories: tuple[str, ...] = ()
    """The git directories that came out."""

    @classmethod
    def of(cls, path: str, entries: Collection[Entry], left_out: Mapping[str, str]) -> "Copied":
        files = sum(entry.kind != "folder" for entry in entries)
        return cls(path, files, sum(entry.size for entry in entries), left_out)


class Transfer:
    def __init__(self, container: Container, view: ContainerView, stop: threading.Event) -> None:
        """Setting `stop` ends what is under way."""
        self.container, self.view, self._stop = container, view, stop

    def upload(self, path: str, content: bytes, *, replace: bool) -> str:
        """Returns its absolute path."""
        if len(content) > LARGEST_TRANSFER:
            raise FileError(f"Cannot write {path}: it is over {describe_size(LARGEST_TRANSFER)}.")
        arguments = str(len(content)), "", "yes" * replace
        written = self.script("write", WRITE, path, *arguments, feed=lambda pipe: pipe.write(content))
        return written.decode(errors="replace")

    def download(self, path: str, limit: int) -> bytes:
        content = self.script("read", _READ, path, str(limit + 1), most=limit + 1)
        if len(content) > limit:
            raise FileError(f"Cannot read {path}: it is over {describe_size(limit)}.")
        return content

    def script(
        self,
        verb: str,
        source: str,
        path: str,
        *arguments: str,
        feed: InputWriter | None = None,
        most: int = 2 * _LONGEST_PATH,
        seconds: float = _SECONDS,
    ) -> bytes:
        """Run bash on `$path`, made absolute, and return its output. Any failure is a FileError."""
        if not path or "\0" in path or len(path) > _LONGEST_PATH:
            raise FileError("That is not a path: it is empty, too long, or holds a NUL character.")
        output, complaint, deadline = bytearray(), bytearray(), time.monotonic() + seconds

        def take(chunk: bytes) -> None:
            output.extend(chunk)
            if len(output) > most:
                raise FileError(f"Cannot {verb} {path}: the sandbox sent more than was asked for.")

        def check_time() -> None:
            if self._stop.is_set() or time.monotonic() > deadline:
                raise FileError(f"Cannot {verb} {path}: it was stopped, or took over {seconds:g} s.")

        def hear(chunk: bytes) -> None:
            complaint.extend(chunk[: _LONGEST_PATH * 2 - len(complaint)])

        command = ["bash", "--norc", "-c", _PREPARE + source, "bash", path, *arguments]
        if Program(self.container, self.view, command).run(feed, take, hear, check_time):
            self.view.require_alive()
            first = complaint.decode(errors="replace").strip().partition("\n")[0]
            raise FileError(f"Cannot {verb} {path}: {first.rpartition(': ')[2].lower() or 'it failed'}.")
        return bytes(output)
