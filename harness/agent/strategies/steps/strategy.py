"""One turn of `steps`: search, propose the winner, and once it has run, say how sure the outcome is."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice

from harness.agent.describe import brief, describe_call, head_and_tail
from harness.agent.effects import describe, list_damage
from harness.agent.journal.events import Chosen, SpelledOut
from harness.agent.journal.history import Exchange, History
from harness.agent.outcome import Ending, stopped
from harness.agent.run import Run
from harness.agent.strategies.steps.attempts import Attempt
from harness.agent.strategies.steps.explain import CodeExcerpt, ask_explanation, find_excerpt
from harness.agent.strategies.steps.follow_up import background, spell_out
from harness.agent.strategies.steps.preparation import prepare
from harness.agent.strategies.steps.prompts import QUESTIONS, ask_kind
from harness.agent.strategies.steps.search import Choice, Search
from harness.models import Turn
from sandbox.capabilities import explain_refusal
from sandbox.errors import SandboxError

SNAPSHOT = "before-unconfirmed"
_MOST_DRAFTS = 20
_NEXT_STEPS = "give --verify with a command that checks it, or try a bigger model"


async def propose(run: Run) -> Turn | Ending:
    history = run.history
    if history.exchanges and _has_run(history.exchanges[-1]):
        return Turn(text=f"DONE: {_report(history.exchanges[-1])}")  # the gate runs the checks
    if not history.exchanges and (request := await spell_out(run)) != history.request:
        run.emit(SpelledOut(request=request))
    kind = await ask_kind(run, history.request)
    prompt = await prepare(run.box, history.request, kind, history.settings)
    known = f"{prompt.background}\n{background(history)}".strip()
    prompt = replace(prompt, news=_news(history), background=known)
    is_question = kind in (*QUESTIONS, "explain") and not history.settings.verify
    excerpt = await find_excerpt(run.box, prompt.facts, widely=kind == "explain") if is_question else None
    if excerpt and kind == "explain":
        return await _answer_in_words(run, excerpt)
    spent = [call for exchange in history.exchanges for call in exchange.proposed.turn.calls]
    search = Search(run, prompt, "answer" if kind == "explain" else kind, spent)
    choice = await search.find(most=2 if excerpt else None)
    if excerpt and not _beats_excerpt(choice, excerpt):
        return await _answer_in_words(run, excerpt)
    if choice is None:
        return _nothing_worked(run, search.judge.attempts)
    if choice.attempt.damage and not choice.evidence and run.approver is None:
        return _blocked(choice.attempt)
    run.emit(await _chosen(run, choice, search.judge.leaves_it_to_checks(choice.attempt, choice.evidence)))
    return Turn(calls=choice.attempt.calls)


def settle(history: History, last: Exchange) -> Ending | None:
    """The outcome, once the chosen attempt has run, unless there are checks to decide it."""
    if not (last.chosen and _has_run(last)) or history.settings.verify or last.chosen.is_for_checks:
        return None
    return _ending(last, last.chosen)


def _news(history: History) -> str:
    """What the last turns brought: a check that still fails, or a call that the user declined."""
    news = []
    for exchange in history.exchanges[-2:]:
        for check in [one for one in exchange.checks if one.exit_code][:1]:
            news.append(
                f"This check must pass:\n$ {check.command}\n{head_and_tail(check.output.strip(), 400)}"
            )
        for call in exchange.proposed.calls:
            if (decision := exchange.decisions.get(call.id)) and decision.action != "approve":
                news.append(f"The user does not want `{brief(describe_call(call), 200)}`. {decision.comment}")
    return "\n".join(news).strip()


def _has_run(exchange: Exchange) -> bool:
    return bool(exchange.chosen and exchange.results)


def _beats_excerpt(choice: Choice | None, excerpt: CodeExcerpt) -> bool:
    """About a definition that the request names, the model reads better than it writes a search."""
    if choice is None:
        return False
    return bool(
        choice.evidence or not (choice.attempt.objection or choice.attempt.left_out or excerpt.is_named)
    )


async def _answer_in_words(run: Run, excerpt: CodeExcerpt) -> Ending:
    words = await ask_explanation(run, excerpt)
    return _unconfirmed(f"This is how the model reads {excerpt.place}. Nothing has checked it.", words)


async def _chosen(run: Run, choice: Choice, is_for_checks: bool) -> Chosen:
    attempt, way_back = choice.attempt, ""
    effects, load = attempt.rehearsal.effects, run.history.started.load_command
    if load and not choice.evidence and (effects or attempt.failure):
        with suppress(SandboxError):
            await run.box.save(SNAPSHOT)
            way_back = f"{load} {SNAPSHOT}"
    return Chosen(
        evidence=choice.evidence,
        effects=describe(effects, run.history.shell.cwd) if effects and not attempt.failure else "",
        exit_code=0 if attempt.failure else attempt.rehearsal.exit_code or 0,
        way_back=way_back,
        is_for_checks=is_for_checks,
        made=dict(islice(effects.made.items(), _MOST_DRAFTS)),
    )


def _ending(exchange: Exchange, chosen: Chosen) -> Ending:
    last = exchange.results[-1]
    way_back = f" To take it back: {chosen.way_back}" if chosen.way_back else ""
    if last.waiting_for_input or (
        last.failed and not (chosen.exit_code and last.exit_code == chosen.exit_code)
    ):
        cause = last.remark or f"Its exit code was {last.exit_code}."
        return stopped(
            "last_command_failed", f"`{brief(describe_call(last.call))}` failed. {cause}{way_back}"
        )
    if any(decision.edited for decision in exchange.decisions.values()):
        return _unconfirmed("It ran as you edited it, which was not tried beforehand.", last.output.strip())
    if chosen.evidence:
        return Ending(status="claimed", summary=_report(exchange))
    probe = "Read the diff before you keep it" if chosen.effects else "Read the command above"
    return _unconfirmed(
        f"It ran, but nothing confirms that it is right. {probe}, {_NEXT_STEPS}.{way_back}", _report(exchange)
    )


def _report(exchange: Exchange) -> str:
    """Only what was seen: the model is never asked for its own account."""
    last, effects = exchange.results[-1], exchange.chosen.effects if exchange.chosen else ""
    code = f"The exit code was {last.exit_code}." if last.failed and last.exit_code else ""
    parts = ("" if last.failed and not code else effects, last.output.strip(), code)
    return "\n".join(filter(None, parts)) or "It printed nothing."


def _unconfirmed(why: str, answer: str = "") -> Ending:
    return Ending(status="stopped", reason="unconfirmed", summary=f"{why}\n{answer}".strip(), answer=answer)


def _blocked(attempt: Attempt) -> Ending:
    what = f"`{brief(attempt.shown, 300)}`"
    return _unconfirmed(
        f"Nothing ran. The likeliest attempt was {what}, but {'; '.join(list_damage(attempt.damage))}, and"
        f" nothing confirms that you want that. Use --approve ask to decide yourself, {_NEXT_STEPS}."
    )


def _nothing_worked(run: Run, attempts: list[Attempt]) -> Ending:
    summary = "The model wrote nothing that could be tried."
    if attempts:
        first = attempts[0]
        cause = explain_refusal(first.report, run.box.capabilities) or first.objection or "the failure stayed"
        summary = f"No attempt worked. The first was `{brief(first.shown, 300)}`: {cause.rstrip('.')}."
    return stopped("no_good_attempt", summary)
