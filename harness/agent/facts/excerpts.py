"""The few lines of a file that tell most about it, for a given request."""

import math
import re
from collections import Counter

from harness.agent.facts import names

_FIRST_LINES = 3
_MOST_LINES = 20
_LONGEST_LINE = 160


def excerpt(text: str, request: str, room: int) -> tuple[str, bool]:
    """About `room` characters, and whether that is the whole text."""
    lines = split_lines(text)
    if len(text) <= room and len(lines) <= _MOST_LINES:
        return "\n".join(lines), True
    if len(lines) == 1:
        return f"{lines[0][:room]}...", False
    chosen: set[int] = set()
    for number in _by_interest(lines, request):
        if room > 0 and number not in chosen:
            chosen.add(number)
            room -= min(len(lines[number]), _LONGEST_LINE) + 1
    shown, last = [], -1
    for number in sorted(chosen):
        shown += [f"[... line {number + 1}:]"] * (number != last + 1) + [lines[number][:_LONGEST_LINE]]
        last = number
    return "\n".join(shown + ["[...]"] * (last != len(lines) - 1)), False


def split_lines(text: str) -> list[str]:
    """As `sed` and editors number them: a form feed ends no line."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").removesuffix("\n").split("\n")


def format_notes(text: str) -> list[str]:
    """What the eye misses in a file, and a command trips over."""
    found = {
        "CRLF line ends": "\r\n" in text,
        "starts with a BOM": text.startswith("\ufeff"),
        "not in UTF-8": "\ufffd" in text,
        "no newline at the end": "\n" in text and not text.endswith("\n"),
    }
    return [note for note, is_there in found.items() if is_there]


def _by_interest(lines: list[str], request: str) -> list[int]:
    """A line whose number the request has, then the first lines in turn with those that have its words."""
    numbered = [int(word) - 1 for word in re.findall(r"\b\d{2,7}\b", request) if 0 < int(word) <= len(lines)]
    wanted = set(names.words(request))
    found = [wanted.intersection(re.findall(r"\w+", line[:1000].lower())) for line in lines]
    spread = Counter(word for words in found for word in words)
    scores = [sum(math.log(len(lines) / spread[word]) for word in words) for words in found]
    telling = sorted(filter(scores.__getitem__, range(len(lines))), key=lambda number: -scores[number])
    first = list(range(min(_FIRST_LINES, len(lines))))
    return [*numbered[:2], 0, *telling[:1], *first, *telling[1:4], *range(min(len(lines), 6))]
