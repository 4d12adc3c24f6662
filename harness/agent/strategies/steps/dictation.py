"""Slips in text that the user dictated. A rehearsal cannot see them, so they are mended before it."""

import re

from harness.agent.strategies.steps.brief import Brief

_WRITTEN = re.compile(
    r"""(?P<how>\b(?:echo|printf) |\bprint\(| -a?m )(?P<quote>["'])(?P<text>\w[\w ,.!?-]*)(?P=quote)"""
)
_SUBSTITUTION = re.compile(r"""(?P<quote>["'])s/(?P<old>\w[\w .-]*)/(?P<new>[^/\n]*)/g?(?P=quote)""")
_WRITING_VERBS = ("add", "append", "insert", "put", "stick", "write")
_KEYWORD = re.compile(r"[A-Z]{2}|^(?:True|False|None)$")
_REPLACE = r"(?:replace|change|swap)(?: the (?:word|text|string))?"
_RESTYLES = r"upper|lower|capital|title.?case|caps\b"


def as_dictated(command: str, brief: Brief) -> str:
    command = _WRITTEN.sub(lambda found: _own_words(found, brief), command)
    return (
        _SUBSTITUTION.sub(lambda found: _every_literal(found, brief), command)
        if "sed " in command
        else command
    )


def _own_words(found: re.Match[str], brief: Brief) -> str:
    """The model adds capitals, and takes the order for a part of the text."""
    text, step = found["text"], brief.step
    said = re.search(rf"(?<![\w./-]){re.escape(text)}(?![\w/-]|\.\w)", step.text, re.IGNORECASE)
    # A commit message that is not dictated may well repeat the order.
    is_text = "-" not in found["how"] and step.verb in _WRITING_VERBS
    if said and is_text and step.clause.startswith(said[0]) and step.text.lower().count(text.lower()) == 1:
        text = said[0].partition(" ")[2] or text
    elif said and text not in f"{step.text} {brief.facts}" and not brief.says(_RESTYLES):
        text = text if _KEYWORD.search(text) else said[0]
    return f"{found['how']}{found['quote']}{text}{found['quote']}"


def _every_literal(found: re.Match[str], brief: Brief) -> str:
    """sed takes a dot for any character, and stops at a line's first match."""
    old, quote = found["old"], found["quote"]
    is_order = brief.says(rf"""{_REPLACE} ["']?{re.escape(old)}["']? (?:with|to|for|by)\b""")
    if not is_order or brief.says(r"first|once|only|one\b|single|leading|prefix|regex|pattern|start|begin"):
        return found[0]
    literal = old.replace(".", r"\.")
    return f"{quote}s/{literal}/{found['new']}/g{quote}"
