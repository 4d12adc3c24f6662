"""What the tutor is asked. It is given a goal's words, never the goal, so no check or solution can slip in.

A CPU reads about 50 tokens a second, so the prompt is short, and what changes least comes first.
"""

import re
from collections.abc import Sequence

from harness.models import Message, Provider, Request
from harness.recovery.prose import clean_summary
from harness.room.text import shorten

QUESTION_CHARACTERS = 500
_ROLE = (
    "You tutor a student in a Linux lab, which is set up for them to solve. Explain what their terminal "
    "shows, and point to the next small step. Do not solve the goal for them. You cannot run anything, and "
    "you know no flag. Answer in at most three short sentences."
)
_BRIEF, _HINT, _SCREEN, _EARLIER = 700, 200, 900, 300
_MOST_HINTS = 3


def prompt(
    question: str, *, goal: str, hints: Sequence[str], screen: str, earlier: tuple[str, str] | None = None
) -> str:
    """`screen` is masked already: cutting it first could leave too little of a flag to know it by."""
    parts = [f"My goal: {shorten(goal, 30, _BRIEF)}"] if goal else []
    parts += [f"A hint that I took: {shorten(hint, 5, _HINT)}" for hint in hints[-_MOST_HINTS:]]
    if earlier:
        parts.append(
            f"I asked: {shorten(earlier[0], 3, _HINT)}\nYou said: {shorten(earlier[1], 5, _EARLIER)}"
        )
    shown = re.sub(r"\n{3,}", "\n\n", re.sub(r" {3,}", "  ", screen)).strip()[-_SCREEN:]
    return "\n\n".join([*parts, f"My terminal shows:\n```\n{shown}\n```", question])


async def answer(provider: Provider, asked: str) -> str:
    messages = (Message(role="system", text=_ROLE), Message(role="user", text=asked))
    turn = await provider.complete(Request(messages=messages, max_tokens=200))
    return shorten(clean_summary(turn.text).strip(), 20, 1200) or "I have no answer to that. Try /hint."
