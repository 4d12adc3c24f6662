"""From a model's text to calls and faults."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from harness.calls import STANDARD_TOOLS, Call, Fault, ToolSpec, check_call
from harness.recovery.destructive import destructive_effect
from harness.recovery.parsing import CallDraft, ReplyText, plain_name
from harness.recovery.reply import read_reply
from harness.recovery.scan import Piece
from harness.shell_syntax import MAX_SCRIPT

MAX_CALLS = 256


def recover(text: str) -> list[Call]:
    """The sound calls to the standard tools in a model's text, in order.

    >>> recover('<tool_call>{"name": "run_shell", "arguments": {"command": "ls"}}')[0].arguments
    {'command': 'ls'}
    """
    return [attempt for attempt in recover_attempts(text) if isinstance(attempt, Call)]


def recover_attempts(
    text: str,
    *,
    tools: Sequence[ToolSpec] = STANDARD_TOOLS,
    without: Collection[str] = (),
    truncated: bool = False,
) -> list[Call | Fault]:
    """Every attempt at a call, in order.

    `without` names layers to leave out. Set `truncated` if the server cut the reply at its length limit:
    a call with no end mark of its own, such as ReAct's bare value, then counts as cut off.
    """
    source = ReplyText(_unwrapped(text), tools, truncated=truncated)
    reply = read_reply(source)
    pieces = [piece for piece in reply.pieces if piece.kind == "call" and piece.layer not in without]
    # Beside an explicit call, a fenced command only describes it.
    explicit = _without_restatements([piece for piece in pieces if piece.layer != "fence"])
    if explicit or not source.has_tool("run_shell"):
        pieces = explicit
    refusal = reply.refusal
    if sum(len(piece.drafts) for piece in pieces) > MAX_CALLS:
        refusal = f"it holds more than {MAX_CALLS} calls"
    elif not explicit and sum(piece.end - piece.start for piece in pieces if piece.drafts) > MAX_SCRIPT:
        refusal = f"its code blocks hold more than {MAX_SCRIPT} characters"
    if refusal:
        problem = f"Nothing in the reply was run: {refusal}. Send one short call."
        return [Fault(kind="broken_envelope", problem=problem, raw=_storable(text))]
    return [attempt for piece in pieces for attempt in _attempts(source, piece)]


def _unwrapped(text: str) -> str:
    """A reply that is nothing but inline code quotes it to no one."""
    text = text.removeprefix("\ufeff")
    code = re.fullmatch(r"\s*+`([^`\n]++)`\s*+", text)
    return code[1] if code else text


def _without_restatements(pieces: list[Piece]) -> list[Piece]:
    """Models often show a call in one form and then make it in another."""

    def restates(piece: Piece, following: Piece) -> bool:
        same_form = (piece.form, piece.fence) == (following.form, following.fence)
        return bool(piece.drafts) and piece.drafts == following.drafts and not same_form

    return [piece for piece, following in pairwise(pieces) if not restates(piece, following)] + pieces[-1:]


def _attempts(source: ReplyText, piece: Piece) -> Iterator[Call | Fault]:
    raw = _storable(source.text[piece.start : piece.end])
    if piece.error:
        tool = re.search(source.names, raw[:200])
        name = "run_shell" if piece.layer == "fence" else tool[0] if tool else None
        problem = _storable(f"The call was not run: {piece.error.why}. Send it again, whole.")
        yield Fault(kind=piece.error.kind, problem=problem, raw=raw, name=name)
    for draft in piece.drafts:
        name = _storable(plain_name(draft.name))
        attempt = check_call(name, _unwrap_arguments(draft), raw=raw, layer=piece.layer, tools=source.tools)
        is_fenced = piece.layer == "fence"
        if (
            is_fenced
            and isinstance(attempt, Call)
            and (harm := destructive_effect(attempt.arguments["command"]))
        ):
            problem = f"The code block was not run: it {harm}. If you mean it, make a real run_shell call."
            attempt = Fault(kind="destructive", problem=problem, raw=raw, name=name)
        yield attempt


def _unwrap_arguments(draft: CallDraft) -> object:
    """A model that mixes two syntaxes puts a whole JSON call where only its arguments belong."""
    match draft.arguments:
        case {"arguments": dict(inner), **rest} | {"parameters": dict(inner), **rest}:
            return inner if rest in ({}, {"name": draft.name}) else draft.arguments
    return draft.arguments


def _storable(text: str) -> str:
    """Half of a surrogate pair can't be written to a journal."""
    return text.encode(errors="replace").decode()
