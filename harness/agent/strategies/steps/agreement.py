"""Whether two attempts came to the same, by meaning and not by the letter."""

import re
from collections.abc import Iterable

from harness.agent.effects import same_effects
from harness.agent.strategies.steps.attempts import NOTHING, Attempt

_NUMBER = r"-?(?:\d+(?:\.\d+)?|(?<!\w)\.\d+)"
_TOKEN = re.compile(rf"{_NUMBER}(?![\w.]*\w)|\w+(?:[.-]\w+)*")
_DURATION = re.compile(r"\d+(?:\.\d+)?\s?m?s\b")
_MOST_EXTRA_WORDS = 6


def are_alike(one: Attempt, other: Attempt, request: str) -> bool:
    first, second = one.rehearsal, other.rehearsal
    if first.effects or second.effects:
        figures = [
            _tokens(text) for text in (first.output, second.output) if re.fullmatch(_NUMBER, text.strip())
        ]
        return figures[1:] in ([], figures[:1]) and same_effects(first.effects, second.effects, request)
    if one.kind == "run":
        return same_answer(without_durations(one.report), without_durations(other.report), request)
    return same_answer(first.output, second.output, request)


def without_durations(report: str) -> str:
    return _DURATION.sub("", report)


def says_more(attempt: Attempt, request: str) -> bool:
    """Whether its answer has words that the request has not: `4` agrees with `apple: 4`, and says less."""
    if attempt.rehearsal.effects or attempt.kind == "run":
        return False
    words = set(_tokens(attempt.rehearsal.output.lower())) - set(_tokens(request.lower()))
    return any(not re.fullmatch(_NUMBER, word) for word in words)


def writes_nothing(attempt: Attempt, others: Iterable[Attempt]) -> bool:
    """Into a new file that another attempt fills: its output went elsewhere, or matched nothing."""
    empty = _left_empty(attempt)
    return any(empty.intersection(one.rehearsal.effects.made) - _left_empty(one) for one in others)


def _left_empty(attempt: Attempt) -> set[str]:
    files = attempt.rehearsal.effects.files
    return {one.path for one in files if not one.before and one.after and one.after.is_empty}


def same_answer(one: str, other: str, request: str) -> bool:
    """Line by line. Only files may come in any order, since each program walks a folder in its own."""
    first, second = ([line for line in text.splitlines() if _tokens(line)] for text in (one, other))
    if not first or len(first) != len(second):
        return False
    if all(re.fullmatch(r"[^\d\s].*(/[^/:]+|\.\w+)", line) for line in first + second):
        first, second = (sorted(lines, key=lambda line: line[::-1]) for lines in (first, second))
    asked = set(_tokens(request.lower()))
    return all(_says_the_same(a, b, asked) for a, b in zip(first, second, strict=True))


def _says_the_same(one: str, other: str, asked: set[str]) -> bool:
    """One may add a folder, the request's own words, or a label around a figure."""
    (short, _), (long, line) = sorted(
        ((_tokens(text), text) for text in (one, other)), key=lambda p: len(p[0])
    )
    if short == long:
        return True
    rest = iter(long)
    if not all(token in rest for token in short) or asked.issuperset(map(str.lower, short)):
        return False
    folders = _tokens(" ".join(re.findall(r"[^\s/]+(?=/)", line)))
    extra = {token.lower() for token in long if token not in short + folders} - asked
    is_label = len(extra) <= _MOST_EXTRA_WORDS and not any(t in NOTHING or t[-1].isdigit() for t in extra)
    return not extra or (is_label and any(character.isdigit() for character in "".join(short)))


def _tokens(text: str) -> list[str]:
    """12.0 is 12, and 0.30000000000000004 is 0.3."""
    tokens = _TOKEN.findall(text)
    return [f"{float(one):.12g}" if "." in one and re.fullmatch(_NUMBER, one) else one for one in tokens]
