"""How many tokens a reply may take."""

from harness.models.errors import ContextOverflow
from harness.models.requests.quirks import Quirks
from harness.models.requests.tokens import estimate_text, estimate_tokens
from harness.models.server_errors.mapping import CONTEXT_HINT
from harness.models.turn import ModelInfo, Request, Turn

# Thinking counts against the reply's cap. This is the reserve that OpenAI advises.
_THINKING_TOKENS = 25_000


def limit_reply_length(
    request: Request, info: ModelInfo, quirks: Quirks, max_output_tokens: int | None, *, thinks: bool
) -> Request:
    """Some servers drop the start of a prompt, or of a long reply, and say nothing."""
    context = min(info.context_tokens, quirks.context or info.context_tokens)
    needed = estimate_tokens(request)
    # The caller kept room for the reply, but only in the context that it knew of.
    least = min(request.max_tokens, context // 8) if context < info.context_tokens else 1
    if needed + least > context:
        raise ContextOverflow(
            f"The prompt is too long for {info.name}: about {needed} tokens, for a context of "
            f"{context}. {CONTEXT_HINT}"
        )
    limits = (
        request.max_tokens + _THINKING_TOKENS * thinks,
        context - needed,
        quirks.reply_cap,
        max_output_tokens,
    )
    return request.model_copy(update={"max_tokens": min(limit for limit in limits if limit is not None)})


def thinking_used_up_reply(sent: Request, turn: Turn) -> bool:
    """Hosted models hide their thinking, which then shows only as tokens that are not in the answer."""
    if turn.finish != "length":
        return False
    if turn.thinking or "<think>" in turn.text or "</think>" in turn.text:
        return True
    answer = estimate_text(turn.text + "".join(f"{call.name} {call.arguments}" for call in turn.calls))
    is_unaccounted = not answer or turn.usage.completion_tokens >= sent.max_tokens > 2 * answer
    return is_unaccounted and not sent.prefill
