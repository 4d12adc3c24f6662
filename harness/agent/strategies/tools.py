"""The `tools` strategy: the model leads, with native tools or a prompted text protocol."""

from harness.agent.facts import gather, take_survey
from harness.agent.journal.events import Elided, Looked, StrategyChosen
from harness.agent.journal.history import History
from harness.agent.run import Run
from harness.agent.strategies import chat_messages
from harness.calls import STANDARD_TOOLS
from harness.models import ContextOverflow, Request, ToolsRejected, Turn
from harness.models.requests.tokens import estimate_text, estimate_tokens


async def propose(run: Run) -> Turn:
    if run.history.facts is None and not run.history.exchanges:
        run.emit(Looked(facts=await _facts(run)))
    while True:
        request = build_request(run.history)
        if not fits(request, run.history) and _elide(run):
            continue
        try:
            return await run.ask(request)
        except ToolsRejected:
            if not request.tools:
                raise
            run.emit(StrategyChosen(name="tools", why="the server refused native tools"))
        except ContextOverflow:
            if not _elide(run):
                raise


async def _facts(run: Run) -> str:
    """None where they would take much of the context."""
    history = run.history
    if "facts" in history.settings.without:
        return ""
    facts = (await gather(run.box, await take_survey(run.box, history.task))).text
    spare = history.started.model.context_tokens - estimate_tokens(build_request(history))
    return facts if estimate_text(facts) <= spare // 8 else ""


def build_request(history: History) -> Request:
    model = history.started.model
    native = history.strategy.native_tools if history.strategy else model.native_tools
    return Request(
        messages=chat_messages.messages(history, native=native),
        tools=STANDARD_TOOLS if native else (),
        stop=() if native else ("<tool_response>",),
        # A model that rambles costs minutes on a CPU, so only large contexts get long replies.
        max_tokens=min(model.context_tokens // (4 if model.native_tools else 8), 8192),
    )


def fits(request: Request, history: History) -> bool:
    return estimate_tokens(request) + request.max_tokens <= history.started.model.context_tokens


def _elide(run: Run) -> bool:
    """Elide all but the last turn in one go, since each edit of the past costs the whole prefix cache."""
    turns, elided = len(run.history.exchanges), run.history.elided_turns
    if elided == turns:
        return False
    run.emit(Elided(turns=max(turns - 1, elided + 1)))
    return True
