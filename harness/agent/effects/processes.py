"""What a command left running, apart from how it was started."""

import posixpath
import re
import shlex
from collections.abc import Iterable

Arguments = tuple[str, ...]
_SHELLS = ("sh", "bash", "dash")


def without_wrappers(processes: Iterable[Arguments]) -> list[Arguments]:
    """Workers with the same arguments count once."""
    distinct = list(dict.fromkeys(processes))
    return [each for each in distinct if not _is_wrapper(each)] or distinct


def process_key(command_line: str) -> Arguments:
    """The same for `python3 -u ./app.py` and `/usr/bin/python app.py`."""
    program, *arguments = (posixpath.basename(word.rstrip("/")) for word in shlex.split(command_line))
    if re.fullmatch(r"python[\d.]*", program):
        return ("python", *(word for word in arguments if word != "-u"))
    return ("sh" if program in _SHELLS else program, *arguments)


def _is_wrapper(arguments: Arguments) -> bool:
    program = posixpath.basename(arguments[0])
    return program in ("nohup", "setsid") or (program in _SHELLS and arguments[1:2] in ((), ("-c",)))
