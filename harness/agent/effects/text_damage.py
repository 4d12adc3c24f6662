"""What an edit does to a text file besides the edit: to its encoding, its line ends and its syntax."""

import re
from collections.abc import Iterator

from harness.agent.effects.formats import newly_broken
from harness.agent.effects.paths import has_token
from harness.agent.effects.texts import Text, decode, share_kept
from harness.agent.effects.values import Damage, Version

_RELATED = 0.25
"""A file that keeps fewer of its words was written anew, and need not keep its old form."""


def text_damage(path: str, before: Version, after: Version, name: str, request: str) -> Iterator[Damage]:
    old, new = decode(before.content), decode(after.content)
    if not (old and new and old.text.strip() and new.text.strip()):
        return
    is_conversion = _skeleton(old.text) == _skeleton(new.text)
    keeps_form = is_conversion or share_kept(old.text, new.text) >= _RELATED
    if _mixes_encodings(before.content or b"", after.content or b"", old, new):
        yield Damage(
            "encoding", path, f"{name} is in {old.encoding}, and some of its text would not be", False
        )
        return
    if keeps_form and _changes_encoding(old.encoding, new.encoding):
        text = f"{name} would change from {old.encoding} to {new.encoding}"
        yield Damage("encoding", path, text, is_conversion)
    had, has = old.line_ends, new.line_ends
    if len(had) == 1 and len(has) > 1:
        text = f"{name} has {min(had)} line ends, and would get a mix of {' and '.join(sorted(has))}"
        yield Damage("line_ends", path, text, False)
    elif len(had) == 1 and has and had != has and keeps_form:
        text = f"the line ends of {name} would all change from {min(had)} to {min(has)}"
        yield Damage("line_ends", path, text, is_conversion)
    if _joins_last_line(old.text, new.text, request):
        text = f"the added text would join the last line of {name}, which has no newline at its end"
        yield Damage("joined_line", path, text, False)
    if broken := newly_broken(path, old.text, new.text):
        yield Damage("syntax", path, f"{name} would no longer be valid {broken}", False)


def _skeleton(text: str) -> str:
    """What no change of encoding or line ends alters."""
    return re.sub(r"[^\0-\x7f]+", "?", re.sub(r"\r\n?", "\n", text)).rstrip("\n")


def _mixes_encodings(before: bytes, after: bytes, old: Text, new: Text) -> bool:
    if old.encoding == "UTF-16" and after.startswith(before):
        added = after[len(before) :]
        return added.isascii() and b"\0" not in added
    if "\ufffd" in new.text and "\ufffd" not in old.text:
        return True
    return new.encoding == "mixed" != old.encoding


def _changes_encoding(old: str, new: str) -> bool:
    if old == new or "mixed" in (old, new):
        return False
    marked = {"UTF-16", "UTF-8 with a BOM"}
    return "ASCII" not in (old, new) or not marked.isdisjoint((old, new))


def _joins_last_line(old: str, new: str, request: str) -> bool:
    if old.endswith(("\n", "\r")) or not new.startswith(old):
        return False
    added = new[len(old) :]
    if not added or added[0] in "\r\n" or (added[0] in " \t,;.!?" and "\n" not in added):
        return False
    # From `level=1` to `level=10` is an edit, and then the request has the word that results.
    start, end = re.split(r"[^\w.]", old[-200:])[-1], re.split(r"[^\w.]", added)[0]
    return not (start and end and has_token(request, start + end))
