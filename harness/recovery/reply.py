"""Decides what the pieces of a reply amount to: which calls are meant, and where made-up results begin."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.recovery import fences, mentions
from harness.recovery.parsing import ReplyText
from harness.recovery.scan import Piece, Scanner, TooComplex

MAX_CHARACTERS = 2_000_000
MAX_PIECES = 2_000

_JOINS = re.compile(r"\W*+(?:(?:and|or|then|and then)\W*+)?", re.I)
_NOT_PROSE = ("markup", "reasoning")
_PLAIN_TEXT = ("text", "txt", "plaintext")


class Reply(NamedTuple):
    pieces: list[Piece]
    """All that comes before `end`. A call that is only shown has become data."""
    end: int
    """Where the model began to make up a result, or the end of the text."""
    refusal: str | None = None


def read_reply(source: ReplyText) -> Reply:
    text = source.text
    if len(text) > MAX_CHARACTERS:
        return Reply([], len(text), f"it is longer than {MAX_CHARACTERS} characters")
    try:
        pieces = _scan(source)
    except TooComplex:
        return Reply([], len(text), "it holds too many tags, blocks or unclosed brackets")
    judged: list[Piece] = []
    called = done = shown = False
    ends_task = any(piece.kind == "done" for piece in pieces)
    for piece, lead, trail in _with_prose(text, pieces):
        if piece.kind == "call":
            shown = shown and bool(_JOINS.fullmatch(lead))
            shown = shown or (called and piece.fence is not None and mentions.offers_alternative(lead))
            shown = shown or _is_only_quoted(text, piece, lead, trail, done=done, ends_task=ends_task)
            piece = piece._replace(kind="data") if shown else piece
        if called and _is_result(text, piece, lead):
            return Reply(judged, piece.start)
        called, done = called or piece.kind == "call", done or piece.kind == "done"
        judged.append(piece)
    return Reply(judged, len(text))


def _scan(source: ReplyText) -> list[Piece]:
    pieces: list[Piece] = []
    for count, piece in enumerate(Scanner(source).pieces()):
        if count >= MAX_PIECES:
            raise TooComplex
        if piece.kind == "end_of_reasoning":
            # Some chat templates write the opening tag themselves, so the reply starts inside the reasoning.
            if _closes_reasoning(source.text, pieces, piece):
                pieces, piece = [], Piece("reasoning", 0, piece.end)
            else:
                piece = piece._replace(kind="markup")
        pieces.append(piece)
    return pieces


def _closes_reasoning(text: str, earlier: list[Piece], tag: Piece) -> bool:
    """After a result, or as the last word once the reasoning has closed, a closing tag is only a stray."""
    kinds = {piece.kind for piece in earlier}
    return "result" not in kinds and ("reasoning" not in kinds or bool(text[tag.end : tag.end + 200].strip()))


def _with_prose(text: str, pieces: list[Piece]) -> Iterator[tuple[Piece, str, str]]:
    """Each piece with the prose before and after it, read across markup and reasoning."""
    stretches: list[list[str]] = [[]]
    at = 0
    for piece in pieces:
        stretches[-1].append(text[at : piece.start])
        if piece.kind not in _NOT_PROSE:
            stretches.append([])
        at = piece.start if piece.kind == "result_label" else piece.end  # a label is prose too
    stretches[-1].append(text[at:])
    prose = ["".join(stretch) for stretch in stretches]
    index = 0
    for piece in pieces:
        if piece.kind in _NOT_PROSE:
            yield piece, "", ""
        else:
            yield piece, prose[index], prose[index + 1]
            index += 1


def _is_only_quoted(text: str, piece: Piece, lead: str, trail: str, *, done: bool, ends_task: bool) -> bool:
    cue = mentions.cue(lead)
    if cue in ("example", "report") or mentions.retracts_call(trail):
        return True
    if piece.fence is not None:
        for_a_person = cue == "advice" or (cue == "past" and ends_task) or mentions.asks_permission(trail)
        return done or for_a_person or not _fence_is_intended(text, piece, lead, cue)
    before, after = lead.rpartition("\n")[2].strip(), trail.partition("\n")[0].strip()
    if before.endswith(('"', "'", "“")) and after.startswith(('"', "'", "”")):
        return True
    in_sentence = bool(before) and before[-1] not in ".!?:;。" and cue != "intent"
    if in_sentence and (piece.error or after[:1].islower() or after[:1] == ","):
        return True
    if piece.form == "wrapped":
        return done and bool(before)
    is_mention = (
        piece.form == "words" and cue != "intent" and _is_mention(before if in_sentence else "", after)
    )
    return done or cue == "advice" or is_mention


def _fence_is_intended(text: str, piece: Piece, lead: str, cue: str | None) -> bool:
    asked_for = cue == "intent" or not lead.strip()
    if piece.form == "maybe_shell":
        prompted = fences.starts_with_prompt(text, fences.opening_at(text, piece.start).end)
        return mentions.announces_command(lead) or (prompted and asked_for)
    return piece.fence not in _PLAIN_TEXT or asked_for


def _is_mention(before: str, after: str) -> bool:
    """`run_shell("ls")` is how prose and code mention a call too, so it has to stand alone."""
    return not re.fullmatch(r"[\-*\d).,]*", before) or not re.fullmatch(r"[;,.]*\s*(?:#.*)?", after)


def _is_result(text: str, piece: Piece, lead: str) -> bool:
    if piece.kind == "data":
        is_empty = not text[piece.start : piece.end].strip("`~[] \n")
        return not is_empty and text[piece.start] != "<" and mentions.announces_output(lead)
    return piece.kind in ("result", "result_label")
