"""The parts of the screen around the terminal, as lines of an exact width. Windows share them by caching."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from rich.cells import cell_len

from harness.room.core.chat import ChatLine
from harness.room.core.members.rights import Member
from harness.room.names import AI
from harness.room.text import (
    BOLD,
    CYAN,
    DIM,
    GREEN,
    MAGENTA,
    PLAIN,
    RED,
    YELLOW,
    Span,
    escape_controls,
    fit,
    width_of,
    wrap,
)

RULE: Span = ("─", DIM)
_BAR = "38;5;252;48;5;237"
_NAME_COLOURS = (33, 99, 37, 71, 136, 166, 168, 131)
_AI_MOODS = {"calm": PLAIN, "busy": "1;38;5;117", "waiting": "1;38;5;221", "good": "1;38;5;114"}
_AI_MOODS |= {"bad": "1;38;5;210"}
# After the name: what joins it to the text, and the text's style.
_CHAT_STYLES = {
    "said": (": ", PLAIN),
    "task": (" → ai: ", PLAIN),
    "news": (" ", DIM),
    "command": (" $ ", CYAN),
    "aside": (" ", DIM),
    "question": (" ", f"{BOLD};{YELLOW}"),
    "good": (" ", GREEN),
    "bad": (" ", RED),
}


def named(name: str) -> Span:
    colour = _NAME_COLOURS[zlib.crc32(name.encode()) % len(_NAME_COLOURS)]
    return name, f"{BOLD};{MAGENTA}" if name == AI else f"{BOLD};38;5;{colour}"


@lru_cache(maxsize=1024)
def _chat_line(line: ChatLine, width: int) -> tuple[str, ...]:
    joint, style = _CHAT_STYLES[line.kind]
    who = (line.who, DIM) if line.kind == "news" else named(line.who)
    lead = [(" ", PLAIN), who, (" → you" * (line.to not in (None, line.who)), DIM), (joint, DIM)]
    first, *rest = wrap(escape_controls(line.text), width - width_of(lead), width - 3)
    return fit([*lead, (first, style)], width), *(fit([(f"   {text}", style)], width) for text in rest)


def chat_rows(newest_first: Iterable[ChatLine], width: int, count: int) -> list[str]:
    """The last `count` rows at most, oldest first."""
    rows = (row for line in newest_first for row in reversed(_chat_line(line, width)))
    return list(islice(rows, count))[::-1]


def height_of(line: ChatLine | None, width: int) -> int:
    return len(_chat_line(line, width)) if line else 0


@lru_cache(maxsize=64)
def notice_rows(notice: str, width: int) -> tuple[str, ...]:
    rows = wrap(escape_controls(notice), width - 3, width - 3) if notice else []
    return tuple(fit([(f" ▌ {row}", YELLOW)], width) for row in rows)


@lru_cache(maxsize=16)
def pinned_rows(text: str, width: int, most: int) -> tuple[str, ...]:
    rows = wrap(escape_controls(text), width - 3, width - 3) if text else []
    if len(rows) > most:
        rows = [*rows[: most - 1], " ".join(rows[most - 1 :])]
    return tuple(fit([(" » ", CYAN), (row, BOLD)], width) for row in rows[:most])


def _groups(members: tuple[Member, ...]) -> list[tuple[str, list[str]]]:
    groups: dict[str, list[str]] = {"owner": [], "driving": [], "away": [], "asking": [], "watching": []}
    for member in members:
        waiting = "asking" if member.asking else "watching"
        doing = "away" if member.away else "driving" if member.drives else waiting
        groups["owner" if member.role == "owner" else doing].append(member.name)
    return [(label, names) for label, names in groups.items() if names]


def _some_names(names: list[str], width: int) -> list[Span]:
    """As many as fit, and a count of the others."""
    spans: list[Span] = []
    for place, name in enumerate(names):
        after = len(names) - place - 1
        if width_of(spans) + 1 + cell_len(name) + (len(f" +{after}") if after else 0) > width:
            return [*spans, (f" +{after + 1}" if place else f" {after + 1}", DIM)]
        spans += [(" ", PLAIN), named(name)]
    return spans


def _label(label: str, text: str) -> Span:
    return text, {"driving": GREEN, "asking": f"{BOLD};{YELLOW}"}.get(label, DIM)


@lru_cache(maxsize=16)
def roster_rows(title: str, members: tuple[Member, ...], width: int) -> tuple[str, ...]:
    rows = [fit([(" codriver ", DIM), (title, BOLD)], width)]
    for label, names in _groups(members):
        rows.append(fit([_label(label, f" {label:8}"), *_some_names(names, width - 10)], width))
    return *rows, fit([], width, fill=RULE)


@lru_cache(maxsize=64)
def rule(members: tuple[Member, ...], mark: str, width: int) -> str:
    """The line under the terminal: the roster where it has no panel, and a mark when the view is partial."""
    right: list[Span] = [(f" {mark} ", "30;43"), RULE] if mark else []
    groups = _groups(members)
    free = width - width_of(right) - sum(len(label) + 3 for label, _ in groups)
    shares = {}
    for done, (label, names) in enumerate(sorted(groups, key=lambda group: len(" ".join(group[1])))):
        shares[label] = _some_names(names, free // (len(groups) - done))
        free -= width_of(shares[label])
    left = [
        span for label, _ in groups for span in (RULE, _label(label, f" {label}"), *shares[label], (" ", ""))
    ]
    return fit(left, width - width_of(right), fill=RULE) + fit(right, min(width, width_of(right)))


@lru_cache(maxsize=64)
def status_line(ai: str, mood: str, keys: str, hint: str, width: int) -> str:
    spans: list[Span] = [(f" {ai} ", _AI_MOODS[mood])]
    if keys:
        spans += [
            ("│", DIM),
            (f" keys: {keys} ", "1;38;5;16;48;5;114" if keys == "shell" else BOLD),
            ("│", DIM),
        ]
    for words in (f" {hint}  ·  /help" if keys == "chat" else f" {hint}", f" {hint}", " /help"):
        if width_of(spans) + cell_len(words) <= width:
            return fit([*spans, (words, PLAIN)], width, base=_BAR)
    return fit(spans, width, base=_BAR)


@lru_cache(maxsize=256)
def input_line(name: str, text: str, cursor: int, placeholder: str, width: int) -> tuple[str, int]:
    """The line, and the cursor's column in it."""
    lead: list[Span] = [(" ", PLAIN), named(name[: width // 4]), (" › ", DIM)]
    if placeholder:
        return fit([*lead, (placeholder, DIM)], width), width_of(lead)
    room = width - width_of(lead) - 2
    before = _one_line(text[max(0, cursor - width) : cursor])
    if cell_len(before) > room:
        while cell_len(before) > room - 1:
            before = before[1:]
        before = f"…{before}"
    line = fit([*lead, (before + _one_line(text[cursor : cursor + width]), PLAIN)], width)
    return line, width_of(lead) + cell_len(before)


def _one_line(text: str) -> str:
    return escape_controls(text).replace("\n", "↵")


@lru_cache(maxsize=8)
def help_rows(topics: tuple[tuple[str, str], ...], width: int) -> tuple[str, ...]:
    rows = []
    for term, meaning in topics:
        if not meaning:
            rows += [fit([(f" {line}", BOLD)], width) for line in wrap(term, width - 1, width - 1)]
            continue
        for place, line in enumerate(wrap(meaning, width - 23, width - 23)):
            rows.append(fit([(f"   {'' if place else term:20}", CYAN), (line, PLAIN)], width))
    return tuple(rows)
