"""What a reply says, apart from its calls."""

from harness.calls import STANDARD_TOOLS
from harness.recovery.parsing import ReplyText
from harness.recovery.reply import read_reply


def clean_summary(text: str) -> str:
    """The text for people: no reasoning, leaked calls and tags, or made-up results. Code blocks stay."""
    reply = read_reply(ReplyText(text, STANDARD_TOOLS))
    kept, at = [], 0
    for piece in reply.pieces:
        in_fence = piece.fence is not None or "```" in text[piece.start : piece.end]
        is_call = piece.kind == "call" or (piece.form == "wrapped" and bool(piece.drafts))
        leaked = (is_call or piece.kind == "markup") and not in_fence
        if leaked or piece.kind in ("reasoning", "result"):
            kept.append(text[at : piece.start])
            at = piece.end
    return "".join([*kept, text[at : reply.end]]).strip()


def says_done(text: str) -> bool:
    """Whether it has a `DONE:` line outside reasoning, quotes, fences, calls and made-up results."""
    return any(piece.kind == "done" for piece in read_reply(ReplyText(text, STANDARD_TOOLS)).pieces)


def cut_invented(text: str) -> str:
    """The text up to where the model, having made a call, began to make up its result."""
    end = read_reply(ReplyText(text, STANDARD_TOOLS)).end
    return text if end == len(text) else text[:end].rstrip()
