"""One pass from left to right that cuts a reply into pieces. What lies between the pieces is prose.

Whatever a recoverer has read is not searched again, so a call, a fence or a tag inside a string is only text.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from harness.recovery import fences, json_calls, markers, named_calls, react_calls, tag_calls
from harness.recovery.envelopes import read_call, read_wrapped
from harness.recovery.parsing import (
    NAME,
    NAMESPACE,
    CallDraft,
    CallSyntaxError,
    Layer,
    ParsedCalls,
    ReplyText,
)

Kind = Literal["call", "data", "markup", "reasoning", "end_of_reasoning", "result", "result_label", "done"]
Form = Literal["wrapped", "json", "words", "shell", "maybe_shell"]


class Piece(NamedTuple):
    kind: Kind
    start: int
    end: int
    drafts: tuple[CallDraft, ...] = ()
    error: CallSyntaxError | None = None
    layer: Layer = "syntax"
    form: Form = "wrapped"
    fence: str | None = None
    """The language of the fence that it is in."""


class TooComplex(Exception):
    """So much had to be read twice that going on would not take linear time."""


_COST_OF_A_READING = 100
"""In characters, so that a flood of tiny false starts is refused like one long one."""

_LINE_START = r"^[ \t]{0,8}"
_RESULT_LABEL = (
    r"(?:#{1,4} )?\*{0,2}(?:(?:tool |command |expected |example |sample |function )?"
    r"(?:observation|output|result|response|stdout|exit code)|user|human)(?: \d{1,2})?\*{0,2}:"
    r"|[\[(]?exit (?:code|status):? \d{1,3}[\])]?\.?\r?$"
)
_RESULT_SENTENCE = (
    r"(?:the (?:output|result) (?:is|was|shows|showed)|the file (?:contains|says)"
    r"|(?:the (?:command|tool|call)|it|that|this) (?:returned|printed|gave|showed))\b"
    r"|(?:(?:the command|it|that|this|you) (?:will|should|would) (?:output|print|show|see|return|give|get)"
    r"|the output (?:will|should|would) (?:be|look))"
    r"(?: something)?(?: like)?(?: this| the following)?(?: output)?:"
)
_QUOTED_LINE = r">(?!>>)(?:(?!</think>).)*+"
_THOUGHT_LINE = r"Thought:(?:(?!Action:|</think>|<tool_call>).)*+"
_COMMENT = re.compile(r"<!--.*?(?:-->|(?=</think>))", re.DOTALL)
_INLINE_CODE = re.compile(r"``(?:[^`\n]|`(?!`)){1,2000}+``|`[^`\n]{1,2000}+`")
_FENCE_FILLER = re.compile(r"(?:[\s,;]++|(?:#|//|Thought:)[^\n]*+)*+")
_ONLY_SHOWN = {"markdown", "md", "output", "log", "diff"}
_ONLY_CALLS = {"tool_code", "tool_call", "tool_calls", "tool"}
_END_OF_REASONING = re.compile(r"^</think>", re.M)


@lru_cache(maxsize=16)
def _triggers(names: str) -> re.Pattern[str]:
    tool = rf"{NAMESPACE}?{names}"
    patterns = {
        "fence": fences.START,
        "code": r"``?",
        "done": rf"(?:{_LINE_START}(?:[#\-]{{1,4}} |✅ ?)?[*_]*+(?i:DONE)|(?:(?<=[.!>] )|(?<=>))DONE)[*_]*+:",
        "result_label": rf"{_LINE_START}(?i:{_RESULT_LABEL}|{_RESULT_SENTENCE})",
        "aside": rf"{_LINE_START}(?:{_QUOTED_LINE}|{_THOUGHT_LINE})",
        "comment": r"<!--",
        "react": react_calls.START,
        "harmony": named_calls.HARMONY,
        "tagged": rf"{tag_calls.START}|<{names}[\s>/]",
        "marker": markers.PATTERN,
        "json": json_calls.START,
        "words": rf"\[\s*+{tool}\(|^\[{NAME}\(\w{{1,40}}=|(?<![\w./\-])(?:print\(\s*+|call:|>>>\s?)?{tool}\b",
    }
    return re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in patterns.items()), re.M)


class Scanner:
    def __init__(self, source: ReplyText) -> None:
        self._source = source
        self._text = source.text
        self._triggers = _triggers(source.names)
        self._at = 0
        self._reread_budget = 2 * len(source.text) + 100_000
        """How many more characters may be read twice."""
        self._wrapper_end = -1
        """Where a wrapper's last call ended: what follows directly is in that wrapper too."""

    def pieces(self) -> Iterator[Piece]:
        while trigger := self._triggers.search(self._text, self._at):
            self._at = trigger.end()
            if trigger.lastgroup == "fence":
                yield from self._fence(trigger.start())
            elif piece := self._piece(trigger):
                self._at = piece.end
                yield piece

    def _piece(self, trigger: re.Match[str]) -> Piece | None:
        source, (start, end) = self._source, trigger.span()
        match trigger.lastgroup:
            case "done" | "result_label":
                return Piece("done" if trigger.lastgroup == "done" else "result_label", start, end)
            case "code" if code := _INLINE_CODE.match(self._text, start):
                self._at = code.end()
            case "comment":
                comment = _COMMENT.match(self._text, start)
                self._at = comment.end() if comment else end
                self._count_reread(0 if comment else len(self._text) - end)
            case "marker" if marker := markers.marker_at(self._text, start):
                return self._marked(marker)
            case "react":
                return self._call(start, "wrapped", partial(react_calls.read_react, source, start))
            case "harmony":
                return self._call(start, "wrapped", partial(named_calls.read_harmony, source, start))
            case "tagged":
                return self._call(start, "wrapped", partial(read_call, source, start, wrapped=False))
            case "json" | "words":
                wrapped = self._follows_wrapped_call(start)
                form: Form = "wrapped" if wrapped else "json" if trigger.lastgroup == "json" else "words"
                return self._call(start, form, partial(read_call, source, start, wrapped=wrapped))
        return None

    def _marked(self, marker: markers.Marker) -> Piece | None:
        start, end = marker.start, marker.end
        if marker.role in ("open", "maybe_open") and (piece := self._opened(marker)):
            return piece
        if marker.role == "result" and marker.is_ambiguous:
            return Piece("result_label", start, end)
        if marker.role in ("think", "result"):
            return self._block(marker)
        if marker.role == "unthink":
            return Piece("end_of_reasoning", start, end)
        before = self._text[max(0, start - 40) : start].rstrip()
        is_prose = marker.is_ambiguous and (marker.role != "close" or not before.endswith((">", "}", "]")))
        return None if is_prose else Piece("markup", start, end)

    def _opened(self, marker: markers.Marker) -> Piece | None:
        is_definite = marker.role == "open"
        body = markers.skip_markers(self._text, marker.end, {"open", "maybe_open", "link"})
        if body == len(self._text) and self._follows_wrapped_call(marker.start):
            return None  # a closing tag that lost its slash
        read = partial(read_wrapped, self._source, marker, in_prose=self._in_prose(marker.start))
        piece = self._call(marker.start, "wrapped", read, is_definite=is_definite)
        self._wrapper_end = piece.end if piece and is_definite else -1
        self._count_reread(0 if piece else body - marker.end)
        return piece

    def _block(self, marker: markers.Marker) -> Piece | None:
        """Reasoning or a result. If it never closes it runs to the end, unless a sentence names its tag."""
        kind: Kind = "reasoning" if marker.role == "think" else "result"
        closers = {"unthink"} if kind == "reasoning" else {"unresult"}
        if self._text.startswith("<|", marker.start) and kind == "reasoning":
            closers |= {"<end>", "<start_assistant>"}  # Harmony's and Solar's reasoning is a whole message
        if closer := markers.next_marker(self._text, marker.end, closers):
            if kind == "reasoning" and closer.key != f"/{marker.key}":  # perhaps only written about
                own = markers.next_marker(self._text, closer.end, {f"</{marker.key}>", "think"})
                closer = own if own and own.role == "unthink" else closer
            return Piece(kind, marker.start, closer.end)
        if not self._in_prose(marker.start):
            return Piece(kind, marker.start, len(self._text))
        self._count_reread(len(self._text) - marker.end)
        return None if kind == "reasoning" else Piece("result_label", marker.start, marker.end)

    def _call(
        self, start: int, form: Form, read: Callable[[], ParsedCalls | None], is_definite: bool = True
    ) -> Piece | None:
        self._count_reread(_COST_OF_A_READING)
        try:
            found = read()
        except CallSyntaxError as error:
            return self._failed(start, form, error, is_definite)
        if found is None:
            return None
        kind: Kind = "call" if found.drafts else "data"
        return Piece(kind, start, found.end, tuple(found.drafts), None, found.layer, form)

    def _failed(self, start: int, form: Form, error: CallSyntaxError, is_definite: bool) -> Piece | None:
        text, read = self._text, self._text[start : error.at]
        read += text[error.at : error.at + 200].partition("\n")[0]
        if form == "json" or not is_definite:
            named = not is_definite and re.search(self._source.names, read) and '"properties"' not in read
            if not (named or json_calls.looks_like_call(self._source, read)):
                if error.kind == "cut_off":  # perhaps no string at all, only an apostrophe
                    self._count_reread(error.at - start)
                    return None
                self._at = max(self._at, error.at)
                return None
        end = self._end_of_failure(start, error)
        self._count_reread(max(0, error.at - end))
        is_json = re.match(r"""(?:<[^<>]{1,40}>|\[TOOL_CALLS\]|[\s\[])*+\{""", text[start : start + 200])
        return Piece("call", start, end, (), error, "json" if is_json else "syntax", form)

    def _end_of_failure(self, start: int, error: CallSyntaxError) -> int:
        """The rest of a broken call may hold anything, so it is passed over up to its closing marker."""
        text = self._text
        if self._in_prose(start):
            # Only words about a call, or a half-written draft in reasoning that has no opening tag.
            reasoning = _END_OF_REASONING.search(text, start, error.at)
            if reasoning or error.kind != "cut_off":
                return reasoning.start() if reasoning else self._line_end(error.at)
        closer = markers.next_marker(text, error.at, {"close", "unthink"})
        return closer.start if closer else len(text)

    def _fence(self, start: int) -> Iterator[Piece]:
        text, opening = self._text, fences.opening_at(self._text, start)
        language = opening.language
        inside = [] if language in _ONLY_SHOWN else self._calls_in_fence(opening)
        if inside:
            yield Piece("markup", start, inside[0].start)
            yield from (piece._replace(fence=language) for piece in inside)
            rest = inside[-1].end
            self._at = fences.end_of(text, opening, rest) or len(text)
            yield Piece("markup", rest, self._at)
            return
        prompted = language in fences.SESSIONS and fences.starts_with_prompt(text, opening.end)
        if language in fences.SHELLS or prompted:
            yield from self._shell(start, opening)
            return
        end = fences.end_of(text, opening, opening.end)
        if end and language in ("", *fences.SESSIONS):
            yield from self._unlabelled(start, opening, end)
        else:
            self._at = end or self._end_of_unclosed(start)
            yield Piece("data", start, self._at, fence=language)

    def _calls_in_fence(self, opening: fences.Opening) -> list[Piece]:
        """The calls that a fence begins with. A call further down in other code is part of that code."""
        pieces: list[Piece] = []
        at = opening.end
        while filler := _FENCE_FILLER.match(self._text, at):
            trigger = self._triggers.match(self._text, filler.end())
            piece = self._piece(trigger) if trigger and trigger.lastgroup != "fence" else None
            if trigger is None and opening.language in _ONLY_CALLS:
                read = partial(read_call, self._source, filler.end(), wrapped=True)
                piece = self._call(filler.end(), "wrapped", read)
            if piece is None or piece.kind == "data":
                self._count_reread((piece.end if piece else max(filler.end(), self._at)) - at)
                break
            pieces.append(piece)
            at = piece.end
        if any(piece.kind == "call" for piece in pieces):
            return pieces
        self._count_reread(at - opening.end)
        return []

    def _shell(self, start: int, opening: fences.Opening) -> Iterator[Piece]:
        piece = Piece("call", start, start, layer="fence", form="shell", fence=opening.language)
        try:
            command, self._at, has_output = fences.read_shell(self._text, opening)
        except CallSyntaxError as error:
            if error.kind == "cut_off" and fences.end_of(self._text, opening, opening.end):
                error = CallSyntaxError(
                    "broken_envelope", error.at, "a quote or here-document is never closed"
                )
            self._at = self._end_of_unclosed(start)
            yield piece._replace(end=self._at, error=error)
        else:
            yield from _command(piece._replace(end=self._at), command, has_output)

    def _unlabelled(self, start: int, opening: fences.Opening, end: int) -> Iterator[Piece]:
        """It may be shell, but as likely is not, so an open quote in it does not reach past its end."""
        self._at = end
        piece = Piece("call", start, end, layer="fence", form="maybe_shell", fence=opening.language)
        block, body = self._text[start:end], opening._replace(end=opening.end - start)
        try:
            command, _, has_output = fences.read_shell(block, body)
        except CallSyntaxError:
            command, has_output = "", False
        yield from _command(piece, command, has_output)

    def _end_of_unclosed(self, start: int) -> int:
        reasoning = _END_OF_REASONING.search(self._text, start)
        end = reasoning.start() if reasoning else len(self._text)
        self._count_reread(len(self._text) - end)
        return end

    def _follows_wrapped_call(self, start: int) -> bool:
        between = self._text[self._wrapper_end : start] if 0 <= start - self._wrapper_end < 20 else "x"
        return self._wrapper_end >= 0 and not between.strip(" \t\r\n,;")

    def _in_prose(self, start: int) -> bool:
        """Whether a sentence is under way at this position."""
        before = self._text[max(0, start - 40) : start].rstrip(" \t")
        return bool(before) and before[-1] not in "\n.!?:>]}。"

    def _line_end(self, at: int) -> int:
        end = self._text.find("\n", at)
        return len(self._text) if end < 0 else end

    def _count_reread(self, characters: int) -> None:
        """Count text that a reading went through in vain, and that the scan will go through again."""
        self._reread_budget -= characters
        if self._reread_budget < 0:
            raise TooComplex


def _command(piece: Piece, command: str, has_output: bool) -> Iterator[Piece]:
    draft = CallDraft("run_shell", {"command": command})
    yield piece._replace(drafts=(draft,)) if command else piece._replace(kind="data")
    if has_output:
        yield Piece("result_label", piece.end, piece.end)
