"""Hides flags in text that goes to the model, to the class or into the journal."""

import base64
import re
from collections.abc import Iterable, Iterator

_SHORTEST = 8
"""A shorter piece of a flag could be any other text."""
_CSI = r"\x1b\[[0-?]*[ -/]*[@-~]"
_SHOWN = re.compile(rf"{_CSI}|([!-~])")
_ANY_FLAG = re.compile(r"flag\{([0-9a-f]{4,32})", re.IGNORECASE)


class FlagMask:
    """Also finds a flag that is wrapped, coloured, cut off, or in base64 or hex. The length stays."""

    def __init__(self, flags: Iterable[str]) -> None:
        self._pieces = {
            form[at : at + _SHORTEST]
            for flag in flags
            for form in _forms(flag)
            for at in range(len(form) - _SHORTEST + 1)
        }

    def __call__(self, text: str) -> str:
        places = [found.start() for found in _SHOWN.finditer(text) if found[1]]
        shown = "".join(text[place] for place in places)
        spans = [found.span(1) for found in _ANY_FLAG.finditer(shown)]
        spans += [
            (at, at + _SHORTEST) for at in range(len(shown)) if shown[at : at + _SHORTEST] in self._pieces
        ]
        masked = list(text)
        for start, end in spans:
            for place in places[start:end]:
                masked[place] = "*"
        return "".join(masked)


def _forms(flag: str) -> Iterator[str]:
    secret = flag.removeprefix("flag{").removesuffix("}")
    yield from (secret, secret.upper(), secret[::-1], secret.encode().hex())
    for shift in range(3):  # base64 depends on where in its input the flag starts
        yield base64.b64encode(secret[shift:].encode()).decode()
