"""The lines that differ between two versions of a text file."""

import subprocess
import tempfile
from pathlib import Path

MAX_TEXT_SIZE = 1024 * 1024
_TIME_LIMIT = 5
_NO_FINAL_NEWLINE = b"\\ No newline at end of file\n"


def is_text(content: bytes) -> bool:
    return len(content) <= MAX_TEXT_SIZE and b"\0" not in content


def unified_diff(old: bytes, new: bytes) -> list[str] | None:
    """Hunks to read, or None if they cannot be had. Bytes that are not UTF-8 are escaped."""
    hunks = hunks_between(old, new) if old else _marked(b"+", new)
    return None if hunks is None else hunks.decode(errors="backslashreplace").split("\n")[:-1]


def hunks_between(old: bytes, new: bytes) -> bytes | None:
    """A unified diff without its file headers, or None if it cannot be had."""
    if bool(old) != bool(new):
        lines = _marked(b"-" if old else b"+", old or new)
        span = b"1,%d" % lines.count(b"\n")
        header = b"@@ -%s +%s @@\n" % ((span, b"0,0") if old else (b"0,0", span))
        return header + lines + _NO_FINAL_NEWLINE * (not (old or new).endswith(b"\n"))
    # difflib can take minutes on a large file; diff is near linear, and can be stopped.
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "old").write_bytes(old)
        try:
            command = ["diff", "-a", "-u", f"{scratch}/old", "-"]
            done = subprocess.run(command, input=new, capture_output=True, timeout=_TIME_LIMIT)
        except (OSError, subprocess.TimeoutExpired):
            return None
    return None if done.returncode > 1 else done.stdout.split(b"\n", 2)[-1]


def _marked(mark: bytes, text: bytes) -> bytes:
    return b"".join(mark + line + b"\n" for line in text.removesuffix(b"\n").split(b"\n")) if text else b""
