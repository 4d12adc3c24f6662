"""One exact file on a Python package index, named as in a requirements file."""

import re

from harness.value import Value

FORM = "NAME==VERSION --hash=sha256:DIGEST"
_LINE = re.compile(
    r"([A-Za-z0-9][\w.-]{0,99})\s*==\s*(\w[\w.!+-]{0,99})\s+--hash[=\s]sha256:([0-9a-fA-F]{64})", re.ASCII
)


class Pin(Value):
    name: str
    version: str
    sha256: str

    def __str__(self) -> str:
        return f"{self.name}=={self.version}"


def read_pins(text: str) -> tuple[Pin, ...]:
    """One a line, with pip's comments and continued lines. Raises ValueError with the first bad line."""
    pins = []
    for line in text.replace("\\\n", " ").splitlines():
        if line := line.partition("#")[0].strip():
            if not (found := _LINE.fullmatch(line)):
                raise ValueError(line)
            pins.append(Pin(name=found[1], version=found[2], sha256=found[3].lower()))
    return tuple(pins)
